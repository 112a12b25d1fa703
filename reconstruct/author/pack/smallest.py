"""The smallest grid that holds every word: the fewest cells, then the squarest."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from math import isqrt
from random import Random

from reconstruct import limits
from reconstruct.author.pack.first_grid import GreedyGrid
from reconstruct.author.pack.objective import Objective
from reconstruct.author.pack.packing import Packing
from reconstruct.author.pack.padding import padded
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Rules, Shape
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.search import any_solution
from reconstruct.solver.strategy import Strategy
from reconstruct.text.letters import letter_count

_FIRST_PATIENCE_SECONDS = 2.0
"""Long enough for the annealer to load and to fill a shape that has room. It doubles with each round."""
_LETTERS_OF_CHANCE = 4
"""Words are laid longest first, with their lengths blurred by this much so that each try differs."""


def smallest_grid(
    objective: Objective,
    rules: Rules,
    deadline: Deadline,
    *,
    seed: int = 0,
    workers: int | None = None,
    on_update: Callable[[Shape], object] = lambda shape: None,
) -> Packing | None:
    """The smallest grid found by the deadline; optimal if every smaller shape was proved too small.

    None is proof that no grid within the limit will do. With neither grid nor proof, raises `OutOfTime`.
    """
    if objective.wanted is None:
        raise InputError(f"the smallest grid can be sought for {limits.CLUE_WORDS:,} words at most")
    strategy = Strategy(seed=seed, workers=workers)
    sizes = _SizeSearch(objective, objective.wanted, rules, strategy, deadline, on_update)
    with suppress(OutOfTime):
        sizes.run()
    if sizes.best is None:
        if sizes.open:
            most = limits.PUZZLE_CELLS
            raise OutOfTime(f"time ran out before any grid of up to {most} cells held these words")
        return None
    packing = objective.packing(padded(objective, sizes.best, Random(seed)))
    if packing.missing:
        raise RuntimeError(f"the word finder did not find {packing.missing[0]} on {sizes.best}")
    return packing._replace(optimal=not sizes.open)


class _SizeSearch:
    """Narrows down the shapes, by finding a grid for one or proving that it has none."""

    def __init__(
        self,
        objective: Objective,
        words: list[str],
        rules: Rules,
        strategy: Strategy,
        deadline: Deadline,
        on_update: Callable[[Shape], object],
    ) -> None:
        self._objective = objective
        self._words = words
        self._strategy = strategy
        self._deadline = deadline
        self._on_update = on_update
        self._random = Random(strategy.seed)
        side = isqrt(limits.PUZZLE_CELLS)
        on_largest_shape = Census(objective.puzzle(Shape(side, side, rules=rules), words))
        self.best: Grid | None = None
        self.open = list(_shapes_from(on_largest_shape.least.total(), rules))
        """The shapes that would beat `best` and are not proved too small, smallest first."""

    def run(self) -> None:
        """Lay the words greedily for a first grid. Then ask the solver, in rounds of growing patience."""
        self._bisect(self._lay)
        patience = _FIRST_PATIENCE_SECONDS
        for round_number in count(1):
            if not self.open:
                return
            self._round(patience, most_unsettled=round_number)
            patience *= 2

    def _round(self, patience: float, most_unsettled: int) -> None:
        """Bisect the likeliest shapes. Then try the others, until too many of those have stayed open."""
        tried = self._bisect(lambda shape: self._solve(shape, patience))
        unsettled = 0
        for shape in sorted(self.open, key=_links, reverse=True):
            if unsettled == most_unsettled:
                return
            if shape in self.open and shape not in tried:
                self._solve(shape, patience)
                if shape in self.open:
                    unsettled += 1

    def _bisect(self, attempt: Callable[[Shape], None]) -> list[Shape]:
        """After a success only smaller shapes are open, and after a failure only larger ones are tried."""
        tried = []
        failed_area = 0
        while untried := [shape for shape in self._likeliest() if shape.area > failed_area]:
            middle = untried[(len(untried) - 1) // 2]
            tried.append(middle)
            attempt(middle)
            if self.best is None or self.best.shape != middle:
                failed_area = middle.area
        return tried

    def _likeliest(self) -> Iterator[Shape]:
        """The open shapes that have more links than any smaller one."""
        most_links = -1
        for shape in self.open:
            if _links(shape) > most_links:
                most_links = _links(shape)
                yield shape

    def _lay(self, shape: Shape) -> None:
        def blurred_length(word: str) -> float:
            return letter_count(word) - _LETTERS_OF_CHANCE * self._random.random()

        greedy = GreedyGrid(self._objective, shape, self._random)
        for word in sorted(self._words, key=blurred_length, reverse=True):
            self._deadline.check()
            if not greedy.lay(word):
                return
        self._keep(greedy.grid)

    def _solve(self, shape: Shape, patience: float) -> None:
        """Find a grid of this shape, or prove that there is none, or give up for now."""
        puzzle = self._objective.clean_puzzle(shape, self._words)
        with suppress(OutOfTime):
            if grid := any_solution(puzzle, self._strategy, self._deadline.sooner(patience)):
                self._keep(grid)
            else:
                self._rule_out(shape)
        self._deadline.check()

    def _keep(self, grid: Grid) -> None:
        self.best = grid
        self.open = self.open[: self.open.index(grid.shape)]
        self._on_update(grid.shape)

    def _rule_out(self, failed: Shape) -> None:
        """Without wrap, a shape that fits inside one that is too small is too small."""
        self.open.remove(failed)
        if not failed.rules.wrap:
            self.open = [shape for shape in self.open if not _fits_inside(shape, failed)]


def _shapes_from(fewest_cells: int, rules: Rules) -> Iterator[Shape]:
    """Every shape within the limit that is no taller than it is wide: by area, and the squarest first."""
    for area in range(max(fewest_cells, 1), limits.PUZZLE_CELLS + 1):
        for rows in range(isqrt(area), 0, -1):
            if area % rows == 0:
                yield Shape(rows, area // rows, rules=rules)


def _links(shape: Shape) -> int:
    """The more pairs of neighbours, the more words a shape is likely to hold."""
    return sum(map(len, shape.neighbours))


def _fits_inside(shape: Shape, outer: Shape) -> bool:
    return shape.rows <= outer.rows and shape.columns <= outer.columns
