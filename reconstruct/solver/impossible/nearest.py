"""The grid that breaks the fewest clues, of those seen. It is a checked fact, never a verdict."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import Checker, fits
from reconstruct.puzzle.clues import Clue, Puzzle

_STEADY_OFFERS = 100


class Nearest(NamedTuple):
    grid: Grid
    broken: tuple[Clue, ...]
    """The checker has passed the grid on every other clue."""


class NearestSoFar:
    def __init__(self, puzzle: Puzzle, on_steady: Callable[[], object]) -> None:
        """`on_steady` is called each time that one grid has stayed the best for a while."""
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
        if grid and fits(self._puzzle, grid):
            checker, to_beat = Checker(grid, deadline), len(self.best.broken) if self.best else None
            broken = tuple(islice((c for c in self._puzzle.clues if not checker.holds(c.condition)), to_beat))
            if broken and len(broken) != to_beat:
                self.best, self.offers_since_best = Nearest(grid, broken), 0
        if self.best and self.offers_since_best == _STEADY_OFFERS:
            self._on_steady()
