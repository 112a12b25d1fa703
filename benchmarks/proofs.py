"""Proofs on word-rich 5x5 grids: `python -m benchmarks.proofs [FILE...]`.

Without clue files it makes *rich* puzzles from seeds: a roll of the dice, with all its words of four
letters or more as the only clues. Times and their limit are CPU seconds of this process, so a busy machine
changes them little. They add up the cores that prove, and leave out start-up and the annealer's process.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from threading import Event, Thread
from typing import NamedTuple

from benchmarks.ladder import rolled
from reconstruct import Lexicon, Puzzle, Verdict, build, find_words, load, load_dictionary, solve
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.strategy import ENGINES, EngineName

_SHORTEST_CLUE = 4
_MOST_SLACK = 4
_POLL_SECONDS = 0.05


class Run(NamedTuple):
    verdict: Verdict
    cpu_seconds: float

    @property
    def is_proved(self) -> bool:
        return self.verdict not in (Verdict.FOUND, Verdict.UNDECIDED)


def rich_puzzle(seed: int, dictionary: Lexicon, most_slack: int = _MOST_SLACK) -> Puzzle:
    random = Random(f"rich {seed}")
    while True:
        found = find_words(rolled(5, random), dictionary, min_length=_SHORTEST_CLUE)
        puzzle = build(size=5, words=sorted(each.word for each in found))
        if Census(puzzle).slack <= most_slack:
            return puzzle


def run(puzzle: Puzzle, engine: EngineName, workers: int, cpu_limit: float) -> Run:
    started, over = time.process_time(), Event()

    def watch() -> None:
        while not over.wait(_POLL_SECONDS):
            if time.process_time() - started > cpu_limit:
                over.set()

    Thread(target=watch, daemon=True).start()
    result = solve(puzzle, engine=engine, workers=workers, time_limit=None, cancel=over)
    over.set()
    return Run(result.verdict, time.process_time() - started)


def _rows(
    puzzles: dict[str, Puzzle], engines: list[EngineName], workers: int, cpu_limit: float
) -> Iterator[list[str]]:
    yield ["Puzzle", "Words", "Slack", *engines]
    yield ["---"] * (3 + len(engines))
    table = []
    for name, puzzle in puzzles.items():
        table.append(runs := [run(puzzle, engine, workers, cpu_limit) for engine in engines])
        results = (f"`{each.verdict}` {each.cpu_seconds:.1f} s" for each in runs)
        yield [name, str(len(puzzle.clues)), str(Census(puzzle).slack), *results]
    proved = (sum(each.is_proved for each in column) for column in zip(*table, strict=True))
    yield ["Proved", "", "", *(f"{count} of {len(table)}" for count in proved)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="clue files to use in place of rich puzzles")
    parser.add_argument("--seeds", type=int, nargs="+", default=range(1, 11), help="default: 1 to 10")
    parser.add_argument("--dictionary", type=Path, help="default: the bundled one")
    parser.add_argument("--slack", type=int, default=_MOST_SLACK, help="the most (default: %(default)s)")
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=["auto"], help="default: auto")
    parser.add_argument("--workers", type=int, default=2, help="default: 2")
    parser.add_argument("--cpu-limit", type=float, default=120, help="seconds for each run (default: 120)")
    options = parser.parse_args()
    dictionary = load_dictionary(options.dictionary)
    puzzles = {file.stem: load(file) for file in options.files} or {
        f"rich-{seed}": rich_puzzle(seed, dictionary, options.slack) for seed in options.seeds
    }
    for cells in _rows(puzzles, options.engines, options.workers, options.cpu_limit):
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
