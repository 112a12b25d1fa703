"""What each word of a list is worth, and what a grid is worth for holding them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import count
from typing import Literal

from reconstruct import limits
from reconstruct.author.pack.packing import Packing, written_out
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.lexicon.finder import FoundWord, points, search
from reconstruct.lexicon.trie import Lexicon, compile_words
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named

Scoring = Literal["count", "length", "weight", "boggle"]
SCORINGS: tuple[Scoring, ...] = ("count", "length", "weight", "boggle")
_MOST_DIGITS = 12


@dataclass(frozen=True)
class Objective:
    lexicon: Lexicon
    scoring: Scoring = "count"
    min_length: int = 1
    weights: Mapping[str, float] = field(default_factory=dict)
    blocklist: Lexicon = field(default_factory=lambda: compile_words({}))
    forbids_blocked: bool = False
    """Whether a grid must be free of blocked words. Padding never adds one, either way."""

    def worth_of_length(self, letters: int) -> int:
        if letters < self.min_length:
            return 0
        return {"length": letters, "boggle": points(letters)}.get(self.scoring, 1)

    def worth(self, word: str) -> Decimal:
        plain = self.worth_of_length(len(word))
        return Decimal(str(self.weights.get(word, plain) if plain else 0))

    def value(self, word: str) -> int:
        """The word's worth as the whole number that the searches add up."""
        return round(self.worth(word) * self._scale)

    def value_of_length(self, letters: int) -> int:
        """The value of a word that has no weight."""
        return round(self.worth_of_length(letters) * self._scale)

    def value_of(self, grid: Grid) -> int:
        return sum(self.value(found.word) for found in self.held_on(grid))

    def held_on(self, grid: Grid) -> list[FoundWord]:
        return search(grid, self.lexicon, self.min_length)

    def forbidden_on(self, grid: Grid) -> list[FoundWord]:
        """The blocked words that must go. One that lies along a word of the setter's cannot be helped."""
        blocked = search(grid, self.blocklist, 1) if self.forbids_blocked else []
        if not blocked or self.words is None:
            return blocked
        own = (found.word for found in self.held_on(grid) if self.worth(found.word) > 0)
        lines = [written_out(word, grid.shape.rules) for word in own]
        return [found for found in blocked if not any(line.trace(found.word) for line in lines)]

    def score_for(self, value: int) -> float:
        return float(value / self._scale)

    @cached_property
    def is_exact(self) -> bool:
        """Whether no value was rounded, so that a proof about values holds of worth too."""
        return self._scale >= 1 and all(self.worth(word) * self._scale % 1 == 0 for word in self.weights)

    @cached_property
    def _scale(self) -> Decimal:
        largest = max((abs(self.worth(word)) for word in self.weights), default=Decimal(1))
        decimals = max(
            (-int(self.worth(word).normalize().as_tuple().exponent) for word in self.weights), default=0
        )
        return Decimal(10) ** min(max(decimals, 0), _MOST_DIGITS - max(largest.adjusted(), 0))

    @cached_property
    def words(self) -> list[str] | None:
        """The words that count, for or against, if they are few enough to be handled one by one."""
        words = []
        for word, _ in self.lexicon.entries():
            if self.worth(word):
                words.append(word)
                if len(words) > limits.CLUE_WORDS:
                    return None
        return words

    @property
    def wanted(self) -> list[str] | None:
        return None if self.words is None else [word for word in self.words if self.worth(word) > 0]

    @property
    def has_penalties(self) -> bool:
        return min(self.weights.values(), default=0) < 0

    @cached_property
    def blank(self) -> str:
        """A tile that is in no word, wanted or blocked. Padding replaces it."""
        used = {*self.lexicon.labels, *self.blocklist.labels}
        return next(tile for tile in map(chr, count(ord("0"))) if tile.isalnum() and tile not in used)

    @cached_property
    def letters(self) -> Counter[str]:
        """The letters worth placing, with their uses, and the blank if it can help."""
        letters = Counter(self.lexicon.labels[1:] if self.words is None else "".join(self.words))
        if not letters or self.has_penalties or self.forbids_blocked:
            letters[self.blank] = 1
        return letters

    def puzzle(self, shape: Shape, words: Iterable[str] = ()) -> Puzzle:
        return Puzzle(
            shape, tuple(sorted(self.letters)), tuple(named(Word(word), "words", None) for word in words)
        )

    def packing(self, grid: Grid) -> Packing:
        """What the grid really holds, with nothing yet claimed of other grids."""
        found = self.held_on(grid)
        score = sum((self.worth(each.word) for each in found), Decimal(0))
        held, wanted = {each.word for each in found}, self.wanted
        missing = (
            None if wanted is None else [self.lexicon.spelling(word) for word in wanted if word not in held]
        )
        return Packing(
            grid,
            found,
            float(score) if score % 1 else int(score),
            missing,
            optimal=False,
            blocked=[each.word for each in search(grid, self.blocklist, 1)],
            hunted=[each for each in found if self.worth(each.word) >= 0],
        )
