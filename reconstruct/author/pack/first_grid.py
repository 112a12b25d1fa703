"""A quick first grid: each word in turn takes the path that fills the fewest empty cells."""

from collections.abc import Iterator
from heapq import nsmallest
from random import Random
from typing import NamedTuple

from reconstruct.author.pack.objective import Objective
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape

_BEAM = 60


class _PricedPath(NamedTuple):
    cost: float
    cells: tuple[int, ...]


class GreedyGrid:
    def __init__(self, objective: Objective, shape: Shape, random: Random) -> None:
        self._objective, self._shape = objective, shape
        self._tiles: dict[int, str] = {}
        # Filling from a corner keeps the empty cells together, where long words can use them.
        self._prices = [1 + (sum(shape.position(cell)) + 3 * random.random()) / 100 for cell in shape.cells]

    def lay(self, word: str) -> bool:
        """Says whether there was room for it without spelling a forbidden word."""
        banned: set[tuple[int, str]] = set()
        while cells := self._cheapest(word, banned):
            added = {
                (cell, letter) for cell, letter in zip(cells, word, strict=True) if cell not in self._tiles
            }
            tiles = self._tiles | dict(added)
            grid = self._grid(tiles, self._objective.blank)
            if not (forbidden := self._objective.forbidden_on(grid)):
                self._tiles = tiles
                return True
            banned.add(max(each for each in added if each[0] in grid.cells(forbidden[0].path)))
        return False

    def grid(self, filler: str) -> Grid:
        return self._grid(self._tiles, filler)

    def _grid(self, tiles: dict[int, str], filler: str) -> Grid:
        return Grid(self._shape, tuple(tiles.get(cell, filler) for cell in self._shape.cells))

    def _cheapest(self, word: str, banned: set[tuple[int, str]]) -> tuple[int, ...]:
        """A path that puts no banned letter in its cell. It is empty if none was found."""
        paths = [_PricedPath(0, ())]
        for index, letter in enumerate(word):
            longer = (step for path in paths for step in self._steps(path, word[:index], letter))
            paths = nsmallest(_BEAM, (path for path in longer if (path.cells[-1], letter) not in banned))
        return paths[0].cells if paths else ()

    def _steps(self, path: _PricedPath, spelled: str, letter: str) -> Iterator[_PricedPath]:
        cost, cells = path
        for cell in self._shape.neighbours[cells[-1]] if cells else self._shape.cells:
            if cell in cells:
                if self._shape.rules.revisit and spelled[cells.index(cell)] == letter:
                    yield _PricedPath(cost, (*cells, cell))
            elif cell not in self._tiles:
                yield _PricedPath(cost + self._prices[cell], (*cells, cell))
            elif self._tiles[cell] == letter:
                yield _PricedPath(cost, (*cells, cell))
