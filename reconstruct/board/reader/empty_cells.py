"""Refusing a board with gaps that may be holes. Closing them up would silently move tiles."""

import re
import unicodedata
from collections.abc import Sequence

from reconstruct.board.grid import HOLE
from reconstruct.board.reader.drawn import BARS
from reconstruct.errors import InputError

_BLANK_CELL = re.compile(
    r"""
    \w ,, \w                           # Nothing between two commas,
    | \w [ ]? \| [ ]+ \| [ ]? \w       # or only spaces between two bars,
    | \A (?=.*\]) .*? [\[,] \s* (      # or, in JSON,
        null | " [ ]* "                # an entry with no tile,
        | " ([ ]\w+[ ]* | \w+[ ]+) "   # or a row that is padded at one end.
      ) \s* [,\]]
    """,
    re.VERBOSE | re.DOTALL,
)
_DELIMITER = re.compile(f"[,;\t{BARS}]")
_BAR = re.compile(f"[{BARS}]")
_ROW_OF_LETTERS = re.compile(
    r"""
    ^ [ ]* (?:
      [^\W\d]+                        # Letters that are run together,
      | [^\W\d] (?: [ ]+ [^\W\d] )+   # or that are all set apart.
    ) [ ]* $
    """,
    re.VERBOSE | re.MULTILINE,
)
_ROOM_FOR_A_TILE = re.compile(r"\A  +\w|\w   +\w")
"""Before the first letter of all, or between two letters."""


def refuse_empty_cells(text: str) -> None:
    if _BLANK_CELL.search(text) or _has_empty_fields(text) or _has_blank_columns(text):
        raise InputError("some cells are empty", fix=f"Write {HOLE} for each hole.")


def _has_empty_fields(text: str) -> bool:
    """As in a spreadsheet, whose rows all have the same number of fields."""
    rows = [fields for fields in map(_DELIMITER.split, text.split("\n")) if len(fields) > 1]
    return _are_equally_long(rows) and _would_shift(rows)


def _has_blank_columns(text: str) -> bool:
    """As in rows that are lined up with spaces. Here each character is a column."""
    rows = _ROW_OF_LETTERS.findall(_BAR.sub(" ", text))
    if any(unicodedata.east_asian_width(character) == "W" for row in rows for character in row):
        return False  # Such a character takes two columns, so the places of the others say nothing.
    are_lined_up = _are_equally_long(rows) or _ROOM_FOR_A_TILE.search("\n".join(rows)) is not None
    # Pasting often adds or loses the indent of the first row. Two rows below it that agree show this.
    if len(rows) > 2 and _filled(rows[0].lstrip()) == _filled(rows[1].lstrip()):
        rows = rows[1:]
    return are_lined_up and _would_shift(rows)


def _would_shift(rows: Sequence[Sequence[str]]) -> bool:
    """Whether two rows have as many tiles as each other, but in different columns.

    Rows with different numbers of tiles are refused anyway, with a message that names the row.
    """
    patterns = {_filled(row) for row in rows}
    return len(patterns) > len({len(pattern) for pattern in patterns})


def _filled(row: Sequence[str]) -> tuple[int, ...]:
    return tuple(column for column, cell in enumerate(row) if cell.strip(" []/"))


def _are_equally_long(rows: Sequence[Sequence[str]]) -> bool:
    return len({len(row) for row in rows}) == 1
