"""`no-other-words: {min-length: 4}`: the only dictionary words on the grid are those that the file names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.shape import Shape
from reconstruct.errors import located
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle import values
from reconstruct.puzzle.dictionary import ALL, Dictionary
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import ANY_TILE, NoWords
from reconstruct.puzzle.traced import read_pattern
from reconstruct.puzzle.voice import Voice
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import listed

SETTINGS = ("min-length", "dictionary", "except")
_MOST_WORDS_NAMED = 12
"""So many fill a line or two of a message."""


@dataclass(frozen=True)
class NoOtherWords(Kind):
    key = "no-other-words"
    dictionary: Dictionary
    min_length: int = SHORTEST_WORD
    excepted: tuple[str, ...] = ()
    """The exceptions that it lists itself. A pattern among them has become the words that fit it."""
    named: frozenset[str] = frozenset()
    """Those that the rest of the file gave it. They stay when the clues that named them are dropped."""

    @classmethod
    def read(cls, entry: Entry) -> Self:
        if entry.is_nested:
            entry.node.refuse(f"{cls.key} cannot be inside another clue", "Give it a line of its own.")
        node = entry.fields[cls.key]
        is_bare = isinstance(node.value, str) and (not node.value or values.TRUTH.get(node.value.lower()))
        settings = {} if is_bare else values.fields(node, cls.key, SETTINGS, f"{cls.key}: {{min-length: 4}}")
        length = values.number(settings.get("min-length", Node(str(SHORTEST_WORD), None)), "min-length", 1)
        dictionary = entry.file.dictionary(settings.get("dictionary", Node(ALL, node.line)))
        excepted = settings.get("except", Node("", None))
        with located(line=excepted.line):
            entries = excepted.value if isinstance(excepted.value, list) else [excepted]
            typed = [values.word_or_phrase(each, "except") for each in entries] if excepted.value else []
            patterns = (read_pattern(each, entry.shape.rules.language) for each in typed)
            words = tuple(word for each in patterns for word in _words(each, dictionary))
        values.refuse_too_many_words(len(words), excepted.line)
        return cls(dictionary, length, words)

    @property
    def lexicon(self) -> Lexicon:
        return self.dictionary.lexicon

    def write(self) -> dict[str, object]:
        settings: dict[str, object] = {"min-length": self.min_length, "dictionary": self.dictionary.name}
        return {self.key: settings | ({"except": list(self.excepted)} if self.excepted else {})}

    def say(self, voice: Voice, truth: bool) -> str:
        clause = voice(
            "no_other_words",
            self.min_length,
            no_word=voice(f"no-word-{self.dictionary.kind}"),
            number=voice.number(self.min_length),
            exceptions=voice.listed([voice("those_named"), *self.excepted]),
        )
        return voice.stated(clause, truth)

    def holds(self, full: FullGrid) -> bool:
        return not any(self._others(full))

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> NoWords:
        return NoWords(self.lexicon, self.min_length, self.named.union(self.excepted))

    def faults(self, full: FullGrid) -> Iterator[str]:
        if words := sorted(set(self._others(full))):
            if (more := len(words) - _MOST_WORDS_NAMED) > 0:
                words[_MOST_WORDS_NAMED:] = [f"{more:,} more"]
            yield f"{listed(words)} can be traced too"

    def subjects(self) -> list[str]:
        return ["other words"]

    def _others(self, full: FullGrid, start: str = "", reach: int = -1) -> Iterator[str]:
        """The forbidden words that begin with `start` and go on into one of the cells of `reach`."""
        full.deadline.check()
        for tile, cells in full.tracer.masks.items():
            if cells & reach and self.lexicon.node(word := start + tile):
                is_allowed = (
                    letter_count(word) < self.min_length or word in self.named or word in self.excepted
                )
                if not is_allowed and word in self.lexicon and full.tracer.trace(word):
                    yield word
                yield from self._others(full, word, full.tracer.spread(cells & reach))


def _words(pattern: str, dictionary: Dictionary) -> list[str]:
    """An exception is a word and not a path, so here a blank is one letter."""
    if ANY_TILE not in pattern:
        return [pattern]
    letters = sorted(set(dictionary.lexicon.labels))
    return sorted(map("".join, dictionary.spellings(pattern, letters)))
