"""The smallest grid that holds every word: the fewest cells, then the squarest."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from math import isqrt
from random import Random

from reconstruct import limits
from reconstruct.author.pack.cleaning import CleanSolver, padded
from reconstruct.author.pack.first_grid import GreedyGrid
from reconstruct.author.pack.objective import Objective
from reconstruct.author.pack.packing import Packing
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Rules, Shape
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.strategy import Strategy

_FIRST_PATIENCE_SECONDS = 2.0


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
    if (words := objective.wanted) is None:
        raise InputError(f"the smallest grid can be sought for {limits.CLUE_WORDS:,} words at most")
    sizes = _SizeSearch(objective, words, rules, Strategy("auto", seed, workers), deadline, on_update)
    with suppress(OutOfTime):
        sizes.run()
    if sizes.best:
        packing = objective.packing(padded(objective, sizes.best, Random(seed)))
        if packing.missing:
            raise RuntimeError(f"the word finder did not find {packing.missing[0]} on {sizes.best}")
        return packing._replace(optimal=not sizes.open)
    if sizes.open:
        raise OutOfTime(f"time ran out before any grid of up to {limits.PUZZLE_CELLS} cells held every word")
    return None


def _links(shape: Shape) -> int:
    """The more pairs of neighbours, the more words a shape is likely to hold."""
    return sum(map(len, shape.neighbours))


class _SizeSearch:
    def __init__(
        self,
        objective: Objective,
        words: list[str],
        rules: Rules,
        strategy: Strategy,
        deadline: Deadline,
        on_update: Callable[[Shape], object],
    ) -> None:
        self._objective, self._words = objective, words
        self._solver = CleanSolver(objective, words, strategy)
        self._deadline, self._on_update = deadline, on_update
        self._random = Random(strategy.seed)
        side = isqrt(limits.PUZZLE_CELLS)
        least = Census(objective.puzzle(Shape(side, side, rules=rules), words)).least.total()
        self.best: Grid | None = None
        self.open = [
            Shape(rows, area // rows, rules=rules)
            for area in range(max(least, 1), limits.PUZZLE_CELLS + 1)
            for rows in range(isqrt(area), 0, -1)
            if area % rows == 0
        ]
        """The shapes that would beat `best` and are not proved too small, smallest first."""

    def run(self) -> None:
        """Rounds of growing patience: bisect the likeliest shapes, then try the others, likeliest first."""
        self._bisect(self._lay)
        for round_number in count(1):
            if not self.open:
                return
            self._round(_FIRST_PATIENCE_SECONDS * 2 ** (round_number - 1), round_number)

    def _round(self, patience: float, most_misses: int) -> None:
        tried = self._bisect(lambda shape: self._attempt(shape, patience))
        for shape in sorted(self.open, key=_links, reverse=True):
            if most_misses and shape in self.open and shape not in tried:
                self._attempt(shape, patience)
                most_misses -= shape in self.open

    def _bisect(self, attempt: Callable[[Shape], object]) -> list[Shape]:
        tried: list[Shape] = []
        floor = 0
        while untried := [shape for shape in self._likeliest() if shape.area > floor]:
            tried.append(shape := untried[(len(untried) - 1) // 2])
            attempt(shape)
            if not self.best or self.best.shape != shape:
                floor = shape.area
        return tried

    def _likeliest(self) -> Iterator[Shape]:
        """The open shapes that have more links than any smaller one."""
        most = -1
        for shape in self.open:
            if _links(shape) > most:
                most = _links(shape)
                yield shape

    def _lay(self, shape: Shape) -> None:
        greedy = GreedyGrid(self._objective, shape, self._random)
        for word in sorted(self._words, key=lambda word: -len(word) + 4 * self._random.random()):
            self._deadline.check()
            if not greedy.lay(word):
                return
        self._keep(greedy.grid(self._objective.blank))

    def _attempt(self, shape: Shape, patience: float) -> None:
        """Find a grid of this shape, or prove that there is none, or give up for now."""
        with suppress(OutOfTime):
            if grid := self._solver.solution(shape, self._deadline.sooner(patience)):
                self._keep(grid)
            else:
                self._rule_out(shape)
        self._deadline.check()

    def _keep(self, grid: Grid) -> None:
        self.best = grid
        del self.open[self.open.index(grid.shape) :]
        self._on_update(grid.shape)

    def _rule_out(self, failed: Shape) -> None:
        """Without wrap, a shape that fits inside one that is too small is too small."""
        self.open.remove(failed)
        if not failed.rules.wrap:
            self.open = [
                each for each in self.open if each.rows > failed.rows or each.columns > failed.columns
            ]
