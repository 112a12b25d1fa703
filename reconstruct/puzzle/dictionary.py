"""A word list that a clue names, and those of its words that fit a pattern."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from reconstruct import limits
from reconstruct.errors import InputError
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.primitives import ANY_TILE, Spelling
from reconstruct.text.letters import has_joining_characters, letters_of

ALL, COMMON = "all", "common"

Dictionaries = Callable[[str, str], Lexicon]
"""From what a clue file calls a word list, and the file's language, to that list."""


@dataclass(frozen=True)
class Dictionary:
    name: str
    """`all`, `common`, or a file as the clue file gives it."""
    lexicon: Lexicon = field(compare=False)

    @property
    def kind(self) -> str:
        """How the keys of phrases refer to it. A solver is not told the name of a file."""
        return self.name if self.name in (ALL, COMMON) else "listed"

    @property
    def letters(self) -> frozenset[str]:
        """The letters that its words are made of."""
        return _letters(self.lexicon)

    def spellings(self, pattern: str, alphabet: Sequence[str]) -> frozenset[Spelling]:
        """Every way to cut a word of the list into these tiles so that it fits the pattern."""
        return _spellings(self.lexicon, pattern, tuple(alphabet))


@lru_cache(maxsize=8)
def _letters(lexicon: Lexicon) -> frozenset[str]:
    if has_joining_characters(lexicon.labels):
        return frozenset(letter for word in lexicon for letter in letters_of(word))
    return frozenset(lexicon.labels[1:])  # The root has no letter.


@lru_cache(maxsize=64)
def _spellings(lexicon: Lexicon, pattern: str, alphabet: tuple[str, ...]) -> frozenset[Spelling]:
    """The lines of a word square all ask the same, and so share one answer."""
    spellings = frozenset(islice(_fitting(lexicon, pattern, alphabet), limits.PATTERN_WORDS + 1))
    if len(spellings) > limits.PATTERN_WORDS:
        cause = f"{pattern} is too wide to build: more than {limits.PATTERN_WORDS:,} words of the list fit it"
        raise InputError(cause, fix=f"Give some of its letters, or use a shorter list such as {COMMON}.")
    return spellings


def _fitting(lexicon: Lexicon, pattern: str, alphabet: tuple[str, ...]) -> Iterator[Spelling]:
    tiles_starting: dict[str, list[str]] = {}
    for tile in alphabet:
        tiles_starting.setdefault(tile[0], []).append(tile)

    def extend(tiles: Spelling, node: int, rest: str) -> Iterator[Spelling]:
        if not rest:
            if lexicon.levels[node]:
                yield tiles
            return
        is_blank = rest.startswith(ANY_TILE)
        for child in range(lexicon.first[node], lexicon.first[node + 1]):
            for tile in tiles_starting.get(lexicon.labels[child], ()):
                if is_blank or rest.startswith(tile):
                    after = child if len(tile) == 1 else lexicon.node("".join(tiles) + tile)
                    if after:
                        yield from extend((*tiles, tile), after, rest[1 if is_blank else len(tile) :])

    return extend((), 0, pattern)
