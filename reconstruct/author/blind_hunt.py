"""The blind hunt: a wholly given grid whose words the player must find, knowing only their lengths.

The words that it asks for are the puzzle's `secret`.
"""

from collections.abc import Sequence
from dataclasses import replace

from reconstruct import limits
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.cover import Cover
from reconstruct.puzzle.writer import given

SHORTEST_ASKED = 4
"""A board has so many words of three letters that asking for them all would be a chore."""


def is_blind_hunt(puzzle: Puzzle) -> bool:
    """Whether every tile is given, and no clue names a word to find. The secret may still be unchosen."""
    if UNKNOWN in puzzle.givens.tiles:
        return False
    return not any(clue.word or isinstance(clue.condition, Cover) for clue in puzzle.clues)


def given_board(grid: Grid) -> Puzzle:
    """The puzzle that gives every tile of the grid, and says nothing else."""
    shape = grid.shape
    clues = tuple(given(shape, cell, grid.tiles[cell]) for cell in shape.cells)
    puzzle = Puzzle(shape, alphabet=(), clues=clues)
    return replace(puzzle, alphabet=puzzle.default_alphabet())


def asking_for(puzzle: Puzzle, words: Sequence[FoundWord]) -> Puzzle:
    """The puzzle with these words as its secret: the first of them, if a clue file cannot hold them all."""
    asked = words[: limits.CLUE_WORDS]
    return replace(puzzle, secret=tuple(found.word for found in asked), spellings=accented_spellings(asked))


def accented_spellings(words: Sequence[FoundWord]) -> dict[str, str]:
    """The spellings that a clue file has to keep, since the tiles' capitals would lose something."""
    return {found.word: found.spelling for found in words if not is_plainly_spelled(found)}


def is_plainly_spelled(found: FoundWord) -> bool:
    return found.spelling.isascii() and found.spelling.upper() == found.word
