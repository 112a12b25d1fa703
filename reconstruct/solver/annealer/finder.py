"""The annealers as the finder of a team: how long a turn of theirs is, and when they give up."""

import math
from collections.abc import Generator

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.solver.annealer.annealers import Annealers
from reconstruct.solver.team import Finder

_BATCHES_PER_WORK = 1600
"""So many take about as long as a unit of the prover's work."""
_PATIENCE = 10
"""A second grid, if there is one, is seldom more than ten times as hard to find as the first."""


class AnnealingFinder(Finder):
    """It never gives up on a first grid. Later ones may not exist, and then the prover needs its cores."""

    def __init__(self, annealers: Annealers, cells: int) -> None:
        self._annealers = annealers
        self._least_patience = cells**2
        """In batches. A first grid may come by luck, and then says little of how hard the next one is."""
        self._last_batch = math.inf
        self.cores = annealers.count

    def turn(self, work: float, deadline: Deadline) -> Generator[Grid | None, None, None]:
        annealers = self._annealers
        end = annealers.batches + work * _BATCHES_PER_WORK
        annealers.run(end if end == math.inf else math.ceil(end))
        try:
            while annealers.batches < end:
                yield annealers.listen(deadline)
                if annealers.is_closed or annealers.batches > self._last_batch:
                    self.close()
                    return
        finally:
            if work < math.inf:  # they share the prover's core, so they must pause
                annealers.run(0)

    def note_progress(self) -> None:
        done = self._annealers.batches
        self._last_batch = done + max(_PATIENCE * done, self._least_patience)

    def wake(self) -> None:
        self._annealers.wake()

    def close(self) -> None:
        self.has_given_up = True
        self._annealers.close()
