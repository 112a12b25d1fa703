"""The climber's steps, compiled by Numba.

Each step makes the change of one tile that `prospects` rates best, even if it is for the worse. Two things
keep that from going in circles: a cell that has changed must rest for a few steps, and fragments that stay
missing gain weight.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from reconstruct.board.masks import cells_of
from reconstruct.compiled import Indexes, Integers, inlined, kernel, random_below, random_state, record_of
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.annealer.fragments import Fragments
from reconstruct.solver.annealer.layout import copy_grid
from reconstruct.solver.annealer.prospects import Prospects, Weights, add_weight, empty_prospects, put
from reconstruct.solver.deduction.automaton import Options

_FIRST_WEIGHT = 100
"""Of every fragment. Giving longer or shorter ones more finds grids no sooner."""
_STEPS_BETWEEN_REWEIGHINGS, _WEIGHT_GAINED = 10, 60
"""A missing fragment doubles its weight in about 20 steps. Reweighing at every step would take most of the
time."""
_STEPS_BETWEEN_DECAYS, _WEIGHT_MEMORY = 100, 0.85
"""Gained weight halves in about 400 steps, or else old troubles would drown the present ones."""
_SHORTEST_REST, _LONGEST_REST = 3, 6
"""In steps. That is long enough for the cells around to adapt. It is random so as to break cycles."""
_BARRED = -(2**30)
"""The gain of a tile in a cell that may not hold it. No weight can make up for it."""

_NO_CELL = -1


@dataclass
class ClimbProgress:
    steps: int = 0
    fewest_missing: int = 0
    """How many fragments the best grid lacks."""


class Climbing(NamedTuple):
    """The state of one run."""

    prospects: Prospects
    rests_until: Integers
    best_gains: Weights
    """These two are for each cell."""
    random: Integers
    best: Indexes
    """The best grid of the latest call of `climb`."""
    progress: ClimbProgress


def new_climbing(puzzle: Puzzle, tables: Fragments, options: Options, seed: int) -> Climbing:
    """Its grid is empty until `climb` is given one."""
    area = puzzle.shape.area
    prospects = empty_prospects(puzzle, tables, _FIRST_WEIGHT)
    for number, tile in enumerate(puzzle.alphabet):
        prospects.gains[number, list(cells_of(puzzle.shape.mask & ~options[tile]))] = _BARRED
    return Climbing(
        prospects,
        rests_until=np.zeros(area, np.int64),
        best_gains=np.zeros(area, np.int32),
        random=random_state(seed),
        best=prospects.layout.grid.copy(),
        progress=record_of(ClimbProgress()),
    )


@kernel
def climb(run: Climbing, tables: Fragments, start: Indexes, steps: int) -> None:
    """Take so many steps from that grid, or stop when no fragment is missing. The weights carry on."""
    state = run.prospects
    for cell, tile in enumerate(start):
        if tile != state.layout.grid[cell]:
            put(state, tables, cell, tile)
    _keep_as_best(run)
    for _ in range(steps):
        if state.counts.missing == 0:
            return
        run.progress.steps += 1
        if run.progress.steps % _STEPS_BETWEEN_REWEIGHINGS == 0:
            _reweigh(run, tables)
        cell = _best_cell(run)
        if cell == _NO_CELL:
            continue
        put(state, tables, cell, _best_tile(run, cell))
        rest = _SHORTEST_REST + random_below(run.random, _LONGEST_REST - _SHORTEST_REST + 1)
        run.rests_until[cell] = run.progress.steps + rest
        if state.counts.missing < run.progress.fewest_missing:
            _keep_as_best(run)


@inlined
def _keep_as_best(run: Climbing) -> None:
    run.progress.fewest_missing = run.prospects.counts.missing
    copy_grid(run.prospects.layout.grid, run.best)


@inlined
def _reweigh(run: Climbing, tables: Fragments) -> None:
    state = run.prospects
    decays = run.progress.steps % _STEPS_BETWEEN_DECAYS == 0
    for fragment in range(len(state.weights)):
        change = 0 if state.is_traced[fragment] else _WEIGHT_GAINED
        if decays:
            gained = state.weights[fragment] - _FIRST_WEIGHT
            change += int(gained * _WEIGHT_MEMORY) - gained
        if change:
            add_weight(state, tables, fragment, change)


@inlined
def _best_cell(run: Climbing) -> int:
    """Of the cells that are not resting and that can complete some fragment, the best one to change."""
    gains, losses, best_gains = run.prospects.gains, run.prospects.losses, run.best_gains
    for cell in range(len(best_gains)):
        best_gains[cell] = 0
    for tile in range(len(gains)):
        for cell in range(len(best_gains)):
            best_gains[cell] = max(best_gains[cell], gains[tile, cell])
    best_cell, best_net_gain = _NO_CELL, _BARRED
    for cell, gain in enumerate(best_gains):
        if gain and run.rests_until[cell] < run.progress.steps and gain - losses[cell] > best_net_gain:
            best_cell, best_net_gain = cell, gain - losses[cell]
    return best_cell


@inlined
def _best_tile(run: Climbing, cell: int) -> int:
    tile = 0
    while run.prospects.gains[tile, cell] != run.best_gains[cell]:
        tile += 1
    return tile
