"""The word list that a command was given, with progress on show while a new one compiles."""

from collections.abc import Iterator
from contextlib import contextmanager

from reconstruct.cli import console
from reconstruct.errors import Note
from reconstruct.lexicon.trie import Lexicon
from reconstruct.storage.dictionaries import load_dictionary


def dictionary_from(
    file: str | None, language: str, encoding: str | None, *, keep_names: bool = False
) -> Lexicon:
    with compiling() as note:
        return load_dictionary(file, language, encoding=encoding, keep_names=keep_names, note=note)


@contextmanager
def compiling() -> Iterator[Note]:
    """Show a status line, and hold back the reader's notes, which it would overwrite."""
    notes: list[str] = []
    with console.Progress("Compiling the word list"):
        yield notes.append
    for text in notes:
        console.note(text)
