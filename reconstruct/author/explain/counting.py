"""Reasoning by counting: the tiles against the cells."""

from collections import Counter
from functools import lru_cache

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Rule, reading
from reconstruct.author.explain.wording import cell_names, letter, letters, where
from reconstruct.board.masks import union
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.text.phrases import capital, counted, listed, repeated

_LARGEST_GROUP = 8
_SHORT_NOTE = 3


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
        bank = ", ".join(repeated(tile, n) for tile, n in least.items() if n)
        once = max(least.values()) == 1
        need = f"{source} need {counted(needed, 'different letter' if once else 'letter')}"
        need += f" ({bank})" if bank else ""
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
            f"{letter(tile)} appears at most {counted(most, 'time')}"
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

    def effort_on(self, marks: Marks) -> float:
        return self.effort + (reading(marks.notes[self._tile]) if marks.is_noted(self._tile) else 0)

    def trouble_spot(self, marks: Marks) -> int:
        return marks.notes[self._tile]

    def tell(self, before: Marks, after: Marks) -> Reason:
        tile, cells, noted = self._tile, before.open[self._tile], self._noted(before)
        name, names = "another " * bool(before.placed[tile]) + letter(tile), cell_names(before.shape, cells)
        if after.broken:
            left = f"{'too few cells are' if cells else 'no cell is'} left for {name}"
        elif cells.bit_count() > 1:
            left = f"only {names} are left for {letter(tile)}, which needs {cells.bit_count()} more cells"
        else:
            left = (
                f"only {names} is left for {name}" if noted else f"the only cell left for {name} is {names}"
            )
        return Reason(f"{capital(noted + left)}.")

    def _noted(self, marks: Marks) -> str:
        """Why the other empty cells are not left, in the shortest way."""
        if not marks.is_noted(self._tile):
            return ""
        noted, left = marks.notes[self._tile], marks.open[self._tile]
        others = marks.empty & ~left
        if noted != left and noted.bit_count() <= max(others.bit_count(), _SHORT_NOTE):
            return f"of {cell_names(marks.shape, noted)}, "
        if others.bit_count() > _LARGEST_GROUP:
            return "after all that is ruled out, "
        return f"with {cell_names(marks.shape, others)} ruled out, "


class OnlyLetter(Rule):
    """Every tile but one has been ruled out of a cell."""

    technique = "only-letter"
    effort = 5
    grade = Grade.MEDIUM
    quotes_notes = True

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def apply(self, marks: Marks) -> Marks:
        return marks.with_last_tile(self._cell)

    def trouble_spot(self, marks: Marks) -> int:
        return 1 << self._cell

    def tell(self, before: Marks, after: Marks) -> Reason:
        name, left = before.shape.name(self._cell), before.candidates(self._cell)
        others = [tile for tile in before.open if before.spare(tile) and tile not in left]
        other = "other " if left else ""
        if not others:
            cause = f"no {other}letter is left"
        elif len(others) > _LARGEST_GROUP:
            cause = f"every {other}letter is ruled out of {name}"
        else:
            cause = f"{letters(others)} {'are' if len(others) > 1 else 'is'} ruled out of {name}"
        so = f"{name} holds {letter(left[0])}" if left else f"nothing can go at {name}"
        return Reason(f"{capital(cause)}, so {so}.")


class Reserved(Rule):
    """Some tiles need all of some cells between them: those open to one tile, or those around it."""

    technique = "reserved"
    effort = 6
    grade = Grade.MEDIUM
    quotes_notes = True
    says_what_is_left = False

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
        kept = f"{letters(group)} can only be {where(before, cells)}"
        if after.broken:
            return Reason(f"{kept}, where there are too few cells for them.")
        fill = f"They fill those {cells.bit_count()} cells" if len(group) > 1 else "It needs every one"
        return Reason(f"{kept}. {fill}, so no other letter is there.")

    def trouble_spot(self, marks: Marks) -> int:
        return union(marks.open[tile] for tile in self._group(marks))

    def effort_on(self, marks: Marks) -> float:
        return self.effort + sum(reading(marks.open[tile]) for tile in self._group(marks))

    def _group(self, marks: Marks) -> list[str]:
        cells = marks.open[self._tile] or marks.around(marks.placed[self._tile]) & marks.empty
        if not 1 < cells.bit_count() <= _LARGEST_GROUP:
            return []
        group = [tile for tile, its in marks.open.items() if its and not its & ~cells and marks.owed(tile)]
        return group if sum(map(marks.owed, group)) >= cells.bit_count() else []
