"""Results to standard output; notes, errors and progress to standard error."""

import io
import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple, Self, TextIO

from reconstruct.errors import InputError, Note
from reconstruct.render.terminal import Terminal, plain

_NARROWEST = 30
_WIDEST = 100
"""Text is wrapped to the terminal, within the widths at which it is easy to read."""
_encodings_at_start: dict[TextIO, str] = {}
"""What the system expects of each stream, which tells whether lines of a box would show there."""

_DELAY_SECONDS = 0.4
"""Work that ends sooner shows no status, which would only flicker."""
_FRAME_SECONDS = 0.1
"""A status is redrawn often enough to look live."""
_UNKNOWN_SIZE = 80
"""Some terminals, such as a container's, give their size as 0."""
_CURSOR_UP = "\x1b[A"
_ERASE_BELOW = "\x1b[J"


class Exit(IntEnum):
    """The exit codes. The last two are those that a shell gives for SIGINT and SIGPIPE."""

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
    encoding = _encodings_at_start.get(stream, "ascii")
    has_boxes = "┌".encode(encoding, errors="ignore") != b""
    if not is_terminal(stream):
        return Terminal(False, has_boxes, _WIDEST)
    has_colour = not os.environ.get("NO_COLOR")
    width = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)
    return Terminal(has_colour, has_boxes, width)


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

    def __init__(self, status: str) -> None:
        self._content = _Status(status)
        self._done = Event()
        self._thread = Thread(target=self._animate, daemon=True)

    def update(self, status: str, above: Sequence[str] = ()) -> None:
        self._content = _Status(status, above)

    def __enter__(self) -> Self:
        if is_terminal(sys.stderr):
            self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        if self._thread.is_alive():
            self._thread.join()

    def _animate(self) -> None:
        started = time.monotonic()
        erase = ""
        with _holding_notices() as notices:
            self._done.wait(_DELAY_SECONDS)
            while not self._done.is_set():
                lines = self._content.lines(time.monotonic() - started)
                _draw(erase + notices() + "\n".join(lines))
                erase = "\r" + _CURSOR_UP * (len(lines) - 1) + _ERASE_BELOW
                self._done.wait(_FRAME_SECONDS)
            _draw(erase + notices())


class _Status(NamedTuple):
    """What a `Progress` shows. It is replaced as a whole, since another thread reads it."""

    text: str
    above: Sequence[str] = ()

    def lines(self, seconds: float) -> list[str]:
        """They are cut to fit with room to spare, since a line that wraps or scrolls cannot be erased."""
        size = os.get_terminal_size(sys.stderr.fileno())
        most_above = max(0, (size.lines or _UNKNOWN_SIZE) - 2)
        width = (size.columns or _UNKNOWN_SIZE) - 3
        lines = [*self.above[:most_above], f"{plain(self.text)} ({seconds:.0f} s)"]
        return [line[:width] for line in lines]


@contextmanager
def _holding_notices() -> Iterator[Callable[[], str]]:
    """Hold back the library's notices, which a status would draw over. Gives a function that takes them."""
    from logging import LogRecord
    from logging.handlers import QueueHandler

    from reconstruct.notices import LOGGER

    records: SimpleQueue[LogRecord] = SimpleQueue()

    def take() -> str:
        messages = [records.get().getMessage() for _ in range(records.qsize())]
        return "".join(f"{plain(message)}\n" for message in messages)

    handler = QueueHandler(records)
    LOGGER.addHandler(handler)
    try:
        yield take
    finally:
        LOGGER.removeHandler(handler)


def _draw(text: str) -> None:
    sys.stderr.write(text)
    sys.stderr.flush()
