"""Each way in which work could be lost."""

import json
from urllib.parse import urlsplit

import pytest

from reconstruct.storage.settings import settings_file
from reconstruct.web.app import create_app
from reconstruct.web.server import serving
from reconstruct.web.sources import ClueFile, Sources
from tests.browser.playing import BOARD, CATS, choose, go_back_to, hold, link, press, visit

OPEN = "size: 1x3\nwords: [CAT]\n"
DEAF = "for (const type of ['storage', 'focus']) addEventListener(type, (e) => e.stopImmediatePropagation())"
"""Makes a tab miss what other tabs write, as one does that the browser has frozen."""


def found(page):
    return page.locator("#found b")


def store(page, address, items):
    page.goto(f"{address}static/icon.svg")
    page.evaluate("items => Object.assign(localStorage, items) && null", items)


def test_an_older_tab_does_not_overwrite_a_newer_ones_words(page, hunt, expect):
    visit(page, link(hunt)).keyboard.type("cat\n")
    expect(found(page)).to_have_text(["CAT"])
    newer = visit(page.context.new_page(), hunt)
    newer.keyboard.type("cod\n")
    expect(found(page)).to_have_text(["COD", "CAT"])
    page.reload()
    expect(found(page)).to_have_text(["COD", "CAT"])
    page.close()
    newer.reload()
    expect(found(newer)).to_have_text(["COD", "CAT"])


def test_an_older_tab_does_not_overwrite_a_newer_ones_letters_or_text(page, serve, expect):
    address = serve(clue_file=ClueFile("draft.yaml", OPEN))
    page.add_init_script(DEAF)
    visit(page, address)
    newer = visit(page.context.new_page(), address)
    press(newer, "c")
    newer.click("#edit")
    newer.fill("#text", f"title: Mine\n{OPEN}")
    expect(newer.locator("#title")).to_have_text("Mine")
    page.reload()
    expect(page.locator(".face").first).to_have_text("C")
    expect(page.locator("#title")).to_have_text("Mine")

    newer.fill("#text", f"title: Newer\n{OPEN}")
    expect(newer.locator("#title")).to_have_text("Newer")
    newer.close()
    press(page, "ArrowRight", "a")
    expect(page.locator("#notice")).to_contain_text("Both versions")
    go_back_to(page, "Newer")
    expect(page.locator(".face")).to_have_text(["C", "", ""])
    go_back_to(page, "Mine")
    expect(page.locator(".face")).to_have_text(["C", "A", ""])


def test_new_games_lose_no_round(page, serve, expect):
    visit(page, link(serve(), "CA/TS")).keyboard.type("cat\n")
    expect(found(page)).to_have_text(["CAT"])
    page.dblclick("#new-game", delay=100)
    expect(page.locator(".tile")).to_have_count(16)
    choose(page, "Back to the last board")
    expect(found(page)).to_have_text(["CAT"])

    page.evaluate("""async () => {
        const { SavedGames } = await import("/static/common/saved.js");
        const { ROUNDS, freshRound } = await import("/static/hunt/rounds.js");
        const games = new SavedGames("hunt", ROUNDS);
        for (let count = 0; count < 30; count++) games.add(freshRound("DO/GS", {}, false));
    }""")
    choose(page, "Recent games")
    expect(page.locator("#recent .game b")).to_have_text(["DO/GS"] * 10 + ["CA/TS"])


def test_a_puzzle_outlasts_another_and_undo_outlasts_a_reload(page, serve, expect):
    visit(page, serve(clue_file=ClueFile("draft.yaml", OPEN)))
    press(page, "c", "ArrowRight", "Space", "a")
    choose(page, "Clear the grid")
    choose(page, "Write a puzzle from blank")
    expect(page.locator("#text")).to_be_focused()
    expect(page.locator(".tile")).to_have_count(16)
    page.fill("#text", "title: Unfinished\nwords: [")
    page.reload()
    expect(page.locator("#text")).to_have_value("title: Unfinished\nwords: [")
    go_back_to(page, "draft.yaml")
    page.click("#undo")
    expect(page.locator(".face")).to_have_text(["C", "", ""])
    expect(page.locator(".notes")).to_have_text(["", "A", ""])


def test_a_full_storage_is_told_and_loses_nothing_while_the_page_lasts(page, serve, expect):
    visit(page, serve(clue_file=ClueFile("draft.yaml", OPEN)))
    page.evaluate("() => { localStorage.__proto__.setItem = () => { throw new Error('full') } }")
    press(page, "c")
    expect(page.locator("#notice")).to_contain_text("storage is full")
    choose(page, "Write a puzzle from blank")
    expect(page.locator(".tile")).to_have_count(16)
    expect(page.locator("#notice")).to_contain_text("storage is full")
    go_back_to(page, "draft.yaml")
    expect(page.locator(".face")).to_have_text(["C", "", ""])


def test_the_file_on_disk_can_be_shown_again(page, serve, expect, write):
    file = write("draft.yaml", OPEN)
    visit(page, serve(clue_file=ClueFile(file.name, OPEN, file.read_text)))
    press(page, "c")
    page.click("#edit")
    page.fill("#text", CATS)
    expect(page.locator(".tile")).to_have_count(4)
    choose(page, "Show draft.yaml as it is on disk")
    expect(page.locator("#text")).to_have_value(OPEN)
    expect(page.locator(".face")).to_have_text(["C", "", ""])
    expect(page.locator("#notice")).to_contain_text("copied into this grid")
    expect(page.locator("#undo")).to_be_enabled()
    file.write_text(f"title: Changed on disk\n{OPEN}")
    page.reload()
    expect(page.locator("#title")).to_have_text("Changed on disk")
    go_back_to(page, "edited")
    expect(page.locator("#text")).to_have_value(CATS)


