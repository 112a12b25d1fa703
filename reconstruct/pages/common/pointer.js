// Tracing a word with a mouse or a finger: by dragging through its tiles, or by tapping them one by one.

import { remark } from "./chrome.js";
import { crossesOver, neighbours } from "./geometry.js";

const LEFT_BUTTON = 0;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** A drag picks up a tile only within this share of its width from its middle, or a diagonal would clip others. */
const REACH = 0.45;

/** Turns presses and drags on the board into changes to an `Entry`. */
export function listenToPointer(board, entry) {
  /**
   * While a button or a finger is down:
   *
   * - `grid` is the grid that was pressed, since a new round may be dealt before the release.
   * - `cell` is the last tile that the pointer was over.
   * - `isOnLastTile` says that it came down on the word's last tile, and has not left it.
   * - `startsAfresh` says that if it moves on, the word begins again from `cell`.
   * - `hasTraced` says that moving has changed the word.
   */
  let drag = null;

  /** A finger's tap adds to the word, but its drag is a word of its own unless it goes on from the last tile. */
  function press(event) {
    const cell = board.cellOf(event.target);
    if (cell < 0) return;
    const isTouch = event.pointerType === "touch";
    const isOnLastTile = cell === entry.path.at(-1);
    const startsAfresh = isTouch && !isOnLastTile && !entry.farSide.includes(cell);
    drag = { grid: board.grid, cell, isOnLastTile, startsAfresh, hasTraced: false };
    if (isOnLastTile) return;

    const followsStrayTap = startsAfresh && entry.path.length === 1 && entry.obstacle(cell);
    if (followsStrayTap) entry.clear();
    const obstacle = entry.obstacle(cell);
    if (!obstacle) return entry.add(cell);
    remark(obstacle, "bad");
    if (!isTouch) drag = null;
  }

  /** Going back to the tile before takes a letter off. */
  function move(event) {
    if (drag?.grid !== board.grid || !entry.takesPointer) return;
    const cell = cellNear(board, event);
    if (cell < 0 || cell === drag.cell) return;
    if (drag.startsAfresh) {
      entry.clear();
      entry.add(drag.cell);
      remark("");
    }
    drag = { ...drag, cell, isOnLastTile: false, startsAfresh: false };
    if (!entry.obstacle(cell)) entry.add(cell);
    else if (cell === entry.path.at(-2)) entry.removeLast();
    else return;
    drag.hasTraced = true;
  }

  /** A drag ends its word, and so does a second tap on the last tile. A second tap on a lone tile drops it. */
  function release({ clientX, clientY }) {
    const ended = drag;
    drag = null;
    if (!ended || ended.grid !== board.grid || !entry.path.length) return;
    const isOnTiles = document.elementFromPoint(clientX, clientY)?.closest(".tiles");
    const farSide = isOnTiles ? [] : cellsAcrossTheEdge();
    if (farSide.length) entry.awaitCrossing(farSide);
    else if (entry.path.length > 1 && (ended.hasTraced || ended.isOnLastTile)) entry.end();
    else if (ended.isOnLastTile) entry.clear();
  }

  /** Where the word could go on after a drag that has left the board. */
  function cellsAcrossTheEdge() {
    const last = entry.path.at(-1);
    return neighbours(board.grid, last).filter((cell) => crossesOver(board.grid, last, cell) && !entry.obstacle(cell));
  }

  board.element.addEventListener("pointerdown", (event) => {
    if (!entry.isOpen) return;
    if (!entry.takesPointer) remark("The mouse is switched off in the settings.", "bad");
    else if (event.button === LEFT_BUTTON) press(event);
    else if (event.button === MIDDLE_BUTTON) entry.removeLast();
    else if (event.button === RIGHT_BUTTON) entry.end();
  });
  window.addEventListener("pointermove", (event) => drag && move(event));
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", () => (drag = null));
  // The browser has its own uses for the buttons: taking the focus, scrolling, pasting, and its menu.
  for (const type of ["mousedown", "mouseup", "auxclick", "contextmenu"]) {
    board.element.addEventListener(type, (event) => event.preventDefault());
  }
  board.element.addEventListener("mousedown", () => entry.focus());
}

/** The cell whose middle is within reach of the pointer, or -1. */
function cellNear(board, { clientX, clientY }) {
  const cell = board.cellOf(document.elementFromPoint(clientX, clientY));
  if (cell < 0) return cell;
  const { x, y, width, height } = board.tiles[cell].getBoundingClientRect();
  const distance = Math.hypot(clientX - (x + width / 2), clientY - (y + height / 2));
  return distance <= REACH * width ? cell : -1;
}
