"""A quick search for grids in which every tile appears once and given pairs of tiles must touch.

The generator asks this thousands of times, too often for the solver. No verdict rests on it: the solver
proves each finished puzzle again.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from reconstruct.author.generate.request import Rejected
from reconstruct.board.masks import cells_of
from reconstruct.board.moves import spread_of
from reconstruct.board.shape import Shape
from reconstruct.deadline import Deadline

Rearrangement = tuple[int, ...]
"""A rearrangement of a grid: for the tile of each cell, the cell that it moves to."""

_MOST_GUESSES = 500


class Rearranger:
    """Tiles are known by the cells that they have in the answer, so a word is its path there."""

    def __init__(self, shape: Shape, paths: Iterable[Sequence[int]], deadline: Deadline) -> None:
        self._spread = spread_of(shape)
        self._deadline = deadline
        self._area = shape.area
        self._guesses = 0
        self._partners: list[set[int]] = [set() for _ in range(shape.area)]
        for path in paths:
            for one, other in pairwise(path):
                self._partners[one].add(other)
                self._partners[other].add(one)

    def rival(self, fixed: Iterable[int], moved: int | None = None) -> Rearrangement | None:
        """Another way to place the tiles, with `fixed` ones where they were and the `moved` one elsewhere.

        Raises `Rejected` if that takes long to settle.
        """
        self._guesses = 0
        options = [(1 << self._area) - 1] * self._area
        for tile in fixed:
            options[tile] = 1 << tile
        if moved is not None:
            options[moved] &= ~(1 << moved)
        unmoved = tuple(range(self._area))
        return next((each for each in self._placings(options, set(unmoved)) if each != unmoved), None)

    def _placings(self, options: list[int], changed: set[int]) -> Iterator[Rearrangement]:
        self._deadline.check()
        self._guesses += 1
        if self._guesses > _MOST_GUESSES:
            raise Rejected("the words left the grid too loose to search")
        if not self._narrow(options, changed):
            return
        unplaced = [tile for tile, cells in enumerate(options) if cells & (cells - 1)]
        if not unplaced:
            yield tuple(cells.bit_length() - 1 for cells in options)
            return
        tile = min(unplaced, key=lambda each: options[each].bit_count() / (0.1 + len(self._partners[each])))
        for cell in sorted(cells_of(options[tile]), key=lambda cell: cell != tile):
            yield from self._placings([*options[:tile], 1 << cell, *options[tile + 1 :]], {tile})

    def _narrow(self, options: list[int], changed: set[int]) -> bool:
        """Follow up each change, in place. False if some tile has no cell, or some cell no tile."""
        while changed:
            cells = options[tile := changed.pop()]
            near = self._spread(cells)
            limits = [(other, near) for other in self._partners[tile] if options[other] & ~near]
            if not cells & (cells - 1):
                limits += [
                    (other, ~cells) for other, its in enumerate(options) if its & cells and other != tile
                ]
            for other, limit in limits:
                options[other] &= limit
                if not options[other]:
                    return False
                changed.add(other)
        covered = 0
        for cells in options:
            covered |= cells
        return covered.bit_count() == self._area
