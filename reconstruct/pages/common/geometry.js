// Where a grid's cells are on the screen, in units of one cell from the top left corner.
//
// A grid in a right-to-left script has its first column at the right. Cells keep their numbers, so this is
// the only module that has to know.

const ARROW_KEYS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export const isArrowKey = (key) => Object.hasOwn(ARROW_KEYS, key);

/** Rows are numbered from 1, as the player sees them. */
export const rowOf = (grid, cell) => Math.floor(cell / grid.columns) + 1;

/** Such as r2c3, for row 2 and column 3. */
export const cellName = (grid, cell) => `r${rowOf(grid, cell)}c${(cell % grid.columns) + 1}`;

export function centre(grid, cell) {
  const row = Math.floor(cell / grid.columns);
  return { x: mirroredIfNeeded(grid, cell % grid.columns) + 0.5, y: row + 0.5 };
}

/** The move from a cell to its neighbour. If it crosses over, it points off the edge. */
export function stepTo(grid, cell, neighbour) {
  const [down, across] = grid.moves[cell][neighbour];
  return { x: grid.direction === "rtl" ? -across : across, y: down };
}

export function along(point, step, times) {
  return { x: point.x + step.x * times, y: point.y + step.y * times };
}

export function neighbours(grid, cell) {
  return Object.keys(grid.moves[cell]).map(Number);
}

/** Whether the move between two neighbours leaves by one edge and enters by another. */
export function crossesOver(grid, cell, neighbour) {
  const landing = along(centre(grid, cell), stepTo(grid, cell, neighbour), 1);
  return cellAt(grid, landing) !== neighbour;
}

/** The cells that lie the way an arrow key points, from the nearest to the edge. */
export function cellsToward(grid, cell, arrowKey) {
  const next = cellAt(grid, along(centre(grid, cell), ARROW_KEYS[arrowKey], 1));
  return next === null ? [] : [next, ...cellsToward(grid, next, arrowKey)];
}

/** Each move of a path, as `{ from, to }`. */
export function movesOf(path) {
  return path.slice(1).map((to, index) => ({ from: path[index], to }));
}

function cellAt(grid, { x, y }) {
  const isInside = x > 0 && x < grid.columns && y > 0 && y < grid.rows;
  return isInside ? Math.floor(y) * grid.columns + mirroredIfNeeded(grid, Math.floor(x)) : null;
}

function mirroredIfNeeded(grid, column) {
  return grid.direction === "rtl" ? grid.columns - 1 - column : column;
}
