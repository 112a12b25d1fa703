"""Words to keep out of puzzles: the bundled list, as changed by the user's own file."""

from collections.abc import Iterator
from pathlib import Path

from reconstruct import limits
from reconstruct.board.grid import read_word
from reconstruct.errors import located
from reconstruct.lexicon.trie import Lexicon, compile_words
from reconstruct.storage import dictionaries
from reconstruct.storage.files import read_bytes
from reconstruct.storage.folders import config_folder
from reconstruct.text.decoding import decode
from reconstruct.text.language import language_code

BUNDLED = dictionaries.BUNDLED.with_name("blocklist.txt")


def changes_file() -> Path:
    """Where the user writes a word to block it, or `-word` to allow it. It need not exist."""
    return config_folder() / "blocklist.txt"


def load_blocklist(language: str = "en") -> Lexicon:
    """The blocked words, folded for a language. Of two entries for one word, the later wins."""
    language = language_code(language)
    blocked = dict(_entries(BUNDLED, language, "utf-8"))
    if changes_file().exists():
        blocked.update(_entries(changes_file(), language))
    return compile_words({word: word for word, is_blocked in blocked.items() if is_blocked})


def _entries(file: Path, language: str, encoding: str | None = None) -> Iterator[tuple[str, bool]]:
    """Each word of the file, and whether it is to be blocked."""
    with located(source=str(file)):
        text = decode(read_bytes(file, limits.WORD_LIST_BYTES, "blocklist"), language, encoding)
    for number, line in enumerate(text.split("\n"), 1):
        for typed in line.partition("#")[0].replace(",", " ").split():
            with located(source=str(file), line=number):
                word = read_word(typed.lstrip("+-") or typed, language)
            yield word, not typed.startswith("-")
