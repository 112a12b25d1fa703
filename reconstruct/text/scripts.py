"""What differs from script to script: which way it runs, its usual language, and its comma.

The tiles decide, since Hebrew, Persian or Thai can be used without naming a language.
"""

import unicodedata
from collections.abc import Iterable
from typing import Literal

WritingDirection = Literal["ltr", "rtl"]

_RIGHT_TO_LEFT_CLASSES = ("R", "AL")
"""Unicode's bidirectional classes for letters such as Hebrew's and Arabic's."""
_PERSIAN_LETTERS = frozenset("پچژکگی")
"""These are letters that Arabic lacks."""
_TAG_OF_SCRIPT = {
    "ARABIC": "ar",
    "BENGALI": "bn",
    "CYRILLIC": "und-Cyrl",  # No one language can be presumed.
    "DEVANAGARI": "hi",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "TAMIL": "ta",
    "THAI": "th",
}
"""Each key is the first word in the Unicode names of a script's letters."""
_COMMAS = ("\N{ARABIC COMMA}", "\N{IDEOGRAPHIC COMMA}", "\N{FULLWIDTH COMMA}")


def with_plain_commas(text: str) -> str:
    for comma in _COMMAS:
        text = text.replace(comma, ",")
    return text


def writing_direction(tiles: Iterable[str]) -> WritingDirection:
    """The value for HTML's `dir`. One such letter is enough, since most alphabets also have A to Z."""
    classes = map(unicodedata.bidirectional, "".join(tiles))
    return "rtl" if any(each in _RIGHT_TO_LEFT_CLASSES for each in classes) else "ltr"


def language_tag(tiles: Iterable[str], language: str) -> str:
    """The value for HTML's `lang`: the language if one was chosen, or else the usual one for the script."""
    if language != "en":
        return language
    characters = set("".join(tiles))
    if characters & _PERSIAN_LETTERS:
        return "fa"
    scripts = {unicodedata.name(character, "").partition(" ")[0] for character in characters}
    return next((tag for script, tag in _TAG_OF_SCRIPT.items() if script in scripts), language)
