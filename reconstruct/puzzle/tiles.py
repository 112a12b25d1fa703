"""Sets of tiles as a clue file names them: one by one, as ranges, or as `vowels` and `consonants`."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from reconstruct.board.grid import read_tile
from reconstruct.errors import InputError
from reconstruct.puzzle import values
from reconstruct.puzzle.document import Node
from reconstruct.text.phrases import listed

VOWELS, CONSONANTS = "vowels", "consonants"
GROUPS = {VOWELS: "a vowel", CONSONANTS: "a consonant"}
_VOWEL_LETTERS = "AEIOU" + "ÆØ" + "ΑΕΗΙΟΥΩ" + "АЕЁИОУЫЭЮЯЄІЇ"


@dataclass(frozen=True)
class Tiles:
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
        if len(tile) != 1 or not tile.isalpha():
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

    def say(self) -> str:
        return listed((GROUPS.get(name, name) for name in self.names), "or")


def read_tiles(typed: list[str], language: str) -> list[str]:
    """Tiles, and ranges of them such as A-Y."""
    tiles = []
    for name in dict.fromkeys(typed):
        if span := re.fullmatch(r"(\w)\s*(?:[-–]|\.\.)\s*(\w)", name):
            first, last = (read_tile(end, language) for end in span.groups())
            if len(first + last) != 2 or not 0 <= ord(last) - ord(first) < 100:
                raise InputError(f"{name} is not a range of letters", fix="Write it like A-Y or 0-9.")
            between = map(chr, range(ord(first), ord(last) + 1))
            tiles += [read_tile(letter, language) for letter in between if letter.isalnum()]
        else:
            tiles.append(read_tile(name, language))
    return list(dict.fromkeys(tiles))
