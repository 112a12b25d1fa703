// What the board shows of a player's progress: theme words stay lit and linked, and spent tiles fade.

import { svg } from "../common/dom.js";
import { along, centre, crossesOver, movesOf, stepTo } from "../common/geometry.js";

/** A link leaves this share of its move bare at each end, so that it stays clear of both letters. */
const LINK_GAP = 0.3;

export function markTiles(board, progress) {
  board.element.classList.toggle("won", progress.isOver);
  board.mark("faded", spentCells(board.grid, progress));
  const links = [];
  for (const kind of ["theme", "spangram"]) {
    const found = progress.ofKind(kind).filter((each) => progress.isFound(each));
    const paths = found.map(({ path }) => path);
    board.mark(kind, paths.flat());
    const lines = paths.flatMap(movesOf).map((move) => link(board.grid, move));
    links.push(svg("path", { class: `link ${kind}`, d: lines.join("") }));
  }
  board.underlay(links);
}

/** In a blind hunt, the cells that are on no path of any word still to find. A finished board is shown whole. */
function spentCells(grid, { hunt, unfound, isOver }) {
  if (!hunt.isBlind || isOver) return [];
  const needed = new Set(unfound.flatMap(({ cells }) => cells));
  return [...grid.tiles.keys()].filter((cell) => !needed.has(cell));
}

/** A move that crosses over is drawn as two stubs: one off the edge, and one in from the far side. */
function link(grid, { from, to }) {
  const step = stepTo(grid, from, to);
  const line = (start, end) => `M${start.x} ${start.y}L${end.x} ${end.y}`;
  const leaving = (share) => along(centre(grid, from), step, share);
  const arriving = (share) => along(centre(grid, to), step, -share);
  if (!crossesOver(grid, from, to)) return line(leaving(LINK_GAP), arriving(LINK_GAP));
  return line(leaving(LINK_GAP), leaving(1 - LINK_GAP)) + line(arriving(LINK_GAP), arriving(1 - LINK_GAP));
}
