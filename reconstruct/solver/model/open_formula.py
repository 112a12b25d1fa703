"""A CP-SAT formula that is open to its user, who reads its names and may add to its model."""

from typing import NamedTuple

from ortools.sat.python.cp_model_helper import CpSatHelper, CpSolverStatus, SatParameters

from reconstruct.deadline import Deadline
from reconstruct.solver.sat.formula import Assignment
from reconstruct.solver.sat.or_tools import (
    CpSatFormula,
    assignment_in,
    lean_parameters,
    run_solver,
    usual_parameters,
)

_CONSTRAINT_KINDS = ("bool_or", "at_most_one", "linear")
"""All that a formula is made of, by CP-SAT's names."""
_LEAST_INTEGER = -(2**63)
"""CP-SAT reads this as no lower bound."""


class ModelSize(NamedTuple):
    variables: int
    constraints: int


class Optimum(NamedTuple):
    """The best assignment that one search came to, in a model with an objective."""

    assignment: Assignment
    value: float
    cost: float
    """The value, negated if it is to be maximised, so that less is always better."""
    is_proved: bool


class OpenFormula(CpSatFormula):
    """Its `proto` may hold anything that CP-SAT accepts: integer variables, assumptions, an objective."""

    @property
    def size(self) -> ModelSize:
        return ModelSize(len(self._variables), len(self._constraints))

    @property
    def has_objective(self) -> bool:
        return self.has_whole_objective or self.proto.has_floating_point_objective()

    @property
    def has_whole_objective(self) -> bool:
        """Whether there is an objective, and all its weights are whole numbers."""
        return self.proto.has_objective()

    def fault(self) -> str:
        """Why CP-SAT would refuse the model, or "" if it would not."""
        return CpSatHelper.validate_model(self.proto)

    def always_false(self) -> int:
        """A new variable, for where a constant will not do because it needs a name."""
        self._variables.add().domain.extend((0, 0))
        return len(self._variables) - 1

    def name_variable(self, variable: int, name: str) -> None:
        """A variable keeps the first name that it is given."""
        if not self._variables[variable].name:
            self._variables[variable].name = name

    def name_constraints(self, constraints: range, name: str) -> None:
        for index in constraints:
            self._constraints[index].name = name

    def count_kinds(self, constraints: range) -> dict[str, int]:
        counts = {
            kind: sum(getattr(self._constraints[index], f"has_{kind}")() for index in constraints)
            for kind in _CONSTRAINT_KINDS
        }
        return {kind: count for kind, count in counts.items() if count}

    def copy(self, seed: int) -> "OpenFormula":
        """The same model, to add one question's clauses to. Its assumptions are made constraints."""
        copy = OpenFormula(seed)
        copy.proto.copy_from(self.proto)
        for literal in self.proto.assumptions:
            copy.clause(literal)
        copy.proto.assumptions.clear()
        return copy

    def first_with_objective(self, deadline: Deadline) -> Optimum | None:
        """Any assignment with its value, or None as proof that there is none."""
        parameters = lean_parameters(self._seed)
        parameters.stop_after_first_solution = True
        return self._optimum(parameters, deadline)

    def require_better_than(self, assignment: Assignment) -> None:
        """Only for an objective of whole numbers, which CP-SAT keeps as a sum to be minimised."""
        objective = self.proto.objective
        variables, weights = list(objective.vars), list(objective.coeffs)
        values = [assignment.values[variable] for variable in variables]
        total = sum(weight * value for weight, value in zip(weights, values, strict=True))
        better = self._constraints.add().linear
        better.vars.extend(variables)
        better.coeffs.extend(weights)
        better.domain.extend((_LEAST_INTEGER, total - 1))

    def optimise(self, deadline: Deadline, start: Assignment, workers: int) -> Optimum | None:
        """The best assignment, or the best so far at the deadline."""
        self.proto.clear_solution_hint()
        self.proto.solution_hint.vars.extend(range(len(start.values)))
        self.proto.solution_hint.values.extend(start.values)
        return self._optimum(usual_parameters(self._seed, workers), deadline)

    def _optimum(self, parameters: SatParameters, deadline: Deadline) -> Optimum | None:
        response = run_solver(self.proto, parameters, deadline)
        assignment = assignment_in(response)
        if assignment is None:
            return None
        value = response.objective_value or 0.0  # CP-SAT gives a maximum of zero as -0.0
        cost = -value if self._maximises else value
        return Optimum(assignment, value, cost, is_proved=response.status == CpSolverStatus.OPTIMAL)

    @property
    def _maximises(self) -> bool:
        if self.proto.has_floating_point_objective():
            return bool(self.proto.floating_point_objective.maximize)
        return self.proto.objective.scaling_factor < 0
