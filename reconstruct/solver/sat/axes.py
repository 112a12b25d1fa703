"""Being neighbours, taken apart into being close on each of a few axes.

That takes far fewer clauses than going cell by cell, and a solver can learn about one axis at a time.
"""

from itertools import pairwise
from typing import NamedTuple

from reconstruct.board.masks import mask_of, union
from reconstruct.board.shape import Shape


class Axis(NamedTuple):
    """Pairs of masks. Any two cells are in one of the pairs, and that tells whether they are close."""

    close: list[tuple[int, int]]
    far: list[tuple[int, int]]


def axes_of(shape: Shape) -> list[Axis]:
    """The fewest axes on which two cells are all close exactly when they are neighbours.

    A king's neighbours are close in row and in column, and a rook's also differ in colour on a chessboard.
    Each guess is tested against the shape's own moves. Where neither fits, one axis goes cell by cell.
    """
    lines = [_lines(_rows(shape)), _lines(_columns(shape))]
    for axes in (lines, [*lines, _colours(shape)]):
        if all(_close_to(cell, axes) == mask_of(shape.neighbours[cell]) for cell in shape.cells):
            return axes
    around = {1 << cell: mask_of(shape.neighbours[cell]) for cell in shape.cells}
    return [Axis(list(around.items()), [(cell, shape.mask & ~near) for cell, near in around.items()])]


def _close_to(cell: int, axes: list[Axis]) -> int:
    """The other cells that are close to this one on every axis."""
    cells = ~(1 << cell)
    for axis in axes:
        both_ways = [*axis.close, *((there, here) for here, there in axis.close)]
        cells &= union(there for here, there in both_ways if here >> cell & 1)
    return cells


def _rows(shape: Shape) -> list[int]:
    return [mask_of(cell for cell in shape.cells if cell // shape.columns == n) for n in range(shape.rows)]


def _columns(shape: Shape) -> list[int]:
    return [mask_of(cell for cell in shape.cells if cell % shape.columns == n) for n in range(shape.columns)]


def _lines(lines: list[int]) -> Axis:
    """Cells are close if they are in one line, or in two that are side by side."""
    bands = [one | other for one, other in pairwise(lines)] or lines
    far = [(union(lines[:gap]), union(lines[gap + 1 :])) for gap in range(1, len(lines) - 1)]
    return Axis([(band, band) for band in bands], far)


def _colours(shape: Shape) -> Axis:
    dark = mask_of(cell for cell in shape.cells if sum(shape.position(cell)) % 2)
    light = shape.mask & ~dark
    return Axis([(dark, light)], [(dark, dark), (light, light)])
