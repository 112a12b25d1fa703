"""Reasoning from how many of a group of tiles, such as the vowels, a place must hold."""

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Technique
from reconstruct.author.explain.rules.reading import Read
from reconstruct.author.explain.statement import Statement
from reconstruct.author.explain.wording import changes, letters
from reconstruct.puzzle.primitives import CellCount
from reconstruct.solver.deduction.propagation import Propagator


class Quota(Read):
    """Count the group's tiles, where plain reading counts the place's cells.

    If only just enough of them can be there, all of those are. If enough must be there, no other is.
    """

    technique: Technique = "quota"
    effort = 5
    grade = Grade.MEDIUM

    def __init__(self, statement: Statement, propagator: Propagator) -> None:
        super().__init__(statement, propagator)
        assert isinstance(statement.primitive, CellCount)
        self._count = statement.primitive
        self._tiles = [tile for tile in statement.puzzle.alphabet if tile in self._count.tiles]

    def _narrow(self, marks: Marks) -> Marks:
        count = self._count
        may, must = self._may_be_there(marks), self._must_be_there(marks)
        if sum(may.values()) < count.least or sum(must.values()) > count.most:
            return marks.contradicted()
        if sum(may.values()) == count.least:
            for tile in may:
                marks = marks.confine(tile, count.cells)
        elif sum(must.values()) == count.most:
            marks = marks.strike([tile for tile in self._tiles if tile not in must], count.cells)
        return marks

    def tell(self, before: Marks, after: Marks) -> Reason:
        may, must = self._may_be_there(before), self._must_be_there(before)
        if sum(may.values()) <= self._count.least:
            finding = f"only {letters(may)} can be there" if may else "none can be there"
        else:
            finding = f"{letters(must)} must be there" if must else "that leaves room for none"
        if after.broken:
            return self._quoting("but", finding)
        return self._quoting("and", f"{finding}, so {changes(before, after)}")

    def nudge(self, before: Marks, after: Marks) -> str:
        return "Count the letters that could go towards the number in the marked clue."

    def _may_be_there(self, marks: Marks) -> dict[str, int]:
        """The most copies that the place can hold of each tile that it can hold at all."""
        copies = {}
        for tile in self._tiles:
            placed = (marks.placed[tile] & self._count.cells).bit_count()
            to_come = min(marks.spare(tile), (marks.open[tile] & self._count.cells).bit_count())
            if placed + to_come:
                copies[tile] = placed + to_come
        return copies

    def _must_be_there(self, marks: Marks) -> dict[str, int]:
        """The fewest copies that the place can hold of each tile that it must hold."""
        copies = {}
        for tile in self._tiles:
            placed = (marks.placed[tile] & self._count.cells).bit_count()
            to_come = 0 if marks.open[tile] & ~self._count.cells else marks.owed(tile)
            if placed + to_come:
                copies[tile] = placed + to_come
        return copies
