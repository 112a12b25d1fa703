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
    """The cases that are still to be refuted, which several threads work through.

    A case that is refuted stays so, because a later search only excludes more grids.
    """

    def __init__(self, cases: Iterable[Case]) -> None:
        self._open = {case: Event() for case in cases}
        """In the order in which they are taken. A case's event is set when any thread refutes it."""
        self._lock = Lock()

    def find(self, searches: Sequence[CaseSearch], deadline: Deadline) -> Grid | None:
        """A solution, or None as proof that no case has one. Each search runs in a thread of its own."""
        settled = Event()
        until_settled = deadline.sooner(cancel=settled)
        with ThreadPoolExecutor(len(searches)) as pool:
            try:
                running = [pool.submit(self._work_through, search, until_settled) for search in searches]
                first_to_end = next(as_completed(running))
                return first_to_end.result()
            finally:
                settled.set()

    def _work_through(self, search: CaseSearch, deadline: Deadline) -> Grid | None:
        """Take cases until one has a solution or none is open."""
        while taken := self._take():
            case, refuted = taken
            try:
                grid = search(deadline.sooner(cancel=refuted), case)
            except OutOfTime:
                deadline.check()
                continue  # there is time left, so it was stopped because another thread refuted the case
            if grid:
                return grid
            with self._lock:
                self._open.pop(case, None)
            refuted.set()
        return None

    def _take(self) -> tuple[Case, Event] | None:
        """The case stays open and goes to the back, so a core with nothing else left races another for it."""
        with self._lock:
            if not self._open:
                return None
            case = next(iter(self._open))
            refuted = self._open.pop(case)
            self._open[case] = refuted
            return case, refuted
