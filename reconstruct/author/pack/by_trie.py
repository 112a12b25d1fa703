"""The search for long lists: every board is scored whole, by the compiled word finder.

Its cost hardly grows with the list. `by_words` would have to rescore thousands of words for each move.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from reconstruct.author.pack.local_search import LocalSearch
from reconstruct.author.pack.objective import Objective
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.compiled import (
    Integers,
    count_bits,
    integers,
    kernel,
    random_below,
    random_state,
    tolerance,
)
from reconstruct.lexicon import tables
from reconstruct.lexicon.kernels import OVERFLOW, Routes, Scratch, Totals, Tree, totals
from reconstruct.lexicon.trie import Lexicon

_SWAPS_IN_TEN = 6
"""The other moves bring in a new letter. Swaps are kept more often, since they lose no useful one."""
_PENALTY = 1000
"""What a forbidden word of a dictionary costs, as a multiple of the most valuable word."""
_BAG_SIZE = 1000
_BAG_FLATTENING = 0.6
"""The best grids need a few rarer letters, which a bag in strict proportion offers too seldom."""
_REMEMBERED_BOARDS = 8191
"""A cold search goes round a few thousand boards, and this many fit in the processor's cache."""
_FINGERPRINT_MODULUS = 2**47 - 115
"""A prime that leaves room in 63 bits to multiply by `_FINGERPRINT_BASE`."""
_FINGERPRINT_BASE = 40_507
_STAGE_WORK = 64_000
"""Scoring a board takes time as the square of its cells. This much of that is a few milliseconds."""
_FEWEST_MOVES_IN_STAGE = 10
_FEWEST_MOVES_IN_LONGEST_RUN = 10_000


class Aim(NamedTuple):
    """What a word-finding puzzle asks of a board, besides the worth of its words."""

    fewest_words: int
    most_words: int
    cost_per_word: int
    """For each word by which the count misses that range."""
    cells_to_use: int
    cost_per_cell: int
    """For each cell of that mask which no word uses."""


class ValuedList(NamedTuple):
    """A word list as the compiled finder reads it, with all that decides a board's value."""

    tree: Tree
    codes: Mapping[str, int]
    aim: Aim | None

    @classmethod
    def of(cls, lexicon: Lexicon, values: Integers, counts: Integers, aim: Aim | None = None) -> "ValuedList":
        """The lexicon must have been through `tables.cut_to_fit`.

        For each of its nodes, `values` has the word's value, and `counts` 1 if it counts towards the aim.
        """
        return cls(tables.tree_of(lexicon, values, counts), tables.character_codes(lexicon), aim)


class _Scorer(NamedTuple):
    tree: Tree
    routes: Routes
    scratch: Scratch
    aim: Aim | None


class _TrieSearchState(NamedTuple):
    """All that a search changes, and the letters that it works with. A *tile* here is an index into those."""

    tile_codes: Integers
    """For each tile, the codes of its characters."""
    bag: Integers
    """Tiles to draw from, the useful ones many times over."""
    tiles: Integers
    """The tile in each cell."""
    board: Integers
    """The same, as the finder reads it."""
    best_tiles: Integers
    best_value: Integers
    """An array of one number, so that a kernel can change it."""
    random: Integers
    fingerprints: Integers
    remembered_values: Integers
    """The values of recent boards, each in the slot of its fingerprint."""


@kernel
def _put(state: _TrieSearchState, cell: int, tile: int) -> None:
    state.tiles[cell] = tile
    for index in range(state.board.shape[1]):
        state.board[cell, index] = state.tile_codes[tile, index]


@kernel
def _cost_of_missing(aim: Aim | None, found: Totals) -> int:
    """Numba compiles the case of no aim apart, and leaves out of it the counting that an aim needs."""
    if aim is None:
        return 0
    missed_by = max(aim.fewest_words - found.word_count, found.word_count - aim.most_words, 0)
    unused_cells = count_bits(aim.cells_to_use & ~found.covered)
    return missed_by * aim.cost_per_word + unused_cells * aim.cost_per_cell


@kernel
def _visit(scorer: _Scorer, state: _TrieSearchState) -> int:
    """The board's value, or the very low `OVERFLOW` if it has too many paths. The best board is kept."""
    found = totals(scorer.tree, scorer.routes, scorer.scratch, state.board)
    if found.worth == OVERFLOW:
        return OVERFLOW
    value = found.worth - _cost_of_missing(scorer.aim, found)
    if value > state.best_value[0]:
        state.best_value[0] = value
        for cell in range(len(state.tiles)):
            state.best_tiles[cell] = state.tiles[cell]
    return value


@kernel
def _visit_or_recall(scorer: _Scorer, state: _TrieSearchState) -> int:
    """A cold search tries the same rich boards over and over, and those are the slowest to score."""
    fingerprint = 1
    for cell in range(len(state.tiles)):
        fingerprint = (fingerprint * _FINGERPRINT_BASE + state.tiles[cell]) % _FINGERPRINT_MODULUS
    slot = fingerprint % _REMEMBERED_BOARDS
    if state.fingerprints[slot] != fingerprint:
        state.fingerprints[slot] = fingerprint
        state.remembered_values[slot] = _visit(scorer, state)
    return state.remembered_values[slot]  # type: ignore[no-any-return]


