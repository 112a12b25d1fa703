"""A lexicon as bytes, for the bundled dictionary and the cache alike.

The format is a gzip stream, whose checksum exposes damage, of: a line of JSON, then `first` as
little-endian 32-bit numbers, `levels`, and `labels` in UTF-8.
"""

import json
import sys
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import replace

from reconstruct.lexicon.trie import Lexicon

_GZIP = 31


def pack(lexicon: Lexicon, key: str, notes: Sequence[str] = (), *, effort: int = 1) -> bytes:
    """`key` says what the lexicon was made from, and `notes` what its reader had to say."""
    header = {
        "key": key,
        "notes": list(notes),
        "nodes": len(lexicon.levels),
        "case": lexicon.case,
        "spellings": lexicon.spellings,
        "skipped_entries": lexicon.skipped_entries,
    }
    parts = (json.dumps(header).encode(), b"\n", _little_endian(lexicon.first), lexicon.levels)
    return zlib.compress(b"".join((*parts, lexicon.labels.encode())), effort, _GZIP)


def unpack(data: bytes, key: str) -> tuple[Lexicon, list[str]] | None:
    """The lexicon and its notes, or None if the bytes are damaged or were made from something else."""
    try:
        data = zlib.decompress(data, _GZIP)
        start = data.index(b"\n") + 1
        header = json.loads(data[:start])
        body, nodes = memoryview(data)[start:], header["nodes"]
        first = array("I")
        first.frombytes(body[: 4 * (nodes + 1)])
        body = body[4 * (nodes + 1) :]
        labels, levels = str(body[nodes:], "utf-8"), bytes(body[:nodes])
        if header["key"] != key or len(labels) != nodes:
            return None
        lexicon = Lexicon(labels, _little_endian(first), levels, header["case"], header["spellings"])
        return replace(lexicon, skipped_entries=header.get("skipped_entries", 0)), header["notes"]
    except (zlib.error, ValueError, LookupError, TypeError):
        return None


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers = array("I", numbers)
        numbers.byteswap()
    return numbers
