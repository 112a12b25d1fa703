"""Saving a page or a picture. Printing again may replace an earlier printout, but never a person's work.

A printout ends with a comment that holds a digest of the rest, which shows whether it has been edited.
"""

import os
from hashlib import sha256
from pathlib import Path

from reconstruct.errors import InputError
from reconstruct.storage.files import check_folder, replace_file


def check_destination(file: str) -> None:
    """Raise the error that saving would, where that can be known before the work is done."""
    path = Path(file)
    try:
        check_folder(file)
        if os.path.lexists(path) and not (path.is_file() and _is_replaceable(path.read_bytes())):
            cause = "it already exists, and is not a printout or has been edited"
            raise InputError(cause, fix="Choose another name, or delete it first.", source=file)
    except OSError as error:
        raise _unwritable(file, error) from None


def save_printout(file: str, markup: str) -> None:
    check_destination(file)
    body = markup.encode(errors="replace")
    try:
        replace_file(Path(file).resolve(), body + _seal(body))
    except OSError as error:
        raise _unwritable(file, error) from None


def _seal(body: bytes) -> bytes:
    return f"<!-- reconstruct print {sha256(body).hexdigest()[:16]} -->\n".encode()


def _is_replaceable(data: bytes) -> bool:
    body = data[: -len(_seal(b""))]
    return data in (b"", body + _seal(body))


def _unwritable(file: str, error: OSError) -> InputError:
    return InputError(f"it cannot be written: {error.strerror}", source=file)
