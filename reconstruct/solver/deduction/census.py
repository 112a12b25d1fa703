"""Counting before searching: how many cells each tile needs, and where it may go.

Only what must hold is counted, so nothing under an `Or`. A word needs a tile only if every way to spell it
uses that tile. Where there are Q, U and QU tiles, QUIT needs I and T and nothing else.

A *cover* is a set of words that use every cell exactly once between them.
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
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import counted, listed, repeated


class Census:
    """What counting shows of a puzzle. All of it is true of every solution, so any engine may assume it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._cells = len(puzzle.shape.cells)
        self._long_tiles = [tile for tile in puzzle.alphabet if len(tile) > 1]
        self.options: Options = dict.fromkeys(puzzle.alphabet, puzzle.shape.mask)
        """The cells that may hold each tile."""
        self.least: Counter[str] = Counter()
        """How many cells must hold each tile, at the least."""
        self.most = {tile: self._supply(tile) for tile in puzzle.alphabet}
        """The most cells that can hold each tile, whatever the other tiles need."""
        self.partners: dict[str, set[str]] = {}
        """The tiles that must be neighbours of some copy of each tile."""
        self._reasons: dict[str, str] = {}
        """Why each tile needs its least number of cells."""
        self._given: Options = {}
        """The cells that are known to hold each tile."""
        self._covers: list[HasCover] = []

        for clue in puzzle.clues:
            for part in required(puzzle.lower(clue.condition)):
                if isinstance(part, HasPath):
                    self._count_word(part)
                elif isinstance(part, CellCount):
                    self._narrow_options(part)
                    self._count_cells(part, clue.text)
                elif isinstance(part, HasCover):
                    self._count_cover(part)
        self._count_partners()
        self.slack = self._cells - self.least.total()
        """The cells left when every tile has its least."""
        self._close_tiles_that_are_all_given()

    def ceiling(self, tile: str) -> int:
        """The most cells that can hold the tile, once the other tiles have their least."""
        return min(self.most.get(tile, 0), self.least[tile] + self.slack)

    def is_single(self, tile: str) -> bool:
        """Whether the tile has exactly one cell."""
        return self.least[tile] == self.ceiling(tile) == 1

    def spelling(self, word: str) -> Sequence[str]:
        """The tiles that spell the word, in order. An empty string stands wherever the tile is in doubt.

        That is at a blank of a pattern, and where the letters can be cut into tiles in more than one way.
        """
        if not self._long_tiles_in(word) and ANY_TILE not in word:
            return word
        automaton = automaton_of(HasPath(word, revisit=True), self._puzzle.shape, self._puzzle.alphabet)
        # Each state is one tile at one place in the word. It is certain if every spelling goes through it.
        known = [state for state in automaton.certain if state.tile != ANY_TILE]
        return [state.tile if state in known else "" for state in automaton.states]

    def contradiction(self) -> str | None:
        """Why there can be no grid, where counting alone shows it."""
        for cover in self._covers:
            if reason := self._cover_misfits(cover) or self._word_inside_another(cover):
                return reason
        return self._tile_runs_short() or self._too_many_letters() or self._too_few_tiles()

    # Counting

    def _supply(self, tile: str) -> int:
        if self._puzzle.dice:
            supply = min(self._cells, sum(tile in die for die in self._puzzle.dice))
        else:
            supply = self._cells
        return min(supply, 1) if self._puzzle.distinct else supply

    def _need(self, tile: str, cells: int, reason: str) -> None:
        if cells > self.least[tile]:
            self.least[tile] = cells
            self._reasons[tile] = reason

    def _make_partners(self, one: str, other: str, source: str) -> None:
        self.partners.setdefault(one, set()).add(other)
        self.partners.setdefault(other, set()).add(one)
        if one == other:  # no cell is its own neighbour
            self._need(one, 2, f"{source} needs {one} twice")

    def _count_word(self, path: HasPath) -> None:
        """A list may have thousands of words, so no reason is worded unless it is new."""
        tiles = self.spelling(path.word)
        for tile, times in Counter(filter(None, tiles)).items():
            cells = 1 if path.revisit else times
            if cells > self.least[tile]:
                self._need(tile, cells, f"{path.word} needs {repeated(tile, cells)}")
        for one, other in pairwise(tiles):
            if one and other and other not in self.partners.get(one, ()):
                self._make_partners(one, other, path.word)

    def _count_cover(self, cover: HasCover) -> None:
        """Its words share no cell, so their tiles add up."""
        self._covers.append(cover)
        for path in cover.paths:
            self._count_word(path)
        tiles = Counter(tile for path in cover.paths for tile in self.spelling(path.word) if tile)
        for tile, cells in tiles.items():
            self._need(tile, cells, f"the cover needs {repeated(tile, cells)}")

    def _narrow_options(self, count: CellCount) -> None:
        """If every cell of a place must hold the count's tiles, no other tile may go there.

        If none may, its own tiles are kept off, unless it counts only cells that are related to another tile.
        """
        if count.least == count.cells.bit_count():
            kept_off = self.options.keys() - count.tiles
        elif count.most == 0 and not count.related:
            kept_off = self.options.keys() & count.tiles
        else:
            return
        for tile in kept_off:
            self.options[tile] &= ~count.cells

    def _count_cells(self, count: CellCount, source: str) -> None:
        """A count of several tiles together says nothing of any one of them."""
        if len(count.tiles) != 1:
            return
        (tile,) = count.tiles
        is_of_whole_grid = count.cells == self._puzzle.shape.mask and not count.related
        if is_of_whole_grid and tile in self.most:
            self.most[tile] = min(self.most[tile], count.most)
        if count.least == 0:
            return

        in_cells = f" in {count.least} cells" if count.least > 1 else ""
        self._need(tile, count.least, f"{source} needs {tile}{in_cells}")
        if count.least == count.cells.bit_count():
            self._given[tile] = self._given.get(tile, 0) | count.cells
            given = self._given[tile].bit_count()
            self._need(tile, given, f"{tile} is given in {given} cells")
        for related in count.related:
            if related.present and len(related.tiles) == 1:
                (other,) = related.tiles
                self._need(other, 1, f"{source} needs {other}")
                if related.relation is Relation.TOUCHES:
                    self._make_partners(tile, other, source)

    def _count_partners(self) -> None:
        """One cell can touch only as many partners as it has neighbours."""
        most_neighbours = max(1, *map(len, self._puzzle.shape.neighbours))
        for tile, partners in self.partners.items():
            cells = ceil(len(partners) / most_neighbours)
            if cells > self.least[tile]:
                reason = f"{tile} must touch {listed(sorted(partners))}, which takes {cells} cells"
                self._need(tile, cells, reason)

    def _close_tiles_that_are_all_given(self) -> None:
        """A tile that is given in as many cells as it can have is in no other."""
        for tile, cells in self._given.items():
            if tile in self.options and self.ceiling(tile) == cells.bit_count():
                self.options[tile] &= cells

    def _long_tiles_in(self, word: str) -> list[str]:
        return [tile for tile in self._long_tiles if tile in word]

    # Contradictions

    def _tile_runs_short(self) -> str | None:
        for tile, least in self.least.items():
            if tile not in self.most:
                return f"{self._reasons[tile]}, but {tile} is not among the tiles"
            if least > self.most[tile]:
                return f"{self._reasons[tile]}, but only {counted(self.most[tile], 'cell')} may hold {tile}"
        return None

    def _too_many_letters(self) -> str | None:
        if self.slack >= 0:
            return None
        totals = f"{counted(self.least.total(), 'letter')}, {counted(self._cells, 'cell')}"
        repeats = [self._reasons[tile] for tile, least in sorted(self.least.items()) if least > 1]
        return f"{totals} ({'; '.join(repeats)})" if repeats else totals

    def _too_few_tiles(self) -> str | None:
        """With dice, a hole is a blank face, and so it needs a die too."""
        holes = len(self._puzzle.shape.holes)
        blanks = sum(HOLE in die for die in self._puzzle.dice)
        if self._puzzle.dice and blanks < holes:
            return f"{counted(holes, 'hole')}, {counted(blanks, 'die', 'dice')} with a blank face"
        supply = sum(self.most.values())
        if supply < self._cells:
            return f"{counted(supply, 'tile')} to choose from, {counted(self._cells, 'cell')}"
        return None

    def _cover_misfits(self, cover: HasCover) -> str | None:
        """Long tiles can take up letters that are too many, but nothing makes up for too few."""
        words = [path.word for path in cover.paths]
        letters = sum(map(letter_count, words))
        has_tile_of_several = any(
            letter_count(tile) > 1 for word in words for tile in self._long_tiles_in(word)
        )
        totals = f"the cover has {counted(letters, 'letter')} for {counted(self._cells, 'cell')}"
        # Two tiles can join into one letter, as क् and ष do, so a word may use a cell for each character.
        if sum(map(len, words)) < self._cells:
            return f"{totals}: {self._cells - letters} too few"
        if letters > self._cells and not has_tile_of_several:
            return f"{totals}: {letters - self._cells} too many"
        return None

    def _word_inside_another(self, cover: HasCover) -> str | None:
        """A word inside another can be traced in two places, and a cover with `once` allows only one."""
        once_only = {each.word for each in self._puzzle.primitives if isinstance(each, OnePlace)}
        words = [path.word for path in cover.paths]
        for word, other in permutations(words, 2):
            if word not in once_only or self._long_tiles_in(other):
                continue
            if word == other:
                return f"{word} is listed twice, so it always has two places"
            if word in other:
                return f"{word} lies inside {other}, so it always has two places"
            if word[::-1] in other:
                return f"{word} lies inside {other}, backwards, so it always has two places"
        return None
