"""How one cell can stand to another: above it, next to it, in its row, and so on."""

from enum import Enum
from functools import lru_cache
from typing import assert_never

from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.shape import Direction, Shape
from reconstruct.board.symmetry import Symmetry


class Relation(Enum):
    """Each value is the relation's key in a clue file. No cell stands in any relation to itself."""

    TOUCHES = "touches"
    ABOVE = "above"
    BELOW = "below"
    LEFT_OF = "left-of"
    RIGHT_OF = "right-of"
    DIRECTLY_ABOVE = "directly-above"
    DIRECTLY_BELOW = "directly-below"
    DIRECTLY_LEFT_OF = "directly-left-of"
    DIRECTLY_RIGHT_OF = "directly-right-of"
    SAME_ROW_AS = "same-row-as"
    SAME_COLUMN_AS = "same-column-as"

    @property
    def converse(self) -> "Relation":
        """How the other cell stands to this one."""
        return _CONVERSES.get(self, self)


_OPPOSITES = {
    Relation.ABOVE: Relation.BELOW,
    Relation.LEFT_OF: Relation.RIGHT_OF,
    Relation.DIRECTLY_ABOVE: Relation.DIRECTLY_BELOW,
    Relation.DIRECTLY_LEFT_OF: Relation.DIRECTLY_RIGHT_OF,
}
_CONVERSES = _OPPOSITES | {other: one for one, other in _OPPOSITES.items()}


@lru_cache(maxsize=128)
def related_cells(shape: Shape, relation: Relation) -> tuple[int, ...]:
    """For each cell, the mask of those that it stands in the relation to: for `ABOVE`, the lower rows."""
    return tuple(
        0 if cell in shape.holes else mask_of(_others(shape, relation, cell)) for cell in range(shape.area)
    )


def standing(shape: Shape, relation: Relation, others: int) -> int:
    """The cells that stand in the relation to at least one of the others."""
    converse = related_cells(shape, relation.converse)
    return union(converse[other] for other in cells_of(others))


def turned_relation(shape: Shape, relation: Relation, symmetry: Symmetry) -> Relation | None:
    """What the relation becomes when the grid is turned, if it is still a relation.

    It may not be: when the rows of a wrapped grid are shifted, only some of the lower ones stay lower.
    """
    if relation is Relation.TOUCHES:
        return relation
    before = related_cells(shape, relation)
    for candidate in Relation:
        after = related_cells(shape, candidate)
        if all(symmetry.move(before[cell]) == after[symmetry.cells[cell]] for cell in shape.cells):
            return candidate
    return None


def _others(shape: Shape, relation: Relation, cell: int) -> list[int]:
    row, column = divmod(cell, shape.columns)
    others = [other for other in shape.cells if other != cell]
    match relation:
        case Relation.TOUCHES:
            return list(shape.neighbours[cell])
        case Relation.ABOVE:
            return [other for other in others if other // shape.columns > row]
        case Relation.BELOW:
            return [other for other in others if other // shape.columns < row]
        case Relation.LEFT_OF:
            return [other for other in others if other % shape.columns > column]
        case Relation.RIGHT_OF:
            return [other for other in others if other % shape.columns < column]
        case Relation.DIRECTLY_ABOVE:
            return _next_cell(shape, cell, Direction.DOWN)
        case Relation.DIRECTLY_BELOW:
            return _next_cell(shape, cell, Direction.UP)
        case Relation.DIRECTLY_LEFT_OF:
            return _next_cell(shape, cell, Direction.RIGHT)
        case Relation.DIRECTLY_RIGHT_OF:
            return _next_cell(shape, cell, Direction.LEFT)
        case Relation.SAME_ROW_AS:
            return [other for other in others if other // shape.columns == row]
        case Relation.SAME_COLUMN_AS:
            return [other for other in others if other % shape.columns == column]
    assert_never(relation)


def _next_cell(shape: Shape, cell: int, direction: Direction) -> list[int]:
    target = shape.step(cell, direction)
    return [] if target is None else [target]
