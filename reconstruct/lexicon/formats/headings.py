"""The lines of a word list that are about the list: comments, headings and a title."""

import re
from collections.abc import Sequence
from itertools import islice

from reconstruct.lexicon.formats.layout import opens_gloss

_COMMENT = re.compile(
    r"""
    \# (?! [,;]\w )    # A hash, unless it names a table's column of numbers,
    | // | % | ; | --  # or another mark of a comment,
    | ```              # or a Markdown fence.
    """,
    re.VERBOSE,
)
_HEADING = re.compile(r".*:|\[[\w ]+\]")
"""Such as `Pets:` and `[Pets]`."""
_UNDERLINE = re.compile(r"[-=_*~]{3}")
_NAMES_A_LIST = re.compile(r"\b(words?|(word)?list|dictionary|lexicon|spellings|vocabulary)\b", re.IGNORECASE)
_STARTS_A_ROW = re.compile(r"\w+[,;\t|]")
_OPENING_WORDS = re.compile(r"[\w '’]*")
_LINES_TO_COMPARE = 50
"""A title is compared with this many lines below it, which is enough to show how the entries are written."""


def find(lines: Sequence[str]) -> dict[int, str]:
    """The index of each such line, with what it is skipped as."""
    found = {}
    for index, line in enumerate(lines):
        if line.isalpha():
            continue
        if _COMMENT.match(line):
            found[index] = "a comment"
        elif _HEADING.fullmatch(line):
            found[index] = "a title"
    others = (index for index, line in enumerate(lines) if line and index not in found)
    if (top := next(others, None)) is not None:
        below = [lines[index] for index in islice(others, _LINES_TO_COMPARE)]
        next_line = lines[top + 1] if top + 1 < len(lines) else ""
        if _UNDERLINE.match(next_line) or _is_title(lines[top], below, is_set_apart=not next_line):
            found[top] = "a title"
    return dict(sorted(found.items()))


def _is_title(line: str, below: Sequence[str], is_set_apart: bool) -> bool:
    """A title names the list, or is written unlike the entries. A single word must do both."""
    words = next(_OPENING_WORDS.finditer(line))[0].split()
    if not words or not below or _STARTS_A_ROW.match(line) or opens_gloss(words):
        return False
    names_the_list = _NAMES_A_LIST.search(" ".join(words)) is not None
    is_capitalised = _is_capitalised(words[0])
    is_alone_capitalised = is_capitalised and not any(map(_is_capitalised, below))
    if len(words) == 1:
        return names_the_list and is_alone_capitalised
    is_alone_spaced = not any(" " in entry for entry in below)
    if names_the_list:
        return is_capitalised or is_alone_spaced
    is_only_words = line.split() == words and not words[-1].isdigit()  # `Cat 50` has a weight.
    return is_only_words and (is_alone_capitalised or (is_capitalised and is_set_apart))


def _is_capitalised(text: str) -> bool:
    return text[:1].isupper() and text[1:2].islower()
