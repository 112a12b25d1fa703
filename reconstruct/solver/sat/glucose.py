"""A formula for Glucose, and the only code that talks to python-sat.

Glucose loads in a moment, and keeps what it has learnt when clauses are added or a search is stopped.
This is its Gluecard build, which knows "at most so many" as well as clauses. Other counts are written
out as totalizers (Bailleux and Boufkhad, 2003).
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from random import Random
from threading import Thread

from pysat.solvers import Gluecard3

from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.sat.formula import FALSE, POLL_SECONDS, TRUE, Assignment, Formula

_PER_WORK = {"propagations": 5_000_000, "conflicts": 15_000}
"""About a second's worth of each. Work is measured by whichever is used up faster."""


class GlucoseFormula(Formula):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._solver = Gluecard3()
        self._random = Random(seed)
        self._solver.add_clause(_numbered([TRUE]))
        self._last = TRUE
        self._thread: Thread | None = None

    def boolean(self) -> int:
        self._last += 1
        return self._last

    def clause(self, *literals: int) -> None:
        if TRUE not in literals:
            self._solver.add_clause(_numbered(literals))

    def exactly_one(self, literals: Sequence[int]) -> None:
        """The seed picks the literal to try first."""
        super().exactly_one(literals)
        if literals:
            self._solver.set_phases(_numbered([self._random.choice(literals)]))

    def total(self, terms: Iterable[int], least: int, most: int, *, when: int = TRUE) -> None:
        literals = [each for each in Counter(terms).elements() if each != FALSE]
        size = len(literals)
        least, most = max(least, 0), min(most, size)
        if least > most:
            self.clause(~when)
        elif when == TRUE:
            self._at_most(literals, most)
            self._at_most([~each for each in literals], size - least)
        elif least + most > size:  # a totalizer grows with the number that it must reach
            self.total([~each for each in literals], size - most, size - least, when=when)
        elif most < size:
            at_least = self.tally(literals, most + 1)
            self.clause(~when, at_least[least])
            self.clause(~when, ~at_least[most + 1])

    def tally(self, literals: Iterable[int], up_to: int) -> list[int]:
        terms = [each for each in literals if each != FALSE]
        if len(terms) < 2 or up_to < 2:
            return [TRUE, self.any_of(terms), *[FALSE] * up_to][: up_to + 1]
        halves = terms[: len(terms) // 2], terms[len(terms) // 2 :]
        left, right = ([*self.tally(half, min(up_to, len(half))), FALSE] for half in halves)
        reach = min(up_to, len(terms))
        at_least = [TRUE, *(self.boolean() for _ in range(reach))]
        for one in range(len(left) - 1):
            for other in range(min(len(right) - 1, reach - one + 1)):
                self.clause(~left[one], ~right[other], at_least[one + other])
                if one + other < reach:
                    self.clause(left[one + 1], right[other + 1], ~at_least[one + other + 1])
        return at_least + [FALSE] * (up_to - reach)

    def solve(
        self, deadline: Deadline, work_limit: float = math.inf, assuming: Sequence[int] = ()
    ) -> Assignment | None:
        self.wait_until_idle(deadline)
        solver, before = self._solver, self._solver.accum_stats()
        work = work_limit - self.work
        for set_budget, rate in zip(
            (solver.prop_budget, solver.conf_budget), _PER_WORK.values(), strict=True
        ):
            set_budget(max(1, round(work * rate)) if work < math.inf else -1)
        solver.clear_interrupt()
        satisfiable = self._search(_numbered(assuming), deadline)
        after = solver.accum_stats()
        self.work += max((after[count] - before[count]) / rate for count, rate in _PER_WORK.items())
        if satisfiable is None:
            raise OutOfTime
        if not satisfiable:
            return None
        values = [number > 0 for number in solver.get_model()]
        return Assignment(values + [False] * (self._last + 1 - len(values)))  # the rest are in no clause

    def wait_until_idle(self, deadline: Deadline) -> None:
        while self._thread and self._thread.is_alive():
            self._thread.join(POLL_SECONDS)
            deadline.check()

    def _search(self, assuming: list[int], deadline: Deadline) -> bool | None:
        """Glucose looks for a stop only when it restarts, which can take seconds, so that is not awaited."""
        deadline.check()
        outcome: Future[bool | None] = Future()

        def search() -> None:
            try:
                outcome.set_result(self._solver.solve_limited(assuming, expect_interrupt=True))
            except Exception as error:
                outcome.set_exception(error)

        self._thread = Thread(target=search, daemon=True)
        self._thread.start()
        try:
            self.wait_until_idle(deadline)
        finally:
            self._solver.interrupt()
        return outcome.result()

    def _at_most_one(self, literals: list[int]) -> None:
        self._at_most(literals, 1)

    def _at_most(self, literals: list[int], most: int) -> None:
        """Gluecard does not promise to count a variable twice, so a repeat is given a variable of its own."""
        if len(literals) <= most:
            return
        counted: dict[int, int] = {}
        for literal in literals:
            if max(literal, ~literal) in counted:
                repeat = self.boolean()
                self.clause(~literal, repeat)
                self.clause(literal, ~repeat)
                literal = repeat
            counted[max(literal, ~literal)] = literal
        self._solver.add_atmost(_numbered(counted.values()), most)


def _numbered(literals: Iterable[int]) -> list[int]:
    """Glucose counts its variables from 1, and negates with a minus sign."""
    return [each + 1 if each >= 0 else each for each in literals]
