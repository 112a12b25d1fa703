"""Reasoning from how one tile stands to another: above it, in its row, not next to it."""

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Technique
from reconstruct.author.explain.rules.reading import Read
from reconstruct.author.explain.statement import Statement
from reconstruct.author.explain.wording import changes, letter, letters, nearness
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.board.relations import Relation, related_cells
from reconstruct.puzzle.primitives import CellCount
from reconstruct.solver.deduction.propagation import Propagator


class Relate(Read):
    """Keep one of a relation's tiles to the cells that the others leave it.

    The easy form knows of the others only what the grid shows. The medium form reads their notes too.
    """

    technique: Technique = "relation"

    def __init__(self, statement: Statement, propagator: Propagator, tile: str, grade: Grade) -> None:
        super().__init__(statement, propagator)
        assert isinstance(statement.primitive, CellCount)
        self._count = count = statement.primitive
        self.subject = self._tile = tile
        self.grade = grade
        self.effort = 2 if grade is Grade.EASY else 4
        named = count.tiles.union(*(related.tiles for related in count.related))
        self._others = [other for other in statement.puzzle.alphabet if other in named and other != tile]
        self._forbidden = self._forbidden_relation()

    def _narrow(self, marks: Marks) -> Marks:
        known = marks
        if self.grade is Grade.EASY and (noted := list(filter(marks.is_noted, self._others))):
            known = marks.without_notes(noted)
        narrowed = self._propagator.narrow(known, self._count)
        if narrowed.broken:
            return marks.contradicted()
        tile = self._tile
        ruled_out = ~narrowed.options[tile] | self._unavoidable(known)
        marks = marks.strike([tile], marks.open[tile] & ruled_out)
        marks = marks.place(tile, narrowed.placed[tile])
        if narrowed.owed(tile) and not marks.owed(tile):
            return marks.confine(tile, marks.open[tile])
        return marks

    def _unavoidable(self, marks: Marks) -> int:
        """The cells from which the tile would have a forbidden relation, wherever the other tile went."""
        if self._forbidden is None:
            return 0
        (other,) = self._others
        if not marks.least[other]:
            return 0
        reached = related_cells(marks.shape, self._forbidden)
        return mask_of(
            cell
            for cell in cells_of(marks.open[self._tile])
            if not marks.options[other] & ~reached[cell] & ~(1 << cell)
        )

    def _forbidden_relation(self) -> Relation | None:
        """How the tile may not stand to the other, if the statement says just that of two tiles."""
        count, related = self._count, self._count.related[0]
        is_denial = count.most == 0 and count.cells == self.statement.puzzle.shape.mask
        is_of_two_tiles = len(count.tiles) == len(related.tiles) == len(self._others) == 1
        if not (is_denial and is_of_two_tiles and related.present and len(count.related) == 1):
            return None
        return related.relation if self._tile in count.tiles else related.relation.converse

    def nudge(self, before: Marks, after: Marks) -> str:
        placed = [other for other in self._others if before.placed[other]]
        if not placed:
            return "The marked clue leaves one of its letters only this cell."
        return f"Start from {letters(placed)}, and see where the marked clue puts its other letter."


class SideBySide(Relate):
    """Two letters that are side by side in a word must touch. The statement is of just those two."""

    technique = "neighbours"

    def tell(self, before: Marks, after: Marks) -> Reason:
        (other,) = self._others or [self._tile]
        need = f"{letter(self._tile)} must {nearness(before.shape).touch} {letter(other)}"
        sequel = "which it cannot" if after.broken else f"so {changes(before, after)}"
        return self._quoting("and", f"for that {need}, {sequel}")
