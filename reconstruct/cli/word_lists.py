"""The word list that a command was given, with progress on show while a new one compiles."""

from contextlib import AbstractContextManager

from reconstruct.cli import console
from reconstruct.cli.options import chosen_lines
from reconstruct.errors import Note
from reconstruct.lexicon.trie import Lexicon
from reconstruct.storage.dictionaries import load_dictionary


def dictionary_from(
    file: str | None, language: str, encoding: str | None, *, to_pack: bool = False
) -> Lexicon:
    """Unlike a dictionary, a list `to_pack` keeps its names and its phrases."""
    with compiling() as note:
        return load_dictionary(
            file,
            language,
            encoding=encoding,
            keep_names=to_pack,
            phrases=to_pack,
            lines=chosen_lines(),
            note=note,
        )


def compiling() -> AbstractContextManager[Note]:
    return console.noting("Compiling the word list")
