"""Grids and word lists as text for a terminal."""

import textwrap
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from reconstruct.board.grid import Grid, path_text
from reconstruct.board.shape import Shape
from reconstruct.lexicon.finder import FoundWord, Order
from reconstruct.text.language import LANGUAGES
from reconstruct.text.letters import letter_count, letters_of
from reconstruct.text.phrases import counted

_COLOURS = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33"}
_HEADING_WIDTH = len("10 letters:")
_BETWEEN_BOXES = "  "


class Terminal(NamedTuple):
    """What the output can show. Colour only ever repeats what the text says."""

    colour: bool = False
    boxes: bool = True
    width: int = 100

    def paint(self, text: str, colour: str) -> str:
        return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m" if self.colour else text

    def wrap(self, text: str, first: str = "", rest: str | None = None) -> list[str]:
        """Lines of `text`, the first after `first` and the others after `rest` or as many spaces."""
        return textwrap.wrap(
            text,
            self.width,
            initial_indent=first,
            subsequent_indent=" " * len(first) if rest is None else rest,
            break_on_hyphens=False,
            break_long_words=False,
        )


class _Frame(NamedTuple):
    """The characters that a box is drawn with."""

    top_left: str
    top_right: str
    bottom_left: str
    bottom_right: str
    across: str
    down: str


_LINE_FRAME = _Frame(*"┌┐└┘─│")
_ASCII_FRAME = _Frame(*"++++-|")


def plain(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def box(grid: Grid, terminal: Terminal, marked: Collection[int] = ()) -> list[str]:
    """The grid in a frame, which the board reader reads back. Marked cells are in brackets."""
    labels = [grid.label(tile) for tile in grid.tiles]
    widest = max(map(_width, labels))
    columns = grid.shape.columns

    def cell_text(cell: int) -> str:
        """Where any cell has brackets, every cell leaves room for them."""
        label = labels[cell]
        padding = " " * (widest - _width(label))
        if cell in marked:
            return terminal.paint(f"[{label}]", "yellow") + padding
        return f" {label} {padding}" if marked else f" {label}{padding}"

    cell_width = widest + 2 if marked else widest + 1
    margin = "" if marked else " "
    frame = _LINE_FRAME if terminal.boxes else _ASCII_FRAME
    edge = frame.across * (columns * cell_width + len(margin))
    lines = [frame.top_left + edge + frame.top_right]
    for first in range(0, len(labels), columns):
        row = "".join(cell_text(cell) for cell in range(first, first + columns))
        lines.append(frame.down + row + margin + frame.down)
    lines.append(frame.bottom_left + edge + frame.bottom_right)
    return lines


def side_by_side(boxes: Sequence[list[str]], terminal: Terminal) -> list[str]:
    """Boxes of one size, as many to a row as fit. Two always share a row, since they are to be compared."""
    top_edge = boxes[0][0]
    fitting = (terminal.width + len(_BETWEEN_BOXES)) // (len(top_edge) + len(_BETWEEN_BOXES))
    per_row = max(2, fitting)
    lines = []
    for first in range(0, len(boxes), per_row):
        row = boxes[first : first + per_row]
        lines += [_BETWEEN_BOXES.join(pieces) for pieces in zip(*row, strict=True)]
    return lines


def rules_text(shape: Shape) -> str:
    rules = shape.rules
    parts = [str(shape), f"{rules.moves} moves", "revisits allowed" if rules.revisit else "no revisits"]
    if rules.wrap:
        parts.append("edges wrap")
    if rules.language != "en":
        parts.append(LANGUAGES[rules.language].name)
    return ", ".join(parts)


def word_lines(
    words: Iterable[FoundWord], terminal: Terminal, *, paths: bool = False, order: Order = "length"
) -> list[str]:
    """Words that are already in this order, under their lengths, their points or their first letters."""
    lines = []
    for label, group in groupby(words, key=lambda found: _group_label(found, order)):
        heading = f"  {label + ':':>{_HEADING_WIDTH}} "
        if paths:
            lines.append(heading.rstrip())
            lines += [f"    {found.spelling}  {path_text(found.path)}" for found in group]
        else:
            lines += terminal.wrap(" ".join(found.spelling for found in group), heading)
    return lines


def _group_label(found: FoundWord, order: Order) -> str:
    match order:
        case "length":
            return counted(letter_count(found.word), "letter")
        case "points":
            return counted(found.points, "point")
        case "alphabet":
            return letters_of(found.word)[0]


def _width(text: str) -> int:
    """Columns on a terminal, where an East Asian character takes two and a combining mark takes none."""
    wide = sum(unicodedata.east_asian_width(character) in ("W", "F") for character in text)
    marks = sum(unicodedata.category(character) == "Mn" for character in text)
    return len(text) + wide - marks
