"""Keeping blocked words out of a grid, and naming those that got in without spelling them out."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from reconstruct import limits
from reconstruct.board.grid import Grid, path_text
from reconstruct.board.shape import Rules
from reconstruct.deadline import NEVER, Deadline
from reconstruct.lexicon.finder import FoundWord, search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.dictionary import Dictionary
from reconstruct.puzzle.kinds.no_other_words import NoOtherWords
from reconstruct.puzzle.writer import named
from reconstruct.text.letters import letter_count, letters_of
from reconstruct.text.phrases import listed


class BlockedWords:
    """The blocked words that a grid must not hold.

    One that lies along a word of the setter's own, as in CLASS, is in every grid that holds that word. It
    cannot be helped, and so is excused. `own_words` is not read until a blocked word turns up.
    """

    def __init__(self, blocklist: Lexicon, own_words: Iterable[str], rules: Rules) -> None:
        self._blocklist = blocklist
        self._own_words = own_words
        self._revisit = rules.revisit

    def ruled_out_of(self, puzzle: Puzzle) -> Puzzle:
        """With a clue that there are none. It is for the solver: no clue file can name the blocklist."""
        none = NoOtherWords(Dictionary("blocklist", self._blocklist), 1, named=self._excused)
        return puzzle.with_clues([*puzzle.clues, named(none)])

    def within(self, word: str) -> tuple[str, ...]:
        """Those that are in every grid that holds the word."""
        return _lying_along(word, self._blocklist, self._revisit)

    def found_on(self, grid: Grid, deadline: Deadline = NEVER) -> list[FoundWord]:
        """Those that can be traced on the grid and are not excused, with their paths."""
        traced = search(grid, self._blocklist, 1, deadline)
        return [found for found in traced if found.word not in self._excused]

    def on(self, grid: Grid, deadline: Deadline = NEVER) -> list[str]:
        return [found.word for found in self.found_on(grid, deadline)]

    @cached_property
    def _excused(self) -> frozenset[str]:
        return frozenset(blocked for word in self._own_words for blocked in self.within(word))


def masked(word: str) -> str:
    """`C***`: enough for a setter to guess the word, and harmless on a screen that others can see."""
    return letters_of(word)[0] + "*" * (letter_count(word) - 1)


def masked_with_cells(words: Sequence[FoundWord]) -> str:
    """`C*** (r1c1 r1c2 r2c1 r2c2) and A** (r2c1 r3c1 r3c2)`."""
    return listed(f"{masked(found.word)} ({path_text(found.path)})" for found in words)


@lru_cache(maxsize=limits.CLUE_WORDS)
def _lying_along(word: str, blocklist: Lexicon, revisit: bool) -> tuple[str, ...]:
    """The word is written alone in a row, where each letter touches only those before and after it."""
    row = Grid.from_rows([letters_of(word)], Rules(revisit=revisit))
    return tuple(found.word for found in search(row, blocklist, 1))
