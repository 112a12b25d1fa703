"""Long work, answered as a line of JSON for each advance. It stops when the page stops listening."""

import json
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue
from threading import Event, Thread

from flask import Response

from reconstruct.render.data import Data
from reconstruct.web.messages import failure

Work = Callable[[Event, Callable[[Data], object]], Data]
"""Given an event that cancels it and a way to send early replies, it returns the last reply."""

_PULSE_SECONDS = 0.1


def streamed(work: Work) -> Response:
    return Response(_lines(work), mimetype="application/x-ndjson")


def _lines(work: Work) -> Iterator[str]:
    """Blank lines fill any silence, since only a write shows that the page has gone."""
    replies: SimpleQueue[Data | None] = SimpleQueue()
    abandoned = Event()

    def run() -> None:
        try:
            replies.put(work(abandoned, replies.put))
        except Exception as error:
            replies.put(failure(error)[0])
        finally:
            replies.put(None)

    worker = Thread(target=run, daemon=False)
    worker.start()
    try:
        while True:
            try:
                reply = replies.get(timeout=_PULSE_SECONDS)
            except Empty:
                yield "\n"
                continue
            if reply is None:
                return
            yield json.dumps(reply) + "\n"
    finally:
        abandoned.set()
        worker.join()  # so that a server which is stopping waits for the solver to stop
