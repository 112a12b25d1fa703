import pytest

from reconstruct import load, to_html
from reconstruct.web.sources import ClueFile
from tests.browser.playing import link, press, start, visit
from tests.conftest import ROOT

OVERLAPS = """([one, other]) => [...document.querySelectorAll(one)].some((a) =>
    [...document.querySelectorAll(other)].some((b) => {
        const [p, q] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
        return p.width && p.left < q.right && q.left < p.right && p.top < q.bottom && q.top < p.bottom;
    }))"""


@pytest.mark.parametrize(("width", "height"), [(390, 720), (740, 340)])
def test_all_that_play_needs_is_in_view_on_a_phone(new_page, serve, expect, chad_file, width, height):
    page = new_page(viewport={"width": width, "height": height}, has_touch=True)
    address = serve(clue_file=ClueFile("chad.yaml", chad_file.read_text()))
    visit(page, address)
    for part in (".tray", "#word-clues", "#palette", ".tools", "#count"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    press(page, "w", "?")
    page.get_by_role("button", name="Next: why").click()
    expect(page.locator("#hint-title")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Next: the letter")).to_be_in_viewport(ratio=0.99)

    visit(page, link(address, "PERS/LATG/SINE/TERS", wrap="true"))
    for part in (".tray", "#entry", "#remark", "#clock"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.fill("#word", "sp")
    expect(page.locator(".portal")).to_have_count(2)
    assert not page.evaluate(OVERLAPS, [".steps", ".portal"])


def test_the_hunts_fit_the_narrowest_phone_in_a_wide_font(new_page, serve, expect):
    page = new_page(viewport={"width": 320, "height": 568}, has_touch=True)
    weather = ROOT / "puzzles" / "weather.yaml"
    address = serve(clue_file=ClueFile(weather.name, weather.read_text()))
    seven_wide = link(address, "PERSATE/LATGESO/SINETRA", timed="true")
    for place, figure in [(address, "#count"), (seven_wide, "#clock")]:
        visit(page, place)
        page.evaluate("document.body.style.cssText = 'font-family: monospace; letter-spacing: 2px'")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.locator(".tile").first.bounding_box()["width"] >= 40
        for part in (".tray", "#entry", figure):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("way", ["play", "sent"])
def test_a_puzzle_fits_the_narrowest_phone_in_a_wide_font(way, new_page, serve, write, expect, chad_file):
    page = new_page(viewport={"width": 320, "height": 568}, has_touch=True)
    if way == "play":
        visit(page, serve(clue_file=ClueFile("chad.yaml", chad_file.read_text())))
    else:
        start(page, write("chad.html", to_html(load(chad_file), playable=True)))
    page.evaluate("document.body.style.cssText = 'font-family: monospace; letter-spacing: 2px'")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.locator(".tile").first.bounding_box()["width"] >= 40
    for part in (".tray", "#palette", ".tools", "#count"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    page.locator(".tile").nth(5).click()
    press(page, "Space", *"abcdefghijklmnop")
    marks = page.locator(".notes").nth(5)
    expect(marks).to_contain_text("+")
    assert marks.evaluate("notes => notes.scrollHeight <= notes.clientHeight")
    expect(page.locator("#palette .pencilled")).to_have_count(16)
