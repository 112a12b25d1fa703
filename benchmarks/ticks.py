"""How long the pages' judge takes for each letter that is written, in Chromium, and how much it is sent.

python -m benchmarks.ticks
"""

import json
import shutil
import zlib
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from reconstruct import Puzzle, load, loads, solve
from reconstruct.board.grid import UNKNOWN
from reconstruct.render.views import puzzle_view
from reconstruct.web.app import create_app
from reconstruct.web.server import serving
from reconstruct.web.sources import Sources

PUZZLES = Path(__file__).parent.parent / "puzzles"
WORD_SQUARE = "size: 4x4\nclues: [{reads: [each row, each column], dictionary: all}]"
TIMES = """async (text) => {
    const { Judge } = await import("/static/puzzle/judge.js");
    const [view, grids] = JSON.parse(text);
    const judge = new Judge(view);
    return grids.map((tiles) => {
        const start = performance.now();
        judge.ticks(tiles);
        return performance.now() - start;
    });
}"""


def cases() -> dict[str, tuple[Puzzle, tuple[str, ...]]]:
    """Each puzzle, with a grid that a player might be working towards."""
    puzzles = {name: load(PUZZLES / f"{name}.yaml") for name in ("chad", "latin", "whole-list", "weather")}
    puzzles["4x4 word square"] = loads(WORD_SQUARE)
    every_word = (PUZZLES / "whole-list.yaml").read_text("utf-8").replace("common", "all")
    solved = {name: (puzzle, solve(puzzle).grid) for name, puzzle in puzzles.items()}
    solved["whole-list, all words"] = (loads(every_word), solved["whole-list"][1])
    return {name: (puzzle, grid.tiles) for name, (puzzle, grid) in solved.items() if grid}


def on_the_way_to(tiles: tuple[str, ...]) -> list[list[str]]:
    """Every grid from an empty one, as the cells are filled in a random order."""
    order = Random(0).sample(range(len(tiles)), len(tiles))
    filled = (order[:count] for count in range(len(tiles) + 1))
    return [[tile if cell in cells else UNKNOWN for cell, tile in enumerate(tiles)] for cells in filled]


def main() -> None:
    with serving(create_app(Sources()), 0) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell")).new_page()
        page.goto(f"{address}static/icon.svg")
        print("| Puzzle | Median | Slowest | Tests, compressed |\n|---|---|---|---|")
        for name, (puzzle, answer) in cases().items():
            view = puzzle_view(puzzle)
            wrong = tuple(Random(0).choices(puzzle.alphabet, k=len(answer)))
            times = page.evaluate(TIMES, json.dumps([view, on_the_way_to(answer) + on_the_way_to(wrong)]))
            kilobytes = len(zlib.compress(json.dumps(view["judge"]).encode())) / 1000
            print(f"| {name} | {median(times):.1f} ms | {max(times):.0f} ms | {kilobytes:.1f} kB |")


if __name__ == "__main__":
    main()
