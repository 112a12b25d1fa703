"""Deductions, and making them by applying rules in turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Rule
from reconstruct.deadline import Deadline


class Deduction(NamedTuple):
    """One use of a rule that added something to the marks."""

    rule: Rule
    before: Marks
    after: Marks

    @property
    def places(self) -> bool:
        """Whether it fills a cell."""
        return self.after.empty != self.before.empty

    @property
    def is_note(self) -> bool:
        """Whether it is only a means to an end: it neither fills a cell nor finds a contradiction."""
        return not self.places and not self.after.broken

    @property
    def changed(self) -> list[str]:
        """The tiles that it placed, or struck from some cell."""
        return self.after.changed_since(self.before)

    @property
    def noted(self) -> list[str]:
        """The tiles that have notes before it, unless the rule gives its notes itself."""
        if self.rule.quotes_notes:
            return []
        return [tile for tile in self.before.notes if self.before.is_noted(tile)]

    def bare(self) -> "Deduction":
        """The same deduction, made from only the notes that it needs.

        A rule does not report which notes it read. They are found by rubbing notes out and applying it again.
        """
        rule, before, after = self
        chosen = [choice.tile for choice in before.choices] if rule.picks_orientation else []
        noted = [tile for tile in self.noted if tile not in chosen]
        if not noted:
            return self
        if self._follows_without(noted):
            needless = noted
        else:
            needless = []
            longest_first = sorted(noted, key=lambda tile: -before.open[tile].bit_count())
            for tile in longest_first:
                if self._follows_without([*needless, tile]):
                    needless.append(tile)
        untouched = set(needless).difference(self.changed)
        return Deduction(rule, before.without_notes(needless), after.without_notes(untouched))

    def is_known(self, marks: Marks) -> bool:
        """Whether the marks hold all that this deduction added."""
        before, after = self.before, self.after
        if marks.broken or after.broken:
            return marks.broken
        if marks.choices != after.choices or marks.loose != after.loose:
            return False
        if marks.empty & ~after.empty or not after.rulings - before.rulings <= marks.rulings:
            return False
        return not any(marks.open[tile] & before.open[tile] & ~after.open[tile] for tile in self.changed)

    def is_repeated_in(self, marks: Marks) -> bool:
        """Whether the marks also agree on what is left for each tile that it changed."""
        if not self.is_known(marks):
            return False
        return marks.broken or all(marks.options[tile] == self.after.options[tile] for tile in self.changed)

    def _follows_without(self, noted: Iterable[str]) -> bool:
        return self.is_repeated_in(self.rule.apply(self.before.without_notes(noted)))


Proof = list[Deduction]
Goal = Callable[[Marks], bool]
"""Whether marks show what a proof sets out to show."""


def is_broken(marks: Marks) -> bool:
    """The goal of a proof by contradiction."""
    return marks.broken


def is_solved(marks: Marks) -> bool:
    """The goal for a puzzle that has an answer: the grid is full, and the right way round."""
    return not marks.empty and not marks.loose


def replay(marks: Marks, rules: Iterable[Rule]) -> Proof:
    """Apply each rule once, in order, as far as a contradiction. Those that add nothing are left out."""
    proof = []
    for rule in rules:
        if marks.broken:
            break
        after = rule.apply(marks)
        if after is not marks:
            proof.append(Deduction(rule, marks, after))
            marks = after
    return proof


def exhaust(marks: Marks, rules: Sequence[Rule], deadline: Deadline) -> Iterator[Deduction]:
    """Go round and round the rules, until none has anything to add."""
    idle = 0
    for rule in cycle(rules):
        if idle == len(rules) or marks.broken:
            return
        after = rule.apply(marks)
        if after is marks:
            idle += 1
            continue
        deadline.check()
        yield Deduction(rule, marks, after)
        marks = after
        idle = 0


def possible_deductions(marks: Marks, rules: Iterable[Rule]) -> Iterator[Deduction]:
    """What each rule would make of these same marks."""
    for rule in rules:
        after = rule.apply(marks)
        if after is not marks:
            yield Deduction(rule, marks, after)


def outcome(marks: Marks, deductions: Iterable[Deduction]) -> Marks:
    """The marks after the last of the deductions, or the given marks if there are none."""
    for deduction in deductions:
        marks = deduction.after
    return marks


def rules_of(proof: Proof) -> list[Rule]:
    return [deduction.rule for deduction in proof]
