"""Quick measures of difficulty for the generator. They run no solver and compose no proof."""

from collections.abc import Collection

from reconstruct.author.explain.proof import is_solved
from reconstruct.author.explain.reasoner import Reasoner
from reconstruct.author.explain.rule import DIFFICULTIES, Difficulty, Grade, Technique
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.toolkit import Toolkit
from reconstruct.board.grid import Grid
from reconstruct.deadline import NEVER, Deadline
from reconstruct.puzzle.clues import Puzzle

FEW_WHAT_IFS = 3
"""With more what-ifs than this, a hard puzzle is a slog of trial and error."""


def can_reason_out(
    puzzle: Puzzle,
    answer: Grid,
    difficulty: Difficulty,
    deadline: Deadline = NEVER,
    *,
    without: Collection[Technique] = (),
) -> bool:
    """Whether rules no harder than this fill the grid, without these techniques or a split into cases.

    If they do, every solution is an image of `answer`, which must be one.
    """
    grade = Grade(DIFFICULTIES.index(difficulty))
    return _is_enough(Toolkit(grade).without(without), puzzle, answer, deadline)


def can_reason_out_with_what_ifs(puzzle: Puzzle, answer: Grid, most: int, deadline: Deadline = NEVER) -> bool:
    """Whether `most` what-ifs are enough to fill the grid. The explanation then has no more."""
    return _is_enough(Toolkit(Grade.HARD, most_what_ifs=most), puzzle, answer, deadline)


def _is_enough(toolkit: Toolkit, puzzle: Puzzle, answer: Grid, deadline: Deadline) -> bool:
    book = Rulebook(puzzle, deadline)
    return Reasoner(book, answer, is_solved).can_finish(book.starts(), toolkit)
