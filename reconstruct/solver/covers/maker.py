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

_STEPS_PER_WORD = 40
_MENDINGS_PER_PAIR_OF_WORDS = 30
_STEPS_PER_MENDING = 4
_CHANCE_OF_TWO = 0.6
"""That a mending lifts a neighbour too."""
_TEMPERATURE = 0.4


class CoverSearch:
    """Each letter takes a cell of its own, so the cover must have as many letters as the grid has cells."""

    def __init__(self, puzzle: Puzzle, cover: HasCover, options: Options, seed: int) -> None:
        self._shape = puzzle.shape
        self._words = cover.paths
        self._letters = tuple(tile for tile in puzzle.alphabet if len(tile) == 1)
        self._tested = [each for each in puzzle.primitives if isinstance(each, OnePlace | NoWords)]
        self._absent = [each for each in puzzle.primitives if isinstance(each, NoPath)]
        self._random = Random(seed)
        single = {each.word for each in self._tested if isinstance(each, OnePlace)}
        options = {letter: options[letter] for letter in self._letters}
        self._paths = CoverPaths(self._shape, cover, options, single, self._random)

    def attempt(self, deadline: Deadline) -> Grid | None:
        """A board with the cover and no flaw, if a fixed amount of work finds one."""
        random = self._random
        if not (laid := self._completed({}, _STEPS_PER_WORD * len(self._words), deadline)):
            return None
        flaws = list(self._flaws(laid, deadline))
        for _ in range(_MENDINGS_PER_PAIR_OF_WORDS * len(self._words) ** 2):
            if not flaws:
                break
            fewer = self._lifted(laid, random.choice(flaws))
            if random.random() < _CHANCE_OF_TWO:
                fewer = self._loosened(fewer)
            if (changed := self._completed(fewer, _STEPS_PER_MENDING, deadline)) and changed != laid:
                most = len(flaws) + int(random.expovariate(1 / _TEMPERATURE))
                if len(after := list(islice(self._flaws(changed, deadline), most + 1))) <= most:
                    laid, flaws = changed, after
        return None if flaws else self._grid(laid)

    def _completed(self, laid: Laid, steps: int, deadline: Deadline) -> Laid | None:
        """With every word laid. Each step lays one or, where it does not fit, lifts another."""
        for _ in range(steps):
            deadline.check()
            waiting = [index for index in range(len(self._words)) if index not in laid]
            constrained = [index for index in waiting if self._words[index].patterns]
            chosen = self._random.choice(constrained or waiting)
            laid = self._paths.with_word(laid, chosen) or self._loosened(laid)
            if len(laid) == len(self._words):
                return laid
        return None

    def _loosened(self, laid: Laid) -> Laid:
        """Without one of the words that touch a free cell."""
        return self._lifted(laid, spread_of(self._shape)(self._paths.free(laid)))

    def _lifted(self, laid: Laid, cells: int) -> Laid:
        """Without one of the words that use any of these cells."""
        users = [index for index, path in laid.items() if mask_of(path) & cells]
        lifted = self._random.choice(users or [*laid] or [None])
        return {index: path for index, path in laid.items() if index != lifted}

    def _flaws(self, laid: Laid, deadline: Deadline) -> Iterator[int]:
        """The cells of each."""
        grid = self._grid(laid)
        tiles = Tracer(grid).masks

        def cells(flaw: Primitive) -> int:
            if isinstance(flaw, NoPath):
                paths = automaton_of(flaw.path, self._shape, self._letters).paths(tiles, deadline)
                return mask_of(next(paths, ()))
            return union(part.cells for part in simple_parts(flaw) if isinstance(part, CellCount))

        seen = (breach for each in self._tested for breach in breaches(each, grid, deadline))
        return filter(None, map(cells, chain(seen, self._absent)))

    def _grid(self, laid: Laid) -> Grid:
        tiles = [HOLE if cell in self._shape.holes else UNKNOWN for cell in range(self._shape.area)]
        for index, path in laid.items():
            for cell, letter in zip(path, self._words[index].word, strict=True):
                tiles[cell] = letter
        return Grid(self._shape, tuple(tiles))
