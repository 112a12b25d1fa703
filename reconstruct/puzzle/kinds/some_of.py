"""`{count: 3, of: [CLUE, ...]}`: so many of them hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import Condition, WordPath
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import Primitive, some_of
from reconstruct.puzzle.voice import Voice
from reconstruct.text.phrases import counted


@dataclass(frozen=True)
class SomeOf(Kind):
    key = "of"
    other_keys = ("count",)
    parts: tuple[Condition, ...]
    count: Count

    @classmethod
    def read(cls, entry: Entry) -> Self:
        if "count" not in entry.fields:
            entry.node.refuse("of needs a count", "Say how many of its clues hold, as in `count: 2`.")
        parts, count = entry.clues(cls.key), entry.value("count", Count.read)
        if count.most_of(len(parts)) > len(parts):
            cause = f"the count is {count.write()}, but `of` has only {counted(len(parts), 'clue')}"
            entry.fields["count"].refuse(cause, f"Count up to {len(parts)} at most, or add clues.")
        return cls(parts, count)

    def write(self) -> dict[str, object]:
        return {"count": self.count.write(), self.key: [part.write() for part in self.parts]}

    def say(self, voice: Voice, truth: bool) -> str:
        count = self.count
        if not truth and (opposite := count.opposite()):
            count, truth = opposite, True
        return voice.stated(self._clause(voice, count), truth)

    def holds(self, full: FullGrid) -> bool:
        return self.count.allows(sum(part.holds(full) for part in self.parts))

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        parts = [part.lower(shape, alphabet) for part in self.parts]
        return some_of(parts, self.count.least, self.count.most_of(len(parts)))

    def nested(self) -> Sequence[Condition]:
        return self.parts

    def paths(self, full: FullGrid, truth: bool) -> Iterator[WordPath]:
        """Whether too many hold or too few, a part that is false has no path to show."""
        return super().paths(full, True)

    def _clause(self, voice: Voice, count: Count) -> str:
        """Three true of four is said as one false, which is how a setter thinks of a liar."""
        clauses, total = voice.clauses(self.clauses_of_parts(voice, True)), len(self.parts)
        if count.least == total:
            return voice("all", clauses=clauses)
        if count.most == 0:
            return voice("none", clauses=clauses)
        if count.least == count.most and count.least > total / 2:
            liars = total - count.least
            return voice("some_false", liars, amount=voice.how_many(Count.exactly(liars)), clauses=clauses)
        return voice("some_true", count.most or count.least, amount=voice.how_many(count), clauses=clauses)
