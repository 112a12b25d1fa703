"""Asking CP-SAT about a compiled puzzle, together with whatever has been added to its model.

What was added is opaque here. So nothing is assumed of it: a grid's mirror image counts as a solution only
once CP-SAT has accepted that too.
"""

from collections.abc import Sequence

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.solver.engine import Engine, EngineReply
from reconstruct.solver.model.compiling import CompiledPuzzle
from reconstruct.solver.model.open_formula import OpenFormula
from reconstruct.solver.sat.formula import Assignment


class ModelEngine(Engine):
    """Each question is put to a copy of the model, so the user's own can be added to and solved again."""

    def __init__(self, compiled: CompiledPuzzle, seed: int) -> None:
        self._compiled = compiled
        self._seed = seed
        self._excluded: list[Grid] = []

    def find(self, deadline: Deadline) -> EngineReply:
        variables = self._compiled.encoding.variables
        while True:
            question = self._question()
            for excluded in self._excluded:
                question.clause(*(~literal for literal in variables.literals_of(excluded)))
            assignment = question.solve(deadline)
            if assignment is None:
                return EngineReply(None, "cp-sat")
            if grid := sound_grid(self._compiled, assignment, deadline):
                return EngineReply(grid, "cp-sat")

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded += family

    def accepts(self, grid: Grid, deadline: Deadline) -> bool:
        """Whether a grid that meets the clues meets the added constraints too."""
        question = self._question()
        for literal in self._compiled.encoding.variables.literals_of(grid):
            question.clause(literal)
        return question.solve(deadline) is not None

    def _question(self) -> OpenFormula:
        return self._compiled.formula.copy(self._seed)


def sound_grid(compiled: CompiledPuzzle, assignment: Assignment, deadline: Deadline) -> Grid | None:
    """The candidate's grid, unless it breaks a lazy clue. Then the model gains clauses against that."""
    encoding = compiled.encoding
    encoding.variables.deadline = deadline
    if encoding.forbid_what_is_seen(assignment):
        return None
    return encoding.variables.grid(assignment)
