"""What the packer asks of a local search, and the schedule that it runs one by.

There are two searches, `by_words` for short lists and `by_trie` for long ones. Each says why it stays.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import count
from random import Random

from reconstruct.author.pack.objective import Objective
from reconstruct.author.pack.record import Record
from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline

_FIRST_RUN_STAGES = 20
"""The first run is short, so that an easy list is packed within a moment."""
_RUN_GROWTH = 1.25
"""Runs grow slowly, so that the last one, which the deadline cuts short, wastes little of the time."""
_FIRST_HEAT_STEP = 0.4
"""The first run may be half as hot again as the usual, or a third cooler. Later runs stray less."""


class LocalSearch(ABC):
    """Simulated annealing over the letters of a grid. A *run* cools from hot to cold, in *stages*."""

    HOT: float
    COLD: float
    """The first and last temperatures of a run, as shares of a good grid's value for each of its cells."""
    longest_run: int
    """In stages. Past this, several runs do better than one."""

    @abstractmethod
    def start(self, grid: Grid) -> None: ...

    @abstractmethod
    def stage(self, temperature: float) -> tuple[Grid, int]:
        """A few milliseconds of search. Gives the best grid since the start, and its value."""

    def cooling(self, stages: int) -> Iterator[float]:
        """The share for each stage of a run. It falls by the same ratio each time."""
        for stage in range(stages):
            yield self.HOT * (self.COLD / self.HOT) ** (stage / stages)

    def run_lengths(self) -> Iterator[int]:
        """The number of stages in each run, without end."""
        stages = float(_FIRST_RUN_STAGES)
        while True:
            yield round(stages)
            stages = min(stages * _RUN_GROWTH, self.longest_run)


def run_search(
    search: LocalSearch, objective: Objective, record: Record, random: Random, deadline: Deadline
) -> None:
    """Run after run from random grids, until the deadline or a proof.

    Lists freeze at different temperatures. So each run scales its own by a *heat*, which it draws ever
    nearer to that of the best run.
    """
    shape = record.grid.shape
    letters = list(objective.letters)
    uses = list(objective.letters.values())
    best_heat = 1.0
    best_value = -math.inf
    for number, stages in zip(count(1), search.run_lengths()):
        step = _FIRST_HEAT_STEP / math.sqrt(number)
        heat = best_heat * math.exp(random.uniform(-step, step))
        search.start(Grid(shape, tuple(random.choices(letters, uses, k=shape.area))))
        for share in search.cooling(stages):
            if deadline.expired or record.is_settled:
                return
            grid, value = search.stage(heat * share * _value_per_cell(record))
            record.offer(grid, value)
        if value > best_value:
            best_heat = heat
            best_value = value
        _polish(search, record)


def _polish(search: LocalSearch, record: Record) -> None:
    """A run ends while it is still warm, so the best grid may be a move or two from a better one."""
    search.start(record.grid)
    for share in (search.COLD / 2, 0):
        grid, value = search.stage(share * _value_per_cell(record))
        record.offer(grid, value)


def _value_per_cell(record: Record) -> float:
    return max(record.value, 1) / record.grid.shape.area
