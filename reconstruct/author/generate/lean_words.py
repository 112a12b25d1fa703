"""Words that fix a grid while each of its given letters is still needed.

Words that fix the grid nearly always make some given letter spare. So each given keeps a *witness*: another
grid, which meets every clue but that one. A word is added only if every given still has a witness afterwards.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from reconstruct.author.clue_words import PlacedWord, placed
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.failures import Rejected
from reconstruct.author.generate.rearranging import Rearrangement, Rearranger
from reconstruct.author.word_forms import is_new
from reconstruct.solver.thinning import without_spares

_MOST_CHANGES = 120
"""A grid that has given no good set of words by then is seldom about to."""
_WORDS_TRIED = 6
"""Each may cost a search for every witness, and the later ones seldom pass."""
_WORDS_TAKEN_BACK = 2
"""Taking back just one would often lead to the same dead end again."""
_GOOD_LENGTH = 5
"""A word is preferred for its length, up to this."""
_LUCK = 2
"""Chance counts for as much as two witnesses, so that a second try takes other words."""


class LeanWords:
    """Gives sets of words that fix the grid, with no word or given letter to spare. All have the theme."""

    def __init__(self, chooser: ClueChooser, given_cells: Sequence[int]) -> None:
        self._chooser = chooser
        self._random = chooser.request.random
        self._given_cells = given_cells
        self._theme = placed(chooser.request.theme, chooser.grid)
        self._witnesses: dict[int, Rearrangement] = {}
        self._rival = cache(self._find_rival)

    def __iter__(self) -> Iterator[list[PlacedWord]]:
        words: list[PlacedWord] = []
        if not self._keeps_givens_needed(words):
            raise Rejected("the theme made a given letter spare")
        for _ in range(_MOST_CHANGES):
            if rival := self._rival(*words):
                words = self._with_one_against(rival, words) or self._fewer(words)
            else:
                shortest_first = sorted(words, key=lambda entry: len(entry.path))
                words = without_spares(words, lambda fewer: not self._rival(*fewer), shortest_first)
                yield self._theme + words
                words = self._fewer(words)

    def _find_rival(self, *words: PlacedWord) -> Rearrangement | None:
        return self._rearranger(words).rival(self._given_cells)

    def _with_one_against(self, rival: Rearrangement, words: list[PlacedWord]) -> list[PlacedWord] | None:
        """The words and a good new one, which rules out the rival but few witnesses. None at a dead end."""

        def drawback(entry: PlacedWord) -> float:
            spoiled = sum(not self._spells(witness, entry) for witness in self._witnesses.values())
            merit = min(len(entry.path), _GOOD_LENGTH) * entry.appeal
            return spoiled - merit + _LUCK * self._random.random()

        taken = [entry.word for entry in words]
        against = (entry for entry in self._chooser.entries if not self._spells(rival, entry))
        useful = [entry for entry in against if is_new(entry.word, taken)]
        for entry in sorted(useful, key=drawback)[:_WORDS_TRIED]:
            if self._keeps_givens_needed([*words, entry]):
                return [*words, entry]
        return None

    def _fewer(self, words: Sequence[PlacedWord]) -> list[PlacedWord]:
        return self._random.sample(words, max(0, len(words) - _WORDS_TAKEN_BACK))

    def _keeps_givens_needed(self, words: Sequence[PlacedWord]) -> bool:
        """Whether each given has a witness under these words. If so, those become the ones remembered."""
        rearranger = self._rearranger(words)
        witnesses = {}
        for cell in self._given_cells:
            witness = self._witnesses.get(cell)
            if not witness or not all(self._spells(witness, entry) for entry in words):
                others = [other for other in self._given_cells if other != cell]
                witness = rearranger.rival(others, moved=cell)
            if not witness:
                return False
            witnesses[cell] = witness
        self._witnesses = witnesses
        return True

    def _rearranger(self, words: Sequence[PlacedWord]) -> Rearranger:
        paths = [entry.path for entry in (*self._theme, *words)]
        return Rearranger(self._chooser.grid.shape, paths, self._chooser.request.deadline)

    def _spells(self, cell_of: Rearrangement, entry: PlacedWord) -> bool:
        """Whether the word can still be traced once the tiles have been rearranged."""
        moves = self._chooser.grid.shape.moves
        return all(cell_of[other] in moves[cell_of[one]] for one, other in pairwise(entry.path))
