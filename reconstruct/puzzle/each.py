"""A clue with `each row` or `each column` for a place: it holds of every such line in turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reconstruct.board.places import Place
from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import And, Primitive, joined
from reconstruct.puzzle.voice import Voice


@dataclass(frozen=True)
class ForEach(Condition):
    """It has no key of its own: `Entry` wraps any kind of clue in it."""

    template: Condition
    """The clue as it is written and said."""
    places: tuple[Place, ...]
    """Those of its places that stand for every line."""
    instances: tuple[Condition, ...]

    def write(self) -> dict[str, object]:
        return self.template.write()

    def say(self, voice: Voice, truth: bool) -> str:
        if truth and self.template.can_say_each_line:
            return self.template.say(replace(voice, says_each_line=True), True)
        lines = voice.listed(voice(f"{'every' if truth else 'some'}-{place.each}") for place in self.places)
        return voice("for_lines", lines=lines, clause=self.template.say(voice, truth))

    def holds(self, full: FullGrid) -> bool:
        return all(instance.holds(full) for instance in self.instances)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        return joined(And, (instance.lower(shape, alphabet) for instance in self.instances))

    def nested(self) -> Sequence[Condition]:
        return self.instances

    def subjects(self) -> list[str]:
        return self.template.subjects()
