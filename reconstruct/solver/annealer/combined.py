"""The prover and the annealer together. Either may find a grid; only the prover can say there is none."""

import math
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.annealer.annealers import Annealers
from reconstruct.solver.engine import Engine
from reconstruct.solver.sat.engine import SatEngine

_FIRST_TURN_WORK = 0.15
_BATCHES_PER_WORK = 1600
_PATIENCE_PER_PAIR_OF_CELLS = 1
_PATIENCE_PER_BATCH = 10
"""With a grid in hand, the annealer stops after finding nothing new for the longer of these two."""


class _Combined(Engine):
    def __init__(self, prover: SatEngine, annealers: Annealers) -> None:
        self._prover = prover
        self._annealers = annealers
        self._excluded: set[Grid] = set()
        self._last_batch = math.inf

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded.update(family)
        self._prover.exclude(family)
        done, pairs = self._annealers.batches, len(family[0].shape.cells) ** 2
        self._last_batch = done + max(_PATIENCE_PER_PAIR_OF_CELLS * pairs, _PATIENCE_PER_BATCH * done)

    def close(self) -> None:
        self._annealers.close()
        self._prover.close()

    def _listen(self, deadline: Deadline) -> Grid | None:
        grid = self._annealers.listen(deadline)
        if grid and grid not in self._excluded:
            return grid
        if self._annealers.batches > self._last_batch:
            self._annealers.close()
        return None


class SideBySide(_Combined):
    """The prover on one core and annealers on the others, until the prover takes those too."""

    def __init__(self, prover: SatEngine, annealers: Annealers, head_start: float) -> None:
        super().__init__(prover, annealers)
        self._head_start = Deadline(head_start)

    def find(self, deadline: Deadline) -> Grid | None:
        if self._annealers.is_closed:
            return self._prover.find(deadline)
        overtaken = Event()
        with ThreadPoolExecutor(1) as pool:
            try:
                proof = pool.submit(self._prover.find, deadline.sooner(cancel=overtaken))
                return self._anneal(proof, deadline) or proof.result()
            finally:
                overtaken.set()

    def _anneal(self, proof: Future[Grid | None], deadline: Deadline) -> Grid | None:
        if wait([proof], self._head_start.remaining).done:
            return None
        proof.add_done_callback(lambda _: self._annealers.wake())
        self._annealers.run(math.inf)
        while not proof.done():
            if grid := self._listen(deadline):
                return grid
            if self._annealers.is_closed:
                for _ in range(self._annealers.count):
                    self._prover.add_core()
                break
        return None


class TakingTurns(_Combined):
    """On one core, in ever longer turns. Turns are measured in work, not time, so a run repeats exactly."""

    def find(self, deadline: Deadline) -> Grid | None:
        annealers, work = self._annealers, _FIRST_TURN_WORK
        while not annealers.is_closed:
            try:
                return self._prover.find(deadline, work)
            except OutOfTime:
                deadline.check()
            annealers.run(until := annealers.batches + math.ceil(work * _BATCHES_PER_WORK))
            while annealers.batches < until and not annealers.is_closed:
                if grid := self._listen(deadline):
                    annealers.run(0)
                    return grid
            work *= 3
        return self._prover.find(deadline)
