"""CP-SAT on a model that grows: it starts from the most telling words, and gains those a candidate lacks.

Leaving a clue out can only admit more grids, so "no grid" is a proof at any stage. Words laid on cells
find grids sooner, and words laid on copies (see `copies`) refute sooner, so a search that drags on
changes from the first to the second.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from reconstruct.board.grid import Grid
from reconstruct.board.masks import mask_of
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasPath
from reconstruct.solver.census import Census
from reconstruct.solver.cpsat.copies import are_few
from reconstruct.solver.cpsat.formula import Formula
from reconstruct.solver.cpsat.model import Model
from reconstruct.solver.engine import Engine
from reconstruct.solver.word_order import most_informative

_FIRST_WORDS = {False: 25, True: 60}
"""By whether they are laid on copies, where a word costs less."""
_MORE_WORDS = 15
_TIGHT_SLACK = 2
"""With this few cells to spare, copies are as good at finding."""
_WORK_BEFORE_COPIES = 1.5


class CpSatEngine(Engine):
    def __init__(
        self, puzzle: Puzzle, census: Census, deadline: Deadline, new_formula: Callable[[], Formula]
    ) -> None:
        self._puzzle = puzzle
        self._census = census
        self._deadline = deadline
        self._new_formula = new_formula
        self._model: Model | None = None
        self._waiting: list[HasPath] = []
        self._excluded: list[Grid] = []
        self._blocked = 0
        """How many of the excluded grids the model knows of."""
        can_copy = are_few(census, len(puzzle.shape.cells))
        self._by_copies = can_copy and census.slack <= _TIGHT_SLACK
        self._patience = _WORK_BEFORE_COPIES if can_copy and not self._by_copies else math.inf

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded += family

    def find(self, deadline: Deadline, work: float = math.inf) -> Grid | None:
        """`work` bounds the search in CP-SAT's deterministic time."""
        if self._patience < work:
            with suppress(OutOfTime):
                return self._find(deadline, self._patience)
            deadline.check()
            self._model, self._by_copies, self._patience = None, True, math.inf
        return self._find(deadline, work)

    def _find(self, deadline: Deadline, work: float) -> Grid | None:
        model = self._model = self._model or self._start(deadline)
        formula, variables, cells = model.formula, model.variables, self._puzzle.shape.cells
        for excluded in self._excluded[self._blocked :]:
            formula.clause(*(~variables.holds(cell, excluded.tiles[cell]) for cell in cells))
        self._blocked = len(self._excluded)
        work_limit = formula.work + work
        while assignment := formula.solve(deadline, work_limit):
            grid = variables.grid(assignment)
            masks = {
                tile: mask_of(cell for cell in cells if grid.tiles[cell] == tile) for tile in set(grid.tiles)
            }
            missing = [word for word in self._waiting if not model.automaton(word).has_path(masks, deadline)]
            if not model.forbid_words_seen(assignment, masks) and not missing:
                return grid
            self._add_words(model, missing, _MORE_WORDS, self._deadline)
        return None

    def _start(self, deadline: Deadline) -> Model:
        """A model that is not finished in time is thrown away, so this may stop sooner than the engine."""
        model = Model(
            self._new_formula(), self._puzzle, self._census, self._deadline, by_copies=self._by_copies
        )
        self._blocked = 0
        primitives = self._puzzle.primitives
        self._waiting = [each for each in primitives if isinstance(each, HasPath)]
        for primitive in primitives:
            if not isinstance(primitive, HasPath):
                model.post(primitive)
        self._add_words(model, self._waiting, _FIRST_WORDS[self._by_copies], deadline)
        model.break_symmetry()
        return model

    def _add_words(self, model: Model, candidates: Sequence[HasPath], count: int, deadline: Deadline) -> None:
        chosen = most_informative(candidates, count, deadline)
        model.require_words(chosen, deadline)
        self._waiting = [word for word in self._waiting if word not in chosen]
