"""`no-other-words`: its word lists, its exceptions, and what is claimed of a puzzle that has it."""

from itertools import islice

import pytest

from reconstruct import Grid, InputError, build, dumps, find_words, load, loads, read_board, review, solve
from reconstruct.solver.annealer.runs import batches
from reconstruct.web.text_edits import Change, amended
from tests.conftest import ROOT

WHOLE_LIST = ROOT / "puzzles" / "whole-list.yaml"


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("no-other-words: true", "FOX"),
        ("no-other-words:\nwords: [FOX]", None),
        ("no-other-words: false", None),
        ("no-other-words: {min-length: 4}", None),
        ("no-other-words: {except: [fox]}", None),
        ("no-other-words: {}\nsecret: FOX", None),
        ("clues: [{no-other-words: true}, {cover: [FOX]}]", None),
        ("clues: [{no-other-words: true}, {word: FOX, from: each row}]", None),
        ("clues: [{no-other-words: true}, {any: [{word: FOX}]}]", "FOX"),
    ],
)
def test_which_words_are_allowed(rest, reason):
    puzzle = loads(f"grid: FOX/\n{rest}")
    assert {*loads(dumps(puzzle)).conditions} == {*puzzle.conditions}
    assert solve(puzzle).reason == (reason and f"{reason} can be traced too")


def test_common_forbids_fewer_words_than_all():
    verdicts = [
        solve(build(grid="ZAX/", no_other_words={"dictionary": each})).verdict for each in ("all", "common")
    ]
    assert verdicts == ["impossible", "unique"]


def test_a_word_list_is_beside_the_clue_file_and_never_opened_for_the_browser(write, cli):
    write("mine.txt", "xyz\n")
    file = write("puzzle.yaml", "grid: XYZ/\nno-other-words: {dictionary: mine.txt}")
    assert solve(load(file)).reason == "XYZ can be traced too"
    assert solve(loads(dumps(load(file)), folder=file.parent)).verdict == "impossible"
    assert "in the browser cannot name one" in cli("play", file, "--no-browser").err
    with pytest.raises(InputError, match="in the browser cannot name one"):
        amended(file.read_text(), Change("revisit"))


def test_it_cannot_be_nested():
    with pytest.raises(InputError, match="cannot be inside another clue"):
        loads("clues: [{not: {no-other-words: true}}]")


def test_it_keeps_its_exceptions_when_a_word_is_dropped():
    puzzle = load(WHOLE_LIST)
    fewer = puzzle.edited(clue for clue in puzzle.clues if clue.word != "LAME")
    assert "except: [LAME]" in dumps(fewer)
    assert solve(loads(dumps(fewer))).grid == solve(puzzle).grid
    with pytest.raises(InputError, match="except"):
        amended(WHOLE_LIST.read_text(), Change("drop", "LAME"))


@pytest.mark.parametrize(("words", "slips"), [("tap\n", ["TAP"]), ("tap\npat\n", [])])
def test_a_slip_is_judged_as_the_corrected_file_would_be(write, words, slips):
    """With TAP in place of PAT, TAP is allowed and PAT is not."""
    settings = {"dictionary": str(write("words.txt", words))}
    puzzle = build(grid="TAP/", clues=[{"word": "PAT", "from": "r1c1"}], no_other_words=settings)
    found = review(puzzle, answer=read_board("TAP/"))
    assert [slip.meant for slip in found.slips if slip.mends and slip.typed == "PAT"] == slips


def test_the_annealer_learns_which_words_to_keep_out():
    words = ["PLANET", "ORBIT", "COMET", "PLAN", "PLANE", "LANE", "COME"]
    puzzle = build(size=5, words=words, no_other_words={"min-length": 4, "dictionary": "common"})
    find = next(each for each in islice(batches(puzzle, 0), 2000) if each and each.is_solution)
    found = find_words(Grid(puzzle.shape, find.tiles), min_length=4, common=True)
    assert {each.word for each in found} == puzzle.named_words
