"""A model that grows: it starts from the most informative words, and gains those that a candidate lacks.

Leaving a clue out can only admit more grids, so "no grid" is a proof at any stage.
"""

import math
from collections.abc import Sequence

from reconstruct.board.grid import Grid
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasPath
from reconstruct.solver.deduction.word_order import most_informative
from reconstruct.solver.sat.encoding import Encoding
from reconstruct.solver.sat.jokers import Case

_FIRST_WORDS = {False: 25, True: 40}
"""By whether they are laid on copies, where a word costs less."""
_MORE_WORDS = 15


class GrowingEncoding:
    def __init__(self, model: Encoding, puzzle: Puzzle, deadline: Deadline) -> None:
        """`deadline` bounds this alone. A model that is not finished in time is thrown away."""
        self._model = model
        self._cells = puzzle.shape.cells
        self._waiting = [each for each in puzzle.primitives if isinstance(each, HasPath)]
        self._blocked = 0
        """How many of the excluded grids the model knows of."""
        for primitive in puzzle.primitives:
            if not isinstance(primitive, HasPath):
                model.post(primitive)
        model.require_runs(self._waiting, deadline)
        self._add_words(self._waiting, _FIRST_WORDS[model.by_copies], deadline)
        model.break_symmetry()

    def find(
        self, excluded: Sequence[Grid], deadline: Deadline, work: float = math.inf, case: Case = ()
    ) -> Grid | None:
        """A solution in that case, or None as proof that there is none. `excluded` may only grow."""
        model, cells = self._model, self._cells
        formula, variables = model.formula, model.variables
        formula.wait_until_idle(deadline)
        for grid in excluded[self._blocked :]:
            formula.clause(*(~variables.holds(cell, grid.tiles[cell]) for cell in cells))
        self._blocked = len(excluded)
        work_limit = formula.work + work
        assumed = [model.jokers[number][tile] for number, tile in enumerate(case)]
        while assignment := formula.solve(deadline, work_limit, assumed):
            grid = variables.grid(assignment)
            masks = Tracer(grid).masks
            missing = [word for word in self._waiting if not model.automaton(word).has_path(masks, deadline)]
            if not model.forbid_what_is_seen(assignment, masks) and not missing:
                return grid
            self._add_words(missing, _MORE_WORDS, deadline)
        return None

    def _add_words(self, candidates: Sequence[HasPath], count: int, deadline: Deadline) -> None:
        for word in most_informative(candidates, count, deadline):
            deadline.check()
            self._model.require_word(word)
            self._waiting.remove(word)
