import pytest

from reconstruct.web.sources import ClueFile
from tests.browser.playing import link, press, visit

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
