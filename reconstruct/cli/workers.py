"""Running one job for many inputs on all cores, and leaving no process behind."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import TypeVar

from reconstruct.cores import available_cores

In = TypeVar("In")
Out = TypeVar("Out")


def on_all_cores(job: Callable[[In], Out], inputs: Sequence[In]) -> Generator[tuple[In, Out], None, None]:
    """Each input with its result, as soon as that is ready. Close the iterator when done with it."""
    workers = min(available_cores(), len(inputs))
    if workers < 2:
        yield from ((each, job(each)) for each in inputs)
        return
    their_end, our_end = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(
        workers, multiprocessing.get_context("spawn"), initializer=_exit_on_close, initargs=(their_end,)
    )
    # Our end is closed first, which ends the workers, so the pool does not wait for unfinished jobs.
    with pool, our_end:
        try:
            with _ignoring_ctrl_c():  # The workers inherit this, so that only this process answers it.
                jobs = {pool.submit(job, each): each for each in inputs}
            for done in as_completed(jobs):
                yield jobs[done], done.result()
        except BrokenProcessPool:
            raise OSError("a worker process was killed, perhaps for want of memory") from None


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _exit_on_close(pipe: Connection) -> None:
    """The pipe closes when the parent is done or dies, even by a signal that it cannot catch."""

    def watch() -> None:
        wait([pipe])
        os._exit(0)

    Thread(target=watch, daemon=True).start()
