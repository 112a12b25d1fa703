"""Writing a plan out as a proof that is short and easy to follow.

A *stage* ends when a tile is placed or a decision made, and has only the notes which that needs.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from random import Random

from reconstruct.author.explain.clue_rules import Givens
from reconstruct.author.explain.counting import Count
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.pruning import (
    deferred,
    easiest_first,
    placements,
    pruned,
    reordered,
    simplified,
    trimmed,
)
from reconstruct.author.explain.reasoner import Plan
from reconstruct.author.explain.rule import Deduction, Proof, Rule, effort, outcome, replay
from reconstruct.deadline import Deadline

_DRAFTS = 4
_STAGES_COMPARED = 8
_PLAIN = 3.5
"""The effort below which a placement is taken without a look at what notes might give."""


def composed(plan: Plan, deadline: Deadline) -> Proof:
    """The best of a few drafts, each of which meets equally easy rules in another order."""
    orders = (
        Random(seed).sample(plan.rules, len(plan.rules)) if seed else plan.rules for seed in range(_DRAFTS)
    )
    drafts = (_draft(plan, sorted(rules, key=lambda rule: rule.effort), deadline) for rules in orders)
    best = min((pruned(draft, plan.is_reached, deadline) for draft in drafts), key=effort)
    for polish in (reordered, trimmed, deferred):
        best = polish(best, plan.is_reached, deadline)
    best = simplified(best, plan.is_reached, plan.rules, deadline)
    opening = list(takewhile(lambda deduction: isinstance(deduction.rule, Givens | Count), best))
    return opening + easiest_first(best[len(opening) :], plan.is_reached, plan.rules, deadline)


def _draft(plan: Plan, rules: Sequence[Rule], deadline: Deadline) -> Proof:
    proof, decisions = list(plan.opening), iter(plan.decisions)
    while not plan.is_reached(marks := outcome(plan.start, proof)):
        if not (stage := easiest_stage(marks, rules, decisions, deadline)):
            return plan.opening + plan.working  # some rules depend on the order in which others are used
        proof += stage
    return proof


def easiest_stage(
    marks: Marks, rules: Sequence[Rule], decisions: Iterator[Rule], deadline: Deadline
) -> Proof:
    deadline.check()
    if seen := placements(marks, [rule for rule in rules if rule.effort_on(marks) < _PLAIN], _PLAIN):
        return seen[:1]
    stages = islice(_stages(marks, rules, decisions, deadline), _STAGES_COMPARED)
    return min((pruned(stage, stage[-1].is_known, deadline) for stage in stages), key=effort, default=[])


def _stages(
    marks: Marks, rules: Sequence[Rule], decisions: Iterator[Rule], deadline: Deadline
) -> Iterator[Proof]:
    """Go round the rules making notes until some of them place a tile. If none does, take a decision."""
    notes: Proof = []
    while True:
        deadline.check()
        noted, placed = len(notes), False
        for rule in rules:
            deduction = Deduction(rule, marks, rule.apply(marks))
            if deduction.is_news:
                placed = True
                yield [*notes, deduction]
            elif deduction.after is not marks:
                notes.append(deduction)
                marks = deduction.after
        if placed:
            return
        if len(notes) == noted:
            yield from ([*notes, made] for made in islice(replay(marks, decisions), 1))
            return
