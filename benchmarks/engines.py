"""The default run beside CP-SAT alone, on word searches: `python -m benchmarks.engines [FILE...]`.

CP-SAT is the best engine for these, so they show what the rest of the team costs. Without clue files it
makes 12x12 word searches from seeds. Each time is of a whole process that goes on to a verdict.
"""

import argparse
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.processes import RECONSTRUCT, side_by_side
from reconstruct import build, dumps, load_dictionary
from reconstruct.board.shape import COMPASS

_SIDE = 12
_FULLNESS = 0.85
"""The share of the cells that the words are to use."""
_WORD_LENGTHS = range(5, 10)

Position = tuple[int, int]


def word_search(seed: int, fullness: float = _FULLNESS) -> list[str]:
    """Words that were laid in straight lines on one grid, crossing where their letters agree."""
    random = Random(f"word search {seed}")
    everyday = [word for word in load_dictionary().everyday() if len(word) in _WORD_LENGTHS]
    grid: dict[Position, str] = {}
    words = []
    while len(grid) < fullness * _SIDE**2:
        word = random.choice(everyday)
        letters = _random_line(word, random)
        is_on_grid = all(0 <= row < _SIDE and 0 <= column < _SIDE for row, column in letters)
        if is_on_grid and all(grid.get(position, letter) == letter for position, letter in letters.items()):
            grid |= letters
            words.append(word)
    return words


def _random_line(word: str, random: Random) -> dict[Position, str]:
    row, column = random.randrange(_SIDE), random.randrange(_SIDE)
    down, across = random.choice(list(COMPASS)).value
    return {(row + step * down, column + step * across): letter for step, letter in enumerate(word)}


def _saved_search(seed: int, folder: Path) -> Path:
    file = folder / f"straight-{seed}.yaml"
    file.write_text(dumps(build(size=_SIDE, clues=[{"word": word_search(seed), "straight": True}])), "utf-8")
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="clue files to use in place of word searches")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3], help="default: 1 2 3")
    parser.add_argument("--runs", type=int, default=3, help="of each command, for the median (default: 3)")
    options = parser.parse_args()
    print("| Puzzle | `auto` | `cp-sat` | Ratio |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for file in options.files or [_saved_search(seed, Path(folder)) for seed in options.seeds]:
            commands = [[*RECONSTRUCT, file, "--engine", engine] for engine in ("auto", "cp-sat")]
            auto, alone = side_by_side(commands, options.runs)
            ratio = auto.seconds / alone.seconds
            print(
                f"| {file.stem} | {auto.seconds:.1f} s | {alone.seconds:.1f} s | {ratio:.2f}× |", flush=True
            )


if __name__ == "__main__":
    main()
