"""The board maker as the finder of a team, in place of the annealer, which is poor at covers."""

import math
from collections.abc import Generator

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasCover
from reconstruct.solver.covers.maker import CoverSearch
from reconstruct.solver.team import Finder
from reconstruct.text.letters import letters_of

_WORK_PER_ATTEMPT = 0.1
"""An attempt takes longer than this much of the prover's work, but it is far likelier to succeed."""
_MOST_GIVEN_SHARE = 1 / 4
"""Where more of the grid than this is given, the prover needs no help."""


def cover_to_make(puzzle: Puzzle) -> HasCover | None:
    """A cover that the board maker can lay, and that the prover is likely to need help with."""
    cells = len(puzzle.shape.cells)
    given = sum(clue.given is not None for clue in puzzle.clues)
    if given > _MOST_GIVEN_SHARE * cells:
        return None
    for primitive in puzzle.primitives:
        if isinstance(primitive, HasCover):
            letters = [letter for path in primitive.paths for letter in letters_of(path.word)]
            if len(letters) == cells and set(letters) <= set(puzzle.alphabet):
                return primitive
    return None


class CoverFinder(Finder):
    """The maker knows only the cover and the forbidden words, so the checker may refuse its boards."""

    def __init__(self, puzzle: Puzzle, search: CoverSearch) -> None:
        self._puzzle = puzzle
        self._search = search

    def turn(self, work: float, deadline: Deadline) -> Generator[Grid | None, None, None]:
        for _ in range(math.ceil(work / _WORK_PER_ATTEMPT)):
            grid = self._search.attempt(deadline)
            yield grid if grid and is_solution(self._puzzle, grid, deadline) else None
