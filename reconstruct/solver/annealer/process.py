"""One annealer process, seen from the solver."""

import json
import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress

from reconstruct.deadline import Deadline
from reconstruct.solver.annealer.task import Task

_POLL_SECONDS = 0.01


class AnnealerStopped(Exception):
    """The annealer has nothing more to give. CP-SAT goes on alone."""


class AnnealerProcess:
    """The process ends with `close`, or by itself when its input closes because this one has died."""

    def __init__(self, task: Task, seed: int) -> None:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "reconstruct.solver.annealer.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=environment,
                text=True,
                start_new_session=True,  # Ctrl-C is for the solver, which then closes this
            )
        except OSError:
            raise AnnealerStopped from None
        self._unsent = json.dumps([task, seed]) + "\n"
        self._talker = ThreadPoolExecutor(1)
        self._answer: Future[str] | None = None

    def stretch(self, deadline: Deadline) -> list[int] | None:
        """Search a little further: a grid that holds all the words, or None for now."""
        self._answer = self._answer or self._talker.submit(self._ask)
        while not wait([self._answer], _POLL_SECONDS).done:
            deadline.check()
        line, self._answer = self._answer.result(), None
        if not line.endswith("\n"):
            raise AnnealerStopped
        tiles: list[int] | None = json.loads(line)
        return tiles

    def close(self) -> None:
        self._process.kill()
        self._talker.shutdown()
        with suppress(OSError), self._process:
            pass

    def _ask(self) -> str:
        assert self._process.stdin
        assert self._process.stdout
        request, self._unsent = self._unsent + "\n", ""
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
        except OSError:
            return ""
        return self._process.stdout.readline()
