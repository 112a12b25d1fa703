"""Hunspell dictionaries: a count, and then a line `stem/flags fields` for each stem."""

import re
from collections.abc import Iterator

from reconstruct.lexicon.formats.item import Item

_COUNT = re.compile(r"[0-9]+\s*\n")
_FLAGGED_STEM = re.compile(r"\w/\w")
_START_OF_FIELDS = re.compile(r"\t| \w\w:")
"""A field follows a tab, or is named like `po:noun`."""
_ONE_FLAG = {"long": "..", "num": "[0-9]+"}
"""The pattern of a flag, for each setting of FLAG. With no setting, a flag is one character."""
_EMPTY_AFFIX = re.compile(
    r"""
    ^ [PS]FX [ \t]+ (?P<flag> \S+ )
    [ \t]+ (?P<removed> \S+ ) [ \t]+ (?P=removed)  # It adds just what it removes, which may be 0 for nothing.
    ( / (?P<further_flags> \S+ ) )? (?!\S)
    """,
    re.VERBOSE | re.MULTILINE,
)
_REMARK = "read the stems of a Hunspell dictionary, so inflections are missing ({})"
"""The reader fills the braces with the lines that the remark is about."""


def is_hunspell(text: str, suffix: str) -> bool:
    return bool(_COUNT.match(text) and (suffix == ".dic" or _FLAGGED_STEM.search(text)))


def items(text: str, affixes: str) -> Iterator[Item]:
    rules = _FlagRules(affixes)
    for number, line in enumerate(text.split("\n")[1:], 2):
        if line.startswith(("\t", "#")) and line.strip():
            yield Item(number, line.strip(), skipped_as="a comment")
            continue
        entry = _START_OF_FIELDS.split(line)[0].strip()
        # An escaped slash begins no flags. Like the sign that stands in for it, it makes the stem no word.
        stem, _, flags = entry.replace("\\/", "|").partition("/")
        if stem:
            skipped_as = "" if rules.is_word(flags) else "no word by itself"
            yield Item(number, stem, skipped_as=skipped_as, remark=_REMARK)


class _FlagRules:
    """The affix file says how flags are written, and which of them mark a stem that is no word."""

    def __init__(self, affixes: str) -> None:
        flag_format = next(iter(_settings(affixes, "FLAG")), "")
        self._one_flag = re.compile(_ONE_FLAG.get(flag_format, "."))
        # A number may stand for a set of flags. The first AF line only counts the rest, so they start at 1.
        self._aliases = {str(number): flags for number, flags in enumerate(_settings(affixes, "AF"))}
        self._never_a_word = {*_settings(affixes, "FORBIDDENWORD"), *_settings(affixes, "ONLYINCOMPOUND")}
        self._needs_an_affix = set(_settings(affixes, "NEEDAFFIX"))
        barring = self._never_a_word | self._needs_an_affix
        self._empty_affixes = {
            rule["flag"]
            for rule in _EMPTY_AFFIX.finditer(affixes)
            if barring.isdisjoint(self._split(rule["further_flags"] or ""))
        }

    def is_word(self, typed_flags: str) -> bool:
        """A stem that needs an affix is still a word if one of its affixes is empty, as in French."""
        flags = self._split(typed_flags)
        if not self._never_a_word.isdisjoint(flags):
            return False
        return self._needs_an_affix.isdisjoint(flags) or not self._empty_affixes.isdisjoint(flags)

    def _split(self, typed_flags: str) -> list[str]:
        return self._one_flag.findall(self._aliases.get(typed_flags, typed_flags))


def _settings(affixes: str, name: str) -> list[str]:
    """The first value on each line of the affix file that begins with this name."""
    return re.findall(rf"^{name}[ \t]+(\S+)", affixes, re.MULTILINE)
