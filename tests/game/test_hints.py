from functools import cache
from threading import Event

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reconstruct import OutOfTime, build, load, solve
from reconstruct.board.grid import UNKNOWN
from reconstruct.board.symmetry import images
from reconstruct.game import hints
from reconstruct.game.clue_status import draft_grid
from reconstruct.game.hints import Hinter
from reconstruct.puzzle.checker import is_solution
from tests.release.observing import FOLDER


@cache
def solved(name):
    puzzle = load(FOLDER / "d7725c9" / "clue-files" / f"{name}.yaml")
    return puzzle, Hinter(puzzle), solve(puzzle).grid


def chad_hint(rows):
    puzzle, hinter, _ = solved("chad")
    return hinter.hint(draft_grid(puzzle, rows.replace("/", "")))


def following(hinter, grid):
    """Each grid on the way to the end, with the hint for it."""
    for _ in range(2 * len(grid.tiles) + 2):
        yield grid, (hint := hinter.hint(grid))
        if hint.kind == "remark":
            return
        grid = hint.grid
    pytest.fail("the hints go round in a circle")


def differing(grid, other):
    return {cell for cell, tile in enumerate(grid.tiles) if tile not in (UNKNOWN, other.tiles[cell])}


@settings(max_examples=30)
@given(st.sampled_from(["chad", "starter", "generated-gogen", "generated-words", "manana"]), st.data())
def test_hints_finish_any_grid_and_spare_what_is_right(name, data):
    puzzle, hinter, answer = solved(name)
    cells = st.sampled_from(answer.shape.cells)
    tiles = list(data.draw(st.sampled_from(images(answer))).tiles)
    for cell in data.draw(st.sets(cells, min_size=1)):
        tiles[cell] = UNKNOWN
    for cell in data.draw(st.sets(cells, max_size=2)):
        tiles[cell] = data.draw(st.sampled_from(puzzle.alphabet))

    for grid, hint in following(hinter, draft_grid(puzzle, tiles)):
        fewest = min(len(differing(grid, image)) for image in images(answer))
        nearest = [image for image in images(answer) if len(differing(grid, image)) == fewest]
        if hint.kind == "wrong":
            assert any(differing(grid, hint.grid) <= differing(grid, image) for image in nearest)
        elif hint.kind == "turned":
            assert not differing(hint.grid, answer)
            assert set(grid.tiles) <= set(hint.grid.tiles) | {UNKNOWN}
        elif hint.kind == "step":
            assert not differing(grid, hint.grid)
            assert {grid.tiles[cell] for stage in hint.stages for cell in stage.cells} == {UNKNOWN}
    assert is_solution(puzzle, grid)


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        ("WMET/OCGN/HR.I/YLFP", "The only cell left for 'A' is r3c3."),
        ("WMET/OC.N/HRAI/YLFP", "The only cell left for 'G' is r2c3."),
        ("WME./..../X.../....", "'X' at r3c1 is wrong."),
        ("TEMW/NGCO/IARH/PFYL", "in a mirror. That way round, 'Y' at r4c3 and 'L' at r4c4 do not belong."),
        ("WE../.GC./.AR./....", "That way round, 'W' at r1c1 does not belong."),
    ],
)
def test_a_hint_is_about_the_players_own_grid(rows, text):
    hint = chad_hint(rows)
    assert [stage.title[:3] for stage in hint.stages] == ["Whe", "Why", "The"]
    assert hint.stages[-1].text.endswith(text)
    assert "Recall" not in hint.text


@pytest.mark.parametrize(
    ("rows", "turned"),
    [("TEMW/NGCO/IARH/PF..", "WMET/OCGN/HRAI/..FP"), (".E../.G../.A../....", "..E./..G./..A./....")],
)
def test_a_mirror_image_is_turned_and_not_rubbed_out(rows, turned):
    hint = chad_hint(rows)
    assert (hint.kind, str(hint.grid)) == ("turned", turned)


