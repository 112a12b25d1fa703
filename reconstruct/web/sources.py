"""What the command line gave the server to work from: word lists, and perhaps a clue file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.game.clue_status import long_words
from reconstruct.game.rounds import WordLists
from reconstruct.lexicon.source import Lines
from reconstruct.render.data import Data
from reconstruct.render.views import long_words_view
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.storage.everyday import has_ratings, load_ratings
from reconstruct.storage.files import FileName

SEARCH_SECONDS = 10
"""How long a request may search a grid. Only a huge board of few letters comes near it."""


class ClueFile(NamedTuple):
    """The file that is played. A board on the command line is written out as one."""

    name: str
    text: str
    """As it was when the server started."""
    read_again: Callable[[], str] | None = None
    """Gives the text that is on disk now, or raises `InputError` if that is not a puzzle."""


@dataclass(frozen=True, kw_only=True)
class Sources:
    """The options of one run of `play`. It loads each language's word lists once, when first asked."""

    clue_file: ClueFile | None = None
    dictionary: FileName | None = None
    language: str | None = None
    encoding: str | None = None
    lines: Lines | None = None
    min_length: int | None = None
    """Takes the place of the saved setting, and is the shortest word that is chosen for a blind hunt."""
    note: Callable[[str], object] | None = None
    _by_language: dict[str, WordLists] = field(default_factory=dict, init=False, repr=False)

    def has_words_in(self, language: str) -> bool:
        """The bundled dictionary is English. The player's own is taken to suit any puzzle that they open."""
        return self.dictionary is not None or language == "en"

    def long_words(self, grid: Grid) -> list[Data]:
        """The words that a page shows when this grid is finished."""
        language = grid.shape.rules.language
        if not self.has_words_in(language):
            return []
        lists = self.word_lists(language)
        return long_words_view(grid, long_words(grid, lists, Deadline(SEARCH_SECONDS)), lists.ratings)

    def word_lists(self, language: str | None = None) -> WordLists:
        """The word lists for the hunt, or for a puzzle in a language of its own."""
        language = language or self.language or "en"
        if language not in self._by_language:
            is_rated = self.has_words_in(language) and has_ratings(language)
            self._by_language[language] = WordLists(
                dictionary=load_dictionary(
                    self.dictionary, language, encoding=self.encoding, lines=self.lines, note=self.note
                ),
                blocklist=load_blocklist(language),
                ratings=load_ratings(language) if is_rated else None,
                language=language,
            )
        return self._by_language[language]
