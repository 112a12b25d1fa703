"""`{all: [CLUE, ...]}`: every one of them holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.shape import Shape
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import And, Primitive, joined


@dataclass(frozen=True)
class AllOf(Condition):
    key = "all"
    parts: tuple[Condition, ...]

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.clues(cls.key))

    def write(self) -> dict[str, object]:
        return {self.key: [part.write() for part in self.parts]}

    def say(self, shape: Shape, truth: bool) -> str:
        return self.say_nested(shape, truth, one_is_enough=not truth)

    def holds(self, checker: Checker) -> bool:
        return all(part.holds(checker) for part in self.parts)

    def faults(self, checker: Checker) -> Iterator[str]:
        return (fault for part in self.parts if not part.holds(checker) for fault in part.faults(checker))

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return joined(And, (part.lower(shape, alphabet) for part in self.parts))

    def nested(self) -> Sequence[Condition]:
        return self.parts
