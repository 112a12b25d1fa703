"""Boards and blind hunts on paper, and sheets in lower case."""

import re
from collections import Counter

from reconstruct import Rules, find_words, loads, read_board, to_html, to_svg, trace
from reconstruct.render import svg
from tests.render.reading import pictures, prose, texts

BOARD = "MPLR/DSDA/HNEO/SHTY"


def blanks(html):
    return Counter(row.count("<i>") for row in re.findall(r"<li aria-label.*?</li>", html))


def test_a_board_prints_as_blanks_for_its_everyday_words(printed):
    words = [found.word for found in find_words(read_board(BOARD), min_length=4, common=True)]
    sheet = printed(BOARD)
    assert blanks(sheet) == Counter(map(len, words))
    assert f"Find the {len(words)} hidden words 4 letters 5 letters" in prose(sheet)
    assert not set(words) & set(prose(sheet).upper().split())
    assert [texts(each) for each in pictures(sheet)] == [[*BOARD.replace("/", "")]]
    for flag in ("--solution", "--answers"):
        assert set(words) <= set(re.findall(r"\w+", prose(printed(BOARD, flag))))


def test_every_way_of_giving_a_board_prints_the_same(printed, write):
    sheet = printed(BOARD)
    assert printed(write("ardent.txt", BOARD.replace("/", "\n"))) == sheet
    assert printed("-", stdin=f"grid: {BOARD}") == sheet
    assert sheet.startswith(to_html(read_board(BOARD)))


def test_a_boards_rules_and_dictionary_choose_its_words(printed, write):
    words = write("words.txt", "quit\nquieter\n")
    assert blanks(printed("QIR/TEX", "--qu", "--dictionary", words)) == {4: 1}
    assert blanks(printed("QIR/TEX", "--qu", "--revisit", "--dictionary", words)) == {4: 1, 7: 1}


def test_a_setters_secret_is_all_that_is_asked_for():
    assert blanks(to_html(loads(f"grid: {BOARD}\nsecret: [ardent, tea]"))) == {3: 1, 6: 1}


def test_a_board_with_no_word_says_so(cli, tmp_path):
    outcome = cli("print", "XQ/ZJ", "-o", tmp_path / "a.html")
    assert (outcome.code, outcome.err) == (
        0,
        "XQ/ZJ: the grid holds no everyday word of 4 letters or more.\n",
    )


def test_a_board_of_any_size_can_be_a_picture(printed):
    assert texts(printed("/".join(["X" * 20] * 20), name="a.svg")) == ["X"] * 400


def test_lower_case_reaches_tiles_words_and_answers(printed):
    html = printed("-", "--lower-case", "--answers", stdin="grid: CA/TS\nwords: [CAT, ácts]")
    assert "Find these words cat ácts" in prose(html)
    assert all(sorted(filter(str.isalpha, texts(each))) == [*"acst"] for each in pictures(html))
    assert not re.search("CAT|ÁCTS", prose(html))


def test_lower_case_keeps_the_turkish_dots():
    assert texts(to_svg(read_board("ıi/", Rules(language="tr")), lower_case=True)) == ["ı", "i"]


def test_a_knights_leap_is_one_line():
    grid = read_board("AXX/XXB", Rules(moves="knight"))
    assert 'd="M30 30L150 90"' in svg.path_diagram(grid, "AB", trace(grid, "AB"))


def test_an_arrowhead_points_at_the_next_letter():
    grid = read_board("AB/")
    forwards, backwards = (svg.path_diagram(grid, word, trace(grid, word)) for word in ("AB", "BA"))
    assert 'd="M73 30 60 36 60 24Z"' in forwards
    assert 'd="M47 30 60 24 60 36Z"' in backwards
