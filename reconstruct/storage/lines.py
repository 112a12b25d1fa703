"""A text file of any size, as batches of lines, in constant memory."""

import codecs
from collections.abc import Iterator
from itertools import chain

from reconstruct import limits
from reconstruct.errors import InputError
from reconstruct.storage.files import FileName, blocks
from reconstruct.text.decoding import detect_encoding


def line_batches(file: FileName, language: str = "en", encoding: str | None = None) -> Iterator[list[bytes]]:
    """The lines that have arrived so far, in UTF-8 and without their ends.

    The first block tells the encoding. A later byte that does not fit it spoils only its own line.
    """
    others = blocks(file)
    first, unfinished, number = next(others, b""), b"", 1
    for block in codecs.iterdecode(
        chain([first], others), encoding or detect_encoding(first, language), "replace"
    ):
        if "\0" in block:
            raise InputError("this is binary data, not text")
        lines = (text := unfinished + block.encode(errors="replace")).splitlines()
        # A last CR may be half of a CRLF, so its line waits too.
        unfinished = b"" if text.endswith(b"\n") else lines.pop() + b"\r" * text.endswith(b"\r")
        number += len(lines)
        yield lines
        if len(unfinished) > limits.BOARD_BYTES:
            raise InputError("the line is too long to be a board", line=number)
    yield unfinished.splitlines()
