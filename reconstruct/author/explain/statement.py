"""What a clue says, or one part of it, in the form that the rules read."""

from dataclasses import dataclass
from enum import Enum, auto

from reconstruct.author.explain.marks import Marks
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.primitives import Primitive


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

    @property
    def said(self) -> str:
        """The condition as a clause, in the setter's own words if the clue has them."""
        if self.clue.say:
            return self.puzzle.say(self.clue)
        return self.condition.say(self.puzzle.voice(), True)

    def bears_on(self, marks: Marks) -> bool:
        if marks.loose:
            return self.holds is not Holds.RIGHT_WAY_ROUND
        return self.holds is not Holds.WHILE_LOOSE
