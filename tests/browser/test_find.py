"""The find page, from `play` and from a sent file: blind hunts, taps, starting again, and other scripts."""

import pytest

from reconstruct import loads, read_board, to_html
from reconstruct.web.sources import ClueFile
from tests.browser.playing import BOARD, choose, press, start, visit


def tap(page, *cells):
    for cell in cells:
        page.locator(".tile").nth(cell).click()


def enter(page, text):
    page.fill("#word", text)
    page.keyboard.press("Enter")


def left_edges(locator):
    return [element.bounding_box()["x"] for element in locator.all()]


@pytest.mark.parametrize("way", ["play", "sent"])
def test_a_blind_hunt_is_played_to_the_end(way, page, serve, write, expect):
    dictionary = write("words.txt", "cat\ncats\nquits\ncoat\n")
    if way == "play":
        visit(page, serve(clue_file=ClueFile("board.yaml", f"grid: {BOARD}"), dictionary=dictionary))
    else:
        start(page, write("hunt.html", to_html(read_board(BOARD), playable=True, dictionary=dictionary)))
    expect(page.locator(".blanks")).to_have_text(["____", "____", "_____"])
    assert not any(word in page.content() for word in ("CATS", "COAT", "QUITS"))

    enter(page, "cat")
    expect(page.locator("#remark .good")).to_have_text("CAT is a bonus word.")
    expect(page.locator("#count")).to_have_text("0 / 3")
    tap(page, 6, 7, 8, 5, 5)
    expect(page.locator(".faded")).to_have_text(["D", "QU", "I", "T"])

    page.click("#ask")
    expect(page.locator(".blanks")).to_have_text(["C___", "____"])
    expect(page.locator("#remark")).to_have_text("A word of 4 letters starts at the outlined C.")
    page.click("#ask")
    expect(page.locator("#remark")).to_contain_text("The word is CATS.")
    enter(page, "cats")

    choose(page, "Start again")
    expect(page.locator("#count")).to_have_text("0 / 3")
    if way == "play":
        page.get_by_role("button", name="Undo").click()
    else:
        page.reload()
        choose(page, "Bring back my words")
    enter(page, "coat")
    expect(page.locator("#finish")).to_be_visible()
    expect(page.locator(".chips .true")).to_have_text(["CATS", "COAT", "QUITS", "CAT"])


def test_other_scripts_are_typed_by_the_letter_and_drawn_in_their_own_direction(page, serve, write, expect):
    def send(text):
        start(page, write("page.html", to_html(loads(text), playable=True)))

    send("grid: कि ता/म ब\nsecret: किताब")
    expect(page.locator(".blanks")).to_have_text("___")
    expect(page.locator(".face small")).to_have_text([""] * 4)
    page.fill("#word", "किनि")
    expect(page.locator(".lit .face")).to_have_text(["कि"])
    page.click("#erase")
    expect(page.locator("#word")).to_have_value("कि")

    send("grid: كتب/ملق\nwords: [كتب]")
    expect(page.locator("#board[dir=rtl][lang=ar]")).to_be_visible()
    page.fill("#word", "كَتَبَ")
    expect(page.locator(".arrow")).to_have_count(2)
    for drawn in (page.locator(".lit"), page.locator(".arrow")):
        assert left_edges(drawn) == sorted(left_edges(drawn), reverse=True)
    page.keyboard.press("Enter")
    expect(page.locator("#finish")).to_be_visible()

    visit(page, serve(clue_file=ClueFile("row.yaml", "{language: he, size: 1x3, words: [אבג]}")))
    press(page, "ArrowLeft", "ArrowLeft", "ArrowRight")
    expect(page.locator(".tile").nth(1)).to_be_focused()
