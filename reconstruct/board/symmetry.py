"""The rotations, reflections and (with wrap) shifts that carry a shape onto itself."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.board.masks import cells_of
from reconstruct.board.shape import Direction, Shape


class Symmetry(NamedTuple):
    """One way to turn, mirror or shift a shape so that it looks as it did."""

    cells: tuple[int, ...]
    """Where each cell goes."""
    directions: dict[Direction, Direction]
    """What each direction becomes."""

    def move(self, mask: int) -> int:
        return sum(1 << self.cells[cell] for cell in cells_of(mask))

    def apply(self, grid: Grid) -> Grid:
        tiles = list(grid.tiles)
        for target, tile in zip(self.cells, grid.tiles, strict=True):
            tiles[target] = tile
        return Grid(grid.shape, tuple(tiles))


@lru_cache(maxsize=16)
def symmetries(shape: Shape) -> tuple[Symmetry, ...]:
    """The whole group, identity first."""
    transposes = (False, True) if shape.rows == shape.columns else (False,)
    shifts = list(product(range(shape.rows), range(shape.columns))) if shape.rules.wrap else [(0, 0)]
    candidates = (
        _symmetry(shape, transpose, down, across, shift)
        for transpose, down, across, shift in product(transposes, (1, -1), (1, -1), shifts)
    )
    return tuple(each for each in candidates if {each.cells[hole] for hole in shape.holes} == shape.holes)


def images(grid: Grid) -> list[Grid]:
    """Every different image of the grid, itself included, in alphabetical order."""
    return sorted({each.apply(grid) for each in symmetries(grid.shape)}, key=lambda image: image.tiles)


def _symmetry(shape: Shape, transpose: bool, down: int, across: int, shift: tuple[int, int]) -> Symmetry:
    """Transpose or not, scale rows and columns by `down` and `across` (1 or -1), then shift."""
    shift_down, shift_across = shift

    def turned(row: int, column: int) -> tuple[int, int]:
        return (column * down, row * across) if transpose else (row * down, column * across)

    def moved(cell: int) -> int:
        row, column = turned(*divmod(cell, shape.columns))
        # A mirrored line n must become line -n - 1, which counts from the far side.
        row += shift_down - (1 if down < 0 else 0)
        column += shift_across - (1 if across < 0 else 0)
        return (row % shape.rows) * shape.columns + column % shape.columns

    directions = {direction: Direction(turned(*direction.value)) for direction in Direction}
    return Symmetry(tuple(map(moved, range(shape.area))), directions)
