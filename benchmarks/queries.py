"""What a query costs beside the plain listing of a board's words: `python -m benchmarks.queries`.

Times are of `find_words` in one process, with the dictionary loaded. The cases take turns, and the least CPU
time of each is kept. The second table shows how matching a pattern of many stars grows with the word.
"""

import argparse
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from reconstruct import Rules, find_words, load_dictionary, read_board
from reconstruct.lexicon.query import SpellingPattern

BOARDS = {
    "Rich 4x4": read_board("PERS/LATG/SINE/TERS"),
    "Rich 5x5": read_board("LIGDR/MANES/IETIL/DSRAC/SEPES"),
    "4x4, revisits": read_board("WMET/OCGN/HRAI/YLFP", Rules(revisit=True)),
}
QUERIES: dict[str, dict[str, Any]] = {
    "Plain": {},
    "Pattern": {"pattern": "S.A*"},
    "Any word, by stars": {"pattern": "*.*.*.*"},
    "From": {"start": "edge"},
    "To": {"end": "edge"},
    "Through a cell": {"through": "r2c2"},
    "Through the edge": {"through": "edge"},
    "All three": {"start": "edge", "through": "centre", "end": "edge"},
    "Top by points": {"sort": "points", "top": 10},
}
MATCHES = 2000


def least_seconds(jobs: Mapping[str, Callable[[], object]], turns: int) -> dict[str, float]:
    least = dict.fromkeys(jobs, float("inf"))
    for _ in range(turns):
        for name, job in jobs.items():
            started = time.process_time()
            job()
            least[name] = min(least[name], time.process_time() - started)
    return least


def match_many(pattern: SpellingPattern, word: str) -> None:
    for _ in range(MATCHES):
        pattern.matches(word)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=25, help="runs of each case (default: 25)")
    turns = parser.parse_args().turns
    dictionary = load_dictionary()

    print("| Board |", " | ".join(QUERIES), "|\n|" + "---|" * (len(QUERIES) + 1))
    for board, grid in BOARDS.items():
        jobs = {name: partial(find_words, grid, dictionary, **query) for name, query in QUERIES.items()}
        plain, *others = least_seconds(jobs, turns).values()
        ratios = [f"{seconds / plain:.2f}×" for seconds in others]
        print(f"| {board} | {1000 * plain:.0f} ms |", " | ".join(ratios), "|", flush=True)

    # The word just fails to match, which is what makes a backtracking matcher take exponential time.
    pattern = SpellingPattern("*A" * 12 + "*B", "en")
    matches = {str(length): partial(match_many, pattern, "A" * length) for length in (16, 64, 256, 1024)}
    print("\n| Letters | Time for one word |\n|---|---|")
    for length, seconds in least_seconds(matches, turns).items():
        print(f"| {length} | {1e6 * seconds / MATCHES:.1f} µs |")


if __name__ == "__main__":
    main()
