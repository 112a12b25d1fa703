"""The fixed text of a sheet, in each language that has a file in `languages`, and otherwise in English."""

from functools import cache
from pathlib import Path

from reconstruct.text.phrasebook import Phrasebook

FOLDER = Path(__file__).with_name("languages")

SheetText = Phrasebook


@cache
def sheet_text(language: str = "en") -> SheetText:
    return Phrasebook(FOLDER, language)
