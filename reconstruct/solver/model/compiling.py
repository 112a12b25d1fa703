"""Compiling a puzzle to one CP-SAT model with named variables, and keeping account of what each clue became.

The prover's own models break symmetry and hold back most words until they are needed. This one does
neither, so that its solutions are all of the puzzle's grids and no others, whatever is added to it.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from textwrap import shorten
from typing import NamedTuple

from reconstruct.deadline import NEVER, Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import Primitive
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.model.open_formula import ModelSize, OpenFormula
from reconstruct.solver.model.spelling_out import spell_out
from reconstruct.solver.sat.encoding import Encoding
from reconstruct.solver.sat.formula import FALSE, TRUE

MOST_STEPS_TO_SPELL_OUT = 500_000
"""For one clue. So many constraints take a few seconds to write, and some 50 MB as text."""
_NAME_WIDTH = 40
"""Every constraint bears its clue's name, so a long one would make up most of the file."""


class Share(NamedTuple):
    """What one clue, or the grid itself, added to the model."""

    variables: int
    constraints: dict[str, int]
    """How many there are of each of CP-SAT's kinds."""


class CompiledClue(NamedTuple):
    clue: Clue
    share: Share
    is_lazy: bool
    """Whether it is too large to spell out, so that candidates must be tested against it."""


class _TooLarge(Exception):
    def __init__(self, clue: Clue) -> None:
        self.clue = clue


class _SizeLimit(Deadline):
    """Stands in for the deadline while a clue is spelled out, since every long loop looks at that.

    It counts looks and constraints, not time, so the same clues are too large on every machine.
    """

    def __init__(self, formula: OpenFormula, clue: Clue) -> None:
        super().__init__()
        self._formula = formula
        self._clue = clue
        self._constraints_before = formula.size.constraints
        self._looks = 0

    def check(self) -> None:
        self._looks += 1
        constraints = self._formula.size.constraints - self._constraints_before
        if max(self._looks, constraints) > MOST_STEPS_TO_SPELL_OUT:
            raise _TooLarge(self._clue)


class CompiledPuzzle:
    """The model of a puzzle's grid and clues. `compile_puzzle` makes one."""

    def __init__(self, puzzle: Puzzle, lazy_clues: Collection[Clue]) -> None:
        self.puzzle = puzzle
        self.formula = OpenFormula()
        self.census = _census_to_build_on(puzzle)
        self.formula.name_variable(TRUE, "true")
        self.encoding = Encoding(self.formula, puzzle, self.census, NEVER)
        self.holds = self._named_cell_variables()
        """The variable for each cell and tile."""
        self.grid_share = self._account_for("the grid", ModelSize(variables=0, constraints=0))
        self.clues = [self._compile(clue, is_lazy=clue in lazy_clues) for clue in puzzle.clues]

    @property
    def lazy_clues(self) -> tuple[Clue, ...]:
        return tuple(each.clue for each in self.clues if each.is_lazy)

    def new_switch(self, name: str, primitive: Primitive) -> int:
        """A new variable that can be true only if the primitive holds."""
        start = self.formula.size
        self.encoding.variables.deadline = NEVER
        switch = self.formula.boolean()
        self.formula.name_variable(switch, name)
        self.encoding.post(primitive, switch)
        self._name_paths()
        self._account_for(name, start)
        return switch

    def _compile(self, clue: Clue, *, is_lazy: bool) -> CompiledClue:
        start = self.formula.size
        if is_lazy:
            self.encoding.post(self.puzzle.lower(clue.condition))
        else:
            with self._spelling_out(clue):
                self.encoding.post(self.puzzle.lower(clue.condition))
        self._name_paths()
        return CompiledClue(clue, self._account_for(clue.text, start), is_lazy)

    @contextmanager
    def _spelling_out(self, clue: Clue) -> Iterator[None]:
        """Spell out whatever is deferred inside the block, and leave what earlier clues deferred as it is."""
        encoding = self.encoding
        earlier, encoding.deferred = encoding.deferred, []
        yield
        encoding.variables.deadline = _SizeLimit(self.formula, clue)
        spell_out(encoding)
        encoding.variables.deadline = NEVER
        encoding.deferred = earlier

    def _named_cell_variables(self) -> dict[tuple[int, str], int]:
        """A tile that counting has ruled out of a cell gets a variable too, which is fixed to false."""
        shape = self.puzzle.shape
        variables = {}
        for cell in shape.cells:
            for tile in self.puzzle.alphabet:
                variable = self.encoding.variables.holds(cell, tile)
                if variable == FALSE:
                    variable = self.formula.always_false()
                self.formula.name_variable(variable, f"{shape.name(cell)}={tile}")
                variables[cell, tile] = variable
        return variables

    def _name_paths(self) -> None:
        """`COMET[3]@r2c1` says that the third letter of COMET lies on that cell."""
        shape = self.puzzle.shape
        for word, rows in self.encoding.laid_words:
            for state, row in rows.items():
                letter = state.letters.start + 1
                for cell, variable in row.items():
                    self.formula.name_variable(variable, f"{word}[{letter}]@{shape.name(cell)}")
        self.encoding.laid_words.clear()

    def _account_for(self, source: str, start: ModelSize) -> Share:
        """Name all that has been added since `start` after its source, and count it."""
        end = self.formula.size
        # Only a cell's variable has "=" in its name, which lets a reader of the file pick those out.
        name = shorten(source.replace("=", " "), _NAME_WIDTH, placeholder=" ...")
        variables = range(start.variables, end.variables)
        for variable in variables:
            self.formula.name_variable(variable, f"{name} #{variable}")
        constraints = range(start.constraints, end.constraints)
        self.formula.name_constraints(constraints, name)
        return Share(len(variables), self.formula.count_kinds(constraints))


def compile_puzzle(puzzle: Puzzle) -> CompiledPuzzle:
    """Constraints cannot be taken out of a model, so it is begun again when a clue proves too large."""
    lazy_clues: list[Clue] = []
    while True:
        try:
            return CompiledPuzzle(puzzle, lazy_clues)
        except _TooLarge as too_large:
            lazy_clues.append(too_large.clue)


def _census_to_build_on(puzzle: Puzzle) -> Census:
    """Counts that contradict each other are no ground for an encoding. The clues will then do the same."""
    census = Census(puzzle)
    return Census(puzzle.with_clues([])) if census.contradiction() else census
