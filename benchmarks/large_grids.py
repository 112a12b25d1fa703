"""First grids for all the words of a large board: `python -m benchmarks.large_grids [FOLDER]`.

Each puzzle is made from a seed: a roll of the dice, with all its words of five letters or more as the only
clues. It is solved with `--first` as a whole process, and its grid is checked. Importing CP-SAT is timed in
the same run, as the unit that other machines can compare.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.ladder import rolled
from benchmarks.processes import RECONSTRUCT, Cost, cost
from reconstruct import Lexicon, Puzzle, build, dumps, find_words, load, load_dictionary, read_board
from reconstruct.puzzle.checker import is_solution

_SHORTEST_CLUE = 5
_IMPORT = [sys.executable, "-c", "from ortools.sat.python import cp_model"]
_UNDECIDED = 3
"""The exit code of a run that ends with no grid."""


def large_puzzle(side: int, seed: int, dictionary: Lexicon) -> Puzzle:
    board = rolled(side, Random(f"large {side} {seed}"))
    words = sorted(found.word for found in find_words(board, dictionary, min_length=_SHORTEST_CLUE))
    return build(size=side, words=words)


def first_grid(puzzle: Puzzle, time_limit: float) -> tuple[bool, Cost]:
    """Whether a grid was found, and what the run cost."""
    with TemporaryDirectory() as folder:
        file, output = Path(folder, "puzzle.yaml"), Path(folder, "result.json")
        file.write_text(dumps(puzzle), "utf-8")
        command = [*RECONSTRUCT, str(file), "--first", "--json", "--time-limit", str(time_limit)]
        its_cost = cost(command, stdout=output, may_exit=_UNDECIDED)
        rows = json.loads(output.read_text("utf-8"))["grid"]
    if rows and not is_solution(puzzle, read_board("/".join(map("".join, rows)))):
        raise SystemExit(f"the checker refused {rows}")
    return bool(rows), its_cost


def _lines(puzzles: dict[str, Puzzle], time_limit: float) -> Iterator[str]:
    yield "| Puzzle | Words | First grid | Memory |"
    yield "|---" * 4 + "|"
    seconds, import_seconds, in_time = [], [], 0
    for name, puzzle in puzzles.items():
        is_found, its_cost = first_grid(puzzle, time_limit)
        seconds.append(its_cost.seconds)
        import_seconds.append(cost(_IMPORT).seconds)
        in_time += is_found and its_cost.seconds <= time_limit
        outcome = f"{its_cost.seconds:.1f} s" if is_found else "None"
        yield f"| {name} | {len(puzzle.clues)} | {outcome} | {its_cost.megabytes:.0f} MB |"
    ratio = median(seconds) / median(import_seconds)
    yield f"{in_time} of {len(puzzles)} within {time_limit:g} s."
    yield f"The median run took {median(seconds):.1f} s, which is {ratio:.1f} times the import of CP-SAT."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="clue files to solve as well")
    parser.add_argument("--files", default="*.yaml", help="which of them (default: %(default)s)")
    parser.add_argument("--side", type=int, default=8, help="default: 8")
    parser.add_argument("--seeds", type=int, nargs="*", default=range(1, 13), help="default: 1 to 12")
    parser.add_argument("--dictionary", type=Path, help="default: the bundled one")
    parser.add_argument("--time-limit", type=float, default=20, help="default: 20")
    options = parser.parse_args()
    side, dictionary = options.side, load_dictionary(options.dictionary)
    puzzles = {f"{side}x{side}, seed {seed}": large_puzzle(side, seed, dictionary) for seed in options.seeds}
    if options.folder:
        puzzles |= {file.stem: load(file) for file in sorted(options.folder.glob(options.files))}
    if not puzzles:
        parser.error("there is no puzzle to solve")
    first_grid(large_puzzle(side, 0, dictionary), time_limit=5)  # so that no figure includes compiling
    for line in _lines(puzzles, options.time_limit):
        print(line, flush=True)


if __name__ == "__main__":
    main()
