"""Clue files on disk, and the word lists that they name."""

import re
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from reconstruct import limits
from reconstruct.errors import InputError, located, quoted
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.dictionary import ALL, COMMON
from reconstruct.puzzle.reader import read_keys, read_puzzle
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.storage.everyday import load_ratings
from reconstruct.storage.files import STANDARD_INPUT, FileName, read_bytes, source_name
from reconstruct.text.decoding import decode
from reconstruct.text.language import language_code


def load(file: FileName, *, language: str | None = None, encoding: str | None = None) -> Puzzle:
    """The puzzle in a clue file, or on standard input for `-`."""
    with located(source=source_name(file)):
        return puzzle_from(read_bytes(file, limits.CLUE_FILE_BYTES, "clue file"), file, language, encoding)


def loads(text: str, *, language: str | None = None, folder: FileName | None = ".") -> Puzzle:
    """The puzzle in a clue file's text. `language` takes the place of the file's own.

    A word list that it names is looked for in `folder`. With None, for a stranger's text, it may name none.
    """
    return read_puzzle(text, language, partial(_dictionary, folder))


def build(**keys: object) -> Puzzle:
    """The puzzle with these keys of a clue file, such as `build(size="2x2", words=["CATS"])`."""
    return read_keys(keys, partial(_dictionary, "."))


def puzzle_from(
    data: bytes, file: FileName, language: str | None = None, encoding: str | None = None
) -> Puzzle:
    return loads(clue_text(data, language, encoding), language=language, folder=Path(file).parent)


def clue_text(data: bytes, language: str | None = None, encoding: str | None = None) -> str:
    """A clue file's text. One that is not Unicode is in the legacy encoding of the language it names."""
    if language is None and (named := re.search(rb"(?im)^language: *[\"']?([a-z]+)", data)):
        with suppress(InputError):  # the reader reports an unknown language, with its line
            language = language_code(named[1].decode())
    return decode(data, language_code(language or "en"), encoding)


def _dictionary(folder: FileName | None, name: str, language: str) -> Lexicon:
    if name == ALL:
        return load_dictionary(None, language)
    if name == COMMON:
        return _everyday_words(language)
    if folder is None:
        cause = f"the dictionary {quoted(name)} is a file, and a puzzle in the browser cannot name one"
        raise InputError(cause, fix=f"Use {ALL} or {COMMON} there.")
    file = Path(folder, name)
    return load_dictionary(file.absolute() if str(file) == STANDARD_INPUT else file, language)


@cache
def _everyday_words(language: str) -> Lexicon:
    return load_ratings(language).everyday()
