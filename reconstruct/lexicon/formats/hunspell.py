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
_NO_WORD_BY_ITSELF = ("FORBIDDENWORD", "NEEDAFFIX", "ONLYINCOMPOUND")
_REMARK = "read the stems of a Hunspell dictionary, so inflections are missing ({})"


def is_hunspell(text: str, suffix: str) -> bool:
    return bool(_COUNT.match(text) and (suffix == ".dic" or _FLAGGED_STEM.search(text)))


def items(text: str, affixes: str) -> Iterator[Item]:
    """The affix file says how flags are written, and which of them mark a stem that is no word."""
    unwanted = {flag for name in _NO_WORD_BY_ITSELF for flag in _settings(affixes, name)}
    one_flag = re.compile(_ONE_FLAG.get("".join(_settings(affixes, "FLAG")), "."))
    # A number may stand for a set of flags. The first AF line only counts the others, so they start at 1.
    aliases = {str(number): flags for number, flags in enumerate(_settings(affixes, "AF"))}
    for number, line in enumerate(text.split("\n")[1:], 2):
        if line.startswith(("\t", "#")) and line.strip():
            yield Item(number, line.strip(), skipped_as="a comment")
            continue
        entry = _START_OF_FIELDS.split(line)[0].strip()
        stem, _, flags = entry.replace("\\/", "|").partition("/")  # An escaped slash begins no flags.
        if stem:
            is_word = unwanted.isdisjoint(one_flag.findall(aliases.get(flags, flags)))
            yield Item(number, stem, skipped_as="" if is_word else "no word by itself", remark=_REMARK)


def _settings(affixes: str, name: str) -> list[str]:
    """The first value on each line of the affix file that begins with this name."""
    return re.findall(rf"^{name}[ \t]+(\S+)", affixes, re.MULTILINE)
