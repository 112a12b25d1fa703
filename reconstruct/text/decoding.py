"""Bytes as editors really save them, turned into clean text."""

import codecs
import re

from reconstruct.errors import InputError, quoted
from reconstruct.text.language import LANGUAGES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {b"%PDF-": "a PDF", b"{\\rtf": "rich text (RTF)", b"PK\x03\x04": "a zip or office file"}
_CONTROLS = "[\x00-\x08\x0e-\x19\x1c-\x1f]"
_SAVE_AS_TEXT = "Save it as plain text, in UTF-8."


def encoding_name(typed: str) -> str:
    """Python's own name for a text encoding."""
    try:
        "".encode(typed)
    except (LookupError, ValueError):
        fix = "Name one such as utf-8, cp1252, iso-8859-2 or koi8-r."
        raise InputError(f"unknown encoding {quoted(typed)}", fix=fix) from None
    return codecs.lookup(typed).name


def decode(data: bytes, language: str = "en", encoding: str | None = None) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or the language's legacy encoding."""
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise InputError(f"this is {kind}, not plain text", fix=_SAVE_AS_TEXT)
    try:
        text = (
            data.decode(encoding_name(encoding))
            if encoding
            else _characters(data, LANGUAGES[language].legacy_encoding)
        )
    except UnicodeError:
        raise InputError("this is not text, or its encoding is damaged", fix=_SAVE_AS_TEXT) from None
    if re.search(_CONTROLS, text):
        raise InputError("this is binary data, not text", fix=_SAVE_AS_TEXT)
    return tidy(text)


def tidy(text: str) -> str:
    """`text` with one kind of line end, one kind of space, and nothing invisible."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\f", "\n")
    text = text.rstrip("\x1a")
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    if not text.isascii():
        text = re.sub("[\x85\u2028\u2029]", "\n", text)
        text = re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", text)
        text = re.sub("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]", "", text)
    return text


def _characters(data: bytes, legacy_encoding: str) -> str:
    if encoding := wide_encoding(data):
        return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeError:
        # Files joined from two sources mix encodings, so each line is judged alone.
        return "".join(_line(line, legacy_encoding) for line in data.splitlines(keepends=True))


def _line(data: bytes, legacy_encoding: str) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeError:
        return data.decode(legacy_encoding)


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32 by its mark, or unmarked UTF-16 by the small high byte of every character."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:4096]
    if b"\0" in sample:
        for high_bytes, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
            if sum(byte < 7 for byte in high_bytes) > 0.5 * len(high_bytes):
                return encoding
    return None
