"""The bundled dictionary, and users' word lists, compiled once and kept in the cache folder."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from reconstruct import limits
from reconstruct.errors import InputError, Note, located, quoted
from reconstruct.lexicon import trie_file
from reconstruct.lexicon.trie import Lexicon, compile_words
from reconstruct.storage.files import FileName, read_bytes, replace_file, source_name
from reconstruct.storage.folders import cache_folder
from reconstruct.text.decoding import decode, detect_encoding
from reconstruct.text.language import LANGUAGES, fold, language_code
from reconstruct.text.phrases import counted

if TYPE_CHECKING:
    from reconstruct.lexicon.reader import WordList

BUNDLED = Path(trie_file.__file__).parent / "data" / "scowl.trie"
BUNDLED_KEY = "scowl"
_BYTES_PER_WORD = 200  # a little under what compiling an English word takes
_READER_VERSION = 4
"""Part of every cache key. Raise it when the same bytes would now be read, folded or packed otherwise."""

_Compiled = tuple[Lexicon, list[str]]


def load_dictionary(
    file: FileName | None = None,
    language: str = "en",
    *,
    encoding: str | None = None,
    keep_names: bool = False,
    note: Note | None = None,
) -> Lexicon:
    """A word list, or the bundled dictionary, folded for a language.

    `keep_names` keeps capitalised words that stand among small ones. `note` is told of skipped lines.
    """
    language = language_code(language)
    if file is None:
        return _bundled(language)
    with _reading(file):
        key, read = _reader(file, language, encoding, keep_names)
        lexicon, notes = _cached(
            key, language, lambda: (compile_words((words := read()).spellings), words.notes)
        )
    _pass_on(notes, file, note)
    return replace(lexicon, language=language)


def load_weighted(
    file: FileName, language: str, *, encoding: str | None = None, note: Note | None = None
) -> tuple[Lexicon, dict[str, float]]:
    """A list to pack, with its names, and the weights that it gives. These are not cached."""
    with _reading(file):
        _, read = _reader(file, language, encoding, keep_names=True)
        words = read()
        if entry := words.unclear_weight:
            fix = "Write it like 1000 or 2.5."
            raise InputError(f"the weight {quoted(entry.weight)} is unclear", fix=fix, line=entry.line)
        weights = {word: weight for word, weight in words.weights.items() if word in words.spellings}
        if not weights:
            raise InputError("no word has a weight", fix="Write lines such as word;50.")
    if plain := len(words.spellings) - len(weights):
        words.notes.append(f"no weight is given for {counted(plain, 'word')}, so 1 is used")
    _pass_on(words.notes, file, note)
    return replace(compile_words(words.spellings), language=language), weights


@contextmanager
def _reading(file: FileName) -> Iterator[None]:
    with located(source=source_name(file)):
        try:
            yield
        except MemoryError:
            raise InputError("there is too little memory for so many words") from None


def _reader(
    file: FileName, language: str, encoding: str | None, keep_names: bool
) -> tuple[bytes, Callable[[], "WordList"]]:
    """All that decides how a list is read, as a key for the cache, and a function that reads it."""
    data = read_bytes(file, limits.WORD_LIST_BYTES, "word list")
    name = Path(os.fspath(file).removesuffix(".gz"))
    suffix, aff = name.suffix.lower(), name.parent / f"{name.stem}.aff"
    affixes = (
        read_bytes(aff, limits.WORD_LIST_BYTES, "affix file") if suffix == ".dic" and aff.exists() else b""
    )
    if stated := re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([!-~]+)", affixes):
        encoding = encoding or stated[1].decode()

    def read() -> "WordList":
        from reconstruct.lexicon.reader import read_word_list

        used = encoding or detect_encoding(data, language)
        text, rules = decode(data, language, used), affixes.decode(encoding or "utf-8", "replace")
        # Untouched zeros cost no time, so asking for the memory now spares a long compile that cannot end.
        bytes(_BYTES_PER_WORD * (text.count("\n", 0, -1) or text.count(",")))
        words = read_word_list(text, language, suffix=suffix, affixes=rules, keep_names=keep_names)
        if not encoding and not used.lower().startswith("utf"):
            words.notes.insert(0, f"read as {used}, since it is not UTF-8; --encoding names another")
        return words

    return repr((suffix, encoding, keep_names, affixes)).encode() + data, read


def _pass_on(notes: list[str], file: FileName, note: Note | None) -> None:
    for text in notes:
        if note:
            note(f"{source_name(file)}: {text}")


@cache
def _bundled(language: str) -> Lexicon:
    data = BUNDLED.read_bytes()
    if language != "en":
        lexicon, _ = _cached(data, language, lambda: (_refolded(_bundled("en"), language), []))
        return replace(lexicon, language=language)
    if unpacked := trie_file.unpack(data, BUNDLED_KEY):
        return unpacked[0]
    raise InputError(
        "the bundled dictionary is damaged", fix="Install the package again.", source=str(BUNDLED)
    )


def _refolded(lexicon: Lexicon, language: str) -> Lexicon:
    spellings, levels = {}, {}
    for word, level in lexicon.entries():
        spelling = lexicon.spelling(word)
        refolded = fold(spelling, language)
        spellings[refolded], levels[refolded] = spelling, level
    return compile_words(spellings, levels)


def _cached(content: bytes, language: str, compiled: Callable[[], _Compiled]) -> _Compiled:
    """The cache only ever saves time: whatever is wrong with it, the list is compiled afresh."""
    import hashlib

    digest = hashlib.sha256(content)
    digest.update(repr((_READER_VERSION, LANGUAGES[language])).encode())
    key = digest.hexdigest()
    path = cache_folder() / f"{key}.trie"
    with suppress(OSError):
        if unpacked := trie_file.unpack(path.read_bytes(), key):
            return unpacked
    lexicon, notes = compiled()
    with suppress(OSError):
        replace_file(path, trie_file.pack(lexicon, key, notes))
    return lexicon, notes
