// Finding a word on a grid, for the pages that have no server to ask.

/** The cells of a path that spells these folded letters, or null. The grid's table of moves has its rules. */
export function pathOf({ tiles, moves, revisit }, letters) {
  /** With revisits, the way to a cell does not matter, so no dead end need be tried twice. */
  const deadEnds = new Set();

  function from(cells, spelled, path) {
    if (spelled === letters.length) return path;
    for (const cell of cells) {
      const place = `${cell} ${spelled}`;
      if (!letters.startsWith(tiles[cell], spelled)) continue;
      if (revisit ? deadEnds.has(place) : path.includes(cell)) continue;
      const whole = from(Object.keys(moves[cell]).map(Number), spelled + tiles[cell].length, [...path, cell]);
      if (whole) return whole;
      deadEnds.add(place);
    }
    return null;
  }

  return from(tiles.keys(), 0, []);
}
