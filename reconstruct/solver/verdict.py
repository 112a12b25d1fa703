"""Solving a puzzle: what is known of its grids, improved until it is settled or time runs out."""

from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice
from textwrap import shorten
from threading import Event
from typing import NamedTuple

from reconstruct.board.grid import Grid, Path
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.puzzle.checker import Checker, CluePath, clue_paths
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.impossible.conflict import shrinking_conflicts
from reconstruct.solver.impossible.nearest import Nearest, NearestSoFar
from reconstruct.solver.search import EngineName, Strategy, families

TIME_LIMIT = 60.0
GRID_LIMIT = 100


class Verdict(StrEnum):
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

    @property
    def secret(self) -> tuple[SecretPath, ...]:
        """Each of the puzzle's secret words, and where it is in `grid`."""
        grid, words = self.grid, self.puzzle.secret
        traced = (Checker(grid).tracer.trace(word) if grid else None for word in words)
        return tuple(
            SecretPath(word, grid.path(cells) if grid and cells else None)
            for word, cells in zip(words, traced, strict=True)
        )

    @property
    def clues_against_board(self) -> tuple[Clue, ...]:
        """The rest of the conflict, if that holds every cell's given and is not minimal."""
        others = tuple(clue for clue in self.conflict if clue.section != "grid")
        has_board = len(self.conflict) - len(others) == len(self.puzzle.shape.cells)
        return others if has_board and not self.conflict_minimal else ()

    def __repr__(self) -> str:
        return f"<Result {self._summary}{f' {self.grid}' if self.grid else ''}>"

    def _repr_html_(self) -> str:
        from reconstruct.board.drawing import figure

        return figure(self._summary, self.grid, self.other_grid)

    @property
    def _summary(self) -> str:
        clash = shorten(", ".join(clue.text for clue in self.conflict), 80, placeholder=" ...")
        return f"{self.verdict}: {clash}" if clash else self.verdict.value


def solve(
    puzzle: Puzzle,
    *,
    first: bool = False,
    all_grids: bool = False,
    limit: int = GRID_LIMIT,
    time_limit: float | None = TIME_LIMIT,
    engine: EngineName = "auto",
    seed: int = 0,
    workers: int | None = None,
    on_update: Callable[[Result], object] | None = None,
    cancel: Event | None = None,
) -> Result:
    """Find the puzzle's grid and prove whether it is the only one.

    `first` stops at a grid; `all_grids` lists up to `limit` of them. `on_update` is shown each advance.
    When `time_limit` seconds pass or `cancel` is set, the result is what had been proved by then.
    """
    if first and all_grids:
        raise InputError("the first grid and all the grids cannot both be asked for")
    if limit < 1:
        raise InputError("the limit must be at least 1")
    strategy, deadline = Strategy(engine, seed, workers), Deadline(time_limit, cancel)
    return settle(puzzle, deadline, strategy, first, limit if all_grids else 0, on_update, with_nearest=True)


def settle(
    puzzle: Puzzle,
    deadline: Deadline,
    strategy: Strategy | None = None,
    first: bool = False,
    limit: int = 0,
    on_update: Callable[[Result], object] | None = None,
    *,
    with_nearest: bool = False,
) -> Result:
    """`solve`, for work that already has a deadline. It lists up to `limit` grids."""
    result = Result(puzzle=puzzle, verdict=Verdict.UNDECIDED)

    def latest() -> Result:
        return replace(result, nearest=nearest.best) if nearest and not result.grid else result

    def show() -> None:
        if on_update:
            on_update(latest())

    nearest = (
        NearestSoFar(puzzle, on_steady=lambda: None if result.grid else show()) if with_nearest else None
    )
    advances = _advances(result, strategy or Strategy(), deadline, limit, nearest)
    with suppress(OutOfTime), closing(advances):
        for result in advances:
            show()
            if first and result.grid:
                break
    return replace(latest(), grids=tuple(sorted(result.grids, key=lambda grid: grid.tiles)))


def _advances(
    result: Result, strategy: Strategy, deadline: Deadline, limit: int, nearest: NearestSoFar | None
) -> Generator[Result, None, None]:
    """Results that are each true when yielded. Those that claim a proof come after the search has ended."""
    puzzle = result.puzzle
    grids: list[Grid] = []
    with closing(families(puzzle, strategy, deadline, nearest)) as search:
        for family in search:
            grids.append(grid := next(family))
            if result.grid is None:
                result = replace(
                    result, verdict=Verdict.FOUND, grid=grid, paths=clue_paths(puzzle, grid, deadline)
                )
            elif result.other_grid is None:
                result = replace(result, verdict=Verdict.MULTIPLE, other_grid=grid)
            yield replace(result, grids=tuple(grids[:limit]))
            # One grid past the limit shows that the list is not whole, and a second image settles symmetry.
            grids += islice(family, max(0, max(limit + 1, 2) - len(grids)))
            if limit:
                yield (result := replace(result, grids=tuple(grids[:limit])))
            if result.other_grid and len(grids) > limit:
                return

    if result.grid is None:
        for clues, minimal, reason in shrinking_conflicts(puzzle, strategy, deadline, nearest):
            impossible = replace(result, verdict=Verdict.IMPOSSIBLE, complete=limit > 0)
            yield replace(impossible, conflict=clues, conflict_minimal=minimal, reason=reason)
    elif result.other_grid:
        yield replace(result, complete=True)
    else:
        verdict = Verdict.UNIQUE if len(grids) == 1 else Verdict.UNIQUE_UP_TO_SYMMETRY
        yield replace(result, verdict=verdict, complete=len(grids) <= limit)
