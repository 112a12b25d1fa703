"""The fixed text of sheets and games, in each language that has a file in `languages`, or else in English."""

from functools import cache
from pathlib import Path

from reconstruct.text.phrasebook import Phrasebook

FOLDER = Path(__file__).with_name("languages")

SheetText = Phrasebook


@cache
def sheet_text(language: str = "en") -> SheetText:
    return Phrasebook(FOLDER, language)
