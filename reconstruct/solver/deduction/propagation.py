"""One primitive on a partly known grid: whether it is true, false or open, and what it rules out.

python-constraint's search, the rules of `explain`, and the ticks beside a player's clues all rest on this.

A partial grid gives each tile three sets of cells: where it is `placed`, the empty ones still `open` to it,
and its `options`, which are both together.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple, TypeVar, assert_never

from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import (
    ANY_TILE,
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
    negated,
)
from reconstruct.solver.covers.check import has_cover
from reconstruct.solver.deduction.automaton import automaton_of
from reconstruct.solver.deduction.breaches import breaches
from reconstruct.solver.deduction.cell_counts import narrow_by_count
from reconstruct.solver.deduction.partial import PartialGrid
from reconstruct.solver.deduction.spellings import index_of, placings

P = TypeVar("P", bound=PartialGrid)
Stops = Sequence[tuple[str, int]]
"""The tiles that a word's path stops at, each with the mask of the cells where it may lie."""

_MOST_PATHS = 500
"""With more ways than this to lay a word, they are not each checked for a cell used twice."""


class _Piece(NamedTuple):
    """A tile, and which characters of a word it spells."""

    letters: range
    """Indexes into the word."""
    tile: str


class Propagator:
    """Judges one puzzle's primitives on partial grids. It never rules out what a solution has."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._shape, self._alphabet = puzzle.shape, puzzle.alphabet
        self.deadline = deadline
        self._stops = lru_cache(maxsize=1 << 12)(self._stops_over)

    def truth(self, grid: PartialGrid, primitive: Primitive) -> bool | None:
        """True or false only if it is so however the empty cells are filled. A full grid leaves no doubt."""
        if self.narrow(grid, primitive).broken:
            return False
        return True if self.narrow(grid, negated(primitive)).broken else None

    def narrow(self, grid: P, primitive: Primitive) -> P:
        """What is known of the grid, given that the primitive holds."""
        self.deadline.check()
        match primitive:
            case HasPath():
                stops = self.stops(grid, primitive)
                for tile, cells in stops or ():
                    grid = grid.confine(tile, cells)
                return grid.contradicted() if stops is None else grid
            case NoPath(path):
                return self._forbid(grid, path)
            case CellCount():
                return narrow_by_count(grid, primitive)
            case Reads():
                return _read(grid, primitive)
            case HasWord():
                return self._find_word(grid, primitive)
            case HasCover():
                return self._cover(grid, primitive)
            case OnePlace() | NoWords() | Fails():
                return grid.contradicted() if any(breaches(primitive, grid.grid, self.deadline)) else grid
            case And(parts):
                for part in parts:
                    grid = self.narrow(grid, part)
                return grid
            case Or(parts):
                cases = [after for part in parts if not (after := self.narrow(grid, part)).broken]
                return _common_to(grid, cases)
            case PartCount():
                return self._count_parts(grid, primitive)
        assert_never(primitive)

    def stops(self, grid: PartialGrid, path: HasPath) -> Stops | None:
        """Each tile on every path of the word, with the cells where it can be; or None if no path fits."""
        if not grid.empty:
            automaton = automaton_of(path, self._shape, self._alphabet)
            return () if automaton.has_path(grid.placed, self.deadline) else None
        return self._stops(
            path, tuple([(tile, cells) for tile, cells in grid.options.items() if tile in path.word])
        )

    def _stops_over(self, path: HasPath, cells_of_tiles: Stops) -> Stops | None:
        """It is shown only the word's own tiles, so its answer is kept until one of them changes."""
        automaton = automaton_of(path, self._shape, self._alphabet)
        options = dict(cells_of_tiles)
        pieces: dict[_Piece, int] = defaultdict(int)
        for state, cells in automaton.narrow(options).items():
            if cells:
                pieces[_Piece(state.letters, state.tile)] |= cells
        if not pieces:
            return None
        # A piece is on every path if no other piece spells its last character.
        pieces_spelling = Counter(letter for piece in pieces for letter in piece.letters)
        certain = {piece: cells for piece, cells in pieces.items() if pieces_spelling[piece.letters[-1]] == 1}

        is_one_chain = len(certain) == len(pieces)
        has_few_ways = prod(cells.bit_count() for cells in pieces.values()) <= _MOST_PATHS
        if automaton.must_not_revisit and is_one_chain and has_few_ways:
            if not (paths := list(automaton.paths(options, self.deadline))):
                return None
            # The automaton gives its states in the order of the word, so the pieces are in that order too.
            cells_at_each_step = map(mask_of, zip(*paths, strict=True))
            certain = dict(zip(certain, cells_at_each_step, strict=True))
        return [(piece.tile, cells) for piece, cells in certain.items() if piece.tile != ANY_TILE]

    def _count_parts(self, grid: P, count: PartCount) -> P:
        """Once as many parts are true as may be, the rest are false; and the other way about."""
        truths = [self.truth(grid, part) for part in count.parts]
        undecided = [part for part, truth in zip(count.parts, truths, strict=True) if truth is None]
        certain = truths.count(True)
        possible = certain + len(undecided)
        if certain > count.most or possible < count.least:
            return grid.contradicted()
        if certain == count.most:
            return self.narrow(grid, And(tuple(map(negated, undecided))))
        if possible == count.least:
            return self.narrow(grid, And(tuple(undecided)))
        return grid

    def _find_word(self, grid: P, word: HasWord) -> P:
        """The cells that each slot may lie on rule out spellings, and the spellings left rule out cells."""
        if not grid.empty:
            is_there = any(placings(word, self._shape, grid.placed, self.deadline))
            return grid if is_there else grid.contradicted()
        index = index_of(word.spellings)
        # The path is all blanks, so it needs no tiles. The spellings say which cells each slot is allowed.
        automaton = automaton_of(word.path, self._shape, ())
        slots = range(len(word.path.word))
        spellings, before = index.everything, 0
        while spellings and spellings != before:
            before = spellings
            tiles = [index.tiles_in(slot, spellings) for slot in slots]
            allowed = [union(grid.options[tile] for tile in tiles[slot]) for slot in slots]
            cells = [0 for _ in slots]
            for state, mask in automaton.narrow({}, allowed).items():
                cells[state.spelled - 1] |= mask
            for slot in slots:
                spellings &= index.having(slot, (t for t in tiles[slot] if grid.options[t] & cells[slot]))
        if not spellings:
            return grid.contradicted()
        for slot in slots:
            grid = _one_holds(grid, cells[slot], tiles[slot])
        return grid

    def _cover(self, grid: P, cover: HasCover) -> P:
        """Every word has a path, and a cell holds a tile only where the path of some word can use it."""
        if not grid.empty:
            return grid if has_cover(cover, self._shape, grid.placed, self.deadline) else grid.contradicted()
        usable = dict.fromkeys(self._alphabet, 0)
        for path in cover.paths:
            grid = self.narrow(grid, path)
            for state, cells in automaton_of(path, self._shape, self._alphabet).narrow(grid.options).items():
                usable[state.tile] |= cells
        for tile, cells in usable.items():
            grid = grid.strike([tile], self._shape.mask & ~cells)
        return grid

    def _forbid(self, grid: P, path: HasPath) -> P:
        """Keep out of each cell any tile that would complete the word there."""
        automaton, placed = automaton_of(path, self._shape, self._alphabet), grid.placed
        if automaton.has_path(placed, self.deadline):
            return grid.contradicted()
        for tile in dict.fromkeys(state.tile for state in automaton.states if state.tile != ANY_TILE):
            on_a_path = union(automaton.narrow(placed | {tile: grid.options[tile]}).values())
            for cell in cells_of(on_a_path & grid.open[tile]):
                if automaton.has_path(placed | {tile: placed[tile] | 1 << cell}, self.deadline):
                    grid = grid.strike([tile], 1 << cell)
        return grid


def _common_to(grid: P, cases: list[P]) -> P:
    """What holds in every one of the cases."""
    if len(cases) < 2:
        return cases[0] if cases else grid.contradicted()
    for tile, cells in grid.open.items():
        grid = grid.strike([tile], cells & ~union(case.options[tile] for case in cases))
    return grid


def _read(grid: P, reads: Reads) -> P:
    """A cell keeps only the tiles that some spelling which still fits has there."""
    index = index_of(reads.spellings)
    spellings = index.everything
    for slot, cell in enumerate(reads.cells):
        spellings &= index.having(slot, grid.candidates(cell))
    if not spellings:
        return grid.contradicted()
    for slot, cell in enumerate(reads.cells):
        grid = _one_holds(grid, 1 << cell, index.tiles_in(slot, spellings))
    return grid


def _one_holds(grid: P, cells: int, tiles: Sequence[str]) -> P:
    """One of the cells holds one of the tiles."""
    if len(tiles) == 1:
        return grid.confine(tiles[0], cells)
    if cells.bit_count() == 1:
        return grid.strike((tile for tile in grid.notes if tile not in tiles), cells)
    return grid
