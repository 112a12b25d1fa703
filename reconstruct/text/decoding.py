"""Bytes as editors really save them, turned into clean text."""

import re

from reconstruct.errors import InputError, quoted
from reconstruct.text.language import LANGUAGES

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_DOCUMENTS = {b"%PDF-": "a PDF", b"{\\rtf": "rich text (RTF)", b"PK\x03\x04": "a zip or office file"}
_SAVE_AS_TEXT = "Save it as plain text in UTF-8, or name its encoding with --encoding."


def decode(data: bytes, language: str = "en", encoding: str | None = None) -> str:
    """The tidy text of a file."""
    if kind := next((kind for start, kind in _DOCUMENTS.items() if data.startswith(start)), None):
        raise InputError(f"this is {kind}, not plain text", fix="Save it as plain text.")
    encoding = encoding or detect_encoding(data, language)
    try:
        text = data.decode(encoding)
    except (LookupError, ValueError):
        raise InputError(f"this cannot be read as {quoted(encoding)}", fix=_SAVE_AS_TEXT) from None
    if re.search("[\x00-\x08\x0e-\x19\x1c-\x1f]", text):
        raise InputError("this is binary data, not text", fix=_SAVE_AS_TEXT)
    return tidy(text)


def detect_encoding(data: bytes, language: str) -> str:
    """Unicode, or the language's Windows code page. A second legacy candidate would spoil short files."""
    import chardet

    legacy = LANGUAGES[language].legacy_encoding
    found = chardet.detect(
        data, include_encodings=(*_UNICODE, legacy), no_match_encoding=legacy, max_bytes=len(data) + 1
    )["encoding"]
    # chardet names no encoding for text that begins as some binary format does, such as BMW or OTTO.
    return "utf-8" if found is None or found == "ascii" else found


def tidy(text: str) -> str:
    """`text` with one kind of line end, one kind of space, and nothing invisible."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\f", "\n")
    text = re.sub(r"\x1b\[[0-9;]*m", "", text.rstrip("\x1a"))
    if not text.isascii():
        text = re.sub("[\x85\u2028\u2029]", "\n", text)
        text = re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", text)
        text = re.sub("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]", "", text)
    return text
