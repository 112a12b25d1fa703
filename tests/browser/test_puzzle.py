import re
from queue import SimpleQueue
from threading import Event

import pytest

from reconstruct.web import setter
from reconstruct.web.sources import ClueFile
from tests.browser.playing import CATS, choose, go_back_to, press

CHAD = ["WMET", "OCGN", "HRAI", "YLFP"]


@pytest.fixture
def play(page, serve):
    def start(text):
        page.goto(serve(clue_file=ClueFile("draft.yaml", text)))
        page.wait_for_selector(".tile:focus")

    return start


def test_the_chad_puzzle_with_hints(page, play, expect, chad_file):
    play(chad_file.read_text())
    faces = page.locator(".face")
    expect(page.locator("#count")).to_have_text("0 / 9")
    press(page, "z", "?")
    expect(page.locator("#hint-text")).to_have_text("Something is wrong in row 1.")
    press(page, "?", "?")
    expect(page.locator("#hint-text")).to_have_text("'Z' at r1c1 is wrong.")
    expect(page.locator("#other-clues .false")).to_have_text(["W is in the top-left corner."])
    page.get_by_role("button", name="Rub it out").click()
    expect(faces.first).to_have_text("")

    press(page, "t", "ArrowRight", "e", "ArrowDown", "Space", "g", "Space", "?")
    page.get_by_role("button", name="Turn my letters").click()
    expect(faces).to_have_text(["", "", "E", "T"] + [""] * 12)
    expect(page.locator(".notes").nth(6)).to_have_text("G")

    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator(".hinted")).to_have_count(1)
    for offer in ("Next: why", "Next: the letter", "Fill it in"):
        page.get_by_role("button", name=offer).click()
    expect(faces.first).to_have_text("W")

    page.locator(".tile").first.click()
    for row in CHAD:
        press(page, *(key for tile in row for key in (tile, "ArrowRight")), "ArrowDown", *["ArrowLeft"] * 3)
    expect(page.locator("#count")).to_have_text("9 / 9")
    expect(page.locator("#long-words").get_by_text("ACROMEGALY")).to_be_hidden()
    page.get_by_text("rarer words").click()
    page.locator("#long-words").get_by_text("ACROMEGALY").click()
    expect(page.locator(".arrow")).to_have_count(9)


def test_pencil_marks_undo_and_a_reload(page, play, expect):
    play("grid: |\n  ..\n  T#\nalphabet: [A-P, R-Z, QU]\nwords: [QUIT]")
    face, marks = page.locator(".face").first, page.locator(".notes").first
    press(page, "Space", "b", "a", "c", "b", "Space")
    expect(marks).to_have_text("A C")
    press(page, "q", "u")
    expect(face).to_have_text("QU")
    press(page, "Space", "z", "Space")
    expect(page.locator("#remark")).to_contain_text("Erase the letter first")
    expect(face).to_have_text("QU")
    press(page, "Control+z")
    expect(marks).to_have_text("A C")
    press(page, "Control+Shift+z", "7")
    expect(page.locator("#remark")).to_contain_text("7 is not one of")
    press(page, "ArrowDown", "x")
    expect(page.locator("#remark")).to_contain_text("given")

    page.reload()
    expect(face).to_have_text("QU")
    page.locator(".tile").nth(1).click()
    page.locator("#palette").get_by_text("I").click()
    expect(page.locator("#word-clues .true")).to_have_text(["QUIT"])
    expect(page.locator("#finish")).to_be_visible()


def test_a_setter_edits_reviews_and_downloads(page, play, expect):
    play(CATS)
    page.get_by_role("button", name="Edit clues").click()
    expect(page.locator("#verdict b")).to_have_text("unique")
    page.fill("#text", CATS.replace("CATS", "CAT"))
    expect(page.locator("#verdict b")).to_have_text("multiple")
    page.locator(".tile").last.click()
    press(page, "k")
    expect(page.locator("#advice")).to_contain_text("To make your answer the only one")

    page.fill("#text", CATS + "wrods: [DOG]")
    expect(page.locator("#verdict")).to_contain_text("Line 5")
    page.reload()
    page.get_by_role("button", name="Edit clues").click()
    expect(page.locator("#text")).to_have_value(CATS + "wrods: [DOG]")

    text = CATS + "title: <img src=x onerror=alert(1)>\nabsent: [CAT]\n"
    page.fill("#text", text)
    expect(page.locator("#verdict b")).to_have_text("impossible")
    expect(page.locator("#title")).to_have_text("<img src=x onerror=alert(1)>")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert (download.value.suggested_filename, download.value.path().read_text()) == ("draft.yaml", text)


