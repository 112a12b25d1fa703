"""`{all: [CLUE, ...]}`: every one of them holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import And, Primitive, joined
from reconstruct.puzzle.voice import Voice


@dataclass(frozen=True)
class AllOf(Kind):
    key = "all"
    parts: tuple[Condition, ...]

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.clues(cls.key))

    def write(self) -> dict[str, object]:
        return {self.key: [part.write() for part in self.parts]}

    def say(self, voice: Voice, truth: bool) -> str:
        return self.say_parts(voice, truth, one_is_enough=not truth)

    def holds(self, full: FullGrid) -> bool:
        return all(part.holds(full) for part in self.parts)

    def faults(self, full: FullGrid) -> Iterator[str]:
        return (fault for part in self.parts if not part.holds(full) for fault in part.faults(full))

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return joined(And, (part.lower(shape, alphabet) for part in self.parts))

    def nested(self) -> Sequence[Condition]:
        return self.parts
