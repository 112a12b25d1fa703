"""Plain text: the list is judged once, as a whole, and then every line is read in that way."""

import re
from collections.abc import Iterator, Sequence

from reconstruct.lexicon.formats.item import Item, starts_as_number
from reconstruct.lexicon.formats.layout import ListLayout, judge
from reconstruct.lexicon.formats.line_parts import LineParts, bare
from reconstruct.lexicon.source import Lines, Source

_STATED_LAYOUTS: dict[Lines, ListLayout] = {
    "word": ListLayout.ONE_ENTRY,
    "first": ListLayout.FIRST_WORD,
    "all": ListLayout.ALL_WORDS,
}
_BETWEEN_WORDS = re.compile(r"[\s,;:=|/()\[\]]+")
_SOME_WORD = re.compile(r"[^\W\d_].*[^\W\d_]")
"""Two letters. In a script such as Hindi, a vowel sign may stand between them."""

_READ_FIRST = "read only the first word of a line ({})"
_READ_FIRST_IN_DOUBT = f"{_READ_FIRST}; give --lines word if a line is one phrase, or --lines all"
_READ_ALL = "read several words from a line ({}); give --lines word if it is one phrase, or --lines first"
_READ_PHRASE = "read a line as one phrase ({}); give --lines first or --lines all if it is not"


def items(lines: Sequence[str], source: Source) -> Iterator[Item]:
    """The lines are stripped, and any heading among them is blank."""
    filled = [line for line in lines if line]
    layout = _STATED_LAYOUTS[source.lines] if source.lines else judge(filled, source)
    remarks = set() if source.lines else {_READ_FIRST, _READ_FIRST_IN_DOUBT, _READ_ALL}
    # A few phrases among single words are the plainest reading, and need no remark.
    if not source.lines and sum(" " in line for line in filled) > len(filled) / 2:
        remarks.add(_READ_PHRASE)
    del filled
    for number, line in enumerate(lines, 1):
        if line.isalpha():
            yield Item(number, line)
        elif line:
            parts = LineParts.of(line)
            entries = _entries(parts, layout) or [line]
            remark = _remark(parts, entries, layout)
            for entry in entries:
                yield Item(number, bare(entry), parts.weight, remark=remark if remark in remarks else "")


def _entries(line: LineParts, layout: ListLayout) -> list[str]:
    match layout:
        case ListLayout.ALL_WORDS:
            words = _BETWEEN_WORDS.split((line.head + line.tail).partition(" #")[0])
            return _without_full_stops([word for word in words if word and not starts_as_number(word)])
        case ListLayout.FIRST_WORD:
            return [field.split()[0] for field in line.fields[:1]]
        case ListLayout.FIRST_FIELD:
            return line.fields[:1]
        case _ if starts_as_number(line.weight):
            return line.fields[:1]
        case ListLayout.ALL_COLUMNS if len(line.columns) > 1:
            return line.columns
        case ListLayout.ALL_FIELDS | ListLayout.ALL_COLUMNS:
            return _without_full_stops(line.fields)
        case _:
            return [line.head.strip(",; ")] if line.fields else []


def _without_full_stops(entries: list[str]) -> list[str]:
    """A row may end like a sentence. A word by itself keeps its stop, which marks an abbreviation."""
    return [entry.rstrip(".") or entry for entry in entries] if len(entries) > 1 else entries


def _remark(line: LineParts, entries: list[str], layout: ListLayout) -> str:
    """What a reader of this line might not expect."""
    if len(entries) > 1:
        return _READ_ALL
    (entry,) = entries
    if _SOME_WORD.search(line.head, len(entry)):
        return _READ_FIRST_IN_DOUBT
    if " " in entry:
        return _READ_PHRASE
    return _READ_FIRST if _SOME_WORD.search(line.tail) else ""
