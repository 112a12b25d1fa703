"""The games that each release saved open whole. tests/release/record.py shows how they were played."""

import json

import pytest

from reconstruct.web.sources import ClueFile
from tests.browser.playing import choose, go_back_to, visit
from tests.release.observing import RELEASES, clue_file, having, recorded


def found(page):
    return page.locator("#found b")


def store(page, place, items):
    """Put the items in the browser's storage for the site that has this file."""
    page.goto(place)
    page.evaluate("items => Object.assign(localStorage, items) && null", items)


def saved_puzzle(stored, name):
    """The saved puzzle whose name starts so. Format 1 stored a game bare, and format 2 under `game`."""
    values = [json.loads(text) for text in stored.values()]
    games = [value.get("game", value) for value in values]
    return next(game for game in games if game.get("name", "").startswith(name))


@pytest.fixture
def resume(page, serve):
    """Serve a release's clue file to a browser that holds its saved games, and give the address."""

    def resumed(release, name, recording):
        address = serve(clue_file=ClueFile(name, clue_file(release, name).read_text(encoding="utf-8")))
        store(page, f"{address}static/icon.svg", recorded(release, recording))
        return address

    return resumed


@pytest.mark.parametrize("release", RELEASES)
def test_rounds_and_puzzles_open_whole(release, page, resume, expect):
    address = resume(release, "chad.yaml", "local-storage")
    visit(page, f"{address}hunt")
    expect(found(page)).to_have_text(["PLATES"])
    expect(page.locator("#rules")).to_have_text("Find them all · 4+ letters · everyday words")
    choose(page, "Back to the last board")
    expect(found(page)).to_have_text(["CATS"])

    visit(page, f"{address}puzzle")
    expect(page.locator(".face").first).to_have_text("W")
    expect(page.locator(".notes").nth(1)).to_have_text("E M")
    assert page.input_value("#text").endswith("wrods: [")
    generated = saved_puzzle(recorded(release, "local-storage"), "gogen")
    go_back_to(page, generated["name"])
    expect(page.locator("#text")).to_have_value(generated["text"])
    expect(page.locator(".face").nth(1)).to_have_text("X")


@pytest.mark.parametrize("release", [release for release in RELEASES if release != "d7725c9"])
def test_undo_a_draft_and_a_finished_round_open_whole(release, page, resume, expect):
    """Format 1 kept none of these."""
    address = resume(release, "chad.yaml", "local-storage")
    visit(page, f"{address}puzzle")
    page.click("#undo")
    expect(page.locator(".notes").nth(1)).to_have_text("M")
    go_back_to(page, "My draft")
    draft = saved_puzzle(recorded(release, "local-storage"), "my-puzzle")
    expect(page.locator("#text")).to_have_value(draft["text"])

    visit(page, f"{address}hunt")
    go_back_to(page, "DO/GS")
    expect(page.locator("#solution .true")).to_have_text(["DOG"])


@pytest.mark.parametrize("release", having("find-storage.json"))
def test_a_clue_files_hunt_opens_whole(release, page, resume, expect):
    visit(page, resume(release, "weather.yaml", "find-storage"))
    expect(page.locator(".tile.theme")).to_have_text(list("FROST"))


def test_a_given_grid_that_was_played_as_a_round_keeps_its_words_as_a_blind_hunt(page, serve, expect):
    address = serve(clue_file=ClueFile("board.yaml", "grid: PERS/LATG/SINE/TERS"))
    store(page, f"{address}static/icon.svg", recorded("e458056", "local-storage"))
    visit(page, address)
    expect(page.locator(".chips .true")).to_have_text(["PLATES"])


@pytest.mark.parametrize("release", having("sent-storage.json"))
def test_a_page_that_is_sent_again_goes_on_with_its_game(release, page, cli, tmp_path, write, expect):
    def send(name):
        file = tmp_path / f"{name}.html"
        cli("print", clue_file(release, f"{name}.yaml"), "--playable", "-o", file)
        visit(page, file.as_uri())

    store(page, write("blank.html", "").as_uri(), recorded(release, "sent-storage"))
    send("chad")
    expect(page.locator(".face").nth(2)).to_have_text("M")
    expect(page.locator(".notes").nth(3)).to_have_text("E T")
    send("packed")
    expect(page.locator("#count")).to_have_text("1 / 3")
    send("weather")
    expect(page.locator(".tile.theme")).to_have_text(list("FROST"))


def test_a_tab_that_format_1_left_open_keeps_its_own_round_and_settings(page, serve, expect):
    address = serve()
    shared = recorded("d7725c9", "local-storage")["reconstruct.hunt"]
    own = json.loads(shared)
    own["round"] |= {"found": ["SLATE"], "isOver": True}
    own["settings"]["size"] = 5
    store(page, f"{address}static/icon.svg", {"reconstruct.hunt": shared})
    page.evaluate("text => sessionStorage.setItem('reconstruct.hunt', text)", json.dumps(own))
    visit(page, address)
    expect(page.locator("#solution .true")).to_have_text(["SLATE"])
    page.click("#new-game")
    expect(page.locator(".tile")).to_have_count(25)
