"""What a player does, for the tests of both pages."""

from urllib.parse import urlencode

BOARD = "C A T/O D S/QU I T"
PATHS = {"CAT": [0, 1, 2], "CATS": [0, 1, 2, 5], "COD": [0, 3, 4], "QUITS": [6, 7, 8, 5]}
EASY = """\
size: 4x4
rules: {revisit: true}
words: [ARISEN, DISC, FOLK, GUILT, SOIL, UNSET]
clues:
  - {word: BROAD, from: corner}
  - {word: BROKEN, to: r3c1}
  - {word: ROLE, straight: true}
  - {letter: G, at: column 1}
"""
CATS = "grid: |\n  CA\n  T.\nwords: [CATS]\n"


def link(address, board=BOARD, **rules):
    return f"{address}hunt?{urlencode({'board': board, 'timed': 'false', **rules})}"


def visit(page, address):
    page.goto(address)
    page.wait_for_selector(".tile")
    return page


def start(page, file):
    """Open a page that is sent, and close its introduction."""
    visit(page, file.as_uri())
    page.keyboard.press("Escape")
    return page


def write_grid(page, tiles):
    """Type a tile into each cell, but for those with a full stop."""
    for cell, tile in enumerate(tiles):
        if tile != ".":
            page.locator(".tile").nth(cell).focus()
            page.keyboard.type(tile)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def choose(page, item):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name=item).click()


def go_back_to(page, game):
    choose(page, "Recent games")
    page.locator("#recent .game", has_text=game).click()
    page.wait_for_selector("#recent", state="hidden")


def change_settings(page, *labels, button="Apply"):
    choose(page, "Settings")
    for label in labels:
        page.locator("#settings").get_by_label(label, exact=len(label) == 1).check()
    page.get_by_role("button", name=button).click()
    page.wait_for_selector("#settings", state="hidden")


def hold(page, route):
    """Keep back the next request to a route. The function given waits for it, and then lets it go."""
    held = []
    page.route(f"**/api/{route}", lambda request: request.continue_() if held else held.append(request))

    def release():
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()

    return release
