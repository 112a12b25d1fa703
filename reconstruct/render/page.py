"""Puzzles and answer keys as one HTML file that needs no other, laid out for A4 or Letter paper."""

from collections.abc import Sequence
from typing import NamedTuple

from reconstruct.render.keys import Key
from reconstruct.render.markup import rendered
from reconstruct.render.sheets import Sheet

PER_PAGE = (1, 2, 4)


class _Page(NamedTuple):
    sheets: Sequence[Sheet]
    first_number: int
    """The place of its first sheet in the booklet, from 1."""
    rules: list[str]
    """Those that are printed once for all of its sheets."""


def puzzle_pages(
    sheets: Sequence[Sheet], *, title: str = "", per_page: int = 1, answers: Sequence[Key] = ()
) -> str:
    """The rules, the clues and the grid of each puzzle, and then any small answers."""
    pages = []
    for first in range(0, len(sheets), per_page):
        on_page = sheets[first : first + per_page]
        rules = _rules_to_share(on_page) if per_page > 1 else []
        pages.append(_Page(on_page, first + 1, rules))
    return _booklet("puzzles.html", sheets, title, pages=pages, per_page=per_page, answers=answers)


def page_to_send(sheet: Sheet, **game: object) -> str:
    """The sheet of one puzzle, with the parts of a game to take its place."""
    pages = [_Page([sheet], first_number=1, rules=[])]
    return _booklet("playable.html", [sheet], "", pages=pages, per_page=1, answers=(), **game)


def key_pages(keys: Sequence[Key], *, title: str = "") -> str:
    """For each puzzle: the answer, its paths, the reasoning and the long words."""
    return _booklet("keys.html", keys, title)


def _booklet(template: str, sheets: Sequence[Sheet], title: str, **values: object) -> str:
    """What belongs to the booklet as a whole is in the language of its first puzzle."""
    first = sheets[0]
    usual_name = first.title if len(sheets) == 1 else first.text("puzzles", len(sheets))
    return rendered(template, sheets=sheets, text=first.text, title=title, name=title or usual_name, **values)


def _rules_to_share(sheets: Sequence[Sheet]) -> list[str]:
    """The rules that the sheets have in common, if those are most of each sheet's."""
    shared = [rule for rule in sheets[0].rules if all(rule in sheet.rules for sheet in sheets)]
    are_most = all(len(shared) > len(sheet.rules) / 2 for sheet in sheets)
    return shared if are_most else []
