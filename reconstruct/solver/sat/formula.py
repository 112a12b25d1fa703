"""A Boolean formula, whichever solver is behind it.

A literal is the number of a variable, and `~literal` is its negation. Constants are folded as
constraints are added, so an encoding need not treat a cell that is already decided differently.
"""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reconstruct.deadline import Deadline

TRUE = 0
FALSE = ~TRUE
POLL_SECONDS = 0.01
"""How often a thread that waits for a solver looks at the deadline."""


class Assignment(NamedTuple):
    """A solver's answer: the value of each variable."""

    values: Sequence[int]

    def holds(self, literal: int) -> bool:
        return bool(self.values[literal]) if literal >= 0 else not self.values[~literal]


class Formula(ABC):
    """The few kinds of constraint that every encoding is written in. CP-SAT and Glucose each have one."""

    def __init__(self) -> None:
        self.work = 0.0
        """The search so far: about seconds, but the same on every run."""
        self._any_of: dict[frozenset[int], int] = {}

    @abstractmethod
    def boolean(self) -> int:
        """A new variable."""

    @abstractmethod
    def clause(self, *literals: int) -> None:
        """At least one of the literals is true."""

    @abstractmethod
    def total(self, terms: Iterable[int], least: int, most: int, *, when: int = TRUE) -> None:
        """If `when`, from `least` to `most` of the literals are true. A mapping gives each a weight."""

    @abstractmethod
    def tally(self, literals: Iterable[int], up_to: int) -> list[int]:
        """For each number from 0 to `up_to`, a literal that is true exactly when at least so many are."""

    @abstractmethod
    def solve(
        self, deadline: Deadline, work_limit: float = math.inf, assuming: Sequence[int] = ()
    ) -> Assignment | None:
        """An assignment, or None as proof that there is none. Anything less raises `OutOfTime`."""

    @abstractmethod
    def _at_most_one(self, literals: list[int]) -> None:
        """There are two or more literals, and no two are the same."""

    def wait_until_idle(self, deadline: Deadline) -> None:  # noqa: B027 - most solvers stop at once
        """A search that ran out of time may still be stopping. Nothing may be added until it has."""

    def at_most_one(self, literals: Iterable[int]) -> None:
        counts = Counter(each for each in literals if each != FALSE)
        for literal, count in counts.items():
            if count > 1:
                self.clause(~literal)
        if len(counts) > 1:
            self._at_most_one(list(counts))

    def exactly_one(self, literals: Sequence[int]) -> None:
        self.clause(*literals)
        self.at_most_one(literals)

    def any_of(self, literals: Iterable[int]) -> int:
        """A literal that is true exactly when one of these is. The same ones give the same literal."""
        options = frozenset(literals) - {FALSE}
        if TRUE in options:
            return TRUE
        if len(options) < 2:
            return next(iter(options), FALSE)
        if options not in self._any_of:
            result = self._any_of[options] = self.boolean()
            self.clause(~result, *options)
            for option in options:
                self.clause(~option, result)
        return self._any_of[options]

    def all_of(self, *literals: int) -> int:
        return ~self.any_of(~each for each in literals)
