"""Results to standard output; notes, errors and progress to standard error."""

import io
import json
import os
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from queue import SimpleQueue
from threading import Event, Thread
from typing import Self, TextIO

from reconstruct.errors import InputError, Note
from reconstruct.render.terminal import Terminal, plain

_WIDEST = 100
_encodings_at_start: dict[TextIO, str] = {}
"""What the system expects of each stream, which tells whether lines of a box would show there."""


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    UNSETTLED = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def prepare_streams() -> None:
    """Redirected results are UTF-8, so that a saved clue file reads back. No character is an error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            _encodings_at_start.setdefault(stream, stream.encoding)
            is_saved = stream is sys.stdout and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if is_saved else None, errors="backslashreplace")


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def terminal(stream: TextIO | None = None) -> Terminal:
    """What standard output, or the given stream, can show."""
    stream = stream or sys.stdout
    boxes = bool("┌".encode(_encodings_at_start.get(stream, "ascii"), errors="ignore"))
    if not is_terminal(stream):
        return Terminal(False, boxes, _WIDEST)
    return Terminal(
        not os.environ.get("NO_COLOR"), boxes, min(max(shutil.get_terminal_size().columns, 30), _WIDEST)
    )


def show(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def show_json(data: object) -> None:
    show(json.dumps(data))


@contextmanager
def errors_as_json(file: str, as_json: bool) -> Iterator[None]:
    """With --json, print an error object for a file that is refused."""
    try:
        yield
    except InputError as refusal:
        if as_json:
            show_json({"file": file, "error": str(refusal)})
        raise


def note(text: str) -> None:
    print(plain(text), file=sys.stderr, flush=True)


@contextmanager
def noting(status: str) -> Iterator[Note]:
    """Show a status line, and hold back the notes of the work, which it would overwrite."""
    notes: list[str] = []
    try:
        with Progress(status):
            yield notes.append
    finally:
        for text in notes:
            note(text)


def error(text: str) -> None:
    print(terminal(sys.stderr).paint("Error:", "red"), plain(text), file=sys.stderr, flush=True)


class Progress:
    """A status line with a clock, and any lines above it, that a terminal shows until the work is done.

    Quick work shows nothing, and neither does a pipe or a file.
    """

    _DELAY_SECONDS = 0.4
    _FRAME_SECONDS = 0.1

    def __init__(self, status: str) -> None:
        self._content: tuple[str, Sequence[str]] = (status, ())
        self._done = Event()
        self._thread = Thread(target=self._draw, daemon=True)

    def update(self, status: str, above: Sequence[str] = ()) -> None:
        self._content = (status, above)

    def __enter__(self) -> Self:
        if is_terminal(sys.stderr):
            self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        if self._thread.is_alive():
            self._thread.join()

    def _draw(self) -> None:
        """A notice would be drawn over, so it is held back and written above the status."""
        from logging import LogRecord
        from logging.handlers import QueueHandler

        from reconstruct.notices import LOGGER

        notices: SimpleQueue[LogRecord] = SimpleQueue()
        LOGGER.addHandler(handler := QueueHandler(notices))
        started, erase, is_done = time.monotonic(), "", False
        while not is_done:
            is_done = self._done.wait(self._FRAME_SECONDS if erase else self._DELAY_SECONDS)
            text = erase + "".join(f"{plain(notices.get().getMessage())}\n" for _ in range(notices.qsize()))
            status, above = self._content
            columns, rows = (each or 80 for each in os.get_terminal_size(sys.stderr.fileno()))
            lines = [*above[: max(0, rows - 2)], f"{plain(status)} ({time.monotonic() - started:.0f} s)"]
            sys.stderr.write(text if is_done else text + "\n".join(line[: columns - 3] for line in lines))
            sys.stderr.flush()
            erase = "\r" + "\x1b[A" * (len(lines) - 1) + "\x1b[J"
        LOGGER.removeHandler(handler)
