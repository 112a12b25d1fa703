"""The words that a puzzle may be set with.

The bundled dictionary gives each word a *level*, which is higher for a rarer word. It is a trie in flat
arrays: the children of a node are those from `first[node]` up to `first[node + 1]`, and `labels` has the
letter of each node but the root.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import cache, cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from reconstruct import limits
from reconstruct.author.avoided_words import AVOIDED
from reconstruct.author.word_forms import INFLECTIONS, bases, stems
from reconstruct.board.grid import Grid
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.lexicon.fairness import is_disputed
from reconstruct.lexicon.finder import search
from reconstruct.lexicon.trie import EVERYDAY_LEVELS, UNRATED, Lexicon
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.dictionary import ALL, Dictionary
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named
from reconstruct.text.letters import letter_count, letters_of

_HOUSEHOLD = 20
"""The highest level whose words are as plain as `table`. They are preferred to other everyday words."""
_RARER_APPEAL = 0.55
"""Another everyday word must do nearly twice as much as a household one to be picked before it."""
_SHARE_WORDS = 2500
"""Words are shuffled in *shares* of about this many, since a caller seldom needs more than the first few.
A share still has about two dozen words that are long enough to be a puzzle's secret."""
_WORDS_COUNTED = 300
"""Enough to rank the common letters, and to meet most of the rare ones."""


class PlacedWord(NamedTuple):
    """A word on a grid."""

    word: str
    path: tuple[int, ...]
    appeal: float = 1
    """Less than 1 for a word to be picked only when it does more than a plainer one; 0 if never."""

    @property
    def clue(self) -> Clue:
        return named(Word(self.word), "words")


def placed(words: Iterable[str], grid: Grid) -> list[PlacedWord]:
    """Each word with one of its paths, or with an empty path if the grid does not hold it."""
    tracer = Tracer(grid)
    return [PlacedWord(word, tuple(tracer.trace(word) or ())) for word in words]


