"""Pencil marks: the tiles placed so far, and where the others may still go. Cells are bit masks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.board.shape import Shape
from reconstruct.board.symmetry import Symmetry
from reconstruct.board.trace import geometry_of
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.census import Census, Options

Choices = tuple[tuple[str, int], ...]


def image(mask: int, symmetry: Symmetry) -> int:
    return sum(1 << symmetry.cells[cell] for cell in cells_of(mask))


@dataclass(frozen=True, eq=False)
class Marks:
    """Never changed in place. A method that learns nothing returns the same object."""

    shape: Shape
    around: Callable[[int], int]
    """Every place that is one move from one of some cells."""
    empty: int
    placed: Options
    notes: Options
    """The cells not yet ruled out for each tile, whether or not they are still empty."""
    least: dict[str, int]
    most: dict[str, int]
    turns: tuple[Symmetry, ...] = ()
    """The symmetries that turn any grid being sought into another, were it not for `choices`."""
    choices: Choices = ()
    """What has been chosen so: that each of these tiles is in these cells."""
    loose: bool = False
    """Whether the grid may yet have to be turned, so that clues on position and direction must wait."""
    broken: bool = False
    """Whether the marks contradict themselves."""

    @classmethod
    def blank(cls, puzzle: Puzzle, turns: Iterable[Symmetry], *, loose: bool) -> "Marks":
        bare, nothing = Census(puzzle.with_clues([])), dict.fromkeys(puzzle.alphabet, 0)
        cells = mask_of(puzzle.shape.cells)
        around = geometry_of(puzzle.shape).spread
        return cls(
            puzzle.shape, around, cells, nothing, bare.options, nothing, bare.most, tuple(turns), loose=loose
        )

    @cached_property
    def open(self) -> Options:
        """The empty cells that each tile may go in."""
        return {
            tile: notes & self.empty if self.placed[tile].bit_count() < self.most[tile] else 0
            for tile, notes in self.notes.items()
        }

    @cached_property
    def options(self) -> Options:
        """The cells that hold, or may hold, each tile."""
        return {tile: cells | self.placed[tile] for tile, cells in self.open.items()}

    @cached_property
    def free_turns(self) -> list[Symmetry]:
        """The turns that upset no choice, and so can be spent on another. Later notes may free one again."""
        chosen = [self.options[tile] for tile, _ in self.choices]
        return [turn for turn in self.turns if all(image(cells, turn) == cells for cells in chosen)]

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

    def place(self, tile: str, cells: int) -> "Marks":
        if not (cells := cells & ~self.placed[tile]):
            return self
        if cells & ~self.open[tile] or cells.bit_count() > self.spare(tile):
            return self.contradicted()
        return replace(self, empty=self.empty ^ cells, placed=self.placed | {tile: self.placed[tile] | cells})

    def strike(self, tiles: Iterable[str], cells: int) -> "Marks":
        """None of the tiles is in any of the cells."""
        struck = {tile: self.notes[tile] & ~cells for tile in tiles if self.options[tile] & cells}
        if any(self.placed[tile] & cells for tile in struck):
            return self.contradicted()
        return replace(self, notes=self.notes | struck) if struck else self

    def confine(self, tile: str, cells: int) -> "Marks":
        """At least one of the cells holds the tile."""
        if cells & self.placed[tile]:
            return self
        if not (cells := cells & self.open[tile]):
            return self.contradicted()
        if cells.bit_count() == 1:
            return self.place(tile, cells)
        marks = self.strike([tile], self.empty & ~cells) if self.spare(tile) == 1 else self
        if self.owed(tile):
            return marks
        return replace(marks, least=self.least | {tile: self.placed[tile].bit_count() + 1})

    def contradicted(self) -> "Marks":
        return replace(self, broken=True)

    def without_notes(self, tiles: Iterable[str]) -> "Marks":
        """Of these tiles, only what the grid itself shows."""
        return replace(self, notes=self.notes | dict.fromkeys(tiles, self.empty))

    def turned(self, symmetry: Symmetry) -> "Marks":
        return replace(
            self,
            empty=image(self.empty, symmetry),
            placed={tile: image(cells, symmetry) for tile, cells in self.placed.items()},
            notes={tile: image(cells, symmetry) for tile, cells in self.notes.items()},
        )
