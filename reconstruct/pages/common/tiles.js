// The two things that a grid may have in place of a tile, as in board/grid.py.

export const HOLE = "#";
export const UNKNOWN = ".";
