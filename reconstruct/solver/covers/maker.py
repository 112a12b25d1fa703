"""Making a board for a cover: lay its words, then lay afresh those that take part in a flaw.

A *flaw* is a word's second place, or a forbidden word. This finds boards, and proves nothing.
"""

from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.masks import mask_of, union
from reconstruct.board.moves import spread_of
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import (
    CellCount,
    HasCover,
    NoPath,
    NoWords,
    OnePlace,
    Primitive,
    simple_parts,
)
from reconstruct.solver.covers.paths import CoverPaths, Laid
from reconstruct.solver.deduction.automaton import Options, automaton_of
from reconstruct.solver.deduction.breaches import breaches
from reconstruct.text.letters import letter_count, letters_of

_STEPS_PER_WORD = 40
"""Words that are not all laid after so many steps each are stuck, and a fresh start is quicker."""
_MENDINGS_PER_PAIR_OF_WORDS = 30
"""Flaws arise where two words meet, so the mendings that an attempt may need grow with the pairs."""
_STEPS_PER_MENDING = 4
"""A mending lays one or two words again. With more steps it would drift into undoing good work."""
_CHANCE_OF_LIFTING_TWO = 0.6
"""A word that is lifted alone can only go back on its own cells, which often leaves the flaw."""
_TEMPERATURE = 0.4
"""At this, one mending in twelve may add a flaw, which lets the search out of a dead end."""


class CoverSearch:
    """A local search for a board that has the cover and no flaw.

    Each letter takes a cell of its own, so the cover must have as many letters as the grid has cells.
    """

    def __init__(self, puzzle: Puzzle, cover: HasCover, options: Options, seed: int) -> None:
        self._shape = puzzle.shape
        self._words = cover.paths
        self._spellings = [letters_of(path.word) for path in cover.paths]
        self._letters = tuple(tile for tile in puzzle.alphabet if letter_count(tile) == 1)
        self._tested = [each for each in puzzle.primitives if isinstance(each, OnePlace | NoWords)]
        self._absent = [each for each in puzzle.primitives if isinstance(each, NoPath)]
        self._random = Random(seed)
        once_only = {each.word for each in self._tested if isinstance(each, OnePlace)}
        letter_options = {letter: options[letter] for letter in self._letters}
        self._paths = CoverPaths(self._shape, cover, letter_options, once_only, self._random)

    def attempt(self, deadline: Deadline) -> Grid | None:
        """A board with the cover and no flaw, if a fixed amount of work finds one."""
        laid = self._completed({}, _STEPS_PER_WORD * len(self._words), deadline)
        if laid is None:
            return None
        flaws = list(self._flaws(laid, deadline))
        for _ in range(_MENDINGS_PER_PAIR_OF_WORDS * len(self._words) ** 2):
            if not flaws:
                break
            mended = self._mended(laid, self._random.choice(flaws), deadline)
            if mended is None or mended == laid:
                continue
            most_flaws = len(flaws) + int(self._random.expovariate(1 / _TEMPERATURE))
            new_flaws = list(islice(self._flaws(mended, deadline), most_flaws + 1))
            if len(new_flaws) <= most_flaws:
                laid, flaws = mended, new_flaws
        return None if flaws else self._grid(laid)

    def _mended(self, laid: Laid, flaw: int, deadline: Deadline) -> Laid | None:
        """With a word that takes part in the flaw laid afresh, and perhaps one of its neighbours too."""
        fewer = self._lifted(laid, flaw)
        if self._random.random() < _CHANCE_OF_LIFTING_TWO:
            fewer = self._loosened(fewer)
        return self._completed(fewer, _STEPS_PER_MENDING, deadline)

    def _completed(self, laid: Laid, steps: int, deadline: Deadline) -> Laid | None:
        """With every word laid. Each step lays one or, where it does not fit, lifts another."""
        for _ in range(steps):
            deadline.check()
            waiting = [index for index in range(len(self._words)) if index not in laid]
            with_demands = [index for index in waiting if self._words[index].patterns]
            chosen = self._random.choice(with_demands or waiting)
            laid = self._paths.with_word(laid, chosen) or self._loosened(laid)
            if len(laid) == len(self._words):
                return laid
        return None

    def _loosened(self, laid: Laid) -> Laid:
        """Without one of the words that touch a free cell."""
        beside_free_cells = spread_of(self._shape)(self._paths.free(laid))
        return self._lifted(laid, beside_free_cells)

    def _lifted(self, laid: Laid, cells: int) -> Laid:
        """Without one of the words that use any of these cells, or without any one if none does."""
        if not laid:
            return laid
        users = [index for index, path in laid.items() if mask_of(path) & cells]
        lifted = self._random.choice(users or list(laid))
        return {index: path for index, path in laid.items() if index != lifted}

    def _flaws(self, laid: Laid, deadline: Deadline) -> Iterator[int]:
        """The mask of each flaw's cells."""
        grid = self._grid(laid)
        tiles = Tracer(grid).masks
        seen = (breach for each in self._tested for breach in breaches(each, grid, deadline))
        for statement in chain(seen, self._absent):
            if cells := self._cells_that_break(statement, tiles, deadline):
                yield cells

    def _cells_that_break(self, statement: Primitive, tiles: Options, deadline: Deadline) -> int:
        """The path of a forbidden word, if it has one; or else the cells of which one must change."""
        if isinstance(statement, NoPath):
            paths = automaton_of(statement.path, self._shape, self._letters).paths(tiles, deadline)
            return mask_of(next(paths, ()))
        return union(part.cells for part in simple_parts(statement) if isinstance(part, CellCount))

    def _grid(self, laid: Laid) -> Grid:
        tiles = [HOLE if cell in self._shape.holes else UNKNOWN for cell in range(self._shape.area)]
        for index, path in laid.items():
            for cell, letter in zip(path, self._spellings[index], strict=True):
                tiles[cell] = letter
        return Grid(self._shape, tuple(tiles))
