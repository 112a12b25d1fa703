// Finding the paths of a `path` test on a grid that is partly filled. render/judge_view.py describes the test.
//
// A *stop* is one cell of a path: `{ state, cell, tile, text }`. It has the number of the test's state, the tile
// that the path needs in the cell, and what has been spelled so far if that must be in a list of words.

import { UNKNOWN } from "../common/tiles.js";

/** A blank of a pattern takes one cell, whatever that holds. */
const BLANK = ".";

/** The search has taken all the steps that it was allowed. */
export class TooLong extends Error {}

export class PathSearch {
  #draft;
  #mayFill;
  #stepsLeft;

  /** With `mayFill` an empty cell may hold any spare tile. Without it, only a blank can pass over one. */
  constructor(draft, { mayFill, mostSteps }) {
    this.#draft = draft;
    this.#mayFill = mayFill;
    this.#stepsLeft = mostSteps;
  }

  /** The cells of each path that meets the test and keeps off those that are `taken`. It may throw `TooLong`. */
  *paths(test, taken = new Set()) {
    const list = this.#draft.lists[test.list];
    const known = new Map();

    const stopsOn = (cells, state, before) =>
      cells.flatMap((cell) => (taken.has(cell) ? [] : this.#stopsOn(cell, test, state, before)));
    const stopsAfter = ({ state, cell, text }) =>
      test.states[state].links.flatMap(({ to, table }) => stopsOn(this.#draft.tables[table][cell], to, text));
    const isEnd = ({ state, text }) => test.states[state].isLast && (!list || list.has(text));

    /** This overlooks the cells that the path has used, and so its answer can be kept. */
    function mightFinish(stop) {
      const key = `${stop.state} ${stop.cell} ${stop.text}`;
      if (!known.has(key)) known.set(key, isEnd(stop) || stopsAfter(stop).some(mightFinish));
      return known.get(key);
    }

    function* finished(path, choices) {
      for (const stop of choices) {
        if (clashes(stop, path, test.revisit) || !mightFinish(stop)) continue;
        const longer = [...path, stop];
        if (isEnd(stop)) yield longer.map(({ cell }) => cell);
        yield* finished(longer, stopsAfter(stop));
      }
    }

    const firstStops = test.states.flatMap(({ start }, state) => stopsOn(start, state, ""));
    yield* finished([], firstStops);
  }

  /** Each way to be on this cell in this state, having spelled `before`. */
  #stopsOn(cell, test, state, before) {
    const wanted = test.states[state].tile;
    const list = this.#draft.lists[test.list];
    const tiles = wanted === BLANK && !list ? [BLANK] : this.#tilesOn(cell, wanted);
    this.#stepsLeft -= Math.max(1, tiles.length);
    if (this.#stepsLeft < 0) throw new TooLong();
    if (!list) return tiles.map((tile) => ({ state, cell, tile, text: "" }));
    const stops = tiles.map((tile) => ({ state, cell, tile, text: before + tile + list.gap }));
    return stops.filter(({ text }) => list.hasStart(text));
  }

  /** The tiles that the cell holds or may hold, of those that are wanted. */
  #tilesOn(cell, wanted) {
    const held = this.#draft.tiles[cell];
    if (held !== UNKNOWN) return wanted === BLANK || wanted === held ? [held] : [];
    if (!this.#mayFill) return [];
    const { spare } = this.#draft;
    if (wanted === BLANK) return spare;
    return spare.includes(wanted) ? [wanted] : [];
  }
}

/** A path that may come back to a cell still cannot need two different tiles there. */
function clashes(stop, path, mayRevisit) {
  const visits = path.filter(({ cell }) => cell === stop.cell);
  if (!mayRevisit) return visits.length > 0;
  return stop.tile !== BLANK && visits.some(({ tile }) => tile !== BLANK && tile !== stop.tile);
}
