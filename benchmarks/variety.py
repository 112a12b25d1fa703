"""Do generated logic puzzles differ from each other, are the easy ones easy, and how soon is a 6x6 made?

python -m benchmarks.variety [--seed N] [--count 36] [--large 10]

Each puzzle is read back from its clue file, and then solved and graded afresh.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from reconstruct import Explanation, Grid, OutOfTime, Puzzle, dumps, explain, generate, loads, solve, trace
from reconstruct.api.generating import random_seed
from reconstruct.author.explain import NOT_FOR_BEGINNERS, Difficulty

RUN = 12
"""Variety is judged over every run of so many consecutive seeds."""


class Sample(NamedTuple):
    puzzle: Puzzle
    answer: Grid
    explanation: Explanation
    seconds: float
    """The CPU time of making it, without start-up."""

    @property
    def has_secret(self) -> bool:
        return bool(self.puzzle.secret) and all(trace(self.answer, word) for word in self.puzzle.secret)

    @property
    def repeats_a_letter(self) -> bool:
        return len(set(self.answer.tiles)) < len(self.answer.tiles)

    @property
    def keys(self) -> set[str]:
        """Those of the entries of `clues`, besides `word` and `letter`."""
        entries = [clue.condition for clue in self.puzzle.clues if clue.section == "clues"]
        return {key for entry in entries for key in entry.write()} - {"word", "letter"}


def samples(seeds: range, difficulty: Difficulty, size: str = "4x4") -> list[Sample]:
    """The puzzles that were made, and that prove unique and of the grade. It prints how many those are."""
    good = []
    for seed in seeds:
        started = time.process_time()
        try:
            made = generate(difficulty=difficulty, size=size, seed=seed)
        except OutOfTime as error:
            print(f"  seed {seed}: {error}")
            continue
        seconds = time.process_time() - started
        puzzle = loads(dumps(made))
        result = solve(puzzle)
        explanation = explain(puzzle)
        if result.grid and result.verdict == "unique" and explanation.difficulty == difficulty:
            good.append(Sample(puzzle, result.grid, explanation, seconds))
    with_secret = sum(sample.has_secret for sample in good)
    print(f"{size} {difficulty}: {len(good)} of {len(seeds)} as asked, {with_secret} with a secret")
    if times := [sample.seconds for sample in good]:
        print(f"  CPU time without start-up: median {median(times):.2f} s, slowest {max(times):.2f} s")
    return good


def report_variety(puzzles: Sequence[Sample]) -> None:
    runs = [puzzles[start : start + RUN] for start in range(len(puzzles) - RUN + 1)]
    if not runs:
        return
    repeats = min(sum(sample.repeats_a_letter for sample in run) for run in runs)
    keys = min(len({key for sample in run for key in sample.keys}) for run in runs)
    same_opening = max(max(_openings(run).values()) for run in runs)
    print(f"  In the worst run of {RUN}: {repeats} repeat a letter, {keys} keys, {same_opening} open alike")
    print("  Openings:", ", ".join(f"{name} {times}" for name, times in _openings(puzzles).most_common()))


def report_ease(puzzles: Sequence[Sample]) -> None:
    longest = max((sample.explanation.longest_step for sample in puzzles), default=0)
    steps = [step for sample in puzzles for step in sample.explanation.steps]
    advanced = sum(not NOT_FOR_BEGINNERS.isdisjoint(step.techniques) for step in steps)
    print(f"  The longest step has {longest} words, and {advanced} of {len(steps)} are not for beginners")


def report_liars(puzzles: Sequence[Sample]) -> None:
    print(f"  {sum('of' in sample.keys for sample in puzzles)} have a liar")


def _openings(puzzles: Sequence[Sample]) -> Counter[str | None]:
    return Counter(sample.explanation.opening for sample in puzzles)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=random_seed(), help="the first; random by default")
    parser.add_argument("--count", type=int, default=3 * RUN, help="puzzles of each grade at 4x4")
    parser.add_argument("--large", type=int, default=10, help="medium puzzles at 6x6")
    arguments = parser.parse_args()
    print(f"Seeds from {arguments.seed}")
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    report_ease(samples(seeds, "easy"))
    report_variety(samples(seeds, "medium"))
    report_liars(samples(seeds, "hard"))
    samples(range(arguments.seed, arguments.seed + arguments.large), "medium", "6x6")


if __name__ == "__main__":
    main()
