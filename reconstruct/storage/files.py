"""Reading a user's file within a limit, and writing one without ever leaving half of it."""

import gzip
import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from io import BufferedReader
from pathlib import Path
from typing import cast

from reconstruct import limits
from reconstruct.errors import InputError, did_you_mean

STANDARD_INPUT = "-"
_BLOCK_BYTES = 1 << 19

FileName = str | os.PathLike[str]


def source_name(file: FileName) -> str:
    return "standard input" if file == STANDARD_INPUT else os.fspath(file)


def blocks(file: FileName) -> Iterator[bytes]:
    """The bytes of a file, or of standard input for `-`, as they arrive. Gzip is unpacked."""
    if file == STANDARD_INPUT and (sys.stdin is None or sys.stdin.closed):
        raise InputError("it is closed, or has been read already", source=source_name(file))
    try:
        with (
            cast(BufferedReader, sys.stdin.buffer) if file == STANDARD_INPUT else Path(file).open("rb") as raw
        ):
            stream = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
            yield from iter(partial(stream.read1, _BLOCK_BYTES), b"")
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError("the gzip data is damaged or cut short", source=source_name(file)) from None
    except (OSError, ValueError) as error:
        raise _unreadable(Path(file), error) from None


def read_bytes(file: FileName, limit: int, kind: str) -> bytes:
    """All of a file. Never reads more than a block past `limit`."""
    data = bytearray()
    for block in blocks(file):
        data += block
        if len(data) > limit:
            cause = f"the {kind} is over the limit of {limit // limits.MEGABYTE} MB"
            raise InputError(cause, source=source_name(file))
    return bytes(data)


def check_new(file: FileName) -> None:
    """Raise the error that `write_new` would, where that can be known before the work is done."""
    if os.path.lexists(file):
        raise _taken(file)
    check_folder(file)


def check_folder(file: FileName) -> None:
    if not (folder := Path(file).parent).is_dir():
        raise InputError(f"there is no folder {folder}", fix="Make it first.", source=os.fspath(file))


def write_new(file: FileName, text: str) -> None:
    """Create a file, whole or not at all. One that is already there is left as it is."""
    try:
        stream = Path(file).open("x", encoding="utf-8")  # noqa: SIM115
        try:
            with stream:
                stream.write(text)
        except BaseException:
            Path(file).unlink()
            raise
    except FileExistsError:
        raise _taken(file) from None
    except OSError as error:
        raise InputError(f"it cannot be written: {error.strerror}", source=os.fspath(file)) from None


def replace_file(path: Path, data: bytes) -> None:
    """Write a file so that any reader, at any moment, sees all the old bytes or all the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(8).hex()}")
    try:
        with draft.open("wb") as stream:
            if path.exists():
                shutil.copymode(path, draft)  # Done first, so that private bytes are never open to others.
            stream.write(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _taken(file: FileName) -> InputError:
    return InputError("it already exists", fix="Choose another name.", source=os.fspath(file))


def _unreadable(path: Path, error: OSError | ValueError) -> InputError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return InputError("no such file", fix=_similar_file(path), source=str(path))
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return InputError("this is a folder, not a file", fix="Name a file inside it.", source=str(path))
    reason = error.strerror if isinstance(error, OSError) else error
    return InputError(f"it cannot be read: {reason}", source=str(path))


def _similar_file(path: Path) -> str | None:
    try:
        question = did_you_mean(path.name, (other.name for other in path.parent.iterdir()))
    except OSError:
        return None
    folder = "" if path.parent == Path() else f"{path.parent}{os.sep}"
    return question and question.replace("mean ", f"mean {folder}", 1)
