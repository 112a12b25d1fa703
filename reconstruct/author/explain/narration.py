"""Deductions in sentences, each after a reminder of the older notes that it leans on."""

from collections.abc import Callable, Collection

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.proof import Deduction, Proof
from reconstruct.author.explain.rule import Reason
from reconstruct.author.explain.rules.counting import OnlyPlace
from reconstruct.author.explain.rules.neighbours import Touch
from reconstruct.author.explain.wording import recalled

SHORT_STEP = 40
"""The words that can be taken in at one reading. Deductions are told together only up to this length."""
LONGEST_STEP = 80
"""The words that can be held in mind with care. A what-if is kept to this, where there is a choice."""


def told(proof: Proof, just_noted: Collection[str] = ()) -> Reason:
    """The deductions as one paragraph. The reader has this moment been given the notes on `just_noted`."""
    narrator = _Narrator(just_noted)
    reasons = [narrator.tell(deduction) for deduction in proof]
    return Reason(
        text=" ".join(reason.text for reason in reasons),
        clues=[clue for reason in reasons for clue in reason.clues],
        unstated=[clue for reason in reasons for clue in reason.unstated],
    )


def paragraphs(proof: Proof, belong_together: Callable[[Deduction, Deduction], bool]) -> list[Proof]:
    """The proof cut wherever two deductions do not belong together, or a paragraph would grow too long."""
    runs: list[Proof] = []
    for deduction in proof:
        run = runs[-1] if runs else []
        if run and belong_together(run[-1], deduction) and words_in([*run, deduction]) <= SHORT_STEP:
            run.append(deduction)
        else:
            runs.append([deduction])
    return runs


def word_count(text: str) -> int:
    return len(text.split())


def words_in(proof: Proof) -> int:
    return word_count(told(proof).text)


class _Narrator:
    """Tells the deductions of one paragraph, and keeps track of which notes the reader has in mind."""

    def __init__(self, just_noted: Collection[str]) -> None:
        self._in_mind = set(just_noted)
        self._struck_silently: dict[str, Marks] = {}
        """For a noted tile that a rule struck without saying what is left, the marks from before that."""

    def tell(self, deduction: Deduction) -> Reason:
        bare = deduction.bare()
        old_notes = self._to_recall(bare)
        self._in_mind.update(old_notes)
        self._keep_track_of(deduction)
        rule, before, after = bare
        if isinstance(rule, Touch) and list(old_notes) == [rule.tile] and before.most[rule.tile] == 1:
            return rule.tell(before, after, recalling=True)
        reason = rule.tell(before, after)
        if not old_notes:
            return reason
        return reason._replace(text=f"Recall that {recalled(old_notes)}. {reason.text}")

    def _to_recall(self, bare: Deduction) -> dict[str, Marks]:
        """The tiles whose notes the deduction needs and the reader lacks, each with the marks to quote."""
        notes = dict.fromkeys(bare.noted, bare.before)
        if isinstance(bare.rule, OnlyPlace) and bare.rule.tile in self._struck_silently:
            notes[bare.rule.tile] = self._struck_silently[bare.rule.tile]
        return {tile: marks for tile, marks in notes.items() if tile not in self._in_mind}

    def _keep_track_of(self, deduction: Deduction) -> None:
        rule, before, after = deduction
        for tile in deduction.changed:
            if rule.says_what_is_left and after.is_last_owed(tile):
                self._in_mind.add(tile)
            elif before.is_noted(tile):
                self._struck_silently.setdefault(tile, before)
