"""Counting before searching: how many cells each tile needs, and where it may go.

Only what must hold is counted, so nothing under an `Or`. Of a word, only the tiles that spell it however
it is cut are counted: where there are Q, U and QU tiles, none of the three.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, permutations
from math import ceil

from reconstruct.board.grid import HOLE
from reconstruct.board.relations import Relation
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import ANY_TILE, CellCount, HasCover, HasPath, OnePlace, required
from reconstruct.solver.deduction.automaton import Options, automaton_of
from reconstruct.text.phrases import counted, listed, repeated


class Census:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._cells = len(puzzle.shape.cells)
        self._long_tiles = [tile for tile in puzzle.alphabet if len(tile) > 1]
        self.options: Options = dict.fromkeys(puzzle.alphabet, puzzle.shape.mask)
        self.least: Counter[str] = Counter()
        """The fewest cells that can hold each tile."""
        self.most = {tile: self._supply(tile) for tile in puzzle.alphabet}
        self.partners: dict[str, set[str]] = {}
        """The tiles that must be neighbours of some copy of each tile."""
        self._reasons: dict[str, str] = {}
        self._fixed: Options = {}
        self._covers: list[HasCover] = []

        for clue in puzzle.clues:
            for part in required(puzzle.lower(clue.condition)):
                if isinstance(part, HasPath):
                    self._count_word(part)
                elif isinstance(part, CellCount):
                    self._count_cells(part, clue.text)
                elif isinstance(part, HasCover):
                    self._count_cover(part)
        self._count_partners()
        self.slack = self._cells - self.least.total()
        """The cells left when every tile has its least."""
        for tile, cells in self._fixed.items():
            if tile in self.options and self.ceiling(tile) == cells.bit_count():
                self.options[tile] &= cells

    def ceiling(self, tile: str) -> int:
        """The most cells that can hold the tile."""
        return min(self.most.get(tile, 0), self.least[tile] + self.slack)

    def is_single(self, tile: str) -> bool:
        return self.least[tile] == self.ceiling(tile) == 1

    def spelling(self, word: str) -> Sequence[str]:
        """The tiles that spell the word, with "" for a blank, and where it can be cut in several ways."""
        if not self._has_long_tile(word) and ANY_TILE not in word:
            return word
        automaton = automaton_of(HasPath(word, revisit=True), self._puzzle.shape, self._puzzle.alphabet)
        known = [state for state in automaton.certain if state.tile != ANY_TILE]
        return [state.tile if state in known else "" for state in automaton.states]

    def contradiction(self) -> str | None:
        """Why there can be no grid, where counting alone shows it."""
        for cover in self._covers:
            if reason := self._misfit(cover) or self._word_inside_another(cover):
                return reason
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

    def _count_word(self, path: HasPath) -> None:
        tiles = self.spelling(path.word)
        for tile, repeats in Counter(filter(None, tiles)).items():
            if (cells := 1 if path.revisit else repeats) > self.least[tile]:
                self._need(tile, cells, f"{path.word} needs {repeated(tile, cells)}")
        for one, other in pairwise(tiles):
            if other not in self.partners.get(one, ()) and one and other:
                self._pair(one, other, path.word)

    def _count_cover(self, cover: HasCover) -> None:
        self._covers.append(cover)
        for path in cover.paths:
            self._count_word(path)
        tiles = Counter(tile for path in cover.paths for tile in self.spelling(path.word) if tile)
        for tile, cells in tiles.items():
            self._need(tile, cells, f"the cover needs {repeated(tile, cells)}")

    def _misfit(self, cover: HasCover) -> str | None:
        """Long tiles can take up letters that are too many, but nothing makes up for too few."""
        words = [path.word for path in cover.paths]
        letters = sum(map(len, words))
        if letters == self._cells or (letters > self._cells and any(map(self._has_long_tile, words))):
            return None
        totals = f"the cover has {counted(letters, 'letter')} for {counted(self._cells, 'cell')}"
        return f"{totals}: {abs(letters - self._cells)} too {'few' if letters < self._cells else 'many'}"

    def _word_inside_another(self, cover: HasCover) -> str | None:
        """Such a word has its own cells, and also some of the other's."""
        single = {each.word for each in self._puzzle.primitives if isinstance(each, OnePlace)}
        for word, other in permutations((path.word for path in cover.paths), 2):
            if word in single and (word in other or word[::-1] in other) and not self._has_long_tile(other):
                how = f"lies inside {other}{'' if word in other else ', backwards'}"
                return f"{word} {'is listed twice' if word == other else how}, so it always has two places"
        return None

    def _has_long_tile(self, word: str) -> bool:
        return any(tile in word for tile in self._long_tiles)

    def _count_cells(self, count: CellCount, text: str) -> None:
        takes_all = count.least == count.cells.bit_count()
        for other in self.options if takes_all or not count.most else ():
            if other not in count.tiles if takes_all else (other in count.tiles and not count.related):
                self.options[other] &= ~count.cells
        if len(count.tiles) != 1:
            return
        (tile,) = count.tiles
        self._need(tile, count.least, f"{text} needs {tile}" + f" in {count.least} cells" * (count.least > 1))
        if takes_all and count.least:
            fixed = self._fixed[tile] = self._fixed.get(tile, 0) | count.cells
            self._need(tile, fixed.bit_count(), f"{tile} is given in {fixed.bit_count()} cells")
        if count.cells == self._puzzle.shape.mask and not count.related and tile in self.most:
            self.most[tile] = min(self.most[tile], count.most)
        for related in count.related:
            if count.least and related.present and len(related.tiles) == 1:
                (other,) = related.tiles
                self._need(other, 1, f"{text} needs {other}")
                if related.relation is Relation.TOUCHES:
                    self._pair(tile, other, text)

    def _count_partners(self) -> None:
        degree = max(1, *map(len, self._puzzle.shape.neighbours))
        for tile, partners in self.partners.items():
            cells = ceil(len(partners) / degree)
            if cells > self.least[tile]:
                reason = f"{tile} must touch {listed(sorted(partners))}, which takes {cells} cells"
                self._need(tile, cells, reason)
