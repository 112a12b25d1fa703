"""Reasoning from one clue at a time."""

from collections.abc import Iterator
from copy import copy
from functools import reduce

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Deduction, Grade, Reason, Rule
from reconstruct.author.explain.wording import changes, clue_name, direction_names, letter, where
from reconstruct.board.masks import union
from reconstruct.deadline import NEVER
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import STRAIGHT, CellCount, HasPath, Primitive, letters_named
from reconstruct.puzzle.voice import Voice
from reconstruct.solver.deduction.propagation import Propagator, Stops
from reconstruct.text.phrases import capital

_LONGEST_QUOTED = 24
"""The words in a clue that is better looked up than said again."""


class Givens(Rule):
    """Copy in the cells that the puzzle gives."""

    technique = "given"
    effort = 1
    quotes_notes = True

    def __init__(self, puzzle: Puzzle) -> None:
        self._clues = [clue for clue in puzzle.clues if clue.section == "grid"]
        self._primitives = [puzzle.lower(clue.condition) for clue in self._clues]
        self._propagator = Propagator(puzzle, NEVER)

    def apply(self, marks: Marks) -> Marks:
        return marks if marks.loose else reduce(self._propagator.narrow, self._primitives, marks)

    def tell(self, before: Marks, after: Marks) -> Reason:
        if not after.broken:
            return Reason(
                f"Write in the given {'letters' if len(self._clues) > 1 else 'letter'}.", self._clues
            )
        steps = zip(self._clues, self._primitives, strict=True)
        clue = next(clue for clue, each in steps if (before := self._propagator.narrow(before, each)).broken)
        return Reason(f"The given {clue.text} cannot be written in: the rules leave no such letter.", [clue])


class Read(Rule):
    """Apply `primitive`: a clue's own, or a part of it.

    An `oriented` one waits until the grid is the right way round. A `loosened` one is what is left
    of such a one until then.
    """

    technique = "clue"
    effort = 3

    def __init__(
        self,
        clue: Clue,
        primitive: Primitive,
        propagator: Propagator,
        *,
        oriented: bool,
        loosened: bool = False,
    ) -> None:
        self.clue = clue
        self._primitive = primitive
        self._propagator = propagator
        self._oriented = oriented
        self._loosened = loosened

    def apply(self, marks: Marks) -> Marks:
        is_untimely = self._oriented if marks.loose else self._loosened
        if is_untimely or (after := self._narrow(marks)) is marks:
            return marks
        # To say that a tile has one cell left is to place it, or the next step would say so again.
        narrowed = Deduction(self, marks, after).changed
        while not after.broken and (
            last := [tile for tile in narrowed if after.owed(tile) == after.open[tile].bit_count() == 1]
        ):
            after = after.with_last_cells(last[0])
        return after

    def _narrow(self, marks: Marks) -> Marks:
        return self._propagator.narrow(marks, self._primitive)

    def tell(self, before: Marks, after: Marks) -> Reason:
        if after.broken:
            return self._quoting(before, "that cannot be met here", "but ")
        news = changes(before, after)
        match self._primitive:
            case CellCount(cells, tiles, related=()) if self._loosened and len(tiles) == 1:
                general = f"{letter(*tiles)} is {where(before.blanked(), cells)}"
                news = news if general == news else f"{general}, so {news}"
        return self._quoting(before, news, "so ")

    def trouble_spot(self, marks: Marks) -> int:
        return union(marks.placed.get(tile, 0) for tile in letters_named(self._primitive))

    def _quoting(self, marks: Marks, conclusion: str, link: str) -> Reason:
        """What the clue says, and what follows."""
        said = self.clue.said(Voice(marks.shape))
        is_quoted = len(said.split()) <= _LONGEST_QUOTED
        source = f"One clue says that {said}" if is_quoted else f"Look at {clue_name(self.clue)}"
        text = f"{source}. {capital((self._proviso or link) + conclusion)}."
        return Reason(text, [self.clue], [] if is_quoted else [self.clue])

    def _reason(self, clause: str, is_stated: bool = False) -> Reason:
        return Reason(f"{capital(self._proviso + clause)}.", [self.clue], [] if is_stated else [self.clue])

    @property
    def _proviso(self) -> str:
        return "whichever way round the grid ends up, " if self._loosened else ""


class Trace(Read):
    """Try every way to lay a word."""

    technique = "path"
    effort = 9
    grade = Grade.MEDIUM

    def __init__(
        self, clue: Clue, word: HasPath, propagator: Propagator, *, oriented: bool, loosened: bool = False
    ) -> None:
        super().__init__(clue, word, propagator, oriented=oriented, loosened=loosened)
        self._word = word
        self._ignored: frozenset[str] = frozenset()

    def _narrow(self, marks: Marks) -> Marks:
        if (stops := self._stops(marks)) is None:
            return marks.contradicted()
        for tile, cells in stops:
            marks = marks if tile in self._ignored else marks.confine(tile, cells)
        return marks

    def _stops(self, marks: Marks) -> Stops | None:
        return self._propagator.stops(marks, self._word)

    def weaker(self, before: Marks, after: Marks) -> Iterator[Rule]:
        for tile in Deduction(self, before, after).changed:
            if after.placed[tile] == before.placed[tile]:
                weaker = copy(self)
                weaker._ignored |= {tile}
                yield weaker

    def tell(self, before: Marks, after: Marks) -> Reason:
        word = self._word.word + (" like that" if self._word.patterns else "")
        found, link = f"there is no way to trace {word}", "but "
        if not after.broken:
            found, link = f"in every way to trace {word}, {self._news(before, after)}", ""
        return self._quoting(before, found, link) if self._word.patterns else self._reason(found, True)

    def _news(self, before: Marks, after: Marks) -> str:
        return changes(before, after, (tile for tile in self._word.word if tile in before.notes))

    def _so(self, before: Marks, after: Marks) -> str:
        return "and there is no room for that" if after.broken else f"so {self._news(before, after)}"


class Gap(Trace):
    """A word that is nearly all in the grid has one way to go on. No notes are read or made."""

    effort = 5
    grade = Grade.EASY

    def _stops(self, marks: Marks) -> Stops | None:
        if sum(not marks.placed.get(tile) for tile in self._word.word) > 2:
            return []
        stops = super()._stops(marks.without_notes(marks.notes))
        return stops and [(tile, cells) for tile, cells in stops if cells.bit_count() == 1]


class Line(Trace):
    """A straight word has few ways to lie."""

    technique = "straight-line"
    effort = 4
    grade = Grade.EASY

    def effort_on(self, marks: Marks) -> float:
        """A line that two of its letters have fixed is finished at a glance."""
        placed = [tile for tile in set(self._word.word) if marks.placed.get(tile) and not marks.spare(tile)]
        return 1 if len(placed) > 1 else self.effort

    def tell(self, before: Marks, after: Marks) -> Reason:
        if self._word.patterns != (STRAIGHT,):
            return super().tell(before, after)
        return self._reason(
            f"{self._word.word} is a straight line, {self._so(before, after)}", is_stated=True
        )


class OneMove(Trace):
    """One move of a word, in a known direction. The primitive is a word of just those two letters."""

    technique = "direction"
    effort = 3
    grade = Grade.EASY

    def tell(self, before: Marks, after: Marks) -> Reason:
        (start, end), (pattern,) = tuple(self._word.word), self._word.patterns
        heading = {direction for _, leg in pattern for direction in leg.directions or ()}
        move = f"the move from {letter(start)} to {letter(end)} is {direction_names(heading)}"
        return self._reason(f"by {clue_name(self.clue)} {move}, {self._so(before, after)}")
