"""The words that a query finds on a board, as text and as data."""

from dataclasses import dataclass
from functools import cached_property

from reconstruct.board.grid import Grid
from reconstruct.lexicon.finder import FoundWord, Order, in_order, total_points
from reconstruct.lexicon.query import EVERY_WORD, Query
from reconstruct.render.data import Data, words_data
from reconstruct.render.terminal import Terminal, box, rules_text, word_lines
from reconstruct.text.phrases import counted


@dataclass(frozen=True)
class Listing:
    """All the words of a board that match a query, and how many of them to show in which order."""

    grid: Grid
    matches: list[FoundWord]
    query: Query = EVERY_WORD
    order: Order = "length"
    top: int | None = None

    @cached_property
    def shown(self) -> list[FoundWord]:
        return in_order(self.matches, self.order)[: self.top]

    @property
    def totals(self) -> str:
        """`31 words, 120 points; the first 10 by length`."""
        totals = f"{counted(len(self.matches), 'word')}, {counted(total_points(self.matches), 'point')}"
        if len(self.shown) < len(self.matches):
            totals += f"; the first {len(self.shown):,} by {self.order}"
        return totals


def listing_data(listing: Listing) -> Data:
    """The count and the score are of all the matches, shown or not."""
    return {
        "grid": listing.grid.rows,
        "count": len(listing.matches),
        "score": total_points(listing.matches),
        "words": words_data(listing.shown),
    }


def listing_lines(listing: Listing, terminal: Terminal, *, paths: bool = False) -> list[str]:
    return [
        *box(listing.grid, terminal),
        terminal.paint(rules_text(listing.grid.shape), "dim"),
        "",
        *terminal.wrap(listing.query.say()),
        terminal.paint(listing.totals, "bold"),
        *word_lines(listing.shown, terminal, paths=paths, order=listing.order),
    ]
