"""The search for short lists, on the solver's annealer: a move rescores only the words that it touches.

Few boards hold any word of a short list, so the true score is too flat to climb. A word that lacks only
a link or two earns part of its value, which gives the search a slope.
"""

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
from reconstruct.limits import WORD_LETTERS
from reconstruct.solver.annealer.costs import Terms, term_cost
from reconstruct.solver.annealer.kernels import Annealing, exchange, record
from reconstruct.solver.annealer.tables import annealing_from, terms_of

_CREDIT = np.array([1.0, 0.25, 0.125, 0.06] + [0.0] * 2 * WORD_LETTERS)
"""The share of its value that a word earns, by the number of links that it lacks."""
_HOPE = 0.5
"""The most that the broken words are expected to win back in a move, as a share of what the others lose."""
_LETTERS_IN_A_STAGE = 5_000_000


@kernel
def _rescore(
    state: Annealing, terms: Terms, values: Integers, tiles: tuple[int, int], allowance: float
) -> int:
    """List the changed words in `state.changes` and say how many, or -1 if the loss is over the allowance.

    Whole words go first. Most moves break so many of them that the others need not be looked at.
    """
    changes, loss = 0, 0.0
    for flip in (-1, 0):
        for block in range(len(state.broken)):
            pending = terms.with_tile[tiles[0], block] | terms.with_tile[tiles[1], block]
            pending &= state.broken[block] ^ flip
            while pending:
                word = block * 64 + lowest_bit(pending)
                pending = without_lowest(pending)
                cost = term_cost(word, terms, state.position)
                loss += (_CREDIT[state.costs[word]] - _CREDIT[cost]) * values[word]
                if flip and loss * (1 - _HOPE) > allowance + values[word]:
                    return -1
                state.changes[changes, 0], state.changes[changes, 1] = word, cost
                changes += cost != state.costs[word]
    return changes if loss <= allowance else -1


@kernel
def _anneal(state: Annealing, terms: Terms, values: Integers, temperature: float, moves: int) -> None:
    """`state.best` holds the best grid so far, and then its value."""
    grid, letters, value = state.position.grid, terms.chains.tiles, 0
    for word in range(len(state.costs)):
        record(state, word, term_cost(word, terms, state.position))
        value += values[word] * (state.costs[word] == 0)
    for _ in range(moves):
        if value > state.best[-1]:
            for cell in range(len(grid)):
                state.best[cell] = grid[cell]
            state.best[-1] = value
        cell = random_below(state.random, len(grid))
        other = random_below(state.random, len(grid)) if random_below(state.random, 2) else -1
        old = grid[cell]
        new = grid[other] if other >= 0 else letters[random_below(state.random, len(letters))]
        if new == old:
            continue
        exchange(state.position, cell, new, other)
        changes = _rescore(state, terms, values, (old, new), tolerance(state.random, temperature))
        if changes < 0:
            exchange(state.position, cell, old, other)
        for change in range(changes):
            word, cost = state.changes[change, 0], state.changes[change, 1]
            value += values[word] * (int(cost == 0) - int(state.costs[word] == 0))
            record(state, word, cost)


class WordSearch(LocalSearch):
    HOT, COLD = 0.32, 0.25

    def __init__(self, objective: Objective, words: list[str], shape: Shape, seed: int) -> None:
        puzzle = objective.puzzle(shape, words)
        self._shape, self._tiles, self._seed = shape, puzzle.alphabet, seed
        self._terms = terms_of(puzzle, puzzle.primitives)
        self._values = integers(list(map(objective.value, words)))
        self._moves = min(20_000, 1 + _LETTERS_IN_A_STAGE // sum(map(len, words)))
        self.longest_run = 5_000 * shape.area**2 // self._moves + 1

    def start(self, grid: Grid) -> None:
        start = [self._tiles.index(tile) for tile in grid.tiles]
        self._seed += 1
        self._state = annealing_from(start, self._terms, self._seed)
        self._state.best[-1] = np.iinfo(np.int64).min

    def stage(self, temperature: float) -> tuple[Grid, int]:
        _anneal(self._state, self._terms, self._values, temperature, self._moves)
        *tiles, value = self._state.best.tolist()
        return Grid(self._shape, tuple(self._tiles[tile] for tile in tiles)), value
