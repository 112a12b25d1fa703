"""The annealer's own process, so that loading and compiling it never holds up an answer."""

import gc
import os
import pickle
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from reconstruct.errors import InputError
from reconstruct.solver.annealer.messages import IDLE_SECONDS, Batch, Compiling, Failure, Job, UncheckedGrid

Orders = SimpleQueue[Job | float | None]


def main() -> None:
    orders: Orders = SimpleQueue()
    gc.disable()  # Loading NumPy and Numba makes many objects and no garbage.
    try:
        # On Windows, importing NumPy hangs while another thread reads standard input (NumPy issue 24290).
        import numpy  # noqa: F401

        Thread(target=_listen, args=(orders,), daemon=True).start()
        with suppress(Empty):
            _work(orders)
    except InputError as error:
        _send(Failure(str(error)))
    except Exception as error:
        _send(Failure(f"{type(error).__name__}: {error}", traceback.format_exc()))
    os._exit(0)


def _listen(orders: Orders) -> None:
    """The input closes when the solver ends, however it ends, and this process then ends too."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _work(orders: Orders) -> None:
    from reconstruct.compiled import watching_compiler
    from reconstruct.solver.annealer.runs import batches

    search: Iterator[UncheckedGrid | None] = iter(())
    job, done, wanted, is_released = 0, 0, 0.0, False
    with watching_compiler(lambda is_under_way: _send(Compiling(is_under_way))):
        while True:
            while done >= wanted or not orders.empty():
                order = orders.get(timeout=IDLE_SECONDS if is_released else None)
                is_released = order is None
                if isinstance(order, Job):
                    job, done, wanted = order.number, 0, 0
                    search = batches(pickle.loads(order.puzzle), order.seed)
                else:
                    wanted = order or 0
            _send(Batch(job, next(search, None)))
            done += 1
            if not gc.isenabled():
                gc.freeze()
                gc.enable()


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
