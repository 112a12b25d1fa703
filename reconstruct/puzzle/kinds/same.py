"""`{same: PLACE}`: all its cells hold one tile."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.masks import cells_of
from reconstruct.board.places import Place
from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import written
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import CellCount, Or, Primitive, joined
from reconstruct.puzzle.voice import Voice


@dataclass(frozen=True)
class Same(Kind):
    key = "same"
    at: Place

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.place(cls.key))

    def write(self) -> dict[str, object]:
        return {self.key: written(self.at.names)}

    def say(self, voice: Voice, truth: bool) -> str:
        return voice("same" if truth else "not_same", where=voice.throughout(self.at))

    def holds(self, full: FullGrid) -> bool:
        return len({full.tiles[cell] for cell in cells_of(self.at.cells)}) <= 1

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        size = self.at.cells.bit_count()
        return joined(Or, (CellCount(self.at.cells, frozenset({tile}), size, size) for tile in alphabet))

    @property
    def can_say_each_line(self) -> bool:
        return True
