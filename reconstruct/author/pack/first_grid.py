"""A quick first grid: each word in turn takes the path that fills the fewest empty cells."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import islice
from random import Random
from typing import NamedTuple

from reconstruct.author.pack.objective import Objective
from reconstruct.author.pack.packing import in_several_places
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.text.letters import letters_of

_PATHS_KEPT = 60
"""Only the cheapest beginnings of a word are carried on, so that laying it takes about a millisecond."""
_PRICE_PER_STEP_FROM_CORNER = 0.01
"""Filling from a corner keeps the empty cells together, where long words can use them."""
_STEPS_OF_CHANCE = 3
"""Each cell's distance from the corner is blurred by up to this much, so that seeds give different grids."""
_TRIES_FOR_ONE_PLACE = 12
"""A word that another word contains has a second place wherever it is laid, so the tries must end."""


class _LaidLetter(NamedTuple):
    cell: int
    letter: str


class _PricedPath(NamedTuple):
    price: float
    cells: tuple[int, ...]


class GreedyGrid:
    """A grid on which words are laid one at a time, and never moved.

    Its empty cells hold the objective's *blank*, a marker that is in no word.
    """

    def __init__(self, objective: Objective, shape: Shape, random: Random) -> None:
        self.grid = Grid(shape, (objective.blank,) * shape.area)
        self._objective = objective
        self._shape = shape
        self._prices = []
        for cell in shape.cells:
            row, column = shape.position(cell)
            distance = row + column + _STEPS_OF_CHANCE * random.random()
            self._prices.append(1 + _PRICE_PER_STEP_FROM_CORNER * distance)

    def lay(self, word: str) -> bool:
        """Says whether there was room for it without spelling a forbidden word."""
        draft = next(self._drafts(word), None)
        self.grid = draft or self.grid
        return draft is not None

    def lay_in_one_place(self, word: str) -> bool:
        """The same, but it spends more cells so that no word can also be traced on other cells."""
        before = self._count_in_several_places(self.grid)
        for draft in islice(self._drafts(word), _TRIES_FOR_ONE_PLACE):
            if self._count_in_several_places(draft) <= before:
                self.grid = draft
                return True
        return self.lay(word)

    def _count_in_several_places(self, grid: Grid) -> int:
        return len(in_several_places(grid, self._objective.held_on(grid)))

    def _drafts(self, word: str) -> Iterator[Grid]:
        """Grids with the word added, and with no forbidden word.

        After each path, one of its letters is banned from its cell, so that the next path must differ.
        Which letter that is hardly matters, so long as a seed repeats.
        """
        letters = letters_of(word)
        banned: set[_LaidLetter] = set()
        while cells := self._cheapest_path(letters, banned):
            placings = map(_LaidLetter, cells, letters)
            added = [placing for placing in placings if self._is_empty(placing.cell)]
            draft = self.grid
            for placing in added:
                draft = draft.with_tile(placing.cell, placing.letter)

            if forbidden := self._objective.forbidden_on(draft):
                spoiled_cells = draft.cells(forbidden[0].path)
                banned.add(max(placing for placing in added if placing.cell in spoiled_cells))
                continue
            yield draft
            if not added:
                return
            banned.add(min(added))

    def _cheapest_path(self, letters: Sequence[str], banned: set[_LaidLetter]) -> tuple[int, ...]:
        """A path that makes no banned placing. It is empty if none was found."""
        paths = [_PricedPath(0, ())]
        for letter in letters:
            longer = (step for path in paths for step in self._one_cell_longer(path, letters))
            allowed = (path for path in longer if (path.cells[-1], letter) not in banned)
            paths = nsmallest(_PATHS_KEPT, allowed)
        return paths[0].cells if paths else ()

    def _one_cell_longer(self, path: _PricedPath, letters: Sequence[str]) -> Iterator[_PricedPath]:
        """Each way to go on to the word's next letter. Only a cell that was empty adds to the price."""
        price, cells = path
        letter = letters[len(cells)]
        for cell in self._shape.neighbours[cells[-1]] if cells else self._shape.cells:
            if cell in cells:
                if self._shape.rules.revisit and letters[cells.index(cell)] == letter:
                    yield _PricedPath(price, (*cells, cell))
            elif self._is_empty(cell):
                yield _PricedPath(price + self._prices[cell], (*cells, cell))
            elif self.grid.tiles[cell] == letter:
                yield _PricedPath(price, (*cells, cell))

    def _is_empty(self, cell: int) -> bool:
        return self.grid.tiles[cell] == self._objective.blank
