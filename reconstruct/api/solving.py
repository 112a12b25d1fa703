"""Solving a puzzle."""

from threading import Event

from reconstruct.api.arguments import require, require_search_numbers
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.settling import GRID_LIMIT, TIME_LIMIT, Goal, Watcher, settle
from reconstruct.solver.strategy import EngineName, Strategy
from reconstruct.solver.verdict import Result


def solve(
    puzzle: Puzzle,
    *,
    first: bool = False,
    all_grids: bool = False,
    limit: int | None = GRID_LIMIT,
    time_limit: float | None = TIME_LIMIT,
    engine: EngineName = "auto",
    seed: int | None = 0,
    workers: int | None = None,
    on_update: Watcher | None = None,
    cancel: Event | None = None,
) -> Result:
    """Find the puzzle's grid and prove whether it is the only one.

    `first` stops at a grid; `all_grids` lists up to `limit` of them. `on_update` is shown each advance.
    When `time_limit` seconds pass or `cancel` is set, the result is what had been proved by then.
    """
    require(puzzle, Puzzle, "load or loads")
    require_search_numbers(time_limit=time_limit, limit=limit, seed=seed, workers=workers)
    goal = Goal.asked(first=first, all_grids=all_grids, limit=limit)
    strategy = Strategy(engine, seed or 0, workers, opener="cp-sat")
    return settle(puzzle, Deadline(time_limit, cancel), strategy, goal, on_update, with_nearest=True)
