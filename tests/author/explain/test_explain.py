"""What an explanation says, and the command that shows it."""

import re

import pytest

import reconstruct
from reconstruct import OutOfTime, build, load, loads, solve
from reconstruct.author.explain import can_reason_out, explain
from reconstruct.deadline import Deadline

MEDIUM = """
size: 4x4
words: [BROKE, CLARIFY, EARLY, FAIRY, FRONT, THRIVE, TOAD]
"""
HARD_GOGEN = """
rules: {revisit: true}
alphabet: A-Y
distinct: true
grid: V.K.J/...../L.M.F/...../R.Q.X
words: [BLEW, CAPABLE, DINGY, NUMB, PAPACY, SOAP, SPORT, UNIFY]
"""


def techniques(explanation):
    return [step.technique for step in explanation.steps]


@pytest.fixture(scope="module")
def chad(chad_file):
    return explain(load(chad_file))


def test_chad_is_counted_then_built_and_last_turned(chad):
    assert len(chad.steps) <= 25
    assert "16 different letters" in chad.steps[0].text
    assert re.match(r"'A' needs 7 free neighbours.* only in the centre", chad.steps[1].text)
    assert "straight-line" in techniques(chad)
    assert techniques(chad)[-1] == "orientation"
    assert str(chad.steps[-1].grid) == "WMET/OCGN/HRAI/YLFP"
    assert chad.difficulty == "easy"


def test_a_tile_once_placed_stays(chad):
    for step in chad.steps:
        assert all(
            tile in (".", last) for tile, last in zip(step.grid.tiles, "WMETOCGNHRAIYLFP", strict=True)
        )


def test_each_step_names_the_clues_of_the_words_that_it_cites(chad):
    for step in chad.steps:
        cited = set(re.findall("[A-Z]{3,}", step.text))
        assert step.clues or step.technique == "symmetry"
        assert all(any(word in clue.text for clue in step.clues) for word in cited)


def test_a_clue_that_the_solution_does_not_need_is_in_no_step():
    puzzle = build(grid="CA/T.", words=["CATS"], clues=[{"letter": "Z", "not-at": "row 2"}])
    explanation = explain(puzzle)
    assert str(explanation.steps[-1].grid) == "CA/TS"
    assert not any("Z" in clue.text for step in explanation.steps for clue in step.clues)


def test_a_puzzle_unique_up_to_symmetry_is_explained_to_the_end():
    result = solve(puzzle := loads(MEDIUM))
    explanation = explain(puzzle, result=result)
    assert (explanation.verdict, explanation.difficulty) == ("unique-up-to-symmetry", "medium")
    assert explanation.steps[-1].grid == result.grid
    assert not can_reason_out(puzzle, result.grid, "easy")
    assert can_reason_out(puzzle, result.grid, "medium")


def test_a_what_if_makes_a_puzzle_hard():
    explanation = explain(loads(HARD_GOGEN))
    assert explanation.difficulty == "hard"
    assert "cases" not in techniques(explanation)
    step = explanation.steps[techniques(explanation).index("what-if")]
    assert re.search(r"Suppose (it|'[A-Y]') is at r\dc\d\..* So '[A-Y]' is", step.text)


def test_where_the_rules_run_out_it_splits_into_cases_and_says_so():
    needs_dice = explain(build(grid="A./", dice=["AB", "C"]))
    assert needs_dice.difficulty == "hard"
    assert "split into cases" in needs_dice.steps[-1].text


def test_several_answers_are_taken_as_far_as_they_are_forced():
    explanation = explain(
        build(grid="C../...", distinct=True, words=["CAT"], clues=[{"word": "CA", "straight": "down"}])
    )
    assert (explanation.verdict, explanation.difficulty, explanation.complete) == ("multiple", None, True)
    assert explanation.effort is None
    assert str(explanation.steps[-1].grid) == "C../A.."


def test_an_impossible_puzzle_ends_in_its_contradiction(cli):
    outcome = cli("explain", "-", stdin="grid: C.../...T\nwords: [CAT]\ndistinct: true\n")
    assert outcome.code == 1
    assert "'A' must touch 'C' and 'T' (CAT)" in outcome.out
    assert "no grid meets the clues" in outcome.out


def test_nothing_is_explained_or_graded_once_time_is_out(cli, chad_file):
    with pytest.raises(OutOfTime):
        explain(load(chad_file), deadline=Deadline(0))
    outcome = cli("explain", chad_file, "--time-limit", 0)
    assert (outcome.code, outcome.out) == (3, "")
    late = reconstruct.explain(load(chad_file), time_limit=0)
    assert (late.verdict, late.effort, late.steps, late.complete) == ("undecided", None, (), False)


def test_the_library_explains_with_short_reprs():
    explanation = reconstruct.explain(build(grid="CA/T.", words=["CATS"]))
    assert isinstance(explanation, reconstruct.Explanation)
    assert re.fullmatch(r"<Explanation: unique, easy, effort \d+, \d steps>", repr(explanation))
    assert repr(explanation.steps[0]) == "<Step: given, 'Write in the given letters.'>"


@pytest.mark.parametrize(
    ("keys", "bank"),
    [
        ({"grid": "M./..", "words": ["MOON"]}, "MNOO"),
        ({"grid": "C../...", "words": ["CAT"], "clues": [{"word": "CA", "straight": "down"}]}, ""),
        ({"grid": "CA/TS", "words": ["CATS"]}, ""),
    ],
)
def test_there_is_a_bank_of_letters_only_if_the_steps_count_them_all(keys, bank):
    assert "".join(explain(build(**keys)).letter_bank) == bank


def test_a_wholly_given_grid_takes_one_step():
    hunt = build(grid="CAT/GOD", words=["COT"], clues=[{"cover": ["CAT", "DOG"], "once": True}])
    explanation = explain(hunt)
    assert (techniques(explanation), explanation.effort) == (["given"], 1)


def test_the_command_shows_the_grid_as_it_fills(cli, chad_file):
    outcome = cli("explain", chad_file)
    assert outcome.code == 0
    assert "│ .  . [A] . │" in outcome.out
    assert re.search(r"Difficulty: easy, in \d+ steps. Effort: \d+.", outcome.out)


def test_json_has_the_promised_keys(cli, chad_file, chad):
    data = cli("explain", chad_file, "--json").json
    first, last = data["steps"][0], data["steps"][-1]
    assert (data["difficulty"], data["effort"]) == ("easy", chad.effort)
    assert "".join(data["letter_bank"]) == "ACEFGHILMNOPRTWY"
    assert (first["technique"], first["grid"]) == ("count", [["."] * 4] * 4)
    assert {"line": 6, "text": "FRAGMENT"} in first["clues"]
    assert last["grid"][0] == list("WMET")


def test_a_bad_file_is_named_with_its_line(cli, write):
    outcome = cli("explain", write("bad.yaml", "size: 4x4\nwrods: [CAT]\n"))
    assert outcome.code == 2
    assert "bad.yaml:2" in outcome.err
