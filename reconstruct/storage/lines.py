"""A text file of any size, as batches of lines, in constant memory."""

import codecs
import gzip
import zlib
from collections.abc import Iterator
from functools import partial
from io import BufferedIOBase, BufferedReader
from itertools import chain
from typing import cast

from reconstruct import limits
from reconstruct.errors import InputError
from reconstruct.storage.files import GZIP_MARK, FileName, opened
from reconstruct.text.decoding import wide_encoding

_BLOCK_BYTES = 1 << 19


def line_batches(file: FileName, encoding: str | None = None) -> Iterator[list[bytes]]:
    """The lines that have arrived so far, without their ends. Gzip is unpacked, and UTF-16 made UTF-8."""
    unfinished = b""
    number = 1
    for block in _blocks(file, encoding):
        lines = (text := unfinished + block).splitlines()
        # A last CR may be half of a CRLF, so its line waits too.
        unfinished = b"" if text.endswith(b"\n") or not lines else lines.pop() + b"\r" * text.endswith(b"\r")
        number += len(lines)
        yield lines
        if len(unfinished) > limits.BOARD_BYTES:
            raise InputError("the line is too long to be a board", line=number)
    yield unfinished.splitlines()


def _blocks(file: FileName, encoding: str | None = None) -> Iterator[bytes]:
    with opened(file) as raw:
        buffered = cast(BufferedReader, raw)
        stream: BufferedIOBase = (
            gzip.GzipFile(fileobj=buffered) if buffered.peek(2)[:2] == GZIP_MARK else buffered
        )
        try:
            first = stream.read1(_BLOCK_BYTES)
            blocks = chain(
                [first.removeprefix(codecs.BOM_UTF8)], iter(partial(stream.read1, _BLOCK_BYTES), b"")
            )
            if encoding := encoding or wide_encoding(first):
                yield from (text.encode() for text in codecs.iterdecode(blocks, encoding))
            elif b"\0" in first:
                raise InputError("this is binary data, not text")
            else:
                yield from blocks
        except (gzip.BadGzipFile, EOFError, zlib.error, UnicodeError):
            raise InputError("the file is damaged or cut short") from None
