"""Making a proof short. Every change is tested by replaying the proof, so none can make it unsound."""

from collections.abc import Iterable

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.proof import Deduction, Goal, Proof, outcome, replay, rules_of
from reconstruct.author.explain.rule import Rule
from reconstruct.deadline import Deadline

_CUTS = (16, 4, 1)
"""How many deductions to try leaving out at once. Most of a rough proof goes in the few large cuts."""


def pruned(proof: Proof, goal: Goal, deadline: Deadline) -> Proof:
    """The proof without the deductions that its goal does not need."""
    for size in _CUTS:
        for index in reversed(range(0, len(proof), size)):
            deadline.check()
            rest = _reaching(goal, proof[index].before, rules_of(proof[index + size :]))
            if rest is not None:
                proof = proof[:index] + rest
    return proof


def tidied(proof: Proof, goal: Goal, deadline: Deadline) -> Proof:
    """The proof with only the notes that it uses, each made just before it is used."""
    for tidy in (_without_idle_notes, _with_weaker_rules, _with_notes_deferred, _without_idle_notes):
        proof = tidy(proof, goal, deadline)
    return proof


def _without_idle_notes(proof: Proof, goal: Goal, deadline: Deadline) -> Proof:
    for index in reversed(range(len(proof))):
        deadline.check()
        deduction, *later = proof[index:]
        rest = _rewritten(proof[index:], rules_of(later), goal) if deduction.is_note else None
        if rest is not None:
            proof = proof[:index] + rest
    return proof


def _with_weaker_rules(proof: Proof, goal: Goal, deadline: Deadline) -> Proof:
    """The proof with no deduction concluding more than is used."""
    index = 0
    while index < len(proof):
        deadline.check()
        rule, before, after = proof[index]
        later = rules_of(proof[index + 1 :])
        for weaker in rule.weaker(before, after):
            if rest := _rewritten(proof[index:], [weaker, *later], goal):
                proof = proof[:index] + rest
                break
        else:
            index += 1
    return proof


def _with_notes_deferred(proof: Proof, goal: Goal, deadline: Deadline) -> Proof:
    """The later that a note is made, the shorter it is, and the fresher in the mind when it is used."""
    for first_index in reversed(range(len(proof))):
        index = first_index
        while index + 1 < len(proof) and (rest := _swapped(proof[index:], goal)):
            deadline.check()
            proof = proof[:index] + rest
            index += 1
    return proof


def _swapped(proof: Proof, goal: Goal) -> Proof | None:
    """The proof with its first two deductions swapped, if the first is a note that the second ignores."""
    note, following, *later = proof
    if not _can_wait(note, following):
        return None
    sooner = following.rule.apply(note.before)
    fills_the_same = following.places and not sooner.broken and sooner.empty == following.after.empty
    if not fills_the_same and not following.is_repeated_in(sooner):
        return None
    return _rewritten(proof, rules_of([following, note, *later]), goal)


def _can_wait(note: Deduction, following: Deduction) -> bool:
    """A choice of the way round keeps its place, and so do two deductions about the same tile."""
    if not note.is_note or note.rule.technique in ("symmetry", "orientation"):
        return False
    return note.rule.subject is None or note.rule.subject != following.rule.subject


def _rewritten(proof: Proof, rules: Iterable[Rule], goal: Goal) -> Proof | None:
    """The proof made with these rules instead, if they fill the same cells at the same points.

    Otherwise a note that made one placement easy could be dropped, and the work left to a harder rule.
    """

    def stages(deductions: Proof) -> list[int]:
        return [deduction.after.empty for deduction in deductions if deduction.places]

    other = _reaching(goal, proof[0].before, rules)
    return other if other is not None and stages(other) == stages(proof) else None


def _reaching(goal: Goal, marks: Marks, rules: Iterable[Rule]) -> Proof | None:
    """What the rules make of the marks, if that reaches the goal."""
    proof = replay(marks, rules)
    return proof if goal(outcome(marks, proof)) else None
