"""What every way of reasoning has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

from reconstruct.author.explain.marks import Marks
from reconstruct.puzzle.clues import Clue

Technique = Literal[
    "given",
    "count",
    "clue",
    "relation",
    "quota",
    "true-or-false",
    "word-list",
    "neighbours",
    "room",
    "shared-neighbours",
    "ring",
    "seating",
    "only-place",
    "only-letter",
    "reserved",
    "straight-line",
    "direction",
    "path",
    "symmetry",
    "orientation",
    "what-if",
    "cases",
]
"""The name that users see for a kind of reasoning."""


class Grade(IntEnum):
    """How hard a rule is. A puzzle's grade is the lowest whose rules fill the grid."""

    EASY = 0
    """One tile or one short clue at a time, against the tiles that are already in the grid."""
    MEDIUM = 1
    """By playing tiles that are not yet placed against each other."""
    HARD = 2
    """By supposing something and following it through."""


Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
"""The name of each `Grade`."""


class Reason(NamedTuple):
    """Sentences that justify a deduction, and the clues that they rest on."""

    text: str
    clues: Sequence[Clue] = ()
    unstated: Sequence[Clue] = ()
    """Those of the clues that a reader must look up, since the text does not spell them out."""


class Rule(ABC):
    """One piece of reasoning, about one tile, cell or clue.

    It must be sound on any marks that it is given. That is what lets a proof be cut and reordered freely.
    """

    technique: Technique
    effort: int
    """How hard it is to follow: 1 is a glance. It orders the rules, and has no part in the grade."""
    grade = Grade.EASY
    subject: str | None = None
    """The tile that it is about, if it is about one."""
    picks_orientation = False
    """Whether it holds of some image of each solution, and not of every solution as it stands."""
    quotes_notes = False
    """Whether `tell` itself gives any notes that the rule reads. If not, they are recalled before it."""
    says_what_is_left = True
    """Whether `tell` says where a tile may still be, having struck it from some cells."""

    @abstractmethod
    def apply(self, marks: Marks) -> Marks:
        """Better marks, or the very same object if this rule has nothing to add."""

    @abstractmethod
    def tell(self, before: Marks, after: Marks) -> Reason:
        """Why `apply` made the one from the other."""

    def nudge(self, before: Marks, after: Marks) -> str:
        """For a hint: how to find the tile that the rule placed, without naming it."""
        return "See what the clues and your letters leave for it."

    def effort_on(self, marks: Marks) -> float:
        """`effort`, for a rule that is easier on some marks than on others."""
        return self.effort

    def trouble_spot(self, marks: Marks) -> int:
        """The cells to point at when `apply` finds these marks broken."""
        return marks.options[self.subject] if self.subject else 0

    def weaker(self, before: Marks, after: Marks) -> Iterable["Rule"]:
        """Forms of the rule that would have concluded less, and so be shorter to tell."""
        return ()
