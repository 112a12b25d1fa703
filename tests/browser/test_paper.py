"""Printouts, as the PDFs that a browser makes of them."""

import re

import pytest

from reconstruct import explain, load, loads, solve, to_html
from reconstruct.render.keys import Key
from reconstruct.render.page import puzzle_pages
from tests.browser.conftest import FIREFOX
from tests.release.observing import clue_file

pytestmark = pytest.mark.skipif(bool(FIREFOX), reason="only Chromium makes PDFs for Playwright")

CLUES = "".join(f"  - {{letter: A, not-at: r{n % 12 + 1}c{n // 12 + 1}}}\n" for n in range(16))


def page_count(page, html, paper):
    page.set_content(html)
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_even_a_large_puzzle_has_one_sheet(page, chad_file):
    puzzles = [load(chad_file), loads(f"size: 12\nclues:\n{CLUES}")]
    html = to_html(puzzles, title="Two", time_limit=0)
    assert [page_count(page, html, paper) for paper in ("A4", "Letter")] == [2, 2]


def test_a_week_with_its_answers_takes_eight_pages_or_fewer(page):
    result = solve(load(clue_file("d7725c9", "generated-logic.yaml")))
    week = [Key(result, result.grid, explain(result.puzzle), [])] * 7
    booklets = (puzzle_pages(week, title="A week", per_page=each, answers=week) for each in (1, 2, 4))
    assert [page_count(page, html, "Letter") for html in booklets] == [8, 5, 3]
