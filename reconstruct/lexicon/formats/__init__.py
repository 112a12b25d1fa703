"""A reader for each format of word list. Each finds the items, and leaves judging them to its caller."""

from collections.abc import Iterator

from reconstruct.lexicon.formats import headings, hunspell, json_lists, plain, tables
from reconstruct.lexicon.formats.item import Item
from reconstruct.lexicon.source import Source
from reconstruct.text.scripts import with_plain_commas


def items(text: str, source: Source) -> Iterator[Item]:
    """The format is told by the file's suffix, or by how the text begins."""
    if hunspell.is_hunspell(text, source.suffix):
        yield from hunspell.items(text, source.affixes)
    elif (found := json_lists.items(text, source.suffix)) is not None:
        yield from found
    else:
        yield from _items_in_lines(text, source)


def _items_in_lines(text: str, source: Source) -> Iterator[Item]:
    """Headings are blanked and not removed, so that the other lines keep their numbers."""
    lines = [line.strip() for line in with_plain_commas(text).split("\n")]
    skipped = headings.find(lines)
    for index, reason in skipped.items():
        yield Item(index + 1, lines[index], skipped_as=reason)
        lines[index] = ""
    if not tables.is_table(lines, source.suffix):
        yield from plain.items(lines, source)
        return
    # A table's lines are not stripped, since a tab at the start of one is an empty cell.
    rows = ("" if index in skipped else line for index, line in enumerate(text.split("\n")))
    yield from tables.items(list(rows), source)
