"""Being neighbours, taken apart into being close on each of a few axes.

That takes far fewer clauses than going cell by cell, and a solver can learn about one axis at a time.
"""

from typing import NamedTuple

from reconstruct.board.masks import mask_of
from reconstruct.board.shape import MOVES, Shape


class Axis(NamedTuple):
    """Pairs of masks. Any two cells are in one of the pairs, and that tells whether they are close."""

    close: list[tuple[int, int]]
    far: list[tuple[int, int]]


def axes_of(shape: Shape) -> list[Axis]:
    """A king's neighbours are close in row and in column. A rook's also differ in colour on a chessboard."""
    if shape.rules.wrap:
        around = {1 << cell: mask_of(shape.neighbours[cell]) for cell in shape.cells}
        return [Axis(list(around.items()), [(cell, shape.mask & ~near) for cell, near in around.items()])]
    axes = [_lines(shape, 0, shape.rows), _lines(shape, 1, shape.columns)]
    if all(sum(move.value) % 2 for move in MOVES[shape.rules.moves]):  # every move changes colour
        dark = mask_of(cell for cell in shape.cells if sum(shape.position(cell)) % 2)
        light = shape.mask & ~dark
        axes.append(Axis([(dark, light)], [(dark, dark), (light, light)]))
    return axes


def _lines(shape: Shape, coordinate: int, count: int) -> Axis:
    def band(first: int, last: int) -> int:
        return mask_of(cell for cell in shape.cells if first <= shape.position(cell)[coordinate] <= last)

    close = [(band(line, line + 1),) * 2 for line in range(1, max(2, count))]
    return Axis(close, [(band(1, line), band(line + 2, count)) for line in range(1, count - 1)])
