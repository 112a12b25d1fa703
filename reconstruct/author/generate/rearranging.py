"""A quick search for another way to place a grid's tiles, when each appears once and some pairs must touch.

The solver could answer the same questions, but a hard Gogen needs thousands of them. With this search one is
made in about two seconds, and with the solver none was made in a minute. No verdict rests on it, since the
solver proves each finished puzzle afresh.

A tile is known by the cell that it has in the answer. So a word is just its path there.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from reconstruct.author.generate.failures import Rejected
from reconstruct.board.masks import cells_of, union
from reconstruct.board.moves import spread_of
from reconstruct.board.shape import Shape
from reconstruct.deadline import Deadline

Rearrangement = tuple[int, ...]
"""For each tile, the cell that it moves to."""

_MOST_GUESSES = 500
"""Words that leave the grid this loose are no use, and it is quicker to try others than to search on."""
_WEIGHT_OF_NO_PARTNER = 0.1
"""It is so small that a tile which is in no word is placed last."""


class Rearranger:
    """Searches by narrowing each tile's *options*, a mask of cells, and guessing when that stops."""

    def __init__(self, shape: Shape, paths: Iterable[Sequence[int]], deadline: Deadline) -> None:
        self._shape = shape
        self._spread = spread_of(shape)
        self._deadline = deadline
        self._guesses = 0
        self._partners: list[set[int]] = [set() for _ in range(shape.area)]
        """For each tile, the tiles that it must touch."""
        for path in paths:
            for one, other in pairwise(path):
                self._partners[one].add(other)
                self._partners[other].add(one)

    def rival(self, fixed: Iterable[int], moved: int | None = None) -> Rearrangement | None:
        """Another way to place the tiles, with `fixed` ones where they were and the `moved` one elsewhere.

        Raises `Rejected` if that takes long to settle.
        """
        self._guesses = 0
        options = [self._shape.mask] * self._shape.area
        for tile in fixed:
            options[tile] = 1 << tile
        if moved is not None:
            options[moved] &= ~(1 << moved)
        answer = tuple(range(self._shape.area))
        rearrangements = self._completions(options, changed=set(answer))
        return next((each for each in rearrangements if each != answer), None)

    def _completions(self, options: list[int], changed: set[int]) -> Iterator[Rearrangement]:
        self._deadline.check()
        self._guesses += 1
        if self._guesses > _MOST_GUESSES:
            raise Rejected("the words left the grid too loose to search")
        if not self._narrow(options, changed):
            return
        unplaced = [tile for tile, cells in enumerate(options) if cells.bit_count() > 1]
        if not unplaced:
            yield tuple(cells.bit_length() - 1 for cells in options)
            return

        def cells_per_partner(tile: int) -> float:
            return options[tile].bit_count() / (len(self._partners[tile]) + _WEIGHT_OF_NO_PARTNER)

        tile = min(unplaced, key=cells_per_partner)
        # A tile's own cell comes first, since most rivals differ little from the answer.
        for cell in sorted(cells_of(options[tile]), key=lambda cell: cell != tile):
            guess = options.copy()
            guess[tile] = 1 << cell
            yield from self._completions(guess, {tile})

    def _narrow(self, options: list[int], changed: set[int]) -> bool:
        """Follow up each changed tile, in place. False if some tile has no cell, or some cell no tile."""
        while changed:
            tile = changed.pop()
            cells = options[tile]
            near = self._spread(cells)
            limits = [(partner, near) for partner in self._partners[tile] if options[partner] & ~near]
            if cells.bit_count() == 1:
                sharing = [other for other, its_cells in enumerate(options) if its_cells & cells]
                limits += [(other, ~cells) for other in sharing if other != tile]
            for other, allowed in limits:
                options[other] &= allowed
                if not options[other]:
                    return False
                changed.add(other)
        return union(options) == self._shape.mask
