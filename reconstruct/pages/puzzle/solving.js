// Solving one puzzle after another: the grid, its keys, the clues and the hints, kept in step.

import { Board } from "../common/board.js";
import { remark } from "../common/chrome.js";
import { $ } from "../common/dom.js";
import { Newest } from "../common/work.js";
import { Clues } from "./clues.js";
import { Hints } from "./hints.js";
import { Pad } from "./pad.js";

export class Solving {
  #board = new Board($("#board"));
  pad = new Pad(this.#board, () => this.#written());
  #clues = new Clues(this.#board);
  #hints = new Hints(this.#board, this.pad, this.#clues);
  #checking = new Newest();
  #judge;
  #onWrite;

  /** `onWrite` is called whenever the player changes the sheet. */
  constructor(onWrite) {
    this.#onWrite = onWrite;
  }

  /**
   * Show a puzzle, as render/views.py describes it, with a `Sheet` of the player's letters.
   * `judge.check(tiles, signal)` and `judge.hint(tiles, signal)` promise the replies of web/puzzles.py.
   */
  show(puzzle, sheet, judge) {
    this.#judge = judge;
    this.pad.set(puzzle, sheet);
    this.#clues.set(puzzle);
    this.#hints.use(judge);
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
    this.#board.light([]);
    this.#board.element.classList.remove("won");
    this.#clues.showFinish(null);
    remark("");
    const judgement = await this.#judge.check(this.pad.tiles, signal);
    if (signal.aborted) return;
    this.#clues.judge(judgement.clues);
    this.#board.mark("repeated", judgement.repeated);
    if (judgement.problem) remark(judgement.problem, "bad");
    if (!judgement.solved) return;
    this.#board.element.classList.add("won");
    this.#clues.showFinish(judgement.words, judgement.secret);
    remark("Solved! Pick a word to see its path.", "good");
  }
}
