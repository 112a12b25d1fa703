"""Found words as a table, for a spreadsheet or a document."""

import csv
from collections.abc import Callable, Sequence
from io import StringIO

from reconstruct.board.grid import path_text
from reconstruct.lexicon.finder import FoundWord
from reconstruct.text.letters import letter_count

Table = list[list[str]]
"""A row of headings, and then the others."""


def word_table(words: Sequence[FoundWord], *, paths: bool = False) -> Table:
    headings = ["word", "length", "points"]
    if paths:
        headings.append("path")
    table = [headings]
    for found in words:
        row = [found.spelling, str(letter_count(found.word)), str(found.points)]
        if paths:
            row.append(path_text(found.path))
        table.append(row)
    return table


def _csv_lines(table: Table) -> list[str]:
    text = StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue().splitlines()


def _markdown_lines(table: Table) -> list[str]:
    """A word holds no punctuation, so nothing needs an escape."""
    headings, *rows = table
    rule = ["---"] * len(headings)
    return [f"| {' | '.join(row)} |" for row in [headings, rule, *rows]]


TABLES: dict[str, Callable[[Table], list[str]]] = {"csv": _csv_lines, "markdown": _markdown_lines}
