"""What someone sees who is sent a page: with scripts or without, in each language, and on a small phone."""

import re

import pytest

from reconstruct import loads, to_html
from reconstruct.render.sheet_text import sheet_text
from reconstruct.web.sources import ClueFile
from tests.browser.playing import CATS, choose, press, start, visit
from tests.browser.test_saved_games import DEAF

GREETING = "title: For Ada\nnote: Happy birthday!\n"
PUZZLE = "grid: CA/T.\nsecret: ACTS\nclues: [{word: CATS, first-move: right}]\n"
HUNT = "grid: CA/TS\nwords: [CAT]\nsecret: ACTS\n"
ALL_TEXT = """() => [...document.querySelectorAll("body *:not(style, [lang=en] *)")].flatMap((element) => [
    element.ariaLabel, element.placeholder, ...[...element.childNodes].map((node) => node.nodeValue),
]).join("\\n")"""


@pytest.fixture
def sent(write):
    return lambda text: write("sent.html", to_html(loads(text), playable=True))


@pytest.mark.parametrize("text", [PUZZLE, HUNT], ids=["puzzle", "hunt"])
def test_it_opens_with_the_title_the_note_and_how_to_play(new_page, sent, expect, text):
    page = visit(new_page(viewport={"width": 320, "height": 568}), sent(GREETING + text).as_uri())
    expect(page.locator("#help-title")).to_have_text("For Ada")
    expect(page.locator("#help-note")).to_have_text("Happy birthday!")
    expect(page.locator("#help .on-path")).to_have_count(5)
    for part in ("#help-title", "#help-note", "#help figure", "#help footer button"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    words, footer = (page.locator(part).bounding_box() for part in ("#help-text", "#help footer"))
    assert words["y"] + words["height"] <= footer["y"] + 1
    page.get_by_role("button", name="Play", exact=True).click()
    page.click("#open-help")
    expect(page.locator("#help")).to_be_visible()
    page.mouse.click(2, 2)

    page.keyboard.type("cat\n")
    page.reload()
    expect(page.locator(".tile").first).to_be_visible()
    expect(page.locator("#help")).to_be_hidden()


def test_without_scripts_it_is_the_printed_sheet(new_page, sent, write):
    page = new_page(java_script_enabled=False)
    for text in (GREETING + PUZZLE, GREETING + HUNT):
        page.goto(write("sheet.html", to_html(loads(text))).as_uri())
        printed = page.inner_text("body")
        page.goto(sent(text).as_uri())
        assert page.inner_text("body") == f"{sheet_text()('on_screen')}\n\n{printed}"
        assert "ACTS" not in page.content()


def test_the_picture_of_the_grid_is_named_in_the_language_of_the_sheet():
    assert "<title>La cuadrícula CA/T.</title>" in to_html(loads(f"language: es\n{PUZZLE}"))
    assert "<title>Une grille vide de 1x3</title>" in to_html(
        loads("{language: fr, size: 1x3, words: [ILS]}")
    )


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_it_is_in_one_language_throughout(page, sent, expect, language):
    say = sheet_text(language)

    def words_in(texts):
        return set(re.findall(r"\b[A-Za-z][a-z]{2,}\b", re.sub(r"{\w+}", "", str(texts))))

    english = words_in(list(sheet_text().texts.values())) - words_in(list(say.texts.values()))

    def check():
        assert page.get_attribute("html", "lang") == language
        assert words_in(page.evaluate(ALL_TEXT)) & english == set()

    start(page, sent(f"language: {language}\n{PUZZLE}"))
    press(page, "z")
    for offer in ("take_wrong", "take_step"):
        page.click("#ask")
        while page.locator("#take-hint:visible").inner_text() != say(offer):
            check()
            page.click("#take-hint")
        check()
        page.click("#take-hint")
    expect(page.locator("#finish h3")).to_have_text(say("solved"))
    check()

    start(page, sent(f"language: {language}\n{HUNT}"))
    for cell in (0, 1, 0):
        page.locator(".tile").nth(cell).click()
    expect(page.locator("#remark")).to_have_text(say("tile_used"))
    check()


def test_no_letter_is_lost_to_a_tab_that_missed_a_change_or_to_clearing_the_grid(page, sent, expect):
    file = sent("size: 1x3\nwords: [CAT]")
    page.add_init_script(DEAF)
    start(page, file)
    other = start(page.context.new_page(), file)
    press(other, "c")
    page.wait_for_function("() => Object.values(localStorage).some((text) => text.includes('r1c1'))")
    press(page, "ArrowRight", "a")
    expect(page.locator(".face")).to_have_text(["C", "A", ""])
    assert page.evaluate("localStorage.length") == 1

    choose(page, "Clear the grid")
    page.reload()
    page.click("#undo")
    expect(page.locator(".face")).to_have_text(["C", "A", ""])


@pytest.mark.parametrize("way", ["play", "sent"])
def test_a_puzzle_in_another_script(way, page, serve, sent, expect):
    def opened(text):
        return start(page, sent(text)) if way == "sent" else visit(page, serve(clue_file=ClueFile("a", text)))

    def type_keys(keys):
        for key in keys:
            page.locator(".tile:focus").dispatch_event("keydown", {"key": key})

    opened("{language: he, grid: של/ו., words: [שלום]}")
    for part in ("#board", "#palette", "#word-clues ul"):
        expect(page.locator(f"{part}[lang=he][dir=rtl]")).to_be_visible()
    expect(page.locator("#palette button:visible")).to_have_text([*"ולמש", "A–Z"])
    page.get_by_role("button", name="A–Z").click()
    expect(page.locator("#palette button:visible")).to_have_count(30)
    type_keys("ם")
    expect(page.locator("#finish")).to_be_visible()

    opened("{grid: 'कि . ./', words: [किताब], alphabet: [कि, त, ता, ब]}")
    expect(page.locator("#palette[lang=hi] button")).to_have_count(4)
    type_keys(" ता")
    expect(page.locator(".notes").nth(1)).to_have_text("ता")
    type_keys([" ", *"ता", "ArrowRight", "ब"])
    expect(page.locator("#word-clues .true")).to_have_text(["किताब"])


def test_lower_case_reaches_the_clue_words_and_the_keys(page, write):
    start(page, write("sent.html", to_html(loads(CATS), playable=True, lower_case=True)))
    assert [page.inner_text(part) for part in (".face", "#word-clues button", "#palette button")] == [
        "c",
        "cats",
        "a",
    ]


def test_only_a_key_that_cannot_be_used_looks_so_and_rows_of_keys_are_even(new_page, sent, expect):
    page = start(
        new_page(viewport={"width": 320, "height": 568}), sent("language: es\ngrid: AÑ/O.\nwords: [AÑOS]")
    )
    expect(page.locator("#palette .used")).to_have_count(0)
    tops = page.locator("#palette button").evaluate_all("keys => keys.map((key) => key.offsetTop)")
    assert [tops.count(top) for top in sorted(set(tops))] == [9, 9, 9]
    start(page, sent(f"{CATS}distinct: true"))
    expect(page.locator("#palette .used")).to_have_text(["A", "C", "T"])
