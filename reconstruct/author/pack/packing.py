"""A packed grid, and the word hunt that it makes."""

from dataclasses import replace
from typing import NamedTuple

from reconstruct import limits
from reconstruct.author.blind_hunt import accented_spellings, given_board
from reconstruct.author.blocked import BlockedWords
from reconstruct.board.drawing import figure
from reconstruct.board.grid import Grid
from reconstruct.board.trace import Tracer
from reconstruct.lexicon.finder import FoundWord
from reconstruct.lexicon.trie import compile_words
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named
from reconstruct.text.phrases import counted


class Packing(NamedTuple):
    """The grid that `pack` has found, what it holds, and what is proved of it."""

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
        blocklist = compile_words({word: word for word in self.blocked})
        blocked = BlockedWords(blocklist, own_words=(), rules=self.grid.shape.rules)
        return [found for found in self.hunted if blocked.within(found.word)]

    def hunt(self, title: str = "") -> Puzzle:
        """The grid, wholly given, with its words from A to Z: the longest, if a clue file cannot hold all."""
        words = sorted(self.hunted[: limits.CLUE_WORDS])
        board = given_board(self.grid)
        clues = (*board.clues, *(named(Word(found.word), "words") for found in words))
        return replace(board, clues=clues, title=title, spellings=accented_spellings(words))

    def __repr__(self) -> str:
        return f"<Packing {self.grid}: {self._summary}>"

    def _repr_html_(self) -> str:
        return figure(self._summary, self.grid)

    @property
    def _summary(self) -> str:
        summary = f"score {self.score:,}, {counted(len(self.words), 'word')}"
        return f"{summary}, optimal" if self.optimal else summary


def in_several_places(grid: Grid, words: list[FoundWord]) -> list[FoundWord]:
    """Those of the grid's words that have another path, on other cells. A hunt's answer is then unclear."""
    tracer = Tracer(grid)
    return [found for found in words if tracer.cells_used_by(found.word).bit_count() > len(set(found.path))]
