// Tracing a word with a mouse or a finger.

import { crossesOver } from "./arrows.js";
import { remark } from "./chrome.js";
import { $ } from "./dom.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** A drag picks up a tile only this near its middle, so that a diagonal does not clip its neighbours. */
const REACH = 0.45;

export function listenToPointer(board, entry) {
  const area = board.element;
  /** While a button or finger is down: its grid, the cell that it was last over, and what it has done. */
  let drag = null;

  /** A finger's tap adds to the word, but its drag is a word of its own unless it goes on from the last tile. */
  function press(event) {
    const cell = board.cellOf(event.target);
    if (cell < 0) return;
    const isTouch = event.pointerType === "touch";
    const isLast = cell === entry.path.at(-1);
    const startsAfresh = isTouch && !isLast && !entry.farSide.includes(cell);
    if (startsAfresh && entry.path.length === 1 && entry.obstacle(cell)) entry.clear();
    const obstacle = !isLast && entry.obstacle(cell);
    if (obstacle) remark(obstacle, "bad");
    else if (!isLast) entry.add(cell);
    drag = obstacle && !isTouch ? null : { grid: board.grid, cell, startsAfresh, hasMoved: false };
  }

  function move(event) {
    const cell = drag?.grid === board.grid && entry.takesPointer ? cellNear(board, event) : -1;
    if (cell < 0 || cell === drag.cell) return;
    if (drag.startsAfresh) {
      entry.clear();
      entry.add(drag.cell);
      remark("");
    }
    drag = { ...drag, cell, startsAfresh: false };
    if (!entry.obstacle(cell)) entry.add(cell);
    else if (cell === entry.path.at(-2)) entry.removeLast();
    else return;
    drag.hasMoved = true;
  }

  /** Letting go off the tiles keeps the word open, if it can go on from the far side. */
  function release({ clientX, clientY }) {
    const ended = drag;
    drag = null;
    if (!ended || ended.grid !== board.grid || !entry.path.length) return;
    const last = entry.path.at(-1);
    const isOnTiles = document.elementFromPoint(clientX, clientY)?.closest(".tiles");
    const onward = Object.keys(board.grid.moves[last]).map(Number);
    const farSide = onward.filter((cell) => crossesOver(board.grid, last, cell) && !entry.obstacle(cell));
    if (!isOnTiles && farSide.length) entry.awaitCrossing(farSide);
    else if (ended.hasMoved && entry.path.length > 1) entry.end();
  }

  area.addEventListener("pointerdown", (event) => {
    if ($("#entry").hidden) return;
    if (!entry.takesPointer) remark("The mouse is switched off in the settings.", "bad");
    else if (event.button === LEFT) press(event);
    else if (event.button === MIDDLE) entry.removeLast();
    else if (event.button === RIGHT) entry.end();
  });
  window.addEventListener("pointermove", (event) => drag && move(event));
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", () => (drag = null));
  // The browser's own uses of the buttons: taking the focus, scrolling, pasting, and its menu.
  for (const type of ["mousedown", "mouseup", "auxclick", "contextmenu"]) {
    area.addEventListener(type, (event) => event.preventDefault());
  }
  area.addEventListener("mousedown", () => entry.focus());
}

function cellNear(board, { clientX, clientY }) {
  const cell = board.cellOf(document.elementFromPoint(clientX, clientY));
  if (cell < 0) return cell;
  const { x, y, width, height } = board.tiles[cell].getBoundingClientRect();
  return Math.hypot(clientX - x - width / 2, clientY - y - height / 2) <= REACH * width ? cell : -1;
}
