"""How fast and how reliably puzzles are generated, explained and reviewed.

python -m benchmarks.authoring [--seeds 20] [--against CHECKOUT] [FOLDER of more clue files to explain]
"""

import argparse
import os
import resource
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from reconstruct import Puzzle, Verdict, load, loads, solve
from reconstruct.author.explain import DIFFICULTIES, Difficulty, explain
from reconstruct.author.review.redundancy import redundant_clues
from reconstruct.deadline import NEVER
from reconstruct.lexicon.finder import search
from reconstruct.storage.blocklist import load_blocklist

HERE = Path(__file__).parent.parent
CHAD = HERE / "puzzles" / "chad.yaml"
REPEATS = 5
GRADED_STYLES = ("logic", "gogen", "words")


class Run(NamedTuple):
    seconds: float
    """CPU time from start to exit, which other work on the machine disturbs less than the clock."""
    output: str
    """Empty unless the command succeeded."""
    errors: str


def run(*arguments: object, checkout: Path = HERE) -> Run:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before, command = used(), [sys.executable, "-m", "reconstruct", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve()), "PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, capture_output=True, text=True, cwd=checkout, env=environment)
    return Run(used() - before, done.stdout if done.returncode == 0 else "", done.stderr)


def side_by_side(commands: Sequence[Sequence[object]], checkouts: Sequence[Path]) -> list[list[Run]]:
    """For each checkout, its run of each command. They take turns, so that a busy moment slows them alike."""
    rounds = [[run(*command, checkout=checkout) for checkout in checkouts] for command in commands]
    return [list(runs) for runs in zip(*rounds, strict=True)]


def medians(runs: Sequence[Sequence[Run]]) -> str:
    ours, *others = (median(each.seconds for each in its_runs) for its_runs in runs)
    return f"{ours:.2f} s" + "".join(
        f" against {other:.2f} s, {other / ours:.1f} times as fast" for other in others
    )


def is_as_asked(puzzle: Puzzle, style: str, difficulty: Difficulty) -> bool:
    """Judged afresh from the clue file: unique, of the grade, clean and, if hard, with no spare clue."""
    result = solve(puzzle)
    is_unique = result.verdict.is_one_answer if style == "words" else result.verdict is Verdict.UNIQUE
    if not (result.grid and is_unique) or search(result.grid, load_blocklist(), 1):
        return False
    is_lean = difficulty != "hard" or not list(redundant_clues(result, NEVER))[-1]
    return is_lean and explain(puzzle, result=result).difficulty == difficulty


def report_generate(seeds: int, checkouts: Sequence[Path]) -> None:
    print("| Style | Difficulty | As asked | Median | Slowest |\n|---|---|---|---|---|")
    every: list[list[Run]] = [[] for _ in checkouts]
    for style, difficulty in product(GRADED_STYLES, DIFFICULTIES):
        commands = [
            ("generate", "--style", style, "--difficulty", difficulty, "--seed", n) for n in range(seeds)
        ]
        runs = side_by_side(commands, checkouts)
        every = [earlier + new for earlier, new in zip(every, runs, strict=True)]
        good = sum(is_as_asked(loads(each.output), style, difficulty) for each in runs[0] if each.output)
        figures = f"{good} of {seeds} | {medians(runs)} | {max(each.seconds for each in runs[0]):.1f} s"
        print(f"| {style} | {difficulty} | {figures} |", flush=True)
    print(f"generate, over all: {medians(every)}")


def report_chad(checkouts: Sequence[Path]) -> None:
    for command in ("explain", "review"):
        runs = side_by_side([(command, CHAD)] * REPEATS, checkouts)
        figure = medians(runs) if all(each.output for each in runs[0]) else "failed"
        print(f"{command} {CHAD.name}: {figure}, the median of {REPEATS}", flush=True)


def report_folder(folder: Path) -> None:
    grades: Counter[str] = Counter()
    for file in sorted(folder.glob("*.yaml")):
        explanation = explain(load(file))
        guesses = sorted({step.technique for step in explanation.steps} & {"what-if", "cases"})
        grades[grade := explanation.difficulty or explanation.verdict] += 1
        print(f"{file.name}: {grade}, {len(explanation.steps)} steps", *guesses)
    print(*(f"{count} {grade}" for grade, count in grades.most_common()), sep=", ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seeds", type=int, default=20, help="puzzles for each style and difficulty")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another version to time in turn")
    parser.add_argument("folder", type=Path, nargs="?", help="more clue files to explain")
    arguments = parser.parse_args()
    checkouts = [HERE, *filter(None, [arguments.against])]
    report_chad(checkouts)
    if arguments.seeds:
        report_generate(arguments.seeds, checkouts)
    if arguments.folder:
        report_folder(arguments.folder)


if __name__ == "__main__":
    main()
