"""A puzzle's CP-SAT model, for people who have a rule or an objective of their own to add."""

from numbers import Integral
from threading import Event

from ortools.sat.python.cp_model import CpModel, IntVar

from reconstruct.api.arguments import require, require_search_numbers, require_text
from reconstruct.board.grid import read_tile, read_word
from reconstruct.board.shape import Position
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, quoted
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import HasPath
from reconstruct.solver.model.compiling import compile_puzzle
from reconstruct.solver.model.solving import settle_model
from reconstruct.solver.settling import GRID_LIMIT, TIME_LIMIT, Goal, Watcher
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.verdict import Result
from reconstruct.text.phrases import counted


class Model:
    """A puzzle as an OR-Tools `CpModel`, with the variables that a rule about the grid needs.

    Add constraints or an objective to `cp_model`, and call `solve`. It can be added to and solved again.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        require(puzzle, Puzzle, "load or loads")
        self._compiled = compile_puzzle(puzzle)
        self._cp_model = CpModel(self._compiled.formula.proto)
        self._traced: dict[str, int] = {}

    def __repr__(self) -> str:
        size = self._compiled.formula.size
        parts = f"{counted(size.variables, 'variable')}, {counted(size.constraints, 'constraint')}"
        return f"<Model {self.puzzle.shape}, {parts}>"

    @property
    def puzzle(self) -> Puzzle:
        return self._compiled.puzzle

    @property
    def cp_model(self) -> CpModel:
        """Its symmetry is not broken, since what is added to it may not be symmetric."""
        return self._cp_model

    @property
    def lazy_clues(self) -> tuple[Clue, ...]:
        """The clues that are too large for `cp_model` to hold in full. `solve` enforces them all the same."""
        return self._compiled.lazy_clues

    def holds(self, position: Position, tile: str) -> IntVar:
        """A Boolean that is true exactly when the cell at (row, column), counted from 1, holds the tile."""
        cell = self._cell_at(position)
        require_text(tile, "a tile")
        folded = read_tile(tile, self.puzzle.shape.rules.language)
        if folded not in self.puzzle.alphabet:
            fix = f"Its tiles are {' '.join(self.puzzle.alphabet)}."
            raise InputError(f"{quoted(tile)} is not a tile of this puzzle", fix=fix)
        return self._cp_model.get_bool_var_from_proto_index(self._compiled.holds[cell, folded])

    def traces(self, word: str) -> IntVar:
        """A Boolean that can be true only if the word can be traced. Making it false forbids nothing."""
        require_text(word, "a word")
        rules = self.puzzle.shape.rules
        folded = read_word(word, rules.language)
        if folded not in self._traced:
            path = HasPath(folded, rules.revisit)
            self._traced[folded] = self._compiled.new_switch(f"traces {folded}", path)
        return self._cp_model.get_bool_var_from_proto_index(self._traced[folded])

    def solve(
        self,
        time_limit: float | None = TIME_LIMIT,
        *,
        first: bool = False,
        all_grids: bool = False,
        limit: int | None = GRID_LIMIT,
        seed: int | None = 0,
        workers: int | None = None,
        on_update: Watcher | None = None,
        cancel: Event | None = None,
    ) -> Result:
        """As `reconstruct.solve`, but about the clues and the added constraints together.

        With an objective the verdict is `found`, and the result's `optimal` says whether no grid is better.
        """
        require_search_numbers(time_limit=time_limit, limit=limit, seed=seed, workers=workers)
        goal = Goal.asked(first=first, all_grids=all_grids, limit=limit)
        strategy = Strategy(seed=seed or 0, workers=workers, opener="cp-sat")
        return settle_model(self._compiled, Deadline(time_limit, cancel), strategy, goal, on_update)

    def _cell_at(self, position: Position) -> int:
        shape = self.puzzle.shape
        match position:
            case (row, column) if _is_up_to(row, shape.rows) and _is_up_to(column, shape.columns):
                cell = shape.cell(int(row), int(column))
            case _:
                fix = f"Give a row and a column, from (1, 1) to ({shape.rows}, {shape.columns})."
                raise InputError(f"{position!r} is not a cell of the grid", fix=fix)
        if cell in shape.holes:
            raise InputError(f"{shape.name(cell)} is a hole, which holds no tile")
        return cell


def _is_up_to(number: object, last: int) -> bool:
    """Whether it is a whole number from 1 to `last`. NumPy's count too, though they are no `int`."""
    return isinstance(number, Integral) and 1 <= int(number) <= last


def build_model(puzzle: Puzzle) -> Model:
    """Compile the puzzle to a CP-SAT model whose solutions, read on the cells, are exactly its grids."""
    return Model(puzzle)
