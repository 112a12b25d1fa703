"""Relations, liars, quotas, word lists and knights are argued as a person would argue them."""

import pytest

from reconstruct import build, explain, load
from reconstruct.game.hints import Hinter
from tests.conftest import ROOT


def told(**keys):
    return " ".join(step.text for step in explain(build(**keys)).steps)


def told_of_letters(size, letters, clues, **keys):
    return told(size=size, alphabet=list(letters), distinct=True, clues=clues, **keys)


@pytest.mark.parametrize(
    ("name", "technique"), [("flats", "relation"), ("witnesses", "true-or-false"), ("supper", "word-list")]
)
def test_the_bundled_puzzles_need_no_guessing(name, technique):
    puzzle = load(ROOT / "puzzles" / f"{name}.yaml")
    explanation = explain(puzzle)
    assert (explanation.verdict, explanation.difficulty) == ("unique", "medium")
    assert any(technique in step.techniques for step in explanation.steps)
    hinter, draft = Hinter(puzzle), puzzle.givens
    while (hint := hinter.hint(draft)).kind == "step":
        assert "cases" not in hint.text
        draft = hint.grid
    assert draft == explanation.steps[-1].grid


def test_a_relation_keeps_a_letter_off_one_side_in_the_setters_words():
    text = " ".join(step.text for step in explain(load(ROOT / "puzzles" / "flats.yaml")).steps)
    assert """A clue says "Mia lives on a lower floor than Nina", so 'N' is not in the bottom row.""" in text


def test_a_letter_keeps_away_from_all_the_cells_of_one_that_it_may_not_touch():
    text = told_of_letters(
        "1x3", "ABC", [{"letter": "A", "not-touches": "B"}, {"letter": "A", "left-of": "C"}]
    )
    assert "A is not next to B, so 'A' is at r1c1" in text
    assert "Suppose" not in text


def test_one_lie_makes_the_other_statements_true():
    claims = [
        {"letter": "A", "at": "row 2"},
        {"letter": "B", "below": "A"},
        {"letter": "C", "at": "column 1"},
    ]
    text = told_of_letters("2x2", "ABCD", [{"count": 2, "of": claims}], grid="A./..")
    assert """With 'A' at r1c1, the first statement, "A is in row 2", is false.""" in text
    assert "and the first is, so the second and third are true." in text
    assert "The third statement is true: C is in column 1, so 'C' is at r2c1." in text


def test_a_statement_that_is_left_to_be_the_lie_is_denied():
    claims = [{"letter": "A", "at": "row 1"}, {"letter": "B", "at": "row 2"}]
    text = told_of_letters("2x2", "ABCD", [{"count": 1, "of": claims}], grid="A./..")
    assert "The second statement is false: B is not in row 2, so 'B' is at r1c2." in text


def test_a_statement_is_true_if_its_other_letter_has_nowhere_else_to_be():
    claims = [{"letter": "A", "left-of": "B"}, {"letter": "B", "left-of": "C", "say": "B comes before C."}]
    text = told_of_letters("1x3", "ABC", [{"letter": "A", "at": "r1c1"}, {"count": 1, "of": claims}])
    assert """With 'A' at r1c1, the first statement, "A is to the left of B", is true.""" in text
    assert """The second statement, "B comes before C", is false, so 'B' is at r1c3.""" in text
    assert "Suppose" not in text


def test_neither_of_two_relations_is_read_as_two_denials():
    neither = {"not": {"any": [{"letter": "B", "below": "A"}, {"letter": "C", "right-of": "D"}]}}
    text = told_of_letters("2x2", "ABCD", [neither], grid="A./..")
    assert "B is not below A, so 'B' is at r1c2." in text
    assert "Suppose" not in text


def test_a_finding_follows_a_long_clue_as_a_sentence_of_its_own():
    clue = {"reads": ["r1c1", "r1c2", "r2c2", "r2c1"], "dictionary": "common"}
    assert "and r2c1. Only JUMP fits JUM?." in told(grid="JU/.M", clues=[clue])


def test_two_statements_that_clash_clear_the_rest():
    text = " ".join(step.text for step in explain(load(ROOT / "puzzles" / "witnesses.yaml")).steps)
    assert "cannot both be true. Only one of the five statements may be false, so the first, third" in text


def test_a_quota_that_takes_every_vowel_places_them():
    clues = [{"letter": "vowels", "at": "row 1", "count": "2+"}, {"letter": "A", "at": "column 1"}]
    assert "and only 'A' and 'E' can be there, so" in told_of_letters("2x3", "AEBCDF", clues)


def test_a_word_within_a_place_keeps_each_letter_there():
    clues = [{"word": "AB", "within": "row 1"}, {"letter": "A", "at": "column 1"}]
    assert "AB has all its letters in row 1, so 'A' is at r1c1" in told_of_letters("2x3", "ABCDEF", clues)


def test_a_pattern_that_one_word_fits_is_named_before_it_is_used():
    steps = explain(build(grid="Z..../", clues=[{"word": "Z.BR.", "dictionary": "common"}])).steps
    assert steps[1].text == "The only word that fits Z?BR? is ZEBRA."
    assert str(steps[-1].grid) == "ZEBRA/"


def test_a_pattern_that_several_words_fit_lists_those_that_are_left():
    clues = [{"word": "CROW.", "dictionary": "common"}]
    text = told(grid="CROW./", clues=[*clues, {"letter": "S", "count": 0}], alphabet=list("CROWDS"))
    assert "can only be CROWD" in text


def test_a_line_is_filled_by_the_only_word_that_fits():
    assert "only ECHO fits E?HO." in told(grid="E.HO/", clues=[{"reads": "row 1", "dictionary": "common"}])


def test_a_knights_neighbours_are_not_said_to_touch():
    text = told(
        grid="C../.../..T",
        rules={"moves": "knight"},
        words=["CAB", "BOD"],
        distinct=True,
        clues=[{"letter": "A", "at": "row 2"}],
    )
    assert "must be a knight's move from" in text
    assert not any(phrase in text for phrase in ("touch", "next to", "neighbour"))
