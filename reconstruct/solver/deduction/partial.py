"""A partly known grid: the tiles placed so far, and where the others may still go. Cells are masks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.masks import cells_of
from reconstruct.board.moves import Spread, spread_of
from reconstruct.board.shape import Shape
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.automaton import Options


@dataclass(frozen=True, eq=False)
class PartialGrid:
    """A solver's pencil marks: the tiles that are placed, where each may still go, and how many there are.

    It is never changed in place. A method that learns nothing returns the same object.
    """

    shape: Shape
    around: Spread
    """From some cells to their neighbours."""
    empty: int
    placed: Options
    notes: Options
    """The cells left for each tile when one was last ruled out, whether or not they are still empty."""
    least: dict[str, int]
    most: dict[str, int]
    """The fewest and the most cells that can hold each tile."""
    broken: bool = False
    """Whether it contradicts itself."""
    open: Options = field(init=False)
    """The empty cells that each tile may go in."""
    options: Options = field(init=False)
    """The cells that hold, or may hold, each tile."""

    def __post_init__(self) -> None:
        left = {tile: notes & self.empty if self.spare(tile) > 0 else 0 for tile, notes in self.notes.items()}
        object.__setattr__(self, "open", left)
        object.__setattr__(self, "options", {tile: cells | self.placed[tile] for tile, cells in left.items()})

    @classmethod
    def blank(cls, puzzle: Puzzle, most: Mapping[str, int] | None = None) -> Self:
        shape, alphabet = puzzle.shape, puzzle.alphabet
        return cls(
            shape,
            around=spread_of(shape),
            empty=shape.mask,
            placed=dict.fromkeys(alphabet, 0),
            notes=dict.fromkeys(alphabet, shape.mask),
            least=dict.fromkeys(alphabet, 0),
            most=dict(most or dict.fromkeys(alphabet, len(shape.cells))),
        )

    @property
    def grid(self) -> Grid:
        tiles = [HOLE if cell in self.shape.holes else UNKNOWN for cell in range(self.shape.area)]
        for tile, cells in self.placed.items():
            for cell in cells_of(cells):
                tiles[cell] = tile
        return Grid(self.shape, tuple(tiles))

    def owed(self, tile: str) -> int:
        """How many more of the tile must be placed."""
        return max(0, self.least[tile] - self.placed[tile].bit_count())

    def spare(self, tile: str) -> int:
        """How many more of the tile may be placed."""
        return self.most[tile] - self.placed[tile].bit_count()

    def candidates(self, cell: int) -> list[str]:
        return [tile for tile, cells in self.options.items() if cells >> cell & 1]

    def is_noted(self, tile: str) -> bool:
        """Whether more is known of where the tile may go than the grid shows."""
        return self.spare(tile) > 0 and self.open[tile] != self.empty

    def place(self, tile: str, cells: int) -> Self:
        """Every one of the cells holds the tile."""
        if not (cells := cells & ~self.placed[tile]):
            return self
        if cells & ~self.open[tile] or cells.bit_count() > self.spare(tile):
            return self.contradicted()
        placed = self.placed | {tile: self.placed[tile] | cells}
        left, options = self.open.copy(), self.options.copy()
        for other, open_cells in self.open.items():
            if open_cells & cells:
                is_used_up = placed[other].bit_count() == self.most[other]
                left[other] = 0 if is_used_up else open_cells & ~cells
                options[other] = left[other] | placed[other]
        return self._with(empty=self.empty ^ cells, placed=placed, open=left, options=options)

    def strike(self, tiles: Iterable[str], cells: int) -> Self:
        """None of the tiles is in any of the cells."""
        if not (struck := [tile for tile in tiles if self.options[tile] & cells]):
            return self
        notes, left, options = self.notes.copy(), self.open.copy(), self.options.copy()
        for tile in struck:
            if self.placed[tile] & cells:
                return self.contradicted()
            notes[tile] = left[tile] = left[tile] & ~cells
            options[tile] &= ~cells
        return self._with(notes=notes, open=left, options=options)

    def confine(self, tile: str, cells: int) -> Self:
        """At least one of the cells holds the tile."""
        if cells & self.placed[tile]:
            return self
        if not (cells := cells & self.open[tile]):
            return self.contradicted()
        if cells.bit_count() == 1:
            return self.place(tile, cells)
        grid = self
        needed = self.placed[tile].bit_count() + 1
        is_last_copy = needed == self.most[tile]
        if is_last_copy and cells != self.open[tile]:
            grid = grid.strike([tile], self.empty & ~cells)
        if needed > self.least[tile]:
            grid = grid._with(least=self.least | {tile: needed})
        return grid

    def with_last_cells(self, tile: str) -> Self:
        """A tile that has just enough cells left takes them."""
        owed, cells = self.owed(tile), self.open[tile]
        if not owed or cells.bit_count() > owed:
            return self
        return self.place(tile, cells) if cells.bit_count() == owed else self.contradicted()

    def with_last_tile(self, cell: int) -> Self:
        """A cell that has one tile left takes it."""
        if not self.empty >> cell & 1 or len(tiles := self.candidates(cell)) > 1:
            return self
        return self.place(tiles[0], 1 << cell) if tiles else self.contradicted()

    def needs(self, fewest: Mapping[str, int]) -> dict[str, int]:
        """The fewest cells for each tile, by these numbers and by what is known here."""
        return {
            tile: max(fewest.get(tile, 0), n, self.placed[tile].bit_count()) for tile, n in self.least.items()
        }

    def counted(self, fewest: Mapping[str, int], limits: Mapping[str, int]) -> Self:
        """No tile can have more than the cells that the others leave over."""
        cells = len(self.shape.cells)
        # Once every count is known there is nothing to work out, and that is so for most of a search.
        is_fixed = self.least == self.most and sum(self.most.values()) == cells
        if is_fixed and all(fewest.get(tile, 0) <= n <= limits[tile] for tile, n in self.most.items()):
            return self
        least = self.needs(fewest)
        slack = cells - sum(least.values())
        most = {tile: min(self.most[tile], limits[tile], least[tile] + slack) for tile in least}
        if any(least[tile] > most[tile] for tile in least):
            return self.contradicted()
        if sum(most.values()) == cells:
            least = most
        return self if (least, most) == (self.needs({}), self.most) else replace(self, least=least, most=most)

    def contradicted(self) -> Self:
        return self._with(broken=True)

    def _with(self, **changes: object) -> Self:
        """Several times quicker than `replace`, but it is the caller that keeps `open` and `options` true."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy
