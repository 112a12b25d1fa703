"""Long work, answered as a line of JSON for each advance. It stops when the page stops listening."""

import json
import time
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue
from threading import Event, Lock, Semaphore, Thread

from flask import Response

from reconstruct.render.data import Data
from reconstruct.web.messages import failure

Work = Callable[[Event, Callable[[Data], object]], Data]
"""Given an event that cancels it and a way to send early replies, it returns the last reply."""

MOST_AT_ONCE = 3
"""Fewer than the server's threads, and than the six connections that a browser makes to one server."""
_PULSE_SECONDS = 0.1
"""How often a blank line is sent. Work that nobody waits for any longer runs on for about this long."""
_NO_NEWS: Data = {}
_OVERTAKEN = {"error": "This was stopped to make way for newer work in another tab."}


class Streams:
    """Runs a few pieces of long work at once. One more cancels the oldest, so short requests get by."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._wanted: list[Event] = []
        """The events that cancel the work that a page still waits for, oldest first."""
        self._places = Semaphore(MOST_AT_ONCE)
        """Work keeps its place until it has really stopped, which for a large puzzle can take a while."""

    def reply(self, work: Work) -> Response:
        return Response(self._lines(work), mimetype="application/x-ndjson")

    def stop(self, patience: float) -> bool:
        """Cancel everything for good, and say whether it has all ended within this many seconds."""
        with self._lock:
            for cancel in self._wanted:
                cancel.set()
        end = time.monotonic() + patience
        # Holding every place shows that all work has ended, and keeps any more from starting.
        for _ in range(MOST_AT_ONCE):
            seconds_left = max(0, end - time.monotonic())
            if not self._places.acquire(timeout=seconds_left):
                return False
        return True

    def _lines(self, work: Work) -> Iterator[str]:
        """Blank lines fill any silence, since only a write shows that the page has gone."""
        replies: SimpleQueue[Data | None] = SimpleQueue()
        cancel = Event()
        with self._lock:
            self._wanted.append(cancel)
            for older in self._wanted[:-MOST_AT_ONCE]:
                older.set()
        Thread(target=self._run, args=(work, cancel, replies), daemon=True).start()
        try:
            while True:
                try:
                    reply = replies.get(timeout=_PULSE_SECONDS)
                except Empty:
                    reply = _NO_NEWS
                if reply is None:
                    return
                if cancel.is_set():  # What cancelled work returns would be mistaken for a time-out.
                    yield json.dumps(_OVERTAKEN) + "\n"
                    return
                yield "\n" if reply is _NO_NEWS else json.dumps(reply) + "\n"
        finally:
            cancel.set()
            with self._lock:
                self._wanted.remove(cancel)

    def _run(self, work: Work, cancel: Event, replies: "SimpleQueue[Data | None]") -> None:
        """Do the work once it has a place. A None after its last reply marks the end."""
        with self._places:
            if cancel.is_set():
                return
            try:
                replies.put(work(cancel, replies.put))
            except Exception as error:
                reply, _status = failure(error)
                replies.put(reply)
            replies.put(None)
