"""Keeping blocked words out of a grid, but for those that the setter's own words bring with them."""

from collections.abc import Iterable

from reconstruct.board.grid import Grid
from reconstruct.board.shape import Rules
from reconstruct.deadline import NEVER, Deadline
from reconstruct.lexicon.finder import search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.no_other_words import NoOtherWords
from reconstruct.puzzle.writer import named


class BlockedWords:
    def __init__(self, blocklist: Lexicon, own_words: Iterable[str], rules: Rules) -> None:
        self._blocklist = blocklist
        self._row_rules = Rules(revisit=rules.revisit)
        self._unavoidable = {blocked for word in own_words for blocked in self.within(word)}

    def ruled_out_of(self, puzzle: Puzzle) -> Puzzle:
        """With a clue that there are none. It is for the solver: no clue file can name the blocklist."""
        none = NoOtherWords(self._blocklist, "blocklist", 1, named=frozenset(self._unavoidable))
        return puzzle.with_clues([*puzzle.clues, named(none)])

    def within(self, word: str) -> list[str]:
        """Those that are in every grid that holds the word."""
        return [found.word for found in search(Grid.from_rows([word], self._row_rules), self._blocklist, 1)]

    def on(self, grid: Grid, deadline: Deadline = NEVER) -> list[str]:
        """Those that can be traced on the grid, and are not within one of the setter's words."""
        found = search(grid, self._blocklist, 1, deadline)
        return [each.word for each in found if each.word not in self._unavoidable]
