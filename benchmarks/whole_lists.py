"""Rolled boards under all their words of four letters or more, with `no-other-words`."""

import argparse
import time
from collections import Counter
from random import Random
from statistics import median

from benchmarks.ladder import rolled
from reconstruct import Grid, Verdict, build, find_words, load_dictionary, solve
from reconstruct.solver.strategy import ENGINES

_SHORTEST = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictionary", help="a word list, in place of the bundled one")
    parser.add_argument("--side", type=int, choices=(4, 5), default=4)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--time-limit", type=float, default=10)
    parser.add_argument("--engine", choices=ENGINES, default="auto")
    options = parser.parse_args()
    dictionary = load_dictionary(options.dictionary)

    def words_on(grid: Grid) -> list[str]:
        return sorted(found.word for found in find_words(grid, dictionary, min_length=_SHORTEST))

    settings = {"min-length": _SHORTEST, "dictionary": options.dictionary or "all"}
    seconds, verdicts = [], Counter[Verdict]()
    for seed in range(options.count):
        words = words_on(board := rolled(options.side, Random(seed)))
        puzzle = build(size=options.side, words=words, no_other_words=settings)
        started, cpu = time.perf_counter(), time.process_time()
        result = solve(puzzle, time_limit=options.time_limit, engine=options.engine)
        seconds.append(time.perf_counter() - started)
        verdicts[result.verdict] += 1
        times = f"{seconds[-1]:.1f} s, {time.process_time() - cpu:.1f} s of CPU in this process"
        print(f"{board}: {len(words)} words, {result.verdict}, {times}", flush=True)
        if any(words_on(grid) != words for grid in (result.grid, result.other_grid) if grid):
            raise SystemExit("a grid does not hold exactly the words")
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    print(f"median {median(seconds):.1f} s, slowest {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
