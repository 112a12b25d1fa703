"""`say` on a clue that is inside another, such as one of the statements of a liar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import Primitive
from reconstruct.puzzle.voice import Voice

SAY = "say"


@dataclass(frozen=True)
class Said(Condition):
    """A condition in the setter's own words.

    An entry of `clues` keeps its sentence in `Clue.say` instead, so that a word clue is still seen to be one.
    """

    condition: Condition
    sentence: str

    def write(self) -> dict[str, object]:
        return self.condition.write() | {SAY: self.sentence}

    def say(self, voice: Voice, truth: bool) -> str:
        clause = self.sentence.removesuffix(".")
        return clause if truth else voice("denied_sentence", clause=clause)

    def holds(self, full: FullGrid) -> bool:
        return self.condition.holds(full)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return self.condition.lower(shape, alphabet)

    def nested(self) -> Sequence[Condition]:
        return [self.condition]

    def faults(self, full: FullGrid) -> Iterator[str]:
        return self.condition.faults(full)
