"""What every way of reasoning has in common, and applying several in turn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from reconstruct.author.explain.marks import Marks
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue

_LONG_NOTE = 8


class Grade(IntEnum):
    EASY = 0
    """One tile or one short clue at a time, against the tiles that are already in the grid."""
    MEDIUM = 1
    """By playing tiles that are not yet placed against each other."""
    HARD = 2
    """By supposing something and following it through."""


Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
"""The name of each `Grade`."""


class Reason(NamedTuple):
    text: str
    clues: Sequence[Clue] = ()
    unstated: Sequence[Clue] = ()
    """Those of the clues that a reader must look up, since the text does not spell them out."""


class Rule(ABC):
    """One piece of reasoning, about one tile, cell or clue. It is sound on any marks that it is given."""

    technique: str
    effort: int
    """How hard it is to follow: 1 is a glance. It has no part in the grade."""
    grade = Grade.EASY
    subject: str | None = None
    """The tile that it is about, if it is about one."""
    picks_orientation = False
    """Whether it holds of some image of each solution, and not of every solution as it stands."""
    quotes_notes = False
    """Whether `tell` itself gives any notes that the rule reads."""
    says_what_is_left = True
    """Whether `tell` says where a tile may still be, having struck it from some cells."""

    @abstractmethod
    def apply(self, marks: Marks) -> Marks:
        """Better marks, or the very same if this rule has nothing to add."""

    @abstractmethod
    def tell(self, before: Marks, after: Marks) -> Reason:
        """Why `apply` made the one from the other."""

    def effort_on(self, marks: Marks) -> float:
        """`effort`, for a rule that is easier on some marks than on others."""
        return self.effort

    def trouble_spot(self, marks: Marks) -> int:
        """The cells to point at when `apply` finds these marks broken."""
        return marks.options[self.subject] if self.subject else 0

    def weaker(self, before: Marks, after: Marks) -> Iterable["Rule"]:
        """Forms of the rule that would have concluded less, and so be shorter to tell."""
        return ()


class Deduction(NamedTuple):
    rule: Rule
    before: Marks
    after: Marks

    @property
    def places(self) -> bool:
        return self.after.empty != self.before.empty

    @property
    def is_news(self) -> bool:
        return self.places or self.after.broken

    @property
    def changed(self) -> list[str]:
        """The tiles that it placed, or struck from some cell."""
        before, after = self.before, self.after
        left, was, now = before.open, before.placed, after.placed
        return [tile for tile, notes in after.notes.items() if left[tile] & ~notes or now[tile] != was[tile]]

    def bare(self) -> "Deduction":
        """The same, from only the notes that it needs. Told from those, it can use none unawares."""
        rule, before, after = self
        if rule.quotes_notes:
            return self
        chosen = [tile for tile, _ in before.choices] if rule.picks_orientation else []
        noted = [tile for tile in self.noted if tile not in chosen]
        noted.sort(key=lambda tile: -before.open[tile].bit_count())
        forgotten: set[str] = set()
        # All at once if that will do, and else one by one, the longest first.
        for tiles in [set(noted), *({tile} for tile in noted)]:
            if tiles - forgotten and self.is_repeated_in(rule.apply(less := before.without_notes(tiles))):
                before, forgotten = less, forgotten | tiles
        return Deduction(rule, before, after.without_notes(forgotten.difference(self.changed)))

    @property
    def noted(self) -> list[str]:
        """The tiles that have notes before it, which the rule does not itself give."""
        return [] if self.rule.quotes_notes else list(filter(self.before.is_noted, self.before.notes))

    def is_known(self, marks: Marks) -> bool:
        """Whether the marks hold all that this deduction added."""
        before, after = self.before, self.after
        if marks.broken or after.broken:
            return marks.broken
        return (
            (marks.choices, marks.loose) == (after.choices, after.loose)
            and not marks.empty & ~after.empty
            and not any(marks.open[tile] & before.open[tile] & ~after.open[tile] for tile in self.changed)
        )

    def is_repeated_in(self, marks: Marks) -> bool:
        """Whether the marks also agree on what is left for each tile that it changed."""
        return self.is_known(marks) and (
            marks.broken or all(marks.options[tile] == self.after.options[tile] for tile in self.changed)
        )


Proof = list[Deduction]
IsDone = Callable[[Marks], bool]


def replay(marks: Marks, rules: Iterable[Rule]) -> Iterator[Deduction]:
    """Each rule once, in order, as far as a contradiction. Those that add nothing are left out."""
    for rule in rules:
        if marks.broken:
            return
        if (after := rule.apply(marks)) is not marks:
            yield Deduction(rule, marks, after)
            marks = after


def outcome(marks: Marks, deductions: Iterable[Deduction]) -> Marks:
    for deduction in deductions:
        marks = deduction.after
    return marks


def exhaust(marks: Marks, rules: Sequence[Rule], deadline: Deadline) -> Iterator[Deduction]:
    """Round and round the rules, until none has anything to add."""
    if marks.broken or not rules:
        return
    last = len(rules) - 1
    while True:
        deadline.check()
        start = marks
        for index, rule in enumerate(rules):
            if (after := rule.apply(marks)) is not marks:
                yield Deduction(rule, marks, after)
                if after.broken:
                    return
                marks, last = after, index
            elif index == last and marks is start:
                return


def effort(proof: Proof) -> float:
    """The work of following a proof: each rule's own, and that of reading and pencilling notes."""
    return sum(map(_effort, proof))


def reading(cells: int) -> float:
    """The work of reading a note of these cells. Pencilling it takes twice that."""
    return 1 / 2 + min(cells.bit_count(), _LONG_NOTE) / 4


@lru_cache(maxsize=1024)
def _effort(deduction: Deduction) -> float:
    rule, before, after = deduction
    read = sum(reading(before.open[tile]) for tile in deduction.bare().noted)
    written = max((reading(after.open[tile]) for tile in deduction.changed), default=reading(0))
    return rule.effort_on(before) + read + (0 if deduction.is_news else 2 * written)


def is_broken(marks: Marks) -> bool:
    return marks.broken
