// Finding a word on a grid, for the pages that have no server to ask. The grid's table of moves has its rules.

import { neighbours } from "./geometry.js";
import { lettersOf } from "./letters.js";

/**
 * The cells of a path that spells this folded word, or null.
 * With `isUnfinished` the word may stop part of the way into its last tile, as Q does on QU.
 */
export function pathOf(grid, word, { isUnfinished = false } = {}) {
  // With revisits the search is quick on any grid, and a word that fails even so needs no slower one.
  const withRevisits = search(grid, word, { isUnfinished, revisit: true });
  if (grid.revisit || !withRevisits) return withRevisits;
  return search(grid, word, { isUnfinished, revisit: false });
}

/** `{ path, whole }`: a path for as many of the folded letters as have one, and whether that is all of them. */
export function trailOf(grid, text) {
  const letters = lettersOf(text);
  for (let count = letters.length; count > 0; count--) {
    const path = pathOf(grid, letters.slice(0, count).join(""), { isUnfinished: true });
    if (path) return { path, whole: count === letters.length };
  }
  return { path: [], whole: letters.length === 0 };
}

function search(grid, word, { isUnfinished, revisit }) {
  /** With revisits, the way to a cell does not matter, so no dead end need be tried twice. */
  const deadEnds = new Set();

  /** Go on to one of the `choices`, from a path that has yet to spell `rest`. */
  function finish(path, rest, choices) {
    if (!rest) return path;
    for (const cell of choices) {
      const tile = grid.tiles[cell];
      const fits = rest.startsWith(tile) || (isUnfinished && tile.startsWith(rest));
      const place = `${cell} ${rest.length}`;
      const isRuledOut = revisit ? deadEnds.has(place) : path.includes(cell);
      if (!fits || isRuledOut) continue;
      const whole = finish([...path, cell], rest.slice(tile.length), neighbours(grid, cell));
      if (whole) return whole;
      deadEnds.add(place);
    }
    return null;
  }

  return finish([], word, grid.tiles.keys());
}
