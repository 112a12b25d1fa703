"""What a puzzle must be like to have the grade that was asked for."""

from dataclasses import dataclass

from reconstruct.author.explain import (
    FEW_WHAT_IFS,
    LONGEST_STEP,
    Difficulty,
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


@dataclass(frozen=True)
class Standard:
    """The reasoning that a puzzle may need, and must need."""

    difficulty: Difficulty
    deadline: Deadline
    may_split: bool = False
    """Whether a hard puzzle may need a split into cases, since counting gives too little to go on."""

    def is_worked_out(self, puzzle: Puzzle, answer: Grid) -> bool:
        """Whether the rules that the grade allows, short of what-ifs, lead to the answer."""
        rules: Difficulty = "easy" if self.difficulty == "easy" else "medium"
        return can_reason_out(puzzle, answer, rules, self.deadline)

    def needs_few_what_ifs(self, puzzle: Puzzle, answer: Grid) -> bool:
        return can_reason_out_with_what_ifs(puzzle, answer, FEW_WHAT_IFS, self.deadline)

    def check(self, result: Result) -> None:
        """Raise `Rejected` unless the puzzle, which is proved to have one answer, meets the standard."""
        puzzle, answer = result.puzzle, result.grid
        assert answer
        easier = _ONE_EASIER.get(self.difficulty)
        if easier and can_reason_out(puzzle, answer, easier, self.deadline):
            raise Rejected(f"the puzzle came out easier than {self.difficulty}")
        if self.difficulty != "hard":
            if not self.is_worked_out(puzzle, answer):
                raise Rejected(f"the puzzle came out harder than {self.difficulty}")
        elif not self.may_split:
            if not self.needs_few_what_ifs(puzzle, answer):
                raise Rejected(f"the puzzle needed more than {FEW_WHAT_IFS} what-ifs")
            if explain(puzzle, result=result, deadline=self.deadline).longest_step > LONGEST_STEP:
                raise Rejected("a step of the puzzle's explanation was too long")
