"""The prover with a finder beside it. Either may find a grid; only the prover can say that there is none.

They work in *turns*. Where the finder has a core of its own, there is one endless turn, which the two take
at the same time. Otherwise they alternate, in ever longer turns. Those are measured in work and not in
time, so a run on one core repeats exactly.
"""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from threading import Event
from typing import NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.engine import Engine, EngineReply
from reconstruct.solver.sat.formula import POLL_SECONDS
from reconstruct.solver.sat.prover import OPENING_WORK, Prover

_TURN_GROWTH = 3
"""CP-SAT starts each turn afresh. At this rate, all its earlier turns come to half of the latest."""


class Finder(ABC):
    """A local search. It gives grids that the checker has passed, and it proves nothing."""

    cores = 1
    has_given_up = False

    @abstractmethod
    def turn(self, work: float, deadline: Deadline) -> Generator[Grid | None, None, None]:
        """Search for so much work, or until it gives up. Yields a solution, or None, every moment."""

    def note_progress(self) -> None:  # noqa: B027 - only a finder that can give up needs this
        """A new grid has just been found, by either member of the team."""

    def wake(self) -> None:  # noqa: B027 - only a finder that waits needs this
        """Make `turn` yield now. This may be called from any thread."""

    def close(self) -> None:  # noqa: B027 - only a finder with processes needs this
        """Stop for good."""


class Schedule(NamedTuple):
    """How a team shares its time. By default the two alternate, and the prover goes first."""

    first_turn: float = OPENING_WORK
    """The work that each may do in its first turn."""
    head_start: float = math.inf
    """The CPU seconds for which the prover works alone. The finder also starts if the prover's turn ends."""
    finder_goes_first: bool = False

    @classmethod
    def side_by_side(cls, head_start: float) -> "Schedule":
        return cls(first_turn=math.inf, head_start=head_start)


class Team(Engine):
    """Runs the prover in a thread and the finder in the caller's, and gives the first reply of either."""

    def __init__(self, prover: Prover, finder: Finder, schedule: Schedule) -> None:
        self._prover = prover
        self._finder = finder
        self._schedule = schedule
        self._excluded: set[Grid] = set()
        # CPU time is used so that a busy machine does not start the finder for an easy puzzle.
        self._head_start_end = time.process_time() + schedule.head_start

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded.update(family)
        self._prover.exclude(family)
        self._finder.note_progress()

    def close(self) -> None:
        self._finder.close()

    def find(self, deadline: Deadline) -> EngineReply:
        work = self._schedule.first_turn
        if self._schedule.finder_goes_first and (reply := self._finders_turn(work, deadline)):
            return reply
        while not self._finder.has_given_up:
            if reply := self._turn_of_both(work, deadline):
                return reply
            work *= _TURN_GROWTH
        return self._prover.find(deadline)

    def _turn_of_both(self, work: float, deadline: Deadline) -> EngineReply | None:
        turn_is_over = Event()
        with ThreadPoolExecutor(1) as pool:
            try:
                proving = pool.submit(self._provers_turn, work, deadline.sooner(cancel=turn_is_over))
                self._wait_out_head_start(proving)
                deadline.check()
                if _has_replied(proving):
                    return proving.result()
                proving.add_done_callback(lambda _: self._finder.wake())
                if reply := self._finders_turn(work, deadline, proving):
                    return reply
                if not proving.done():  # the finder has given up, and its cores are free
                    self._prover.add_cores(self._finder.cores)
                return proving.result()
            finally:
                turn_is_over.set()

    def _provers_turn(self, work: float, deadline: Deadline) -> EngineReply | None:
        with suppress(OutOfTime):
            return self._prover.find(deadline, work)
        return None

    def _finders_turn(
        self, work: float, deadline: Deadline, proving: Future[EngineReply | None] | None = None
    ) -> EngineReply | None:
        """It ends early if the prover replies."""
        with closing(self._finder.turn(work, deadline)) as grids:
            for grid in grids:
                if grid and grid not in self._excluded:
                    return EngineReply(grid, "annealer")
                if proving and _has_replied(proving):
                    break
        return None

    def _wait_out_head_start(self, proving: Future[EngineReply | None]) -> None:
        while not proving.done() and time.process_time() < self._head_start_end:
            wait([proving], POLL_SECONDS)


def _has_replied(proving: Future[EngineReply | None]) -> bool:
    return proving.done() and proving.result() is not None
