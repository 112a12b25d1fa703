"""One annealer process, seen from the solver. A process that is done is kept a while for the next puzzle."""

import atexit
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from threading import Thread

from reconstruct.solver.annealer.messages import IDLE_SECONDS, Batch, Compiling, Failure, Job

Listener = Callable[[Batch | Failure], object]

_job_numbers = count(1)
_idle: list[tuple[float, "AnnealerProcess"]] = []


class AnnealerProcess:
    @classmethod
    def at_work(cls, puzzle: bytes, seed: int, listener: Listener) -> "AnnealerProcess":
        """A process that has the pickled puzzle and waits to be `run`. Raises `OSError` if none can start."""
        process = _take_idle() or cls(listener)
        process._job, process._listener = next(_job_numbers), listener
        process._send(Job(process._job, puzzle, seed))
        return process

    def __init__(self, listener: Listener) -> None:
        self.is_compiling = False
        self._job, self._listener = 0, listener
        path = os.pathsep.join(map(os.fspath, sys.path))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "reconstruct.solver.annealer.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # Ctrl-C is for the solver, whose end then ends this
        )
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def run(self, batches: float) -> None:
        """Go on until this many batches of the job are done."""
        self._send(batches)

    def release(self) -> None:
        self._job, self._listener = 0, lambda _: None
        self._send(None)
        _idle.append((time.monotonic(), self))

    def end(self) -> None:
        self._process.kill()
        self._reader.join()

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # the reader reports a process that has gone
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def _read(self) -> None:
        assert self._process.stdout
        failure: Failure | None = None
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._process:
            while not failure:
                match pickle.load(self._process.stdout):
                    case Compiling(is_under_way):
                        self.is_compiling = is_under_way
                    case Batch(job) as batch if job == self._job:
                        self._listener(batch)
                    case Failure() as failure:
                        pass
        self.is_compiling = False
        self._listener(failure or Failure(f"its process ended with code {self._process.wait()}"))


def _take_idle() -> AnnealerProcess | None:
    """One that has waited long is ended, since it may be about to end by itself."""
    with suppress(IndexError):
        while True:
            since, process = _idle.pop()
            if time.monotonic() - since < IDLE_SECONDS / 2 and process._reader.is_alive():
                return process
            process.end()
    return None


@atexit.register
def end_idle_processes() -> None:
    while _idle:
        _idle.pop()[1].end()
