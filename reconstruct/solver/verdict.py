"""The result of solving a puzzle: its verdict, and the grids and clues that go with that."""

from dataclasses import dataclass
from enum import StrEnum
from textwrap import shorten
from typing import NamedTuple

from reconstruct.board.grid import Grid, Path
from reconstruct.puzzle.checker import Checker, CluePath
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.engine import Method
from reconstruct.solver.impossible.nearest import Nearest


class Verdict(StrEnum):
    """How many grids a puzzle has. `found` and `undecided` say that time ran out; the rest are proved."""

    UNIQUE = "unique"
    UNIQUE_UP_TO_SYMMETRY = "unique-up-to-symmetry"
    MULTIPLE = "multiple"
    FOUND = "found"
    IMPOSSIBLE = "impossible"
    UNDECIDED = "undecided"

    @property
    def is_one_answer(self) -> bool:
        """Whether the grid is proved to be the only one, but for its orientation."""
        return self in (Verdict.UNIQUE, Verdict.UNIQUE_UP_TO_SYMMETRY)


class SecretPath(NamedTuple):
    word: str
    path: Path | None


@dataclass(frozen=True, kw_only=True)
class Result:
    """What is known of a puzzle. Every grid in it has passed the independent checker."""

    puzzle: Puzzle
    verdict: Verdict
    grid: Grid | None = None
    other_grid: Grid | None = None
    """For `multiple`: a solution that is no image of `grid`."""
    paths: tuple[CluePath, ...] = ()
    conflict: tuple[Clue, ...] = ()
    """For `impossible`: clues that between them leave no grid."""
    conflict_minimal: bool = False
    reason: str | None = None
    """For `impossible`: the cause in plain words, where counting or a wholly given board shows one."""
    grids: tuple[Grid, ...] = ()
    """With `all_grids`: each solution once, mirror images included."""
    complete: bool = False
    """Whether `grids` is proved to hold them all."""
    nearest: Nearest | None = None
    """For `impossible` and `undecided`: of the grids seen, the one that breaks the fewest clues."""
    found_by: Method | None = None
    """What found `grid`."""
    proved_by: Method | None = None
    """What proved the verdict. For `multiple` it is the checker, since two checked grids are the proof."""
    objective: float | None = None
    """For a model with an objective: its value for `grid`."""
    optimal: bool | None = None
    """For a model with an objective: whether it is proved that no grid is better."""

    @property
    def secret(self) -> tuple[SecretPath, ...]:
        """Each of the puzzle's secret words, and where it is in `grid`."""
        return tuple(SecretPath(word, self._path_of(word)) for word in self.puzzle.secret)

    @property
    def clues_against_board(self) -> tuple[Clue, ...]:
        """The rest of the conflict, if that holds every cell's given and is not minimal."""
        others = tuple(clue for clue in self.conflict if clue.section != "grid")
        has_board = len(self.conflict) - len(others) == len(self.puzzle.shape.cells)
        return others if has_board and not self.conflict_minimal else ()

    def __repr__(self) -> str:
        grid = f" {self.grid}" if self.grid else ""
        return f"<Result {self._summary}{grid}>"

    def _repr_html_(self) -> str:
        from reconstruct.board.drawing import figure

        return figure(self._summary, self.grid, self.other_grid)

    def _path_of(self, word: str) -> Path | None:
        if self.grid is None:
            return None
        cells = Checker(self.grid).tracer.trace(word)
        return self.grid.path(cells) if cells else None

    @property
    def _summary(self) -> str:
        clash = shorten(", ".join(clue.text for clue in self.conflict), 80, placeholder=" ...")
        return f"{self.verdict}: {clash}" if clash else self.verdict.value
