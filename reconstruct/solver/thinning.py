"""Finding the clues that can be spared: those without which the other clues do as well.

What it means to do as well is up to the caller. The clues of a conflict must still leave no grid, those of
a generated puzzle must still lead to its answer, and those of a draft must still leave the same grids.

Each *trial* leaves out a *batch* of clues, since one proof then serves for them all. A trial that fails
usually finds a grid, which shows which clues of the batch were missed. `SeenGrids` keeps such grids, so
that many later trials need no solver.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition

T = TypeVar("T")

Trial = Callable[[list[T], float], list[T] | None]
"""Is given a batch and a number of seconds, and gives the clues of the batch that are missed.

An empty list is a proof that the whole batch can be spared. None says that the seconds did not suffice.
"""

_PATIENCE_GROWTH = 3
"""A trial starts afresh each time. At this rate, all its earlier attempts come to half of the latest."""


def spare_batches(
    batches: Iterable[list[T]], trial: Trial[T], patience: float = math.inf
) -> Iterator[list[T]]:
    """Each batch, or part of one, that a trial proves spare. Every other clue was missed on its own.

    The next trial waits for the caller, who may first delete the batch. A trial that takes longer than
    `patience` seconds is put off until the others have had their turn.
    """
    queue = deque((batch, patience) for batch in batches if batch)
    while queue:
        batch, seconds = queue.popleft()
        missed = trial(batch, seconds)
        if missed is None:
            queue.extend((half, seconds * _PATIENCE_GROWTH) for half in halves(batch))
        elif not missed:
            yield batch
        elif len(batch) > 1:
            others = [clue for clue in batch if clue not in missed]
            queue.extend((part, seconds) for part in (others, *halves(missed)) if part)


def without_spares(clues: list[T], is_enough: Callable[[list[T]], bool], droppable: Iterable[T]) -> list[T]:
    """The clues without each droppable one that proves spare, when they are tried singly and in order."""
    kept = clues

    def kept_without(batch: list[T]) -> list[T]:
        return [clue for clue in kept if clue not in batch]

    def trial(batch: list[T], _seconds: float) -> list[T]:
        return [] if is_enough(kept_without(batch)) else batch

    for spare in spare_batches(([clue] for clue in droppable), trial):
        kept = kept_without(spare)
    return kept


def halves(batch: list[T]) -> list[list[T]]:
    """A batch of one clue stays whole."""
    middle = len(batch) // 2
    return [half for half in (batch[:middle], batch[middle:]) if half]


class _Judged(NamedTuple):
    """The grids on which one condition has been tried, and those of them that meet it."""

    tried: set[int]
    meeting: set[int]


class SeenGrids:
    """The grids that trials have found, numbered from 0. A condition is checked on each at most once."""

    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._checkers: list[Checker] = []
        self._judged: dict[Condition, _Judged] = {}

    def __getitem__(self, number: int) -> Grid:
        return self._checkers[number].grid

    def add(self, grid: Grid) -> int:
        """Remember the grid, and give its number."""
        self._checkers.append(Checker(grid, self._deadline))
        return len(self._checkers) - 1

    def meeting(self, conditions: Iterable[Condition], among: Iterable[int] | None = None) -> set[int]:
        """The numbers of the grids that meet all the conditions."""
        left = set(range(len(self._checkers)) if among is None else among)
        for condition in conditions:
            self._deadline.check()
            if not left:
                break
            judged = self._judged.setdefault(condition, _Judged(set(), set()))
            untried = left - judged.tried
            judged.meeting.update(number for number in untried if self._checkers[number].holds(condition))
            judged.tried.update(untried)
            left &= judged.meeting
        return left
