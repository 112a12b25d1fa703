"""The words that a puzzle may be set with, and which of them are too alike to be set together."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from reconstruct.author.generate.avoided_words import AVOIDED
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Rules
from reconstruct.deadline import NEVER, Deadline
from reconstruct.lexicon.finder import search
from reconstruct.lexicon.trie import UNRATED, Lexicon, compile_words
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


class PlacedWord(NamedTuple):
    """A word on a grid."""

    word: str
    path: tuple[int, ...]
    appeal: float = 1
    """Less than 1 for a word that is to be picked only when it does much more than a plainer one."""

    @property
    def clue(self) -> Clue:
        return named(Word(self.word), "words")


class Survey(NamedTuple):
    entries: list[PlacedWord]
    blocked: list[str]


class ClueWords:
    """Of a rated dictionary, the everyday words in their plain forms; of a user's own list, any word."""

    def __init__(self, dictionary: Lexicon, blocklist: Lexicon, min_length: int) -> None:
        self.words = {
            word: is_household
            for word, is_household in _usable(dictionary).items()
            if len(word) >= min_length and word not in blocklist
        }
        """Each word, and whether it is a household one."""
        self.letters = Counter("".join(self.words))
        blocked = (word for word, _ in blocklist.entries())
        self._sought = compile_words({word: word for word in (*self.words, *blocked)})

    def survey(self, grid: Grid, deadline: Deadline) -> Survey:
        """The usable words and the blocked words that can be traced on the grid."""
        survey = Survey([], [])
        for word, _, _, path in search(grid, self._sought, 1, deadline):
            if word in self.words:
                cells = tuple(grid.shape.cell(*position) for position in path)
                survey.entries.append(PlacedWord(word, cells, 1 if self.words[word] else _RARER_APPEAL))
            else:
                survey.blocked.append(word)
        return survey

    def blocked_within(self, word: str, rules: Rules) -> list[str]:
        """The blocked words that are in every grid that holds the word."""
        return self.survey(Grid.from_rows([word], Rules(revisit=rules.revisit)), NEVER).blocked


@lru_cache(maxsize=2)
def _usable(dictionary: Lexicon) -> dict[str, bool]:
    return {
        word: level <= _HOUSEHOLD or level == UNRATED
        for word, level in dictionary.entries()
        if dictionary.is_everyday(word) and (level == UNRATED or _is_fit(word, level, dictionary))
    }


def _is_fit(word: str, level: int, known: Lexicon) -> bool:
    """Among the rarer everyday words, those in ER are mostly made by rule: JUSTER, SIZER."""
    endings = _INFLECTIONS if level <= _HOUSEHOLD else (*_INFLECTIONS, "ER")
    is_inflected = not word.endswith("SS") and any(base in known for base in _bases(word, endings))
    return not is_inflected and AVOIDED.isdisjoint(_stems(word)) and not set("AEIOUY").isdisjoint(word)


def is_new(word: str, others: Iterable[str]) -> bool:
    return not any(are_akin(word, other) for other in others)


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
