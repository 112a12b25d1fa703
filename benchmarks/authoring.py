"""How fast and how reliably puzzles are generated, explained and reviewed.

python -m benchmarks.authoring [--seeds 20] [FOLDER of more clue files to explain]
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import median

from reconstruct import Puzzle, Verdict, load, loads, solve
from reconstruct.author.explain import DIFFICULTIES, Difficulty, explain
from reconstruct.author.generate import STYLES
from reconstruct.author.review.redundancy import redundant_clues
from reconstruct.deadline import NEVER
from reconstruct.lexicon.finder import search
from reconstruct.storage.blocklist import load_blocklist

CHAD = Path(__file__).parent.parent / "puzzles" / "chad.yaml"
REPEATS = 5


def timed(*arguments: object) -> tuple[float, str]:
    """The seconds that a command takes from start to exit, and its output if it succeeds."""
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "reconstruct", *map(str, arguments)], capture_output=True, text=True
    )
    return time.perf_counter() - started, done.stdout if done.returncode == 0 else ""


def is_as_asked(puzzle: Puzzle, style: str, difficulty: Difficulty) -> bool:
    """Judged afresh from the clue file: unique, of the grade, clean and, if hard, with no spare clue."""
    result = solve(puzzle)
    is_unique = result.verdict.is_one_answer if style == "words" else result.verdict is Verdict.UNIQUE
    if not (result.grid and is_unique) or search(result.grid, load_blocklist(), 1):
        return False
    is_lean = difficulty != "hard" or not list(redundant_clues(result, NEVER))[-1]
    return is_lean and explain(puzzle, result=result).difficulty == difficulty


def report_generate(seeds: int) -> None:
    print("| Style | Difficulty | As asked | Median | Slowest |\n|---|---|---|---|---|")
    for style, difficulty in product(STYLES, DIFFICULTIES):
        runs = [
            timed("generate", "--style", style, "--difficulty", difficulty, "--seed", n) for n in range(seeds)
        ]
        good = sum(is_as_asked(loads(text), style, difficulty) for _, text in runs if text)
        times = [seconds for seconds, _ in runs]
        figures = f"{good} of {seeds} | {median(times):.1f} s | {max(times):.1f} s"
        print(f"| {style} | {difficulty} | {figures} |", flush=True)


def report_chad() -> None:
    for command in ("explain", "review"):
        runs = [timed(command, CHAD) for _ in range(REPEATS)]
        figure = (
            f"{median(seconds for seconds, _ in runs):.1f} s" if all(text for _, text in runs) else "failed"
        )
        print(f"{command} {CHAD.name}: {figure}, the median of {REPEATS}")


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
    parser.add_argument("folder", type=Path, nargs="?", help="more clue files to explain")
    arguments = parser.parse_args()
    report_chad()
    if arguments.seeds:
        report_generate(arguments.seeds)
    if arguments.folder:
        report_folder(arguments.folder)


if __name__ == "__main__":
    main()
