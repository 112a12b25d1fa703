import re

import pytest

from reconstruct.storage.settings import settings_file
from reconstruct.web.app import create_app
from reconstruct.web.server import serving
from reconstruct.web.sources import Sources
from tests.browser.playing import PATHS, change_settings, choose, hold, link, visit

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def play(hunt):
    return lambda page, **rules: visit(page, link(hunt, **rules))


def click(page, *cells, button="left"):
    for cell in cells:
        page.locator(".tile").nth(cell).click(button=button)


def middle_of(page, cell):
    box = page.locator(".tile").nth(cell).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, *points):
    touch = page.context.new_cdp_session(page)
    for index, point in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_whole_round_by_mouse(page, play, expect):
    play(page)
    expect(page.locator("#headline")).to_have_text("4 words to find")
    expect(page.locator(".notes").first).to_have_text("3")
    click(page, 0, 8)
    expect(page.locator("#remark")).to_contain_text("does not touch")
    click(page, 1, 4)
    expect(page.locator("#word")).to_have_value("CAD")
    click(page, 4, button="middle")
    expect(page.locator(".lit")).to_have_count(2)
    click(page, 0, 0, button="middle")
    expect(page.locator("#word")).to_have_value("")

    for number, path in enumerate(PATHS.values(), 1):
        click(page, *path)
        click(page, path[-1], button="right")
        expect(page.locator("#count")).to_have_text(f"{number} / 4")
    expect(page.locator("#ending")).to_have_text("You found them all!")
    expect(page.locator("#headline")).to_have_text("4 of 4, 100.0%")
    expect(page.locator("#score")).to_have_text("5")
    expect(page.locator(".notes")).to_have_text([""] * 9)


def test_a_whole_round_by_keyboard(page, play, expect):
    play(page)
    page.keyboard.type("coq")
    expect(page.locator(".lit .face")).to_have_text(["C", "O", "QU"])
    page.keyboard.press("Escape")
    remarks = {
        "cat": "CAT scores 1 point",
        "ca": "too short",
        "act": "not on the board",
        "cad": "not in the dictionary",
        "Cat": "already found",
        "tao": "bonus word",
        "<b>": "'<' in the word '<b>' is not a letter",
    }
    for word, remark in remarks.items():
        page.keyboard.type(f"{word}\n")
        expect(page.locator("#remark")).to_contain_text(remark)
    expect(page.locator("#found b")).to_have_text(["TAO", "CAT"])
    page.keyboard.type("cats\ncod\nquits\n")
    expect(page.locator("#headline")).to_have_text("4 of 4, 100.0%")
    expect(page.locator("#headline")).to_be_focused()

    page.keyboard.press("Tab")
    expect(page.locator(".lit .steps")).to_have_text(["4", "1", "2", "3"])
    page.keyboard.press("ArrowRight")
    expect(page.locator("#remark")).to_have_text("CATS · 1 point")


def test_a_timed_round_runs_out(page, play, expect):
    page.clock.install()
    play(page, timed="true", seconds=3600)
    page.keyboard.type("cat\n")
    expect(page.locator("#count")).to_have_text("1 / 4")
    page.clock.fast_forward("30:00")
    expect(page.locator("#clock")).to_have_text(re.compile(r"^2\d:\d\d"))
    page.reload()
    expect(page.locator("#clock")).to_have_text(re.compile(r"^2\d:\d\d"))
    expect(page.locator("#found b")).to_have_text(["CAT"])

    page.clock.fast_forward("30:00")
    expect(page.locator("#ending")).to_have_text("Time is up")
    expect(page.locator("#clock")).to_have_text("0:00")
    expect(page.locator("#headline")).to_have_text("1 of 4, 25.0%")
    expect(page.locator("#solution > div .true")).to_have_text(["CAT"])
    expect(page.locator("#solution > div .missed")).to_have_text(["QUITS", "CATS", "COD"])
    expect(page.locator("#word")).to_be_hidden()


def test_cross_over_marks_the_exit_and_the_entry(page, play, expect):
    play(page)
    change_settings(page, "Cross-over")
    expect(page.locator("#headline")).to_have_text("5 words to find")
    click(page, 1, 0, 2)
    expect(page.locator(".portal")).to_have_text(["a", "a"])
    assert page.locator(".exit circle").bounding_box()["x"] < middle_of(page, 0)["x"]
    assert page.locator(".entry circle").bounding_box()["x"] > middle_of(page, 2)["x"]
    click(page, 2, button="right")
    expect(page.locator("#found b")).to_have_text(["ACT"])


