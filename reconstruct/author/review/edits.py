"""Trying a change to a puzzle: the puzzle that results, and cheap guesses at its solutions."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import combinations
from string import ascii_uppercase

from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Condition, Puzzle, default_alphabet
from reconstruct.puzzle.writer import named
from reconstruct.solver.search import Strategy, any_solution, families

FIRST_PATIENCE_SECONDS = 2.0
"""How long one trial may hold up the others."""


def rewritten(puzzle: Puzzle, clues: Iterable[Clue]) -> Puzzle:
    """What the clue file would read as with these clues in place of its own.

    An alphabet that came from the clues follows them: without the only given QU, no cell may hold QU.
    """
    changed = puzzle.with_clues(clues)
    has_own_tiles = not set(puzzle.alphabet) <= set(ascii_uppercase)
    if has_own_tiles and puzzle.alphabet == default_alphabet(puzzle.clues, puzzle.dice):
        return replace(changed, alphabet=default_alphabet(changed.clues, puzzle.dice))
    return changed


def without(puzzle: Puzzle, clue: Clue) -> Puzzle:
    """By identity, since a word that is typed twice on one line makes two equal clues."""
    return rewritten(puzzle, (other for other in puzzle.clues if other is not clue))


def a_solution(puzzle: Puzzle, deadline: Deadline, *, meeting: Condition | None = None) -> Grid | None:
    """A solution that also meets a condition, or None as proof that there is none."""
    if meeting:
        puzzle = puzzle.with_clues([*puzzle.clues, named(meeting)])
    return any_solution(puzzle, Strategy(), deadline)


def solutions(puzzle: Puzzle, deadline: Deadline) -> Generator[Grid, None, None]:
    """Every solution. Close the iterator when done with it."""
    with closing(families(puzzle, Strategy(), deadline)) as search:
        for family in search:
            yield from family


def nearby(grid: Grid, alphabet: Iterable[str], deadline: Deadline) -> Iterator[Grid]:
    """The grid's images, and each grid made from it by changing one tile or swapping two."""
    cells, tiles = grid.shape.cells, grid.tiles
    changes = (grid.with_tile(cell, tile) for tile in alphabet for cell in cells)
    swaps = (grid.with_tile(a, tiles[b]).with_tile(b, tiles[a]) for a, b in combinations(cells, 2))
    for guesses in (images(grid), changes, swaps):
        for guess in guesses:
            deadline.check()
            if guess.tiles != tiles:
                yield guess
