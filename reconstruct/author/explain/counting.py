"""Reasoning by counting: the tiles against the cells."""

from collections import Counter
from functools import lru_cache

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.wording import cell_names
from reconstruct.board.masks import union
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.census import Census
from reconstruct.text.phrases import counted, listed, repeated

_LARGEST_GROUP = 8


def census_of(puzzle: Puzzle, *clues: Clue) -> Census:
    """That of these clues alone. A generator asks about the same ones in draft after draft."""
    return _census(puzzle.with_clues(clues))


_census = lru_cache(maxsize=512)(Census)


class Count(Rule):
    """When the tiles that the clues need leave few cells over, no tile can repeat much."""

    technique = "count"
    effort = 3
    quotes_notes = True

    def __init__(self, puzzle: Puzzle, census: Census) -> None:
        self._puzzle = puzzle
        self._census = census
        self._contradiction = census.contradiction()
        self._cells = len(puzzle.shape.cells)

    def apply(self, marks: Marks) -> Marks:
        if self._contradiction:
            return marks.contradicted()
        return marks.counted(self._census.least, self._census.most)

    def tell(self, before: Marks, after: Marks) -> Reason:
        clues = self._clues()
        if self._contradiction:
            return Reason(f"Counting leaves no grid: {self._contradiction}.", clues, clues)
        if self._puzzle.distinct and len(self._puzzle.alphabet) == self._cells:
            return Reason(f"There are as many letters as cells, {self._cells}, and each appears once.")
        least = before.needs(self._census.least)
        needed = sum(least.values())
        source = "The clues" if needed == self._census.least.total() else "The clues and the grid so far"
        letters = ", ".join(repeated(tile, n) for tile, n in least.items() if n)
        once = max(least.values()) == 1
        need = f"{source} need {counted(needed, 'different letter' if once else 'letter')}"
        need += f" ({letters})" if letters else ""
        cells = f"the grid has {counted(self._cells, 'cell')}"
        return Reason(f"{need} and {cells}, {self._conclusion(after, least)}.", clues, clues)

    def _conclusion(self, after: Marks, least: dict[str, int]) -> str:
        slack = self._cells - sum(least.values())
        if after.broken:
            return (
                "which are too few" if slack < 0 else "but a letter is needed more often than it may appear"
            )
        if not slack:
            often = "once" if max(least.values()) == 1 else "exactly that often"
            return f"so each appears {often} and there is no other"
        if after.least == after.most:
            return "which takes every letter that there is to use"
        capped = [
            f"{tile} appears at most {counted(most, 'time')}"
            for tile, most in after.most.items()
            if most < least[tile] + slack and not self._puzzle.distinct and not self._puzzle.dice
        ]
        return listed([f"which leaves {slack} to spare", *capped])

    def _clues(self) -> list[Clue]:
        """Those that each add to the count; all that need a tile, if the count rests on them together."""
        bare = census_of(self._puzzle)
        needed: Counter[str] = Counter()
        adding, needing = [], []
        for clue in self._puzzle.clues:
            alone = census_of(self._puzzle, clue)
            caps = alone.most != bare.most
            needing += [clue] if alone.least or caps else []
            adding += [clue] if alone.least - needed or caps else []
            needed |= alone.least
        return adding if needed == self._census.least else needing


class OnlyPlace(Rule):
    """A tile that must appear has just enough cells left."""

    technique = "only-place"
    effort = 1
    quotes_notes = True

    def __init__(self, tile: str) -> None:
        self.subject = self._tile = tile

    def apply(self, marks: Marks) -> Marks:
        return marks.with_last_cells(self._tile)

    def tell(self, before: Marks, after: Marks) -> Reason:
        tile, cells = self._tile, before.open[self._tile]
        if after.broken:
            return Reason(f"{'Too few cells are' if cells else 'No cell is'} left for {tile}.")
        names = cell_names(before.shape, cells)
        if cells.bit_count() > 1:
            return Reason(f"{tile} needs {cells.bit_count()} more cells, and only {names} are left for it.")
        return Reason(f"The only cell left for {'another ' if before.placed[tile] else ''}{tile} is {names}.")


class OnlyLetter(Rule):
    """Every tile but one has been ruled out of a cell."""

    technique = "only-letter"
    effort = 5
    grade = Grade.MEDIUM

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def apply(self, marks: Marks) -> Marks:
        return marks.with_last_tile(self._cell)

    def trouble_spot(self, marks: Marks) -> int:
        return 1 << self._cell

    def tell(self, before: Marks, after: Marks) -> Reason:
        name = before.shape.name(self._cell)
        if after.broken:
            return Reason(f"No letter is left that can go at {name}.")
        return Reason(f"Of the letters left, only {before.candidates(self._cell)[0]} can go at {name}.")


class Reserved(Rule):
    """Some tiles need all of some cells between them: those open to one tile, or those around it."""

    technique = "reserved"
    effort = 6
    grade = Grade.MEDIUM

    def __init__(self, tile: str) -> None:
        self._tile = tile

    def apply(self, marks: Marks) -> Marks:
        if not (group := self._group(marks)):
            return marks
        cells = union(marks.open[tile] for tile in group)
        if sum(map(marks.owed, group)) > cells.bit_count():
            return marks.contradicted()
        return marks.strike((tile for tile in marks.open if tile not in group), cells)

    def tell(self, before: Marks, after: Marks) -> Reason:
        group = self._group(before)
        cells = union(before.open[tile] for tile in group)
        names = cell_names(before.shape, cells)
        if after.broken:
            return Reason(f"{listed(group)} cannot all fit in {names}, the only cells open to them.")
        fill = f"{listed(group)} must fill {names}{' between them' if len(group) > 1 else ''}"
        return Reason(f"{fill}, so no other letter is there.")

    def trouble_spot(self, marks: Marks) -> int:
        return union(marks.open[tile] for tile in self._group(marks))

    def _group(self, marks: Marks) -> list[str]:
        cells = marks.open[self._tile] or marks.around(marks.placed[self._tile]) & marks.empty
        if not 1 < cells.bit_count() <= _LARGEST_GROUP:
            return []
        group = [tile for tile, its in marks.open.items() if its and not its & ~cells and marks.owed(tile)]
        return group if sum(map(marks.owed, group)) >= cells.bit_count() else []