def test_dragging_on_a_phone(new_page, play, expect):
    page = new_page(**PHONE)
    play(page, wrap="true")
    swipe(page, middle_of(page, 3))  # a stray tap is no part of the next drag
    swipe(page, *(middle_of(page, cell) for cell in [0, 1, 4, 1, 2]))  # going back removes a letter
    expect(page.locator("#found b")).to_have_text(["CAT"])
    swipe(page, middle_of(page, 1), middle_of(page, 0), middle_of(page, 0) | {"x": 2})
    expect(page.locator(".far-side .face")).to_have_text(["T", "S", "QU", "I", "T"])
    expect(page.locator("#remark")).to_contain_text("Carry on from a ringed tile")
    swipe(page, middle_of(page, 2))
    expect(page.locator("#word")).to_have_value("ACT")
    swipe(page, middle_of(page, 2))  # a second tap on the last tile enters the word
    expect(page.locator("#found b")).to_have_text(["ACT", "CAT"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_setting_picks_mouse_or_keyboard(page, play, expect):
    play(page)
    page.keyboard.type("cod\n")
    change_settings(page, "Keyboard")
    click(page, 0)
    expect(page.locator("#remark")).to_contain_text("mouse is switched off")
    change_settings(page, "Mouse")
    page.keyboard.type("t")
    click(page, 0)
    expect(page.locator("#word")).to_have_value("C")
    expect(page.locator("#found b")).to_have_text(["COD"])


def test_saved_settings_outlast_a_restart(new_page, serve, expect):
    page = new_page()
    with serving(create_app(Sources()), 0) as address:
        page.goto(address)
        expect(page.locator(".tile")).to_have_count(16)
        expect(page.locator("#rules")).to_contain_text("3:00 on the clock")
        change_settings(page, "5 × 5", "Find them all", "Revisits", button="Save settings")
        expect(page.locator("#remark")).to_have_text("Settings saved.")

    page = new_page()
    page.goto(serve())
    expect(page.locator(".tile")).to_have_count(25)
    expect(page.locator("#rules")).to_have_text("Find them all · 3+ letters · everyday words · revisits")


def test_a_link_replays_the_board_and_a_new_game_can_be_taken_back(page, serve, expect):
    page.goto(serve())
    page.wait_for_selector(".tile")
    faces = page.locator(".face").all_text_contents()
    choose(page, "Link to this board")
    page.goto(page.locator("#link-text").input_value())
    expect(page.locator(".face")).to_have_text(faces)
    page.get_by_role("button", name="New game").click()
    expect(page.locator(".face")).not_to_have_text(faces)
    choose(page, "Back to the last board")
    expect(page.locator(".face")).to_have_text(faces)


def test_settings_start_from_the_rules_of_a_link(page, serve, expect):
    address = serve()
    page.goto(f"{address}hunt?board=PERS/LATG/SINE/TERS&wrap=true&min_length=6")
    expect(page.locator("#rules")).to_contain_text("6+ letters · everyday words · cross-over")
    change_settings(page, "Revisits")
    expect(page.locator("#rules")).to_contain_text("6+ letters · everyday words · cross-over · revisits")


def test_a_link_never_shows_the_last_round_or_lends_it_rules(page, serve, expect):
    address = serve()
    visit(page, f"{address}hunt?board=PERS/LATG/SINE/TERS&wrap=true&min_length=6")
    release = hold(page, "hunt/open")
    with page.expect_request("**/hunt/open") as first:
        page.goto(f"{address}hunt?board=CA/TS")
    assert first.value.post_data_json["board"] == "CA/TS"
    expect(page.locator("#game")).to_be_hidden()
    release()
    expect(page.locator(".tile")).to_have_count(4)
    expect(page.locator("#rules")).to_have_text("3:00 on the clock · 3+ letters · everyday words")


def test_a_first_round_that_cannot_start_says_why(page, serve, expect):
    page.route("**/api/hunt/roll", lambda route: route.fulfill(json={"error": "The dice spelled no word."}))
    page.goto(serve())
    expect(page.locator("#notice")).to_contain_text("The dice spelled no word.")


def test_bad_input_gets_a_message(page, serve, expect):
    settings_file().parent.mkdir()
    settings_file().write_text("{")
    address = serve()
    page.goto(address)
    expect(page.locator("#notice")).to_contain_text("the defaults apply")
    page.goto(f"{address}hunt?board=CA/TS&moves=<img src=x>")
    expect(page.locator("#notice")).to_contain_text("cannot be '<img src=x>'")
    expect(page.locator(".tile")).to_have_count(16)

    choose(page, "Type a board")
    page.fill("#board-text", "ABC/DE")
    page.get_by_role("button", name="Play this board").click()
    expect(page.locator("#typed-board .problem")).to_contain_text("Row 2 has 2 tiles, but row 1 has 3")
    page.fill("#board-text", "localhost:1/hunt?board=ca/ts&timed=false")
    page.get_by_role("button", name="Play this board").click()
    expect(page.locator(".face")).to_have_text(["C", "A", "T", "S"])
