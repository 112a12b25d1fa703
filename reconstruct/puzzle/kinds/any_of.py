"""`{any: [CLUE, ...]}`: one or more of them hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import Or, Primitive, joined
from reconstruct.puzzle.voice import Voice


@dataclass(frozen=True)
class AnyOf(Kind):
    key = "any"
    parts: tuple[Condition, ...]

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.clues(cls.key))

    def write(self) -> dict[str, object]:
        return {self.key: [part.write() for part in self.parts]}

    def say(self, voice: Voice, truth: bool) -> str:
        return self.say_parts(voice, truth, one_is_enough=truth)

    def holds(self, full: FullGrid) -> bool:
        return any(part.holds(full) for part in self.parts)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return joined(Or, (part.lower(shape, alphabet) for part in self.parts))

    def nested(self) -> Sequence[Condition]:
        return self.parts
