"""The library's two questions about a grid: which words does it hold, and does it hold this one?"""

from reconstruct.api.arguments import lexicon_for, require
from reconstruct.board.grid import Grid, Path
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.lexicon.finder import SHORTEST_WORD, FoundWord, Order, in_order, search
from reconstruct.lexicon.query import Query, TypedPlace, read_query
from reconstruct.lexicon.trie import Lexicon
from reconstruct.storage.everyday import load_ratings
from reconstruct.storage.files import FileName
from reconstruct.text.language import fold


def find_words(
    grid: Grid,
    dictionary: Lexicon | FileName | None = None,
    *,
    min_length: int = SHORTEST_WORD,
    max_length: int | None = None,
    pattern: str | None = None,
    start: TypedPlace | None = None,
    end: TypedPlace | None = None,
    through: TypedPlace | None = None,
    sort: Order = "length",
    top: int | None = None,
    common: bool = False,
    time_limit: float | None = None,
) -> list[FoundWord]:
    """The dictionary words on the grid under its own rules: by default all of them, longest first.

    In a `pattern`, a dot is any letter and a star any run of them. `start`, `end` and `through` are places,
    such as "corner" or (2, 3) for row 2, column 3. One path must meet them all. `common` keeps the everyday
    words of the grid's language. Raises `OutOfTime` rather than return part of the list.
    """
    require(grid, Grid, "read_board")
    if top is not None and top < 1:
        raise InputError(f"top must be 1 or more, not {top}")
    query = read_query(
        grid.shape,
        min_length=min_length,
        max_length=max_length,
        pattern=pattern,
        start=start,
        end=end,
        through=through,
    )
    words = matching_words(grid, dictionary, query, min_length, common, time_limit)
    if sort != "length":  # They are found in that order.
        words = in_order(words, sort)
    return words[:top]


def matching_words(
    grid: Grid,
    dictionary: Lexicon | FileName | None,
    query: Query,
    min_length: int,
    common: bool,
    time_limit: float | None,
) -> list[FoundWord]:
    """The words on the grid that fit the query, longest first.

    With `common` and no dictionary, the list that rates the language's words is the dictionary too.
    """
    language = grid.shape.rules.language
    if not common:
        return search(grid, lexicon_for(dictionary, language), min_length, Deadline(time_limit), query)
    ratings = load_ratings(language)
    lexicon = ratings if dictionary is None else lexicon_for(dictionary, language)
    words = search(grid, lexicon, min_length, Deadline(time_limit), query)
    return [found for found in words if ratings.is_everyday(found.word)]


def trace(grid: Grid, word: str, *, time_limit: float | None = None) -> Path | None:
    """A path that spells the word under the grid's rules, or None. Raises `OutOfTime` rather than guess."""
    require(grid, Grid, "read_board")
    cells = Tracer(grid, Deadline(time_limit)).trace(fold(word, grid.shape.rules.language))
    return None if cells is None else grid.path(cells)
