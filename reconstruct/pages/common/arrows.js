// A path drawn as arrows between tiles. Every length is in units of one cell.

import { svg } from "./dom.js";
import { along, centre, crossesOver, movesOf, stepTo } from "./geometry.js";

/** An arrow between touching tiles takes this share of its move, which keeps it off both letters. */
const ARROW_SHARE = 0.26;
/** A knight's arrow has to reach over other tiles, or it would seem to join them. */
const JUMP_SHARE = 0.66;
const HEAD_LENGTH = 0.13;
const HEAD_HALF_WIDTH = 0.097;
const SHAFT_HALF_WIDTH = 0.032;
/** Two arrows that join the same tiles each move this far to their right, so that both can be seen. */
const LANE_OFFSET = 0.09;
/** The letter that marks a crossing stands this far from its tile: on the rim, clear of the step number. */
const PORTAL_DISTANCE = 0.73;
const PORTAL_RADIUS = 0.11;
const PORTAL_LABELS = "abcdefghijklmnopqrstuvwxyz";

/** A move that crosses over gets two arrows, with one letter marking both its exit and its entry. */
export function arrows(grid, path) {
  const moves = movesOf(path);
  const drawn = [];
  let crossings = 0;
  for (const { from, to } of moves) {
    const step = stepTo(grid, from, to);
    if (crossesOver(grid, from, to)) {
      const label = PORTAL_LABELS[crossings++ % PORTAL_LABELS.length];
      drawn.push(portal("exit", centre(grid, from), step, label), portal("entry", centre(grid, to), step, label));
    } else {
      const isBothWays = moves.some((other) => other.from === to && other.to === from);
      drawn.push(arrow(along(centre(grid, from), step, 0.5), step, isBothWays ? LANE_OFFSET : 0));
    }
  }
  return drawn;
}

/** The outline points right, and is then turned and moved into place. */
function arrow(middle, step, offset = 0) {
  const share = cellsSpanned(step) > 1 ? JUMP_SHARE : ARROW_SHARE;
  const tip = (share * Math.hypot(step.x, step.y)) / 2;
  const neck = tip - HEAD_LENGTH;
  const outline = [
    [-tip, -SHAFT_HALF_WIDTH],
    [neck, -SHAFT_HALF_WIDTH],
    [neck, -HEAD_HALF_WIDTH],
    [tip, 0],
    [neck, HEAD_HALF_WIDTH],
    [neck, SHAFT_HALF_WIDTH],
    [-tip, SHAFT_HALF_WIDTH],
  ];
  const degrees = (Math.atan2(step.y, step.x) * 180) / Math.PI;
  const transform = `translate(${middle.x} ${middle.y}) rotate(${degrees}) translate(0 ${offset})`;
  return svg("polygon", { class: "arrow", points: outline.join(" "), transform });
}

/** An exit lies ahead of its tile, and an entry behind it. */
function portal(kind, tileCentre, move, label) {
  const step = { x: move.x / cellsSpanned(move), y: move.y / cellsSpanned(move) };
  const side = kind === "exit" ? 1 : -1;
  const { x, y } = along(tileCentre, step, side * PORTAL_DISTANCE);
  // Browsers will not set text under a minimum size, so it is set large and scaled down.
  const text = svg("text", { transform: `translate(${x} ${y}) scale(.01)` }, label);
  const disc = svg("circle", { cx: x, cy: y, r: PORTAL_RADIUS });
  return svg("g", { class: `portal ${kind}` }, arrow(along(tileCentre, step, side * 0.5), step), disc, text);
}

function cellsSpanned(step) {
  return Math.max(Math.abs(step.x), Math.abs(step.y));
}
