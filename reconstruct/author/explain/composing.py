"""Writing a plan out as a proof that is short and easy to follow.

The proof is built one *stage* at a time, always taking the easiest. A stage places a tile or takes a
decision, after making only the notes which that needs.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from reconstruct.author.explain.effort import effort
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.proof import Deduction, Goal, Proof, outcome, possible_deductions, replay
from reconstruct.author.explain.reasoner import Plan
from reconstruct.author.explain.rule import Rule
from reconstruct.author.explain.shortening import pruned, tidied
from reconstruct.deadline import Deadline

_STAGES_COMPARED = 8
"""Each stage that makes notes must be pruned before it can be weighed, which takes most of the time."""
_OBVIOUS = 3.5
"""No stage that makes a note is less effort than this, so a placement that is needs no comparing."""


def composed(plan: Plan, deadline: Deadline) -> Proof:
    """A proof that gets as far as the plan does."""
    goal = plan.goal if plan.is_finished else _as_far_as(plan.end)
    proof = _stage_by_stage(plan, goal, deadline)
    if plan.end.empty:
        # Short of a full grid, some of the tiles that were placed may have no bearing on the goal.
        proof = pruned(proof, goal, deadline)
    return tidied(proof, goal, deadline)


def _as_far_as(end: Marks) -> Goal:
    return lambda marks: marks.empty == end.empty and marks.loose == end.loose


def _stage_by_stage(plan: Plan, goal: Goal, deadline: Deadline) -> Proof:
    proof = list(plan.opening)
    decisions = iter(plan.decisions)
    marks = outcome(plan.start, proof)
    while not goal(marks):
        stage = _easiest_stage(marks, plan.rules, decisions, deadline)
        if not stage:
            # What some rules find depends on the order of the others, so a new order can come to a dead end.
            return pruned(plan.opening + plan.working, goal, deadline)
        proof += stage
        marks = outcome(marks, stage)
    return proof


def _easiest_stage(
    marks: Marks, rules: Sequence[Rule], decisions: Iterator[Rule], deadline: Deadline
) -> Proof:
    deadline.check()
    stages = _placements(marks, rules)
    if not any(effort(stage) < _OBVIOUS for stage in stages):
        for rough in islice(_rough_stages(marks, rules, decisions, deadline), _STAGES_COMPARED):
            stages.append(pruned(rough, rough[-1].is_known, deadline))
    if not stages:
        return []
    *notes, last = min(stages, key=effort)
    if notes and last.rule in rules:
        # The notes may allow an easier placement than the one that they were made for.
        return notes + min(_placements(last.before, rules), key=effort)
    return [*notes, last]


def _placements(marks: Marks, rules: Sequence[Rule]) -> list[Proof]:
    """The stages that need no new notes. A contradiction counts as a placement."""
    return [[deduction] for deduction in possible_deductions(marks, rules) if not deduction.is_note]


def _rough_stages(
    marks: Marks, rules: Sequence[Rule], decisions: Iterator[Rule], deadline: Deadline
) -> Iterator[Proof]:
    """Go round the rules making notes until some place a tile. If none does, take the next decision."""
    notes: Proof = []
    has_placed, has_noted = False, True
    while has_noted and not has_placed:
        deadline.check()
        has_noted = False
        for rule in rules:
            deduction = Deduction(rule, marks, rule.apply(marks))
            if not deduction.is_note:
                has_placed = True
                yield [*notes, deduction]
            elif deduction.after is not marks:
                has_noted = True
                notes.append(deduction)
                marks = deduction.after
    if has_placed:
        return
    for decision in decisions:
        if taken := replay(marks, [decision]):
            yield notes + taken
            return
