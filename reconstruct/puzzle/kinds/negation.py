"""`{not: CLUE}`: it does not hold. An `absent` word is one of these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.shape import Shape
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import Primitive, negated


@dataclass(frozen=True)
class Not(Condition):
    key = "not"
    condition: Condition

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.clue(cls.key))

    def write(self) -> dict[str, object]:
        inner = self.condition.write()
        if inner.keys() == {"letter", "at"} and not self.condition.nested():
            return {"letter": inner["letter"], "not-at": inner["at"]}
        return {self.key: inner}

    def say(self, shape: Shape, truth: bool) -> str:
        return self.condition.say(shape, not truth)

    def holds(self, checker: Checker) -> bool:
        return not self.condition.holds(checker)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return negated(self.condition.lower(shape, alphabet))

    def nested(self) -> Sequence[Condition]:
        return [self.condition]

    def paths(self, checker: Checker, truth: bool) -> Iterator[tuple[str, list[int]]]:
        return self.condition.paths(checker, not truth)
