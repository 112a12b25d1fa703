"""A to Y once each on 5x5, nine of them given, and a word list."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from string import ascii_uppercase

from reconstruct.author.clue_words import PlacedWord, is_new
from reconstruct.author.explain import can_reason_out
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.request import Rejected, Request
from reconstruct.author.generate.styles.rearranging import Rearrangement, Rearranger
from reconstruct.author.generate.styles.style import Style
from reconstruct.author.rivals import until_enough, without_spares
from reconstruct.errors import InputError
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.writer import given
from reconstruct.text.phrases import listed

_GIVENS = (0, 2, 4, 10, 12, 14, 20, 22, 24)
"""The corners, the middle of each side, and the centre."""
_MOST_CHANGES = 120
_WORDS_TRIED = 6
_WORDS_TAKEN_BACK = 2
_GOOD_LENGTH = 5


class Gogen(Style):
    name = "gogen"
    summary = "A to Y with nine given"
    size = (5, 5)
    letters = tuple(ascii_uppercase[:25])
    given_cells = _GIVENS

    def check_request(self, request: Request) -> None:
        shape, board = request.shape, request.board
        if (shape.rows, shape.columns) != self.size:
            raise InputError(f"a Gogen puzzle is 5x5, not {shape}", fix="Use the logic or words style.")
        if board and (missing := listed([each for each in self.letters if each not in board.tiles], "or")):
            raise InputError(f"a Gogen grid holds A to Y once each, and this board has no {missing}")

    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        answer, request = chooser.answer, chooser.request
        givens = [given(answer.shape, cell, answer.tiles[cell]) for cell in _GIVENS]
        if request.difficulty != "hard":
            return chooser.just_enough_words(givens)
        tries = ([*givens, *(entry.clue for entry in words)] for words in _LeanWords(chooser))
        return next(
            c for c in tries if not can_reason_out(chooser.puzzle(c), answer, "medium", request.deadline)
        )


class _LeanWords:
    """Sets of words that fix the grid, with no word and no given letter spare. They end with `Rejected`.

    Words that fix the grid nearly always make some given needless. So each given keeps a *witness*: another
    grid that fits everything but that given. A word is added only if every given still has one afterwards.
    """

    def __init__(self, chooser: ClueChooser) -> None:
        self._chooser, self._random = chooser, chooser.request.random
        self._witnesses: dict[int, Rearrangement] = {}
        self._changes = 0
        self._rival = cache(lambda *words: self._rearranger(words).rival(_GIVENS))

    def __iter__(self) -> Iterator[list[PlacedWord]]:
        words: list[PlacedWord] = []
        if not self._keeps_givens_needed(words):
            raise Rejected("the theme made a given letter spare")
        while True:
            words = until_enough(self._fewer(words), self._is_enough, self._changed)
            words = without_spares(words, self._is_enough, sorted(words, key=lambda entry: len(entry.word)))
            yield self._chooser.theme + words

    def _is_enough(self, words: Sequence[PlacedWord]) -> bool:
        return self._rival(*words) is None

    def _changed(self, words: list[PlacedWord]) -> list[PlacedWord]:
        """With a good word that rules out the next rival and few witnesses or, at a dead end, with fewer."""

        def drawback(entry: PlacedWord) -> float:
            spoiled = sum(not self._spells(witness, entry) for witness in self._witnesses.values())
            return spoiled - min(len(entry.word), _GOOD_LENGTH) * entry.appeal + 2 * self._random.random()

        self._count_change()
        rival, taken = self._rival(*words) or (), [entry.word for entry in words]
        useful = (e for e in self._chooser.entries if not self._spells(rival, e) and is_new(e.word, taken))
        tries = ([*words, entry] for entry in sorted(useful, key=drawback)[:_WORDS_TRIED])
        return next(filter(self._keeps_givens_needed, tries), None) or self._fewer(words)

    def _fewer(self, words: Sequence[PlacedWord]) -> list[PlacedWord]:
        self._count_change()
        return self._random.sample(words, max(0, len(words) - _WORDS_TAKEN_BACK))

    def _count_change(self) -> None:
        self._changes += 1
        if self._changes > _MOST_CHANGES:
            raise Rejected("the words made the puzzle easier than hard, or a given letter spare")

    def _keeps_givens_needed(self, words: Sequence[PlacedWord]) -> bool:
        rearranger, witnesses = self._rearranger(words), {}
        for cell in _GIVENS:
            witness = self._witnesses.get(cell)
            if not witness or not all(self._spells(witness, entry) for entry in words):
                witness = rearranger.rival((other for other in _GIVENS if other != cell), moved=cell)
            if not witness:
                return False
            witnesses[cell] = witness
        self._witnesses = witnesses
        return True

    def _rearranger(self, words: Sequence[PlacedWord]) -> Rearranger:
        paths = (entry.path for entry in (*self._chooser.theme, *words))
        return Rearranger(self._chooser.answer.shape, paths, self._chooser.request.deadline)

    def _spells(self, cells: Rearrangement, entry: PlacedWord) -> bool:
        moves = self._chooser.answer.shape.moves
        return all(cells[other] in moves[cells[one]] for one, other in pairwise(entry.path))
