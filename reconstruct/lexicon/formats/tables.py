"""Word lists as spreadsheets save them, with or without a header."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import dropwhile, islice

from reconstruct.errors import InputError
from reconstruct.lexicon.formats import plain
from reconstruct.lexicon.formats.item import Item, starts_as_number
from reconstruct.lexicon.source import Source

WORD_COLUMNS = ("word", "words", "wordlist", "term", "entry", "lemma", "mot", "wort", "palabra", "name")
_WEIGHT_COLUMNS = ("weight", "score", "points", "count", "frequency", "freq")
_KNOWN_COLUMNS = (*WORD_COLUMNS, *_WEIGHT_COLUMNS, "id", "rank", "definition", "meaning", "clue")

_DELIMITERS = "\t;,|"
"""A tie goes to the earlier, since a comma is the likeliest to stand inside a cell."""
_STATED_DELIMITER = re.compile(r'sep=(?P<delimiter>[^\w" \n])\n')
"""Excel's way to name it, on the first line."""
_QUOTED = re.compile(r'"[^"]*"')
_CELL = re.compile(r'"[^"]*"|[^\s,;|][^,;\t|]*')
"""A cell that is not empty, whichever the delimiter is."""
_CHARACTERS_TO_JUDGE = 4096
"""Dozens of rows, which are enough to show the delimiter."""


def is_table(lines: Sequence[str], suffix: str) -> bool:
    return _is_said_to_be_table(lines, suffix) or _has_header(lines, suffix)


def items(lines: Sequence[str], source: Source) -> Iterator[Item]:
    text = "\n".join(lines)
    delimiter = _delimiter(text)
    rows = _rows(text, delimiter)
    names: list[str] = []
    if rows and _has_header(lines, source.suffix):
        first = min(rows)
        names = rows.pop(first)
        yield Item(first, delimiter.join(names), skipped_as="a header")
    if rows and rows[last := max(rows)][0] == "Total":
        yield Item(last, delimiter.join(rows.pop(last)), skipped_as="a total")
    if names:
        yield from (record(number, cells, names) for number, cells in rows.items())
    else:
        yield from plain.items(_as_plain_lines(rows, len(lines)), source)


def record(line: int | None, cells: list[str], names: list[str]) -> Item:
    """The word and weight that `names` point to, or else the first text and what follows it."""
    named = dict(zip(map(str.lower, names), cells, strict=False))
    from_first_text = dropwhile(lambda cell: not cell or starts_as_number(cell), cells)
    first_text, following = next(from_first_text, ""), next(from_first_text, "")
    word = next((named[name] for name in WORD_COLUMNS if name in named), first_text)
    weight = next((named[name] for name in _WEIGHT_COLUMNS if name in named), following)
    return Item(line, word, weight)


def _is_said_to_be_table(lines: Sequence[str], suffix: str) -> bool:
    return suffix in (".csv", ".tsv") or lines[0].startswith("sep=")


def _has_header(lines: Sequence[str], suffix: str) -> bool:
    """Only the first row can be a header. A file that is not said to be a table needs better evidence."""
    rows = filter(None, (_CELL.findall(line) for line in lines if not line.startswith("sep=")))
    top, below = next(rows, []), next(rows, [])
    names = [cell.strip(' "').lower() for cell in top]
    known = sum(name in _KNOWN_COLUMNS for name in names)
    if known >= 2 and known >= len(names) / 2:
        return True
    is_over_number = (
        len(names) > 1 and any(map(starts_as_number, below)) and not any(map(starts_as_number, names))
    )
    if not _is_said_to_be_table(lines, suffix):
        return is_over_number and len(names) == len(below) and "".join(names).isalpha()
    # A long row of words may well have "term" or "name" among them.
    telling = WORD_COLUMNS if len(names) < 3 else ("word", "words")
    return is_over_number or (bool(below) and any(name in telling for name in names))


def _delimiter(text: str) -> str:
    """The one that is stated, or else the one that most lines have outside quotes."""
    if stated := _STATED_DELIMITER.match(text):
        return stated["delimiter"]
    lines = _QUOTED.sub("", text[:_CHARACTERS_TO_JUDGE]).split("\n")
    return max(_DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in lines))


def _rows(text: str, delimiter: str) -> dict[int, list[str]]:
    """The cells of each row that has any, by the number of its last line."""
    # Strictness keeps an open quote from swallowing rows, but would also refuse a cell such as "big" pet.
    has_open_quote = re.search(f'(^|{re.escape(delimiter)}) *"[^"\n]*$', text, re.MULTILINE) is not None
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=has_open_quote)
    start = 1 if _STATED_DELIMITER.match(text) else 0
    rows = {}
    try:
        for cells in islice(reader, start, None):
            if any(cells):
                rows[reader.line_num] = [cell.strip() for cell in cells]
    except csv.Error as error:
        raise InputError(f"this is not valid CSV: {error}", line=reader.line_num) from None
    return rows


def _as_plain_lines(rows: dict[int, list[str]], length: int) -> list[str]:
    """A lone row is a list of words. Among several rows, a tab marks where each cell ends."""
    separator = "\t" if len(rows) > 1 else ","
    return [separator.join(filter(None, rows.get(number, ()))) for number in range(1, length + 1)]
