// Finding a word on a grid, for the pages that have no server to ask.

import { neighbours } from "./geometry.js";

/** The cells of a path that spells this folded word, or null. The grid's table of moves has its rules. */
export function pathOf(grid, word) {
  /** With revisits, the way to a cell does not matter, so no dead end need be tried twice. */
  const deadEnds = new Set();

  /** Go on to one of the `choices` from a path that has spelled the first `spelled` characters. */
  function finish(path, spelled, choices) {
    if (spelled === word.length) return path;
    for (const cell of choices) {
      const tile = grid.tiles[cell];
      if (!word.startsWith(tile, spelled)) continue;
      const place = `${cell} ${spelled}`;
      const isRuledOut = grid.revisit ? deadEnds.has(place) : path.includes(cell);
      if (isRuledOut) continue;
      const whole = finish([...path, cell], spelled + tile.length, neighbours(grid, cell));
      if (whole) return whole;
      deadEnds.add(place);
    }
    return null;
  }

  return finish([], 0, grid.tiles.keys());
}
