"""The part of a puzzle that the annealer works on, as plain numbers that can be sent to its process."""

from collections import Counter
from typing import NamedTuple

from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.masks import mask_of
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasPath
from reconstruct.solver.census import Census


class Task(NamedTuple):
    """Tiles are indexes into `tiles`. Clues other than words and counts are left to the checker."""

    rows: int
    columns: int
    wrap: bool
    diagonals: bool
    tiles: list[str]
    options: list[int]
    """For each tile, the mask of the cells that may hold it."""
    least: list[int]
    most: list[int]
    start: list[int]
    """A grid within those bounds, with -1 for a hole. Every move stays within them."""
    words: list[list[int]]
    no_revisit: list[bool]

    def grid(self, puzzle: Puzzle, tiles: list[int]) -> Grid:
        return Grid(puzzle.shape, tuple(HOLE if tile < 0 else self.tiles[tile] for tile in tiles))


def task_for(puzzle: Puzzle, census: Census) -> Task | None:
    """None where the annealer cannot help: no words, dice, or a need for long tiles."""
    shape = puzzle.shape
    words = {(each.word, each.revisit) for each in puzzle.primitives if isinstance(each, HasPath)}
    if not words or puzzle.dice:
        return None
    letters = {letter for word, _ in words for letter in word}
    least = Counter(letters) | census.least
    tiles = _useful_tiles(puzzle, census, least)
    start = _start(puzzle, census, tiles, least) if least.keys() <= set(tiles) else None
    if start is None:
        return None
    outer = _outer_words(words)
    return Task(
        shape.rows,
        shape.columns,
        shape.rules.wrap,
        shape.rules.moves == "king",
        tiles,
        options=[census.options[tile] for tile in tiles],
        least=[least[tile] for tile in tiles],
        most=[census.most[tile] for tile in tiles],
        start=start,
        words=[[tiles.index(letter) for letter in word] for word, _ in outer],
        no_revisit=[not revisit and len(set(word)) < len(word) for word, revisit in outer],
    )


def _useful_tiles(puzzle: Puzzle, census: Census, least: Counter[str]) -> list[str]:
    """Tiles that no clue needs only waste moves, unless the others cannot fill the grid."""
    needed = [tile for tile in puzzle.alphabet if least[tile]]
    everywhere = mask_of(puzzle.shape.cells)
    fillers = [tile for tile in needed if census.options[tile] == everywhere]
    enough = sum(census.most[tile] for tile in fillers) >= 2 * len(puzzle.shape.cells)
    return needed if enough else list(puzzle.alphabet)


def _start(puzzle: Puzzle, census: Census, tiles: list[str], least: Counter[str]) -> list[int] | None:
    """Fill the most restricted cells first, each with the tile that is furthest short of its least."""
    choices = {cell: [t for t in tiles if census.options[t] >> cell & 1] for cell in puzzle.shape.cells}
    counts: Counter[str] = Counter()
    grid = [-1] * puzzle.shape.area
    for cell in sorted(choices, key=lambda cell: len(choices[cell])):
        allowed = [tile for tile in choices[cell] if counts[tile] < census.most[tile]]
        if not allowed:
            return None
        tile = max(allowed, key=lambda tile: least[tile] - counts[tile])
        counts[tile] += 1
        grid[cell] = tiles.index(tile)
    return grid if counts >= least else None


def _outer_words(words: set[tuple[str, bool]]) -> list[tuple[str, bool]]:
    """Without the words that lie inside another, forwards or backwards, under the same rule."""
    outer = []
    covered = {False: "", True: ""}
    for word, revisit in sorted(words, key=lambda each: (-len(each[0]), each)):
        if word not in covered[revisit]:
            covered[revisit] += f" {word} {word[::-1]}"
            outer.append((word, revisit))
    return outer
