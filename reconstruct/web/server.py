"""Serving the application with waitress, on the loopback interface only."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from reconstruct.errors import InputError
from reconstruct.web.guard import REQUEST_BYTES

HOST = "127.0.0.1"
USUAL_PORT = 8264
"""A browser keeps saved games, and links work, for one port. So the same one is tried first."""
_THREADS = 8
"""More than the six connections that a browser makes to one server, so that no request waits for a thread."""
_LARGEST_REQUEST_READ = 4 * REQUEST_BYTES
"""A request that is only somewhat too large is let through, for the application to refuse in words."""
_PATIENCE_SECONDS = 2
"""How long a server that is stopping waits for its solvers."""


@contextmanager
def serving(
    app: Flask, port: int | None = None, on_stuck: Callable[[], object] | None = None
) -> Iterator[str]:
    """Serve in the background, and give the address. Port 0 is any that is free.

    `on_stuck` is called at the end if a solver is slow to stop, and so is left running.
    """
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    listener = _listener(port)
    channels: dict[int, Any] = {}
    server: Any = create_server(
        app, channels, sockets=[listener], threads=_THREADS, max_request_body_size=_LARGEST_REQUEST_READ
    )
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://{HOST}:{listener.getsockname()[1]}/"
    finally:
        # Waitress's loop is closed last, because a request that is still ending reports to it.
        server.trigger.pull_trigger(lambda: _hang_up(server))
        has_work_ended = app.extensions["streams"].stop(_PATIENCE_SECONDS)
        if on_stuck and not has_work_ended:
            on_stuck()
        server.task_dispatcher.shutdown()
        with suppress(OSError):  # A loop that is already awake may close the trigger before it is pulled.
            server.trigger.pull_trigger(lambda: wasyncore.close_all(channels))
        thread.join()


def _hang_up(server: Any) -> None:
    """Take no more connections, and close those that are open."""
    server.accepting = False
    for channel in list(server.active_channels.values()):
        channel.handle_close()


def _listener(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((HOST, USUAL_PORT))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError as error:
        cause = f"port {port or 0} cannot be used: {os.strerror(error.errno or 0).lower()}"
        raise InputError(cause, fix="Choose another with --port, or leave it out.") from None
