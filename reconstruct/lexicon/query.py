"""What may be asked of a grid's words: how they are spelled, and where their paths go."""

import fnmatch
import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral

from reconstruct.board.grid import is_letter
from reconstruct.board.places import EACH, Place, place
from reconstruct.board.shape import Position, Shape
from reconstruct.errors import InputError, quoted
from reconstruct.text.language import fold
from reconstruct.text.letters import letters_of
from reconstruct.text.phrases import counted, listed

TypedPlace = str | Position | Sequence[str | Position]
"""A name such as `row 2`, a position, or a list of them that stands for all of their cells."""

_ANY_LETTER = "."
_ANY_RUN = "*"
_FIRST_PRIVATE_CHARACTER = 0xF0000
"""Unicode keeps the characters from here on for private use, so none of them is in any word."""
_PATTERN_HELP = "Use letters, . for any one letter, and * for any run of them, as in 'S.A*'."


class SpellingPattern:
    """A pattern such as `S.A*`, in which a dot is any letter and a star is any run of letters, or none.

    `fnmatch` does the matching. It takes the first fit for what stands between two stars and never goes back
    on it, so the time is linear in the word's length however many stars there are.
    """

    def __init__(self, typed: str, language: str) -> None:
        self.text = _read_pattern(typed, language)
        self._stand_ins: dict[str, str] = {}
        wildcards = self._one_character_each(self.text).replace(_ANY_LETTER, "?")
        self._expression = re.compile(fnmatch.translate(wildcards))

    def matches(self, word: str) -> bool:
        """Whether the whole of the folded word fits."""
        if not word.isascii():
            word = self._one_character_each(word)
        return self._expression.match(word) is not None

    def _one_character_each(self, text: str) -> str:
        """A dot takes one character, so a letter of several, such as the Hindi कि, gets a stand-in."""
        characters = []
        for letter in letters_of(text):
            if len(letter) > 1:
                unused = chr(_FIRST_PRIVATE_CHARACTER + len(self._stand_ins))
                letter = self._stand_ins.setdefault(letter, unused)
            characters.append(letter)
        return "".join(characters)


@dataclass(frozen=True)
class Query:
    """Which of a grid's words are wanted. One path must meet all three of the places."""

    pattern: SpellingPattern | None = None
    max_length: int | None = None
    start: Place | None = None
    end: Place | None = None
    through: Place | None = None

    def allows_spelling(self, word: str, letters: int) -> bool:
        if self.max_length is not None and letters > self.max_length:
            return False
        return self.pattern is None or self.pattern.matches(word)

    def say(self) -> str:
        """`Words that match S.A* and start in a corner.` It is empty if every word is wanted."""
        phrases = []
        if self.pattern:
            phrases.append(f"match {self.pattern.text}")
        if self.max_length is not None:
            phrases.append(f"have at most {counted(self.max_length, 'letter')}")
        if self.start:
            phrases.append(f"start {self.start.say_one()}")
        if self.through:
            phrases.append(f"use a cell {self.through.say_one()}")
        if self.end:
            phrases.append(f"end {self.end.say_one()}")
        return f"Words that {listed(phrases)}." if phrases else ""


EVERY_WORD = Query()


def read_query(
    shape: Shape,
    *,
    min_length: int,
    max_length: int | None = None,
    pattern: str | None = None,
    start: TypedPlace | None = None,
    end: TypedPlace | None = None,
    through: TypedPlace | None = None,
) -> Query:
    """The query that a user has typed about a grid of this shape."""
    if max_length is not None and max_length < min_length:
        cause = f"the lengths run backwards, from {min_length} to {max_length}"
        raise InputError(cause, fix="Lower the least length, or raise the greatest.")
    return Query(
        pattern=None if pattern is None else SpellingPattern(pattern, shape.rules.language),
        max_length=max_length,
        start=_read_place(start, shape),
        end=_read_place(end, shape),
        through=_read_place(through, shape),
    )


def _read_pattern(typed: str, language: str) -> str:
    if not isinstance(typed, str):
        raise InputError(f"a pattern is text, not {typed!r}", fix=_PATTERN_HELP)
    text = fold(typed.strip(), language)
    if not text:
        raise InputError("the pattern is empty", fix=_PATTERN_HELP)
    for sign in text:
        if sign not in (_ANY_LETTER, _ANY_RUN) and not is_letter(sign):
            raise InputError(f"{sign!r} in the pattern {quoted(typed)} is not a letter", fix=_PATTERN_HELP)
    return text


def _read_place(typed: TypedPlace | None, shape: Shape) -> Place | None:
    if typed is None:
        return None
    named = place(shape, *_place_names(typed))
    for name in named.names:
        if name in EACH:
            raise InputError(f"{name} is not one place", fix="Name one line, such as row 2 or column 3.")
    if not named.cells:
        raise InputError(f"this {shape} board has no tile {named.say_one()}")
    return named


def _place_names(typed: object) -> list[str]:
    match typed:
        case str():
            return [typed]
        case (Integral() as row, Integral() as column):
            return [f"r{row}c{column}"]
        case [_, *_]:
            return [name for part in typed for name in _place_names(part)]
    raise InputError(f"{typed!r} is not a place", fix='Give a name such as "corner", or a (row, column).')
