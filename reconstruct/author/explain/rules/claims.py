"""Reasoning about a list of *claims* of which only so many are true, as when one of them is a lie.

These rules only make *rulings* on the claims. After that, a claim or its denial is read as any clue is.
"""

from dataclasses import dataclass
from itertools import combinations

from reconstruct.author.explain.marks import Claim, Marks, Ruling
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.statement import Statement
from reconstruct.author.explain.wording import SHORT_LIST, cell_names, letter, nth, truth_name
from reconstruct.board.masks import union
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.primitives import letters_named, negated
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.text.phrases import capital, in_words, listed


@dataclass(frozen=True)
class ClaimList:
    """The claims of one clue, and how many of them are true."""

    whole: Statement
    claims: dict[Claim, Statement]
    """Each claim, with what it would say if it were true."""
    count: Count

    def allowed(self, truth: bool) -> int:
        """The most claims that may have this truth."""
        total = len(self.claims)
        return self.count.most_of(total) if truth else total - self.count.least

    def ruled(self, marks: Marks, truth: bool) -> list[Claim]:
        return [claim for claim in self.claims if Ruling(claim, truth) in marks.rulings]

    def undecided(self, marks: Marks) -> list[Claim]:
        return [claim for claim in self.claims if not marks.has_ruled_on(claim)]

    def limit(self, truth: bool) -> str:
        """`only one of the four statements may be false`."""
        amount = f"only {in_words(self.allowed(truth))}" if self.allowed(truth) else "none"
        return f"{amount} of the {in_words(len(self.claims))} statements may be {truth_name(truth)}"

    def reason(self, text: str) -> Reason:
        """The setter's own sentence is shown beside the step, since the step does not quote it."""
        clue = self.whole.clue
        return Reason(text, [clue], unstated=[clue] if clue.say else [])


class JudgeClaim(Rule):
    """A claim cannot be met, or cannot fail. The easy form goes by the grid alone, with no notes."""

    technique = "true-or-false"

    def __init__(self, claims: ClaimList, claim: Claim, propagator: Propagator, grade: Grade) -> None:
        self._claims = claims
        self._claim = claim
        self._statement = claims.claims[claim]
        self._propagator = propagator
        self.grade = grade
        self.effort = 2 if grade is Grade.EASY else 4

    def apply(self, marks: Marks) -> Marks:
        if marks.has_ruled_on(self._claim) or not self._statement.bears_on(marks):
            return marks
        known = marks.without_notes(marks.notes) if self.grade is Grade.EASY else marks
        for truth in (False, True):
            if _supposing(known, self._statement, not truth, self._propagator).broken:
                return marks.ruling([self._claim], truth)
        return marks

    def tell(self, before: Marks, after: Marks) -> Reason:
        truth = Ruling(self._claim, True) in after.rulings
        claim = f'the {nth([self._claim])} statement, "{self._statement.condition_said}",'
        evidence = [
            f"{letter(tile)} at {cell_names(before.shape, before.placed[tile])}"
            for tile in self._tiles_placed(before)
        ]
        if evidence:
            return self._claims.reason(f"With {listed(evidence)}, {claim} is {truth_name(truth)}.")
        cause = "cannot fail" if truth else "cannot be met"
        return self._claims.reason(f"{capital(claim)} {cause}, so it is {truth_name(truth)}.")

    def trouble_spot(self, marks: Marks) -> int:
        return union(marks.placed[tile] for tile in self._tiles_placed(marks))

    def _tiles_placed(self, marks: Marks) -> list[str]:
        named = set(letters_named(self._statement.primitive))
        return [tile for tile, cells in marks.placed.items() if cells and tile in named]


class TallyClaims(Rule):
    """As many claims are false as may be, so the others are true; or the other way about."""

    technique = "true-or-false"
    effort = 2
    quotes_notes = True

    def __init__(self, claims: ClaimList, truth: bool) -> None:
        self._claims = claims
        self._truth = truth

    def apply(self, marks: Marks) -> Marks:
        claims = self._claims
        if not claims.whole.is_in_force(marks):
            return marks
        spare = claims.allowed(self._truth) - len(claims.ruled(marks, self._truth))
        if spare < 0:
            return marks.contradicted()
        return marks if spare else marks.ruling(claims.undecided(marks), not self._truth)

    def tell(self, before: Marks, after: Marks) -> Reason:
        claims = self._claims
        text = capital(claims.limit(self._truth))
        if ruled := claims.ruled(before, self._truth):
            link = "but" if after.broken else "and"
            text += f", {link} the {nth(ruled)} {'is' if len(ruled) == 1 else 'are'}"
        if after.broken:
            return claims.reason(f"{text}.")
        return claims.reason(f"{text}, so {_ruling(claims.undecided(before), not self._truth)}.")


class Clash(Rule):
    """Two claims cannot both be true, and only one more may be false, so the others are true.

    `truth` is what the two cannot both be. The rule works the other way about as well.
    """

    technique = "true-or-false"
    effort = 6
    grade = Grade.MEDIUM

    def __init__(self, claims: ClaimList, truth: bool, propagator: Propagator) -> None:
        self._claims = claims
        self._truth = truth
        self._propagator = propagator

    def apply(self, marks: Marks) -> Marks:
        pair = self._pair(marks)
        return marks.ruling(self._others(marks, pair), self._truth) if pair else marks

    def tell(self, before: Marks, after: Marks) -> Reason:
        claims, pair = self._claims, self._pair(before)
        quoted = listed(f'"{claims.claims[claim].condition_said}"' for claim in pair)
        clash = f"The {nth(pair)} statements, {quoted}, cannot both be {truth_name(self._truth)}."
        limit = capital(claims.limit(not self._truth))
        if ruled := claims.ruled(before, not self._truth):
            limit += f", counting the {nth(ruled)}"
        return claims.reason(f"{clash} {limit}, so {_ruling(self._others(before, pair), self._truth)}.")

    def _others(self, marks: Marks, pair: tuple[Claim, ...]) -> list[Claim]:
        return [claim for claim in self._claims.undecided(marks) if claim not in pair]

    def _pair(self, marks: Marks) -> tuple[Claim, ...]:
        """Two claims that clash, if there are any and that would settle some other."""
        claims, undecided = self._claims, self._claims.undecided(marks)
        spare = claims.allowed(not self._truth) - len(claims.ruled(marks, not self._truth))
        if spare != 1 or len(undecided) < 3:
            return ()
        readable = [claim for claim in undecided if claims.claims[claim].bears_on(marks)]
        supposed = {claim: self._supposing(marks, claim) for claim in readable}
        for one, other in combinations(readable, 2):
            if self._supposing(supposed[one], other).broken or self._supposing(supposed[other], one).broken:
                return one, other
        return ()

    def _supposing(self, marks: Marks, claim: Claim) -> Marks:
        return _supposing(marks, self._claims.claims[claim], self._truth, self._propagator)


def _supposing(marks: Marks, claim: Statement, truth: bool, propagator: Propagator) -> Marks:
    """What follows if the claim has this truth. It cannot, if a tile that must be placed then has no cell."""
    after = propagator.narrow(marks, claim.primitive if truth else negated(claim.primitive))
    is_crowded_out = any(after.owed(tile) > cells.bit_count() for tile, cells in after.open.items())
    return after.contradicted() if is_crowded_out else after


def _ruling(claims: list[Claim], truth: bool) -> str:
    """`the first and third are true`, `the rest are true`."""
    if len(claims) > SHORT_LIST:
        return f"the rest are {truth_name(truth)}"
    return f"the {nth(claims)} {'is' if len(claims) == 1 else 'are'} {truth_name(truth)}"
