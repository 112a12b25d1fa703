"""What the solver and an annealer's process say to each other. Each is sent as a pickle."""

from typing import NamedTuple


class Job(NamedTuple):
    """Take up this puzzle. After it, a number says how many batches to run in all, and None ends it."""

    number: int
    puzzle: bytes
    """Pickled by itself, so that reading the message imports nothing."""
    seed: int


class UncheckedGrid(NamedTuple):
    tiles: tuple[str, ...]
    is_solution: bool


class Batch(NamedTuple):
    job: int
    candidate: UncheckedGrid | None


class Compiling(NamedTuple):
    is_under_way: bool


class Failure(NamedTuple):
    """The process cannot go on."""

    reason: str
    traceback: str = ""
    """Empty unless the cause is a bug."""


IDLE_SECONDS = 20.0
"""A process with no job ends after this long."""
