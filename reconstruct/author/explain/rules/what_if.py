"""What to do when stuck: suppose something, and follow it to a contradiction.

The *marks* are a solver's pencil notes. A tile is *open* in the cells where it may still go, and is *owed*
while some copy of it has yet to be placed. A *chain* is the deductions that lead from the supposition to
the contradiction.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reconstruct.author.explain.effort import effort
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.narration import LONGEST_STEP, told, word_count
from reconstruct.author.explain.proof import (
    Deduction,
    Proof,
    exhaust,
    is_broken,
    outcome,
    possible_deductions,
    replay,
    rules_of,
)
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.shortening import pruned, tidied
from reconstruct.author.explain.wording import changes, letter, whereabouts
from reconstruct.board.grid import Grid, Path
from reconstruct.board.masks import cells_of
from reconstruct.board.shape import Position
from reconstruct.deadline import Deadline
from reconstruct.text.phrases import capital

_LONGEST_CHAIN = 12
"""The most deductions from a supposition that are still better set out than left to a search."""
_LONGEST_ROUGH_CHAIN = 3 * _LONGEST_CHAIN
"""A chain has detours while it is being found, and pruning seldom takes off more than two thirds."""
_SUPPOSING = 8
"""The effort of choosing what to suppose, and of rubbing it out again."""
_MOST_ALTERNATIVES = 6
"""A person supposes something only where there are few other possibilities."""
_MOST_GUESSES = 40
"""Each guess costs a run of all the rules, so only those with fewest alternatives are tried."""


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
    """Suppose that a tile is in a cell. A chain of rules leads to a contradiction, so it is not."""

    technique = "what-if"
    grade = Grade.HARD
    quotes_notes = True  # The chain recalls each pencil note that it uses.
    says_what_is_left = False  # It ends with the cell that is ruled out, and not with those that remain.

    def __init__(self, tile: str, cell: int, chain: Sequence[Rule], deadline: Deadline) -> None:
        self.subject = self._tile = tile
        self._cell = cell
        self._chain = chain
        self.effort = _SUPPOSING + sum(rule.effort for rule in chain)
        self._deadline = deadline

    def apply(self, marks: Marks) -> Marks:
        tile, supposed = self._tile, 1 << self._cell
        if not marks.open[tile] & supposed:
            return marks
        if not outcome(marks, self._follow(marks)).broken:
            return marks
        others = marks.open[tile] & ~supposed
        if marks.owed(tile) and others.bit_count() == 1:
            return marks.place(tile, others)
        return marks.strike([tile], supposed)

    def tell(self, before: Marks, after: Marks) -> Reason:
        chain = told(self._shortest(before))
        name, cell = letter(self._tile), before.shape.name(self._cell)
        if after.empty == before.empty:
            text = f"Suppose {name} is at {cell}. {chain.text} So {name} is not at {cell}."
        else:
            choice = capital(whereabouts(before, self._tile))
            text = f"{choice}. Suppose it is at {cell}. {chain.text} So {changes(before, after)}."
        return chain._replace(text=text)

    def nudge(self, before: Marks, after: Marks) -> str:
        """A hint ends in a placement, and a what-if places its tile only when it had just two cells."""
        cell = before.shape.name(self._cell)
        return f"One letter can only be here or at {cell}. Try it at {cell}, and go on until a clue fails."

    def effort_on(self, marks: Marks) -> float:
        return _SUPPOSING + effort(self._follow(marks))

    def supposition(self, before: Marks) -> Supposition:
        *chain, contradiction = self._shortest(before)
        followed = [cell for each in chain for cell in cells_of(each.before.empty & ~each.after.empty)]
        last_filled = followed[-1] if followed else self._cell
        trouble = contradiction.rule.trouble_spot(contradiction.before) or 1 << last_filled
        position = before.shape.position
        return Supposition(
            tile=self._tile,
            position=position(self._cell),
            grid=contradiction.before.grid,
            followed=tuple(map(position, followed)),
            breaks_at=tuple(map(position, cells_of(trouble))),
        )

    def _shortest(self, marks: Marks) -> Proof:
        """The chain without its needless deductions, and with each note made just before it is used."""
        chain = pruned(self._follow(marks), is_broken, self._deadline)
        return tidied(chain, is_broken, self._deadline)

    def _follow(self, marks: Marks) -> Proof:
        return replay(marks.place(self._tile, 1 << self._cell), self._chain)


class _Guess(NamedTuple):
    """A tile in a cell, as something to suppose. Guesses sort by their number of alternatives."""

    alternatives: int
    tile: str
    cell: int


def best_what_if(
    marks: Marks, rules: Sequence[Rule], answer: Grid | None, deadline: Deadline
) -> WhatIf | None:
    """The what-if with fewest alternatives, of those that are short to tell. If none is, the shortest."""
    guesses = sorted(_wrong_guesses(marks, answer))[:_MOST_GUESSES]
    lengths: dict[WhatIf, int] = {}
    for what_if in _refuted(marks, guesses, rules, deadline):
        lengths[what_if] = word_count(what_if.tell(marks, what_if.apply(marks)).text)
        if lengths[what_if] <= LONGEST_STEP:
            return what_if
    return min(lengths, key=lambda what_if: lengths[what_if], default=None)


def _wrong_guesses(marks: Marks, answer: Grid | None) -> Iterator[_Guess]:
    """Tiles in open cells where the answer does not have them, since only those can be refuted."""
    for cell in cells_of(marks.empty):
        tiles = marks.candidates(cell)
        for tile in tiles:
            # A person would sooner choose among a tile's cells, so a choice among tiles counts one more.
            alternatives = len(tiles) + 1
            if marks.owed(tile):
                alternatives = min(alternatives, marks.open[tile].bit_count())
            is_right = answer is not None and answer.tiles[cell] == tile
            if alternatives <= _MOST_ALTERNATIVES and not is_right:
                yield _Guess(alternatives, tile, cell)


def _refuted(
    marks: Marks, guesses: Sequence[_Guess], rules: Sequence[Rule], deadline: Deadline
) -> Iterator[WhatIf]:
    for guess in guesses:
        if chain := _refutation(marks.place(guess.tile, 1 << guess.cell), rules, deadline):
            yield WhatIf(guess.tile, guess.cell, rules_of(chain), deadline)


def _refutation(marks: Marks, rules: Sequence[Rule], deadline: Deadline) -> Proof | None:
    """A short chain of deductions that breaks the marks, if there is one."""
    # Running the rules in any order is far quicker than picking each one, and shows whether it is worth it.
    if not outcome(marks, exhaust(marks, rules, deadline)).broken:
        return None
    chain: Proof = []
    while not marks.broken:
        deadline.check()
        deduction = _most_obvious(marks, rules)
        if deduction is None or len(chain) == _LONGEST_ROUGH_CHAIN:
            return None
        chain.append(deduction)
        marks = deduction.after
    chain = pruned(chain, is_broken, deadline)
    return chain if len(chain) <= _LONGEST_CHAIN else None


def _most_obvious(marks: Marks, rules: Sequence[Rule]) -> Deduction | None:
    """What a person sees first: a contradiction, else the most tiles to place, else the shortest note."""

    def note_length(deduction: Deduction) -> int:
        lengths = [deduction.after.open[tile].bit_count() for tile in deduction.changed]
        return min(lengths, default=marks.shape.area)

    placements, notes = [], []
    for deduction in possible_deductions(marks, rules):
        if deduction.after.broken:
            return deduction
        if deduction.places:
            placements.append(deduction)
        else:
            notes.append(deduction)
    if placements:
        return min(placements, key=lambda deduction: deduction.after.empty.bit_count())
    return min(notes, key=note_length, default=None)
