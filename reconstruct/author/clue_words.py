"""The words that a puzzle may be set with, and which of them are too alike to be set together."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from reconstruct import limits
from reconstruct.author.avoided_words import AVOIDED
from reconstruct.board.grid import Grid
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.lexicon.fairness import is_disputed
from reconstruct.lexicon.finder import search
from reconstruct.lexicon.trie import EVERYDAY_LEVELS, UNRATED, Lexicon
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named

_HOUSEHOLD = 20
"""The highest level whose words are as plain as `table`. They are preferred to other everyday words."""
_RARER_APPEAL = 0.55
_INFLECTIONS = ("S", "ES", "ED", "ING", "EST")
_DERIVATIONS = (
    "ER", "OR", "Y", "LY", "AL", "EN", "FUL", "ISH", "ION", "IVE", "IST", "ITY", "OUS", "ABLE", "LESS",
    "MENT", "NESS",
)  # fmt: skip
_PREFIXES = ("UN", "RE", "IN", "IM", "DIS", "MIS")
_SHORTEST_STEM = 3
_SHARED_START = 4
_SAMPLE_WORDS = 5000
_WORDS_COUNTED = 300


class PlacedWord(NamedTuple):
    """A word on a grid."""

    word: str
    path: tuple[int, ...]
    appeal: float = 1
    """Less than 1 for a word that is to be picked only when it does much more than a plainer one."""

    @property
    def clue(self) -> Clue:
        return named(Word(self.word), "words")


def placed(words: Iterable[str], grid: Grid) -> list[PlacedWord]:
    return [PlacedWord(word, tuple(Tracer(grid).trace(word) or ())) for word in words]


class ClueWords:
    """Of a rated dictionary, the everyday words in their plain forms; of a user's own list, any word.

    Listing them all would take longer than making a puzzle, so each is judged when it is first met.
    """

    def __init__(self, dictionary: Lexicon, blocklist: Lexicon, min_length: int) -> None:
        self.dictionary, self.blocklist, self.min_length = dictionary, blocklist, min_length
        self.appeal = cache(self._appeal)
        self._everyday_children = cache(self._find_everyday_children)
        self._is_everyday = dictionary.levels.translate(bytes(n in EVERYDAY_LEVELS for n in range(256)))

    def on(self, grid: Grid, deadline: Deadline) -> list[PlacedWord]:
        """The usable words that can be traced on the grid, longest first."""
        return [
            PlacedWord(word, tuple(grid.cells(path)), self.appeal(word))
            for word, _, _, path in search(grid, self.dictionary, self.min_length, deadline)
            if self.appeal(word)
        ]

    def quickly_on(self, grid: Grid, deadline: Deadline) -> list[PlacedWord]:
        """The same in any order, for a grid of single letters. It skips prefixes of no everyday word."""
        tracer, found, ends = Tracer(grid, deadline), [], [0] * (limits.WORD_LETTERS + 1)
        masks, spread, revisit = tracer.masks, tracer.spread, grid.shape.rules.revisit
        children, is_everyday, appeal = self._everyday_children, self._is_everyday, self.appeal

        def walk(node: int, prefix: str, near: int) -> None:
            for letter, child in children(node):
                if letter in masks and (here := masks[letter] & near):
                    ends[len(word := prefix + letter)] = here
                    if is_everyday[child] and appeal(word) and (path := tracer.thread(word, ends, revisit)):
                        found.append(PlacedWord(word, tuple(path), appeal(word)))
                    walk(child, word, spread(here))

        deadline.check()
        walk(0, "", -1)
        return found

    def sample(self, random: Random) -> Iterator[str]:
        """Usable words in a random order: all of a short list, and enough of a long one."""
        nodes = self._everyday_nodes
        return filter(self.appeal, map(self._word_at, random.sample(nodes, min(len(nodes), _SAMPLE_WORDS))))

    @cached_property
    def letters(self) -> Counter[str]:
        """About how common each letter is in the usable words."""
        return Counter("".join(islice(self.sample(Random(0)), _WORDS_COUNTED)))

    @cached_property
    def _everyday_nodes(self) -> list[int]:
        return [match.start() for match in re.finditer(b"\1", self._is_everyday)]

    def _word_at(self, node: int) -> str:
        trie = self.dictionary
        return self._word_at(bisect_right(trie.first, node) - 1) + trie.labels[node] if node else ""

    def _find_everyday_children(self, node: int) -> list[tuple[str, int]]:
        first, labels = self.dictionary.first, self.dictionary.labels

        def has_word(start: int, end: int) -> bool:
            """The descendants of consecutive nodes are consecutive too."""
            return start < end and (1 in self._is_everyday[start:end] or has_word(first[start], first[end]))

        return [
            (labels[each], each) for each in range(first[node], first[node + 1]) if has_word(each, each + 1)
        ]

    def _appeal(self, word: str) -> float:
        """That of a `PlacedWord`, or 0 for a word that is not usable."""
        level = self.dictionary.level(word)
        if level not in EVERYDAY_LEVELS or len(word) < self.min_length or word in self.blocklist:
            return 0
        if is_disputed(word, self.dictionary):
            return 0
        if level == UNRATED:
            return 1
        # Among the rarer everyday words, those in ER are mostly made by rule: JUSTER, SIZER.
        endings = _INFLECTIONS if level <= _HOUSEHOLD else (*_INFLECTIONS, "ER")
        is_inflected = not word.endswith("SS") and any(b in self.dictionary for b in _bases(word, endings))
        if is_inflected or not AVOIDED.isdisjoint(_stems(word)) or set("AEIOUY").isdisjoint(word):
            return 0
        return 1 if level <= _HOUSEHOLD else _RARER_APPEAL


def is_new(word: str, others: Iterable[str]) -> bool:
    return not any(are_akin(word, other) for other in others)


def gives_away(word: str, secrets: Iterable[str]) -> bool:
    """Whether the word shares a stem with a secret, or holds or lies within one in either direction."""
    return any(are_akin(word, secret) or word[::-1] in secret or secret[::-1] in word for secret in secrets)


def are_akin(one: str, other: str) -> bool:
    """Whether two words may share a stem, as BAKE and BAKER or SING and SANG do. It errs towards yes."""
    return (
        one in other
        or other in one
        or one[:_SHARED_START] == other[:_SHARED_START]
        or _consonants(one) == _consonants(other)
        or not _stems(one).isdisjoint(_stems(other))
    )


@lru_cache(maxsize=4096)
def _stems(word: str) -> frozenset[str]:
    forms = {word, *_bases(word, _INFLECTIONS)}
    forms |= {base for form in forms for base in _bases(form, _DERIVATIONS)}
    forms |= {form.removeprefix(prefix) for form in forms for prefix in _PREFIXES}
    return frozenset(form for form in forms if len(form) >= _SHORTEST_STEM or form == word)


def _bases(word: str, endings: Iterable[str]) -> Iterator[str]:
    """What the word would be without an ending, allowing for BAKE-ING, HOP-P-ED and TRY-ES."""
    for ending in filter(word.endswith, endings):
        if len(base := word.removesuffix(ending)) < 2:
            continue
        yield base
        if ending[0] in "AEIOUY":
            yield base + "E"
        if base[-1] == base[-2]:
            yield base[:-1]
        if base[-1] == "I":
            yield base[:-1] + "Y"


@lru_cache(maxsize=4096)
def _consonants(word: str) -> str:
    return word[0] + "".join(letter for letter in word[1:] if letter not in "AEIOU")
