"""What the solver and an annealer's process say to each other. Each is sent as a pickle."""

from typing import NamedTuple


class Job(NamedTuple):
    """Take up this puzzle. A number sent afterwards says how many stretches to run in all."""

    number: int
    puzzle: bytes
    """Pickled by itself, so that reading the message imports nothing."""
    seed: int


class Find(NamedTuple):
    """What the annealer believes of a grid. Only the checker's word counts."""

    tiles: tuple[str, ...]
    is_solution: bool


class Stretch(NamedTuple):
    job: int
    find: Find | None


class Compiling(NamedTuple):
    is_under_way: bool


class Failure(NamedTuple):
    reason: str


IDLE_SECONDS = 20.0
"""A process with nothing to do ends after this long."""