@kernel
def _anneal(scorer: _Scorer, state: _TrieSearchState, temperature: float, moves: int) -> None:
    cells = len(state.tiles)
    value = _visit(scorer, state)
    for _ in range(moves):
        cell = random_below(state.random, cells)
        old = state.tiles[cell]
        # A new letter is treated as a swap of the cell with itself, so that both are undone alike.
        if random_below(state.random, 10) < _SWAPS_IN_TEN:
            other = random_below(state.random, cells)
            new = state.tiles[other]
        else:
            other = cell
            new = state.bag[random_below(state.random, len(state.bag))]
        if new == old:
            continue
        _put(state, other, old)
        _put(state, cell, new)
        new_value = _visit_or_recall(scorer, state)
        if value - new_value <= tolerance(state.random, temperature):
            value = new_value
        else:
            _put(state, other, new)
            _put(state, cell, old)


@kernel
def _visit_numbered(scorer: _Scorer, state: _TrieSearchState, first: int, end: int) -> bool:
    """A board's number is its tiles, read as digits. Says whether all of these could be scored."""
    base = len(state.tile_codes)
    for number in range(first, end):
        digits = number
        for cell in range(len(state.tiles)):
            _put(state, cell, digits % base)
            digits //= base
        if _visit(scorer, state) == OVERFLOW:
            return False
    return True


def valued_list(objective: Objective) -> ValuedList:
    lexicon = tables.cut_to_fit(objective.lexicon)
    lengths = tables.word_lengths(lexicon)
    value_by_length = integers([objective.value_of_length(length) for length in range(lengths.max() + 1)])
    values = value_by_length[lengths]
    for word in objective.weights:
        if word in lexicon:
            values[lexicon.node(word)] = objective.value(word)
    # A blocked word may lie within a word of a short list, and is then allowed. `Record` sees to that case.
    if objective.forbids_blocked and objective.words is None:
        blocked = [lexicon.node(word) for word in objective.blocklist if word in lexicon]
        values[blocked] = -_PENALTY * abs(values).max()
    return ValuedList.of(lexicon, values, counts=np.zeros_like(values))


class TrieSearch(LocalSearch):
    """Anneals a grid of these `letters`, each of which comes with how often the words use it."""

    HOT = 0.9
    COLD = 0.1
    """`LocalSearch` says what these temperatures mean."""

    def __init__(self, words: ValuedList, letters: Mapping[str, int], shape: Shape, seed: int) -> None:
        self._letters = list(letters)
        self._shape = shape
        self._moves = max(_STAGE_WORK // shape.area**2, _FEWEST_MOVES_IN_STAGE)
        # A larger grid needs more moves for each cell before it settles, so a run grows as the cube.
        moves_in_longest_run = max(2.5 * shape.area**3, _FEWEST_MOVES_IN_LONGEST_RUN)
        self.longest_run = int(moves_in_longest_run) // self._moves
        self._scorer = _Scorer(words.tree, tables.routes_of(shape), tables.new_scratch(words.tree), words.aim)

        codes = tables.tile_rows([*self._letters, tables.PADDING_TILE], words.codes)
        self._state = _TrieSearchState(
            tile_codes=codes[:-1],
            bag=_bag_of(letters),
            tiles=np.zeros(shape.area, np.int64),
            # One more cell follows the last, for the moves that lead nowhere. It holds the padding tile.
            board=np.tile(codes[-1], (shape.area + 1, 1)),
            best_tiles=np.zeros(shape.area, np.int64),
            best_value=integers([OVERFLOW]),
            random=random_state(seed),
            fingerprints=np.zeros(_REMEMBERED_BOARDS, np.int64),
            remembered_values=np.zeros(_REMEMBERED_BOARDS, np.int64),
        )

    def start(self, grid: Grid) -> None:
        state = self._state
        state.tiles[:] = [self._letters.index(tile) for tile in grid.tiles]
        state.board[:-1] = state.tile_codes[state.tiles]
        state.best_tiles[:] = state.tiles
        state.best_value[0] = OVERFLOW
        state.fingerprints[:] = -1  # A board that was recalled would never be kept as this run's best.

    def stage(self, temperature: float) -> tuple[Grid, int]:
        _anneal(self._scorer, self._state, temperature, self._moves)
        return self.best()

    def visit_numbered(self, numbers: range) -> bool:
        """Score some of the grids that can be made of the letters, and say whether that could be done."""
        return _visit_numbered(self._scorer, self._state, numbers.start, numbers.stop)

    def best(self) -> tuple[Grid, int]:
        """The best grid since the start, and its value."""
        tiles = tuple(self._letters[tile] for tile in self._state.best_tiles)
        return Grid(self._shape, tiles), int(self._state.best_value[0])


def _bag_of(letters: Mapping[str, int]) -> Integers:
    shares = np.array(list(letters.values())) ** _BAG_FLATTENING
    copies = 1 + (_BAG_SIZE * shares / shares.sum()).astype(np.int64)
    return np.repeat(integers(range(len(letters))), copies)
