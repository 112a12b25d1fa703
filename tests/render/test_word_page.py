"""The page that `words --out` writes."""

import re

import pytest

from reconstruct import Rules, find_words, read_board
from reconstruct.render import word_page
from tests.render.reading import pictures, prose, tags, texts

BOARD = "WMET/OCGN/HRAI/YLFP"
RICHEST_5X5 = "LIGDR/MANES/IETIL/DSRAC/SEPES"


@pytest.fixture
def page(cli, tmp_path):
    def run(*arguments):
        outcome = cli("words", *arguments, "-o", tmp_path / "words.html")
        assert outcome.code == 0, outcome.err
        return (tmp_path / "words.html").read_text("utf-8")

    return run


def links(html):
    """The address and the class of each word."""
    found = re.findall(r'<a href="https://en.wiktionary.org/wiki/(.*?)"(?: class="(.*?)")?>(.*?)</a>', html)
    return {word: (address, kind) for address, kind, word in found}


def test_every_word_is_a_link_and_each_long_one_has_a_picture(page):
    html = page(BOARD, "--revisit")
    words = find_words(read_board(BOARD, Rules(revisit=True)))
    assert list(links(html)) == [found.spelling for found in words]
    assert links(html)["acromegaly"] == ("acromegaly", "")
    assert links(html)["fragment"] == ("fragment", "everyday")
    drawn = re.findall("<title>The path of (.*?)</title>", html)
    assert {found.spelling for found in words if len(found.word) >= 8} <= set(drawn)
    assert "left out" not in prose(html)
    assert not {"script", "img", "link"} & tags(html).keys()


def test_a_cells_number_is_that_of_the_words_through_it(page):
    grid = read_board("TEA/SET/ATE")
    numbers = texts(pictures(page(grid))[0])[9:]
    assert numbers == [str(len(find_words(grid, through=position))) for position in grid.path(range(9))]


def test_the_page_follows_the_query(page, cli):
    query = [BOARD, "--pattern", "*A*", "--from", "corner", "--top", 3]
    listed = [found["spelling"] for found in cli("words", *query, "--json").json["words"]]
    html = page(*query)
    assert list(links(html)) == listed
    assert "the first 3 by length" in prose(html)
    assert "Words that match *A* and start in a corner." in prose(html)
    assert "0 words" in prose(page(BOARD, "--pattern", "ZZ*"))


@pytest.mark.parametrize(("entry", "address"), [("café", "caf%C3%A9"), ("CAFE", "cafe")])
def test_a_link_has_the_words_own_spelling(page, write, entry, address):
    html = page("CA/FE", "--dictionary", write("words.txt", entry))
    assert links(html)[entry][0] == address


def test_the_richest_board_stays_small_and_says_what_is_left_out(page):
    html = page(RICHEST_5X5)
    assert len(html.encode()) < 2_000_000
    undrawn = len(find_words(read_board(RICHEST_5X5), min_length=8)) - html.count("The path of")
    assert f"pictures are left out for {undrawn} words of 8 letters or more" in prose(html)


def test_pictures_stop_when_the_page_is_full(page, monkeypatch):
    monkeypatch.setattr(word_page, "_PAGE_BYTES", 8000)
    html = page(BOARD, "--revisit", "--min-length", 8)
    assert html.count("The path of") == 2
    assert "pictures are left out" in prose(html)


def test_only_its_own_page_is_overwritten(page, cli, write):
    page("CA/TS")
    edited = write("words.html", page("DO/GS").replace("dogs", "hounds"))
    before = edited.read_text("utf-8")
    assert cli("words", "CA/TS", "-o", edited).code == 2
    assert edited.read_text("utf-8") == before


@pytest.mark.parametrize("arguments", [["-o", ""], ["-o", "a.csv"], ["-o", "a.html", "--json"]])
def test_anything_but_a_page_is_refused(cli, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert cli("words", "CA/TS", *arguments).code == 2
    assert not list(tmp_path.iterdir())