def test_a_round_that_fails_to_open_is_kept(page, serve, expect):
    visit(page, link(serve(), "CA/TS")).keyboard.type("cat\n")
    expect(found(page)).to_have_text(["CAT"])
    page.route("**/api/hunt/open", lambda route: route.fulfill(status=500, json={"error": "No."}), times=1)
    page.reload()
    expect(page.locator("#notice")).to_contain_text("Your round did not open")
    expect(page.locator(".tile")).to_have_count(16)
    go_back_to(page, "CA/TS")
    expect(found(page)).to_have_text(["CAT"])


def test_a_round_outlasts_an_outage_and_another_dictionary(page, expect, word_list, write):
    def running(port, dictionary, **options):
        return serving(create_app(Sources(dictionary=dictionary, **options)), port)

    with running(0, word_list) as address:
        visit(page, link(address)).keyboard.type("cat\n")
        expect(found(page)).to_have_text(["CAT"])
    port = urlsplit(address).port
    page.keyboard.type("cod\n")
    expect(page.locator("#outage")).to_contain_text("not answering")
    with running(port, write("other.txt", "cod\nquits\ncats")):
        expect(found(page)).to_have_text(["COD"])
        expect(page.locator("#outage")).to_be_empty()
        page.reload()
        expect(page.locator("#notice")).to_contain_text("lacks 1 word that you found")
    with running(port, None, min_length=5):
        page.reload()
        expect(found(page)).to_have_text(["COD", "CAT"])
        page.click("#new-game")
        expect(page.locator("#rules")).to_contain_text("5+ letters")


def test_enter_saves_the_settings_even_if_the_typed_board_is_too_small(page, serve, expect):
    visit(page, link(serve(), "CA/TS", wrap="true"))
    choose(page, "Settings")
    page.locator("#settings").get_by_label("5", exact=True).check()
    page.get_by_label("Seconds").press("Enter")
    expect(page.locator("#remark")).to_have_text("Settings saved.")
    expect(page.locator("#notice")).to_contain_text("no word of 5 letters")
    assert {"min_length": 5, "wrap": False}.items() <= json.loads(settings_file().read_text()).items()


def test_a_late_reply_acts_only_on_its_own_round(page, serve, expect):
    page.clock.install()
    visit(page, link(serve(), timed="true", seconds=600))
    release_guess, release_board = hold(page, "hunt/guess"), hold(page, "hunt/roll")
    page.keyboard.type("cat\n")
    page.click("#new-game")
    page.clock.fast_forward("10:01")
    release_board()
    expect(page.locator(".tile")).to_have_count(16)
    release_guess()
    expect(page.locator("#word")).to_be_visible()
    expect(page.locator("#score")).to_have_text("0")
    go_back_to(page, BOARD)
    expect(page.locator("#ending")).to_have_text("Time is up")
    expect(page.locator("#solution .true")).to_have_text(["CAT"])


def test_a_puzzle_that_fails_to_open_is_kept(page, serve, expect):
    press(visit(page, serve(clue_file=ClueFile("draft.yaml", OPEN))), "c")
    page.route("**/api/puzzle/read", lambda route: route.fulfill(status=500, json={"error": "No."}), times=1)
    page.reload()
    expect(page.locator("#notice")).to_contain_text("did not open")
    expect(page.locator(".face")).to_have_text(["C", "", ""])


@pytest.mark.parametrize("key", ["reconstruct.hunt", "reconstruct.games.hunt.1"])
def test_a_game_in_a_later_format_is_left_alone(page, serve, expect, key):
    address = serve()
    store(page, address, {key: '{"format": 9}'})
    visit(page, address)
    expect(page.locator("#notice")).to_contain_text("A saved game could not be read")
    assert page.evaluate("key => localStorage[key]", key) == '{"format": 9}'


def test_a_comment_in_the_file_starts_no_new_game_and_a_real_change_says_so(page, serve, expect, write):
    file = write("draft.yaml", OPEN)
    press(visit(page, serve(clue_file=ClueFile(file.name, OPEN, file.read_text))), "c")
    file.write_text(f"# A comment\n{OPEN}")
    page.reload()
    expect(page.locator("#text")).to_have_value(f"# A comment\n{OPEN}")
    expect(page.locator(".face")).to_have_text(["C", "", ""])
    expect(page.locator("#undo")).to_be_enabled()

    file.write_text(OPEN.replace("CAT", "COT"))
    page.reload()
    expect(page.locator("#notice")).to_contain_text("Your letters are under “Recent games”")
    expect(page.locator(".face")).to_have_text(["", "", ""])
    page.get_by_role("button", name="Copy them here").click()
    expect(page.locator(".face")).to_have_text(["C", "", ""])
    page.click("#undo")
    expect(page.locator(".face")).to_have_text(["", "", ""])


def test_another_puzzle_in_the_same_file_starts_empty(page, serve, expect, write):
    file = write("draft.yaml", OPEN)
    press(visit(page, serve(clue_file=ClueFile(file.name, OPEN, file.read_text))), "c")
    file.write_text("title: Other\nsize: 2x2\nwords: [DOGS]")
    choose(page, "Show draft.yaml as it is on disk")
    expect(page.locator(".face")).to_have_text([""] * 4)
    expect(page.locator("#notice")).to_contain_text("draft.yaml has changed")
    go_back_to(page, "1 letter written")
    expect(page.locator(".face")).to_have_text(["C", "", ""])
