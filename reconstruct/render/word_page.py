"""The words that a query finds on a board, as one HTML file for a screen or a printer."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from reconstruct.board.grid import Grid
from reconstruct.board.masks import cells_of
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.lexicon.finder import LONG_WORD, FoundWord, in_order
from reconstruct.render import svg
from reconstruct.render.listing import Listing
from reconstruct.render.markup import rendered
from reconstruct.render.sheet_text import sheet_text
from reconstruct.render.terminal import rules_text
from reconstruct.text.language import in_lower_case
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import counted

_WIKTIONARY = "https://en.wiktionary.org/wiki/"
_FEWEST_PICTURES = 10
"""On a board with few long words, the ten longest have pictures, as do any others of their lengths."""
_MOST_PICTURES = 210
"""They fill five printed pages."""
_PAGE_BYTES = 1_800_000
"""Pictures stop here, so that the page with its styles is under 2 MB and can be sent by mail."""
_BYTES_PER_LINK = 100
_MOST_CELLS_IN_TITLE = 36


class _ListedWord(NamedTuple):
    spelling: str
    link: str
    is_everyday: bool
    picture: Markup | None


class _Section(NamedTuple):
    """The words of one length."""

    heading: str
    entries: list[_ListedWord]


def word_page(listing: Listing, is_everyday: Callable[[str], bool] | None, deadline: Deadline) -> str:
    """`is_everyday` is None if nothing rates the words of this language."""
    grid = listing.grid
    language = grid.shape.rules.language
    words = in_order(listing.shown, "length")
    pictures = _pictures(grid, words)
    # A list in capitals, as those for Scrabble are, does not mean its words to be looked up that way.
    is_in_capitals = all(found.spelling.isupper() for found in listing.matches)

    def entry(found: FoundWord) -> _ListedWord:
        headword = in_lower_case(found.spelling, language) if is_in_capitals else found.spelling
        return _ListedWord(
            spelling=found.spelling,
            link=_WIKTIONARY + quote(headword, safe=""),
            is_everyday=is_everyday is not None and is_everyday(found.word),
            picture=pictures.get(found.word),
        )

    sections = [
        _Section(counted(length, "letter"), [entry(found) for found in group])
        for length, group in groupby(words, key=lambda found: letter_count(found.word))
    ]
    return rendered(
        "words.html",
        text=sheet_text("en"),
        name=str(grid) if grid.shape.area <= _MOST_CELLS_IN_TITLE else f"A board of {grid.shape}",
        grid=grid,
        shape=grid.shape,
        rules=rules_text(grid.shape),
        listing=listing,
        board=svg.counted_grid(grid, _words_using_each_cell(grid, words, deadline)),
        has_ratings=is_everyday is not None,
        left_out=_left_out(words, len(pictures)),
        sections=sections,
    )


def _words_using_each_cell(grid: Grid, words: Sequence[FoundWord], deadline: Deadline) -> dict[int, int]:
    """A word counts for each cell on any of its paths, so that a count is what `--through` would give."""
    tracer = Tracer(grid, deadline)
    counts: Counter[int] = Counter()
    for found in words:
        deadline.check()
        counts.update(cells_of(tracer.cells_used_by(found.word)))
    return {cell: counts[cell] for cell in grid.shape.cells}


def _pictures(grid: Grid, words: Sequence[FoundWord]) -> dict[str, Markup]:
    """Those of the longest words, which come first, for as long as there is room."""
    best_lengths = [letter_count(found.word) for found in words[:_FEWEST_PICTURES]]
    shortest_drawn = min([LONG_WORD, *best_lengths])
    wanted = [found for found in words if letter_count(found.word) >= shortest_drawn]
    room = _PAGE_BYTES - _BYTES_PER_LINK * len(words)
    pictures = {}
    for found in wanted[:_MOST_PICTURES]:
        picture = svg.path_diagram(grid, found.spelling, found.path)
        room -= len(picture.encode())
        if room < 0:
            break
        pictures[found.word] = picture
    return pictures


def _left_out(words: Sequence[FoundWord], pictured: int) -> str:
    """A note about the long words that have no picture, if there are any."""
    long_words = sum(letter_count(found.word) >= LONG_WORD for found in words)
    unpictured = long_words - pictured
    if unpictured <= 0:
        return ""
    return (
        f"To keep the page small, pictures are left out for {counted(unpictured, 'word')} of {LONG_WORD} "
        "letters or more. To see those, ask for fewer words, as with --pattern or --max-length."
    )
