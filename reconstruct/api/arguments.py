"""The forms in which the library's functions take a puzzle, numbers, some words and a dictionary."""

import math
from collections.abc import Iterable
from numbers import Integral, Real
from os import PathLike

from reconstruct.errors import InputError
from reconstruct.lexicon.trie import Lexicon
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.storage.files import FileName
from reconstruct.text.language import fold_alike
from reconstruct.text.scripts import with_plain_commas


def require(value: object, kind: type, reader: str) -> None:
    """Refuse a file's name or its text in place of what the function `reader` makes of it."""
    if not isinstance(value, kind):
        fix = f"Make one with {reader}." if isinstance(value, str | PathLike | list) else None
        raise InputError(f"expected a {kind.__name__}, but got a {type(value).__name__}", fix=fix)


def require_text(value: object, name: str) -> None:
    if not isinstance(value, str):
        raise InputError(f"{name} must be text, not {value!r}")


def require_search_numbers(*, time_limit: object, limit: object, seed: object, workers: object) -> None:
    """Refuse by name what would otherwise fail deep in a solver. Each may be None."""
    if not isinstance(time_limit, Real | None):
        raise InputError(f"time_limit must be a number of seconds, not {time_limit!r}")
    whole_numbers = {"limit": None if limit == math.inf else limit, "seed": seed, "workers": workers}
    for name, value in whole_numbers.items():
        if not isinstance(value, Integral | None):
            raise InputError(f"{name} must be a whole number, not {value!r}")


def typed_words(words: Iterable[str]) -> list[str]:
    """Words and phrases. One string is split at its commas or, if it has none, at its spaces."""
    if isinstance(words, str):
        text = with_plain_commas(words)
        words = text.split(",") if "," in text else text.split()
    stripped = [" ".join(str(entry).split()) for entry in words]
    return [word for word in stripped if word]


def lexicon_for(dictionary: Lexicon | FileName | None, language: str) -> Lexicon:
    """The lexicon for a grid in this language. None stands for the bundled dictionary."""
    if not isinstance(dictionary, Lexicon):
        return load_dictionary(dictionary, language)
    if not fold_alike(dictionary.language, language):
        cause = f"the dictionary was loaded for {dictionary.language!r}, but the grid is in {language!r}"
        raise InputError(cause, fix="Pass the grid's language to load_dictionary.")
    return dictionary
