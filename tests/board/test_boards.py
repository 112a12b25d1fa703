"""Boards as people type them."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reconstruct import Grid, InputError, OutOfTime, Rules, find_words, read_board, trace
from reconstruct.render.terminal import Terminal, box

CHAD = [list(row) for row in ("WMET", "OCGN", "HRAI", "YLFP")]


def typed(gap, indent="", end="\n"):
    return "".join(indent + gap.join(row) + end for row in CHAD)


@pytest.fixture
def words_on(cli, write):
    def words_on(board, word_list, *flags):
        data = cli("words", board, "--dictionary", write("list.txt", word_list), "--json", *flags).json
        return [found["word"] for found in data["words"]], data["score"]

    return words_on


@pytest.mark.parametrize(
    "text",
    [
        "wmet,ocgn,hrai,ylfp",
        "WMET OCGN HRAI YLFP",
        "WMET/OCGN/HRAI/YLFP",
        "wmet-ocgn-hrai-ylfp",
        "wmetocgnhraiylfp",
        "Wmet Ocgn Hrai Ylfp",
        "W M E T O C G N H R A I Y L F P",
        "W,M,E,T / O,C,G,N / H,R,A,I / Y,L,F,P",
        str(CHAD),
        *(typed(gap) for gap in ("", " ", "\t", ",", ", ", ";", "|", " | ", "\xa0")),
        typed(" ", indent="    "),
        typed("", end="\n\n"),
        typed("", end="\r\n"),
        "\ufeff" + typed(""),
        "```text\n" + typed("") + "```",
        "1 WMET\n2 OCGN\n3 HRAI\n4 YLFP",
        "  1 2 3 4\n1 W M E T\n2 O C G N\n3 H R A I\n4 Y L F P",
        typed(",", indent=",", end=",\n"),
        "Puzzle of the day:\n" + typed(" "),
        *(f"{size}\n{typed(' ')}" for size in ("4x4", "4 4", "4", "4 × 4\n", "Boggle of the day\n4,4,,")),
        "sep=;\n" + typed(";"),
        "WMET\nOCGN\n\nHRAI\nYLFP",
        "W M E T\nO C G N\n\nHRAI\nYLFP",
        "W M E T\nO  C G N\nH R A I \nY L F P",
        typed(" ", indent="    ").strip(),
        typed("   "),
        "  " + typed(""),
        "  " + typed(" "),
        json.dumps({"puzzle": CHAD, "words": ["CHAIR"], "key": {}}),
        json.dumps({"puzzle": "Monday", "grid": CHAD}),
        "WORD SEARCH\n" + typed(",") + '""\nWord List:\nCHAIR,GOER\n',
        typed(",") + ",,,\nWords to find:,,,\n",
        "4x4 WMET OCGN HRAI YLFP",
        "4x4/WMET/OCGN/HRAI/YLFP",
        json.dumps({"keyboard": "qwer", "solution_grid": "ABCD", "board": CHAD}),
        json.dumps({"id": 7, "startingBoard": CHAD}),
        "DAILY BOGGLE\nMONDAY PUZZLE\n\n" + typed(" "),
        typed(" ") + "\nCHAM\nGOER",
        typed(" ") + "\nLanguage: English\nTime: 3 mins",
        "WMET/OCGN/HRAI/YLFP\n\nChair",
        json.dumps({"rows": 4, "board": CHAD, "words": ["CHAIR"]}, indent=2),
        '{"id": 7, "letters": "wmetocgnhraiylfp"}',
    ],
)
def test_these_are_all_one_board(text):
    assert read_board(text).rows == CHAD


@pytest.mark.parametrize(
    "text", ["W,M,E,T;O,C,G,N;H,R,A,I", "W M E T, O C G N, H R A I", '["W M E T", "O C G N", "H R A I"]']
)
def test_one_kind_of_gap_for_tiles_and_another_for_rows(text):
    assert read_board(text).rows == CHAD[:3]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_a_board_file_in_any_encoding(cli, write, encoding):
    file = write("board.txt", typed(" ", end="\r\n").replace("E", "É").encode(encoding))
    assert cli("words", file, "--json").json["grid"] == CHAD


@pytest.mark.parametrize(
    ("text", "board", "note"),
    [
        ("C A T\nD O G\nE M U\n\nCOD\nGOT\n", "CAT/DOG/EMU", "the text below the grid, from 'COD'"),
        ("C A\nT S\n\nLanguage: English\nTime: 3 mins\n", "CA/TS", "from 'Language: English'"),
        ("CAT_OSDE_", "CAT/#OS/DE#", "each _ as a hole"),
        ("Quits/earn/lode/mapt", "QU I T S/E A R N/L O D E/M A P T", "QU as one tile"),
        ("quite", "QU I/T E", "QU as one tile"),
        ("quit/earn", "QUIT/EARN", None),
        ("2 3\nQu A T\nD  O G\n", "QU A T/D O G", None),
        ("2 2\n3 4\n", "22/34", None),
        ("1 2\nA B\n", "12/AB", None),
        ("123\nABC\nDEF\n", "123/ABC/DEF", None),
        ("2 2\nA B\nC D\n", "AB/CD", None),
        ('{"rows": 2, "cols": 2, "board": ["A1", "B2"]}', "A1/B2", None),
        ('{"board": [["C","A"],["T","S"]]}', "CA/TS", None),
        ('{"grid": ["CA", "TS"], "score": 9}', "CA/TS", None),
        ('{"grid": "CA/T.", "words": ["CATS"]}', "CA/TS", None),
    ],
)
def test_boards_as_sites_and_exercises_save_them(cli, write, text, board, note):
    outcome = cli("words", write("board.txt", text), "--json")
    assert outcome.json["grid"] == read_board(board).rows
    assert note in outcome.err if note else outcome.err == ""


def test_all_that_words_prints_can_be_pasted_back(cli):
    printed = cli("words", "QuI/TE").out
    assert cli("words", "-", "--json", stdin=printed).json["grid"] == [["QU", "I"], ["T", "E"]]


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("CAT/S", "row 2 has 1 tile"),
        ("ABCDEFGHIJKL", "Put / between rows"),
        ("grids/today", "no such file"),
        ("board.txt", "no such file"),
        ("grids", "a folder"),
        ("CA/T?", "row 2 has an unknown cell"),
        ("CA/T!", "row 2: '!'"),
        ("C,A,,\nT,S,,\n,,E,R", "some cells are empty"),
        ("\tC\tA\nT\tS\t", "some cells are empty"),
        ("CA]" + " " * 100_000 + "TS!", "row 2"),
        ("3x3\nC A\nT S", "the size given is '3x3', but the grid is 2x2"),
        ("|A| |C|\n| |E|F|", "some cells are empty"),
        ("| A | | C |\n|---|---|---|\n| D | | F |", "some cells are empty"),
        ("┌───────┐\n│ A   C │\n│   E F │\n└───────┘", "some cells are empty"),
        ("A   C\n  E F\nG H", "some cells are empty"),
        ("  B C\nD E", "some cells are empty"),
        ("A,,C\nD,,F", "some cells are empty"),
        ("A B C\nD E F\n\nGHI\nJKL", "'GHI' could be a row"),
        ("ABCD\nEFGH\n\nIJK\nMNOP", "'IJK' could be a row"),
        ('{"board": "Mini", "grid": ["CA", "TS"]}', "the board could be 'board' or 'grid'"),
        ("CAT\nDOG\nEMU\n\nCOD\nGOT", "'COD' could be a row, or text below the grid"),
        ("C A T\nD O G\nE M U\nCOD", "'COD' could be a row, or text below the grid"),
        ('["CAT ", " DOG"]', "Write # for each hole"),
        ('[["C", "A", ""], [null, "T", "S"]]', "Write # for each hole"),
        ('["A B", "CDE", "F G"]', "Write # for a hole"),
        ("CAT \n DOG", "Write # for each hole"),
        ("T\n-ING\nA/E\nS", "either/or tiles, such as A/E, are not supported"),
        ('{"width": 2, "height": 8, "letters": "abcdefghijklmnop"}', "given is '2x8', but the grid is 4x4"),
        ('{"letters": ["C", "A", "T", "D", "O", "G"]}', "6 letters do not make a square"),
        ("##/##", "no tiles"),
        ("", "no tiles"),
        ("/".join(["A" * 101] * 100), "the limit is 10,000"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(cli, tmp_path, monkeypatch, board, message):
    (tmp_path / "grids").mkdir()
    monkeypatch.chdir(tmp_path)
    code, out, err = cli("words", board)
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("board", ["QuI/TE", "QU I/T E"])
def test_a_qu_tile_spells_two_letters(board):
    assert {"QUIT", "QUITE", "QUIET"} <= {found.word for found in find_words(read_board(board))}


def test_q_is_qu_only_when_it_says_so(words_on):
    assert words_on("QU A/T S", "SQUAT\nQAT") == (["SQUAT"], 2)
    assert words_on("Q A/T S", "SQUAT\nQAT") == (["QAT"], 1)
    assert words_on("Q A/T S", "SQUAT\nQAT", "--qu") == (["SQUAT"], 2)


@pytest.mark.parametrize(("board", "cells"), [("NY A/X X", 2), ("N Y/A X", 3)])
def test_a_word_runs_over_one_long_tile_or_two_short(board, cells):
    assert len(trace(read_board(board), "ANY")) == cells


def test_a_word_counts_once(words_on):
    assert words_on("EBE/EFE", "BEE\nbee\nFEE\nBEEF") == (["BEEF", "BEE", "FEE"], 3)


def test_no_cell_is_its_own_neighbour(cli):
    assert cli("check", "CAT/", "ACT", "ATT", "--wrap", "--revisit").out == "true\nfalse\n"


def test_repetitive_boards_are_answered_without_a_full_search(cli):
    board = "/".join(["AAAAAA"] * 5 + ["AAAAAB"])
    assert cli("check", board, "A" * 36, "A" * 30 + "BB", "A" * 35 + "B").out == "false\nfalse\ntrue\n"
    assert cli("check", "A" * 16, "A" * 60 + "B", "A" * 60, "--revisit").out == "false\ntrue\n"


def test_a_trace_that_runs_out_of_time_does_not_answer_false():
    # With rook moves, a path through every cell of an odd board cannot start beside a corner.
    grid = read_board("/".join(["ABAAAAA"] + ["AAAAAAA"] * 6), Rules(moves="rook"))
    with pytest.raises(OutOfTime):
        trace(grid, "A" * 48 + "B", time_limit=0.01)


def test_a_clue_file_as_a_board_lends_its_rules(cli, chad_file, write):
    assert cli("check", chad_file, "PALACE").out == "true\n"
    assert cli("check", chad_file, "PALACE", "--no-revisit").out == "false\n"
    code, _, err = cli("words", write("open", "title: x\nwords:\n\n# pets\n- CAT"))
    assert code == 2
    assert "must have one answer" in err


@st.composite
def grids(draw):
    tile = st.sampled_from(
        ["A", "B", "E", "QU", "TH", "7", "Ж", "Σ", "#", "か", "कि", "क्", "ष", "ช้", "ש", "🇫🇷"]
    )
    columns = draw(st.integers(1, 5))
    rows = st.lists(st.lists(tile, min_size=columns, max_size=columns), min_size=1, max_size=5)
    return Grid.from_rows(draw(rows.filter(lambda rows: set().union(*rows) != {"#"})), Rules())


@given(grids(), st.booleans(), st.booleans())
def test_a_printed_board_reads_back_the_same(grid, colour, boxes):
    assert read_board(str(grid)) == grid
    assert read_board("\n".join(box(grid, Terminal(colour, boxes)))) == grid


@given(st.text() | st.text("AbQu #.?/|,;-+()[]\n\t─│┌é\u0301ß1"))
def test_any_text_is_a_rectangle_or_an_input_error(text):
    with suppress(InputError):
        grid = read_board(text)
        assert len(grid.tiles) == grid.shape.area
        assert read_board(str(grid)) == grid


def test_a_json_object_may_stand_in_a_markdown_fence(cli, write):
    assert cli("check", write("board.txt", '```json\n{"board": ["CA", "TS"]}\n```\n'), "CAT").out == "true\n"
