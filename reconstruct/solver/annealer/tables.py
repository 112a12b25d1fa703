"""Primitives written as the terms that `costs` scores.

A *term* is one primitive's cost, which is 0 when the primitive holds. It is a short program for a stack
machine: each operation pushes the cost of a simple part, or joins the latest few. Compiled code can read only
flat arrays, so operations refer by number to rows of tables that all the terms share.

A primitive is first *relaxed* to the parts of it that have a cost. A *chain* is one way to spell a word.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from reconstruct.board.moves import Spread
from reconstruct.board.relations import related_cells
from reconstruct.compiled import Indexes, Integers, indexes, signed, table_of
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import (
    ANY_TILE,
    And,
    CellCount,
    Fails,
    HasPath,
    HasWord,
    NoPath,
    Or,
    PartCount,
    Primitive,
    Reads,
    Related,
    Spelling,
)
from reconstruct.solver.annealer.chains import chains_of
from reconstruct.solver.annealer.costs import TERMS_IN_A_BLOCK, Filter, Opcode, Operation, Terms
from reconstruct.solver.annealer.dice_cost import dice_of
from reconstruct.solver.annealer.layout import numbers_of_tiles, tiles_of
from reconstruct.solver.annealer.path_costs import NO_NODE, ChainRow, ChainStep, Paths
from reconstruct.solver.annealer.relaxing import relaxed
from reconstruct.solver.annealer.wide_masks import empty_masks, masks_of, move_table

_Program = list[Operation]
"""Operations that leave one cost on the stack."""


def terms_of(puzzle: Puzzle, primitives: Sequence[Primitive]) -> Terms:
    """A term for each primitive, in order, and a last one for the puzzle's dice if it has any."""
    writer = _TermWriter(puzzle)
    for primitive in primitives:
        writer.add_term(relaxed(primitive, puzzle.shape))
    if puzzle.dice:
        writer.add_dice_term()
    return writer.terms()


