"""`{different: PLACE}`: no two of its cells hold the same tile."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.masks import cells_of
from reconstruct.board.places import Place
from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import written
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import And, CellCount, Primitive, joined
from reconstruct.puzzle.voice import Voice


@dataclass(frozen=True)
class Different(Kind):
    key = "different"
    at: Place

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.place(cls.key))

    def write(self) -> dict[str, object]:
        return {self.key: written(self.at.names)}

    def say(self, voice: Voice, truth: bool) -> str:
        return voice("different" if truth else "not_different", where=voice.throughout(self.at))

    def holds(self, full: FullGrid) -> bool:
        tiles = [full.tiles[cell] for cell in cells_of(self.at.cells)]
        return len(set(tiles)) == len(tiles)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return joined(And, (CellCount(self.at.cells, frozenset({tile}), 0, 1) for tile in alphabet))

    @property
    def can_say_each_line(self) -> bool:
        return True
