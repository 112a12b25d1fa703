"""What each word of a list is worth, and what a grid is worth for holding them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import count, islice
from typing import Literal, get_args

from reconstruct import limits
from reconstruct.author.blocked import BlockedWords
from reconstruct.author.pack.packing import Packing
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.lexicon.finder import FoundWord, points, search
from reconstruct.lexicon.trie import Lexicon, compile_words
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named
from reconstruct.text.letters import has_joining_characters, letter_count, letters_of

Scoring = Literal["count", "length", "weight", "boggle"]
SCORINGS: tuple[Scoring, ...] = get_args(Scoring)
_MOST_DIGITS = 12
"""Thousands of values of this size can be added up in 64 bits."""


@dataclass(frozen=True)
class Objective:
    """The words to be packed, and how a grid is scored for them.

    A word's *worth* is what the user sees, and may be a fraction. Its *value* is that worth scaled to a whole
    number, which the searches and the prover can add up exactly.
    """

    lexicon: Lexicon
    scoring: Scoring = "count"
    min_length: int = 1
    weights: Mapping[str, float] = field(default_factory=dict)
    blocklist: Lexicon = field(default_factory=lambda: compile_words({}))
    forbids_blocked: bool = False
    """Whether a grid must be free of blocked words. Padding never adds one, either way."""

    def worth_of_length(self, letters: int) -> int:
        """The worth of a word that has no weight."""
        if letters < self.min_length:
            return 0
        match self.scoring:
            case "length":
                return letters
            case "boggle":
                return points(letters)
            case "count" | "weight":
                return 1

    def worth(self, word: str) -> Decimal:
        unweighted = self.worth_of_length(letter_count(word))
        if not unweighted:
            return Decimal(0)
        return Decimal(str(self.weights.get(word, unweighted)))

    def value(self, word: str) -> int:
        return round(self.worth(word) * self._scale)

    def value_of_length(self, letters: int) -> int:
        return round(self.worth_of_length(letters) * self._scale)

    def value_of(self, grid: Grid) -> int:
        return sum(self.value(found.word) for found in self.held_on(grid))

    def score_for(self, value: int) -> float:
        return float(value / self._scale)

    @cached_property
    def is_exact(self) -> bool:
        """Whether no value was rounded, so that a proof about values holds of worth too."""
        return self._scale >= 1 and all(self.worth(word) * self._scale % 1 == 0 for word in self.weights)

    @cached_property
    def words(self) -> list[str] | None:
        """The words that count, for or against. None if there are too many to be handled one by one."""
        counting = (word for word in self.lexicon if self.worth(word))
        words = list(islice(counting, limits.CLUE_WORDS + 1))
        return words if len(words) <= limits.CLUE_WORDS else None

    @property
    def wanted(self) -> list[str] | None:
        """Those of the `words` that count for a grid."""
        return None if self.words is None else [word for word in self.words if self.worth(word) > 0]

    @property
    def has_penalties(self) -> bool:
        return any(weight < 0 for weight in self.weights.values())

    @cached_property
    def blank(self) -> str:
        """A tile that is in no word, wanted or blocked. Padding replaces it."""
        used = {*self.lexicon.labels, *self.blocklist.labels}
        characters = map(chr, count(ord("0")))
        return next(tile for tile in characters if tile.isalnum() and tile not in used)

    @cached_property
    def letters(self) -> Counter[str]:
        """The letters worth placing, with how often they are used, and the blank if it can help."""
        if self.words is None and not has_joining_characters(self.lexicon.labels):
            letters = Counter(self.lexicon.labels[1:])  # This is much quicker than listing a dictionary.
        else:
            words = self.lexicon if self.words is None else self.words
            letters = Counter(letter for word in words for letter in letters_of(word))
        if not letters or self.has_penalties or self.forbids_blocked:
            letters[self.blank] = 1
        return letters

    def held_on(self, grid: Grid) -> list[FoundWord]:
        return search(grid, self.lexicon, self.min_length)

    def forbidden_on(self, grid: Grid) -> list[FoundWord]:
        """The blocked words that must go. A setter's own word excuses one, but a dictionary's does not."""
        if not self.forbids_blocked:
            return []
        return BlockedWords(self.blocklist, self._own_words_on(grid), grid.shape.rules).found_on(grid)

    def puzzle(self, shape: Shape, words: Iterable[str] = ()) -> Puzzle:
        """The puzzle whose solutions are the grids that hold all of these words."""
        clues = tuple(named(Word(word), "words", None) for word in words)
        return Puzzle(shape, tuple(sorted(self.letters)), clues)

    def clean_puzzle(self, shape: Shape, words: Sequence[str]) -> Puzzle:
        """The same, less the grids that hold a forbidden word."""
        puzzle = self.puzzle(shape, words)
        if not self.forbids_blocked:
            return puzzle
        return BlockedWords(self.blocklist, words, shape.rules).ruled_out_of(puzzle)

    def packing(self, grid: Grid) -> Packing:
        """What the grid really holds, with nothing yet claimed of other grids."""
        held = self.held_on(grid)
        score = sum((self.worth(found.word) for found in held), Decimal(0))
        missing = None
        if self.wanted is not None:
            held_words = {found.word for found in held}
            missing = [self.lexicon.spelling(word) for word in self.wanted if word not in held_words]
        return Packing(
            grid=grid,
            words=held,
            score=float(score) if score % 1 else int(score),
            missing=missing,
            optimal=False,
            blocked=[found.word for found in search(grid, self.blocklist, min_length=1)],
            hunted=[found for found in held if self.worth(found.word) >= 0],
        )

    def _own_words_on(self, grid: Grid) -> Iterator[str]:
        """This is lazy, since it is read only for the few grids that hold a blocked word."""
        if self.words is not None:
            yield from (found.word for found in self.held_on(grid) if self.worth(found.word) > 0)

    @cached_property
    def _scale(self) -> Decimal:
        """The power of ten that makes every worth whole, or the largest that keeps the values in bounds."""
        worths = [self.worth(word) for word in self.weights]
        decimal_places = max([0, *(-int(worth.normalize().as_tuple().exponent) for worth in worths)])
        largest_exponent = max([0, *(worth.adjusted() for worth in worths if worth)])
        return Decimal(10) ** min(decimal_places, _MOST_DIGITS - largest_exponent)
