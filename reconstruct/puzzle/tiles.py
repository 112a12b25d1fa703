"""Sets of tiles as a clue file names them: one by one, as ranges, or as `vowels` and `consonants`."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from reconstruct.board.grid import read_tile
from reconstruct.errors import InputError
from reconstruct.puzzle import values
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.voice import Voice
from reconstruct.text.letters import is_alphabetic, letter_count

VOWELS, CONSONANTS = "vowels", "consonants"
GROUPS = (VOWELS, CONSONANTS)
_VOWEL_LETTERS = "AEIOU" + "ÆØ" + "ΑΕΗΙΟΥΩ" + "АЕЁИОУЫЭЮЯЄІЇ"
_RANGE = re.compile(r"(?P<first> \w ) \s* (?: - | – | \.\. ) \s* (?P<last> \w )", re.VERBOSE)
_LONGEST_RANGE = 100
"""No alphabet is longer, so ends that are further apart belong to two scripts."""


@dataclass(frozen=True)
class Tiles:
    """Some tiles, with the groups among them left as names, since those depend on the alphabet."""

    names: tuple[str, ...]

    @classmethod
    def reader(cls, language: str) -> Callable[[Node, str], "Tiles"]:
        def read(node: Node, key: str) -> "Tiles":
            names: list[str] = []
            for typed in values.names(node, key):
                group = typed.lower().removesuffix("s") + "s"
                try:
                    names += [group] if group in GROUPS else read_tiles([typed], language)
                except InputError as error:
                    fix = f"{key} takes a tile, a list such as [A, B], {VOWELS} or {CONSONANTS}."
                    node.refuse(error.cause, fix)
            return cls(tuple(dict.fromkeys(names)))

        return read

    def __contains__(self, tile: str) -> bool:
        if tile in self.names:
            return True
        if letter_count(tile) != 1 or not is_alphabetic(tile):
            return False
        base = unicodedata.normalize("NFD", tile)[0]
        vowel = tile in _VOWEL_LETTERS or base in "AEIOU"
        return (VOWELS if vowel else CONSONANTS) in self.names

    @property
    def is_one(self) -> bool:
        return len(self.names) == 1 and self.names[0] not in GROUPS

    def among(self, alphabet: Iterable[str]) -> frozenset[str]:
        """The tiles that are named, and those of the alphabet that are in a named group."""
        named = frozenset(self.names).difference(GROUPS)
        return named if len(named) == len(self.names) else named.union(filter(self.__contains__, alphabet))

    def say(self, voice: Voice, role: Literal["a", "no", "to"]) -> str:
        """`A or a vowel`, as the subject of a clause, after "no", or after a relation."""
        return voice.either(
            voice(f"{role}-{name}") if name in GROUPS else voice(f"{role}-tile", tile=name)
            for name in self.names
        )


def read_tiles(typed: list[str], language: str) -> list[str]:
    """Tiles, and ranges of them such as A-Y."""
    tiles = []
    for name in dict.fromkeys(typed):
        if span := _RANGE.fullmatch(name):
            first, last = (read_tile(end, language) for end in span.groups())
            if len(first + last) != 2 or not 0 <= ord(last) - ord(first) < _LONGEST_RANGE:
                raise InputError(f"{name} is not a range of letters", fix="Write it like A-Y or 0-9.")
            between = map(chr, range(ord(first), ord(last) + 1))
            tiles += [read_tile(letter, language) for letter in between if letter.isalnum()]
        else:
            tiles.append(read_tile(name, language))
    return list(dict.fromkeys(tiles))
