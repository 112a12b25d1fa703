"""Grids and word lists as text for a terminal."""

import textwrap
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from reconstruct.board.grid import Grid, Path
from reconstruct.board.shape import Shape
from reconstruct.lexicon.finder import FoundWord
from reconstruct.text.language import LANGUAGES
from reconstruct.text.phrases import counted

_COLOURS = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33"}


class Terminal(NamedTuple):
    """What the output can show. Colour only ever repeats what the text says."""

    colour: bool = False
    boxes: bool = True
    width: int = 100

    def paint(self, text: str, colour: str) -> str:
        return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m" if self.colour else text

    def wrap(self, text: str, first: str = "", rest: str | None = None) -> list[str]:
        """Lines of `text`, the first after `first` and the others after `rest` or as many spaces."""
        indent = " " * len(first) if rest is None else rest
        return textwrap.wrap(
            text, self.width, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False,
            break_long_words=False,
        )  # fmt: skip


def plain(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def box(grid: Grid, terminal: Terminal, marked: Collection[int] = ()) -> list[str]:
    """The grid in a frame, which the board reader reads back. Marked cells are in brackets."""
    labels = [grid.label(tile) for tile in grid.tiles]
    width, columns = max(map(_width, labels)), grid.shape.columns

    def cell(index: int) -> str:
        label, padding = labels[index], " " * (width - _width(labels[index]))
        if index in marked:
            return terminal.paint(f"[{label}]", "yellow") + padding
        return f" {label} {padding}" if marked else label + padding

    gap, margin = ("", "") if marked else (" ", " ")
    inner = columns * (width + 2) if marked else columns * (width + 1) + 1
    top_left, top_right, bottom_left, bottom_right, across, down = "┌┐└┘─│" if terminal.boxes else "++++-|"
    rows = (gap.join(map(cell, range(start, start + columns))) for start in range(0, len(labels), columns))
    return [
        top_left + across * inner + top_right,
        *(down + margin + row + margin + down for row in rows),
        bottom_left + across * inner + bottom_right,
    ]


def side_by_side(boxes: Sequence[list[str]], terminal: Terminal) -> list[str]:
    """Boxes of one size, as many to a row as fit."""
    per_row = max(2, (terminal.width + 2) // (len(boxes[0][0]) + 2))
    rows = (boxes[start : start + per_row] for start in range(0, len(boxes), per_row))
    return ["  ".join(line) for row in rows for line in zip(*row, strict=True)]


def rules_text(shape: Shape) -> str:
    rules = shape.rules
    parts = [str(shape), f"{rules.moves} moves", "revisits allowed" if rules.revisit else "no revisits"]
    parts += ["edges wrap"] if rules.wrap else []
    parts += [LANGUAGES[rules.language].name] if rules.language != "en" else []
    return ", ".join(parts)


def path_text(path: Path) -> str:
    return " ".join(f"r{row}c{column}" for row, column in path)


def word_lines(words: Iterable[FoundWord], terminal: Terminal, *, paths: bool = False) -> list[str]:
    """Words that are already longest first, under their lengths."""
    lines = []
    for length, group in groupby(words, key=lambda found: len(found.word)):
        heading = f"  {counted(length, 'letter') + ':':>11} "
        if paths:
            lines += [heading.rstrip(), *(f"    {each.spelling}  {path_text(each.path)}" for each in group)]
        else:
            lines += terminal.wrap(" ".join(found.spelling for found in group), heading)
    return lines


def _width(text: str) -> int:
    """Columns on a terminal."""
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(unicodedata.category(character) == "Mn" for character in text)
