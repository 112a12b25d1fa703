"""Reading `size` and `grid`: the shape of a puzzle, and the cells that it gives."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reconstruct import limits
from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.reader import read_rows
from reconstruct.board.shape import Rules, Shape, read_size
from reconstruct.errors import InputError, RowError, located, quoted
from reconstruct.puzzle import values
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.writer import given
from reconstruct.text.letters import letter_count

_DEFAULT_SIZE = (4, 4)
_FRAME = re.compile(r"[+┌└] [-─]+ [+┐┘]", re.VERBOSE)
"""The top or the bottom line of a grid that was copied from a terminal."""
_PLACEHOLDER = re.compile("[-_*]")
"""Marks that people use for an unknown cell or for a hole. There is no telling which they mean."""
_ROW_WITH_REMARK = re.compile(
    r"""
    [^a-z\#]+               # tiles
    \s \#+ \s*
    [A-Za-z] [a-z]{2}       # the start of a word of prose
    """,
    re.VERBOSE,
)
_QUOTED = re.compile(r""" "[^"\n]*" | '[^'\n]*' """, re.VERBOSE)
_COMMENT_OF_TILES = re.compile(r"\s (?P<comment> \# [\w\s\#.?/,\]]* ) $", re.VERBOSE)
_PROSE = re.compile("[a-z]{3}")


class _Row(NamedTuple):
    """A row as it was typed."""

    line: int | None
    text: str


def read_draft(fields: dict[str, Node], lines: Sequence[str], rules: Rules) -> Grid:
    """The shape, with the given tiles and every other cell unknown. `lines` are those of the whole file."""
    size = None
    if "size" in fields:
        with located(line=fields["size"].line):
            size = read_size(values.name_of(fields["size"], "size"), limits.PUZZLE_CELLS)
    if "grid" in fields:
        _refuse_holes_read_as_comments(fields, lines)
    if "grid" not in fields or not fields["grid"].value:
        shape = Shape(*size or _DEFAULT_SIZE, rules=rules)
        return Grid(shape, (UNKNOWN,) * shape.area)
    draft = Grid.from_rows(_tiles_by_row(fields["grid"], rules.language), rules)
    if size and size != (draft.shape.rows, draft.shape.columns):
        rows, columns = size
        cause = f"size is {rows}x{columns}, but the grid is {draft.shape}"
        fields["size"].refuse(cause, f"Write `size: {draft.shape}`, or mend the grid.")
    return draft


def given_clues(node: Node, draft: Grid) -> Iterator[Clue]:
    """A clue for each known cell of `grid`, with the line of its row."""
    lines = [row.line for row in _typed_rows(node) if not _FRAME.fullmatch(row.text)]
    for cell in draft.filled:
        row = min(cell // draft.shape.columns, len(lines) - 1)  # Several rows may share a line.
        yield given(draft.shape, cell, draft.tiles[cell], lines[row])


def _typed_rows(node: Node) -> list[_Row]:
    if isinstance(node.value, list):
        return [_Row(row.line, _typed_row(row)) for row in node.value]
    return [_Row(*row) for row in node.rows] or [_Row(node.line, values.text(node, "grid"))]


def _typed_row(row: Node) -> str:
    if not isinstance(row.value, list):
        return values.name_of(row, "a row of the grid")
    tiles = values.names(row, "a row of the grid")
    return " ".join(f"({tile})" if letter_count(tile) > 1 else tile for tile in tiles)


def _tiles_by_row(node: Node, language: str) -> list[list[str]]:
    rows = _typed_rows(node)
    for row in rows:
        _refuse_stray_marks(row)
    text = "\n".join(row.text for row in rows)
    if node.is_block or isinstance(node.value, list):
        text += "\n/"  # This keeps a lone row of 16 tiles from being folded into a square.
    try:
        return read_rows(text, language, most_cells=limits.PUZZLE_CELLS)
    except InputError as error:
        line = rows[min(error.row, len(rows)) - 1].line if isinstance(error, RowError) else node.line
        raise InputError(f"in the grid, {error.cause}", fix=error.fix, line=line) from None


def _refuse_stray_marks(row: _Row) -> None:
    if _PLACEHOLDER.search(row.text) and not row.text.startswith("+"):
        fix = f"Write {UNKNOWN} for an unknown cell and {HOLE} for a hole."
        raise InputError(f"the row {quoted(row.text)} has a mark that is not a tile", fix=fix, line=row.line)
    if _ROW_WITH_REMARK.match(row.text):
        fix = "Move the comment above `grid:`."
        raise InputError(f"inside the grid {HOLE} is a hole, and begins no comment", fix=fix, line=row.line)


def _refuse_holes_read_as_comments(fields: dict[str, Node], lines: Sequence[str]) -> None:
    """Outside a block or quotes, YAML drops everything from a hole to the end of its row."""
    grid = fields["grid"]
    if grid.is_block or grid.key_line is None:
        return
    later_keys = [
        node.key_line for node in fields.values() if node.key_line and node.key_line > grid.key_line
    ]
    end = min(later_keys, default=len(lines) + 1)
    for number in range(grid.key_line, end):
        if number in grid.quoted_lines:
            continue
        found = _COMMENT_OF_TILES.search(_QUOTED.sub("", lines[number - 1]))
        if found and not _PROSE.search(found["comment"]):
            fix = "Put the row in quotes, or write `grid: |` and the rows below it."
            raise InputError(f"{HOLE} began a comment, so the rest of this row is lost", fix=fix, line=number)
