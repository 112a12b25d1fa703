"""Strands boards: are the given ones fair, and how soon is a fair one made from their words alone?"""

import argparse
import json
import time
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

from reconstruct import Grid, InputError, OutOfTime, Result, build, generate, solve

_OWN_THEMES = (
    "KITCHENWARE COLANDER GRATER KETTLE LADLE SPATULA WHISK",
    "FORECAST BREEZE DRIZZLE FROST HAIL MIST RAINBOW THUNDER",
    "ORCHESTRA BASSOON CELLO CLARINET FLUTE HARP OBOE VIOLIN",
)


def judged(grid: Grid | list[str] | None, words: list[str], crossing: bool = False) -> Result:
    cover = [{"word": words[0], "spans": True}, *words[1:]]
    rows = grid.row_texts() if isinstance(grid, Grid) else grid
    return solve(build(grid=rows, clues=[{"cover": cover, "crossing": crossing, "once": True}]))


def tidiness(results: list[Result]) -> str:
    """The share of moves that are diagonal, and of its bounding box that a word but the spangram fills."""
    paths = [each.path for result in results for each in result.paths]
    diagonal = mean(a[0] != b[0] and a[1] != b[1] for path in paths for a, b in pairwise(path))
    fills = []
    for path in (each.path for result in results for each in result.paths[1:]):
        height, width = (max(axis) - min(axis) + 1 for axis in zip(*path, strict=True))
        fills.append(len(path) / (height * width))
    return f"{diagonal:.0%} of moves are diagonal, and a word fills {mean(fills):.0%} of its bounding box"


def check(boards: list[dict[str, str]], themes: list[list[str]]) -> None:
    fair = []
    for board, words in zip(boards, themes, strict=True):
        if (result := judged(list(board["board"]), words)).grid:
            fair.append(result)
        else:
            crossed = judged(list(board["board"]), words, crossing=True).verdict
            print(f"{board['date']}: {result.reason}; with crossings it is {crossed}")
    print(f"Given: {len(fair)} of {len(boards)} are fair; {tidiness(fair)}")


def make(themes: list[list[str]], seed: int) -> None:
    fair, seconds = [], []
    for words in themes:
        started = time.process_time()
        try:
            puzzle = generate(style="strands", theme=words, seed=seed)
        except (InputError, OutOfTime) as error:
            print(f"{words[0]}: {error}")
            continue
        seconds.append(time.process_time() - started)
        if (result := judged(puzzle.givens, words)).grid:
            fair.append(result)
    print(f"Made: {len(fair)} of {len(themes)} are fair; {tidiness(fair)}")
    print(f"CPU time without start-up: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=Path, help="JSON lines, each with date, spangram, words and board")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    themes = [theme.split() for theme in _OWN_THEMES]
    if options.boards:
        boards = [json.loads(line) for line in options.boards.read_text("utf-8").splitlines()]
        check(boards, themes := [[board["spangram"], *board["words"]] for board in boards])
    make(themes, options.seed)


if __name__ == "__main__":
    main()
