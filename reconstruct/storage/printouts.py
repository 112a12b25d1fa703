"""Saving a page or a picture."""

from pathlib import Path

from reconstruct.storage.sealed_files import Seal

_SEAL = Seal("a printout", b"<!-- reconstruct print %s -->\n")


def is_page_name(file: str) -> bool:
    return Path(file).suffix.lower() in (".html", ".htm")


def check_destination(file: str) -> None:
    """Raise the error that saving would, where that can be known before the work is done."""
    _SEAL.check_destination(file)


def save_printout(file: str, markup: str) -> None:
    _SEAL.save(file, markup.encode(errors="replace"))
