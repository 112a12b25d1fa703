"""The one reader for boards, however they were typed or pasted.

It takes the rows out of whatever is around them (`json_boards`, `drawn`, `surroundings`), refuses gaps that
could be holes (`empty_cells`), cuts the rows into tiles (`rows`), and folds each tile.
"""

import re
import unicodedata

from reconstruct import limits
from reconstruct.board.grid import HOLE, UNKNOWN, Grid, read_tile
from reconstruct.board.reader import drawn
from reconstruct.board.reader.empty_cells import refuse_empty_cells
from reconstruct.board.reader.json_boards import board_in_json
from reconstruct.board.reader.rows import check_rectangle, split_board, split_rows
from reconstruct.board.reader.surroundings import board_alone
from reconstruct.board.shape import Rules
from reconstruct.errors import InputError, Note, RowError
from reconstruct.text.decoding import tidy

__all__ = ["board_in_json", "read_board", "read_rows", "with_qu"]

_LINE_WITHOUT_CONTENT = re.compile(
    r"""
    ^ [ \t]* (
      ```\w*     # A Markdown fence,
      | sep=.    # or Excel's note of the delimiter,
      | "" | ,+  # or a spreadsheet's empty row.
    ) [ \t]* $
    """,
    re.VERBOSE | re.MULTILINE,
)


def read_board(text: str, rules: Rules | None = None, *, qu: bool = False, note: Note | None = None) -> Grid:
    """Read a board. `qu` reads each Q as a QU tile; `note` is told of anything that is skipped."""
    rules = rules or Rules()
    rows = read_rows(board_in_json(text) or text, rules.language, note or (lambda text: None))
    for number, row in enumerate(rows, 1):
        if UNKNOWN in row:
            fix = f"A board needs a tile in every cell, or {HOLE} for a hole."
            raise InputError(f"row {number} has an unknown cell", fix=fix)
    grid = Grid.from_rows(rows, rules)
    return with_qu(grid) if qu else grid


def with_qu(grid: Grid) -> Grid:
    return Grid(grid.shape, tuple("QU" if tile == "Q" else tile for tile in grid.tiles))


def read_rows(
    text: str, language: str, note: Note | None = None, most_cells: int = limits.BOARD_CELLS
) -> list[list[str]]:
    """Equal rows of folded tiles, among which may be holes and unknown cells.

    Text around the rows is skipped only if there is a `note` to tell of it.
    """
    if len(text) > limits.BOARD_BYTES:
        raise InputError(f"the board is over the limit of {most_cells:,} cells")
    text = _LINE_WITHOUT_CONTENT.sub("", unicodedata.normalize("NFC", tidy(text)))
    rows = _typed_rows(text, note)
    check_rectangle(rows, most_cells)
    return [[_tile(typed, number, language) for typed in row] for number, row in enumerate(rows, 1)]


def _typed_rows(text: str, note: Note | None) -> list[list[str]]:
    lines = [line.strip() for line in text.split("\n")]
    boxed = drawn.inside_box(lines)
    refuse_empty_cells("\n".join(boxed) or text)
    if rows := split_rows(boxed):
        return rows
    text = "\n".join(line for line in lines if not drawn.is_border(line)).strip()
    return split_board(board_alone(text, note) if note else text)


def _tile(typed: str, row: int, language: str) -> str:
    if typed == HOLE:
        return HOLE
    if typed in (UNKNOWN, "?"):
        return UNKNOWN
    if typed.startswith("(") and typed.endswith(")"):
        typed = typed[1:-1]
    try:
        return read_tile(typed, language)
    except InputError as error:
        raise RowError(f"row {row}: {error.cause}", row) from None
