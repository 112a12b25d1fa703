"""The climber: a search for a grid that can trace all the required words, whatever the other clues say.

On a large grid the annealer refuses nearly every move that it tries. The climber knows what every change of
one tile would do, so it wastes none. It also scores fragments of words, so a patch earns its keep long
before it holds a whole word. It stands beside the annealer because it is so much faster there: on seven 8x8
boards its median was 1.5 s, and the annealer's was over 10 s.

A grid that is stuck is most often right patches that are wrongly joined. So the climber works in *climbs*:
each starts from the latest good grid, with some part of it shifted, mirrored or turned.
"""

import math
from collections.abc import Generator
from random import Random
from typing import NamedTuple

import numpy as np

from reconstruct.board.grid import HOLE, Grid
from reconstruct.compiled import Indexes, indexes
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.annealer.climbing import climb, new_climbing
from reconstruct.solver.annealer.fragments import fragments_of
from reconstruct.solver.annealer.layout import grid_of, numbers_of_tiles, tiles_of
from reconstruct.solver.annealer.rearrangements import random_rearrangement
from reconstruct.solver.deduction.census import Census

_STEPS_IN_A_CLIMB = 250
"""That is enough to mend the seams of a rearrangement, and takes about as long as a batch of the annealer."""
_TOLERATED_RATIO, _TOLERATED_EXTRA = 1.1, 1
"""A grid is good if it lacks at most a tenth more fragments than the last good one, and one besides. Taking
only better grids would soon leave the run stuck. With five besides, a short list's grid never settles."""
_IDLE_CLIMBS_PER_CELL = 2.5
"""A run ends after so many climbs without an advance, since a new start then does better."""
_ADVANCE = 0.9
"""An advance is a grid that lacks less than this share of what the last advance did. Smaller gains go on for
a long time in a grid that is wrong throughout."""


class Summit(NamedTuple):
    """The grid of a run that lacked the fewest fragments."""

    grid: Grid
    has_all_words: bool


class Climber:
    """Runs on one puzzle. It keeps to the tiles that the census allows in each cell."""

    def __init__(self, puzzle: Puzzle, census: Census, random: Random) -> None:
        self._puzzle = puzzle
        self._options = census.options
        self._random = random
        self._tables = fragments_of(puzzle, census)
        cells = range(puzzle.shape.area)
        masks = (census.options.get(tile, 0) for tile in tiles_of(puzzle))
        self._may_hold = np.array([[mask >> cell & 1 for cell in cells] for mask in masks], np.bool_)
        """For each tile and cell."""

    def run(self) -> Generator[None, None, Summit]:
        """Yields after each climb."""
        run = new_climbing(self._puzzle, self._tables, self._options, self._random.getrandbits(62))
        start = good = best = self._random_grid()
        missing_from_good = missing_from_best = missing_at_advance = math.inf
        idle_climbs = 0
        while missing_from_best and idle_climbs < _IDLE_CLIMBS_PER_CELL * len(self._puzzle.shape.cells):
            climb(run, self._tables, start, _STEPS_IN_A_CLIMB)
            yield
            missing = int(run.progress.fewest_missing)
            idle_climbs += 1
            if missing < missing_at_advance * _ADVANCE:
                missing_at_advance, idle_climbs = missing, 0
            if missing < missing_from_best:
                best, missing_from_best = run.best.copy(), missing
            if missing <= missing_from_good * _TOLERATED_RATIO + _TOLERATED_EXTRA:
                good, missing_from_good = run.best.copy(), missing
            start = self._rearranged(good)
        return Summit(grid_of(self._puzzle, best), has_all_words=missing_from_best == 0)

    def _random_grid(self) -> Indexes:
        """A hole, or a cell that may hold no tile, is left empty."""
        empty = numbers_of_tiles(self._puzzle)[HOLE]
        choices = (np.flatnonzero(tiles).tolist() or [empty] for tiles in self._may_hold.T)
        return indexes(map(self._random.choice, choices))

    def _rearranged(self, grid: Indexes) -> Indexes:
        """A cell keeps its tile if it may not hold the one that would move there."""
        moved = grid[random_rearrangement(self._puzzle.shape, self._random)]
        return np.where(self._may_hold[moved, np.arange(len(grid))], moved, grid)
