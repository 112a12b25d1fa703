"""Making one grid the only answer. Any other grid that meets the clues is a *rival*.

Rivals that were found once are remembered, and many are guessed from the answer. That saves most
questions to the solver.
"""

from collections.abc import Container, Iterable, Iterator
from contextlib import closing
from itertools import chain, combinations

from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.solver.search import families
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.thinning import SeenGrids


def nearby(
    grid: Grid, alphabet: Iterable[str], deadline: Deadline, keep: Container[str] = ()
) -> Iterator[Grid]:
    """The grid's images, and each grid made from it by swapping two tiles, or changing one not in `keep`."""
    changeable = [cell for cell in grid.shape.cells if grid.tiles[cell] not in keep]
    changes = (grid.with_tile(cell, tile) for tile in alphabet for cell in changeable)
    swaps = (_swapped(grid, one, other) for one, other in combinations(grid.shape.cells, 2))
    for guess in chain(images(grid), changes, swaps):
        deadline.check()
        if guess.tiles != grid.tiles:
            yield guess


def _swapped(grid: Grid, one: int, other: int) -> Grid:
    return grid.with_tile(one, grid.tiles[other]).with_tile(other, grid.tiles[one])


class Rivals:
    """The solutions of `puzzle`, other than `answer`, that further clues must rule out.

    The first of them are guessed, by swapping tiles of the answer and by putting each of `tiles` in it.
    With `may_turn`, the answer's images are as good as itself, and so are no rivals.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        answer: Grid,
        tiles: Iterable[str],
        deadline: Deadline,
        *,
        may_turn: bool = False,
    ) -> None:
        self._puzzle = puzzle
        self._answers = set(images(answer)) if may_turn else {answer}
        self._deadline = deadline
        self._seen = SeenGrids(deadline)
        self._remember_rivals_among(nearby(answer, tiles, deadline))

    def known(self, conditions: Iterable[Condition], among: Iterable[int] | None = None) -> set[int]:
        """The numbers of the rivals found so far that meet the conditions."""
        return self._seen.meeting(conditions, among)

    def find(self, puzzle: Puzzle, strategy: Strategy, deadline: Deadline) -> bool:
        """Whether the solver finds a rival under these clues. False is a proof that there is none."""
        with closing(families(puzzle, strategy, deadline)) as search:
            solutions = chain.from_iterable(search)
            rival = next((grid for grid in solutions if grid not in self._answers), None)
        if rival is None:
            return False
        self._seen.add(rival)
        self._remember_rivals_among(image for image in images(rival) if image != rival)
        return True

    def _remember_rivals_among(self, guesses: Iterable[Grid]) -> None:
        for grid in guesses:
            if grid not in self._answers and is_solution(self._puzzle, grid, self._deadline):
                self._seen.add(grid)
