"""Pencil marks: a partly known grid, which way round it has been chosen to go, and which claims are true."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from reconstruct.board.symmetry import Symmetry
from reconstruct.solver.deduction.partial import PartialGrid


class TileChoice(NamedTuple):
    """The grid is taken to be a way round that has this tile in one of these cells."""

    tile: str
    cells: int


@dataclass(frozen=True, eq=False)
class Claim:
    """One of a list of statements of which only some are true. It is equal to nothing but itself."""

    number: int
    """Its place in the list, from 1."""


class Ruling(NamedTuple):
    """That a claim is true, or that it is false."""

    claim: Claim
    truth: bool


@dataclass(frozen=True, eq=False)
class Marks(PartialGrid):
    """All that a solver has written down so far. Like any partial grid, it is never changed in place."""

    turns: tuple[Symmetry, ...] = ()
    """The symmetries that turn any grid being sought into another, were it not for `choices`."""
    choices: tuple[TileChoice, ...] = ()
    loose: bool = False
    """Whether the grid may yet have to be turned, so that clues on position and direction must wait."""
    rulings: frozenset[Ruling] = frozenset()

    @property
    def free_turns(self) -> list[Symmetry]:
        """The turns that upset no choice, and so can be spent on another. Later notes may free one again."""
        chosen = [self.options[choice.tile] for choice in self.choices]
        return [turn for turn in self.turns if all(turn.move(cells) == cells for cells in chosen)]

    def is_owed_once(self, tile: str) -> bool:
        """Whether the tile appears exactly once, and has yet to be placed."""
        return self.owed(tile) == self.most[tile] == 1

    def is_last_owed(self, tile: str) -> bool:
        """Whether exactly one more of the tile is to be placed."""
        return self.owed(tile) == self.spare(tile) == 1

    def has_ruled_on(self, claim: Claim) -> bool:
        return Ruling(claim, True) in self.rulings or Ruling(claim, False) in self.rulings

    def ruling(self, claims: Collection[Claim], truth: bool) -> "Marks":
        """The marks with these claims, which are undecided, ruled to have this truth."""
        if not claims:
            return self
        return self._with(rulings=self.rulings | {Ruling(claim, truth) for claim in claims})

    def changed_since(self, before: "Marks") -> list[str]:
        """The tiles that have been placed, or struck from some cell."""
        return [
            tile
            for tile, noted in self.notes.items()
            if before.open[tile] & ~noted or self.placed[tile] != before.placed[tile]
        ]

    def without_notes(self, tiles: Iterable[str]) -> "Marks":
        """The marks with no more known of these tiles than the grid itself shows."""
        notes, open_cells, options = dict(self.notes), dict(self.open), dict(self.options)
        for tile in tiles:
            notes[tile] = self.empty
            open_cells[tile] = self.empty if self.spare(tile) > 0 else 0
            options[tile] = open_cells[tile] | self.placed[tile]
        return self._with(notes=notes, open=open_cells, options=options)

    def blanked(self) -> "Marks":
        """The marks with no tile placed."""
        return replace(self, empty=self.shape.mask, placed=dict.fromkeys(self.placed, 0))

    def turned(self, symmetry: Symmetry) -> "Marks":
        """The marks with every tile and note moved by the symmetry."""
        return replace(
            self,
            empty=symmetry.move(self.empty),
            placed={tile: symmetry.move(cells) for tile, cells in self.placed.items()},
            notes={tile: symmetry.move(cells) for tile, cells in self.open.items()},
        )
