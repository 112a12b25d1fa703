"""Found words as a table, for a spreadsheet or a document."""

import csv
from collections.abc import Callable, Sequence
from io import StringIO

from reconstruct.lexicon.finder import FoundWord
from reconstruct.render.terminal import path_text

Table = list[list[str]]
"""A row of headings, and then the others."""


def word_table(words: Sequence[FoundWord], *, paths: bool = False) -> Table:
    rows = [[each.spelling, str(len(each.word)), str(each.points), path_text(each.path)] for each in words]
    return [row if paths else row[:-1] for row in [["word", "length", "points", "path"], *rows]]


def _csv_lines(table: Table) -> list[str]:
    text = StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue().splitlines()


def _markdown_lines(table: Table) -> list[str]:
    """A word holds no punctuation, so nothing needs an escape."""
    headings, *rows = table
    return [f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows]]


TABLES: dict[str, Callable[[Table], list[str]]] = {"csv": _csv_lines, "markdown": _markdown_lines}
