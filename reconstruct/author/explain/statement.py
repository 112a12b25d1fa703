"""What a clue says, or one part of it, in the form that the rules read."""

from dataclasses import dataclass
from enum import Enum, auto

from reconstruct.author.explain.marks import Marks, Ruling
from reconstruct.author.explain.wording import nth, truth_name
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.primitives import Primitive
from reconstruct.puzzle.said import Said


class Holds(Enum):
    """Whether a statement depends on which way round the grid is."""

    ALWAYS = auto()
    RIGHT_WAY_ROUND = auto()
    """It speaks of position or direction, and so must wait while the grid is loose."""
    WHILE_LOOSE = auto()
    """It is what is left of such a statement until then, as "on the edge" is of "in row 1"."""


@dataclass(frozen=True, kw_only=True)
class Statement:
    """Something that every answer obeys, with the words and the clue to give as the reason."""

    puzzle: Puzzle
    clue: Clue
    condition: Condition
    """The clue's own condition, or one that is nested in it. It supplies the words."""
    primitive: Primitive
    """What the condition requires, or a part of that."""
    holds: Holds
    provided: Ruling | None = None
    """For a claim or its denial, the ruling that it waits for."""

    def is_in_force(self, marks: Marks) -> bool:
        return self.provided is None or self.provided in marks.rulings

    def bears_on(self, marks: Marks) -> bool:
        """Whether it can be read against these marks, the way round that they are drawn."""
        unusable = Holds.RIGHT_WAY_ROUND if marks.loose else Holds.WHILE_LOOSE
        return self.holds is not unusable and self.is_in_force(marks)

    @property
    def condition_said(self) -> str:
        return self.condition.say(self.puzzle.voice(), True)

    @property
    def source(self) -> str:
        """Where it comes from, as a clause, if the reader would not find its words among the clues."""
        if self.provided:
            return f"the {nth([self.provided.claim])} statement is {truth_name(self.provided.truth)}"
        if self.clue.say:
            return f'a clue says "{self.puzzle.say(self.clue)}"'
        return ""

    @property
    def said(self) -> str:
        """The statement as a clause, in the setter's own words if it has them."""
        if self.provided and not self.provided.truth and (sentence := self._denied_sentence):
            return f'the {nth([self.provided.claim])} statement, "{sentence}", is false'
        if self.provided:
            return f"{self.source}: {self.condition_said}"
        return self.source or self.condition_said

    @property
    def _denied_sentence(self) -> str:
        """The setter's own sentence, if this is the denial of one. Unlike ours, it cannot be turned round."""
        if isinstance(self.condition, Not) and isinstance(said := self.condition.condition, Said):
            return said.say(self.puzzle.voice(), True)
        return ""
