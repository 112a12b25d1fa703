"""Reasoning from the ways in which a word can be laid on the grid."""

from collections.abc import Iterator
from copy import copy

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Rule, Technique
from reconstruct.author.explain.rules.reading import Read
from reconstruct.author.explain.statement import Statement
from reconstruct.author.explain.wording import changes, direction_names, letter, nearness, with_blanks
from reconstruct.puzzle.primitives import ANY_TILE, STRAIGHT, HasPath
from reconstruct.solver.deduction.propagation import Propagator, Stops

_WIDEST_GAP = 2
"""With more of its letters missing than this, the ways to finish a word cannot be seen at a glance."""


class Trace(Read):
    """Try every way to lay a word, and keep each of its tiles to the cells that some way uses."""

    technique: Technique = "path"
    effort = 9
    grade = Grade.MEDIUM

    def __init__(self, statement: Statement, propagator: Propagator) -> None:
        super().__init__(statement, propagator)
        assert isinstance(statement.primitive, HasPath)
        self._path = statement.primitive
        self._letters = [each for each in self._path.word if each != ANY_TILE]
        self._word = with_blanks(self._path.word)
        self._ignored: frozenset[str] = frozenset()
        """Tiles that a weaker form of the rule draws no conclusion about."""

    def _narrow(self, marks: Marks) -> Marks:
        stops = self._stops(marks)
        if stops is None:
            return marks.contradicted()
        for tile, cells in stops:
            if tile not in self._ignored:
                marks = marks.confine(tile, cells)
        return marks

    def _stops(self, marks: Marks) -> Stops | None:
        return self._propagator.stops(marks, self._path)

    def weaker(self, before: Marks, after: Marks) -> Iterator[Rule]:
        for tile in after.changed_since(before):
            if after.placed[tile] == before.placed[tile]:
                weaker = copy(self)
                weaker._ignored |= {tile}
                yield weaker

    def tell(self, before: Marks, after: Marks) -> Reason:
        word = f"{self._word} like that" if self._path.patterns else self._word
        if after.broken:
            link, finding = "but", f"there is no way to trace {word}"
        else:
            link, finding = "and", f"in every way to trace {word}, {self._news(before, after)}"
        if self._path.patterns:
            return self._quoting(link, finding)
        return self._in_own_words(finding, states_clue=True)

    def nudge(self, before: Marks, after: Marks) -> str:
        return f"Try each way to trace {self._word}, and see what they have in common."

    def _news(self, before: Marks, after: Marks) -> str:
        """What was learned, in the order of the word's letters."""
        return changes(before, after, [tile for tile in self._letters if tile in before.notes])

    def _sequel(self, before: Marks, after: Marks) -> str:
        return "and there is no room for that" if after.broken else f"so {self._news(before, after)}"


class Gap(Trace):
    """A word that is nearly all in the grid has one way to go on. No notes are read or made."""

    effort = 5
    grade = Grade.EASY

    def _stops(self, marks: Marks) -> Stops | None:
        missing = [tile for tile in self._letters if not marks.placed.get(tile)]
        if len(missing) > _WIDEST_GAP:
            return []
        stops = super()._stops(marks.without_notes(marks.notes))
        if stops is None:
            return None
        return [(tile, cells) for tile, cells in stops if cells.bit_count() == 1]

    def nudge(self, before: Marks, after: Marks) -> str:
        return f"Follow {self._word} through the letters that you have. It has only one way to go on."


class Line(Trace):
    """A straight word has few ways to lie."""

    technique = "straight-line"
    effort = 4
    grade = Grade.EASY

    def effort_on(self, marks: Marks) -> float:
        """A line that two of its letters have fixed is finished at a glance."""
        fixed = [tile for tile in set(self._letters) if marks.placed.get(tile) and not marks.spare(tile)]
        return 1 if len(fixed) > 1 else self.effort

    def tell(self, before: Marks, after: Marks) -> Reason:
        if self._path.patterns == (STRAIGHT,):
            clause = f"{self._word} {nearness(before.shape).is_straight}, {self._sequel(before, after)}"
            return self._in_own_words(clause, states_clue=True)
        if after.broken:
            return self._quoting("but", "there is no room for that")
        if self.statement.clue.say and self.statement.clue.word:
            return self._in_own_words(
                f"that is {self._word}, {self._sequel(before, after)}", states_clue=True
            )
        return self._quoting("so", self._news(before, after))

    def nudge(self, before: Marks, after: Marks) -> str:
        return f"{self._word} {nearness(before.shape).is_straight}. Where is there room for it?"


class OneMove(Trace):
    """One move of a word goes in a known direction. The statement is of a word of just those two letters."""

    technique = "direction"
    effort = 3
    grade = Grade.EASY

    def __init__(self, statement: Statement, propagator: Propagator, whole_word: str) -> None:
        super().__init__(statement, propagator)
        self._whole_word = with_blanks(whole_word)

    def tell(self, before: Marks, after: Marks) -> Reason:
        start, end = map(letter, self._letters)
        move = f"in {self._whole_word} the move from {start} to {end} is {self._heading}"
        return self._in_own_words(f"{move}, {self._sequel(before, after)}", states_clue=False)

    def nudge(self, before: Marks, after: Marks) -> str:
        return f"One move of {self._whole_word} is {self._heading}. Which two letters does it join?"

    @property
    def _heading(self) -> str:
        (pattern,) = self._path.patterns
        return direction_names({direction for _, move in pattern for direction in move.directions or ()})
