"""Laying a grid that is rich in usable words, holds the theme, and spells nothing blocked.

Tiles repeat only where they must, since counting the different letters is a solver's way in.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from reconstruct.author.clue_words import placed
from reconstruct.author.generate.fitting import draft_holding
from reconstruct.author.generate.request import Rejected, Request
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.masks import mask_of
from reconstruct.board.trace import Tracer

_CHANGES_PER_CELL = 8
_MOST_ROUNDS = 6
"""A grid that is still unfit gets up to this many times the usual number of changes."""
_NEW_LETTER_CHANCE = 0.25
_LONG_WORD_LETTERS = range(6, 10)
_LONG_ENOUGH = 6
_FAULT_COST = 30


class _Judgement(NamedTuple):
    worth: float
    fault: str | None
    """Why the grid will not do, if it will not."""


class GridBuilder:
    def __init__(self, request: Request) -> None:
        self._request, self._style, self._shape = request, request.style, request.shape
        self._clue_words, self._random, self._deadline = request.words, request.random, request.deadline
        self._letters = Counter(self._style.letters) or request.words.letters
        """The letters to draw from, and how common each is."""
        self._unrewarded = frozenset(self._style.given_cells if request.difficulty == "hard" else ())
        """Cells that earn nothing by being in words: a given that many words hold in place is spare."""
        self._far = [~mask_of([cell, *near]) for cell, near in enumerate(self._shape.neighbours)]
        """For each cell, those that it does not touch."""

    def lay(self) -> Grid:
        """Start from the theme, or else from one long word, which keeps grids from all turning out alike."""
        words = self._request.own_words or self._one_long_word()
        grid = self._filled(draft_holding(self._request, words))
        best = self._judged(grid)
        usual = _CHANGES_PER_CELL * self._shape.area
        for changes in range(usual * _MOST_ROUNDS):
            if changes >= usual and not best.fault:
                break
            changed = self._changed(grid)
            if all(map(Tracer(changed).trace, words)) and (its := self._judged(changed)).worth >= best.worth:
                grid, best = changed, its
        if best.fault:
            raise Rejected(best.fault)
        return grid

    def _judged(self, grid: Grid) -> _Judgement:
        """Each pair of neighbours is worth as much as the best word that moves between them."""
        moves: dict[tuple[int, int], float] = {}
        theme = placed(self._request.theme, grid)
        for word, path, appeal in (*theme, *self._clue_words.quickly_on(grid, self._deadline)):
            worth = min(len(word), _LONG_ENOUGH) * appeal
            for one, other in pairwise(path):
                if worth > moves.get(move := (one, other) if one < other else (other, one), 0):
                    moves[move] = worth
        blocked, unheld = self._request.blocked.on(grid, self._deadline), self._unheld_tiles(moves)
        worth = sum(worth for move, worth in moves.items() if self._unrewarded.isdisjoint(move))
        fault = "the grid spelled a blocked word" if blocked else None
        if not fault and unheld and self._style.has_only_words:
            fault = "the grid had too few words to hold every letter in place"
        return _Judgement(worth - _FAULT_COST * (len(blocked) + unheld), fault)

    def _unheld_tiles(self, moves: Iterable[tuple[int, int]]) -> int:
        """The tiles that no word holds in place: those in none, and pairs that could change places."""
        partners, far = dict.fromkeys(self._shape.cells, 0), self._far
        for one, other in moves:
            partners[one] |= 1 << other
            partners[other] |= 1 << one
        pairs = combinations((cell for cell in partners if cell not in self._style.given_cells), 2)
        unused = 0 if self._style.letters else list(partners.values()).count(0)
        return unused + sum(not (partners[a] & far[b] or partners[b] & far[a]) for a, b in pairs)

    def _one_long_word(self) -> list[str]:
        words = (
            word
            for word in self._clue_words.sample(self._random)
            if self._clue_words.appeal(word) == 1 and len(word) in _LONG_WORD_LETTERS
            if len(set(word)) == len(word) < self._shape.area and set(word) <= self._letters.keys()
            if not self._request.blocked.within(word)
        )
        return list(islice(words, 1))

    def _filled(self, grid: Grid) -> Grid:
        for cell in self._random.sample(self._shape.cells, self._shape.area):
            if grid.tiles[cell] == UNKNOWN:
                grid = grid.with_tile(cell, self._new_letter(grid))
        return grid

    def _changed(self, grid: Grid) -> Grid:
        one, other = self._random.sample(self._shape.cells, 2)
        if not self._style.letters and self._random.random() < _NEW_LETTER_CHANCE:
            return grid.with_tile(one, self._new_letter(grid.with_tile(one, UNKNOWN)))
        return grid.with_tile(one, grid.tiles[other]).with_tile(other, grid.tiles[one])

    def _new_letter(self, grid: Grid) -> str:
        letters = [letter for letter in self._letters if letter not in grid.tiles] or list(self._letters)
        return self._random.choices(letters, [self._letters[letter] for letter in letters])[0]
