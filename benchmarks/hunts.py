"""How long `generate --style hunt` takes: `python -m benchmarks.hunts`.

Each hunt is made by a process of its own from a fresh seed, start-up included, and is then judged by the
word finder. The last column compares the median with the time to import Numba, which every hunt needs.
"""

import argparse
import resource
import statistics
import sys
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory

from benchmarks.processes import RECONSTRUCT, cost
from reconstruct import Puzzle, find_words, load
from reconstruct.storage.blocklist import load_blocklist

WORD_COUNTS = {"4x4": range(30, 51), "5x5": range(60, 91)}


def is_as_asked(puzzle: Puzzle, counts: range) -> bool:
    grid = puzzle.givens
    words = find_words(grid, min_length=4, common=True)
    used = {position for found in words for position in found.path}
    return (
        sorted(puzzle.secret) == sorted(found.word for found in words)
        and len(words) in counts
        and 10 <= len(puzzle.secret[0]) <= 12
        and len(used) == grid.shape.area
        and not find_words(grid, load_blocklist(), min_length=1)
    )


def cpu_seconds_so_far() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hunts", type=int, default=10, help="hunts of each size (default: 10)")
    hunts = parser.parse_args().hunts
    cost([*RECONSTRUCT, "generate", "--style", "hunt"])  # The first run compiles the search.
    importing = cost([sys.executable, "-c", "import numba"]).seconds

    print("| Size | Words | As asked | Median | Slowest | Median CPU | Slowest CPU | Ratio to the import |")
    print("|---" * 8 + "|")
    with TemporaryDirectory() as folder:
        file = Path(folder) / "hunt.yaml"
        for size, counts in WORD_COUNTS.items():
            word_count = f"{counts[0]}-{counts[-1]}"
            command = [
                *RECONSTRUCT,
                "generate",
                "--style",
                "hunt",
                "--size",
                size,
                "--word-count",
                word_count,
            ]
            seconds = []
            cpu_seconds = []
            as_asked = 0
            for _ in range(hunts):
                before = cpu_seconds_so_far()
                seconds.append(cost([*command, "--seed", str(randrange(10**6))], stdout=file).seconds)
                cpu_seconds.append(cpu_seconds_so_far() - before)
                as_asked += is_as_asked(load(file), counts)
            median = statistics.median(seconds)
            times = [median, max(seconds), statistics.median(cpu_seconds), max(cpu_seconds)]
            cells = [size, word_count, f"{as_asked} of {hunts}", *(f"{each:.1f} s" for each in times)]
            print("|", " | ".join(cells), f"| {median / importing:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
