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
    image has the first anchor on the lowest cell of its orbit. The symmetries that leave that cell
    where it is can still be spent on the second anchor, and so on.
    """
    if not anchors or len({symmetry.cells for symmetry in group}) == 1:
        return
    for cell, literal in anchors[0].items():
        if any(symmetry.cells[cell] < cell for symmetry in group):
            formula.clause(~literal, *(~earlier for earlier in placed))
        else:
            remaining = [symmetry for symmetry in group if symmetry.cells[cell] == cell]
            break_symmetry(formula, remaining, anchors[1:], [*placed, literal])
