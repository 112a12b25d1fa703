"""The search for short lists, on the solver's annealer: a move rescores only the words that it touches.

Few boards hold any word of a short list, so the true score is too flat to climb. A word that lacks only
a link or two earns part of its value, which gives the search a slope.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from reconstruct.author.pack.local_search import LocalSearch
from reconstruct.author.pack.objective import Objective
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.compiled import (
    Indexes,
    Integers,
    inlined,
    integers,
    kernel,
    lowest_bit,
    random_below,
    random_state,
    record_of,
    tolerance,
    without_lowest,
)
from reconstruct.limits import WORD_LETTERS
from reconstruct.solver.annealer.annealing import NO_CELL, exchange
from reconstruct.solver.annealer.costs import TERMS_IN_A_BLOCK, Terms, term_cost
from reconstruct.solver.annealer.layout import Layout, copy_grid, grid_of, layout_of
from reconstruct.solver.annealer.scores import TermScores, affected, forget_noted, keep_noted, note, scores_of
from reconstruct.solver.annealer.tables import terms_of

_CREDIT = np.array([1.0, 0.25, 0.125, 0.06] + [0.0] * 2 * WORD_LETTERS)
"""The share of its value that a word earns, by the number of links that it lacks."""
_HOPE = 0.5
"""The most that the broken words are expected to win back in a move, as a share of what the others lose."""
_LETTERS_IN_A_STAGE = 5_000_000


@dataclass
class _Values:
    """What the words that can be traced are worth, on the present grid and on the best."""

    present: float
    best: float


class _WordSearchState(NamedTuple):
    """The state of one run. Each word is a term, and its cost is the number of links that it lacks."""

    layout: Layout
    scores: TermScores
    random: Integers
    best: Indexes
    value: _Values


@inlined
def _is_worth_taking(
    run: _WordSearchState, terms: Terms, values: Integers, old: int, new: int, allowance: float
) -> bool:
    """Note the words that have either tile, and say whether they lose at most the allowance.

    Whole words go first. Most moves break so many of them that the others need not be looked at.
    """
    scores, loss = run.scores, 0.0
    forget_noted(scores)
    for broken in (False, True):
        for block in range(len(scores.broken)):
            pending = affected(scores, terms, old, new, block, broken)
            while pending:
                word = block * TERMS_IN_A_BLOCK + lowest_bit(pending)
                pending = without_lowest(pending)
                cost = term_cost(word, terms, run.layout)
                loss += (_CREDIT[scores.costs[word]] - _CREDIT[cost]) * values[word]
                if not broken and loss * (1 - _HOPE) > allowance + values[word]:
                    return False
                note(scores, word, cost)
    return loss <= allowance


@inlined
def _take_move(run: _WordSearchState, values: Integers) -> None:
    scores = run.scores
    for index in range(scores.counts.noted):
        word = scores.noted_terms[index]
        if scores.noted_costs[index] == 0:
            run.value.present += values[word]
        elif scores.costs[word] == 0:
            run.value.present -= values[word]
    keep_noted(scores)
    if run.value.present > run.value.best:
        run.value.best = run.value.present
        copy_grid(run.layout.grid, run.best)


@kernel
def _anneal(run: _WordSearchState, terms: Terms, values: Integers, temperature: float, moves: int) -> None:
    """Half of the moves swap two tiles, and the others put in a letter of some word."""
    grid, letters = run.layout.grid, terms.paths.steps
    for _ in range(moves):
        cell = random_below(run.random, len(grid))
        is_swap = random_below(run.random, 2)
        other = random_below(run.random, len(grid)) if is_swap else NO_CELL
        old = grid[cell]
        new = grid[other] if is_swap else letters[random_below(run.random, len(letters))].tile
        if new == old:
            continue
        exchange(run.layout, cell, new, other)
        if _is_worth_taking(run, terms, values, old, new, tolerance(run.random, temperature)):
            _take_move(run, values)
        else:
            exchange(run.layout, cell, old, other)


class WordSearch(LocalSearch):
    HOT, COLD = 0.32, 0.25

    def __init__(self, objective: Objective, words: list[str], shape: Shape, seed: int) -> None:
        puzzle = objective.puzzle(shape, words)
        self._puzzle, self._seed = puzzle, seed
        self._terms = terms_of(puzzle, puzzle.primitives)
        self._values = integers(list(map(objective.value, words)))
        self._moves = min(20_000, 1 + _LETTERS_IN_A_STAGE // sum(map(len, words)))
        self.longest_run = 5_000 * shape.area**2 // self._moves + 1

    def start(self, grid: Grid) -> None:
        self._seed += 1
        layout = layout_of(self._puzzle, grid)
        scores = scores_of(self._terms, layout)
        value = self._values[scores.costs == 0].sum()
        values = record_of(_Values(present=value, best=value))
        self._run = _WordSearchState(layout, scores, random_state(self._seed), layout.grid.copy(), values)

    def stage(self, temperature: float) -> tuple[Grid, int]:
        _anneal(self._run, self._terms, self._values, temperature, self._moves)
        return grid_of(self._puzzle, self._run.best), int(self._run.value.best)
