"""Counting before searching: how many cells each tile needs, and where it may go.

Only clues that hold unconditionally are counted, and of a word only the letters that must have a tile
to themselves. So nothing under `any` or `not`, and no letter that a QU tile could cover, is assumed.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from reconstruct.board.grid import HOLE
from reconstruct.board.masks import mask_of
from reconstruct.puzzle.clues import Letter, Not, Puzzle, Word
from reconstruct.text.phrases import counted, listed

Options = dict[str, int]
"""For each tile, the mask of cells that may hold it."""


class Census:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._cells = len(puzzle.shape.cells)
        self._long_tiles = [tile for tile in puzzle.alphabet if len(tile) > 1]
        self.options: Options = dict.fromkeys(puzzle.alphabet, mask_of(puzzle.shape.cells))
        self.least: Counter[str] = Counter()
        """The fewest cells that can hold each tile."""
        self.most = {tile: self._supply(tile) for tile in puzzle.alphabet}
        self.partners: dict[str, set[str]] = {}
        """The tiles that must be neighbours of some copy of each tile."""
        self._reasons: dict[str, str] = {}
        self._fixed: dict[str, set[int]] = {}

        for clue in puzzle.clues:
            match clue.condition:
                case Word() as word:
                    self._count_word(word)
                case Letter() as letter:
                    self._count_letter(letter, clue.text)
                case Not(Letter(count=None, touches=None) as letter):
                    self._restrict([tile for tile in self.options if tile in letter.tiles], letter)
        self._count_partners()
        self.slack = self._cells - self.least.total()
        """The cells left when every tile has its least."""
        for tile, cells in self._fixed.items():
            if tile in self.options and self.ceiling(tile) == len(cells):
                self.options[tile] &= mask_of(cells)

    def ceiling(self, tile: str) -> int:
        """The most cells that can hold the tile."""
        return min(self.most.get(tile, 0), self.least[tile] + self.slack)

    def is_single(self, tile: str) -> bool:
        return self.least[tile] == self.ceiling(tile) == 1

    def contradiction(self) -> str | None:
        """Why there can be no grid, where counting alone shows it."""
        for tile, least in self.least.items():
            if tile not in self.most:
                return f"{self._reasons[tile]}, but {tile} is not among the tiles"
            if least > self.most[tile]:
                allowed = counted(self.most[tile], "cell")
                return f"{self._reasons[tile]}, but only {allowed} may hold {tile}"
        if self.slack < 0:
            repeats = "; ".join(
                self._reasons[tile] for tile, least in sorted(self.least.items()) if least > 1
            )
            totals = f"{counted(self.least.total(), 'letter')}, {counted(self._cells, 'cell')}"
            return f"{totals} ({repeats})" if repeats else totals
        dice, holes = self._puzzle.dice, len(self._puzzle.shape.holes)
        if dice and (blanks := sum(HOLE in die for die in dice)) < holes:
            return f"{counted(holes, 'hole')}, {counted(blanks, 'die', 'dice')} with a blank face"
        if (supply := sum(self.most.values())) < self._cells:
            return f"{counted(supply, 'tile')} to choose from, {counted(self._cells, 'cell')}"
        return None

    def _supply(self, tile: str) -> int:
        dice = self._puzzle.dice
        return min(
            1 if self._puzzle.distinct else self._cells,
            sum(tile in die for die in dice) if dice else self._cells,
        )

    def _need(self, tile: str, cells: int, reason: str) -> None:
        if cells > self.least[tile]:
            self.least[tile], self._reasons[tile] = cells, reason

    def _pair(self, one: str, other: str, who: str) -> None:
        self.partners.setdefault(one, set()).add(other)
        self.partners.setdefault(other, set()).add(one)
        if one == other:
            self._need(one, 2, f"{who} needs {one} twice")

    def _count_word(self, word: Word) -> None:
        letters = self._own_tiles(word.word)
        revisit = word.may_revisit(self._puzzle.shape)
        for letter, repeats in Counter(filter(None, letters)).items():
            cells = 1 if revisit else repeats
            if cells > self.least[letter]:
                times = "" if cells == 1 else " twice" if cells == 2 else f" {cells} times"
                self._need(letter, cells, f"{word.word} needs {letter}{times}")
        for one, other in pairwise(letters):
            if one and other:
                self._pair(one, other, word.word)

    def _own_tiles(self, word: str) -> Sequence[str]:
        """The word's letters, with "" for each that could be part of a longer tile."""
        letters = list(word)
        for tile in self._long_tiles:
            for start in range(len(word)):
                if word.startswith(tile, start):
                    letters[start : start + len(tile)] = [""] * len(tile)
        return letters

    def _count_letter(self, letter: Letter, text: str) -> None:
        cells, tile = letter.cells(self._puzzle.shape), letter.tiles.only
        wanted = 1 if letter.count is None else letter.count
        if wanted == len(cells):
            self._restrict([other for other in self.options if other not in letter.tiles], letter)
        if tile is None:
            return
        self._need(tile, wanted, f"{text} needs {tile}" + (f" in {wanted} cells" if wanted > 1 else ""))
        if wanted == len(cells) > 0:
            fixed = self._fixed.setdefault(tile, set())
            fixed.update(cells)
            self._need(tile, len(fixed), f"{tile} is given in {len(fixed)} cells")
        if letter.count is not None and not letter.at and not letter.touches and tile in self.most:
            self.most[tile] = min(self.most[tile], letter.count)
        if wanted and letter.touches and (other := letter.touches.only):
            self._need(other, 1, f"{text} needs {other}")
            self._pair(tile, other, text)

    def _restrict(self, tiles: Sequence[str], letter: Letter) -> None:
        """Keep these tiles out of the clue's place."""
        place = mask_of(letter.cells(self._puzzle.shape))
        for tile in tiles:
            self.options[tile] &= ~place

    def _count_partners(self) -> None:
        degree = max(1, *map(len, self._puzzle.shape.neighbours))
        for tile, partners in self.partners.items():
            cells = ceil(len(partners) / degree)
            if cells > self.least[tile]:
                reason = f"{tile} must touch {listed(sorted(partners))}, which takes {cells} cells"
                self._need(tile, cells, reason)