def test_advice_stays_put_and_is_applied_with_a_click(page, play, expect):
    text = "grid: CA/T.\nclues:\n    - {word: CAT}  # mine\n"
    play(text)
    press(page, "s")
    expect(page.locator("#finish")).to_be_visible()
    page.click("#edit")
    add = page.locator("#advice").get_by_role("button", name="Add").first
    expect(add).to_be_visible()
    page.fill("#text", text + "wor")
    expect(page.locator("#verdict")).to_contain_text("Line 4")
    expect(add).to_be_disabled()
    page.fill("#text", text)
    add.click()
    expect(page.locator("#verdict b")).to_have_text("unique")
    assert page.input_value("#text").startswith(text + "    - {")
    page.get_by_role("button", name="Drop {word: CAT}").click()
    expect(page.locator("#text")).not_to_have_value(re.compile("mine"))
    press(page, "Control+z")
    expect(page.locator("#text")).to_have_value(re.compile("mine"))


def test_a_finish_lasts_only_as_long_as_its_grid(page, play, expect):
    play(CATS)
    page.locator(".tile:focus").dispatch_event("keydown", {"key": "ś"})
    expect(page.locator("#remark")).to_contain_text("Solved!")
    page.click("#edit")
    page.locator("#long-words button").first.hover()
    page.fill("#text", "size: 1x2\nwords: [AT]")
    expect(page.locator(".tile")).to_have_count(2)
    expect(page.locator("#long-words button")).to_have_count(0)
    expect(page.locator("#remark")).to_be_empty()


def test_a_newer_edit_cancels_a_long_solve_and_the_page_stays_alive(page, play, expect, monkeypatch):
    review, cancelled = setter.review, SimpleQueue()

    def endless_for_cats(puzzle, *, deadline, on_update, **options):
        result = review(puzzle, deadline=deadline, on_update=on_update, **options)
        if result.result.verdict == "unique":
            while not deadline.expired:
                Event().wait(0.01)
            cancelled.put(True)
        return result

    monkeypatch.setattr(setter, "TIME_LIMIT", None)
    monkeypatch.setattr(setter, "review", endless_for_cats)
    play(CATS)
    page.get_by_role("button", name="Edit clues").click()
    expect(page.locator("#verdict")).to_contain_text("Still looking")
    page.locator(".tile").last.click()
    press(page, "Space", "s")
    expect(page.locator(".notes").last).to_have_text("S")
    assert cancelled.empty()
    page.fill("#text", CATS.replace("CATS", "DOGS"))
    expect(page.locator("#verdict b")).to_have_text("impossible")
    assert cancelled.get(timeout=60)


def test_a_generated_puzzle_does_not_replace_the_file(page, play, expect, monkeypatch):
    monkeypatch.setattr(setter, "random_seed", lambda: 1)
    play(CATS)
    press(page, "x")
    page.click("#edit")
    page.get_by_role("button", name="New puzzle").click()
    page.get_by_label("Gogen").check()
    page.get_by_role("button", name="Make a puzzle").click()
    expect(page.locator(".tile")).to_have_count(25)
    expect(page.locator("#editor")).to_be_hidden()
    page.reload()
    expect(page.locator(".tile")).to_have_count(25)
    go_back_to(page, "draft.yaml")
    expect(page.locator(".face")).to_have_text(["C", "A", "T", "X"])


def test_suggested_clues_can_be_added_one_by_one(page, play, expect):
    play("{size: 3x3, words: [CAT, DOG, BIRD]}\n")
    page.click("#edit")
    offered = page.locator("#advice section", has_text="Clues to add").locator("code:not(:empty)")
    first_grid = page.locator(".answers table").first

    def wait_for_review():
        expect(page.locator("#verdict b")).to_be_visible()
        expect(page.locator("#verdict .working")).to_have_count(0)

    wait_for_review()
    clues, grid = offered.all_inner_texts(), first_grid.text_content()
    assert len(clues) > 1
    for number, clue in enumerate(clues, 1):
        page.get_by_role("button", name=f"Add {clue}").click()
        expect(offered).to_have_text(clues[number:])
        assert first_grid.text_content() == grid
    expect(page.locator("#verdict b")).to_have_text("unique")


def test_a_blank_draft_asks_for_words_and_has_a_history_of_its_own(page, play, expect):
    play(CATS)
    page.click("#edit")
    press(page, "Control+a", "Delete")
    choose(page, "Write a puzzle from blank")
    expect(page.locator("#verdict")).to_contain_text("List some words")
    expect(page.locator("#advice")).to_be_empty()
    blank = page.input_value("#text")
    page.click("#text")
    press(page, "Control+z")
    assert page.input_value("#text") == blank
