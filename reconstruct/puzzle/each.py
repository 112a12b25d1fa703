"""A clue with `each row` or `each column` for a place: it holds of every such line in turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from reconstruct.board.shape import Shape
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.primitives import And, Primitive, joined
from reconstruct.text.phrases import listed


@dataclass(frozen=True)
class ForEach(Condition):
    template: Condition
    """The clue as it is written and said."""
    lines: tuple[str, ...]
    """`row`, `column` or `row or column`, for each such place in the clue."""
    instances: tuple[Condition, ...]

    @classmethod
    def read(cls, entry: object) -> NoReturn:
        raise TypeError("this has no key of its own: `Entry` wraps any kind in it")

    def write(self) -> dict[str, object]:
        return self.template.write()

    def say(self, shape: Shape, truth: bool) -> str:
        lines = listed(f"{'each' if truth else 'at least one'} {line}" for line in self.lines)
        return f"for {lines}, {self.template.say(shape, truth)}"

    def holds(self, checker: Checker) -> bool:
        return all(instance.holds(checker) for instance in self.instances)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return joined(And, (instance.lower(shape, alphabet) for instance in self.instances))

    def nested(self) -> Sequence[Condition]:
        return self.instances

    def subjects(self) -> list[str]:
        return self.template.subjects()