def test_an_early_letter_does_not_make_the_next_step_harder():
    hint = chad_hint("W.../..../..../....")
    assert "Leave 'W' aside" in hint.text
    assert hint.text.endswith("This choice saves turning your letters later.")
    assert str(hint.grid) == "W.../..../..A./...."


def test_trial_and_error_fills_a_cell_even_if_the_letters_so_far_are_symmetric():
    puzzle, hinter, _ = solved("trampoline")
    assert hinter.hint(draft_grid(puzzle, "MOON" + UNKNOWN * 12)).grid.tiles.count(UNKNOWN) == 11


def test_long_reasoning_is_kept_for_those_who_ask(monkeypatch):
    monkeypatch.setattr(hints, "_LONGEST_HINT", 20)
    hint = chad_hint("W.../..../..../....")
    _, why, answer = hint.stages
    assert why.text.startswith("No short step")
    assert (answer.text, " ".join(answer.reasoning)) == ("Write 'A' at r3c3.", hint.text)


@pytest.mark.parametrize(("start", "answer"), [("C..", "CAT"), ("T..", "TAC")])
def test_hints_follow_the_players_own_orientation(start, answer):
    puzzle = build(size="1x3", words=["CAT"])
    *_, (grid, _) = following(Hinter(puzzle), draft_grid(puzzle, start))
    assert "".join(grid.tiles) == answer


@pytest.mark.parametrize(
    ("clues", "draft", "text"),
    [
        ([{"word": "CAT"}], "C..Z", "'A' is at r1c2"),
        ([{"word": "CAT"}], "CAT.", "the choice is yours"),
        ([{"word": "CAT"}], "CZ..", "'Z' at r1c2 is wrong."),
        ([{"word": "CAT"}], "Y..Z", "'Y' at r1c1 and 'Z' at r1c4 cannot all be right."),
        ([{"word": "CAT", "straight": "right"}], "TAC.", "another way round"),
        ([{"word": "CAT"}, {"word": "DOG"}], "....", "No grid meets these clues"),
    ],
)
def test_hints_without_one_answer_claim_only_what_is_proved(clues, draft, text):
    puzzle = build(size="1x4", clues=clues)
    assert text in Hinter(puzzle).hint(draft_grid(puzzle, draft)).text


def test_of_letters_that_clash_only_one_is_rubbed_out():
    puzzle = build(size="1x5", words=["CAT"])
    hint = Hinter(puzzle).hint(draft_grid(puzzle, "Y.Z.X"))
    assert "".join(hint.grid.tiles) == "Y...X"
    hint = Hinter(puzzle).hint(draft_grid(puzzle, "YW..X"))
    assert hint.grid.tiles.count(UNKNOWN) == 3


def test_a_cancelled_hint_claims_nothing(chad_file):
    puzzle, cancel = load(chad_file), Event()
    cancel.set()
    with pytest.raises(OutOfTime):
        Hinter(puzzle).hint(draft_grid(puzzle, "Z" * 16), cancel=cancel)


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (".Z../..../..../....", "One of your letters is not in the answer."),
        ("Y..Y/..../..../....", "You have used a letter more often than the answer does."),
    ],
)
def test_a_letter_that_does_not_belong_is_told_from_one_used_too_often(rows, why):
    assert chad_hint(rows).stages[1].text == why


@pytest.mark.parametrize(
    ("clue", "stages"),
    [
        (
            {"word": "CAT", "to": "r1c1"},
            [
                "Look at r1c1, with the clue on CAT.",
                "Where must the last letter of CAT be?",
                "CAT ends at r1c1, so r1c1 holds 'T'.",
            ],
        ),
        (
            {"all": [{"letter": "T", "at": "top-left"}, {"word": "CAT"}]},
            [
                "Look at r1c1, with the marked clue.",
                "It needs no working out: the marked clue names this cell, and the letter in it.",
                "A clue puts 'T' at r1c1.",
            ],
        ),
    ],
)
def test_each_stage_adds_something_and_only_the_last_names_the_letter(clue, stages):
    puzzle = build(size="2x3", clues=[clue])
    assert [stage.text for stage in Hinter(puzzle).hint(puzzle.givens).stages] == stages
