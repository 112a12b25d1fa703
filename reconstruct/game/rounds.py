"""A round of the timed hunt: the words to find on a grid, and what a guess is worth.

A round never changes. The words that a player has found are passed to it.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.board.places import place_of
from reconstruct.board.trace import Tracer
from reconstruct.deadline import NEVER, Deadline
from reconstruct.game.settings import Settings
from reconstruct.lexicon.finder import FoundWord, search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.demands import From
from reconstruct.puzzle.kinds.word import Word
from reconstruct.text.letters import letter_count


class WordLists(NamedTuple):
    """The word lists of a game, all folded for one language."""

    dictionary: Lexicon
    blocklist: Lexicon
    ratings: Lexicon | None = None
    """The list whose levels say which words are everyday ones. Without it every word is required."""
    language: str = "en"

    def is_everyday(self, word: str) -> bool:
        return self.ratings is not None and self.ratings.is_everyday(word)


class Outcome(StrEnum):
    """What becomes of a guess."""

    ACCEPTED = "accepted"
    BONUS = "bonus"
    TOO_SHORT = "too short"
    NOT_ON_THE_BOARD = "not on the board"
    NOT_IN_THE_DICTIONARY = "not in the dictionary"
    ALREADY_FOUND = "already found"


class Trail(NamedTuple):
    """How far the letters of an unfinished word can be traced."""

    cells: list[int]
    is_whole: bool


@dataclass(frozen=True, eq=False)
class Round:
    """A grid with all of its words, which judges guesses and scores them."""

    grid: Grid
    min_length: int
    words: Mapping[str, FoundWord]
    """Every word that scores: longest first, then from A to Z."""
    required: frozenset[str]
    """The words that finish the round. The others are a bonus."""
    lacks_everyday: bool = False
    """Whether everyday words were asked for and could be told, but the grid has none."""

    @classmethod
    def on(cls, grid: Grid, settings: Settings, word_lists: WordLists, deadline: Deadline = NEVER) -> "Round":
        """The round on a grid. Where it has no everyday word, all of its words are required."""
        found = search(grid, word_lists.dictionary, settings.min_length, deadline)
        words = {each.word: each for each in found}
        if not settings.everyday or word_lists.ratings is None:
            return cls(grid, settings.min_length, words, required=frozenset(words))
        everyday = frozenset(filter(word_lists.is_everyday, words))
        required = everyday or frozenset(words)
        return cls(grid, settings.min_length, words, required, lacks_everyday=not everyday)

    def judge(self, word: str, found: Collection[str], deadline: Deadline = NEVER) -> Outcome:
        """What becomes of a folded word."""
        if letter_count(word) < self.min_length:
            return Outcome.TOO_SHORT
        if word not in self.words:
            traced = Tracer(self.grid, deadline).trace(word)
            return Outcome.NOT_IN_THE_DICTIONARY if traced else Outcome.NOT_ON_THE_BOARD
        if word in found:
            return Outcome.ALREADY_FOUND
        return Outcome.ACCEPTED if word in self.required else Outcome.BONUS

    def score(self, found: Collection[str]) -> int:
        return sum(each.points for word, each in self.words.items() if word in found)

    def cells(self, word: str) -> list[int]:
        """The path of one of the round's words."""
        return self.grid.cells(self.words[word].path)

    def unfound_starts(self, found: Collection[str]) -> Counter[int]:
        """For each cell, how many of the required words that are still to find can start there."""
        return Counter(cell for word in self.required.difference(found) for cell in self._starts[word])

    @cached_property
    def _starts(self) -> dict[str, list[int]]:
        checker = Checker(self.grid)
        return {word: list(self._cells_that_start(word, checker)) for word in self.required}

    def _cells_that_start(self, word: str, checker: Checker) -> Iterator[int]:
        known_start = self.cells(word)[0]
        yield known_start
        for cell, tile in enumerate(self.grid.tiles):
            if cell != known_start and word.startswith(tile):
                from_here = From(place_of(self.grid.shape, [cell]))
                if checker.holds(Word(word, (from_here,))):
                    yield cell


def trail(grid: Grid, letters: str, deadline: Deadline = NEVER) -> Trail:
    """A path for as many of the folded letters as have one. It may end part of the way into a long tile."""
    tracer = Tracer(grid, deadline)
    for length in range(len(letters), 0, -1):
        for spelling in _completions(letters[:length], tracer.masks):
            if cells := tracer.trace(spelling):
                return Trail(cells, length == len(letters))
    return Trail([], not letters)


def _completions(letters: str, tiles: Collection[str]) -> Iterator[str]:
    """The letters, and then the letters with the rest of each long tile that they may have begun."""
    yield letters
    for tile in tiles:
        for begun in range(1, len(tile)):
            if letters.endswith(tile[:begun]):
                yield letters + tile[begun:]
