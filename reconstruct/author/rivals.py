"""Making one grid the only answer. Any other grid that meets the clues is a *rival*.

Add clues until no rival is left, then drop the spare ones. Rivals that were found once are remembered,
which saves most questions to the solver.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import closing
from itertools import combinations
from typing import TypeVar

from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import Checker, is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.solver.search import families
from reconstruct.solver.strategy import Strategy

T = TypeVar("T")


def until_enough(
    clues: list[T], is_enough: Callable[[list[T]], bool], improved: Callable[[list[T]], list[T]]
) -> list[T]:
    while not is_enough(clues):
        clues = improved(clues)
    return clues


def without_spares(clues: list[T], is_enough: Callable[[list[T]], bool], droppable: Iterable[T]) -> list[T]:
    """The clues without each droppable one that proves spare in its turn."""
    for clue in droppable:
        if is_enough(rest := [other for other in clues if other != clue]):
            clues = rest
    return clues


def nearby(
    grid: Grid, alphabet: Iterable[str], deadline: Deadline, keep: Container[str] = ()
) -> Iterator[Grid]:
    """The grid's images, and each grid made from it by swapping two tiles, or changing one not in `keep`."""
    cells, tiles = grid.shape.cells, grid.tiles
    changes = (grid.with_tile(cell, tile) for tile in alphabet for cell in cells if tiles[cell] not in keep)
    swaps = (grid.with_tile(a, tiles[b]).with_tile(b, tiles[a]) for a, b in combinations(cells, 2))
    for guesses in (images(grid), changes, swaps):
        for guess in guesses:
            deadline.check()
            if guess.tiles != tiles:
                yield guess


class Rivals:
    """The solutions of `puzzle`, other than `answer`, that further clues must rule out."""

    def __init__(
        self,
        puzzle: Puzzle,
        answer: Grid,
        tiles: Iterable[str],
        deadline: Deadline,
        *,
        may_turn: bool = False,
    ) -> None:
        """The first guesses put `tiles` in the answer. With `may_turn`, its images are as good as itself."""
        self._puzzle = puzzle
        self._answers = set(images(answer)) if may_turn else {answer}
        self._deadline = deadline
        self._known: list[Checker] = []
        self._judged: dict[Condition, tuple[set[int], set[int]]] = {}
        """For each condition, the known rivals that it was tried on, and those that meet it."""
        self._remember(nearby(answer, tiles, deadline))

    def known(self, conditions: Iterable[Condition], among: Iterable[int] | None = None) -> set[int]:
        """The numbers of the rivals found so far that meet the conditions."""
        left = set(range(len(self._known)) if among is None else among)
        for condition in conditions:
            self._deadline.check()
            tried, meeting = self._judged.setdefault(condition, (set(), set()))
            meeting.update(rival for rival in left - tried if self._known[rival].holds(condition))
            tried |= left
            left &= meeting
        return left

    def find(self, puzzle: Puzzle, strategy: Strategy, deadline: Deadline) -> bool:
        """Whether the solver finds a rival under these clues. False is a proof that there is none."""
        with closing(families(puzzle, strategy, deadline)) as search:
            rival = next((grid for family in search for grid in family if grid not in self._answers), None)
        if rival:
            self._known.append(Checker(rival, self._deadline))
            self._remember(image for image in images(rival) if image != rival)
        return rival is not None

    def _remember(self, guesses: Iterable[Grid]) -> None:
        for grid in guesses:
            if grid not in self._answers and is_solution(self._puzzle, grid, self._deadline):
                self._known.append(Checker(grid, self._deadline))
