"""Words for a Gogen puzzle in which no word and none of the nine given letters is spare.

Words that fix the grid nearly always make some given needless. So each given keeps a *witness*: another
grid that fits everything but that given. A word is added only if every given still has one afterwards.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from reconstruct.author.explain import can_reason_out
from reconstruct.author.generate.choosing import ClueChooser, is_new, word_clue
from reconstruct.author.generate.clue_words import PlacedWord
from reconstruct.author.generate.rearranging import Rearrangement, Rearranger
from reconstruct.author.generate.request import GOGEN_GIVENS, Rejected
from reconstruct.puzzle.clues import Clue

_MOST_CHANGES = 120
_WORDS_TRIED = 6
_WORDS_TAKEN_BACK = 2
_GOOD_LENGTH = 5


def hard_words(chooser: ClueChooser, givens: Sequence[Clue]) -> list[Clue]:
    """The first lean set of words that the rules short of a what-if cannot solve."""
    setback = "no words fixed the grid without making a given letter spare"
    for entries in _Search(chooser).lean_sets():
        words = [word_clue(entry) for entry in entries]
        if not can_reason_out(chooser.puzzle([*givens, *words]), chooser.answer, "medium", chooser.deadline):
            return words
        setback = "the puzzle came out easier than hard"
    raise Rejected(setback)


class _Search:
    def __init__(self, chooser: ClueChooser) -> None:
        self._chooser = chooser
        self._shape = chooser.answer.shape
        self._witnesses: dict[int, Rearrangement] = {}

    def lean_sets(self) -> Iterator[list[PlacedWord]]:
        """Add a word against each rival grid in turn. At a dead end or a find, take a few back."""
        words: list[PlacedWord] = []
        if not self._keeps_givens_needed(words):
            return
        for _ in range(_MOST_CHANGES):
            if rival := self._rearranger(words).rival(GOGEN_GIVENS):
                tries = ([*words, entry] for entry in self._against(rival, words)[:_WORDS_TRIED])
                more = next((each for each in tries if self._keeps_givens_needed(each)), None)
                words = more or self._fewer(words)
            else:
                yield self._chooser.theme + (words := self._thinned(words))
                words = self._fewer(words)

    def _fewer(self, words: Sequence[PlacedWord]) -> list[PlacedWord]:
        return self._chooser.random.sample(words, max(0, len(words) - _WORDS_TAKEN_BACK))

    def _against(self, rival: Rearrangement, words: Sequence[PlacedWord]) -> list[PlacedWord]:
        """The words that rule the rival out. Good words that spoil few witnesses come first."""

        def drawback(entry: PlacedWord) -> float:
            spoiled = sum(not self._spells(witness, entry) for witness in self._witnesses.values())
            return (
                spoiled
                - min(len(entry.word), _GOOD_LENGTH) * entry.appeal
                + 2 * self._chooser.random.random()
            )

        taken = [entry.word for entry in words]
        entries = (entry for entry in self._chooser.entries if not self._spells(rival, entry))
        return sorted((entry for entry in entries if is_new(entry, taken)), key=drawback)

    def _keeps_givens_needed(self, words: Sequence[PlacedWord]) -> bool:
        rearranger, witnesses = self._rearranger(words), {}
        for cell in GOGEN_GIVENS:
            witness = self._witnesses.get(cell)
            if not witness or not all(self._spells(witness, entry) for entry in words):
                witness = rearranger.rival((other for other in GOGEN_GIVENS if other != cell), moved=cell)
            if not witness:
                return False
            witnesses[cell] = witness
        self._witnesses = witnesses
        return True

    def _thinned(self, words: list[PlacedWord]) -> list[PlacedWord]:
        for entry in sorted(words, key=lambda entry: len(entry.word)):
            rest = [other for other in words if other != entry]
            words = words if self._rearranger(rest).rival(GOGEN_GIVENS) else rest
        return words

    def _rearranger(self, words: Sequence[PlacedWord]) -> Rearranger:
        paths = (entry.path for entry in (*self._chooser.theme, *words))
        return Rearranger(self._shape, paths, self._chooser.deadline)

    def _spells(self, seats: Rearrangement, entry: PlacedWord) -> bool:
        return all(seats[other] in self._shape.moves[seats[one]] for one, other in pairwise(entry.path))
