"""One time limit, passed down to everything that can run long."""

import math
import time
from threading import Event

from reconstruct.errors import OutOfTime


class Deadline:
    """The moment work must stop: after `seconds`, or as soon as any of `cancels` is set."""

    def __init__(self, seconds: float | None = None, *cancels: Event | None) -> None:
        self._postponed = [0.0]
        """Seconds that have not counted. The deadlines of the parts of one piece of work share the list."""
        self._end = math.inf if seconds is None else time.monotonic() + seconds
        self._cancels = tuple(cancel for cancel in cancels if cancel is not None)

    @property
    def remaining(self) -> float:
        """Seconds left: infinite without a limit, zero once cancelled."""
        if any(cancel.is_set() for cancel in self._cancels):
            return 0.0
        return max(0.0, self._end + self._postponed[0] - time.monotonic())

    @property
    def expired(self) -> bool:
        return self.remaining == 0

    def check(self) -> None:
        if self.expired:
            raise OutOfTime

    def sooner(self, seconds: float = math.inf, cancel: Event | None = None) -> "Deadline":
        """A deadline for one part of the work. It never outlasts this one."""
        part = Deadline(min(seconds, self.remaining) - self._postponed[0], *self._cancels, cancel)
        part._postponed = self._postponed
        return part

    def postpone(self, seconds: float) -> None:
        """Do not count this much time against any part of the work."""
        self._postponed[0] += seconds


NEVER = Deadline()
