"""A formula for CP-SAT, and the only code that talks to OR-Tools. Its literals are CP-SAT's own."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from ortools.sat.python import cp_model

from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.sat.formula import FALSE, POLL_SECONDS, TRUE, Assignment, Formula

T = TypeVar("T")


class CpSatFormula(Formula):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._seed = seed
        self._model = cp_model.CpModel()
        self._variables = self._model.proto.variables
        self._constraints = self._model.proto.constraints
        self._variables.add().domain.extend((1, 1))
        self._last = TRUE

    def boolean(self) -> int:
        self._variables.add().domain.extend((0, 1))
        self._last += 1
        return self._last

    def clause(self, *literals: int) -> None:
        if TRUE not in literals:
            self._constraints.add().bool_or.literals.extend([each for each in literals if each != FALSE])

    def total(self, terms: Iterable[int], least: int, most: int, *, when: int = TRUE) -> None:
        weights: Counter[int] = Counter()
        for term, times in Counter(terms).items():
            if term >= 0:
                weights[term] += times
            else:
                weights[TRUE] += times
                weights[~term] -= times
        if least > most:
            self.clause(~when)
        elif when != FALSE:
            constant = weights.pop(TRUE, 0)
            constraint = self._constraints.add()
            constraint.enforcement_literal.extend([] if when == TRUE else [when])
            constraint.linear.vars.extend([term for term, weight in weights.items() if weight])
            constraint.linear.coeffs.extend([weight for weight in weights.values() if weight])
            constraint.linear.domain.extend((least - constant, most - constant))

    def tally(self, literals: Iterable[int], up_to: int) -> list[int]:
        terms = [each for each in literals if each != FALSE]
        at_least = [TRUE]
        for number in range(1, min(up_to, len(terms)) + 1):
            at_least.append(reached := self.boolean())
            self.clause(~reached, at_least[-2])
            self.total(terms, number, len(terms), when=reached)
            self.total(terms, 0, number - 1, when=~reached)
        return at_least + [FALSE] * (up_to - len(terms))

    def solve(
        self, deadline: Deadline, work_limit: float = math.inf, assuming: Sequence[int] = ()
    ) -> Assignment | None:
        solver = cp_model.CpSolver()
        parameters = solver.parameters
        parameters.num_workers = 1
        parameters.random_seed = self._seed % 2**31
        parameters.max_deterministic_time = max(0.0, work_limit - self.work)
        parameters.catch_sigint_signal = False  # its handler would make Ctrl-C look like a time-out
        # The model is already propagation-ready; these cost more time than they save.
        parameters.cp_model_presolve = False
        parameters.cp_model_probing_level = 0
        parameters.symmetry_level = 0
        parameters.linearization_level = 0
        parameters.use_sat_inprocessing = False

        self._model.clear_assumptions()
        self._model.proto.assumptions.extend(assuming)
        status = _run_until(deadline, lambda: solver.solve(self._model), solver.stop_search)
        self.work += solver.response_proto.deterministic_time
        if status == cp_model.INFEASIBLE:
            return None
        if status == cp_model.MODEL_INVALID:
            raise RuntimeError(f"CP-SAT refused the model: {self._model.validate()}")
        if status == cp_model.UNKNOWN:
            raise OutOfTime
        return Assignment(list(solver.response_proto.solution))

    def _at_most_one(self, literals: list[int]) -> None:
        self._constraints.add().at_most_one.literals.extend(literals)


def _run_until(deadline: Deadline, search: Callable[[], T], stop: Callable[[], object]) -> T:
    """Run the solver in another thread, so that this one can stop it at the deadline or on Ctrl-C."""
    deadline.check()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(search)
        try:
            while not running.done() and not deadline.expired:
                wait([running], POLL_SECONDS)
        finally:
            while not running.done():  # a stop that comes before the search starts is lost
                stop()
                wait([running], POLL_SECONDS)
    return running.result()
