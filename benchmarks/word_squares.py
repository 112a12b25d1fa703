"""The first grid of a word square with one given letter: our encoding, beside CP-SAT's table constraint.

With `--knights`, the first grid of six themed words on a 5x5 grid with knight's moves instead.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from string import ascii_uppercase

from ortools.sat.python import cp_model

from reconstruct import Grid, Puzzle, build, solve
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.primitives import Reads
from reconstruct.solver.strategy import EngineName

Method = Callable[[Puzzle, float], Grid | None]

_COMMON_LETTERS = "ABCDELMNOPRST"
"""Each of these has a square wherever it stands."""
_THEMES = (
    "BISHOP CASTLE KNIGHT QUEEN PAWN CHECK",
    "MARS VENUS EARTH SATURN URANUS NEPTUNE",
    "APPLE PEACH LEMON MELON GRAPE CHERRY",
    "TIGER HORSE OTTER BADGER RABBIT MOUSE",
    "VIOLIN CELLO FLUTE PIANO OBOE TRUMPET",
    "BREAD BUTTER CHEESE HONEY TOAST CREAM",
)


def word_square(side: int, dictionary: str, seed: int) -> Puzzle:
    random = Random(seed)
    cell = f"r{random.randint(1, side)}c{random.randint(1, side)}"
    given = {"letter": random.choice(_COMMON_LETTERS), "at": cell}
    return build(size=side, clues=[given, {"reads": ["each row", "each column"], "dictionary": dictionary}])


def by_table(puzzle: Puzzle, time_limit: float) -> Grid | None:
    """The textbook model: a number for each cell, and `add_allowed_assignments` for each line."""
    model = cp_model.CpModel()
    letters = [model.new_int_var(0, len(ascii_uppercase) - 1, "") for _ in puzzle.shape.cells]
    for cell, tile in filter(None, (clue.given for clue in puzzle.clues)):
        model.add(letters[cell] == ascii_uppercase.index(tile))
    for line in puzzle.primitives:
        if isinstance(line, Reads):
            rows = [list(map(ascii_uppercase.index, spelling)) for spelling in sorted(line.spellings)]
            model.add_allowed_assignments([letters[cell] for cell in line.cells], rows)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = time_limit
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None
    return Grid(puzzle.shape, tuple(ascii_uppercase[solver.value(letter)] for letter in letters))


def by_engine(engine: EngineName, puzzle: Puzzle, time_limit: float) -> Grid | None:
    return solve(puzzle, engine=engine, first=True, time_limit=time_limit).grid


def report(name: str, method: Method, puzzles: list[Puzzle], time_limit: float) -> None:
    """One row of the table. The times are of this process's CPU, with building but not start-up."""
    seconds, found = [], 0
    for puzzle in puzzles:
        started = time.process_time()
        grid = method(puzzle, time_limit)
        seconds.append(time.process_time() - started)
        found += grid is not None and is_solution(puzzle, grid)
    row = [name, f"{found} of {len(puzzles)}", f"{median(seconds):.1f} s", f"{max(seconds):.1f} s"]
    print(f"| {' | '.join(row)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictionary", default="all", help="a word list, in place of the bundled one")
    parser.add_argument("--side", type=int, default=4)
    parser.add_argument("--count", type=int, default=5)
    parser.add_argument("--time-limit", type=float, default=60)
    parser.add_argument("--knights", action="store_true")
    options = parser.parse_args()

    methods: dict[str, Method] = {
        "auto": partial(by_engine, "auto"),
        "cp-sat": partial(by_engine, "cp-sat"),
        "glucose": partial(by_engine, "glucose"),
    }
    if options.knights:
        puzzles = [build(size=5, rules={"moves": "knight"}, words=words) for words in _THEMES]
    else:
        puzzles = [word_square(options.side, options.dictionary, seed) for seed in range(options.count)]
        methods["table constraint"] = by_table
    print("| Method | Found | Median | Slowest |\n|---|---|---|---|")
    for name, method in methods.items():
        report(name, method, puzzles, options.time_limit)


if __name__ == "__main__":
    main()
