"""The annealer: it cools one grid after another, and learns from those that the untested clues refuse."""

from collections import deque
from collections.abc import Generator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.compiled import indexes, integers
from reconstruct.deadline import NEVER
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import Primitive
from reconstruct.solver.annealer.annealing import Annealing, Moves, anneal, annealing_from
from reconstruct.solver.annealer.inner_words import without_inner_words
from reconstruct.solver.annealer.layout import grid_of, layout_of
from reconstruct.solver.annealer.messages import UncheckedGrid
from reconstruct.solver.annealer.rearrangements import rearrangements
from reconstruct.solver.annealer.tables import terms_of
from reconstruct.solver.deduction.breaches import Tested, breaches
from reconstruct.solver.deduction.census import Census

MOVES_IN_A_BATCH = 5_000
"""These take a few milliseconds, which is as long as the solver should wait for the search to stop."""

HOT, COLD = 0.8, 0.2
"""A move that breaks one term is taken about one time in three at first, and one in 150 at last."""
_FEW_TERMS, _HEAT_EXPONENT = 20, 0.85
"""With more terms than this a move breaks more of them, so the heat grows almost in proportion."""
_USEFUL_TILE_DRAWS = 5
"""A tile that some clue needs is drawn so many times as often as one that could only fill a spare cell."""
_FAILURES_EXPONENT = 6
"""It is high so that the term to ignore is nearly always one of the few that have been broken most."""
_MOST_LEARNT = 400
"""The oldest are forgotten, since every term slows every move."""
_SOLUTIONS_IN_A_RUN = 40
"""A run that has reached a solution goes on for this many more, since others often lie close by."""


class Cooling(NamedTuple):
    """The plan of one run."""

    moves: float
    first_temperature: float = HOT
    may_ignore_a_term: bool = False
    """A clue that cannot be met distorts every grid. Without it, the run may meet all the others."""


class Annealer:
    """Runs on one puzzle, and what lasts between them: the terms, and the grids that have been given."""

    def __init__(self, puzzle: Puzzle, census: Census, supply: Sequence[int], random: Random) -> None:
        """`supply` has the most copies of each tile of the alphabet."""
        self._puzzle = puzzle
        self._random = random
        self._primitives = without_inner_words(puzzle.primitives, puzzle.alphabet)
        self._learnt: deque[Primitive] = deque(maxlen=_MOST_LEARNT)
        self._terms = terms_of(puzzle, self._primitives)
        draws = [_USEFUL_TILE_DRAWS if census.least[tile] else 1 for tile in puzzle.alphabet]
        self._moves = Moves(
            cells=indexes(puzzle.shape.cells),
            bag=indexes(tile for tile, times in enumerate(draws) for _ in range(times)),
            most=integers(supply),
            rearrangements=rearrangements(puzzle.shape),
        )
        self._heat = max(1, len(self._primitives) / _FEW_TERMS) ** _HEAT_EXPONENT
        self._failures = np.ones(len(self._primitives))
        """For each primitive, after how many batches it has been broken in a cool grid."""
        self._fewest_broken = np.inf
        self._given: set[Grid] = set()

    def run(self, start: Grid, cooling: Cooling) -> Generator[UncheckedGrid | None, None, bool]:
        """Yields after each batch, as `batches` does. Returns whether it reached a solution."""
        run = self._annealing_from(start)
        is_ignoring = cooling.may_ignore_a_term and bool(self._primitives) and not self._given
        if is_ignoring:
            run.weights[self._likely_wrong_term()] = 0
        solutions = 0
        while run.progress.moves < cooling.moves and solutions < _SOLUTIONS_IN_A_RUN:
            progress = run.progress.moves / cooling.moves
            fewest_before = run.progress.fewest_broken
            if run.scores.counts.broken or solutions:  # Otherwise it starts on a grid that is worth a look.
                temperature = cooling.first_temperature * (COLD / cooling.first_temperature) ** progress
                anneal(run, self._terms, self._moves, self._heat * temperature, MOVES_IN_A_BATCH)
            if progress > 1 / 2 and not is_ignoring:
                self._failures += run.scores.costs[: len(self._failures)] > 0

            if run.scores.counts.broken:
                yield self._nearest(run) if run.progress.fewest_broken < fewest_before else None
                continue
            self._fewest_broken = 0
            grid = grid_of(self._puzzle, run.layout.grid)
            if self._learn_from(grid):
                run = self._annealing_from(grid, moves=run.progress.moves + 1)
                yield UncheckedGrid(grid.tiles, is_solution=False)
                continue
            solutions += 1
            if grid not in self._given:
                self._given.update(images(grid))
                yield UncheckedGrid(grid.tiles, is_solution=True)
        return solutions > 0

    def _annealing_from(self, grid: Grid, moves: int = 0) -> Annealing:
        run = annealing_from(layout_of(self._puzzle, grid), self._terms, self._random.getrandbits(62))
        run.progress.moves = moves
        return run

    def _nearest(self, run: Annealing) -> UncheckedGrid | None:
        """The run's best grid, unless an earlier one broke fewer terms."""
        if run.progress.fewest_broken > self._fewest_broken:
            return None
        self._fewest_broken = run.progress.fewest_broken
        return UncheckedGrid(grid_of(self._puzzle, run.best).tiles, is_solution=False)

    def _likely_wrong_term(self) -> int:
        weights = self._failures**_FAILURES_EXPONENT
        (term,) = self._random.choices(range(len(weights)), weights.tolist())
        return term

    def _learn_from(self, grid: Grid) -> bool:
        """Test the primitives that have no cost of their own, and add a term for each breach of one."""
        tested = (each for each in self._primitives if isinstance(each, Tested))
        found = [breach for each in tested for breach in breaches(each, grid, NEVER)]
        if found:
            self._learnt += found
            self._terms = terms_of(self._puzzle, [*self._primitives, *self._learnt])
        return bool(found)
