"""Cutting away mirror images, only as far as the clues themselves are symmetric."""

from collections.abc import Sequence

from reconstruct.board.symmetry import Symmetry
from reconstruct.solver.sat.formula import Formula
from reconstruct.solver.sat.paths import Row


def break_symmetry(
    formula: Formula, group: Sequence[Symmetry], anchors: Sequence[Row], placed: Sequence[int] = ()
) -> None:
    """Keep at least one image of every solution.

    An anchor is a letter of a plain word, which lies on exactly one cell and moves with the grid. Some
    image has the first anchor on the lowest cell that any symmetry could carry it to, so the other cells are
    forbidden. The symmetries that leave that cell where it is can still be spent on the second anchor, and
    so on. `placed` has the literals that say where the earlier anchors lie.
    """
    ways_to_move_cells = {symmetry.cells for symmetry in group}
    if not anchors or len(ways_to_move_cells) == 1:
        return
    anchor, *later_anchors = anchors
    for cell, is_here in anchor.items():
        could_be_lower = any(symmetry.cells[cell] < cell for symmetry in group)
        if could_be_lower:
            formula.clause(~is_here, *(~earlier for earlier in placed))
        else:
            unspent = [symmetry for symmetry in group if symmetry.cells[cell] == cell]
            break_symmetry(formula, unspent, later_anchors, [*placed, is_here])
