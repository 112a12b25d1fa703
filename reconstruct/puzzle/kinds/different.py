"""`{different: PLACE}`: no two of its cells hold the same tile."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.masks import cells_of
from reconstruct.board.places import Place
from reconstruct.board.shape import Shape
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition, written
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import And, CellCount, Primitive, joined


@dataclass(frozen=True)
class Different(Condition):
    key = "different"
    at: Place

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.place(cls.key))

    def write(self) -> dict[str, object]:
        return {self.key: written(self.at.names)}

    def say(self, shape: Shape, truth: bool) -> str:
        return f"{'no' if truth else 'at least'} two of {self.at.say_all()} hold the same letter"

    def holds(self, checker: Checker) -> bool:
        tiles = [checker.grid.tiles[cell] for cell in cells_of(self.at.cells)]
        return len(set(tiles)) == len(tiles)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return joined(And, (CellCount(self.at.cells, frozenset({tile}), 0, 1) for tile in alphabet))
