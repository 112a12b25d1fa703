"""Bytes as editors really save them, turned into clean text."""

import re

from reconstruct.errors import InputError, quoted
from reconstruct.text.language import LANGUAGES

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_DOCUMENTS = {b"%PDF": "a PDF", b"{\\rt": "rich text (RTF)", b"PK\x03\x04": "a zip or office file"}
_SAVE_AS_TEXT = "Save it as plain text in UTF-8, or name its encoding with --encoding."


def decode(data: bytes, language: str = "en", encoding: str | None = None) -> str:
    """The tidy text of a file."""
    encoding = encoding or detect_encoding(data, language)
    try:
        text = data.decode(encoding)
    except (LookupError, ValueError) as error:
        line = data.count(b"\n", 0, error.start) + 1 if isinstance(error, UnicodeDecodeError) else None
        raise InputError(f"this cannot be read as {quoted(encoding)}", fix=_SAVE_AS_TEXT, line=line) from None
    if re.search("[\x00-\x08\x0e-\x19\x1c-\x1f]", text):
        raise InputError("this is binary data, not text", fix=_SAVE_AS_TEXT)
    return tidy(text)


def detect_encoding(data: bytes, language: str) -> str:
    """Unicode, or the language's Windows code page. A second legacy candidate would spoil short files."""
    import chardet

    # Up to the first accented line, so that a later stray byte is refused and does not garble all the rest.
    size = start.end() if (start := re.match(rb"[\1-\x7f]*+[^\n\0]++\n(?!\0)", data)) else len(data) + 1
    sample = re.sub(rb"\A\w\w", b"aa", data)  # or BMW and OTTO would be the marks of binary formats
    candidates = (*_UNICODE, legacy := LANGUAGES[language].legacy_encoding)
    found = chardet.detect(sample, max_bytes=size, include_encodings=candidates, no_match_encoding=legacy)
    if data[:4] in _DOCUMENTS or not found["encoding"]:
        raise InputError(f"this is {_DOCUMENTS.get(data[:4], 'binary data')}, not text", fix=_SAVE_AS_TEXT)
    return found["encoding"].replace("ascii", "utf-8")


def tidy(text: str) -> str:
    """`text` with one kind of line end, one kind of space, and nothing invisible."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\f", "\n")
    text = re.sub(r"\x1b\[[0-9;]*m", "", text.rstrip("\x1a"))
    if not text.isascii():
        text = re.sub("[\x85\u2028\u2029]", "\n", text)
        text = re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", text)
        text = re.sub("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]", "", text)
    return text
