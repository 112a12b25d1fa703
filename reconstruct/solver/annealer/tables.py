"""Primitives and grids as the arrays that the kernels work on. A tile is its index in the alphabet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import assert_never

import numpy as np

from reconstruct.board.grid import HOLE
from reconstruct.board.masks import cells_of
from reconstruct.board.moves import Spread
from reconstruct.compiled import Integers, integers, random_state, signed
from reconstruct.limits import WORD_LETTERS
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import (
    And,
    CellCount,
    Fails,
    HasCover,
    HasPath,
    HasWord,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    PartCount,
    Primitive,
    Reads,
)
from reconstruct.solver.annealer import costs
from reconstruct.solver.annealer.costs import CHUNK_BITS, Chains, Counts, Position, Terms
from reconstruct.solver.annealer.kernels import Annealing
from reconstruct.solver.deduction.automaton import State, automaton_of

_Operation = tuple[int, int]
_Chain = list[tuple[str, int]]
"""Each tile, with the number of its table of moves."""

_MOST_CHAINS = 64
"""The rest of a word's chains are left out. That can only cost a find, since every grid is checked."""


def terms_of(puzzle: Puzzle, primitives: Sequence[Primitive]) -> Terms:
    """A term for each primitive, in order, and a last one for the puzzle's dice if it has any."""
    return _TermWriter(puzzle).terms(primitives)


def annealing_from(grid: Sequence[int], terms: Terms, seed: int) -> Annealing:
    """A new run, in which nothing has been scored yet. A hole holds the index after the last tile's."""
    tiles, count = range(len(terms.with_tile)), len(terms.starts) - 1
    masks = [sum(1 << cell for cell, held in enumerate(grid) if held == tile) for tile in tiles]
    position = Position(
        grid=integers(grid),
        masks=integers([[signed(mask >> first) for mask in masks] for first in range(0, len(grid), 64)]),
        copies=integers([mask.bit_count() for mask in masks]),
        shown=np.full(len(terms.faces), -1, np.int64),
        scratch=np.zeros((4, WORD_LETTERS + len(tiles) + len(terms.faces)), np.int64),
    )
    return Annealing(
        position,
        costs=np.zeros(count, np.int64),
        weights=np.ones(count),
        broken=np.zeros(terms.with_tile.shape[1], np.int64),
        changes=np.zeros((count + 1, 2), np.int64),
        random=random_state(seed),
        before=integers(grid),
        best=integers([*grid, count + 1]),
    )


def _padded(rows: Iterable[Iterable[int]], width: int) -> Integers:
    return integers([[*row, *[-1] * width][:width] for row in rows]).reshape(-1, width)


