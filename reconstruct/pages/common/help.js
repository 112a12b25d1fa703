// The dialog that says how to play. A page that is sent opens with it, so it has the title and the note too.

import { arrows } from "./arrows.js";
import { $, html, svg } from "./dom.js";
import { centre, neighbours } from "./geometry.js";
import { say } from "./text.js";

/** A tile of the picture takes this share of its cell, and the tray has a rim this wide. */
const TILE_SIDE = 0.76;
const RIM = 0.06;
/** An arrow between tiles side by side would be hard to see at this size. A knight's is large already. */
const BOLDER = "scale(1.25 1.7)";

/** Fill the dialog from the view of a puzzle or a hunt. */
export function describeGame({ title, note, rules, example }) {
  $("#help-title").textContent = title || say("rebuild");
  $("#help-note").textContent = note;
  $("#help-rules").replaceChildren(...rules.map((rule) => html("li", {}, rule)));
  const caption = html("figcaption", {}, say("example", { word: say("example_word") }));
  $("#help figure").replaceChildren(picture(example), caption);
}

export function openHelp() {
  $("#help").showModal();
}

/** A word on a small grid, drawn as the board would light it. Lengths are in units of one cell. */
function picture({ grid, path }) {
  const viewBox = [-RIM, -RIM, grid.columns + 2 * RIM, grid.rows + 2 * RIM].join(" ");
  const tiles = grid.tiles.map((tile, cell) => {
    const { x, y } = centre(grid, cell);
    const corner = -TILE_SIDE / 2;
    const face = svg("rect", { x: corner, y: corner, width: TILE_SIDE, height: TILE_SIDE, rx: 0.15 });
    // Browsers will not set text under a minimum size, so it is set large and scaled down.
    const letter = svg("text", { transform: "scale(.01)" }, tile);
    return svg("g", { class: path.includes(cell) && "on-path", transform: `translate(${x} ${y})` }, face, letter);
  });
  const moves = arrows(grid, path);
  const areShort = neighbours(grid, 0).includes(1);
  for (const move of moves) {
    move.setAttribute("class", "move");
    if (areShort) move.setAttribute("transform", `${move.getAttribute("transform")} ${BOLDER}`);
  }
  return svg("svg", { viewBox, "aria-hidden": true }, ...tiles, ...moves);
}

// A tap beside the dialog closes it. The browser gives such a tap to the dialog itself.
$("#help").addEventListener("click", ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = $("#help").getBoundingClientRect();
  const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  if (target === $("#help") && !isInside) $("#help").close();
});
