"""A formula for CP-SAT. Its literals are CP-SAT's own, and its constraints go straight into the model.

It uses `cp_model_helper`, the compiled module under OR-Tools' `cp_model`, because `cp_model` imports pandas
and so takes five times as long to load. That module is no stable API: pyproject.toml bounds the version of
OR-Tools, and a test holds this file to the public `CpSolver`.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

from ortools.sat.python.cp_model_helper import (
    CpModelProto,
    CpSolverResponse,
    CpSolverStatus,
    SatParameters,
    SolveWrapper,
)

from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.sat.formula import FALSE, POLL_SECONDS, TRUE, Assignment, Formula

_MOST_WORKERS = 10_000
"""CP-SAT refuses to run with more."""


class ModelRefused(RuntimeError):
    """CP-SAT will not solve the model. The message is its reason."""


class CpSatFormula(Formula):
    """Writes each variable and constraint into `proto`, which is an ordinary CP-SAT model."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__()
        self.proto = CpModelProto()
        self._seed = seed
        self._variables = self.proto.variables
        self._constraints = self.proto.constraints
        self._variables.add().domain.extend((1, 1))  # this is TRUE

    def boolean(self) -> int:
        self._variables.add().domain.extend((0, 1))
        return len(self._variables) - 1

    def clause(self, *literals: int) -> None:
        if TRUE not in literals:
            self._constraints.add().bool_or.literals.extend([each for each in literals if each != FALSE])

    def total(self, terms: Iterable[int], least: int, most: int, *, when: int = TRUE) -> None:
        if least > most:
            self.clause(~when)
        elif when != FALSE:
            weights, constant = _as_weighted_sum(terms)
            constraint = self._constraints.add()
            if when != TRUE:
                constraint.enforcement_literal.append(when)
            constraint.linear.vars.extend(list(weights))
            constraint.linear.coeffs.extend(list(weights.values()))
            constraint.linear.domain.extend((least - constant, most - constant))

    def tally(self, literals: Iterable[int], up_to: int) -> list[int]:
        terms = [each for each in literals if each != FALSE]
        at_least = [TRUE]
        for number in range(1, min(up_to, len(terms)) + 1):
            reached = self.boolean()
            self.clause(~reached, at_least[number - 1])
            self.total(terms, number, len(terms), when=reached)
            self.total(terms, 0, number - 1, when=~reached)
            at_least.append(reached)
        return at_least + [FALSE] * (up_to - len(terms))

    def solve(
        self, deadline: Deadline, work_limit: float = math.inf, assuming: Sequence[int] = ()
    ) -> Assignment | None:
        parameters = lean_parameters(self._seed)
        parameters.max_deterministic_time = max(0.0, work_limit - self.work)
        self.proto.assumptions.clear()
        self.proto.assumptions.extend(assuming)
        response = run_solver(self.proto, parameters, deadline)
        self.work += response.deterministic_time
        return assignment_in(response)

    def _at_most_one(self, literals: list[int]) -> None:
        self._constraints.add().at_most_one.literals.extend(literals)


def usual_parameters(seed: int, workers: int) -> SatParameters:
    """CP-SAT's own choice of methods."""
    parameters = SatParameters()
    parameters.num_workers = min(workers, _MOST_WORKERS)
    parameters.random_seed = seed % 2**31
    # "Optimal" must be a proof. By default CP-SAT stops short of a small gain, and rounds small weights away.
    parameters.absolute_gap_limit = 0
    parameters.mip_wanted_precision = 0
    parameters.mip_drop_tolerance = 0
    parameters.catch_sigint_signal = False  # its handler would make Ctrl-C look like a time-out
    return parameters


def lean_parameters(seed: int) -> SatParameters:
    """Plain search on one core. The clauses already propagate well, so the rest costs more than it saves."""
    parameters = usual_parameters(seed, workers=1)
    parameters.cp_model_presolve = False
    parameters.cp_model_probing_level = 0
    parameters.symmetry_level = 0
    parameters.linearization_level = 0
    parameters.use_sat_inprocessing = False
    return parameters


def run_solver(proto: CpModelProto, parameters: SatParameters, deadline: Deadline) -> CpSolverResponse:
    """CP-SAT runs in another thread, so that this one can stop it at the deadline or on Ctrl-C."""
    deadline.check()
    solver = SolveWrapper()
    solver.set_parameters(parameters)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(solver.solve, proto)
        try:
            while not running.done() and not deadline.expired:
                wait([running], POLL_SECONDS)
        finally:
            while not running.done():  # a stop that comes before the search starts is lost
                solver.stop_search()
                wait([running], POLL_SECONDS)
    response: CpSolverResponse = running.result()
    if response.status == CpSolverStatus.MODEL_INVALID:
        raise ModelRefused(response.solution_info)
    return response


def assignment_in(response: CpSolverResponse) -> Assignment | None:
    """CP-SAT's solution, or None if it proved that there is none. Anything less raises `OutOfTime`."""
    if response.status == CpSolverStatus.INFEASIBLE:
        return None
    if response.status == CpSolverStatus.UNKNOWN:
        raise OutOfTime
    return Assignment(list(response.solution))


def _as_weighted_sum(terms: Iterable[int]) -> tuple[dict[int, int], int]:
    """A weight for each variable, and a constant. A negated variable counts as 1 less the variable."""
    weights: Counter[int] = Counter()
    for literal, times in Counter(terms).items():
        if literal >= 0:
            weights[literal] += times
        else:
            weights[TRUE] += times
            weights[~literal] -= times
    constant = weights.pop(TRUE, 0)
    return {variable: weight for variable, weight in weights.items() if weight}, constant
