"""The prover as an `Engine`, on whichever solver its formulas have behind them.

Words laid on cells find grids sooner, and words laid on copies (see `copies`) refute sooner, so a search
that drags on changes from the first to the second. Given more cores, it splits on the jokers' tiles or,
with no jokers, lets a second solver race the first.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import Event

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.engine import Engine
from reconstruct.solver.sat.copies import are_few
from reconstruct.solver.sat.encoding import Encoding
from reconstruct.solver.sat.formula import Formula
from reconstruct.solver.sat.growing import GrowingEncoding
from reconstruct.solver.sat.jokers import Case, cases
from reconstruct.solver.sat.splitting import OpenCases

_TIGHT_SLACK = 2
"""With this few cells to spare, copies are as good at finding. They add little unless some tile repeats."""
_WORK_BEFORE_COPIES = 1.0


class SatEngine(Engine):
    def __init__(
        self, puzzle: Puzzle, census: Census, deadline: Deadline, solvers: Sequence[Callable[[], Formula]]
    ) -> None:
        """Each of `solvers` makes a new formula. Those after the first are used only to race it."""
        self._puzzle = puzzle
        self._census = census
        self._deadline = deadline
        self._solvers = solvers
        self._excluded: list[Grid] = []
        self._models: dict[int, GrowingEncoding] = {}
        """By the number of the core that runs each."""
        self._can_copy = are_few(census, len(puzzle.shape.cells))
        self._by_copies = (
            self._can_copy and census.slack <= _TIGHT_SLACK and max(census.least.values(), default=0) > 1
        )
        self._can_split = self._can_copy and census.slack > 0
        self._cores = 1
        self._core_added = Event()
        self._cases: OpenCases | None = None

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded += family

    def add_core(self) -> None:
        if self._can_split or self._cores < len(self._solvers):
            self._cores += 1
            self._core_added.set()

    def find(self, deadline: Deadline, work: float = math.inf) -> Grid | None:
        """`work` bounds the search, in the units of `Formula.work`, and keeps it to one core."""
        if work < math.inf:
            return self._find_on_one_core(deadline, work)
        while True:
            self._core_added.clear()
            with suppress(OutOfTime):
                find = self._find_on_one_core if self._cores == 1 else self._find_on_all_cores
                return find(deadline.sooner(cancel=self._core_added))
            deadline.check()
            self._deadline.check()

    def _find_on_one_core(self, deadline: Deadline, work: float = math.inf) -> Grid | None:
        if self._can_copy and not self._by_copies and work > _WORK_BEFORE_COPIES:
            with suppress(OutOfTime):
                return self._model(0, deadline).find(self._excluded, deadline, _WORK_BEFORE_COPIES)
            deadline.check()
            self._change_to_copies()
        return self._model(0, deadline).find(self._excluded, deadline, work)

    def _find_on_all_cores(self, deadline: Deadline) -> Grid | None:
        if self._can_copy:
            self._change_to_copies()
        self._cases = self._cases or OpenCases(cases(self._census) if self._can_split else [()])
        return self._cases.find([partial(self._find_in_case, core) for core in range(self._cores)], deadline)

    def _find_in_case(self, core: int, deadline: Deadline, case: Case) -> Grid | None:
        return self._model(core, deadline).find(self._excluded, deadline, case=case)

    def _change_to_copies(self) -> None:
        if not self._by_copies:
            self._by_copies = True
            self._models.clear()

    def _model(self, core: int, deadline: Deadline) -> GrowingEncoding:
        if core not in self._models:
            puzzle, formula = self._puzzle, self._solvers[0 if self._can_split else core]()
            model = Encoding(formula, puzzle, self._census, self._deadline, by_copies=self._by_copies)
            self._models[core] = GrowingEncoding(model, puzzle, deadline)
        return self._models[core]
