"""CP-SAT and the annealer together. Either may find a grid; only CP-SAT can say that there is none."""

from collections.abc import Sequence
from contextlib import closing, suppress
from queue import SimpleQueue
from threading import Event, Thread

from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.annealer.process import AnnealerProcess, AnnealerStopped
from reconstruct.solver.annealer.task import Task
from reconstruct.solver.cpsat.engine import CpSatEngine
from reconstruct.solver.engine import Engine

_HEAD_START_SECONDS = 0.3
"""CP-SAT runs alone for this long, so an easy puzzle never loads the annealer."""
_SMALL_GRID, _SMALL_GRID_HEAD_START_SECONDS = 16, 0.7
"""It settles most grids this small before the annealer could load."""
_FIRST_TURN_WORK = 0.15
_STRETCHES_PER_WORK = 400
_MOST_MISSES = 300
"""Grids with all the words that break other clues, after which the annealer steps aside."""
_MOST_ANNEALERS = 3


class _Team(Engine):
    def __init__(self, puzzle: Puzzle, task: Task, prover: CpSatEngine, seed: int) -> None:
        self._puzzle = puzzle
        self._task = task
        self._prover = prover
        self._seed = seed
        self._excluded: set[Grid] = set()
        self._tried: set[Grid] = set()
        self._misses = 0

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded.update(family)
        self._prover.exclude(family)

    def _stretch(self, scout: AnnealerProcess, deadline: Deadline) -> Grid | None:
        """A new solution, if a little more search finds one. The annealer leaves the turning to us."""
        deadline.check()
        tiles = scout.stretch(deadline)
        if tiles is None or (grid := self._task.grid(self._puzzle, tiles)) in self._tried:
            return None
        family = images(grid)
        self._tried.update(family)
        solution = next((image for image in family if is_solution(self._puzzle, image, deadline)), None)
        self._misses += solution is None
        if self._misses > _MOST_MISSES:
            raise AnnealerStopped
        return None if solution in self._excluded else solution


class Race(_Team):
    """Side by side: CP-SAT on one core and annealers on the others."""

    def __init__(self, puzzle: Puzzle, task: Task, prover: CpSatEngine, seed: int, workers: int) -> None:
        super().__init__(puzzle, task, prover, seed)
        self._found: SimpleQueue[Grid] = SimpleQueue()
        self._arrived, self._closed = Event(), Event()
        scouts = range(min(workers - 1, _MOST_ANNEALERS))
        self._threads = [Thread(target=self._scout, args=(number,), daemon=True) for number in scouts]
        for thread in self._threads:
            thread.start()

    def find(self, deadline: Deadline) -> Grid | None:
        while True:
            self._arrived.clear()
            while not self._found.empty():
                if (grid := self._found.get()) not in self._excluded:
                    return grid
            try:
                return self._prover.find(deadline.sooner(cancel=self._arrived))
            except OutOfTime:
                deadline.check()

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads:
            thread.join()

    def _scout(self, number: int) -> None:
        is_small = len(self._puzzle.shape.cells) <= _SMALL_GRID
        if self._closed.wait(_SMALL_GRID_HEAD_START_SECONDS if is_small else _HEAD_START_SECONDS):
            return
        until_closed = Deadline(None, self._closed)
        seed = self._seed * _MOST_ANNEALERS + number
        with suppress(AnnealerStopped, OutOfTime), closing(AnnealerProcess(self._task, seed)) as scout:
            while True:
                if grid := self._stretch(scout, until_closed):
                    self._found.put(grid)
                    self._arrived.set()


class Relay(_Team):
    """On one core, in ever longer turns. Turns are measured in work, not time, so a run repeats exactly."""

    def __init__(self, puzzle: Puzzle, task: Task, prover: CpSatEngine, seed: int) -> None:
        super().__init__(puzzle, task, prover, seed)
        self._scout: AnnealerProcess | None = None
        self._retired = False

    def find(self, deadline: Deadline) -> Grid | None:
        work = _FIRST_TURN_WORK
        while not self._retired:
            try:
                return self._prover.find(deadline, work)
            except OutOfTime:
                deadline.check()
            try:
                if grid := self._anneal(work, deadline):
                    return grid
            except AnnealerStopped:
                self._retired = True
            work *= 3
        return self._prover.find(deadline)

    def close(self) -> None:
        if self._scout:
            self._scout.close()

    def _anneal(self, work: float, deadline: Deadline) -> Grid | None:
        """Once there is a grid, what is left is most often a proof, so the annealer's turns are shorter."""
        scout = self._scout = self._scout or AnnealerProcess(self._task, self._seed)
        stretches = round(work * _STRETCHES_PER_WORK / (8 if self._excluded else 1))
        return next(filter(None, (self._stretch(scout, deadline) for _ in range(stretches))), None)
