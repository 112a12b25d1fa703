"""`{same: PLACE}`: all its cells hold one tile."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.masks import cells_of
from reconstruct.board.places import Place
from reconstruct.board.shape import Shape
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition, written
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import CellCount, Or, Primitive, joined


@dataclass(frozen=True)
class Same(Condition):
    key = "same"
    at: Place

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.place(cls.key))

    def write(self) -> dict[str, object]:
        return {self.key: written(self.at.names)}

    def say(self, shape: Shape, truth: bool) -> str:
        return f"{self.at.say_all()} {'all hold' if truth else 'do not all hold'} the same letter"

    def holds(self, checker: Checker) -> bool:
        return len({checker.grid.tiles[cell] for cell in cells_of(self.at.cells)}) <= 1

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        size = self.at.cells.bit_count()
        return joined(Or, (CellCount(self.at.cells, frozenset({tile}), size, size) for tile in alphabet))
