"""Bytes as editors really save them, turned into clean text."""

import re

from reconstruct.errors import InputError, quoted
from reconstruct.text.language import LANGUAGES

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_DOCUMENTS = {b"%PDF": "a PDF", b"{\\rt": "rich text (RTF)", b"PK\x03\x04": "a zip or office file"}
"""How the files begin that people most often take for plain text."""
_SAVE_AS_TEXT = "Save it as plain text in UTF-8, or name its encoding with --encoding."
_ASCII = re.compile("[\x00-\x7f]+")
_MOST_DAMAGE = 1 / 5
"""Text in a code page is seldom valid UTF-8 by chance, so far more than this share of it fails."""

_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
"""All but tabs, line ends, and the two that `tidy` removes."""
_END_OF_DOS_FILE = "\x1a"
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_UNUSUAL_LINE_END = re.compile("[\x85\u2028\u2029]")
_UNUSUAL_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile(
    r"""
    [\xad\u200b\u2060\ufeff]                            # Hints for breaking lines, and byte order marks;
    | [\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]    # and marks of the direction of writing.
    """,
    re.VERBOSE,
)


def decode(data: bytes, language: str = "en", encoding: str | None = None) -> str:
    """The tidy text of a file."""
    encoding = encoding or detect_encoding(data, language)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if b"\0" in data and encoding == "utf-8":
            raise not_text() from None
        raise undecodable(encoding, line=data.count(b"\n", 0, error.start) + 1) from None
    except (LookupError, ValueError):
        raise undecodable(encoding) from None
    if _CONTROL_CHARACTER.search(text):
        raise not_text()
    return tidy(text)


def detect_encoding(data: bytes, language: str) -> str:
    """Unicode, or the language's Windows code page. A second code page on offer would spoil short files."""
    import chardet

    if document := _DOCUMENTS.get(data[:4]):
        raise InputError(f"this is {document}, not text", fix=_SAVE_AS_TEXT)
    code_page = LANGUAGES[language].legacy_encoding
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=(*_UNICODE, code_page), no_match_encoding=code_page
    )["encoding"]
    # chardet names no encoding for a short text with control characters, such as a terminal's colours.
    if found in (None, "ascii"):
        return "utf-8"
    is_unicode = str(found).lower().startswith("utf")
    return str(found) if is_unicode or not _is_damaged_utf_8(data) else "utf-8"


def _is_damaged_utf_8(data: bytes) -> bool:
    """A code page would garble every accent of such a file. As UTF-8, its bad line is named instead."""
    not_ascii = _ASCII.sub("", data.decode("utf-8", "replace"))
    bad = not_ascii.count("\N{REPLACEMENT CHARACTER}")
    return 0 < bad <= _MOST_DAMAGE * len(not_ascii)


def undecodable(encoding: str, line: int | None = None) -> InputError:
    return InputError(f"this cannot be read as {quoted(encoding)}", fix=_SAVE_AS_TEXT, line=line)


def not_text() -> InputError:
    fix = "Save it as plain text in UTF-8. If it is UTF-16, give --encoding utf-16-le or utf-16-be."
    return InputError("this is binary data, not text", fix=fix)


def tidy(text: str) -> str:
    """`text` with one kind of line end, one kind of space, and nothing invisible."""
    for line_end in ("\r\r\n", "\r\n", "\r", "\f"):
        text = text.replace(line_end, "\n")
    text = _TERMINAL_COLOUR.sub("", text.rstrip(_END_OF_DOS_FILE))
    if text.isascii():
        return text
    text = _UNUSUAL_LINE_END.sub("\n", text)
    text = _UNUSUAL_SPACE.sub(" ", text)
    return _INVISIBLE.sub("", text)
