"""The prover: the engine that gives the puzzle's clauses to a SAT solver.

It goes through *stages*, each a solver and a way of laying words, and leaves one when a search drags on.
Words laid on cells find grids sooner, and words laid on copies (see `copies`) refute sooner. CP-SAT starts
afresh on every question, and Glucose keeps what it has learnt, so Glucose comes later.

A *question* is one call of the solver. One grid may take several, since clues are added only when a
candidate breaks them. *Work* is a solver's own count of its steps, and a unit of it takes about a second.
The *census* is what counting shows of the puzzle, and its *slack* is the cells that no clue accounts for.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from threading import Event
from typing import NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasWord, Reads, simple_parts
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.engine import Engine, EngineReply, SatSolver
from reconstruct.solver.sat.copies import MOST_COPIES, are_few
from reconstruct.solver.sat.encoding import Encoding
from reconstruct.solver.sat.formula import Formula
from reconstruct.solver.sat.growing import GrowingEncoding
from reconstruct.solver.sat.jokers import Case, cases
from reconstruct.solver.sat.splitting import OpenCases

OPENING_WORK = 0.4
"""A puzzle that was made for people takes CP-SAT less work than this. On a proof that takes more, Glucose is
about twice as fast."""
_OPENING_QUESTIONS = 12
"""An ordinary puzzle takes two to six. With many more, CP-SAT spends its time in loading the model again."""
_MOST_WORDS_FOR_AN_OPENING = 50_000
"""Clues that choose among more words than this, as a 5x5 word square does, go straight to Glucose. They would
outlast the opening, and their clauses take a second to write again."""
_WORK_BEFORE_COPIES = 1.0
"""Copies take about a tenth of this to build, so they are not worth trying much sooner."""
_TIGHT_SLACK = 2
"""With this few cells to spare and a tile that repeats, copies find grids as soon as cells do."""


class ProverStage(NamedTuple):
    """One way to search, and when to leave it for the next. The last stage has no limits."""

    solver: SatSolver
    on_copies: bool
    most_work: float = math.inf
    """In looking for one grid."""
    most_questions: float = math.inf
    """In all: each is one call of the solver."""


def stages_on(solver: SatSolver, puzzle: Puzzle, census: Census) -> list[ProverStage]:
    """The stages for one solver alone."""
    if not are_few(census, len(puzzle.shape.cells)):
        return [ProverStage(solver, on_copies=False)]
    some_tile_repeats = max(census.least.values()) > 1
    if census.slack <= _TIGHT_SLACK and some_tile_repeats:
        return [ProverStage(solver, on_copies=True)]
    return [
        ProverStage(solver, on_copies=False, most_work=_WORK_BEFORE_COPIES),
        ProverStage(solver, on_copies=True),
    ]


def stages_from(opener: SatSolver, puzzle: Puzzle, census: Census) -> list[ProverStage]:
    """The stages of the `auto` engine, which end on Glucose."""
    glucose = stages_on("glucose", puzzle, census)
    if opener == "glucose" or _chooses_among_many_words(puzzle):
        return glucose
    # On a grid too large for copies, Glucose is no faster over one long question, and is often far slower.
    is_small = len(puzzle.shape.cells) <= MOST_COPIES
    opening = ProverStage(
        "cp-sat",
        on_copies=glucose[0].on_copies,
        most_work=OPENING_WORK if is_small else math.inf,
        most_questions=_OPENING_QUESTIONS,
    )
    return [opening, *glucose]


def _chooses_among_many_words(puzzle: Puzzle) -> bool:
    parts = (part for primitive in puzzle.primitives for part in simple_parts(primitive))
    words = sum(len(part.spellings) for part in parts if isinstance(part, Reads | HasWord))
    return words > _MOST_WORDS_FOR_AN_OPENING


def new_formula(solver: SatSolver, seed: int) -> Formula:
    """Each solver's library is imported only when it is used."""
    if solver == "cp-sat":
        from reconstruct.solver.sat.or_tools import CpSatFormula

        return CpSatFormula(seed)
    from reconstruct.solver.sat.glucose import GlucoseFormula

    return GlucoseFormula(seed)


class Prover(Engine):
    """Works on one core until it is given more. Then it splits the proof by what the spare cells hold."""

    def __init__(self, puzzle: Puzzle, census: Census, stages: Sequence[ProverStage], seed: int) -> None:
        self._puzzle = puzzle
        self._census = census
        self._seed = seed
        self._stages = list(stages)
        """The current one, and those to come."""
        self._excluded: list[Grid] = []
        self._encodings: dict[int, GrowingEncoding] = {}
        """Those of the current stage, by the number of the core that runs each."""
        self._can_split = stages[-1].on_copies and census.slack > 0
        self._cores = 1
        self._cores_added = Event()
        self._open_cases: OpenCases | None = None

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded += family

    def add_cores(self, count: int) -> None:
        """This may be called from any thread. A search on one core starts again, on all of them."""
        if self._can_split:
            self._cores += count
            self._cores_added.set()

    def find(self, deadline: Deadline, work: float = math.inf) -> EngineReply:
        """`work` bounds the search, in the units of `Formula.work`, and keeps it to one core."""
        if work < math.inf:
            return self._find_on_one_core(deadline, work)
        if self._cores == 1:
            with suppress(OutOfTime):
                return self._find_on_one_core(deadline.sooner(cancel=self._cores_added), work)
            deadline.check()
        return self._find_on_all_cores(deadline)

    def _find_on_one_core(self, deadline: Deadline, work: float) -> EngineReply:
        while True:
            stage = self._stages[0]
            encoding = self._encoding(0, deadline)
            try:
                grid = encoding.find(self._excluded, deadline, min(work, stage.most_work))
                return EngineReply(grid, stage.solver)
            except OutOfTime:
                deadline.check()
                stage_is_over = work >= stage.most_work or encoding.is_out_of_questions
                if not stage_is_over or len(self._stages) == 1:
                    raise
            self._leave_stage()

    def _find_on_all_cores(self, deadline: Deadline) -> EngineReply:
        while len(self._stages) > 1:
            self._leave_stage()
        self._open_cases = self._open_cases or OpenCases(cases(self._census))
        searches = [partial(self._find_in_case, core) for core in range(self._cores)]
        return EngineReply(self._open_cases.find(searches, deadline), self._stages[0].solver)

    def _find_in_case(self, core: int, deadline: Deadline, case: Case) -> Grid | None:
        return self._encoding(core, deadline).find(self._excluded, deadline, case=case)

    def _leave_stage(self) -> None:
        del self._stages[0]
        self._encodings.clear()

    def _encoding(self, core: int, deadline: Deadline) -> GrowingEncoding:
        """One that is not finished in time is thrown away."""
        if core not in self._encodings:
            stage = self._stages[0]
            formula = new_formula(stage.solver, self._seed)
            encoding = Encoding(formula, self._puzzle, self._census, deadline, on_copies=stage.on_copies)
            self._encodings[core] = GrowingEncoding(encoding, self._puzzle, stage.most_questions)
        return self._encodings[core]
