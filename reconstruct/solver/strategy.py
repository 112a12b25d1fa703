"""Which engine a puzzle is given. Each engine's library is imported only when it is used."""

import math
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Literal

from reconstruct.board.grid import UNKNOWN
from reconstruct.cores import available_cores
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime, one_of, quoted
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.engine import Engine, SatSolver
from reconstruct.solver.impossible.nearest import NearestSoFar

EngineName = Literal["auto", "cp-sat", "glucose", "csp"]
ENGINES: tuple[EngineName, ...] = ("auto", "cp-sat", "glucose", "csp")

SMALL_GRID_CELLS = 16
"""Up to 4x4, the prover usually finds a grid in less time than the annealer takes to load."""
_SMALL_HEAD_START_SECONDS = 0.7
"""That is about how long the annealer takes to load, so waiting for so long at most doubles the time."""
_LARGE_HEAD_START_SECONDS = 0.2
"""A large puzzle that was made for people takes CP-SAT less than this. Others usually need the annealer."""
_MOST_IDLE_BATCHES = 1250
"""The search for a nearer grid ends after this many with none: a few seconds."""


@dataclass(frozen=True)
class Strategy:
    """How to search. `auto` is a team of the prover and a finder; any other engine works alone."""

    engine: EngineName = "auto"
    seed: int = 0
    workers: int | None = None
    opener: SatSolver = "glucose"
    """The solver that `auto` starts on. `solve` starts on CP-SAT. Glucose is for callers that ask many
    small questions, such as `generate` and `review`, since it answers those twice as fast."""

    def __post_init__(self) -> None:
        if self.engine not in ENGINES:
            raise InputError(f"unknown engine {quoted(self.engine)}", fix=one_of(self.engine, ENGINES))

    @property
    def cores(self) -> int:
        return max(1, self.workers or available_cores())

    def start(
        self, puzzle: Puzzle, census: Census, deadline: Deadline, nearest: NearestSoFar | None
    ) -> Engine:
        if self.engine == "csp":
            from reconstruct.solver.csp import CspEngine

            return CspEngine(puzzle, census, deadline)
        if self.engine == "auto":
            return self._team(puzzle, census, nearest)
        from reconstruct.solver.sat.prover import Prover, stages_on

        return Prover(puzzle, census, stages_on(self.engine, puzzle, census), self.seed)

    def improve_nearest(
        self, puzzle: Puzzle, nearest: NearestSoFar, deadline: Deadline, *, may_compile: bool
    ) -> None:
        """Anneal a puzzle that has no solution, until its nearest grid breaks one clue or stops improving."""
        from reconstruct.solver.annealer.annealers import Annealers

        if self.engine != "auto" or not puzzle.clues or nearest.breaks_one_clue:
            return
        patience = min(2 * len(puzzle.shape.cells) ** 2, _MOST_IDLE_BATCHES)
        nearest.offers_since_best = 0
        annealers = Annealers(puzzle, self.seed, 1, nearest)
        with closing(annealers), suppress(OutOfTime):
            annealers.run(math.inf)
            while not annealers.is_closed and not nearest.breaks_one_clue:
                if grid := annealers.listen(deadline):
                    raise RuntimeError(f"the checker passed {grid} for a puzzle that was proved impossible")
                if nearest.offers_since_best > patience:
                    return
                if annealers.is_compiling and not may_compile:
                    return

    def _team(self, puzzle: Puzzle, census: Census, nearest: NearestSoFar | None) -> Engine:
        from reconstruct.solver.annealer.annealers import Annealers
        from reconstruct.solver.annealer.finder import AnnealingFinder
        from reconstruct.solver.covers.finder import CoverFinder, cover_to_make
        from reconstruct.solver.covers.maker import CoverSearch
        from reconstruct.solver.sat.prover import Prover, stages_from
        from reconstruct.solver.team import Schedule, Team

        prover = Prover(puzzle, census, stages_from(self.opener, puzzle, census), self.seed)
        if cover := cover_to_make(puzzle):
            maker = CoverSearch(puzzle, cover, census.options, self.seed)
            return Team(prover, CoverFinder(puzzle, maker), Schedule(finder_goes_first=True))

        spare_cores = self.cores - 1
        annealers = Annealers(puzzle, self.seed, max(spare_cores, 1), nearest)
        finder = AnnealingFinder(annealers, len(puzzle.shape.cells))
        if spare_cores < 1:
            return Team(prover, finder, Schedule())
        return Team(prover, finder, Schedule.side_by_side(self._head_start(puzzle)))

    def _head_start(self, puzzle: Puzzle) -> float:
        if not is_large(puzzle):
            return _SMALL_HEAD_START_SECONDS
        return _LARGE_HEAD_START_SECONDS if self.opener == "cp-sat" else 0


def is_large(puzzle: Puzzle) -> bool:
    """Whether the annealer is likely to find a grid before the prover does, even if it must first load."""
    return puzzle.givens.tiles.count(UNKNOWN) > SMALL_GRID_CELLS
