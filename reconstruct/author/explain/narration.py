"""Deductions in sentences, each after a reminder of the older notes that it leans on."""

from collections.abc import Collection, Iterator

from reconstruct.author.explain.rule import Deduction, Proof, Reason
from reconstruct.author.explain.wording import clauses, whereabouts

_MOST_RECALLED = 4


def told(proof: Proof, just_noted: Collection[str] = ()) -> Reason:
    reasons = list(_reasons(proof, set(just_noted)))
    clues = [clue for reason in reasons for clue in reason.clues]
    unstated = [clue for reason in reasons for clue in reason.unstated]
    return Reason(" ".join(reason.text for reason in reasons), clues, unstated)


def _reasons(proof: Proof, fresh: set[str]) -> Iterator[Reason]:
    for deduction in proof:
        rule, before, after = deduction
        old = [tile for tile in _leans_on(deduction) if tile not in fresh]
        if 0 < len(old) <= _MOST_RECALLED:
            yield Reason(f"Recall that {clauses(whereabouts(before, tile) for tile in old)}.")
            fresh.update(old)
        yield rule.tell(before, after)
        fresh.update(deduction.changed)


def _leans_on(deduction: Deduction) -> Iterator[str]:
    """The tiles without whose notes the rule would conclude less."""
    rule, marks, _ = deduction
    for tile in () if rule.quotes_notes else filter(marks.is_noted, marks.notes):
        if deduction.is_repeated_in(rule.apply(forgetful := marks.without_notes([tile]))):
            marks = forgetful
        elif marks.open[tile]:
            yield tile
