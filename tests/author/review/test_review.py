"""The review command, as an author uses it."""

from threading import Event

import pytest

from reconstruct import load, load_dictionary, loads, solve
from reconstruct.author.review import review
from reconstruct.deadline import NEVER, Deadline
from reconstruct.render.review import advice
from reconstruct.storage.blocklist import changes_file, load_blocklist

DRAFT = "size: 3x3\nwords: [HARVEST, RAIN]\n"
ANSWER = "HRV/IAE/NTS"


def reviewed(puzzle, deadline=NEVER, **options):
    return review(
        puzzle, dictionary=load_dictionary(), blocklist=load_blocklist(), deadline=deadline, **options
    )


def test_a_unique_puzzle_gets_its_spare_clues_and_its_grade(cli, chad_file):
    code, _, _ = outcome = cli("review", chad_file, "--json")
    found, puzzle = outcome.json, load(chad_file)
    assert (code, found["verdict"]) == (0, "unique")
    assert found["open_cells"] == found["suggestions"] == found["unsettled"] == []
    assert found["difficulty"] == cli("explain", chad_file, "--json").json["difficulty"]
    assert {"line": 6, "text": "FRAGMENT"} in found["redundant"]
    for spare in found["redundant"]:
        assert (
            solve(puzzle.with_clues(c for c in puzzle.clues if c.text != spare["text"])).verdict == "unique"
        )


def test_pasting_the_suggestions_leaves_only_the_answer(cli):
    out = cli("review", "-", "--answer", ANSWER, stdin=DRAFT).out
    assert "Open cells" in out
    assert "no line that says `clues:`" in out
    pasted = [line for line in out.splitlines() if line.startswith("  - ")]
    result = solve(loads("\n".join([DRAFT, "clues:", *pasted])))
    assert (result.verdict, str(result.grid)) == ("unique", ANSWER)
    assert len(pasted) <= 5


def test_a_free_cell_is_open(cli):
    found = cli("review", "-", "--json", stdin="{grid: CA/T., alphabet: [A, C, T]}").json
    assert found["open_cells"] == [{"cell": [2, 2], "tiles": ["A", "C", "T"]}]


def test_a_slip_is_named_with_the_clash_and_the_mend(cli):
    code, out, _ = cli("review", "-", stdin="grid: [SQUARE]\nwords: [ARE, SQAURE]")
    assert code == 1
    assert "SQAURE on line 2 may be a slip for SQUARE." in out
    assert out.endswith("There is a grid if you drop this clue:\n  line 2:   SQAURE\n")


def test_a_mistyped_given_is_a_slip(cli):
    assert (
        "r2c1 = R on line 1 may be a slip for T."
        in cli("review", "-", stdin="{grid: CA/RS, words: [CATS]}").out
    )


def test_made_up_words_are_not_taken_for_slips(cli):
    found = cli("review", "-", "--json", stdin="{size: 1x3, words: [TCA, CTA, ATC]}").json
    assert (found["verdict"], found["slips"]) == ("impossible", [])


def test_revisits_are_offered_and_can_be_tried_with_a_flag(cli):
    draft = "{size: 1x2, words: [EYE]}"
    assert "set `revisit: true` under `rules`" in cli("review", "-", stdin=draft).out
    assert cli("review", "-", "--revisit", "--json", stdin=draft).json["verdict"] == "unique-up-to-symmetry"


def test_an_answer_that_breaks_a_clue_fails(cli):
    outcome = cli("review", "-", "--answer", "TA/CS", "--json", stdin="{grid: CA/T., words: [CATS]}")
    assert outcome.code == 1
    assert [clue["text"] for clue in outcome.json["broken"]] == ["r1c1 = C", "r2c1 = T"]
    assert outcome.json["suggestions"] == []


@pytest.mark.parametrize(
    ("draft", "answer", "cause"),
    [
        ("size: 3", "AB/CD", "the answer is 2x2, but the puzzle is 3x3"),
        ("size: 2", "AB/C#", "whether r2c2 is a hole"),
        ("{size: 2, alphabet: A-C}", "AB/CD", "the answer has D"),
        ("{size: 2, distinct: true}", "AB/CA", "a tile twice"),
        ("{size: 1x2, dice: [AB, CD]}", "AB/", "cannot be rolled"),
    ],
)
def test_an_answer_of_the_wrong_pieces_is_bad_input(cli, draft, answer, cause):
    code, out, err = cli("review", "-", "--answer", answer, stdin=draft)
    assert (code, out) == (2, "")
    assert cause in err


def test_the_users_blocked_words_are_reported_with_a_path(cli):
    changes_file().parent.mkdir(parents=True)
    changes_file().write_text("cast")
    assert "C***  r1c1 r1c2 r2c2 r2c1" in cli("review", "-", stdin="{grid: CA/T., words: [CATS]}").out


def test_no_time_is_undecided(cli, chad_file):
    outcome = cli("review", chad_file, "--time-limit", "0", "--json")
    assert (outcome.code, outcome.json["verdict"], outcome.json["difficulty"]) == (3, "undecided", None)


def test_a_review_cut_short_claims_nothing_that_it_did_not_finish(chad_file):
    stop = Event()
    found = reviewed(load(chad_file), Deadline(None, stop), on_update=lambda _: stop.set())
    assert (found.result.verdict, found.unsettled) == ("unique", ("difficulty", "redundant"))
    assert [section.heading for section in advice(found)] == ["Blocked words", "Not settled"]