class ClueWords:
    """The *usable* words: a rated dictionary's everyday words in their plain forms, or all of a user's list.

    Listing them all would take longer than making a puzzle, so each is judged when it is first met.
    """

    def __init__(
        self, dictionary: Lexicon, blocklist: Lexicon, min_length: int, *, is_bundled: bool = False
    ) -> None:
        self.dictionary = dictionary
        self.named_dictionary = Dictionary(ALL, dictionary) if is_bundled else None
        """The dictionary as a clue can name it. A user's list would not travel with the clue file."""
        self.blocklist = blocklist
        self.min_length = min_length
        self.appeal = cache(self._appeal)
        self._everyday_children = cache(self._find_everyday_children)
        one_if_everyday = bytes(level in EVERYDAY_LEVELS for level in range(256))
        self._is_everyday = dictionary.levels.translate(one_if_everyday)
        """For each node of the trie, 1 if an everyday word ends there."""

    def on(self, grid: Grid, deadline: Deadline) -> list[PlacedWord]:
        """The usable words that can be traced on the grid, longest first."""
        return [entry for entry in self._searched(grid, deadline) if entry.appeal]

    def everyday_on(self, grid: Grid, deadline: Deadline) -> list[PlacedWord]:
        """The grid's everyday words, usable or not, in any order.

        Laying a grid asks this a hundred times. So it has a walk of its own, which skips the prefixes of no
        everyday word, and is about four times as fast as the word finder's on a 4x4 grid.
        """
        if any(len(tile) > 1 for tile in grid.tiles):
            return self._searched(grid, deadline)
        deadline.check()
        tracer = Tracer(grid, deadline)
        cells_holding = tracer.masks
        revisit = grid.shape.rules.revisit
        # For each length of the prefix, the cells where a walk along it could end. `thread` makes it a path.
        ends = [0] * (limits.WORD_LETTERS + 1)
        found = []

        def walk(node: int, prefix: str, within_reach: int) -> None:
            for letter, child in self._everyday_children(node):
                cells = cells_holding.get(letter, 0) & within_reach
                if not cells:
                    continue
                word = prefix + letter
                ends[len(word)] = cells
                if self._is_everyday[child] and len(word) >= self.min_length:
                    path = tracer.thread(word, ends, revisit)
                    if path:
                        found.append(PlacedWord(word, tuple(path), self.appeal(word)))
                walk(child, word, tracer.spread(cells))

        walk(0, "", grid.shape.mask)
        return found

    def sample(self, random: Random, lengths: Container[int] | None = None, turn: int = 0) -> Iterator[str]:
        """The usable words, shuffled a share at a time. Consecutive turns start with different shares."""
        shares = max(1, len(self._everyday_nodes) // _SHARE_WORDS)
        for share in range(turn, turn + shares):
            nodes = self._everyday_nodes[share % shares :: shares]
            random.shuffle(nodes)
            for word in map(self.dictionary.word_at, nodes):
                if (lengths is None or letter_count(word) in lengths) and self.appeal(word):
                    yield word

    def is_only_fit(self, pattern: str) -> bool:
        """Whether just one word of the dictionary fits the pattern, so that a solver's guess is safe."""
        fitting = Dictionary(ALL, self.dictionary).spellings(pattern, self._alphabet)
        return len(fitting) == 1

    def is_root(self, word: str) -> bool:
        """Whether the word is no mere form of another, as FLAMINGO is not and SLOWNESS is."""
        if self.dictionary.level(word) == UNRATED:
            return True
        return not any(self.dictionary.is_everyday(stem) for stem in stems(word) - {word})

    @cached_property
    def letters(self) -> Counter[str]:
        """About how common each letter is in the usable words."""
        words = islice(self.sample(Random(0)), _WORDS_COUNTED)
        return Counter(letter for word in words for letter in letters_of(word))

    def _searched(self, grid: Grid, deadline: Deadline) -> list[PlacedWord]:
        return [
            PlacedWord(found.word, tuple(grid.cells(found.path)), self.appeal(found.word))
            for found in search(grid, self.dictionary, self.min_length, deadline)
            if self.dictionary.is_everyday(found.word)
        ]

    def _appeal(self, word: str) -> float:
        """How gladly the word is picked, from 0 for one that is not usable to 1 for a plain one."""
        level = self.dictionary.level(word)
        if level not in EVERYDAY_LEVELS or letter_count(word) < self.min_length or word in self.blocklist:
            return 0
        if level == UNRATED:
            return 1
        is_avoided = not AVOIDED.isdisjoint(stems(word))
        has_no_vowel = set("AEIOUY").isdisjoint(word)
        if is_avoided or has_no_vowel or is_disputed(word, self.dictionary) or self._is_inflected(word):
            return 0
        return 1 if level <= _HOUSEHOLD else _RARER_APPEAL

    def _is_inflected(self, word: str) -> bool:
        if word.endswith("SS"):
            return False
        # Among the rarer everyday words, those in ER are mostly made by rule: JUSTER, SIZER.
        is_household = self.dictionary.level(word) <= _HOUSEHOLD
        endings = INFLECTIONS if is_household else (*INFLECTIONS, "ER")
        return any(base in self.dictionary for base in bases(word, endings))

    @cached_property
    def _alphabet(self) -> list[str]:
        return sorted(set(self.dictionary.labels[1:]))

    @cached_property
    def _everyday_nodes(self) -> list[int]:
        return [match.start() for match in re.finditer(b"\1", self._is_everyday)]

    def _find_everyday_children(self, node: int) -> list[tuple[str, int]]:
        """The letter and the node of each child that leads to an everyday word."""
        trie = self.dictionary
        children = range(trie.first[node], trie.first[node + 1])
        return [(trie.labels[child], child) for child in children if self._leads_to_everyday(child)]

    def _leads_to_everyday(self, node: int) -> bool:
        """The children of consecutive nodes are consecutive too, so each depth is one slice."""
        first = self.dictionary.first
        start, end = node, node + 1
        while start < end:
            if 1 in self._is_everyday[start:end]:
                return True
            start, end = first[start], first[end]
        return False
