"""The library's two questions about a grid: which words does it hold, and does it hold this one?"""

from reconstruct.board.grid import Grid, Path
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.lexicon.finder import SHORTEST_WORD, FoundWord, search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.storage.everyday import load_ratings
from reconstruct.text.language import fold, fold_alike


def find_words(
    grid: Grid,
    dictionary: Lexicon | None = None,
    *,
    min_length: int = SHORTEST_WORD,
    common: bool = False,
    time_limit: float | None = None,
) -> list[FoundWord]:
    """Every dictionary word on the grid under its own rules: longest first, then from A to Z.

    `common` keeps the everyday words of the grid's language. Raises `OutOfTime` rather than return part of
    the list.
    """
    language = grid.shape.rules.language
    ratings = load_ratings(language) if common else None
    if dictionary is None:
        dictionary = load_dictionary(language=language) if ratings is None else ratings
    elif not fold_alike(dictionary.language, language):
        cause = f"the dictionary was loaded for {dictionary.language!r}, but the grid is in {language!r}"
        raise InputError(cause, fix="Pass the grid's language to load_dictionary.")
    found = search(grid, dictionary, min_length, Deadline(time_limit))
    return found if ratings is None else [each for each in found if ratings.is_everyday(each.word)]


def trace(grid: Grid, word: str, *, time_limit: float | None = None) -> Path | None:
    """A path that spells the word under the grid's rules, or None. Raises `OutOfTime` rather than guess."""
    cells = Tracer(grid, Deadline(time_limit)).trace(fold(word, grid.shape.rules.language))
    return None if cells is None else grid.path(cells)
