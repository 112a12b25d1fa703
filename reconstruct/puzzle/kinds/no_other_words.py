"""`no-other-words: {min-length: 4}`: the only dictionary words on the grid are those that the file names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from reconstruct.board.grid import read_word
from reconstruct.board.shape import Shape
from reconstruct.errors import located
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle import values
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import NoWords
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import in_words, listed

ALL, COMMON = "all", "common"
SETTINGS = ("min-length", "dictionary", "except")
_MOST_WORDS_NAMED = 12


@dataclass(frozen=True)
class NoOtherWords(Condition):
    key = "no-other-words"
    lexicon: Lexicon = field(compare=False)
    dictionary: str = ALL
    """What the file calls the lexicon."""
    min_length: int = SHORTEST_WORD
    excepted: tuple[str, ...] = ()
    """The exceptions that it lists itself."""
    named: frozenset[str] = frozenset()
    """Those that the rest of the file gave it. They stay when the clues that named them are dropped."""

    @classmethod
    def read(cls, entry: Entry) -> Self:
        if not entry.dictionaries:
            entry.node.refuse(f"{cls.key} cannot be inside another clue", "Give it a line of its own.")
        node, language = entry.fields[cls.key], entry.shape.rules.language
        is_bare = isinstance(node.value, str) and (not node.value or values.TRUTH.get(node.value.lower()))
        settings = {} if is_bare else values.fields(node, cls.key, SETTINGS, f"{cls.key}: {{min-length: 4}}")
        length = values.number(settings.get("min-length", Node(str(SHORTEST_WORD), None)), "min-length", 1)
        source = settings.get("dictionary", Node(ALL, node.line))
        name = values.name_of(source, "dictionary")
        name = name.lower() if name.lower() in (ALL, COMMON) else name
        with located(line=source.line):
            lexicon = entry.dictionaries(name, language)
        excepted = settings.get("except", Node("", None))
        with located(line=excepted.line):
            typed = values.names(excepted, "except") if excepted.value else []
            return cls(lexicon, name, length, tuple(read_word(word, language) for word in typed))

    def write(self) -> dict[str, object]:
        settings: dict[str, object] = {"min-length": self.min_length, "dictionary": self.dictionary}
        return {self.key: settings | ({"except": list(self.excepted)} if self.excepted else {})}

    def say(self, shape: Shape, truth: bool) -> str:
        kinds = {ALL: "dictionary word", COMMON: "everyday word"}
        kind = kinds.get(self.dictionary, "word of the setter's list")
        apart = listed(["those named in this puzzle", *self.excepted])
        length = f"{in_words(self.min_length)} or more letters"
        return f"{'no' if truth else 'some'} {kind} with {length} can be traced, apart from {apart}"

    def holds(self, checker: Checker) -> bool:
        return not any(self._others(checker))

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> NoWords:
        return NoWords(self.lexicon, self.min_length, self.named.union(self.excepted))

    def faults(self, checker: Checker) -> Iterator[str]:
        if words := sorted(set(self._others(checker))):
            more = len(words) - _MOST_WORDS_NAMED
            yield f"{listed(words[:_MOST_WORDS_NAMED] + [f'{more:,} more'] * (more > 0))} can be traced too"

    def subjects(self) -> list[str]:
        return ["other words"]

    def _others(self, checker: Checker, start: str = "", reach: int = -1) -> Iterator[str]:
        """The forbidden words that begin with `start` and go on into one of the cells of `reach`."""
        checker.deadline.check()
        for tile, cells in checker.tracer.masks.items():
            if cells & reach and self.lexicon.node(word := start + tile):
                is_excepted = (
                    letter_count(word) < self.min_length or word in self.named or word in self.excepted
                )
                if not is_excepted and word in self.lexicon and checker.tracer.trace(word):
                    yield word
                yield from self._others(checker, word, checker.tracer.spread(cells & reach))
