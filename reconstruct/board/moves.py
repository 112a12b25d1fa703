"""A shape's moves, applied to a whole mask of cells at once."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from reconstruct.board.masks import mask_of
from reconstruct.board.shape import Shape

Spread = Callable[[int], int]
"""From a mask of cells to the mask of those that are one move away."""


def spread_along(moves: Iterable[tuple[int, int]]) -> Spread:
    """Each move is a cell and its target. All those that cover one distance are made by one shift."""
    sources = defaultdict(list)
    for cell, target in moves:
        sources[target - cell].append(cell)
    shifts = [(distance, mask_of(cells)) for distance, cells in sources.items()]
    return lru_cache(maxsize=1 << 13)(partial(_shifted, shifts))


@lru_cache(maxsize=8)
def spread_of(shape: Shape) -> Spread:
    return spread_along((cell, target) for cell, moves in enumerate(shape.moves) for target in moves)


def _shifted(shifts: list[tuple[int, int]], mask: int) -> int:
    reached = 0
    for distance, sources in shifts:
        reached |= (mask & sources) << distance if distance > 0 else (mask & sources) >> -distance
    return reached
