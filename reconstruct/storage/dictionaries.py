"""The bundled dictionary, and users' word lists, compiled once and kept in the cache folder."""

from collections.abc import Callable
from contextlib import suppress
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
from reconstruct.text.decoding import decode
from reconstruct.text.language import LANGUAGES, fold, language_code
from reconstruct.text.phrases import counted

if TYPE_CHECKING:
    from reconstruct.lexicon.reader import WordList

BUNDLED = Path(trie_file.__file__).parent / "data" / "scowl.trie"
BUNDLED_KEY = "scowl"
_READER_VERSION = 1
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
    data = read_bytes(file, limits.WORD_LIST_BYTES, "word list")

    def compiled() -> _Compiled:
        words = _word_list(file, data, language, encoding, keep_names)
        return compile_words(words.spellings), words.notes

    try:
        lexicon, notes = _cached(data + repr((encoding, keep_names)).encode(), language, compiled)
    except MemoryError:
        raise InputError("there is too little memory for so many words", source=source_name(file)) from None
    _pass_on(notes, file, note)
    return replace(lexicon, language=language)


def load_weighted(
    file: FileName,
    language: str,
    *,
    encoding: str | None = None,
    keep_names: bool = False,
    note: Note | None = None,
) -> tuple[Lexicon, dict[str, float]]:
    """A word list and the weights that it gives. These are not cached."""
    words = _word_list(
        file, read_bytes(file, limits.WORD_LIST_BYTES, "word list"), language, encoding, keep_names
    )
    if words.unclear_weight:
        line, typed = words.unclear_weight
        fix = "Write it like 1000 or 2.5."
        raise InputError(
            f"the weight {quoted(typed)} is unclear", fix=fix, source=source_name(file), line=line
        )
    weights = {word: weight for word, weight in words.weights.items() if word in words.spellings}
    if not weights:
        raise InputError("no word has a weight", fix="Write lines such as word;50.", source=source_name(file))
    if plain := len(words.spellings) - len(weights):
        words.notes.append(f"no weight is given for {counted(plain, 'word')}, so 1 is used")
    _pass_on(words.notes, file, note)
    return replace(compile_words(words.spellings), language=language), weights


def _word_list(
    file: FileName, data: bytes, language: str, encoding: str | None, keep_names: bool
) -> "WordList":
    from reconstruct.lexicon.reader import read_word_list

    with located(source=source_name(file)):
        return read_word_list(decode(data, language, encoding), language, keep_names=keep_names)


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
