"""The bundled dictionary, and users' word lists, compiled once and kept in the cache folder."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from string import ascii_letters
from typing import TYPE_CHECKING, NamedTuple

from reconstruct import limits
from reconstruct.errors import InputError, Note, located, one_of, quoted
from reconstruct.lexicon import trie_file
from reconstruct.lexicon.source import LINES, Lines, Source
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
_BYTES_PER_WORD = 200
"""A little under what compiling an English word takes."""
_READER_VERSION = 8
"""Part of every cache key. Raise it when the same bytes would now be read, folded or packed otherwise."""
_STATED_ENCODING = re.compile(
    rb"""
    ^ (\xef\xbb\xbf)?  # The line may follow a byte order mark.
    SET [ \t]+ (microsoft-)? (?P<name> [!-~]+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
"""The line of a Hunspell affix file that names the encoding of both files."""

_Compiled = tuple[Lexicon, list[str]]


def load_dictionary(
    file: FileName | None = None,
    language: str = "en",
    *,
    encoding: str | None = None,
    keep_names: bool = False,
    lines: Lines | None = None,
    phrases: bool = False,
    note: Note | None = None,
) -> Lexicon:
    """A word list, or the bundled dictionary, folded for a language.

    `keep_names` keeps capitalised words that stand among small ones, and `phrases` keeps a phrase as one
    entry, joined up. `lines` says what counts on a plain line: the whole as one entry ("word"), its "first"
    word or "all" of them. `note` is told how the list was read, and of skipped lines.
    """
    language = language_code(language)
    if file is None:
        return _bundled(language)
    with _reading(file):
        contents = _ListFile.read(file, _Options(language, encoding, keep_names, lines, phrases))
        lexicon, notes = _cached(contents.identity(), language, contents.compiled)
    _pass_on(notes, file, note)
    return replace(lexicon, language=language)


def load_weighted(
    file: FileName,
    language: str,
    *,
    encoding: str | None = None,
    lines: Lines | None = None,
    note: Note | None = None,
) -> tuple[Lexicon, dict[str, float]]:
    """A list to pack, with its names and phrases, and the weights that it gives. These are not cached."""
    with _reading(file):
        options = _Options(language, encoding, keep_names=True, lines=lines, phrases=True)
        words = _ListFile.read(file, options).words()
        if entry := words.unclear_weight:
            fix = "Write it like 1000 or 2.5."
            raise InputError(f"the weight {quoted(entry.weight)} is unclear", fix=fix, line=entry.line)
        if not words.weights:
            raise InputError("no word has a weight", fix="Write lines such as word;50.")
    if unweighted := len(words.spellings) - len(words.weights):
        words.notes.append(f"no weight is given for {counted(unweighted, 'word')}, so 1 is used")
    _pass_on(words.notes, file, note)
    return replace(words.compiled(), language=language), words.weights


@contextmanager
def _reading(file: FileName) -> Iterator[None]:
    with located(source=source_name(file)):
        try:
            yield
        except MemoryError:
            raise InputError("there is too little memory for so many words") from None


class _Options(NamedTuple):
    language: str
    encoding: str | None
    keep_names: bool
    lines: Lines | None
    phrases: bool


class _ListFile(NamedTuple):
    """A word list's bytes, with all else that decides how they are read."""

    data: bytes
    suffix: str
    affixes: bytes
    """The contents of the `.aff` file beside a Hunspell dictionary."""
    options: _Options

    @classmethod
    def read(cls, file: FileName, options: _Options) -> "_ListFile":
        if options.lines not in (None, *LINES):
            raise InputError(
                f"lines cannot be {quoted(str(options.lines))}", fix=one_of(str(options.lines), LINES)
            )
        data = read_bytes(file, limits.WORD_LIST_BYTES, "word list")
        name = Path(os.fspath(file).removesuffix(".gz"))
        suffix = name.suffix.lower()
        affixes = b""
        if suffix == ".dic" and name.with_suffix(".aff").exists():
            affixes = read_bytes(name.with_suffix(".aff"), limits.WORD_LIST_BYTES, "affix file")
        if not options.encoding and (stated := _STATED_ENCODING.search(affixes)):
            options = options._replace(encoding=stated["name"].decode())
        return cls(data, suffix, affixes, options)

    def identity(self) -> bytes:
        """Two files that agree in this are read alike."""
        return repr((self.suffix, self.affixes, self.options)).encode() + self.data

    def compiled(self) -> _Compiled:
        words = self.words()
        return words.compiled(), words.notes

    def words(self) -> "WordList":
        """The readers are imported only here, since a list in the cache needs none of them."""
        from reconstruct.lexicon.reader import read_word_list

        options = self.options
        encoding = options.encoding or detect_encoding(self.data, options.language)
        text = decode(self.data, options.language, encoding)
        _ask_for_memory(words=text.count("\n", 0, -1) or text.count(","))
        affixes = self.affixes.decode(options.encoding or "utf-8", "replace")
        source = Source(self.suffix, affixes, options.lines, options.phrases, _is_english)
        words = read_word_list(text, options.language, source, keep_names=options.keep_names)
        if not options.encoding and not encoding.lower().startswith("utf"):
            words.notes.insert(0, f"read as {encoding}, since it is not UTF-8; --encoding names another")
        return words


def _ask_for_memory(words: int) -> None:
    """Untouched zeros cost no time, and a MemoryError now spares a long compile that could not end."""
    bytes(_BYTES_PER_WORD * words)


def _is_english(word: str) -> bool:
    return fold(word) in _bundled("en")


def _pass_on(notes: list[str], file: FileName, note: Note | None) -> None:
    for text in notes:
        if note:
            note(f"{source_name(file)}: {text}")


@cache
def _bundled(language: str) -> Lexicon:
    if language == "en":
        return _english()
    lexicon = _bundled("en")
    if not _folds_as_it_is(lexicon, language):
        lexicon, _ = _cached(
            BUNDLED.read_bytes(), language, lambda: (_refolded(_bundled("en"), language), [])
        )
    return replace(lexicon, language=language)


def _english() -> Lexicon:
    unpacked = trie_file.unpack(BUNDLED.read_bytes(), BUNDLED_KEY)
    if unpacked is None:
        fix = "Install the package again."
        raise InputError("the bundled dictionary is damaged", fix=fix, source=str(BUNDLED))
    lexicon, _ = unpacked
    return lexicon


def _folds_as_it_is(lexicon: Lexicon, language: str) -> bool:
    """Whether the language changes none of these English words. Folding them all again takes seconds."""
    accented = lexicon.spellings.values()
    return all(fold(text, language) == fold(text) for text in (ascii_letters, *accented))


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
