"""What to do when stuck: suppose something, and follow it to a contradiction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.narration import excess_words, told
from reconstruct.author.explain.pruning import deferred, pruned, trimmed
from reconstruct.author.explain.rule import (
    Deduction,
    Grade,
    Proof,
    Reason,
    Rule,
    effort,
    exhaust,
    is_broken,
    outcome,
    replay,
)
from reconstruct.author.explain.wording import changes, letter, whereabouts
from reconstruct.board.grid import Grid, Path
from reconstruct.board.masks import cells_of
from reconstruct.board.shape import Position
from reconstruct.deadline import Deadline
from reconstruct.text.phrases import capital

SHORT_WHAT_IF = 6
"""The most deductions that a person should have to follow from a supposition."""
LONG_WHAT_IF = 12
"""The most that are still better set out than left to a search."""
_SUPPOSING = 8
"""The effort of choosing what to suppose, and of rubbing it out again."""
_MOST_ALTERNATIVES = 6
_MOST_SUPPOSITIONS = 40
_PLAINEST_COMPARED = 3
_MOST_WEIGHED = 24
_MOST_TOLD = 6
_DETOURS = 3
"""How many times longer than its final form a chain may be while it is being found."""


@dataclass(frozen=True, kw_only=True)
class Supposition:
    """What a what-if tried, for a diagram."""

    tile: str
    position: Position
    grid: Grid
    """The grid just before it breaks: the tiles known, the one supposed, and those that followed."""
    followed: Path
    """The cells filled because of the supposition, in order."""
    breaks_at: Path
    """The cells where the contradiction shows. There is at least one."""


class WhatIf(Rule):
    """Suppose that a tile is in a cell. A few deductions lead to a contradiction, so it is not."""

    technique = "what-if"
    grade = Grade.HARD
    quotes_notes = True
    says_what_is_left = False

    def __init__(self, tile: str, cell: int, chain: Sequence[Rule], deadline: Deadline) -> None:
        self.subject = self._tile = tile
        self._cell = cell
        self._chain = chain
        self.effort = _SUPPOSING + sum(rule.effort for rule in chain)
        self._deadline = deadline

    def apply(self, marks: Marks) -> Marks:
        tile, bit = self._tile, 1 << self._cell
        if not marks.open[tile] & bit or not outcome(marks, self._follow(marks)).broken:
            return marks
        if marks.owed(tile) and (others := marks.open[tile] ^ bit).bit_count() == 1:
            return marks.place(tile, others)
        return marks.strike([tile], bit)

    def tell(self, before: Marks, after: Marks) -> Reason:
        text, *clues = told(self._shortest(before))
        name, cell = letter(self._tile), before.shape.name(self._cell)
        if after.empty == before.empty:
            return Reason(f"Suppose {name} is at {cell}. {text} So {name} is not at {cell}.", *clues)
        choice = capital(whereabouts(before, self._tile))
        return Reason(f"{choice}. Suppose it is at {cell}. {text} So {changes(before, after)}.", *clues)

    def effort_on(self, marks: Marks) -> float:
        return _SUPPOSING + effort(self._follow(marks))

    def supposition(self, before: Marks) -> Supposition:
        *chain, (rule, last, _) = self._shortest(before)
        followed = [cell for each in chain for cell in cells_of(each.before.empty ^ each.after.empty)]
        spot = list(cells_of(rule.trouble_spot(last))) or followed[-1:] or [self._cell]
        position = before.shape.position
        return Supposition(
            tile=self._tile,
            position=position(self._cell),
            grid=last.grid,
            followed=tuple(map(position, followed)),
            breaks_at=tuple(map(position, spot)),
        )

    def _shortest(self, marks: Marks) -> Proof:
        return deferred(trimmed(self._follow(marks), is_broken, self._deadline), is_broken, self._deadline)

    def _follow(self, marks: Marks) -> Proof:
        return list(replay(marks.place(self._tile, 1 << self._cell), self._chain))


def plainest_what_if(
    marks: Marks, rules: Sequence[Rule], answer: Sequence[str], longest: int, deadline: Deadline
) -> WhatIf | None:
    """One of at most `longest` deductions, on a tile or cell with few alternatives."""
    wrong = _wrong_suppositions(marks, answer)
    costs = {
        what_if: each.alternatives * what_if.effort
        for each, what_if in islice(_refuted(marks, wrong, rules, longest, deadline), _PLAINEST_COMPARED)
    }
    return min(costs, key=costs.__getitem__, default=None)


def most_useful_what_if(
    marks: Marks, rules: Sequence[Rule], answer: Sequence[str], longest: int, deadline: Deadline
) -> WhatIf | None:
    """One of at most `longest` deductions: of those that are short to tell, that which gains most."""

    def doubt_left(each: _Candidate) -> int:
        after = marks.strike([each.tile], 1 << each.cell)
        end = outcome(after, exhaust(after, rules, deadline))
        return 0 if end.broken else sum(map(int.bit_count, end.open.values()))

    wrong = _wrong_suppositions(marks, answer)
    wrong[:_MOST_WEIGHED] = sorted(wrong[:_MOST_WEIGHED], key=doubt_left)
    excess: dict[WhatIf, int] = {}
    for _, what_if in islice(_refuted(marks, wrong, rules, longest, deadline), _MOST_TOLD):
        excess[what_if] = excess_words([Deduction(what_if, marks, what_if.apply(marks))])
        if not excess[what_if]:
            break
    return min(excess, key=excess.__getitem__, default=None)


class _Candidate(NamedTuple):
    alternatives: int
    """How many cells the tile has, or how many tiles the cell, whichever is fewer."""
    tile: str
    cell: int


def _wrong_suppositions(marks: Marks, answer: Sequence[str]) -> list[_Candidate]:
    """Tiles in open cells where the answer does not have them. Those with fewest alternatives come first."""
    tiles_at = {cell: len(marks.candidates(cell)) + 1 for cell in cells_of(marks.empty)}
    wrong = sorted(
        _Candidate(min(cells.bit_count(), tiles_at[cell]) if marks.owed(tile) else tiles_at[cell], tile, cell)
        for tile, cells in marks.open.items()
        for cell in cells_of(cells)
        if tile not in answer[cell : cell + 1]
    )
    return [each for each in wrong[:_MOST_SUPPOSITIONS] if each.alternatives <= _MOST_ALTERNATIVES]


def _refuted(
    marks: Marks, candidates: Sequence[_Candidate], rules: Sequence[Rule], longest: int, deadline: Deadline
) -> Iterator[tuple[_Candidate, WhatIf]]:
    for each in candidates:
        if chain := _refutation(marks.place(each.tile, 1 << each.cell), rules, longest, deadline):
            yield each, WhatIf(each.tile, each.cell, chain, deadline)


def _refutation(marks: Marks, rules: Sequence[Rule], longest: int, deadline: Deadline) -> list[Rule]:
    """A chain of rules that breaks the marks, if there is a short one."""
    if not outcome(marks, exhaust(marks, rules, deadline)).broken:
        return []
    proof: Proof = []
    while (
        not marks.broken
        and len(proof) < _DETOURS * longest
        and (deduction := _most_obvious(marks, rules, deadline))
    ):
        proof.append(deduction)
        marks = deduction.after
    if not marks.broken or len(proof := pruned(proof, is_broken, deadline)) > longest:
        return []
    return [deduction.rule for deduction in proof]


def _most_obvious(marks: Marks, rules: Sequence[Rule], deadline: Deadline) -> Deduction | None:
    """What a person sees first: a contradiction, else the most tiles to place, else the shortest note."""

    def note_length(deduction: Deduction) -> int:
        notes = (deduction.after.open[tile].bit_count() for tile in deduction.changed)
        return min(notes, default=marks.shape.area)

    deadline.check()
    deductions = []
    for rule in rules:
        if (after := rule.apply(marks)) is not marks:
            if after.broken:
                return Deduction(rule, marks, after)
            deductions.append(Deduction(rule, marks, after))
    if placing := [deduction for deduction in deductions if deduction.places]:
        return min(placing, key=lambda deduction: deduction.after.empty.bit_count())
    return min(deductions, key=note_length, default=None)
