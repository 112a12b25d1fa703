"""Folding: the one way that boards, clue words and word lists become comparable capitals.

By default a letter is capitalised and loses its accents, and marks that are no part of the spelling are
left out. The vowel signs of scripts such as Hindi and Thai are part of it, and stay. A language lists only
its exceptions.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from reconstruct.errors import InputError, one_of, quoted

Respellings = tuple[tuple[str, str], ...]


class Language(NamedTuple):
    """How a language differs from the default."""

    name: str
    keeps: str = ""
    """Accented capitals that are letters in their own right."""
    spells: Respellings = ()
    """Letters written some other way on tiles."""
    legacy_encoding: str = "cp1252"
    """How to read a file that is not Unicode."""
    capitalises_nouns: bool = False


def _plain_kana() -> Respellings:
    """Japanese word games treat the small, voiced and katakana forms of a kana as its plain hiragana."""
    kana = map(chr, [*range(ord("ぁ"), ord("ゖ") + 1), *range(ord("ァ"), ord("ヺ") + 1)])
    pairs = []
    for letter in kana:
        unvoiced = unicodedata.normalize("NFD", letter)[0]
        sound = unicodedata.name(unvoiced).split()[-1]  # KATAKANA LETTER SMALL TU has the sound TU.
        pairs.append((letter, unicodedata.lookup(f"HIRAGANA LETTER {sound}")))
    return tuple(pairs)


LANGUAGES = {
    "en": Language("English"),
    "ar": Language("Arabic", spells=tuple((alef, "ا") for alef in "أإآٱ"), legacy_encoding="cp1256"),
    "ca": Language("Catalan", keeps="Ç"),
    "cs": Language("Czech", keeps="ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ", legacy_encoding="cp1250"),
    "da": Language("Danish", keeps="ÆØÅ"),
    "de": Language("German", spells=(("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")), capitalises_nouns=True),
    "el": Language("Greek", legacy_encoding="cp1253"),
    "es": Language("Spanish", keeps="Ñ"),
    "fi": Language("Finnish", keeps="ÅÄÖ"),
    "fr": Language("French"),
    "he": Language("Hebrew", legacy_encoding="cp1255"),
    "hr": Language("Croatian", keeps="ČĆĐŠŽ", legacy_encoding="cp1250"),
    "hu": Language("Hungarian", keeps="ÁÉÍÓÖŐÚÜŰ", legacy_encoding="cp1250"),
    "it": Language("Italian"),
    "ja": Language("Japanese", spells=_plain_kana(), legacy_encoding="cp932"),
    "nl": Language("Dutch"),
    "no": Language("Norwegian", keeps="ÆØÅ"),
    "pl": Language("Polish", keeps="ĄĆĘŁŃÓŚŹŻ", legacy_encoding="cp1250"),
    "pt": Language("Portuguese", keeps="Ç"),
    "ru": Language("Russian", spells=(("Ё", "Е"),), legacy_encoding="cp1251"),
    "sv": Language("Swedish", keeps="ÅÄÖ"),
    "tr": Language("Turkish", keeps="ÇĞİÖŞÜ", spells=(("i", "İ"), ("Î", "İ")), legacy_encoding="cp1254"),
    "uk": Language("Ukrainian", legacy_encoding="cp1251"),
}

# Unicode does not decompose the characters of these three tables, so they are listed.
_LIGATURES_AND_STROKES = {"Æ": "AE", "Œ": "OE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D"}
_HEBREW_FINAL_FORMS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
_JOINERS = {"\N{ZERO WIDTH NON-JOINER}": "", "\N{ZERO WIDTH JOINER}": "", "\N{ARABIC TATWEEL}": ""}

# Each of these is how the Unicode names of some characters begin.
_SCRIPTS_WITH_ACCENTS = ("LATIN", "GREEK", "HEBREW")
_SCRIPTS_WITH_TYPESET_FORMS = (*_SCRIPTS_WITH_ACCENTS, "ARABIC", "KATAKANA", "COMBINING KATAKANA")
_OPTIONAL_MARKS = ("COMBINING", "HEBREW", "ARABIC", "VARIATION")

_CATALAN_DOT = re.compile("(?<=L)·(?=L)")


def language_code(typed: str) -> str:
    """The code of a language given as `de`, `DE`, `de_AT` or `German`."""
    name = typed.strip().lower().replace("_", "-").partition("-")[0]
    for code, language in LANGUAGES.items():
        if name in (code, language.name.lower()):
            return code
    raise InputError(f"unknown language {quoted(typed)}", fix=one_of(name, LANGUAGES))


def fold(text: str, language: str = "en") -> str:
    """`text` as it is written on tiles. Folding it again changes nothing."""
    table = _table(language)
    if text.isascii() and table.only_capitalises_ascii:
        return text.upper()
    folded = unicodedata.normalize("NFC", text).translate(table)
    if "·" in folded:
        folded = _CATALAN_DOT.sub("", folded)
    return unicodedata.normalize("NFC", folded)


def in_lower_case(text: str, language: str = "en") -> str:
    """Turkish has a dotted and a dotless I, in both cases, which `str.lower` would confuse."""
    if language == "tr":
        text = text.replace("I", "ı").replace("İ", "i")
    return text.lower()


def is_lost_on_tiles(spelling: str, folded: str) -> bool:
    """Whether folding took more from a spelling than the case of A to Z, such as an accent or a space."""
    return spelling not in ("", folded) and (" " in spelling or not spelling.isascii())


def fold_alike(one: str, other: str) -> bool:
    """Whether the two languages fold every word in the same way."""
    first, second = LANGUAGES[one], LANGUAGES[other]
    return (first.keeps, first.spells) == (second.keeps, second.spells)


class _FoldingTable(dict[int, str]):
    """A `str.translate` table that works out each character when it first meets it."""

    def __init__(self, language: Language) -> None:
        kept = {letter: letter for letter in language.keeps}
        self._exceptions = _LIGATURES_AND_STROKES | _HEBREW_FINAL_FORMS | _JOINERS | kept
        self._exceptions.update(language.spells)
        self.only_capitalises_ascii = not any(letter.isascii() for letter in self._exceptions)

    def __missing__(self, code: int) -> str:
        self[code] = self._fold(chr(code))
        return self[code]

    def _fold(self, character: str) -> str:
        if character in self._exceptions:
            return self._exceptions[character]
        if unicodedata.category(character) == "Mn":
            return "" if _is_named(character, _OPTIONAL_MARKS) else character
        if character.upper() != character:
            return character.upper().translate(self)
        # A typeset form is one such as the ligature ﬁ, a wide Ａ or the joined shape of an Arabic letter.
        usual = unicodedata.normalize("NFKC", character)
        if usual != character and (usual.isdigit() or _is_named(usual[0], _SCRIPTS_WITH_TYPESET_FORMS)):
            return usual.translate(self)
        letter_and_accents = unicodedata.normalize("NFD", character)
        if letter_and_accents != character and _is_named(letter_and_accents[0], _SCRIPTS_WITH_ACCENTS):
            return letter_and_accents.translate(self)
        return character


def _is_named(character: str, beginnings: tuple[str, ...]) -> bool:
    return unicodedata.name(character, "").startswith(beginnings)


@cache
def _table(language: str) -> _FoldingTable:
    return _FoldingTable(LANGUAGES[language])
