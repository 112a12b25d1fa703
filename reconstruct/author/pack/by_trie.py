"""The search for long lists: every board is scored whole, by the compiled word finder."""

from typing import NamedTuple

import numpy as np

from reconstruct.author.pack.local_search import LocalSearch, Record
from reconstruct.author.pack.objective import Objective
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.compiled import Integers, integers, kernel, random_below, random_state, tolerance
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.lexicon import tables
from reconstruct.lexicon.kernels import FOREIGN, OVERFLOW, Routes, Scratch, Tree, totals

_SWAPS_IN_TEN = 6
_PENALTY = 1000
"""What a forbidden word of a dictionary costs, as a multiple of the most valuable word."""
_BAG_SIZE = 1000
_BAG_FLATTENING = 0.6
"""The best grids need a few rarer letters, which a bag in strict proportion offers too seldom."""
_BOARDS_AT_A_TIME = 5000
_MEMORY_SLOTS = 8191
_PRIME = 2**56 - 5


class _Boards(NamedTuple):
    board: Integers
    best: Integers
    """The letters of the best board so far, and then its value."""
    bag: Integers
    """Letters to draw from, the useful ones many times over."""
    random: Integers
    memory: Integers
    """The fingerprints and values of recent boards."""


@kernel
def _visit(tree: Tree, routes: Routes, scratch: Scratch, boards: _Boards) -> int:
    """The board's value. The board is kept if it is the best yet."""
    value = totals(tree, routes, scratch, boards.board).worth
    if value > boards.best[-1]:
        for cell in range(len(boards.best) - 1):
            boards.best[cell] = boards.board[cell, 0]
        boards.best[-1] = value
    return value


@kernel
def _recall(tree: Tree, routes: Routes, scratch: Scratch, boards: _Boards) -> int:
    """`_visit`, spared for the rich boards that a cold search tries over and over."""
    fingerprint = 1
    for cell in range(len(boards.board) - 1):
        fingerprint = (fingerprint * 67 + boards.board[cell, 0]) % _PRIME
    slot = fingerprint % len(boards.memory)
    if boards.memory[slot, 0] != fingerprint:
        boards.memory[slot, 0], boards.memory[slot, 1] = fingerprint, _visit(tree, routes, scratch, boards)
    return boards.memory[slot, 1]  # type: ignore[no-any-return]


@kernel
def _anneal(
    tree: Tree, routes: Routes, scratch: Scratch, boards: _Boards, temperature: float, moves: int
) -> None:
    board, area = boards.board, len(boards.board) - 1
    value = _visit(tree, routes, scratch, boards)
    for _ in range(moves):
        cell = random_below(boards.random, area)
        is_swap = random_below(boards.random, 10) < _SWAPS_IN_TEN
        other = random_below(boards.random, area) if is_swap else cell
        old = board[cell, 0]
        new = board[other, 0] if is_swap else boards.bag[random_below(boards.random, len(boards.bag))]
        if new == old:
            continue
        board[other, 0], board[cell, 0] = old, new
        changed = _recall(tree, routes, scratch, boards)
        if value - changed <= tolerance(boards.random, temperature):
            value = changed
        else:
            board[other, 0], board[cell, 0] = new, old


@kernel
def _enumerate(
    tree: Tree, routes: Routes, scratch: Scratch, boards: _Boards, codes: Integers, span: Integers
) -> bool:
    """Visit the boards that spell a span of numbers, with `codes` for digits. Says if all could be scored."""
    for number in range(span[0], span[1]):
        for cell in range(len(boards.board) - 1):
            boards.board[cell, 0] = codes[number % len(codes)]
            number //= len(codes)
        if _visit(tree, routes, scratch, boards) == OVERFLOW:
            return False
    return True


def valued_tree(objective: Objective) -> Tree:
    if (letters := len(tables.character_codes(objective.lexicon))) >= tables.MOST_CHARACTERS:
        raise InputError(
            f"the list has {letters:,} different letters; the limit is {tables.MOST_CHARACTERS - 1}"
        )
    lengths = tables.word_lengths(objective.lexicon)
    values = integers([objective.value_of_length(length) for length in range(lengths.max() + 1)])[lengths]
    for word in objective.weights:
        values[objective.lexicon.node(word)] = objective.value(word)
    if objective.forbids_blocked and objective.words is None:
        blocked = [objective.lexicon.node(word) for word, _ in objective.blocklist.entries()]
        values[[node for node in blocked if objective.lexicon.levels[node]]] = -_PENALTY * abs(values).max()
    return tables.tree_of(objective.lexicon, values, np.zeros_like(values))


class TrieSearch(LocalSearch):
    HOT, COLD = 0.9, 0.1

    def __init__(self, objective: Objective, tree: Tree, shape: Shape, seed: int) -> None:
        known = list(tables.character_codes(objective.lexicon))
        self._codes = {
            letter: known.index(letter) if letter in known else FOREIGN for letter in objective.letters
        }
        self._letters = {code: letter for letter, code in self._codes.items()}
        self._shape = shape
        self._moves = max(10, 64_000 // shape.area**2)
        self.longest_run = max(10_000, 5 * shape.area**3 // 2) // self._moves
        shares = [uses**_BAG_FLATTENING for uses in objective.letters.values()]
        copies = [1 + int(_BAG_SIZE * share / sum(shares)) for share in shares]
        bag = np.repeat(integers(list(self._codes.values())), copies)
        board, best = np.full((shape.area + 1, 1), FOREIGN), np.full(shape.area + 1, OVERFLOW)
        self._boards = _Boards(board, best, bag, random_state(seed), np.full((_MEMORY_SLOTS, 2), -1))
        self._finder = (tree, tables.routes_of(shape), tables.new_scratch(tree))

    def start(self, grid: Grid) -> None:
        self._boards.board[:-1, 0] = self._boards.best[:-1] = [self._codes[tile] for tile in grid.tiles]
        self._boards.best[-1] = OVERFLOW
        self._boards.memory[:] = -1

    def stage(self, temperature: float) -> tuple[Grid, int]:
        _anneal(*self._finder, self._boards, temperature, self._moves)
        return self._best()

    def try_every_grid(self, record: Record, deadline: Deadline) -> None:
        """If it gets through them all, the best is a bound."""
        codes, count = integers(list(self._letters)), len(self._letters) ** self._shape.area
        self.start(record.grid)
        for first in range(0, count, _BOARDS_AT_A_TIME):
            span = integers([first, min(first + _BOARDS_AT_A_TIME, count)])
            if deadline.expired or not _enumerate(*self._finder, self._boards, codes, span):
                return
            record.offer(*self._best())
        record.cap(self._best()[1])

    def _best(self) -> tuple[Grid, int]:
        *codes, value = self._boards.best.tolist()
        return Grid(self._shape, tuple(self._letters[code] for code in codes)), value
