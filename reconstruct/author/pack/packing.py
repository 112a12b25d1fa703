"""A packed grid, and the word hunt that it makes."""

from dataclasses import replace
from typing import NamedTuple

from reconstruct import limits
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Rules
from reconstruct.board.trace import Tracer
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import given, named
from reconstruct.text.phrases import counted


def written_out(word: str, rules: Rules) -> Tracer:
    """The word alone in a row. What can be traced there can be in every grid that holds the word."""
    return Tracer(Grid.from_rows([word], replace(rules, wrap=False)))


class Packing(NamedTuple):
    grid: Grid
    words: list[FoundWord]
    """From the plain word finder, which shares nothing with the search."""
    score: int | float
    missing: list[str] | None
    """The spellings of the wanted words that did not fit. None for a list as long as a dictionary."""
    optimal: bool
    """Whether it is proved that no grid of one-letter tiles does better, of those that were allowed."""
    blocked: list[str]
    """The blocked words that can be traced."""
    hunted: list[FoundWord]
    """Those of the words that a hunt asks for: all but any that count against the grid."""

    def words_with_blocked(self) -> list[FoundWord]:
        """Those of the words along which a blocked word lies."""
        rules = self.grid.shape.rules
        return [
            found for found in self.hunted if any(map(written_out(found.word, rules).trace, self.blocked))
        ]

    def hunt(self, title: str = "") -> Puzzle:
        """The grid, wholly given, with its words from A to Z: the longest, if a clue file cannot hold all."""
        shape, words = self.grid.shape, sorted(self.hunted[: limits.CLUE_WORDS])
        clues = [given(shape, cell, self.grid.tiles[cell]) for cell in shape.cells]
        clues += [named(Word(found.word), "words") for found in words]
        spellings = {found.word: found.spelling for found in words if not found.spelling.isascii()}
        puzzle = Puzzle(shape, (), tuple(clues), title=title, spellings=spellings)
        return replace(puzzle, alphabet=puzzle.default_alphabet())

    def __repr__(self) -> str:
        return f"<Packing {self.grid}: {self._summary}>"

    def _repr_html_(self) -> str:
        from reconstruct.board.drawing import figure

        return figure(self._summary, self.grid)

    @property
    def _summary(self) -> str:
        return f"score {self.score:,}, {counted(len(self.words), 'word')}{', optimal' * self.optimal}"
