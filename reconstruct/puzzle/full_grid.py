"""A full grid, as clues are judged on it."""

from functools import lru_cache

from reconstruct.board.grid import Grid
from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.moves import Spread
from reconstruct.board.plain_moves import plain_moves
from reconstruct.board.shape import Move, Shape
from reconstruct.board.trace import Tracer
from reconstruct.deadline import NEVER, Deadline


class FullGrid:
    """A grid with the means to follow paths on it, by moves that owe nothing to the engines."""

    def __init__(self, grid: Grid, deadline: Deadline = NEVER) -> None:
        self.grid = grid
        self.shape = grid.shape
        self.tiles = grid.tiles
        self.deadline = deadline
        self.moves, spread = _geometry(grid.shape)
        self.tracer = Tracer(grid, deadline, spread)


@lru_cache(maxsize=8)
def _geometry(shape: Shape) -> tuple[list[dict[int, Move]], Spread]:
    """The moves from each cell, and the same for masks."""
    moves = plain_moves(shape)
    neighbours = [mask_of(targets) for targets in moves]

    @lru_cache(maxsize=1 << 13)
    def spread(cells: int) -> int:
        return union(neighbours[cell] for cell in cells_of(cells))

    return moves, spread
