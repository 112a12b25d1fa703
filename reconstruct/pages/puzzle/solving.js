// Solving one puzzle after another: the grid, its keys, the clues and the hints, kept in step.

import { Board } from "../common/board.js";
import { remark } from "../common/chrome.js";
import { $ } from "../common/dom.js";
import { describeGame } from "../common/help.js";
import { say } from "../common/text.js";
import { HOLE, UNKNOWN } from "../common/tiles.js";
import { Newest } from "../common/work.js";
import { Clues } from "./clues.js";
import { Hints } from "./hints.js";
import { Judge } from "./judge.js";
import { Pad } from "./pad.js";

export class Solving {
  #board = new Board($("#board"));
  pad = new Pad(this.#board, () => this.#written());
  #clues = new Clues(this.#board);
  #hints = new Hints(this.#board, this.pad, this.#clues);
  #checking = new Newest();
  #puzzle;
  #judge;
  #helper;
  #onWrite;

  /** `onWrite` is called whenever the player changes the sheet. */
  constructor(onWrite) {
    this.#onWrite = onWrite;
  }

  /**
   * Show a puzzle, as render/views.py describes it, with a `Sheet` of the player's letters.
   *
   * The *helper* is whatever knows the answer: the server, or its stand-in in a page that is sent.
   * `helper.hint(tiles, signal)` promises a hint, and `helper.finish(tiles, signal)` promises
   * `{ solved, words, secret }` for a full grid.
   */
  show(puzzle, sheet, helper) {
    if (puzzle !== this.#puzzle) this.#judge = new Judge(puzzle);
    this.#puzzle = puzzle;
    this.#helper = helper;
    this.pad.set(puzzle, sheet);
    this.#clues.set(puzzle);
    this.#hints.use(helper);
    describeGame(puzzle);
    this.#check();
  }

  #written() {
    this.#hints.dismiss();
    this.#onWrite();
    this.#check();
  }

  /** The last finish is taken down at once, since it was for another grid. */
  async #check() {
    const signal = this.#checking.start();
    const { tiles } = this.pad;
    const ticks = this.#judge.ticks(tiles);
    const repeated = this.#puzzle.isDistinct ? repeatedCells(tiles) : [];
    this.#board.light([]);
    this.#board.mark("repeated", repeated);
    this.#board.element.classList.remove("won");
    this.#clues.hideFinish();
    this.#clues.tick(ticks);
    remark(repeated.length ? say("no_tile_twice") : "", "bad");
    if (repeated.length || tiles.includes(UNKNOWN)) return;

    const finish = await this.#helper.finish(tiles, signal);
    if (signal.aborted) return;
    if (finish.solved) return this.#celebrate(finish, ticks);
    // The dice are the one rule that has no tick.
    const areAllTrue = ticks.every(({ truth }) => truth);
    remark(say(areAllTrue ? "not_from_dice" : "not_the_answer"), "bad");
  }

  /** Every clue is ticked, even one that the judge gave up on. */
  #celebrate(finish, ticks) {
    this.#clues.tick(ticks.map(({ path }) => ({ truth: true, path })));
    this.#clues.showFinish(finish);
    this.#board.element.classList.add("won");
    remark(say("pick_a_word"), "good");
  }
}

function repeatedCells(tiles) {
  const isRepeated = (tile) => tile !== UNKNOWN && tile !== HOLE && tiles.indexOf(tile) < tiles.lastIndexOf(tile);
  return [...tiles.keys()].filter((cell) => isRepeated(tiles[cell]));
}
