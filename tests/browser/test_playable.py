"""Playable pages, from a file on a phone; and hunts for a clue file's words, from there and from `play`."""

import pytest

from reconstruct import loads, to_html
from reconstruct.web.sources import ClueFile
from tests.browser.conftest import FIREFOX
from tests.browser.playing import choose, press, start, visit

MARKUP = '</title></script><img src=x onerror="alert(1)">&amp;'
PUZZLE = f"""\
title: '{MARKUP}'
note: '{MARKUP}'
size: 2x3
words: [SPARE, páter]
secret: pást
clues: [{{letter: S, at: r1c1}}, {{word: PAR, straight: true}}, {{letter: T, not-at: corner}}]
"""
HUNT = f"""\
language: fr
grid: ECO/SEL/TVE
words: [école]
secret: vélo
clues: [{{word: lève, say: '{MARKUP}'}}]
"""
STRANDS = "title: At home\ngrid: PCE/EAM/TTU/S##\nclues: [{cover: [{word: PETS, spans: true}, CAT, EMU]}]\n"


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 680}, has_touch=not FIREFOX)


@pytest.fixture
def send(phone, write):
    """Open the playable page of a clue file from disk."""

    def opened(text, **options):
        file = write("play.html", to_html(loads(text), playable=True, **options))
        return start(phone, file)

    return opened


def put(page, cell, tile):
    page.locator(".tile").nth(cell).click()
    page.locator("#palette").get_by_role("button", name=tile, exact=True).click()


def take_hint(page):
    page.click("#ask")
    while "Next" in page.locator("#take-hint:visible").inner_text():
        page.click("#take-hint")
    offer = page.inner_text("#take-hint")
    page.click("#take-hint")
    return offer


def drag(page, *cells):
    for index, cell in enumerate(cells):
        page.locator(".tile").nth(cell).hover()
        if not index:
            page.mouse.down()
    page.mouse.up()


def letters(page):
    return "".join(text or "." for text in page.locator(".face").all_text_contents())


def test_a_puzzle_is_played_to_the_end(send, expect):
    page = send(PUZZLE, min_length=6)
    assert page.title() == page.inner_text("#title") == page.inner_text("#note") == MARKUP
    assert (letters(page), page.inner_text(".blanks")) == ("S.....", "____")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("#edit, img").count() == 0

    put(page, 5, "Z")
    page.click("#pencil")
    put(page, 1, "E")
    page.reload()
    expect(page.locator(".notes").nth(1)).to_have_text("E")
    assert take_hint(page) == "Rub it out"
    page.click("#undo")
    assert letters(page) == "S....Z"
    page.click("#redo")

    while "." in letters(page):
        assert take_hint(page) == "Fill it in"
    expect(page.locator("#secret")).to_be_hidden()
    expect(page.locator("#finish-secret-label")).to_have_text("The secret word")
    expect(page.locator("#finish-secret")).to_have_text("PÁST")
    expect(page.locator("#long-words")).to_contain_text("PASTER")
    page.click("#finish-secret button")
    expect(page.locator(".tile.lit")).to_have_count(4)


def test_a_mirror_image_is_turned_or_accepted_as_the_clues_allow(send, expect):
    row = "size: 1x4\nwords: [QUITS]\nalphabet: [QU, I, T, S]\n"
    page = send(row + "clues: [{letter: S, not-at: r1c1}]")
    press(page, "s", "ArrowRight", "t", "ArrowRight", "i", "ArrowRight", "q")
    assert take_hint(page) == "Turn my letters"
    assert letters(page) == "QUITS"

    page = send(row)
    press(page, "s", "ArrowRight", "t", "ArrowRight", "i", "ArrowRight", "q")
    expect(page.locator("#finish")).to_be_visible()


def test_a_hunt_is_played_to_the_end_in_its_language(send, expect):
    page = send(HUNT)
    expect(page.locator("#lists")).to_contain_text(f"Trouvez ce motÉCOLE{MARKUP}____")
    drag(page, 3, 4, 5)
    expect(page.locator("#remark")).to_have_text("SEL n’est pas l’un des mots.")
    drag(page, 0, 1, 2, 5, 8)
    page.reload()
    expect(page.locator("#count")).to_have_text("1 / 2")
    page.fill("#word", "lève")
    page.keyboard.press("Enter")
    expect(page.locator("#finish")).to_be_visible()
    expect(page.locator(".chips .secret")).to_have_text("VÉLO")
    choose(page, "Recommencer")
    expect(page.locator("#count")).to_have_text("0 / 2")


def test_theme_words_are_hidden_and_then_stay_lit(phone, serve, expect):
    page = visit(phone, serve(clue_file=ClueFile("home.yaml", STRANDS)))
    assert "CAT" not in page.inner_text("#lists")
    page.click("#ask")
    expect(page.locator(".tile.outlined")).to_have_text(["C", "A", "T"])
    drag(page, 1, 4, 7)
    drag(page, 0, 3, 6, 9)
    expect(page.locator(".tile.theme")).to_have_text(["C", "A", "T"])
    expect(page.locator(".tile.spangram")).to_have_text(["P", "E", "T", "S"])
    expect(page.locator(".tile.outlined")).to_have_count(0)
    drag(page, 2, 5, 8)
    expect(page.locator("#finish")).to_have_text("You found them all!")
