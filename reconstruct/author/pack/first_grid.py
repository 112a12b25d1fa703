"""A quick first grid: each word in turn takes the path that fills the fewest empty cells."""

from collections.abc import Iterable, Iterator
from heapq import nsmallest
from random import Random
from typing import NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape

_BEAM = 60


class _PricedPath(NamedTuple):
    cost: float
    cells: tuple[int, ...]


class GreedyGrid:
    def __init__(self, shape: Shape, random: Random) -> None:
        self._shape = shape
        self._tiles: dict[int, str] = {}
        # Filling from a corner keeps the empty cells together, where long words can use them.
        self._prices = [1 + (sum(shape.position(cell)) + 3 * random.random()) / 100 for cell in shape.cells]

    def lay(self, word: str) -> bool:
        """Says whether there was room."""
        paths = [_PricedPath(0, ())]
        for index, letter in enumerate(word):
            longer = [step for path in paths for step in self._steps(path, word[:index], letter)]
            paths = nsmallest(_BEAM, longer)
        if paths:
            self._tiles.update(zip(paths[0].cells, word, strict=True))
        return bool(paths)

    def grid(self, filler: Iterable[str]) -> Grid:
        spare = iter(filler)
        return Grid(self._shape, tuple(self._tiles.get(cell) or next(spare) for cell in self._shape.cells))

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
