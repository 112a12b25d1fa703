"""The word list that a command was given, with progress on show while a new one compiles."""

from contextlib import AbstractContextManager

from reconstruct.cli import console
from reconstruct.errors import Note
from reconstruct.lexicon.trie import Lexicon
from reconstruct.storage.dictionaries import load_dictionary


def dictionary_from(
    file: str | None, language: str, encoding: str | None, *, keep_names: bool = False
) -> Lexicon:
    with compiling() as note:
        return load_dictionary(file, language, encoding=encoding, keep_names=keep_names, note=note)


def compiling() -> AbstractContextManager[Note]:
    return console.noting("Compiling the word list")
