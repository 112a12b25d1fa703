// What `Solving` asks of the server, answered from what render/playable.py worked out beforehand.

import { HOLE, UNKNOWN } from "../common/board.js";
import { pathOf } from "../common/tracing.js";

/** Fewer letters than this may fit the answer's mirror image by chance. */
const FEWEST_TO_TURN = 4;

const cellsWhere = (tiles, test) => [...tiles.keys()].filter((cell) => test(tiles[cell], cell));
const wrongCells = (tiles, answer) =>
  cellsWhere(tiles, (tile, cell) => tile !== UNKNOWN && tile !== answer.tiles[cell]);

export class Judge {
  #contents;
  #grid;
  #nameOf;

  /** `nameOf(cell)` is what hints call a cell. */
  constructor(contents, nameOf) {
    this.#contents = contents;
    this.#grid = contents.puzzle.grid;
    this.#nameOf = nameOf;
  }

  /** A clue that is more than a word gets its tick only at the finish. */
  async check(tiles) {
    const { tests, longWords, isDistinct } = this.#contents;
    const grid = { ...this.#grid, tiles };
    const answer = this.#nearestAnswer(tiles);
    const isFull = !tiles.includes(UNKNOWN);
    if (isFull && !wrongCells(tiles, answer).length) {
      const clues = answer.paths.map((path) => ({ truth: true, path }));
      const words = longWords.map((word) => ({ word, path: pathOf(grid, word) }));
      return { clues, repeated: [], solved: true, words, secret: answer.secret };
    }
    const clues = tests.map(({ present, absent }) => {
      const path = (present ?? absent) && pathOf(grid, present ?? absent);
      const isSettled = path || ((present ?? absent) && isFull);
      return { truth: isSettled ? Boolean(path) === Boolean(present) : null, path: path ?? [] };
    });
    const isRepeated = (tile) =>
      ![UNKNOWN, HOLE].includes(tile) && tiles.indexOf(tile) < tiles.lastIndexOf(tile);
    const repeated = isDistinct ? cellsWhere(tiles, isRepeated) : [];
    const problem = repeated.length ? "No tile may appear twice." : isFull && "This is not the answer yet.";
    return { clues, repeated, problem, solved: false };
  }

  async hint(tiles) {
    const answer = this.#nearestAnswer(tiles);
    const [wrong] = wrongCells(tiles, answer);
    if (wrong !== undefined) return this.#turned(tiles) ?? this.#rubbingOut(tiles, wrong);
    if (!tiles.includes(UNKNOWN)) return { kind: "remark", stages: [{ text: "This grid meets every clue." }] };
    const filled = (step) => tiles.map((tile, cell) => (tile === UNKNOWN ? step.tiles[cell] : tile));
    const step = answer.steps.find((each) => filled(each).some((tile, cell) => tile !== tiles[cell]));
    return step ? { ...step, tiles: filled(step) } : this.#oneLetter(tiles, answer);
  }

  #nearestAnswer(tiles) {
    const distance = (answer) => wrongCells(tiles, answer).length;
    return this.#contents.answers.reduce((best, each) => (distance(each) < distance(best) ? each : best));
  }

  /** The offer to turn the player's letters, if that would make them all right. */
  #turned(tiles) {
    const given = this.#grid.tiles;
    const own = tiles.map((tile, cell) => (given[cell] === UNKNOWN ? tile : UNKNOWN));
    if (own.filter((tile) => tile !== UNKNOWN).length < FEWEST_TO_TURN) return null;
    for (const turn of this.#contents.turns) {
      const moved = own.map((_, cell) => own[turn.indexOf(cell)]);
      if (wrongCells(moved, this.#nearestAnswer(moved)).length) continue;
      const text = "Your letters fit together, but the clues need the grid another way round.";
      return { kind: "turned", stages: [{ title: "Nearly", text }], tiles: moved, turn };
    }
    return null;
  }

  #rubbingOut(tiles, cell) {
    const rowOf = (each) => Math.floor(each / this.#grid.columns) + 1;
    const row = cellsWhere(tiles, (_, each) => rowOf(each) === rowOf(cell));
    const stages = [
      { title: "Where to look", text: `Something is wrong in row ${rowOf(cell)}.`, cells: row },
      { title: "The letter", text: `${tiles[cell]} at ${this.#nameOf(cell)} is wrong.`, cells: [cell] },
    ];
    return { kind: "wrong", stages, tiles: tiles.with(cell, UNKNOWN) };
  }

  /** For an answer whose steps were not worked out. */
  #oneLetter(tiles, answer) {
    const cell = tiles.indexOf(UNKNOWN);
    const text = `${answer.tiles[cell]} is at ${this.#nameOf(cell)}.`;
    const stages = [{ title: "The letter", text, cells: [cell] }];
    return { kind: "step", stages, tiles: tiles.with(cell, answer.tiles[cell]) };
  }
}
