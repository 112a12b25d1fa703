"""Two tabs on one hunt: the rules of joining them, and then each way of losing work in real tabs."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

from reconstruct.storage.settings import settings_file
from reconstruct.web.app import create_app
from reconstruct.web.server import serving
from reconstruct.web.sources import Sources
from tests.browser.playing import change_settings, choose, link, visit

TWO_TABS = Path(__file__).with_name("two_tabs.js").read_text(encoding="utf-8")


def found(page):
    return page.locator("#found b")


def test_no_order_of_events_in_two_tabs_loses_a_word_or_splits_a_game(page, hunt):
    page.goto(f"{hunt}static/icon.svg")
    for kind in ("timedHunt", "fixedHunt"):
        assert page.evaluate(TWO_TABS, {"kindName": kind, "seeds": 150, "steps": 40}) == []


def test_a_round_that_is_removed_and_put_back_keeps_the_words_found_meanwhile(page, hunt, expect):
    visit(page, link(hunt)).keyboard.type("cat\n")
    expect(found(page)).to_have_text(["CAT"])
    other = visit(page.context.new_page(), link(hunt, "CA/TS"))
    choose(other, "Recent games")
    page.keyboard.type("cod\ncats\n")
    expect(found(page)).to_have_count(3)
    other.get_by_role("button", name="Remove", exact=True).click()
    other.get_by_role("button", name="Put back").click()
    page.close()
    other.locator("#recent .game", has_text="QU").click()
    expect(found(other)).to_have_text(["CATS", "COD", "CAT"])


def test_words_wait_out_an_outage_in_two_tabs_and_make_one_round(page, word_list, expect):
    def running(port):
        return serving(create_app(Sources(dictionary=word_list)), port)

    with running(0) as address:
        visit(page, link(address)).keyboard.type("cat\n")
        expect(found(page)).to_have_text(["CAT"])
        other = visit(page.context.new_page(), f"{address}hunt")
    page.keyboard.type("cod\ncad\n")
    expect(page.locator("#waiting li")).to_have_text(["cadwaiting", "codwaiting"])
    other.keyboard.type("cats\nquits\n")
    expect(other.locator("#waiting li")).to_have_count(4)
    with running(urlsplit(address).port):
        for tab in (page, other):
            expect(tab.locator("#ending")).to_have_text("You found them all!")
            expect(tab.locator("#waiting li")).to_have_count(0)
    assert page.evaluate("localStorage.length") == 1


def test_a_link_is_one_round_until_it_ends_or_is_started_afresh(page, hunt, expect):
    visit(page, link(hunt)).keyboard.type("cat\n")
    expect(found(page)).to_have_text(["CAT"])
    visit(page, link(hunt))
    expect(found(page)).to_have_text(["CAT"])
    page.get_by_role("button", name="Start afresh").click()
    expect(found(page)).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(found(page)).to_have_text(["CAT"])
    page.click("#show-solution")
    expect(page.locator("#ending")).to_have_text("Solution")
    visit(page, link(hunt))
    expect(page.locator("#count")).to_have_text("0 / 4")
    expect(page.locator("#notice")).to_be_empty()


def test_a_second_window_does_not_turn_the_clock_back(page, hunt, expect):
    page.clock.install()
    visit(page, link(hunt, timed="true", seconds=3600)).keyboard.type("cat\n")
    expect(found(page)).to_have_text(["CAT"])
    page.clock.fast_forward("30:00")
    other = visit(page.context.new_page(), f"{hunt}hunt")
    other.keyboard.type("cod\n")
    for tab in (page, other):
        expect(found(tab)).to_have_text(["COD", "CAT"])
        expect(tab.locator("#clock")).to_have_text(re.compile(r"^(2\d:\d\d|30:00)"))


def test_settings_show_the_round_and_save_only_what_the_player_changed(page, serve, expect):
    def saved():
        return json.loads(settings_file().read_text())

    settings_file().parent.mkdir()
    settings_file().write_text('{"min_length": 4}')
    visit(page, link(serve(), "PERSA/LATGE/SINET/TERSA/OMILD", wrap="true", min_length=3))
    choose(page, "Settings")
    expect(page.get_by_role("radio", name="5 × 5")).to_be_checked()
    page.get_by_label("Shading").uncheck()
    page.get_by_role("button", name="Save settings").click()
    expect(page.locator("#remark")).to_have_text("Settings saved.")
    assert {
        "min_length": 4,
        "wrap": False,
        "timed": True,
        "size": 4,
        "shading": False,
    }.items() <= saved().items()

    change_settings(page, "6 × 6", button="Save settings")
    change_settings(page, "4 × 4")
    page.click("#new-game")
    expect(page.locator("#rules")).to_have_text("3:00 on the clock · 4+ letters · everyday words")
    expect(page.locator(".tile")).to_have_count(16)
    assert saved()["size"] == 6
