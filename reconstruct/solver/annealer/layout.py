"""A grid in the forms that the kernels read. There, a tile is a number: its place in `tiles_of`."""

from collections.abc import Sequence
from typing import NamedTuple

from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.masks import mask_of
from reconstruct.compiled import Indexes, Integers, indexes, inlined, integers, unsigned
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import ANY_TILE
from reconstruct.solver.annealer.wide_masks import Masks, masks_of, read, write


class Layout(NamedTuple):
    """Which tile lies where. `place` keeps its forms in step."""

    grid: Indexes
    """The tile in each cell."""
    holding: Masks
    """For each tile, the cells that hold it. Every cell holds `ANY_TILE`."""
    copies: Integers
    """For each tile, how many cells hold it."""
    only: Masks
    """For each cell, the mask of that cell alone."""


def tiles_of(puzzle: Puzzle) -> tuple[str, ...]:
    return (*puzzle.alphabet, HOLE, ANY_TILE)


def numbers_of_tiles(puzzle: Puzzle) -> dict[str, int]:
    return {tile: number for number, tile in enumerate(tiles_of(puzzle))}


def layout_of(puzzle: Puzzle, grid: Grid) -> Layout:
    tiles, area = tiles_of(puzzle), puzzle.shape.area
    holding = dict.fromkeys(tiles, 0)
    for cell, tile in enumerate(grid.tiles):
        holding[tile] |= 1 << cell
    copies = [cells.bit_count() for cells in holding.values()]
    holding[ANY_TILE] = mask_of(puzzle.shape.cells)
    return Layout(
        grid=indexes(map(tiles.index, grid.tiles)),
        holding=masks_of(holding.values(), area),
        copies=integers(copies),
        only=masks_of((1 << cell for cell in range(area)), area),
    )


def grid_of(puzzle: Puzzle, numbers: Sequence[int] | Indexes) -> Grid:
    tiles = tiles_of(puzzle)
    return Grid(puzzle.shape, tuple(tiles[number] for number in numbers))


@inlined
def place(layout: Layout, cell: int, tile: int) -> None:
    cell, tile = unsigned(cell), unsigned(tile)
    old, only = layout.grid[cell], read(layout.only[cell])
    write(layout.holding[old], read(layout.holding[old]) & ~only)
    write(layout.holding[tile], read(layout.holding[tile]) | only)
    layout.copies[old] -= 1
    layout.copies[tile] += 1
    layout.grid[cell] = tile


@inlined
def copy_grid(source: Indexes, target: Indexes) -> None:
    """Assigning a slice could allocate, which a kernel must not do."""
    for cell in range(len(source)):
        target[cell] = source[cell]
