"""Making a proof short. Every change is tested by replaying the proof, so none can make it unsound."""

from collections.abc import Iterable, Sequence

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Deduction, IsDone, Proof, Rule, effort, outcome, replay
from reconstruct.deadline import Deadline

_CUTS = (16, 4, 1)
"""How many deductions to try leaving out at once. Most of a rough proof goes in the large cuts."""


def pruned(proof: Proof, is_done: IsDone, deadline: Deadline) -> Proof:
    """The proof without the deductions that its end does not need."""
    for size in _CUTS:
        for index in reversed(range(0, len(proof), size)):
            deadline.check()
            if (rest := _reaching(is_done, proof[index].before, _rules(proof[index + size :]))) is not None:
                proof = proof[:index] + rest
    return proof


def trimmed(proof: Proof, is_done: IsDone, deadline: Deadline) -> Proof:
    """The proof with no deduction making more notes than are used."""
    index = 0
    while index < len(proof):
        deadline.check()
        rule, before, after = proof[index]
        later = _rules(proof[index + 1 :])
        tries = (_reaching(is_done, before, [weaker, *later]) for weaker in rule.weaker(before, after))
        if rest := next(filter(None, tries), None):
            proof = proof[:index] + rest
        else:
            index += 1
    return pruned(proof, is_done, deadline)


def simplified(proof: Proof, is_done: IsDone, rules: Sequence[Rule], deadline: Deadline) -> Proof:
    """The proof with an easier rule wherever one will do. Pruning leaves heavy rules doing light work."""
    index = 0
    while index < len(proof):
        deadline.check()
        deduction, later = proof[index], _rules(proof[index + 1 :])
        easier = (rule for rule in rules if rule.effort < deduction.rule.effort)
        as_good = (rule for rule in easier if deduction.is_known(rule.apply(deduction.before)))
        tries = (_reaching(is_done, deduction.before, [rule, *later]) for rule in as_good)
        if deduction.changed and (rest := next(filter(None, tries), None)):
            proof = proof[:index] + rest
        index += 1
    return proof


def reordered(proof: Proof, is_done: IsDone, deadline: Deadline) -> Proof:
    """The proof with neighbouring deductions swapped wherever that makes for shorter notes."""
    for index in range(len(proof) - 1):
        deadline.check()
        first, second, *later = tail = proof[index:]
        swapped = None if first.places else _reaching(is_done, first.before, _rules([second, first, *later]))
        if swapped and len(swapped) == len(tail) and effort(swapped[:2]) < effort(tail[:2]):
            proof = proof[:index] + swapped
    return proof


def easiest_first(proof: Proof, is_done: IsDone, rules: Sequence[Rule], deadline: Deadline) -> Proof:
    """The proof with no tile waiting that is easier to place than the next one, with its notes."""
    index = 0
    while index < len(proof):
        deadline.check()
        rest, marks = proof[index:], proof[index].before
        stage = rest[: next((n for n, each in enumerate(rest, 1) if each.is_news), len(rest))]
        easier = (each.rule for each in placements(marks, rules, effort(stage)))
        tries = (_reaching(is_done, marks, [rule, *_rules(rest)]) for rule in easier)
        if sooner := next(filter(None, tries), None):
            proof = proof[:index] + _without_idle_notes(sooner, is_done, deadline)
        index += 1
    return proof


def placements(marks: Marks, rules: Sequence[Rule], below: float) -> list[Deduction]:
    """The deductions of less effort than this that at once place a tile or break the marks, easiest first."""
    made = (Deduction(rule, marks, after) for rule in rules if (after := rule.apply(marks)) is not marks)
    efforts = {each: effort([each]) for each in made if each.is_news}
    return sorted((each for each in efforts if efforts[each] < below), key=efforts.__getitem__)


def _without_idle_notes(proof: Proof, is_done: IsDone, deadline: Deadline) -> Proof:
    for index in reversed(range(len(proof))):
        deadline.check()
        note, *later = proof[index:]
        if not note.is_news and (rest := _reaching(is_done, note.before, _rules(later))):
            proof = proof[:index] + rest
    return proof


def deferred(proof: Proof, is_done: IsDone, deadline: Deadline) -> Proof:
    """The proof with each note made just before it is used, when it is shortest and fresh in the mind."""
    for index in reversed(range(len(proof))):
        while index + 1 < len(proof) and _can_wait(*proof[index : index + 2]):
            deadline.check()
            note, following, *later = proof[index:]
            rest = _reaching(is_done, note.before, _rules([following, note, *later]))
            if not rest or rest[0].rule is not following.rule or not following.is_repeated_in(rest[0].after):
                break
            proof, index = proof[:index] + rest, index + 1
    return pruned(proof, is_done, deadline)


def _can_wait(note: Deduction, following: Deduction) -> bool:
    rule, before, after = note
    is_note = bool(note.changed) and not note.places and after.choices == before.choices
    return is_note and (rule.subject is None or rule.subject != following.rule.subject)


def _rules(proof: Proof) -> list[Rule]:
    return [deduction.rule for deduction in proof]


def _reaching(is_done: IsDone, marks: Marks, rules: Iterable[Rule]) -> Proof | None:
    proof = list(replay(marks, rules))
    return proof if is_done(outcome(marks, proof)) else None
