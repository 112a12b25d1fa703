"""A text file of any size, as batches of lines, in constant memory."""

import codecs
from collections.abc import Iterator
from itertools import chain

from reconstruct import limits
from reconstruct.errors import InputError
from reconstruct.storage.files import FileName, blocks
from reconstruct.text.decoding import detect_encoding, not_text, undecodable


def line_batches(file: FileName, language: str = "en", encoding: str | None = None) -> Iterator[list[bytes]]:
    """The lines that have arrived so far, in UTF-8 and without their ends."""
    unfinished = b""
    number = 1
    for block in _decoded_blocks(file, language, encoding):
        lines, unfinished = _whole_lines(unfinished + block.encode(errors="replace"))
        number += len(lines)
        yield lines
        if len(unfinished) > limits.BOARD_BYTES:
            raise InputError("the line is too long to be a board", line=number)
    yield unfinished.splitlines()


def _decoded_blocks(file: FileName, language: str, encoding: str | None) -> Iterator[str]:
    """The first block tells the encoding. A later byte that does not fit it spoils only its own line."""
    others = blocks(file)
    first = next(others, b"")
    encoding = encoding or detect_encoding(first, language)
    try:
        for block in codecs.iterdecode(chain([first], others), encoding, "replace"):
            if "\0" in block:
                raise not_text()
            yield block
    except UnicodeError:
        # As a stream, UTF-16 and UTF-32 need either a byte order mark or a name that gives the order.
        fix = f"It has no byte order mark, so give --encoding {encoding}-le or {encoding}-be."
        raise InputError(undecodable(encoding).cause, fix=fix) from None


def _whole_lines(text: bytes) -> tuple[list[bytes], bytes]:
    """The lines that have ended, and what is left. A last CR may be half of a CRLF, so its line waits."""
    lines = text.splitlines()
    if text.endswith(b"\n") or not lines:
        return lines, b""
    last = lines.pop()
    return lines, last + b"\r" if text.endswith(b"\r") else last
