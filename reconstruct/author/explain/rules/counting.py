"""Reasoning by counting: the tiles against the cells.

The *marks* are a solver's pencil notes. A tile is *open* in the empty cells where it may still go, and
`marks.owed` is how many of its copies have yet to be placed. `Rule` explains a rule's attributes.
"""

from collections import Counter
from functools import lru_cache

from reconstruct.author.explain.effort import LONG_NOTE, reading
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.wording import SHORT_LIST, cell_names, letter, letters, where
from reconstruct.board.grid import Grid
from reconstruct.board.masks import union
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.text.phrases import capital, counted, listed, repeated

_LONGEST_BANK = 18
"""A list of the needed letters may take so many words to say. With more, the step would not be short."""
_FEW_LEFT = 6
"""A hint lists the letters that are still to place only if they can be taken in at a glance."""


def census_of(puzzle: Puzzle, *clues: Clue) -> Census:
    """The census of these clues alone."""
    return _census(puzzle.with_clues(clues))


@lru_cache(maxsize=512)
def _census(puzzle: Puzzle) -> Census:
    """A generator asks about the same clues in draft after draft."""
    return Census(puzzle)


class CountTiles(Rule):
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
        needed = +Counter(before.needs(self._census.least))
        source = "The clues" if needed.total() == self._census.least.total() else "The clues and the grid"
        supply = f"the grid has {counted(self._cells, 'cell')}"
        text = f"{source} need {_bank(needed)} and {supply}, {self._conclusion(after, needed)}."
        return Reason(text, clues, clues)

    def in_brief(self, after: Marks, draft: Grid) -> str | None:
        """For a hint: a count that finds every letter to appear once, which nearly every hint repeats."""
        if after.least != after.most or max(after.most.values()) > 1:
            return None
        cause = "The clues need a different letter in every cell"
        if self._puzzle.distinct:
            cause = "No letter appears twice"
        left = [tile for tile in self._puzzle.alphabet if after.least[tile] and tile not in draft.tiles]
        if 0 < len(left) <= _FEW_LEFT:
            return f"{cause}, which leaves {letters(left)} to place."
        return f"{cause}."

    def _conclusion(self, after: Marks, needed: Counter[str]) -> str:
        slack = self._cells - needed.total()
        if slack < 0:
            return "which are too few"
        if after.broken:
            return "but a letter is needed more often than it may appear"
        if slack == 0:
            often = "once" if needed.total() == len(needed) else "just that often"
            return f"so each appears {often} and there is no other"
        if after.least == after.most:
            return "which takes every letter that there is to use"
        findings = [f"which leaves {slack} to spare"]
        if not self._puzzle.distinct and not self._puzzle.dice:
            for tile, most in after.most.items():
                if most < needed[tile] + slack:
                    findings.append(f"{letter(tile)} appears at most {counted(most, 'time')}")
        return listed(findings)

    def _clues(self) -> list[Clue]:
        """The clues that each add to the count. If those alone fall short of it, all that need any tile."""
        unlimited = census_of(self._puzzle).most
        needed: Counter[str] = Counter()
        adding, needing = [], []
        for clue in self._puzzle.clues:
            alone = census_of(self._puzzle, clue)
            sets_a_limit = alone.most != unlimited
            if alone.least or sets_a_limit:
                needing.append(clue)
            if alone.least - needed or sets_a_limit:
                adding.append(clue)
            needed |= alone.least
        return adding if needed == self._census.least else needing


def _bank(needed: Counter[str]) -> str:
    """`3 different letters (A, C, T)`, `4 letters (M, N, O twice)`."""
    total = counted(needed.total(), "different letter" if needed.total() == len(needed) else "letter")
    each = ", ".join(repeated(tile, times) for tile, times in needed.items())
    return f"{total} ({each})" if 0 < len(each.split()) <= _LONGEST_BANK else total


