"""A formula for Glucose, and the only code that talks to python-sat.

Glucose loads in a moment, and keeps what it has learnt when clauses are added or a search is stopped.
This is its Gluecard build, which knows "at most so many" as well as clauses. Other counts are written
out as totalizers (Bailleux and Boufkhad, 2003).
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from itertools import product
from random import Random
from threading import Thread

from pysat.solvers import Gluecard3

from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.sat.formula import FALSE, POLL_SECONDS, TRUE, Assignment, Formula

_PROPAGATIONS_PER_WORK = 5_000_000
_CONFLICTS_PER_WORK = 15_000
"""Each takes about as long as a unit of CP-SAT's work. Work is measured by whichever is used up faster."""
_LARGEST_BUDGET = 2**31 - 1
"""A budget is a C `long`, which has 32 bits on Windows."""
_NO_BUDGET = -1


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
        opposites = [~each for each in literals]
        size = len(literals)
        least, most = max(least, 0), min(most, size)
        if least > most:
            self.clause(~when)
        elif when == TRUE:
            self._at_most(literals, most)
            self._at_most(opposites, size - least)
        elif least + most > size:  # a totalizer grows with the number that it must reach
            self.total(opposites, size - most, size - least, when=when)
        elif most < size:
            at_least = self.tally(literals, most + 1)
            self.clause(~when, at_least[least])
            self.clause(~when, ~at_least[most + 1])

    def tally(self, literals: Iterable[int], up_to: int) -> list[int]:
        """A totalizer: count each half of the literals, and add the two counts."""
        terms = [each for each in literals if each != FALSE]
        reach = min(up_to, len(terms))
        out_of_reach = [FALSE] * (up_to - reach)
        if reach == 0:
            return [TRUE, *out_of_reach]
        if reach == 1:
            return [TRUE, self.any_of(terms), *out_of_reach]
        middle = len(terms) // 2
        left = self.tally(terms[:middle], min(up_to, middle))
        right = self.tally(terms[middle:], min(up_to, len(terms) - middle))
        return self._sum_of(left, right, reach) + out_of_reach

    def solve(
        self, deadline: Deadline, work_limit: float = math.inf, assuming: Sequence[int] = ()
    ) -> Assignment | None:
        self.wait_until_idle(deadline)
        solver = self._solver
        solver.prop_budget(_budget((work_limit - self.work) * _PROPAGATIONS_PER_WORK))
        solver.conf_budget(_budget((work_limit - self.work) * _CONFLICTS_PER_WORK))
        solver.clear_interrupt()

        before = solver.accum_stats()
        satisfiable = self._search(_numbered(assuming), deadline)
        after = solver.accum_stats()
        self.work += max(
            (after["propagations"] - before["propagations"]) / _PROPAGATIONS_PER_WORK,
            (after["conflicts"] - before["conflicts"]) / _CONFLICTS_PER_WORK,
        )

        if satisfiable is None:
            raise OutOfTime
        if not satisfiable:
            return None
        values = [number > 0 for number in solver.get_model()]
        in_no_clause = [False] * (self._last + 1 - len(values))
        return Assignment(values + in_no_clause)

    def wait_until_idle(self, deadline: Deadline) -> None:
        while self._thread and self._thread.is_alive():
            self._thread.join(POLL_SECONDS)
            deadline.check()

    def _search(self, assuming: list[int], deadline: Deadline) -> bool | None:
        """Whether the formula can be satisfied, or None if a budget ran out.

        At the deadline Glucose is told to stop, but its thread is not joined. It looks for a stop only when
        it restarts, which can take seconds, and Ctrl-C must not wait for that. The thread is a daemon, it
        ends by itself at that restart, and `wait_until_idle` keeps the next search off the solver till then.
        """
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

    def _sum_of(self, left: list[int], right: list[int], reach: int) -> list[int]:
        """The tally of two groups together, as far as `reach`, from the tally of each."""
        at_least = [TRUE, *(self.boolean() for _ in range(reach))]
        more_on_left = [*left[1:], FALSE]
        more_on_right = [*right[1:], FALSE]
        for one, other in product(range(len(left)), range(len(right))):
            together = one + other
            if together <= reach:
                self.clause(~left[one], ~right[other], at_least[together])
            if together < reach:
                self.clause(more_on_left[one], more_on_right[other], ~at_least[together + 1])
        return at_least

    def _at_most_one(self, literals: list[int]) -> None:
        self._at_most(literals, 1)

    def _at_most(self, literals: list[int], most: int) -> None:
        """Gluecard does not promise to count a variable twice, so a repeat is given a variable of its own."""
        if len(literals) <= most:
            return
        variables_used = set()
        distinct = []
        for literal in literals:
            variable = max(literal, ~literal)
            distinct.append(self._equal_to(literal) if variable in variables_used else literal)
            variables_used.add(variable)
        self._solver.add_atmost(_numbered(distinct), most)

    def _equal_to(self, literal: int) -> int:
        twin = self.boolean()
        self.clause(~literal, twin)
        self.clause(literal, ~twin)
        return twin


def _budget(steps: float) -> int:
    """A budget that would overflow is cut down, which only ends a turn early. Deadlines do not rely on it."""
    if steps == math.inf:
        return _NO_BUDGET
    return max(1, min(round(steps), _LARGEST_BUDGET))


def _numbered(literals: Iterable[int]) -> list[int]:
    """Glucose counts its variables from 1, and negates with a minus sign."""
    return [each + 1 if each >= 0 else each for each in literals]
