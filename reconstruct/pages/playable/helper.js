// What `Solving` asks of the server, answered from what render/playable.py worked out beforehand.
//
// A hint is chosen as in game/hints.py. The player's grid is compared with the image of the answer that is nearest
// to it. Letters that differ from that come first, then turning the grid if it must be turned, and then a step.

import { UNKNOWN } from "../common/tiles.js";
import { pathOf } from "../common/tracing.js";
import { Judge } from "../puzzle/judge.js";
import { Wording } from "./wording.js";

const cellsWhere = (tiles, test) => [...tiles.keys()].filter((cell) => test(tiles[cell], cell));
const disagreements = (tiles, other) => cellsWhere(tiles, (tile, cell) => tile !== UNKNOWN && tile !== other[cell]);
const additions = (tiles, fuller) => cellsWhere(tiles, (tile, cell) => tile === UNKNOWN && fuller[cell] !== UNKNOWN);
const areSame = (tiles, other) => tiles.every((tile, cell) => tile === other[cell]);

export class Helper {
  #contents;
  #grid;
  #judge;
  #wording;

  constructor(contents) {
    this.#contents = contents;
    this.#grid = contents.puzzle.grid;
    this.#judge = new Judge(contents.puzzle);
    this.#wording = new Wording(this.#grid);
  }

  async finish(tiles) {
    const answer = this.#answerWith(tiles);
    if (!answer) return { solved: false };
    // The answer may be any way round, so each word is traced on the player's own grid.
    const traced = (each) => ({ ...each, path: pathOf({ ...this.#grid, tiles }, each.word) });
    return { solved: true, words: this.#contents.longWords.map(traced), secret: answer.secret };
  }

  async hint(tiles) {
    if (this.#answerWith(tiles)) return { kind: "remark", stages: this.#wording.solved() };
    const { image, turn } = this.#nearestImage(tiles);
    const wrong = disagreements(tiles, image).filter((cell) => !this.#isGiven(cell));
    if (wrong.length) return this.#rubbingOut(tiles, wrong, image, turn);
    if (turn) return this.#turning(tiles, image, turn);
    return this.#step(tiles, this.#answerWith(image));
  }

  #answerWith(tiles) {
    return this.#contents.answers.find((answer) => areSame(answer.tiles, tiles));
  }

  #isGiven(cell) {
    return this.#grid.tiles[cell] !== UNKNOWN;
  }

  /** The image that differs least from the player's grid, and any turn that it needs to meet the clues. */
  #nearestImage(tiles) {
    const { answers, turns } = this.#contents;
    const answer = answers[0].tiles;
    const images = turns.map((turn) => turned(answer, turn));
    const distance = (image) => disagreements(tiles, image).length;
    const least = Math.min(...images.map(distance));
    const nearest = images.filter((image) => distance(image) === least);
    const rightWayRound = nearest.find((image) => this.#answerWith(image));
    if (rightWayRound) return { image: rightWayRound, turn: null };
    const [image] = nearest;
    return { image, turn: turns.find((turn) => areSame(turned(image, turn), answer)) };
  }

  #rubbingOut(tiles, cells, image, turn) {
    // A clue that the image itself breaks is crossed only because the grid is the wrong way round.
    const excused = this.#crossedClues(image);
    const broken = this.#crossedClues(tiles).filter((clue) => !excused.includes(clue));
    return {
      kind: "wrong",
      stages: this.#wording.wrong({ tiles, cells, image, turn, broken }),
      tiles: tiles.map((tile, cell) => (cells.includes(cell) ? UNKNOWN : tile)),
    };
  }

  #turning(tiles, image, turn) {
    const own = tiles.map((tile, cell) => (this.#isGiven(cell) ? UNKNOWN : tile));
    const moved = turned(own, turn);
    return {
      kind: "turned",
      stages: this.#wording.turning(turn, this.#crossedClues(image)),
      tiles: moved.map((tile, cell) => (this.#isGiven(cell) ? this.#grid.tiles[cell] : tile)),
      turn: turn.cells,
    };
  }

  /** The first step that the player has not taken. If the steps were not worked out, it is one letter. */
  #step(tiles, answer) {
    const step = answer.steps.find((each) => additions(tiles, each.tiles).length);
    const cells = step ? additions(tiles, step.tiles) : [tiles.indexOf(UNKNOWN)];
    const fuller = tiles.map((tile, cell) => (cells.includes(cell) ? answer.tiles[cell] : tile));
    const canTellReasoning = step && this.#contents.textLanguage === "en";
    const stages = canTellReasoning ? step.stages : this.#wording.bareStep(fuller, cells, step);
    return { kind: "step", stages, tiles: fuller };
  }

  #crossedClues(tiles) {
    const ticks = this.#judge.ticks(tiles);
    return [...ticks.keys()].filter((clue) => ticks[clue].truth === false);
  }
}

/** `turn.cells` says where each cell goes. */
function turned(tiles, turn) {
  const result = [];
  tiles.forEach((tile, cell) => (result[turn.cells[cell]] = tile));
  return result;
}