class OnlyPlace(Rule):
    """A tile that must appear has just enough cells left."""

    technique = "only-place"
    effort = 1
    quotes_notes = True

    def __init__(self, tile: str) -> None:
        self.subject = self.tile = tile

    def apply(self, marks: Marks) -> Marks:
        return marks.with_last_cells(self.tile)

    def effort_on(self, marks: Marks) -> float:
        if marks.is_noted(self.tile):
            return self.effort + reading(marks.notes[self.tile])
        return self.effort

    def trouble_spot(self, marks: Marks) -> int:
        return marks.notes[self.tile]

    def tell(self, before: Marks, after: Marks) -> Reason:
        tile, cells = self.tile, before.open[self.tile]
        name = f"another {letter(tile)}" if before.placed[tile] else letter(tile)
        names = cell_names(before.shape, cells)
        ruled_out = self._ruled_out(before)
        if after.broken:
            left = f"{'too few cells are' if cells else 'no cell is'} left for {name}"
        elif cells.bit_count() > 1:
            left = f"only {names} are left for {letter(tile)}, which needs {cells.bit_count()} more cells"
        elif ruled_out:
            left = f"only {names} is left for {name}"
        else:
            left = f"the only cell left for {name} is {names}"
        return Reason(f"{capital(ruled_out + left)}.")

    def nudge(self, before: Marks, after: Marks) -> str:
        if before.is_noted(self.tile):
            return "One of the letters still to place has no other cell left."
        return "Which letter do the clues need that you have not yet written?"

    def _ruled_out(self, marks: Marks) -> str:
        """A phrase that says why the other empty cells are not left, in the shortest way."""
        if not marks.is_noted(self.tile):
            return ""
        noted, left = marks.notes[self.tile], marks.open[self.tile]
        others = marks.empty & ~left
        if noted != left and noted.bit_count() <= max(others.bit_count(), SHORT_LIST):
            return f"of {cell_names(marks.shape, noted)}, "
        if others.bit_count() > LONG_NOTE:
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
        ruled_out = [tile for tile in before.open if before.spare(tile) and tile not in left]
        noun = "other letter" if left else "letter"
        if not ruled_out:
            cause = f"no {noun} is left"
        elif len(ruled_out) > LONG_NOTE:
            cause = f"every {noun} is ruled out of {name}"
        else:
            cause = f"{letters(ruled_out)} {'are' if len(ruled_out) > 1 else 'is'} ruled out of {name}"
        effect = f"{name} holds {letter(left[0])}" if left else f"nothing can go at {name}"
        return Reason(f"{capital(cause)}, so {effect}.")

    def nudge(self, before: Marks, after: Marks) -> str:
        return "Every letter but one is ruled out of this cell."


class Reserved(Rule):
    """A group of tiles needs all of some cells, so no other tile is there.

    The cells tried are those open to one tile, or the empty ones around it once it is placed.
    """

    technique = "reserved"
    effort = 6
    grade = Grade.MEDIUM
    quotes_notes = True
    says_what_is_left = False

    def __init__(self, tile: str) -> None:
        self._tile = tile

    def apply(self, marks: Marks) -> Marks:
        group = self._group(marks)
        if not group:
            return marks
        cells = _cells_for(group, marks)
        if sum(map(marks.owed, group)) > cells.bit_count():
            return marks.contradicted()
        return marks.strike([tile for tile in marks.open if tile not in group], cells)

    def tell(self, before: Marks, after: Marks) -> Reason:
        group = self._group(before)
        cells = _cells_for(group, before)
        kept = f"{letters(group)} can only be {where(before, cells)}"
        if after.broken:
            return Reason(f"{kept}, where there are too few cells.")
        fill = f"They fill those {cells.bit_count()} cells" if len(group) > 1 else "It needs every one"
        return Reason(f"{kept}. {fill}, so no other letter is there.")

    def trouble_spot(self, marks: Marks) -> int:
        return _cells_for(self._group(marks), marks)

    def effort_on(self, marks: Marks) -> float:
        return self.effort + sum(reading(marks.open[tile]) for tile in self._group(marks))

    def _group(self, marks: Marks) -> list[str]:
        """The tiles that have nowhere to go but the cells tried, if they are enough to fill them."""
        cells = marks.open[self._tile]
        if not cells:
            cells = marks.around(marks.placed[self._tile]) & marks.empty
        if not 1 < cells.bit_count() <= LONG_NOTE:
            return []
        elsewhere = ~cells
        inside = [tile for tile, its_cells in marks.open.items() if its_cells and not its_cells & elsewhere]
        group = [tile for tile in inside if marks.owed(tile)]
        return group if sum(map(marks.owed, group)) >= cells.bit_count() else []


def _cells_for(tiles: list[str], marks: Marks) -> int:
    return union(marks.open[tile] for tile in tiles)
