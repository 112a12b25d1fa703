// A path drawn as arrows between tiles, in units of one cell.

import { svg } from "./dom.js";

const HALF_ARROW = 0.13;
/** From a tile's middle to the letter that marks a crossing: out on the rim, clear of the tile's step number. */
const PORTAL_DISTANCE = 0.73;

/** A move that crosses over gets two arrows, with one letter marking both its exit and its entry. */
export function arrows(grid, path) {
  let crossings = 0;
  return path.slice(1).flatMap((cell, index) => {
    const [down, across] = grid.moves[path[index]][cell];
    const step = { x: across, y: down };
    const from = centre(grid, path[index]);
    const to = centre(grid, cell);
    if (!crossesOver(grid, path[index], cell)) {
      const isBothWays = path.some((other, at) => other === cell && path[at + 1] === path[index]);
      return [arrow(along(from, step, 0.5), step, isBothWays ? 0.09 : 0)];
    }
    const label = String.fromCharCode("a".charCodeAt(0) + (crossings++ % 26));
    return [portal("exit", from, step, 1, label), portal("entry", to, step, -1, label)];
  });
}

/** Whether the move between two neighbours leaves by one edge and enters by another. */
export function crossesOver(grid, cell, neighbour) {
  const [down, across] = grid.moves[cell][neighbour];
  const [from, to] = [centre(grid, cell), centre(grid, neighbour)];
  return from.x + across !== to.x || from.y + down !== to.y;
}

function centre({ columns }, cell) {
  return { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 };
}

function along(point, step, distance) {
  return { x: point.x + step.x * distance, y: point.y + step.y * distance };
}

function arrow(middle, step, aside = 0) {
  const degrees = (Math.atan2(step.y, step.x) * 180) / Math.PI;
  const tip = HALF_ARROW * Math.hypot(step.x, step.y);
  return svg("path", {
    class: "arrow",
    d: `M${-tip} -.032H${tip - 0.13}v-.065L${tip} 0l-.13 .097v-.065H${-tip}z`,
    transform: `translate(${middle.x} ${middle.y}) rotate(${degrees}) translate(0 ${aside})`,
  });
}

function portal(kind, cell, step, side, label) {
  const { x, y } = along(cell, step, side * PORTAL_DISTANCE);
  return svg(
    "g",
    { class: `portal ${kind}` },
    arrow(along(cell, step, side * 0.5), step),
    svg("circle", { cx: x, cy: y, r: 0.11 }),
    svg("text", { transform: `translate(${x} ${y}) scale(.01)` }, label),
  );
}