class _TermWriter:
    """Gathers the rows of each table as lists, and at last makes them into arrays."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._area = puzzle.shape.area
        self._numbers = numbers_of_tiles(puzzle)
        self._programs: list[_Program] = []
        self._tiles_read: list[set[str]] = []
        """For each term, the tiles that it depends on."""
        self._chains: list[ChainRow] = []
        self._starts: list[int] = []
        """For each chain, the cells where it may start."""
        self._steps: list[ChainStep] = []
        self._regions: list[int] = []
        """For each count, the cells that it looks at."""
        self._filters: list[Filter] = []
        """The tests that a cell must pass to be counted."""
        self._listed: list[int] = []
        """Lists of numbers, end to end: the tiles of each filter, and the cells of each reading."""
        self._move_tables = {(0,) * self._area: 0}
        """The number of each table, by the targets of each cell. Table 0 has no moves."""
        self._tables_of_spreads: dict[Spread, int] = {}
        self._roots: dict[frozenset[Spelling], int] = {}

    def add_term(self, primitive: Primitive) -> None:
        self._tiles_read.append(set())
        self._programs.append(self._program(primitive))

    def add_dice_term(self) -> None:
        self._tiles_read.append(set(self._numbers))
        self._programs.append([Operation(Opcode.DICE)])

    def terms(self) -> Terms:
        lengths = [len(program) for program in self._programs]
        return Terms(
            first_operation=indexes(accumulate(lengths, initial=0)),
            operations=table_of(Operation, (each for program in self._programs for each in program)),
            with_tile=self._terms_with_each_tile(),
            regions=masks_of(self._regions, self._area),
            filters=table_of(Filter, self._filters),
            listed=indexes(self._listed),
            paths=self._paths(),
            dice=dice_of(self._puzzle),
            stack=np.zeros(max(lengths, default=0), np.int64),
        )

    def _paths(self) -> Paths:
        longest = max((chain.length for chain in self._chains), default=0)
        return Paths(
            chains=table_of(ChainRow, self._chains),
            starts=masks_of(self._starts, self._area),
            steps=table_of(ChainStep, self._steps),
            moves=np.stack([move_table(targets) for targets in self._move_tables]),
            children=_tries(tuple(self._roots), tiles_of(self._puzzle)),
            reached=empty_masks(longest, self._area),
            untried=empty_masks(longest, self._area),
            nodes=np.zeros(longest, np.uint32),
        )

    def _terms_with_each_tile(self) -> Integers:
        blocks = math.ceil(len(self._programs) / TERMS_IN_A_BLOCK)
        with_tile = np.zeros((len(self._numbers), blocks), np.int64)
        for term, tiles in enumerate(self._tiles_read):
            block, bit = divmod(term, TERMS_IN_A_BLOCK)
            # Every cell holds `ANY_TILE`, so its row serves as the list of all the terms.
            rows = self._numbers_of({*tiles, ANY_TILE})
            with_tile[rows, block] |= signed(1 << bit)
        return with_tile

    def _program(self, primitive: Primitive) -> _Program:
        match primitive:
            case HasPath():
                return _any_of([[Operation(Opcode.CHAIN, chain)] for chain in self._add_chains(primitive)])
            case NoPath(path):
                return _none_of([[Operation(Opcode.CHAIN, chain)] for chain in self._add_chains(path)])
            case HasWord(spellings):
                root = self._add_trie(spellings)
                chains = self._add_chains(primitive.path)
                return _any_of([[Operation(Opcode.WORD, chain, root)] for chain in chains])
            case Reads(cells, spellings):
                listed = self._add_list(cells)
                return [
                    Operation(
                        Opcode.READING, root=self._add_trie(spellings), first=listed.start, end=listed.stop
                    )
                ]
            case CellCount():
                return [self._add_count(primitive)]
            case Fails(inner):
                return _none_of([self._program(inner)])
            case And(parts):
                return _joined([self._program(part) for part in parts], len(parts), len(parts))
            case Or(parts):
                return _any_of([self._program(part) for part in parts])
            case PartCount(parts, least, most):
                return _joined([self._program(part) for part in parts], least, most)
        raise ValueError(f"{primitive} has no cost")

    def _add_chains(self, path: HasPath) -> range:
        """Gives their numbers. A chain has only tiles of the alphabet, and no move leads to its first."""
        first = len(self._chains)
        for chain in chains_of(path, self._puzzle):
            self._chains.append(ChainRow(len(self._steps), len(chain.tiles), chain.must_not_revisit))
            self._starts.append(chain.start)
            tables = [0, *map(self._table_of_spread, chain.moves)]
            self._steps += map(ChainStep, self._numbers_of(chain.tiles), tables)
            self._note_tiles(chain.tiles)
        return range(first, len(self._chains))

    def _add_count(self, count: CellCount) -> Operation:
        first = len(self._filters)
        self._filters.append(self._filter(count.tiles))
        self._filters += map(self._relation_filter, count.related)
        self._regions.append(count.cells)
        return Operation(
            Opcode.COUNT,
            subject=len(self._regions) - 1,
            first=first,
            end=len(self._filters),
            least=count.least,
            most=count.most,
        )

    def _filter(self, tiles: frozenset[str]) -> Filter:
        self._note_tiles(tiles)
        listed = self._add_list(self._numbers_of(tiles))
        return Filter(listed.start, listed.stop)

    def _relation_filter(self, related: Related) -> Filter:
        """To find the cells that have a B below them, go from each B to the cells above it: the converse."""
        moves = self._table_of(related_cells(self._puzzle.shape, related.relation.converse))
        return self._filter(related.tiles)._replace(
            is_relation=True, moves=moves, is_negated=not related.present
        )

    def _add_trie(self, spellings: frozenset[Spelling]) -> int:
        """Gives its root, as `_tries` numbers them."""
        self._note_tiles(self._puzzle.alphabet)
        return self._roots.setdefault(spellings, NO_NODE + 1 + len(self._roots))

    def _add_list(self, numbers: Sequence[int]) -> range:
        first = len(self._listed)
        self._listed += numbers
        return range(first, len(self._listed))

    def _table_of_spread(self, spread: Spread) -> int:
        if spread not in self._tables_of_spreads:
            targets = tuple(spread(1 << cell) for cell in range(self._area))
            self._tables_of_spreads[spread] = self._table_of(targets)
        return self._tables_of_spreads[spread]

    def _table_of(self, targets: tuple[int, ...]) -> int:
        return self._move_tables.setdefault(targets, len(self._move_tables))

    def _note_tiles(self, tiles: Iterable[str]) -> None:
        """The term that is being written depends on these."""
        self._tiles_read[-1].update(tiles)

    def _numbers_of(self, tiles: Iterable[str]) -> list[int]:
        """A clue may name a tile that is not in the alphabet. No cell holds it, so it is left out."""
        return [self._numbers[tile] for tile in tiles if tile in self._numbers]


def _joined(parts: list[_Program], least: int, most: int) -> _Program:
    if len(parts) == least == 1:
        return parts[0]
    join = Operation(Opcode.JOIN, parts=len(parts), least=least, most=most)
    return [*(operation for part in parts for operation in part), join]


def _any_of(parts: list[_Program]) -> _Program:
    return _joined(parts, 1, len(parts))


def _none_of(parts: list[_Program]) -> _Program:
    return _joined(parts, 0, 0)


@lru_cache(maxsize=1)
def _tries(word_sets: tuple[frozenset[Spelling], ...], tiles: tuple[str, ...]) -> Indexes:
    """For each node and tile, the node that it leads to. The roots follow `NO_NODE`, in the order given.

    The result is kept, since the terms are written again each time that the search adds a primitive.
    """
    numbers = {tile: number for number, tile in enumerate(tiles)}
    first_root = NO_NODE + 1
    first_child = first_root + len(word_sets)
    links: dict[tuple[int, int], int] = {}
    for root, spellings in enumerate(word_sets, first_root):
        for spelling in spellings:
            node = root
            for tile in spelling:
                node = links.setdefault((node, numbers[tile]), first_child + len(links))
    children = np.full((first_child + len(links), len(tiles)), NO_NODE, np.uint32)
    for parent_and_tile, child in links.items():
        children[parent_and_tile] = child
    return children
