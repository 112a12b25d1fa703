"""Wrong grids that a set of clues must rule out. Remembering them saves most questions to the solver."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import cache

from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import Checker, fits
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.solver.search import Strategy, families

Rival = Callable[[Condition], bool]
"""A grid, as the test of whether a condition holds on it."""


class Rivals:
    def __init__(self, frame: Puzzle, answer: Grid, deadline: Deadline, *, may_turn: bool) -> None:
        """`frame` has no clues. With `may_turn`, the answer's images are as good as itself."""
        self._images = images(answer)
        self._deadline = deadline
        self._known: list[Rival] = []
        self._learn(image for image in self._images if image != answer and not may_turn)
        self._learn(grid for grid in _slips(frame, answer) if grid not in self._images and fits(frame, grid))

    def known_to_fit(self, puzzle: Puzzle) -> Rival | None:
        conditions = puzzle.conditions
        return next((rival for rival in self._known if all(map(rival, conditions))), None)

    def found_to_fit(self, puzzle: Puzzle) -> bool:
        """Whether the solver finds a solution that is no image of the answer."""
        with closing(families(puzzle, Strategy("cp-sat"), self._deadline)) as search:
            for family in search:
                if (grid := next(family)) not in self._images:
                    self._learn(images(grid))
                    return True
        return False

    def _learn(self, grids: Iterable[Grid]) -> None:
        self._known += (cache(Checker(grid, self._deadline).holds) for grid in grids)


def _slips(frame: Puzzle, answer: Grid) -> Iterator[Grid]:
    """The answer with two neighbours swapped, or with a stranger in one cell."""
    strangers = [tile for tile in frame.alphabet if tile not in answer.tiles]
    for cell in answer.shape.cells:
        yield from (answer.with_tile(cell, tile) for tile in strangers[-1:])
        for near in answer.shape.neighbours[cell]:
            if near > cell:
                yield answer.with_tile(cell, answer.tiles[near]).with_tile(near, answer.tiles[cell])