class _TermWriter:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._shape = puzzle, puzzle.shape
        self._index = {tile: index for index, tile in enumerate((*puzzle.alphabet, HOLE))}
        self._chains: list[tuple[_Chain, bool]] = []
        self._counts: list[CellCount] = []
        self._tables: dict[Spread | int, int] = {}
        """The moves of a link, or the cells where a chain may start."""
        self._tiles: set[str] = set()
        """Those that the term being written depends on."""

    def terms(self, primitives: Sequence[Primitive]) -> Terms:
        dice, programs = self._puzzle.dice, []
        with_tile = np.zeros((len(self._index), (len(primitives) + bool(dice) + 63) // 64), np.int64)
        for term, primitive in enumerate([*primitives, *[None] * bool(dice)]):
            self._tiles = (
                {HOLE} if primitive else set(self._index)
            )  # a rearrangement rescores the hole's terms
            programs.append(self._program(primitive) if primitive else [(costs.DICE, 0)])
            rows = [self._index[tile] for tile in self._tiles if tile in self._index]
            with_tile[rows, term // 64] |= signed(1 << term % 64)
        operations = [operation for program in programs for operation in program]
        return Terms(
            starts=integers(list(accumulate(map(len, programs), initial=0))),
            operations=integers([operation for operation, _ in operations]),
            operands=integers([operand for _, operand in operations]),
            with_tile=with_tile,
            chains=self._chain_arrays(),
            counts=self._count_arrays(),
            faces=_padded(([tile in die for tile in self._index] for die in dice), len(self._index)),
        )

    def _program(self, primitive: Primitive) -> list[_Operation]:
        match primitive:
            case (
                HasPath(has_blanks=True)
                | NoPath(HasPath(has_blanks=True))
                | Reads()
                | HasWord()
                | PartCount()
            ):
                return [(costs.CONSTANT, 0)]  # the checker refuses a grid that breaks one
            case HasPath():
                return _joined(costs.LEAST, ([(costs.CHAIN, n)] for n in self._add_chains(primitive)))
            case NoPath(path):
                return _joined(costs.SUM, ([(costs.NO_CHAIN, n)] for n in self._add_chains(path)))
            case CellCount(tiles=tiles, beside=beside):
                self._tiles.update(tiles, beside or ())
                self._counts.append(primitive)
                return [(costs.COUNT, len(self._counts) - 1)]
            case HasCover(paths):
                letters = Counter("".join(path.word for path in paths))
                counts = [CellCount(self._shape.mask, frozenset(c), n, n) for c, n in letters.items()]
                is_exact = letters.total() == len(self._shape.cells)  # otherwise it needs long tiles
                return self._program(And((*paths, *counts) if is_exact else paths))
            case OnePlace() | NoWords() | Fails():
                return [(costs.CONSTANT, 0)]  # a run tests these on the grids that it finds
            case And(parts) | Or(parts):
                joint = costs.SUM if isinstance(primitive, And) else costs.LEAST
                return _joined(joint, map(self._program, parts))
        assert_never(primitive)

    def _add_chains(self, path: HasPath) -> range:
        automaton, first = automaton_of(path, self._shape, self._puzzle.alphabet), len(self._chains)
        starts = (state for state in automaton.states if state.start)
        chains = (chain for state in starts for chain in self._chains_from(state, state.start))
        self._chains += ((chain, automaton.must_not_revisit) for chain in islice(chains, _MOST_CHAINS))
        self._tiles.update(state.tile for state in automaton.states)
        return range(first, len(self._chains))

    def _chains_from(self, state: State, table: Spread | int) -> Iterator[_Chain]:
        step = state.tile, self._tables.setdefault(table, len(self._tables))
        if state.is_last:
            yield [step]
        for target, after, _ in state.links:
            yield from ([step, *rest] for rest in self._chains_from(target, after))

    def _chain_arrays(self) -> Chains:
        cells, is_large = range(self._shape.area), self._shape.area > 64
        targets = [
            [each if isinstance(each, int) else each(1 << cell) for cell in cells] for each in self._tables
        ]
        steps = [step for chain, _ in self._chains for step in chain]
        allowed = [[[mask >> cell & 1 for cell in cells] for mask in table] for table in targets * is_large]
        return Chains(
            starts=integers(list(accumulate((len(chain) for chain, _ in self._chains), initial=0))),
            tiles=integers([self._index[tile] for tile, _ in steps]),
            tables=integers([table for _, table in steps]),
            no_revisit=integers([no_revisit for _, no_revisit in self._chains]),
            spreads=_by_chunks([] if is_large else targets, len(cells)),
            allowed=integers(allowed).reshape(-1, len(cells), len(cells)) if is_large else None,
            neighbours=_padded(self._shape.neighbours, 1 + max(map(len, self._shape.neighbours))),
        )

    def _count_arrays(self) -> Counts:
        counts, tiles = self._counts, self._index
        roles = ([(t in each.tiles) + 2 * (t in (each.beside or ())) for t in tiles] for each in counts)
        return Counts(
            cells=_padded((cells_of(each.cells) for each in counts), self._shape.area),
            tiles=_padded(roles, len(tiles)),
            bounds=_padded(((each.least, each.most, each.beside is not None) for each in counts), 3),
        )


def _joined(joint: int, programs: Iterable[list[_Operation]]) -> list[_Operation]:
    """With no parts, a sum is met and a choice is not."""
    first, *others = list(programs) or [[(costs.CONSTANT, int(joint == costs.LEAST))]]
    return first + [operation for program in others for operation in (*program, (joint, 0))]


def _by_chunks(targets: list[list[int]], area: int) -> Integers:
    spreads = np.zeros((len(targets), -(-area // CHUNK_BITS), 1 << CHUNK_BITS), np.int64)
    for cell in range(area):
        chunk, bit = divmod(cell, CHUNK_BITS)
        reached = integers([signed(table[cell]) for table in targets])
        spreads[:, chunk, 1 << bit : 2 << bit] = spreads[:, chunk, : 1 << bit] | reached[:, None]
    return spreads
