"""The grid that breaks the fewest clues, of those seen. It is a checked fact, never a verdict."""

from collections.abc import Callable
from typing import NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import Checker, fits
from reconstruct.puzzle.clues import Clue, Puzzle

_STEADY_OFFERS = 100
"""Early on, the best grid changes too fast to read. One that outlasts this many offers is worth showing."""


class Nearest(NamedTuple):
    """A grid that is no solution, and the clues that it breaks. The checker has passed it on all others."""

    grid: Grid
    broken: tuple[Clue, ...]


class NearestSoFar:
    """Keeps the nearest of the grids that searches offer to it.

    `on_steady` is called each time that one grid has stayed the best for a while.
    """

    def __init__(self, puzzle: Puzzle, on_steady: Callable[[], object]) -> None:
        self._puzzle = puzzle
        self._on_steady = on_steady
        self.best: Nearest | None = None
        self.offers_since_best = 0

    @property
    def breaks_one_clue(self) -> bool:
        """If so, and there is no solution, no grid is nearer."""
        return self.best is not None and len(self.best.broken) == 1

    def offer(self, grid: Grid | None, deadline: Deadline) -> None:
        """None says that some more search gave nothing."""
        self.offers_since_best += 1
        if grid and (nearer := self._if_nearer(grid, deadline)):
            self.best = nearer
            self.offers_since_best = 0
        if self.best and self.offers_since_best == _STEADY_OFFERS:
            self._on_steady()

    def _if_nearer(self, grid: Grid, deadline: Deadline) -> Nearest | None:
        """Checking stops as soon as the grid has broken as many clues as the best."""
        if not fits(self._puzzle, grid):
            return None
        checker = Checker(grid, deadline)
        broken = []
        for clue in self._puzzle.clues:
            if not checker.holds(clue.condition):
                broken.append(clue)
                if self.best and len(broken) == len(self.best.broken):
                    return None
        return Nearest(grid, tuple(broken)) if broken else None
