"""Pencil marks: a partly known grid, and which way round it has been chosen to go."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from reconstruct.board.symmetry import Symmetry
from reconstruct.solver.deduction.partial import PartialGrid

Choices = tuple[tuple[str, int], ...]


@dataclass(frozen=True, eq=False)
class Marks(PartialGrid):
    turns: tuple[Symmetry, ...] = ()
    """The symmetries that turn any grid being sought into another, were it not for `choices`."""
    choices: Choices = ()
    """What has been chosen so: that each of these tiles is in these cells."""
    loose: bool = False
    """Whether the grid may yet have to be turned, so that clues on position and direction must wait."""

    @property
    def free_turns(self) -> list[Symmetry]:
        """The turns that upset no choice, and so can be spent on another. Later notes may free one again."""
        chosen = [self.options[tile] for tile, _ in self.choices]
        return [turn for turn in self.turns if all(turn.move(cells) == cells for cells in chosen)]

    def without_notes(self, tiles: Iterable[str]) -> "Marks":
        """Of these tiles, only what the grid itself shows."""
        left = {tile: self.empty if self.spare(tile) > 0 else 0 for tile in tiles}
        return self._with(
            notes=self.notes | dict.fromkeys(left, self.empty),
            open=self.open | left,
            options=self.options | {tile: cells | self.placed[tile] for tile, cells in left.items()},
        )

    def blanked(self) -> "Marks":
        """With no tile placed."""
        return replace(self, empty=self.shape.mask, placed=dict.fromkeys(self.placed, 0))

    def turned(self, symmetry: Symmetry) -> "Marks":
        moved = {cells: symmetry.move(cells) for cells in {*self.placed.values(), *self.open.values()}}
        return replace(
            self,
            empty=symmetry.move(self.empty),
            placed={tile: moved[cells] for tile, cells in self.placed.items()},
            notes={tile: moved[cells] for tile, cells in self.open.items()},
        )
