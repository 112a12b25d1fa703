"""The library's `explain`."""

from contextlib import suppress

from reconstruct.api.arguments import require
from reconstruct.author.explain import Explanation
from reconstruct.author.explain import explain as explain_result
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.settling import TIME_LIMIT, settle


def explain(puzzle: Puzzle, *, time_limit: float | None = TIME_LIMIT) -> Explanation:
    """Solve the puzzle step by step, as a person would, and grade it.

    If `time_limit` seconds are too few, it has the verdict proved by then, no steps, and is not `complete`.
    """
    require(puzzle, Puzzle, "load or loads")
    deadline = Deadline(time_limit)
    result = settle(puzzle, deadline)
    with suppress(OutOfTime):
        return explain_result(puzzle, result=result, deadline=deadline)
    return Explanation(verdict=result.verdict, complete=False)
