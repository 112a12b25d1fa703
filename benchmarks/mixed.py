"""Word lists with the other kinds of clue, and with one wrong word: `python -m benchmarks.mixed`.

Each puzzle is made from a seed, and solved with `--first` as a whole process, in turn with the same words
and no other clue. Importing CP-SAT is timed in the same run, as the unit that other machines can compare.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.processes import RECONSTRUCT, Command, Cost, cost
from reconstruct import Grid, Puzzle, Rules, build, dumps, find_words, load_dictionary, solve, trace
from reconstruct.board.dice import DICE
from reconstruct.puzzle.checker import Checker

Keys = dict[str, object]
Addition = Callable[[Grid, list[str], Random], Keys]

_DICE = {5: "big", 6: "super-big"}
_QU_ALPHABET = ["A-P", "R-Z", "QU"]
_IMPORT = [sys.executable, "-c", "from ortools.sat.python import cp_model"]
_SHORTEST_CLUE = 5
_FEWEST_WORDS = 40


def _true_clues(grid: Grid, candidates: list[Keys], count: int, random: Random) -> list[Keys]:
    """So many of the candidates that hold on the grid, chosen at random."""
    shuffled = random.sample(candidates, len(candidates))
    conditions = build(size=grid.shape.rows, clues=shuffled).conditions
    checker = Checker(grid)
    true = [clue for clue, condition in zip(shuffled, conditions, strict=True) if checker.holds(condition)]
    return true[:count]


def _chad(grid: Grid, words: list[str], random: Random) -> Keys:
    lines: list[Keys] = [{"word": found.word, "straight": True} for found in find_words(grid)]
    moves: list[Keys] = [{"word": word, "first-move": "horizontal"} for word in words]
    corner = {"letter": grid.tiles[0], "at": "top-left"}
    return {"clues": [*_true_clues(grid, lines, 2, random), *_true_clues(grid, moves, 1, random), corner]}


def _places(grid: Grid, words: list[str], random: Random) -> Keys:
    rows = range(1, grid.shape.rows + 1)
    starts: list[Keys] = [{"word": word, "from": f"row {row}"} for word in words for row in rows]
    return {"clues": _true_clues(grid, starts, 3, random)}


def _letters(grid: Grid, _words: list[str], random: Random) -> Keys:
    rows = range(1, grid.shape.rows + 1)
    counts: list[Keys] = [
        {"letter": "vowels", "count": n - 1, "at": f"row {row}"} for n in rows for row in rows
    ]
    return {"clues": _true_clues(grid, counts, 2, random)}


KINDS: dict[str, Addition] = {
    "chad": _chad,
    "places": _places,
    "letters": _letters,
    "qu": lambda *_: {"alphabet": _QU_ALPHABET},
    "dice": lambda grid, *_: {"dice": _DICE[grid.shape.rows]},
}


def board_and_words(side: int, random: Random, *, with_qu: bool = False) -> tuple[Grid, list[str]]:
    """A roll of the retail dice, and all its words of five letters or more. QU is the only long tile."""
    while True:
        dice = random.sample(DICE[_DICE[side]], side * side)
        faces = ([face for face in die if face.isalpha() and len(face) == 1] for die in dice)
        tiles = [random.choice(each or ["E"]) for each in faces]
        if with_qu:
            tiles = [tile.replace("Q", "K") for tile in tiles]
            tiles[random.randrange(len(tiles))] = "QU"
        grid = Grid.from_rows([tiles[start : start + side] for start in range(0, len(tiles), side)], Rules())
        words = sorted(found.word for found in find_words(grid, min_length=_SHORTEST_CLUE))
        if len(words) >= _FEWEST_WORDS and with_qu == any("QU" in word for word in words):
            return grid, words


def mixed_puzzle(kind: str, side: int, seed: int) -> tuple[Puzzle, Puzzle]:
    """A puzzle of the kind, and its words alone. For `qu` those are the words that do not use the tile."""
    random = Random(f"{kind} {side} {seed}")
    grid, words = board_and_words(side, random, with_qu=kind == "qu")
    plain = build(size=side, words=[word for word in words if "QU" not in word])
    return build(size=side, words=words, **KINDS[kind](grid, words, random)), plain


def wrong_word_puzzle(seed: int) -> tuple[Puzzle, str]:
    """Sixty words of a 5x5 board, or all if it has fewer, and one everyday word that is not on it."""
    random, dictionary = Random(f"wrong {seed}"), load_dictionary()
    grid, words = board_and_words(5, random)
    everyday = [word for word in dictionary.everyday() if 5 <= len(word) <= 8]
    wrong = next(word for word in random.sample(everyday, 50) if not trace(grid, word))
    return build(size=5, words=sorted([*random.sample(words, min(60, len(words))), wrong])), wrong


def _first_grid_rows(folder: Path, seeds: list[int]) -> Iterator[str]:
    yield "| Size | Clues | Median | Slowest | Words alone | Ratio to that | Ratio to the import | Memory |"
    yield "|---" * 8 + "|"
    for side, kind in product(_DICE, KINDS):
        # The 6x6 dice have blank faces and tiles of two letters, which `board_and_words` does not roll.
        if (side, kind) != (6, "dice"):
            yield _first_grid_row(folder, side, kind, seeds)


def _first_grid_row(folder: Path, side: int, kind: str, seeds: list[int]) -> str:
    mixed_costs, plain_seconds, import_seconds = [], [], []
    for seed in seeds:
        puzzle, words_alone = mixed_puzzle(kind, side, seed)
        mixed_costs.append(_first_grid_cost(puzzle, folder))
        plain_seconds.append(_first_grid_cost(words_alone, folder).seconds)
        import_seconds.append(cost(_IMPORT).seconds)
    mixed = median(each.seconds for each in mixed_costs)
    plain = median(plain_seconds)
    cells = [
        f"{side}x{side}",
        kind,
        f"{mixed:.1f} s",
        f"{max(each.seconds for each in mixed_costs):.1f} s",
        f"{plain:.1f} s",
        f"{mixed / plain:.2f}×",
        f"{plain / median(import_seconds):.1f}×",
        f"{max(each.megabytes for each in mixed_costs):.0f} MB",
    ]
    return f"| {' | '.join(cells)} |"


def _first_grid_cost(puzzle: Puzzle, folder: Path) -> Cost:
    return cost([*RECONSTRUCT, _saved(puzzle, folder), "--first"])


def _wrong_word_lines(folder: Path, seeds: list[int], limit: float) -> Iterator[str]:
    named = 0
    for seed in seeds:
        puzzle, wrong = wrong_word_puzzle(seed)
        command: Command = [*RECONSTRUCT, _saved(puzzle, folder), "--json", "--time-limit", str(limit)]
        started = time.perf_counter()
        result = json.loads(subprocess.run(command, capture_output=True).stdout)
        seconds = time.perf_counter() - started
        broken = [clue["text"] for clue in result["nearest"]["broken"]] if result["nearest"] else []
        if broken == [wrong]:
            named += 1
        yield f"{wrong}: {result['verdict']} in {seconds:.0f} s, nearest lacks {broken}"
    yield f"The wrong word alone was named for {named} of {len(seeds)} lists."


def _saved(puzzle: Puzzle, folder: Path) -> Path:
    file = folder / "puzzle.yaml"
    file.write_text(dumps(puzzle), "utf-8")
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="*", default=[1, 2, 3], help="default: 1 2 3")
    parser.add_argument("--wrong", type=int, default=10, help="lists with a wrong word (default: 10)")
    parser.add_argument("--time-limit", type=float, default=15, help="for each of those (default: 15)")
    options = parser.parse_args()
    warm_up, _ = mixed_puzzle("qu", 6, 0)
    solve(warm_up, first=True)  # so that no figure includes compiling the search
    with TemporaryDirectory() as folder:
        if options.seeds:
            for line in _first_grid_rows(Path(folder), options.seeds):
                print(line, flush=True)
        for line in _wrong_word_lines(Path(folder), list(range(options.wrong)), options.time_limit):
            print(line, flush=True)


if __name__ == "__main__":
    main()
