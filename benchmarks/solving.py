"""The solver beside the textbook model: `python -m benchmarks.solving [FOLDER]`.

Without a folder of clue files it makes a ladder from seeds. Times cover building the model and starting
the annealer, but not importing OR-Tools. Every grid is checked. Each puzzle's figures go to standard
error, and the table to standard output.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import textbook
from benchmarks.ladder import ladder
from reconstruct import Grid, Puzzle, Verdict, load, solve
from reconstruct.puzzle.checker import is_solution
from reconstruct.solver.strategy import EngineName

COLUMNS = (
    "Size", "Puzzles", "First grid: median, slowest", "Textbook: median", "Ratio",
    "Verdict: median, total", "CP-SAT alone: median, total",
)  # fmt: skip


class Timing(NamedTuple):
    seconds: float
    answered: bool

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s" + ("" if self.answered else " (no answer)")


class Measures(NamedTuple):
    first: Timing
    textbook: Timing | None
    verdict: Timing
    cp_sat: Timing


def timed_solve(puzzle: Puzzle, limit: float, *, first: bool = False, engine: EngineName = "auto") -> Timing:
    started = time.perf_counter()
    result = solve(puzzle, first=first, engine=engine, time_limit=limit)
    seconds = time.perf_counter() - started
    require_solutions(puzzle, result.grid, result.other_grid)
    is_unanswered = result.verdict is Verdict.UNDECIDED or (result.verdict is Verdict.FOUND and not first)
    return Timing(seconds, answered=not is_unanswered)


def timed_textbook(puzzle: Puzzle, limit: float) -> Timing:
    started = time.perf_counter()
    grid = textbook.first_grid(puzzle, limit)
    seconds = time.perf_counter() - started
    require_solutions(puzzle, grid)
    return Timing(seconds, answered=grid is not None)


def require_solutions(puzzle: Puzzle, *grids: Grid | None) -> None:
    for grid in grids:
        if grid and not is_solution(puzzle, grid):
            raise SystemExit(f"{grid} is not a solution")


def measure(puzzle: Puzzle, limit: float) -> Measures:
    return Measures(
        first=timed_solve(puzzle, limit, first=True),
        textbook=timed_textbook(puzzle, limit) if textbook.can_model(puzzle) else None,
        verdict=timed_solve(puzzle, limit),
        cp_sat=timed_solve(puzzle, limit, engine="cp-sat"),
    )


def summary(timings: Sequence[Timing], *statistics: Callable[[list[float]], float]) -> str:
    seconds = [timing.seconds for timing in timings]
    figures = ", ".join(f"{statistic(seconds):.1f} s" for statistic in statistics)
    return f"{sum(timing.answered for timing in timings)} solved: {figures}"


def row(size: str, measures: Sequence[Measures]) -> list[str]:
    ours = [each.first for each in measures if each.textbook]
    theirs = [each.textbook for each in measures if each.textbook]
    ratio = (
        median(each.seconds for each in theirs) / median(each.seconds for each in ours) if theirs else None
    )
    return [
        size,
        str(len(measures)),
        summary([each.first for each in measures], median, max),
        summary(theirs, median) if theirs else "cannot model",
        f"{ratio:.0f}×" if ratio else "",
        summary([each.verdict for each in measures], median, sum),
        summary([each.cp_sat for each in measures], median, sum),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="clue files to use in place of the ladder")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3], help="default: 1 2 3")
    parser.add_argument("--time-limit", type=float, default=60, help="seconds for each run (default: 60)")
    options = parser.parse_args()
    files = sorted(options.folder.glob("*.yaml")) if options.folder else None
    puzzles = ladder(options.seeds) if files is None else [(file.stem, load(file)) for file in files]

    by_size = defaultdict(list)
    for name, puzzle in puzzles:
        measures = measure(puzzle, options.time_limit)
        by_size[str(puzzle.shape)].append(measures)
        figures = [f"{key}: {timing}" for key, timing in measures._asdict().items()]
        print(name, *figures, sep="\t", file=sys.stderr)
    rows = [row(size, by_size[size]) for size in sorted(by_size)]
    for cells in (COLUMNS, ["---"] * len(COLUMNS), *rows):
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
