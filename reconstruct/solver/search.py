"""Solutions from an engine, checked, and gathered into families of mirror images."""

import math
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Literal

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.symmetry import images
from reconstruct.cores import available_cores
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime, one_of, quoted
from reconstruct.puzzle.checker import Checker, fits, is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.engine import Engine
from reconstruct.solver.impossible.nearest import NearestSoFar
from reconstruct.solver.sat.formula import Formula

EngineName = Literal["auto", "cp-sat", "glucose", "csp"]
ENGINES: tuple[EngineName, ...] = ("auto", "cp-sat", "glucose", "csp")

SMALL_GRID_CELLS = 16
_MOST_IDLE_BATCHES = 1250
"""The search for a nearer grid ends after this many with none: a few seconds."""
_HEAD_START_SECONDS = 0.7
"""How long the prover runs alone on a small puzzle, so that an easy one never loads the annealer."""


@dataclass(frozen=True)
class Strategy:
    engine: EngineName = "auto"
    seed: int = 0
    workers: int | None = None

    def __post_init__(self) -> None:
        if self.engine not in ENGINES:
            raise InputError(f"unknown engine {quoted(self.engine)}", fix=one_of(self.engine, ENGINES))

    def start(
        self, puzzle: Puzzle, census: Census, deadline: Deadline, nearest: NearestSoFar | None
    ) -> Engine:
        """Each engine's library is imported only when it is used."""
        if self.engine == "csp":
            from reconstruct.solver.csp import CspEngine

            return CspEngine(puzzle, census, deadline)
        from reconstruct.solver.annealer.annealers import Annealers
        from reconstruct.solver.covers.engine import CoverEngine, cover_to_make
        from reconstruct.solver.covers.maker import CoverSearch

        workers, cover = self.workers or available_cores(), cover_to_make(puzzle)
        annealers = Annealers(puzzle, self.seed, max(workers - 1, 1), nearest)
        starts_now = self.engine == "auto" and workers > 1 and is_large(puzzle) and not cover
        if starts_now:
            annealers.run(1)  # it loads while the prover does
        from reconstruct.solver.annealer.combined import SideBySide, TakingTurns
        from reconstruct.solver.sat.engine import SatEngine

        prover = SatEngine(puzzle, census, deadline, self._solvers())
        if self.engine != "auto":
            return prover
        if cover:
            return CoverEngine(puzzle, CoverSearch(puzzle, cover, census.options, self.seed), prover)
        if workers == 1:
            return TakingTurns(prover, annealers)
        return SideBySide(prover, annealers, 0 if starts_now else _HEAD_START_SECONDS)

    def improve_nearest(
        self, puzzle: Puzzle, nearest: NearestSoFar, deadline: Deadline, *, may_compile: bool
    ) -> None:
        """Anneal a puzzle that has no solution, until its nearest grid breaks one clue or stops improving."""
        from reconstruct.solver.annealer.annealers import Annealers

        if self.engine != "auto" or not puzzle.clues or nearest.breaks_one_clue:
            return
        annealers = Annealers(puzzle, self.seed, 1, nearest)
        nearest.offers_since_best, patience = 0, min(2 * len(puzzle.shape.cells) ** 2, _MOST_IDLE_BATCHES)
        with closing(annealers), suppress(OutOfTime):
            annealers.run(math.inf)
            while not (
                annealers.is_closed or nearest.breaks_one_clue or nearest.offers_since_best > patience
            ):
                if grid := annealers.listen(deadline):
                    raise RuntimeError(f"the checker passed {grid} for a puzzle that was proved impossible")
                if annealers.is_compiling and not may_compile:
                    return

    def _solvers(self) -> list[Callable[[], Formula]]:
        def cp_sat() -> Formula:
            from reconstruct.solver.sat.or_tools import CpSatFormula

            return CpSatFormula(self.seed)

        def glucose() -> Formula:
            from reconstruct.solver.sat.glucose import GlucoseFormula

            return GlucoseFormula(self.seed)

        return {"cp-sat": [cp_sat], "glucose": [glucose]}.get(self.engine, [glucose, cp_sat])


def is_large(puzzle: Puzzle) -> bool:
    """Whether the annealer is likely to find a grid before the prover does, even if it must first load."""
    return puzzle.givens.tiles.count(UNKNOWN) > SMALL_GRID_CELLS


def families(
    puzzle: Puzzle, strategy: Strategy, deadline: Deadline, nearest: NearestSoFar | None = None
) -> Generator[Iterator[Grid], None, None]:
    """Every solution once, a family at a time: the images of one grid that meet the clues, from A to Z.

    Running to the end proves that there are no others; otherwise it raises `OutOfTime`.
    Close the iterator when done with it, to stop the engine.
    """
    census = Census(puzzle)
    if census.contradiction():
        return
    seen: set[Grid] = set()
    nearby_solutions: deque[Iterator[Grid]] = deque()

    def next_nearby() -> Grid | None:
        while nearby_solutions:
            if grid := next((grid for grid in nearby_solutions[0] if grid not in seen), None):
                return grid
            nearby_solutions.popleft()
        return None

    with closing(strategy.start(puzzle, census, deadline, nearest)) as engine:
        while grid := next_nearby() or engine.find(deadline):
            if grid in seen or not is_solution(puzzle, grid, deadline):
                raise RuntimeError(f"the checker refused {grid}, from the {strategy.engine} engine")
            family = images(grid)
            yield (image for image in family if image == grid or is_solution(puzzle, image, deadline))
            seen.update(family)
            engine.exclude(family)
            first = next(image for image in family if is_solution(puzzle, image, deadline))
            nearby_solutions.append(_one_tile_away(puzzle, census, first, deadline))


def any_solution(puzzle: Puzzle, strategy: Strategy, deadline: Deadline) -> Grid | None:
    """A checked solution, or None as proof that there is none."""
    search = families(puzzle, strategy, deadline)
    with closing(search):
        return next((next(family) for family in search), None)


def _one_tile_away(puzzle: Puzzle, census: Census, grid: Grid, deadline: Deadline) -> Iterator[Grid]:
    """The solutions that differ from this one in a single cell, which no engine is needed to find."""
    conditions = deque(puzzle.conditions)
    for cell in reversed(puzzle.shape.cells):
        old = grid.tiles[cell]
        if grid.tiles.count(old) == census.least[old]:
            continue
        for tile in reversed(puzzle.alphabet):
            deadline.check()
            changed = grid.with_tile(cell, tile)
            if tile == old or not fits(puzzle, changed):
                continue
            checker = Checker(changed, deadline)
            broken = next((index for index, each in enumerate(conditions) if not checker.holds(each)), None)
            if broken is None:
                yield changed
            else:
                conditions.rotate(-broken)  # the clue that just failed is likeliest to fail next
