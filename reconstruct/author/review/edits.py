"""Trying a change to a puzzle: the puzzle that results, and its solutions."""

from collections.abc import Generator
from contextlib import closing

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.writer import named
from reconstruct.solver.search import any_solution, families
from reconstruct.solver.strategy import Strategy

TRIAL_SECONDS = 2.0
"""Most trials take far less. One that takes longer is put off, so that it cannot use up the review's time."""

GRACE_SECONDS = 1.0
"""A quick search of one known grid gets this long even when solving has taken all the time."""


def without(puzzle: Puzzle, clue: Clue) -> Puzzle:
    """The clue is found by identity, since a word that is typed twice on one line makes two equal clues."""
    return puzzle.edited(other for other in puzzle.clues if other is not clue)


def a_solution(puzzle: Puzzle, deadline: Deadline, *, meeting: Condition | None = None) -> Grid | None:
    """A solution that also meets a condition, or None as proof that there is none."""
    if meeting:
        puzzle = puzzle.with_clues([*puzzle.clues, named(meeting)])
    return any_solution(puzzle, Strategy(), deadline)


def solutions(puzzle: Puzzle, deadline: Deadline) -> Generator[Grid, None, None]:
    """Every solution. Close the iterator when done with it."""
    with closing(families(puzzle, Strategy(), deadline)) as search:
        for family in search:
            yield from family
