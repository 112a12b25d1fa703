"""Puzzles and answer keys as one HTML file that needs no other, laid out for A4 or Letter paper."""

from collections.abc import Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from reconstruct.author.explain import DIFFICULTIES
from reconstruct.board.grid import path_text
from reconstruct.render.sheets import Key, Sheet

PER_PAGE = (1, 2, 4)


class _Page(NamedTuple):
    sheets: Sequence[tuple[int, Sheet]]
    """Each with its number in the booklet."""
    rules: list[str]
    """Those that its sheets share, which are printed once if they are most of each sheet's."""


def puzzle_pages(
    sheets: Sequence[Sheet], *, title: str = "", per_page: int = 1, answers: Sequence[Key] = ()
) -> str:
    """The rules, the clues and the grid of each puzzle, and then any small answers."""
    pages = _pages(sheets, per_page)
    return rendered("puzzles.html", **_cover(sheets, title), pages=pages, per_page=per_page, answers=answers)


def key_pages(keys: Sequence[Key], *, title: str = "") -> str:
    """For each puzzle: the answer, its paths, the reasoning and the long words."""
    return rendered("keys.html", **_cover(keys, title))


def rendered(template: str, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader("reconstruct.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["path_text"] = path_text
    environment.globals["difficulties"] = DIFFICULTIES
    return environment.get_template(template).render(values)


def _cover(sheets: Sequence[Sheet], title: str) -> dict[str, object]:
    """What belongs to the booklet as a whole. It is in the language of the first puzzle."""
    text = sheets[0].text
    name = title or (sheets[0].title if len(sheets) == 1 else text("puzzles", len(sheets)))
    return {"sheets": sheets, "text": text, "title": title, "name": name}


def _pages(sheets: Sequence[Sheet], per_page: int) -> list[_Page]:
    numbered, pages = list(enumerate(sheets, 1)), []
    for start in range(0, len(sheets), per_page):
        group = sheets[start : start + per_page]
        shared = [rule for rule in group[0].rules if all(rule in sheet.rules for sheet in group)]
        is_most = per_page > 1 and all(2 * len(shared) > len(sheet.rules) for sheet in group)
        pages.append(_Page(numbered[start : start + per_page], shared if is_most else []))
    return pages
