"""`CoverSearch` and the prover in turns. Either may find a grid; only the prover can rule all out."""

from collections.abc import Sequence

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasCover
from reconstruct.solver.covers.maker import CoverSearch
from reconstruct.solver.engine import Engine
from reconstruct.solver.sat.engine import SatEngine

_WORK_PER_ATTEMPT = 0.2


def cover_to_make(puzzle: Puzzle) -> HasCover | None:
    """A cover for `CoverSearch` to lay. Where a good part of the grid is given, the prover needs no help."""
    cells = len(puzzle.shape.cells)
    if 4 * sum(clue.given is not None for clue in puzzle.clues) > cells:
        return None
    for cover in (each for each in puzzle.primitives if isinstance(each, HasCover)):
        letters = "".join(path.word for path in cover.paths)
        if len(letters) == cells and set(letters) <= set(puzzle.alphabet):
            return cover
    return None


class CoverEngine(Engine):
    """The turns grow, and are measured in work and not in time, so a run repeats exactly."""

    def __init__(self, puzzle: Puzzle, search: CoverSearch, prover: SatEngine) -> None:
        self._puzzle = puzzle
        self._search = search
        self._prover = prover
        self._excluded: set[Grid] = set()

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded.update(family)
        self._prover.exclude(family)

    def close(self) -> None:
        self._prover.close()

    def find(self, deadline: Deadline) -> Grid | None:
        attempts = 1
        while True:
            for grid in filter(None, (self._search.attempt(deadline) for _ in range(attempts))):
                if grid not in self._excluded and is_solution(self._puzzle, grid, deadline):
                    return grid
            try:
                return self._prover.find(deadline, attempts * _WORK_PER_ATTEMPT)
            except OutOfTime:
                deadline.check()
            attempts *= 2
