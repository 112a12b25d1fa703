"""Quick measures of difficulty for the generator. None needs the solver, or words a step."""

from reconstruct.author.explain.reasoner import FEW_WHAT_IFS, Reasoner
from reconstruct.author.explain.rule import DIFFICULTIES, Difficulty, Grade
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.board.grid import Grid
from reconstruct.deadline import NEVER, Deadline
from reconstruct.puzzle.clues import Puzzle


def can_reason_out(puzzle: Puzzle, answer: Grid, difficulty: Difficulty, deadline: Deadline = NEVER) -> bool:
    """Whether rules no harder than this fill the grid, with no split into cases.

    If they do, every solution is an image of `answer`, which must be one.
    """
    plans = Reasoner(Rulebook(puzzle, deadline), answer).plans(Grade(DIFFICULTIES.index(difficulty)))
    return any(plan.is_finished for plan in plans)


def can_reason_out_with_what_ifs(puzzle: Puzzle, answer: Grid, most: int, deadline: Deadline = NEVER) -> bool:
    """Whether `most` short what-ifs are enough to fill the grid. The explanation then has no more.

    It gives up sooner than `can_reason_out` does on a hard puzzle.
    """
    reasoner = Reasoner(Rulebook(puzzle, deadline), answer, most, looks_ahead=most <= FEW_WHAT_IFS)
    return any(plan.is_finished for plan in reasoner.plans(Grade.HARD))


def gives_foothold(puzzle: Puzzle, deadline: Deadline = NEVER) -> bool:
    """Whether a letter is given, or one clue read alone puts a letter in one of at most two cells.

    That does not count if it is easier to set the clue aside, and build the grid any way round.
    """
    book = Rulebook(puzzle, deadline)
    if not book.places_a_letter or len(book.starts()) == 1:
        return book.places_a_letter
    for grade in (Grade.EASY, Grade.MEDIUM):
        if plan := next((plan for plan in Reasoner(book, None).plans(grade) if not plan.end.empty), None):
            return not plan.start.loose
    return True
