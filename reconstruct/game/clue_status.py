"""Judging clues on a grid that is partly filled in.

A clue is true only if it holds however the empty cells are filled, and false only if it fails however they
are. Anything less certain is None. On a full grid the checker's word is final.

Hints use this to blame a clue. The ticks on a page come from `pages/puzzle/judge.js`, which needs no server.
"""

from collections.abc import Sequence

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.masks import mask_of
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import InputError, quoted
from reconstruct.game.rounds import WordLists
from reconstruct.lexicon.fairness import is_disputed
from reconstruct.lexicon.finder import LONG_WORD, FoundWord, search
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.deduction.partial import PartialGrid
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.text.phrases import counted


def ticks(puzzle: Puzzle, grid: Grid, clues: Sequence[Clue], deadline: Deadline = NEVER) -> list[bool | None]:
    """For each clue, whether it holds, fails, or is still open."""
    if UNKNOWN not in grid.tiles:
        checker = Checker(grid, deadline)
        return [checker.holds(clue.condition) for clue in clues]
    # A grid that repeats a tile against the rule would contradict itself, and so break every clue.
    is_distinct = puzzle.distinct and not repeated_cells(puzzle, grid)
    most = dict.fromkeys(puzzle.alphabet, 1) if is_distinct else None
    known, propagator = PartialGrid.blank(puzzle, most), Propagator(puzzle, deadline)
    for tile in puzzle.alphabet:
        known = known.place(tile, mask_of(cell for cell, held in enumerate(grid.tiles) if held == tile))
    return [propagator.truth(known, puzzle.lower(clue.condition)) for clue in clues]


def repeated_cells(puzzle: Puzzle, grid: Grid) -> list[int]:
    """The cells that break the rule that no tile appears twice, if the puzzle has it."""
    filled = grid.filled if puzzle.distinct else []
    return [cell for cell in filled if grid.tiles.count(grid.tiles[cell]) > 1]


def draft_grid(puzzle: Puzzle, tiles: Sequence[str]) -> Grid:
    """The player's tiles, one for each cell, under the puzzle's own holes and given tiles."""
    if len(tiles) != puzzle.shape.area:
        raise InputError(f"{counted(len(tiles), 'tile')} cannot fill a {puzzle.shape} grid")
    pairs = zip(puzzle.givens.tiles, tiles, strict=True)
    return Grid(
        puzzle.shape, tuple(_written(puzzle, tile) if known == UNKNOWN else known for known, tile in pairs)
    )


def _written(puzzle: Puzzle, tile: str) -> str:
    if tile != UNKNOWN and tile not in puzzle.alphabet:
        raise InputError(f"{quoted(tile)} is not one of this puzzle's tiles")
    return tile


def long_words(grid: Grid, word_lists: WordLists, deadline: Deadline = NEVER) -> list[FoundWord]:
    """The words to show off on a finished grid: the long ones, or failing those its longest."""
    found = search(grid, word_lists.dictionary, deadline=deadline)
    clean = [each for each in found if each.word not in word_lists.blocklist]
    words = [each for each in clean if not is_disputed(each.word, word_lists.dictionary)]
    return [each for each in words if len(each.word) >= min(LONG_WORD, len(words[0].word))]
