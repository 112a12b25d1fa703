"""Deductions in sentences, each after a reminder of the older notes that it leans on."""

from collections.abc import Collection, Iterator

from reconstruct.author.explain.counting import OnlyPlace
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.neighbours import Touch
from reconstruct.author.explain.rule import Proof, Reason
from reconstruct.author.explain.wording import recalled

LONGEST_STEP = 80
"""The words that a step is kept to, where there is a choice."""


def told(proof: Proof, just_noted: Collection[str] = ()) -> Reason:
    """`just_noted` are the tiles whose cells the reader has this moment been given."""
    reasons = list(_reasons(proof, set(just_noted)))
    clues = [clue for reason in reasons for clue in reason.clues]
    unstated = [clue for reason in reasons for clue in reason.unstated]
    return Reason(" ".join(reason.text for reason in reasons), clues, unstated)


def word_count(text: str) -> int:
    return len(text.split())


def excess_words(proof: Proof) -> int:
    """By how many words it is too long for one step."""
    return max(0, word_count(told(proof).text) - LONGEST_STEP)


def _reasons(proof: Proof, fresh: set[str]) -> Iterator[Reason]:
    unsaid: dict[str, Marks] = {}  # the marks from before a rule struck the tile without naming it
    for deduction in proof:
        rule, before, after = bare = deduction.bare()
        old = {tile: before for tile in bare.noted if tile not in fresh}
        if isinstance(rule, OnlyPlace) and rule.subject in unsaid and rule.subject not in fresh:
            old[rule.subject] = unsaid[rule.subject]
        fresh.update(old)
        if isinstance(rule, Touch) and [(tile, before.most[tile]) for tile in old] == [(rule.subject, 1)]:
            yield rule.tell(before, after, recalling=True)
        else:
            yield from [Reason(f"Recall that {recalled(old)}.")] if old else []
            yield rule.tell(before, after)
        for tile in deduction.changed:
            if rule.says_what_is_left and after.owed(tile) == after.spare(tile) == 1:
                fresh.add(tile)
            elif tile not in fresh and deduction.before.is_noted(tile):
                unsaid.setdefault(tile, deduction.before)
