"""Finding out how far the rules go, by the quickest way and with no thought for the telling.

Grades, explanations and hints all come from here. They differ only in where they start and in their goal.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.proof import Goal, Proof, exhaust, outcome, replay
from reconstruct.author.explain.rule import Grade, Rule, Technique
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.rules.orientation import Choose, Settle, best_choice
from reconstruct.author.explain.rules.what_if import WhatIf, best_what_if
from reconstruct.author.explain.toolkit import Toolkit
from reconstruct.board.grid import Grid

LastResort = Callable[[Marks], Rule | None]
"""Gives a rule to go on with when even what-ifs have run out."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A proof in the rough: all that `rules` can show, with a decision each time that they run out.

    A *decision* is a rule made for the moment: a choice of the way round, a what-if or a split into cases.
    """

    grade: Grade
    rules: Sequence[Rule]
    start: Marks
    goal: Goal
    opening: Proof
    """Writing in the given tiles, and counting."""
    working: Proof
    """Every deduction made after the opening, needed or not."""
    decisions: Sequence[Rule]

    @property
    def end(self) -> Marks:
        return outcome(self.start, self.opening + self.working)

    @property
    def is_finished(self) -> bool:
        return self.goal(self.end)

    def times_used(self, technique: Technique) -> int:
        """How many of the decisions are of this technique."""
        return _times_used(technique, self.decisions)


class Reasoner:
    """Works from some marks towards a goal.

    `answer` proves nothing. It picks among choices that are equally good, and spares supposing what is true.
    """

    def __init__(
        self, book: Rulebook, answer: Grid | None, goal: Goal, last_resort: LastResort | None = None
    ) -> None:
        self._book = book
        self._answer = answer
        self._goal = goal
        self._last_resort = last_resort

    def can_finish(self, starts: Sequence[Marks], toolkit: Toolkit) -> bool:
        """Whether the toolkit reaches the goal from any of the starts."""
        return any(self._plan(start, toolkit).is_finished for start in _usable(starts, toolkit))

    def easiest_plan(self, starts: Sequence[Marks], toolkits: Iterable[Toolkit]) -> Plan:
        """A finished plan with the first of the toolkits that has one, or else the furthest with the last."""
        for toolkit in toolkits:
            plan = self._best_plan(starts, toolkit)
            if plan.is_finished:
                break
        return plan

    def _best_plan(self, starts: Sequence[Marks], toolkit: Toolkit) -> Plan:
        """The plan with least guessing. Of equals, that from the earliest start."""
        plans = []
        for start in _usable(starts, toolkit):
            plan = self._plan(start, toolkit)
            plans.append(plan)
            if plan.is_finished and not plan.times_used("cases"):
                if not plan.times_used("what-if"):
                    return plan
                # A later start is of use only if it does better, so it can be given up sooner.
                toolkit = replace(toolkit.without({"cases"}), most_what_ifs=plan.times_used("what-if") - 1)
        return min(plans, key=_shortfall)

    def _plan(self, start: Marks, toolkit: Toolkit) -> Plan:
        """Apply the toolkit's rules and take decisions, until the goal is reached or nothing is left."""
        rules = self._book.rules(toolkit)
        opening = replay(start, filter(toolkit.allows, self._book.opening))
        marks = outcome(start, opening)
        working: Proof = []
        decisions: list[Rule] = []
        deductions = exhaust(marks, rules, self._book.deadline)
        while not self._goal(marks) and not marks.broken:
            if deduction := next(deductions, None):
                working.append(deduction)
                marks = deduction.after
            elif decision := self._decision(marks, toolkit, decisions):
                decisions.append(decision)
                working += replay(marks, [decision])
                marks = working[-1].after
                deductions = exhaust(marks, rules, self._book.deadline)
            else:
                break
        return Plan(
            grade=toolkit.grade,
            rules=rules,
            start=start,
            goal=self._goal,
            opening=opening,
            working=working,
            decisions=decisions,
        )

    def _decision(self, marks: Marks, toolkit: Toolkit, earlier: Sequence[Rule]) -> Rule | None:
        """The easiest way to go on when the rules have nothing to add."""
        book = self._book
        if toolkit.allows(Choose) and (choice := best_choice(marks, book.tiles, self._answer)):
            return choice
        if marks.loose and toolkit.allows(Settle):
            settle = Settle(marks, book.puzzle, book.oriented_readings)
            if settle.apply(marks) is not marks:
                return settle
        if not toolkit.allows(WhatIf) or _times_used("what-if", earlier) == toolkit.most_what_ifs:
            return None
        if what_if := best_what_if(marks, book.rules(toolkit), self._answer, book.deadline):
            return what_if
        if self._last_resort and "cases" not in toolkit.banned:
            return self._last_resort(marks)
        return None


def _usable(starts: Sequence[Marks], toolkit: Toolkit) -> Sequence[Marks]:
    """A grid that may be any way round gives nothing to go on unless a way can be chosen."""
    if toolkit.allows(Choose):
        return starts
    return [start for start in starts if not start.loose] or starts


def _times_used(technique: Technique, rules: Iterable[Rule]) -> int:
    return sum(rule.technique == technique for rule in rules)


def _shortfall(plan: Plan) -> tuple[int, ...]:
    """A key that puts the better of two plans first. One that stops the wrong way round shows nothing."""
    guesses = (plan.times_used("cases"), plan.times_used("what-if"))
    if plan.is_finished:
        return (0, *guesses)
    return (1, plan.end.loose, plan.end.empty.bit_count(), *guesses)
