"""Annealer processes at work on one puzzle, and the checking of what they find.

A process reports after each *batch*, which is a fixed number of moves. On first use it must compile its
Numba kernels, and that time is added to the deadline.
"""

import pickle
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.notices import COMPILING, warn
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.annealer.messages import Batch, Failure
from reconstruct.solver.annealer.process import AnnealerProcess
from reconstruct.solver.impossible.nearest import NearestSoFar

MOST_ANNEALERS = 3
"""Each is a process with its own copy of Numba, so more would cost more memory than they are worth."""
_POLL_SECONDS = 0.02
_MOST_COMPILE_SECONDS = 120.0
"""Compiling takes about ten. The limit keeps a stuck process from putting off the deadline for ever."""
_QUIET_COMPILE_SECONDS = 3.0
"""Even a large word search is settled before this. It cuts the compiling short, so it says nothing of it."""


class Annealers:
    """No process starts before the first call of `run`."""

    def __init__(self, puzzle: Puzzle, seed: int, count: int, nearest: NearestSoFar | None) -> None:
        self._puzzle = puzzle
        self.count = min(count, MOST_ANNEALERS)
        self._seeds = [seed * MOST_ANNEALERS + number for number in range(self.count)]
        self._nearest = nearest
        self._processes: list[AnnealerProcess] = []
        self._replies: SimpleQueue[Batch | Failure | None] = SimpleQueue()
        self._compiled_for = 0.0
        self.batches = 0
        """How many have been heard of. It measures work done, which a clock would not."""
        self.is_closed = False

    @property
    def is_compiling(self) -> bool:
        return any(process.is_compiling for process in self._processes)

    def run(self, batches: float) -> None:
        """Let each go on until it has done this many batches in all."""
        if not self._processes and not self.is_closed:
            puzzle = pickle.dumps(self._puzzle)
            try:
                self._processes.extend(
                    AnnealerProcess.at_work(puzzle, seed, self._replies.put) for seed in self._seeds
                )
            except OSError as error:
                self._fail(Failure(f"its process cannot start: {error.strerror}"))
        for process in self._processes:
            process.run(batches)

    def listen(self, deadline: Deadline) -> Grid | None:
        """Wait a moment for the next batch, and give its grid if the checker passes it."""
        deadline.check()
        started, reply = time.monotonic(), None
        with suppress(Empty):
            reply = self._replies.get(timeout=_POLL_SECONDS)
        if self.is_compiling and self._compiled_for < _MOST_COMPILE_SECONDS:
            self._allow_for_compiling(time.monotonic() - started, deadline)
        if isinstance(reply, Failure):
            self._fail(reply)
        if not isinstance(reply, Batch):
            return None
        self.batches += 1
        grid = None
        if candidate := reply.candidate:
            grid = Grid(self._puzzle.shape, candidate.tiles)
            if candidate.is_solution and is_solution(self._puzzle, grid, deadline):
                return grid
        if self._nearest:
            # A batch with no grid is offered too, since `nearest` notes how long it has gone unbeaten.
            self._nearest.offer(grid, deadline)
        return None

    def wake(self) -> None:
        """End the wait in `listen`, from any thread."""
        self._replies.put(None)

    def close(self) -> None:
        self.is_closed = True
        while self._processes:
            self._processes.pop().release()

    def _allow_for_compiling(self, seconds: float, deadline: Deadline) -> None:
        deadline.postpone(seconds)
        if self._compiled_for < _QUIET_COMPILE_SECONDS <= self._compiled_for + seconds:
            warn(COMPILING)
        self._compiled_for += seconds

    def _fail(self, failure: Failure) -> None:
        if not self.is_closed:
            warn("The local search cannot run (%s), so finding a grid may take much longer.", failure.reason)
            if failure.traceback:
                warn("%s", failure.traceback.rstrip())
        self.close()
