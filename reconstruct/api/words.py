"""The library's two questions about a grid: which words does it hold, and does it hold this one?"""

from reconstruct.api.arguments import lexicon_for, require
from reconstruct.board.grid import Grid, Path
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.lexicon.finder import SHORTEST_WORD, FoundWord, search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.storage.everyday import load_ratings
from reconstruct.storage.files import FileName
from reconstruct.text.language import fold


def find_words(
    grid: Grid,
    dictionary: Lexicon | FileName | None = None,
    *,
    min_length: int = SHORTEST_WORD,
    common: bool = False,
    time_limit: float | None = None,
) -> list[FoundWord]:
    """Every dictionary word on the grid under its own rules: longest first, then from A to Z.

    `common` keeps the everyday words of the grid's language. Raises `OutOfTime` rather than return part of
    the list.
    """
    require(grid, Grid, "read_board")
    language = grid.shape.rules.language
    ratings = load_ratings(language) if common else None
    lexicon = ratings if dictionary is None and ratings is not None else lexicon_for(dictionary, language)
    found = search(grid, lexicon, min_length, Deadline(time_limit))
    return found if ratings is None else [each for each in found if ratings.is_everyday(each.word)]


def trace(grid: Grid, word: str, *, time_limit: float | None = None) -> Path | None:
    """A path that spells the word under the grid's rules, or None. Raises `OutOfTime` rather than guess."""
    require(grid, Grid, "read_board")
    cells = Tracer(grid, Deadline(time_limit)).trace(fold(word, grid.shape.rules.language))
    return None if cells is None else grid.path(cells)
