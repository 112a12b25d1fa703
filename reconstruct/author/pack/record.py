"""The best grid so far, which the searches and the prover share."""

import math
from threading import Lock

from reconstruct.author.pack.objective import Objective
from reconstruct.author.pack.padding import loss_without
from reconstruct.board.grid import Grid


class Record:
    """The best allowed grid that any thread has met, and a proved bound on the value of any."""

    def __init__(self, objective: Objective, grid: Grid) -> None:
        self._objective = objective
        self._spoiled: set[Grid] = set()
        """The grids that held a forbidden word. A search offers its best grid many times over."""
        self._lock = Lock()
        self.grid = cleared(objective, grid)
        self.value = objective.value_of(self.grid)
        self.bound = math.inf

    def offer(self, grid: Grid, value: int) -> None:
        """A grid that holds a forbidden word is worth what is left once that is broken."""
        if value <= self.value or grid in self._spoiled:
            return
        clean = cleared(self._objective, grid)
        if clean != grid:
            self._spoiled.add(grid)
            value = self._objective.value_of(clean)
        with self._lock:
            if value > self.value:
                self.grid = clean
                self.value = value

    def cap(self, bound: int) -> None:
        """It is proved that no allowed grid is worth more than this."""
        with self._lock:
            self.bound = min(self.bound, bound)

    @property
    def is_settled(self) -> bool:
        return self.value >= self.bound


def cleared(objective: Objective, grid: Grid) -> Grid:
    """The grid with each forbidden word broken by a blank, in the cell where that costs least."""
    while forbidden := objective.forbidden_on(grid):
        held = objective.held_on(grid)
        losses = {cell: loss_without(objective, grid, held, cell) for cell in grid.cells(forbidden[0].path)}
        cheapest = min(losses, key=losses.__getitem__)
        grid = grid.with_tile(cheapest, objective.blank)
    return grid
