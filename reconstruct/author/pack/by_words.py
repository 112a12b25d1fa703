"""The search for short lists, on the solver's annealer: a move rescores only the words that it touches.

Few boards hold any word of a short list, so the true score is too flat to climb. A word that lacks only
a link or two earns part of its value, which gives the search a slope.
"""

from typing import NamedTuple

import numpy as np

from reconstruct.author.pack.local_search import LocalSearch
from reconstruct.author.pack.objective import Objective
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.compiled import (
    Integers,
    integers,
    kernel,
    lowest_bit,
    random_below,
    tolerance,
    without_lowest,
)
from reconstruct.solver.annealer import tables
from reconstruct.solver.annealer.costs import Frame, Words, word_cost
from reconstruct.solver.annealer.kernels import Annealing, exchange, record
from reconstruct.solver.annealer.task import Task

_CREDIT = np.array([1.0, 0.25, 0.125, 0.06] + [0.0] * 64)
"""The share of its value that a word earns, by the number of links that it lacks."""
_HOPE = 0.5
"""The most that the broken words are expected to win back in a move, as a share of what the others lose."""
_LETTERS_IN_A_STAGE = 5_000_000


class _Values(NamedTuple):
    values: Integers
    best: Integers
    """The tiles of the best grid so far, and then its value."""


@kernel
def _rescore(
    state: Annealing, words: Words, frame: Frame, scores: _Values, tiles: tuple[int, int], allowance: float
) -> int:
    """List the changed words in the scratch and say how many, or -1 if the loss is over the allowance.

    Whole words go first. Most moves break so many of them that the others need not be looked at.
    """
    changes, loss = 0, 0.0
    for flip in (-1, 0):
        for block in range(len(state.broken)):
            pending = words.with_tile[tiles[0], block] | words.with_tile[tiles[1], block]
            pending &= state.broken[block] ^ flip
            while pending:
                word = block * 64 + lowest_bit(pending)
                pending = without_lowest(pending)
                cost = word_cost(word, words, frame, state.grid, state.masks, state.scratch)
                loss += (_CREDIT[state.costs[word]] - _CREDIT[cost]) * scores.values[word]
                if flip and loss * (1 - _HOPE) > allowance + scores.values[word]:
                    return -1
                state.scratch[2, changes], state.scratch[3, changes] = word, cost
                changes += cost != state.costs[word]
    return changes if loss <= allowance else -1


@kernel
def _anneal(
    state: Annealing, words: Words, frame: Frame, scores: _Values, temperature: float, moves: int
) -> None:
    value = 0
    for word in range(len(state.costs)):
        record(state, word, word_cost(word, words, frame, state.grid, state.masks, state.scratch))
        value += scores.values[word] * (state.costs[word] == 0)
    for _ in range(moves):
        if value > scores.best[-1]:
            for cell in range(len(state.grid)):
                scores.best[cell] = state.grid[cell]
            scores.best[-1] = value
        cell = random_below(state.random, len(state.grid))
        other = random_below(state.random, len(state.grid)) if random_below(state.random, 2) else -1
        old = state.grid[cell]
        new = (
            state.grid[other] if other >= 0 else words.letters[random_below(state.random, len(words.letters))]
        )
        if new == old:
            continue
        exchange(state, cell, new, other)
        changes = _rescore(state, words, frame, scores, (old, new), tolerance(state.random, temperature))
        if changes < 0:
            exchange(state, cell, old, other)
        for change in range(changes):
            word, cost = state.scratch[2, change], state.scratch[3, change]
            value += scores.values[word] * (int(cost == 0) - int(state.costs[word] == 0))
            record(state, word, cost)


class WordSearch(LocalSearch):
    HOT, COLD = 0.32, 0.25

    def __init__(self, objective: Objective, words: list[str], shape: Shape, seed: int) -> None:
        tiles, rules = list(objective.letters), shape.rules
        self._task = Task(
            shape.rows, shape.columns, rules.wrap, rules.moves == "king", tiles,
            options=[], least=[], most=[], start=[],
            words=[[tiles.index(letter) for letter in word] for word in words],
            no_revisit=[not rules.revisit and len(set(word)) < len(word) for word in words],
        )  # fmt: skip
        self._shape, self._seed = shape, seed
        self._words, self._frame = tables.words_of(self._task), tables.frame_of(self._task)
        self._scores = _Values(
            integers(list(map(objective.value, words))), np.zeros(shape.area + 1, np.int64)
        )
        self._moves = min(20_000, 1 + _LETTERS_IN_A_STAGE // sum(map(len, words)))
        self.longest_run = 5_000 * shape.area**2 // self._moves + 1

    def start(self, grid: Grid) -> None:
        start = [self._task.tiles.index(tile) for tile in grid.tiles]
        self._seed += 1
        self._state = tables.state_of(self._task._replace(start=start), self._seed)
        self._scores.best[:] = [*start, np.iinfo(np.int64).min]

    def stage(self, temperature: float) -> tuple[Grid, int]:
        _anneal(self._state, self._words, self._frame, self._scores, temperature, self._moves)
        *tiles, value = self._scores.best.tolist()
        return Grid(self._shape, tuple(self._task.tiles[tile] for tile in tiles)), value
