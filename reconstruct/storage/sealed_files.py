"""Saving what a command makes. Running it again may replace its earlier output, but never a person's work."""

import os
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from reconstruct.errors import InputError
from reconstruct.storage.files import check_folder, replace_file

_DIGEST_CHARACTERS = 16
"""It has only to show up an honest edit."""


class Seal(NamedTuple):
    """The last bytes of a file. They hold a digest of the rest, which shows whether it has been edited."""

    what: str
    """What a message calls such a file."""
    template: bytes
    """Something that the file's readers pass over, with `%s` for the digest."""

    def check_destination(self, file: str) -> None:
        """Raise the error that saving would, where that can be known before the work is done."""
        path = Path(file)
        try:
            check_folder(file)
            if os.path.lexists(path) and not (path.is_file() and self._is_unbroken(path.read_bytes())):
                cause = f"it already exists, and is not {self.what} or has been edited"
                raise InputError(cause, fix="Choose another name, or delete it first.", source=file)
        except OSError as error:
            raise _unwritable(file, error) from None

    def save(self, file: str, body: bytes) -> None:
        self.check_destination(file)
        try:
            replace_file(Path(file).resolve(), body + self._of(body))
        except OSError as error:
            raise _unwritable(file, error) from None

    def _of(self, body: bytes) -> bytes:
        return self.template % sha256(body).hexdigest()[:_DIGEST_CHARACTERS].encode()

    def _is_unbroken(self, data: bytes) -> bool:
        """An empty file holds nobody's work, so it counts too."""
        body = data[: -len(self._of(b""))]
        return data in (b"", body + self._of(body))


def _unwritable(file: str, error: OSError) -> InputError:
    return InputError(f"it cannot be written: {error.strerror}", source=file)
