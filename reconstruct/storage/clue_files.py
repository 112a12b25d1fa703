"""Clue files on disk."""

import re
from contextlib import suppress

from reconstruct import limits
from reconstruct.errors import InputError, located
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.reader import loads
from reconstruct.storage.files import FileName, read_bytes, source_name
from reconstruct.text.decoding import decode
from reconstruct.text.language import language_code


def load(file: FileName, *, language: str | None = None, encoding: str | None = None) -> Puzzle:
    """The puzzle in a clue file, or on standard input for `-`."""
    with located(source=source_name(file)):
        return puzzle_from(read_bytes(file, limits.CLUE_FILE_BYTES, "clue file"), language, encoding)


def puzzle_from(data: bytes, language: str | None = None, encoding: str | None = None) -> Puzzle:
    return loads(clue_text(data, language, encoding), language=language)


def clue_text(data: bytes, language: str | None = None, encoding: str | None = None) -> str:
    """A clue file's text. One that is not Unicode is in the legacy encoding of the language it names."""
    if language is None and (named := re.search(rb"(?im)^language: *[\"']?([a-z]+)", data)):
        with suppress(InputError):  # the reader reports an unknown language, with its line
            language = language_code(named[1].decode())
    return decode(data, language_code(language or "en"), encoding)
