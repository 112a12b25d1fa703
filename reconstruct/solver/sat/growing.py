"""An encoding that grows: it starts from the most informative words, and gains those that a candidate lacks.

Leaving a clue out can only admit more grids, so "no grid" is a proof at any stage. For the same reason, it
does no harm if a deadline passes when a word has been half posted: the word is posted again if it is needed.
"""

import math
from collections.abc import Sequence

from reconstruct.board.grid import Grid
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasPath
from reconstruct.solver.deduction.word_order import most_informative
from reconstruct.solver.sat.encoding import Encoding
from reconstruct.solver.sat.jokers import Case

_FIRST_WORDS_ON_CELLS = 25
"""This many usually pin a grid down, and each further word slows the solver."""
_FIRST_WORDS_ON_COPIES = 40
"""A word costs less there."""
_MORE_WORDS = 15
"""Fewer would take more rounds, and more would add words that the others already imply."""


class GrowingEncoding:
    """A whole puzzle as a solver is asked about it, with symmetry broken and some grids excluded."""

    def __init__(self, encoding: Encoding, puzzle: Puzzle, most_questions: float = math.inf) -> None:
        self._encoding = encoding
        self._questions_left = most_questions
        self._waiting = [each for each in puzzle.primitives if isinstance(each, HasPath)]
        """The words that have not been posted."""
        self._excluded_so_far = 0
        for primitive in puzzle.primitives:
            if not isinstance(primitive, HasPath):
                encoding.post(primitive)
        encoding.require_runs(self._waiting)
        first_words = _FIRST_WORDS_ON_COPIES if encoding.on_copies else _FIRST_WORDS_ON_CELLS
        self._add_words(self._waiting, first_words)
        encoding.break_symmetry()

    @property
    def is_out_of_questions(self) -> bool:
        return self._questions_left <= 0

    def find(
        self, excluded: Sequence[Grid], deadline: Deadline, work: float = math.inf, case: Case = ()
    ) -> Grid | None:
        """A solution in that case, or None as proof that there is none. `excluded` may only grow.

        Raises `OutOfTime` when the deadline passes, or the work or the questions run out.
        """
        encoding = self._encoding
        formula = encoding.formula
        encoding.variables.deadline = deadline
        formula.wait_until_idle(deadline)
        self._exclude(excluded)
        work_limit = formula.work + work
        assumed = [encoding.jokers[number][tile] for number, tile in enumerate(case)]
        while not self.is_out_of_questions:
            self._questions_left -= 1
            assignment = formula.solve(deadline, work_limit, assumed)
            if assignment is None:
                return None
            candidate = encoding.variables.grid(assignment)
            missing = self._words_missing_from(candidate, deadline)
            is_flawed = encoding.forbid_what_is_seen(assignment)
            if not missing and not is_flawed:
                return candidate
            self._add_words(missing, _MORE_WORDS)
        raise OutOfTime

    def _exclude(self, excluded: Sequence[Grid]) -> None:
        for grid in excluded[self._excluded_so_far :]:
            literals = self._encoding.variables.literals_of(grid)
            self._encoding.formula.clause(*(~literal for literal in literals))
        self._excluded_so_far = len(excluded)

    def _words_missing_from(self, grid: Grid, deadline: Deadline) -> list[HasPath]:
        tiles = Tracer(grid).masks
        return [
            word for word in self._waiting if not self._encoding.automaton(word).has_path(tiles, deadline)
        ]

    def _add_words(self, candidates: Sequence[HasPath], count: int) -> None:
        for word in most_informative(candidates, count, self._encoding.variables.deadline):
            self._encoding.require_word(word)
            self._waiting.remove(word)
