"""`{not: CLUE}`: it does not hold. An `absent` word is one of these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import Condition, WordPath
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import Primitive, negated
from reconstruct.puzzle.voice import Voice


@dataclass(frozen=True)
class Not(Kind):
    key = "not"
    condition: Condition

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.clue(cls.key))

    def write(self) -> dict[str, object]:
        inner = self.condition.write()
        # `not-at: each row` is denied of every row, which is not the same as denying `at: each row`.
        if not self.condition.nested():
            for key in ("at", "touches"):
                if inner.keys() == {"letter", key}:
                    return {"letter": inner["letter"], f"not-{key}": inner[key]}
        return {self.key: inner}

    def say(self, voice: Voice, truth: bool) -> str:
        return self.condition.say(voice, not truth)

    def holds(self, full: FullGrid) -> bool:
        return not self.condition.holds(full)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return negated(self.condition.lower(shape, alphabet))

    def nested(self) -> Sequence[Condition]:
        return [self.condition]

    def paths(self, full: FullGrid, truth: bool) -> Iterator[WordPath]:
        return self.condition.paths(full, not truth)
