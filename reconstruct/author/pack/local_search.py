"""What the packer asks of a local search, and the schedule that it runs one by."""

import math
from abc import ABC, abstractmethod
from itertools import count
from random import Random
from threading import Lock

from reconstruct.author.pack.cleaning import cleared
from reconstruct.author.pack.objective import Objective
from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline

_FIRST_RUN_STAGES = 20
_RUN_GROWTH = 1.25
_FIRST_HEAT_STEP = 0.4


class Record:
    """The best allowed grid that any thread has met, and a proved bound on the value of any."""

    def __init__(self, objective: Objective, grid: Grid) -> None:
        self._objective = objective
        self._spoiled: set[Grid] = set()
        self.grid = cleared(objective, grid)
        self.value = objective.value_of(self.grid)
        self.bound = math.inf
        self._lock = Lock()

    def offer(self, grid: Grid, value: int) -> None:
        """A grid that holds a forbidden word is worth what is left once that is broken."""
        if value <= self.value or grid in self._spoiled:
            return
        if (clean := cleared(self._objective, grid)) != grid:
            self._spoiled.add(grid)
            grid, value = clean, self._objective.value_of(clean)
        with self._lock:
            if value > self.value:
                self.grid, self.value = grid, value

    def cap(self, bound: int) -> None:
        with self._lock:
            self.bound = min(self.bound, bound)

    @property
    def is_settled(self) -> bool:
        return self.value >= self.bound


class LocalSearch(ABC):
    """Simulated annealing over the letters of a grid. Temperatures are shares of the best value per cell."""

    HOT: float
    COLD: float
    longest_run: int
    """In stages. Past this, several runs do better than one."""

    @abstractmethod
    def start(self, grid: Grid) -> None: ...

    @abstractmethod
    def stage(self, temperature: float) -> tuple[Grid, int]:
        """A few milliseconds of search. Gives the best grid since the start, and its value."""


def run_search(
    search: LocalSearch, objective: Objective, record: Record, random: Random, deadline: Deadline
) -> None:
    """Run after run, each longer than the last, until the deadline or a proof.

    Lists freeze at different temperatures. So each run tries a heat ever nearer to that of the best run.
    """
    shape, (letters, uses) = record.grid.shape, zip(*objective.letters.items(), strict=True)
    stages, best_heat, best_value = float(_FIRST_RUN_STAGES), 1.0, -math.inf
    for number in count(1):
        heat = best_heat * math.exp(random.uniform(-1, 1) * _FIRST_HEAT_STEP / number**0.5)
        search.start(Grid(shape, tuple(random.choices(letters, uses, k=shape.area))))
        for stage in range(round(stages)):
            if deadline.expired or record.is_settled:
                return
            share = heat * search.HOT * (search.COLD / search.HOT) ** (stage / stages)
            grid, value = search.stage(share * max(record.value, 1) / shape.area)
            record.offer(grid, value)
        if value > best_value:
            best_heat, best_value = heat, value
        stages = min(stages * _RUN_GROWTH, search.longest_run)
        _polish(search, record)


def _polish(search: LocalSearch, record: Record) -> None:
    """A run ends while it is still warm, so the best grid may be a move or two from a better one."""
    search.start(record.grid)
    for share in (search.COLD / 2, 0):
        record.offer(*search.stage(share * record.value / record.grid.shape.area))
