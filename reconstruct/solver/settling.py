"""From a search to a verdict: what is known of a puzzle, improved until it is settled or time runs out.

Every result on the way is true when it is made, and one that claims a proof is made only after the search
has run to its end. So whenever time runs out, the latest result can be handed over as it is.
"""

import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import islice

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.puzzle.checker import clue_paths
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.impossible.conflict import shrinking_conflicts
from reconstruct.solver.impossible.nearest import NearestSoFar
from reconstruct.solver.search import Search
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.verdict import Result, Verdict

TIME_LIMIT = 60.0
GRID_LIMIT = 100
_NO_LIMIT = sys.maxsize - 1

Advances = Generator[Result, None, None]
"""Ever better results. They may end by raising `OutOfTime`."""

Watcher = Callable[[Result], object]


@dataclass(frozen=True)
class Goal:
    """How far to go. By default it is to the verdict, with no list of grids."""

    stops_at_first: bool = False
    most_listed: int = 0

    @classmethod
    def asked(cls, *, first: bool, all_grids: bool, limit: int | None) -> "Goal":
        """From the arguments of `solve`."""
        if first and all_grids:
            raise InputError("the first grid and all the grids cannot both be asked for")
        if limit is not None and limit < 1:
            raise InputError("the limit must be at least 1")
        if all_grids:
            return cls(most_listed=min(limit or _NO_LIMIT, _NO_LIMIT))
        return cls(stops_at_first=first)


TO_THE_VERDICT = Goal()


class Knowledge:
    """What is known of a puzzle so far. A watcher is shown each advance."""

    def __init__(self, puzzle: Puzzle, watcher: Watcher | None, *, with_nearest: bool = False) -> None:
        self.nearest = NearestSoFar(puzzle, on_steady=self._show_nearest) if with_nearest else None
        self._latest = Result(puzzle=puzzle, verdict=Verdict.UNDECIDED)
        self._watcher = watcher

    @property
    def result(self) -> Result:
        if self.nearest and not self._latest.grid:
            return replace(self._latest, nearest=self.nearest.best)
        return self._latest

    def follow(self, advances: Advances) -> Result:
        """Take each advance until they end or time runs out, and give the result as it then stands."""
        with suppress(OutOfTime), closing(advances):
            for result in advances:
                self._latest = result
                self._show()
        in_order = sorted(self._latest.grids, key=lambda grid: grid.tiles)
        return replace(self.result, grids=tuple(in_order))

    def _show_nearest(self) -> None:
        if not self._latest.grid:
            self._show()

    def _show(self) -> None:
        if self._watcher:
            self._watcher(self.result)


def settle(
    puzzle: Puzzle,
    deadline: Deadline,
    strategy: Strategy | None = None,
    goal: Goal = TO_THE_VERDICT,
    watcher: Watcher | None = None,
    *,
    with_nearest: bool = False,
) -> Result:
    """`solve`, for work that already has a deadline."""
    strategy = strategy or Strategy()
    knowledge = Knowledge(puzzle, watcher, with_nearest=with_nearest)
    search = Search.by(strategy, puzzle, deadline, knowledge.nearest)
    result = knowledge.follow(towards_verdict(search, goal))
    if result.verdict is not Verdict.IMPOSSIBLE:
        return result
    if result.proved_by == "glucose":  # the trials that shrink the conflict will be as hard
        strategy = replace(strategy, opener="glucose")
    return knowledge.follow(_towards_least_conflict(result, strategy, deadline, knowledge.nearest))


def towards_verdict(search: Search, goal: Goal) -> Advances:
    """Take families from the search until the verdict is known and the list of grids is full."""
    result = Result(puzzle=search.puzzle, verdict=Verdict.UNDECIDED)
    solutions: list[Grid] = []
    # One grid past the limit shows that the list is not whole, and a second image settles symmetry.
    enough = max(goal.most_listed + 1, 2)

    def with_list(result: Result) -> Result:
        return replace(result, grids=tuple(solutions[: goal.most_listed]))

    with closing(search.families()) as families:
        for family in families:
            grid = next(family)
            solutions.append(grid)
            result = _with_new_family(result, grid, search)
            yield with_list(result)
            if goal.stops_at_first:
                return
            solutions += islice(family, max(0, enough - len(solutions)))
            if goal.most_listed:
                yield with_list(result)
            if result.other_grid and len(solutions) >= enough:
                return

    is_whole = goal.most_listed > 0 and len(solutions) <= goal.most_listed
    yield replace(with_list(_with_search_ended(result, len(solutions), search)), complete=is_whole)


def with_first_grid(search: Search, grid: Grid) -> Result:
    """The result that says no more than that this checked grid was found."""
    paths = clue_paths(search.puzzle, grid, search.deadline)
    return Result(
        puzzle=search.puzzle, verdict=Verdict.FOUND, grid=grid, paths=paths, found_by=search.found_by
    )


def _with_new_family(result: Result, grid: Grid, search: Search) -> Result:
    if result.grid is None:
        return with_first_grid(search, grid)
    if result.other_grid is None:
        return replace(result, verdict=Verdict.MULTIPLE, other_grid=grid, proved_by="checker")
    return result


def _with_search_ended(result: Result, solutions: int, search: Search) -> Result:
    """The search has proved that there is no further family."""
    if result.other_grid:
        return result
    proved = replace(result, proved_by=search.proved_by)
    if solutions == 0:
        return replace(proved, verdict=Verdict.IMPOSSIBLE, conflict=search.puzzle.clues)
    if solutions == 1:
        return replace(proved, verdict=Verdict.UNIQUE)
    return replace(proved, verdict=Verdict.UNIQUE_UP_TO_SYMMETRY)


def _towards_least_conflict(
    result: Result, strategy: Strategy, deadline: Deadline, nearest: NearestSoFar | None
) -> Advances:
    for conflict in shrinking_conflicts(result.puzzle, strategy, deadline, nearest):
        yield replace(
            result, conflict=conflict.clues, conflict_minimal=conflict.minimal, reason=conflict.reason
        )
