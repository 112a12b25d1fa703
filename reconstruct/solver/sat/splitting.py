"""One proof on several cores: each core refutes cases until none is left."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event, Lock

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.sat.jokers import Case

CaseSearch = Callable[[Deadline, Case], Grid | None]
"""Gives a solution in the case, or None as proof that there is none."""


class OpenCases:
    """A case that is refuted stays so, because a later search only excludes more grids."""

    def __init__(self, cases: Iterable[Case]) -> None:
        self._refuted = {case: Event() for case in cases}
        self._lock = Lock()

    def find(self, searches: Sequence[CaseSearch], deadline: Deadline) -> Grid | None:
        """A solution, or None as proof that no case has one. Each search runs in a thread of its own."""
        settled = Event()
        until_settled = deadline.sooner(cancel=settled)
        with ThreadPoolExecutor(len(searches)) as pool:
            try:
                running = [pool.submit(self._refute, search, until_settled) for search in searches]
                return next(as_completed(running)).result()
            finally:
                settled.set()

    def _refute(self, search: CaseSearch, deadline: Deadline) -> Grid | None:
        while taken := self._take():
            case, refuted = taken
            try:
                if grid := search(deadline.sooner(cancel=refuted), case):
                    return grid
            except OutOfTime:
                deadline.check()
                continue
            with self._lock:
                self._refuted.pop(case, None)
            refuted.set()
        return None

    def _take(self) -> tuple[Case, Event] | None:
        """The case goes to the back, so a core that has nothing else left races another for it."""
        with self._lock:
            if not self._refuted:
                return None
            case = next(iter(self._refuted))
            refuted = self._refuted[case] = self._refuted.pop(case)
            return case, refuted
