// The stages of a sent page's hints, in the page's language. puzzle/hints.js says what a stage is.

import { cellName, rowOf } from "../common/geometry.js";
import { listed, say } from "../common/text.js";

export class Wording {
  #grid;

  constructor(grid) {
    this.#grid = grid;
  }

  solved() {
    return [{ text: say("all_true") }];
  }

  /** The `cells` of `tiles` differ from `image`, which needs `turn` if there is one. They break the `broken` clues. */
  wrong({ tiles, cells, image, turn, broken }) {
    const rows = [...new Set(cells.map((cell) => rowOf(this.#grid, cell)))];
    const region = [...tiles.keys()].filter((cell) => rows.includes(rowOf(this.#grid, cell)));
    const where = say("wrong_in_rows", { count: rows.length, rows: listed(rows) });
    const why = broken.length ? say("why_broken", { count: broken.length }) : say(plainestSign(tiles, cells, image));
    const named = { count: cells.length, letters: this.#named(tiles, cells) };
    const which = turn ? say("others_fit", { ...named, manner: mannerOf(turn) }) : say("are_wrong", named);
    return [
      { title: say("stage_where"), text: where, cells: region },
      { title: say("stage_why"), text: why, cells: region, clues: broken },
      { title: say("stage_letter", named), text: which, cells },
    ];
  }

  turning(turn, unmetClues) {
    return [{ title: say("stage_nearly"), text: say("all_fit", { manner: mannerOf(turn) }), clues: unmetClues }];
  }

  /** Where to look, and then the letter. The English reasoning of any `step` is folded away under that. */
  bareStep(tiles, cells, step) {
    const clues = step?.clues ?? [];
    const names = listed(cells.map((cell) => cellName(this.#grid, cell)));
    const where = say(clues.length ? "look_with" : "look_at", { count: clues.length, cells: names });
    const title = say("stage_letter", { count: cells.length });
    const text = say("write", { letters: this.#named(tiles, cells) });
    return [
      { title: say("stage_where"), text: where, cells, clues },
      { title, text, cells, clues, reasoning: step ? [step.text] : [] },
    ];
  }

  #named(tiles, cells) {
    return listed(cells.map((cell) => say("letter_at", { letter: tiles[cell], cell: cellName(this.#grid, cell) })));
  }
}

const mannerOf = (turn) => say(`manner_${turn.manner}`);

/** The key of the text that says why these cells are wrong, when no clue shows it. */
function plainestSign(tiles, cells, image) {
  const timesIn = (grid, tile) => grid.filter((each) => each === tile).length;
  const suspects = cells.map((cell) => tiles[cell]);
  if (suspects.some((tile) => !image.includes(tile))) return "why_stranger";
  if (suspects.some((tile) => timesIn(tiles, tile) > timesIn(image, tile))) return "why_too_often";
  return "why_dead_end";
}
