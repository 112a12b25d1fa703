"""The one way to lay a grid: fit some words, fill the other cells, and keep each change that does no harm.

A style says what it wants of a grid by giving a *judge*.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from reconstruct.author.generate.failures import Rejected
from reconstruct.author.generate.fitting import draft_holding
from reconstruct.author.generate.request import Request
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.trace import Tracer

_CHANGES_PER_CELL = 5
"""Judging the changes is most of the time that a small puzzle takes, and more of them gain little."""
_PATIENCE = 10
"""How many times as many may be tried. Most spoil a word that must stay, and a fault takes more to mend."""
_NEW_LETTER_CHANCE = 0.25
"""The other changes are swaps, which are kept more often since they lose no useful letter."""
_MOST_DIFFERENT_LETTERS = 22
"""A grid with more cells than the alphabet has letters does without the four that it has least use for."""


class Judgement(NamedTuple):
    """What a judge makes of a grid."""

    worth: float
    """Higher is better. It should fall with each fault, so that changes which mend one are kept."""
    fault: str | None = None
    """Why the grid will not do, if it will not. It is the message of a `Rejected`."""


Judge = Callable[[Grid], Judgement]


class GridBuilder:
    """Lays grids by hill climbing.

    If there are `letters`, a grid holds exactly those. Otherwise its letters are drawn from the dictionary,
    and `repeats` of its cells repeat a letter, or more where the words or the size demand it.
    """

    def __init__(self, request: Request, *, letters: Sequence[str] = (), repeats: int = 0) -> None:
        self._request = request
        self._random = request.random
        self._letters = letters
        self._frequencies = Counter(letters) or request.words.letters
        self._different_letters = request.cells - repeats
        if self._different_letters > len(self._frequencies):
            self._different_letters = min(len(self._frequencies), _MOST_DIFFERENT_LETTERS)

    def lay(self, words: Sequence[str], judge: Judge) -> Grid:
        """A grid that holds the words, and that the judge finds no fault with. Raises `Rejected` if not."""
        grid = self._filled(draft_holding(self._request, words, self._letters))
        judgement = judge(grid)
        usual_changes = _CHANGES_PER_CELL * self._request.cells
        judged = 0
        for _ in range(usual_changes * _PATIENCE):
            if judged >= usual_changes and not judgement.fault:
                break
            changed = self._changed(grid)
            tracer = Tracer(changed)
            if changed == grid or not all(tracer.trace(word) for word in words):
                continue
            judged += 1
            new_judgement = judge(changed)
            if new_judgement.worth >= judgement.worth:
                grid, judgement = changed, new_judgement
        if judgement.fault:
            raise Rejected(judgement.fault)
        return grid

    def _filled(self, draft: Grid) -> Grid:
        cells = draft.shape.cells
        for cell in self._random.sample(cells, len(cells)):
            if draft.tiles[cell] == UNKNOWN:
                draft = draft.with_tile(cell, self._letter_to_add(draft))
        return draft

    def _changed(self, grid: Grid) -> Grid:
        """The grid with a new letter in one cell, or with two cells swapped."""
        one, other = self._random.sample(grid.shape.cells, 2)
        if not self._letters and self._random.random() < _NEW_LETTER_CHANCE:
            draft = grid.with_tile(one, UNKNOWN)
            return draft.with_tile(one, self._letter_to_add(draft))
        return grid.with_tile(one, grid.tiles[other]).with_tile(other, grid.tiles[one])

    def _letter_to_add(self, draft: Grid) -> str:
        """A letter that the draft lacks or, once it has enough different ones, a letter to repeat."""
        present = set(draft.tiles) - {UNKNOWN}
        choices = [letter for letter in self._frequencies if letter not in present]
        if len(present) >= self._different_letters or not choices:
            choices = [letter for letter in self._frequencies if letter in present] or choices
        weights = [self._frequencies[letter] for letter in choices]
        return self._random.choices(choices, weights)[0]
