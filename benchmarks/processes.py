"""Timing a whole process, as a user meets it."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

RECONSTRUCT = [sys.executable, "-m", "reconstruct"]

Command = Sequence[str | Path]


_MEMORY_UNITS_IN_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
"""macOS gives peak memory in bytes, and Linux in kilobytes."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(
    command: Command, stdin: Path | None = None, stdout: Path | None = None, *, may_exit: int = 0
) -> Cost:
    """Measured by a small process in between, since a child's peak memory starts from its parent's.

    Any exit code but 0 and `may_exit` is a failure.
    """
    go_between: Command = [sys.executable, __file__, stdin or os.devnull, stdout or os.devnull]
    seconds, megabytes = subprocess.check_output([*go_between, str(may_exit), *command]).split()
    return Cost(float(seconds), float(megabytes))


def _measure(stdin: str, stdout: str, may_exit: str, *command: str) -> Cost:
    with Path(stdin).open() as source, Path(stdout).open("w") as sink:
        started = time.perf_counter()
        with subprocess.Popen(command, stdin=source, stdout=sink) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, int(may_exit)):
        raise SystemExit(f"{' '.join(command)} failed")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / _MEMORY_UNITS_IN_A_MEGABYTE)


def side_by_side(commands: Sequence[Command], runs: int, stdin: Path | None = None) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy moment slows them all alike."""
    costs: list[list[Cost]] = [[] for _ in commands]
    for _ in range(runs):
        for command, its_costs in zip(commands, costs, strict=True):
            its_costs.append(cost(command, stdin))
    return [_median_cost(its_costs) for its_costs in costs]


def _median_cost(costs: Sequence[Cost]) -> Cost:
    return Cost(median(each.seconds for each in costs), median(each.megabytes for each in costs))


if __name__ == "__main__":
    print(*_measure(*sys.argv[1:]))
