"""What a puzzle must be like to have the grade that was asked for."""

from dataclasses import dataclass

from reconstruct.author.explain import (
    FEW_WHAT_IFS,
    LONGEST_STEP,
    SHORT_STEP,
    Difficulty,
    Technique,
    can_reason_out,
    can_reason_out_with_what_ifs,
    explain,
)
from reconstruct.author.generate.failures import Rejected
from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.verdict import Result

_ONE_EASIER: dict[Difficulty, Difficulty] = {"medium": "easy", "hard": "medium"}
_GENTLE_EFFORT_PER_CELL = 11
"""As `explain` measures it. At 4x4 it is about twice that of puzzles/chad.yaml, and much more is page after
page of pencil notes."""


@dataclass(frozen=True)
class Standard:
    """The reasoning that a puzzle may need, and must need."""

    difficulty: Difficulty
    deadline: Deadline
    may_split: bool = False
    """Whether a hard puzzle may need a search through cases, and not just a few short what-ifs.

    A large grid with no letter given leaves the rules so little to go on that it often does.
    """
    banned: frozenset[Technique] = frozenset()
    """Techniques of the grade that it must do without."""
    has_short_steps: bool = True
    """Whether the steps of an easy puzzle are held to a shorter length than those of the other grades."""
    is_gentle: bool = False
    """Whether a medium puzzle is to be only just beyond the easy rules."""

    @property
    def for_drafting(self) -> "Standard":
        """The standard by which clues are first chosen: often that of one grade easier.

        Dropping a few of those clues then makes the puzzle only just hard enough.
        """
        if self.is_gentle or (self.difficulty == "hard" and not self.may_split):
            return Standard(_ONE_EASIER[self.difficulty], self.deadline)
        return self

    def can_reach(self, puzzle: Puzzle, answer: Grid) -> bool:
        """Whether the reasoning that is allowed leads to the answer. A split into cases leads to any."""
        if self.difficulty != "hard":
            return can_reason_out(puzzle, answer, self.difficulty, self.deadline, without=self.banned)
        return self.may_split or can_reason_out_with_what_ifs(puzzle, answer, FEW_WHAT_IFS, self.deadline)

    def check(self, result: Result) -> None:
        """Raise `Rejected` if a puzzle that `can_reach` its one answer is too easy, or tiresome to solve."""
        puzzle, answer = result.puzzle, result.grid
        assert answer
        easier = _ONE_EASIER.get(self.difficulty)
        if easier and can_reason_out(puzzle, answer, easier, self.deadline):
            raise Rejected(f"the puzzle came out easier than {self.difficulty}")
        if self.difficulty == "hard" and self.may_split:
            return
        explanation = explain(puzzle, result=result, deadline=self.deadline)
        if explanation.difficulty != self.difficulty or explanation.what_ifs > FEW_WHAT_IFS:
            raise Rejected(f"the puzzle came out harder than {self.difficulty} should be")
        most_words = SHORT_STEP if self.difficulty == "easy" and self.has_short_steps else LONGEST_STEP
        if explanation.longest_step > most_words:
            raise Rejected("a step of the puzzle's explanation was too long")
        if self.is_gentle and (explanation.effort or 0) > _GENTLE_EFFORT_PER_CELL * len(puzzle.shape.cells):
            raise Rejected("the puzzle took too much effort to solve")
