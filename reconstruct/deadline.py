"""One time limit, passed down to everything that can run long."""

import math
import time
from threading import Event

from reconstruct.errors import OutOfTime


class _Clock:
    """The time, less whatever has not counted. All the deadlines of one piece of work read one clock."""

    def __init__(self) -> None:
        self.uncounted = 0.0

    def now(self) -> float:
        return time.monotonic() - self.uncounted


class Deadline:
    """The moment work must stop: after `seconds`, or as soon as any of `cancels` is set."""

    def __init__(self, seconds: float | None = None, *cancels: Event | None) -> None:
        self._clock = _Clock()
        self._end = math.inf if seconds is None else self._clock.now() + seconds
        self._cancels = tuple(cancel for cancel in cancels if cancel is not None)

    @property
    def remaining(self) -> float:
        """Seconds left: infinite without a limit, zero once cancelled."""
        for cancel in self._cancels:
            if cancel.is_set():
                return 0.0
        return max(0.0, self._end - self._clock.now())

    @property
    def expired(self) -> bool:
        return self.remaining == 0

    def check(self) -> None:
        if self.expired:
            raise OutOfTime

    def sooner(self, seconds: float = math.inf, cancel: Event | None = None) -> "Deadline":
        """A deadline for one part of the work. It never outlasts this one."""
        part = Deadline(None, *self._cancels, cancel)
        part._clock = self._clock
        part._end = min(self._end, self._clock.now() + seconds)
        return part

    def postpone(self, seconds: float) -> None:
        """Do not count this much time against any part of the work."""
        self._clock.uncounted += seconds


class _Never(Deadline):
    """No limit at all. Unrelated pieces of work share it, so none of them may change it or read its clock."""

    def sooner(self, seconds: float = math.inf, cancel: Event | None = None) -> Deadline:
        return Deadline(seconds, cancel)

    def postpone(self, seconds: float) -> None:
        """There is nothing to put off."""


NEVER: Deadline = _Never()
