"""Finding out how far the rules go, by the quickest way and with no thought for the telling."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.orientation import Choose, Settle
from reconstruct.author.explain.rule import Deduction, Grade, Proof, Rule, exhaust, outcome, replay
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.what_if import (
    LONG_WHAT_IF,
    SHORT_WHAT_IF,
    WhatIf,
    most_useful_what_if,
    plainest_what_if,
)
from reconstruct.board.grid import Grid

LastResort = Callable[[Marks], Rule | None]

FEW_WHAT_IFS = 3
"""With more than this, looking ahead for better ones costs much time and leaves the proof long."""
_PLAINEST = ("count", "neighbours", "only-place", "only-letter", "straight-line", "direction", "clue")


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A proof in the rough: all that `rules` can show, with a decision each time that they run out."""

    grade: Grade
    rules: Sequence[Rule]
    start: Marks
    opening: Proof
    decisions: tuple[Rule, ...] = ()
    working: Proof
    """Every deduction made after the opening."""
    is_finished: bool = False

    @property
    def end(self) -> Marks:
        return outcome(self.start, self.working[-1:] or self.opening)

    @property
    def guesswork(self) -> int:
        return sum(rule.effort for rule in self.decisions if rule.grade is Grade.HARD)

    @property
    def what_ifs(self) -> int:
        return sum(isinstance(rule, WhatIf) for rule in self.decisions)

    def is_reached(self, marks: Marks) -> bool:
        """Whether the marks show as much as the plan does."""
        if (end := self.end).broken:
            return marks.broken
        return marks.empty == end.empty and marks.loose == end.loose


class Reasoner:
    """`answer` only picks among choices that are equally good, and spares trying what cannot fail.

    One that `looks_ahead` weighs what each what-if would gain, and so tends to need fewer and shorter ones.
    """

    def __init__(
        self,
        book: Rulebook,
        answer: Grid | None,
        most_what_ifs: int | None = None,
        *,
        looks_ahead: bool = False,
    ) -> None:
        self._what_if = most_useful_what_if if looks_ahead else plainest_what_if
        self._most_what_ifs = most_what_ifs
        self._book = book
        self._deadline = book.deadline
        self._answer = answer.tiles if answer else ()

    def plans(self, grade: Grade) -> Iterator[Plan]:
        """How far the rules of this grade get from each start."""
        rules = self._book.rules(grade)
        for start in self._book.starts():
            opening = list(replay(start, self._book.opening))
            yield self.continued(Plan(grade=grade, rules=rules, start=start, opening=opening, working=[]))

    def with_plainest_rules(self, plan: Plan) -> Plan:
        """A finished plan made again from the plainest techniques, if those are enough."""
        if plan.grade is Grade.HARD:
            return plan
        rules = [rule for rule in plan.rules if rule.technique in _PLAINEST]
        plainer = self.continued(replace(plan, rules=rules, decisions=(), working=[]))
        return plainer if plainer.is_finished and not plainer.decisions else plan

    def continued(self, plan: Plan, last_resort: LastResort | None = None) -> Plan:
        while True:
            plan = replace(plan, working=[*plan.working, *self._deductions(plan.end, plan.rules)])
            marks = plan.end
            if marks.broken or (self._answer and not marks.empty and not marks.loose):
                return replace(plan, is_finished=True)
            if not (decision := self._decision(marks, plan, last_resort)):
                return replace(plan, is_finished=False)
            working = [*plan.working, *replay(marks, [decision])]
            plan = replace(plan, decisions=(*plan.decisions, decision), working=working)

    def _deductions(self, marks: Marks, rules: Sequence[Rule]) -> Iterator[Deduction]:
        """Where there is an answer, no rule can fault a full grid, so none is asked to."""
        deductions = exhaust(marks, rules, self._deadline)
        while (marks.empty or not self._answer) and (deduction := next(deductions, None)):
            yield deduction
            marks = deduction.after

    def _decision(self, marks: Marks, plan: Plan, last_resort: LastResort | None) -> Rule | None:
        book = self._book
        if choice := Choose.best(marks, book.tiles, self._answer):
            return choice
        if (
            marks.loose
            and (settle := Settle(marks, book.puzzle, book.oriented_readings)).apply(marks) is not marks
        ):
            return settle
        if plan.grade is not Grade.HARD or plan.what_ifs == self._most_what_ifs:
            return None
        longest = LONG_WHAT_IF if last_resort else SHORT_WHAT_IF
        what_if = self._what_if(marks, plan.rules, self._answer, longest, self._deadline)
        return what_if or (last_resort(marks) if last_resort else None)
