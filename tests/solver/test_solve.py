"""Verdicts, their exit codes, and what is shown with them."""

from itertools import count
from threading import Event

import pytest

from reconstruct import Verdict, build, load, loads, read_board, solve
from reconstruct.deadline import Deadline
from reconstruct.solver.engine import EngineReply
from reconstruct.solver.sat.prover import Prover

CHAD = [list(row) for row in ("WMET", "OCGN", "HRAI", "YLFP")]
PUZZLES = {
    "unique": "grid: CA/T.\nwords: [CATS]",
    "unique-up-to-symmetry": "size: 1x3\nwords: [CAT]",
    "multiple": "grid: CA/..\nwords: [CATS]",
    "impossible": "size: 2x2\nwords: [CAT, DOG]",
}
ENGINES = ["auto", "cp-sat", "csp"]


@pytest.mark.parametrize("engine", ENGINES)
def test_chad(cli, chad_file, engine):
    data = cli(chad_file, "--engine", engine, "--json").json
    assert (data["verdict"], data["grid"], data["other_grid"]) == ("unique", CHAD, None)
    assert len(data["paths"]) == 8
    for each in data["paths"]:
        assert "".join(CHAD[row - 1][column - 1] for row, column in each["path"]) == each["word"]
    assert data["words"][0]["word"] == "ACROMEGALY"
    assert min(len(found["word"]) for found in data["words"]) == 8


def test_chad_as_text(cli, chad_file):
    out = cli(chad_file).out
    for expected in ("│ W M E T │", "Verdict: unique", "r3c3 r2c3 r1c3", "10 letters: acromegaly"):
        assert expected in out


def test_without_the_comet_move_chad_has_a_mirror_image(cli, chad_file):
    text = chad_file.read_text().replace(", first-move: horizontal", "")
    data = cli("solve", "-", "--all", "--json", stdin=text).json
    assert (data["verdict"], data["complete"]) == ("unique-up-to-symmetry", True)
    assert data["grids"] == [CHAD, [list(column) for column in zip(*CHAD, strict=True)]]


@pytest.mark.parametrize(
    ("puzzle", "flags", "verdict", "code"),
    [
        ("unique", "--require-unique", "unique", 0),
        ("unique", "--first", "found", 0),
        ("unique", "--first --require-unique", "found", 3),
        ("unique", "--time-limit 0", "undecided", 3),
        ("unique-up-to-symmetry", "", "unique-up-to-symmetry", 0),
        ("unique-up-to-symmetry", "--require-unique", "unique-up-to-symmetry", 1),
        ("unique-up-to-symmetry", "--require-unique --allow-symmetry", "unique-up-to-symmetry", 0),
        ("multiple", "", "multiple", 0),
        ("multiple", "--require-unique --allow-symmetry", "multiple", 1),
        ("impossible", "", "impossible", 1),
    ],
)
def test_exit_codes(cli, puzzle, flags, verdict, code):
    outcome = cli("solve", "-", "--json", *flags.split(), stdin=PUZZLES[puzzle])
    assert (outcome.json["verdict"], outcome.code) == (verdict, code)


def test_each_file_is_tried_and_bad_input_wins(cli, write):
    good, clash, bad = write("a.yaml", PUZZLES["unique"]), write("b.yaml", PUZZLES["impossible"]), "c.yaml"
    assert cli(clash, good).code == 1
    outcome = cli(bad, good, clash, "--json")
    assert outcome.code == 2
    assert [each.get("verdict") or each["error"] for each in outcome.objects] == [
        "c.yaml: no such file",
        "unique",
        "impossible",
    ]


def test_too_many_letters_is_said_plainly(cli):
    data = cli("solve", "-", "--json", stdin=PUZZLES["impossible"]).json
    assert data["conflict"] == [{"line": 2, "text": "CAT"}, {"line": 2, "text": "DOG"}]
    assert data["conflict_minimal"]
    assert "6 letters, 4 cells" in cli("solve", "-", stdin=PUZZLES["impossible"]).out


def test_a_hole_needs_a_blank_face():
    assert solve(build(grid="C#/AT", dice="classic")).reason == "1 hole, 0 dice with a blank face"


def test_two_grids_are_side_by_side_with_their_differences_marked(cli):
    out = cli("solve", "-", stdin=PUZZLES["multiple"]).out
    assert "│ C  A │  │ C  A │" in out
    assert "│[S][T]│  │[T][S]│" in out or "│[T][S]│  │[S][T]│" in out


@pytest.mark.parametrize("engine", ENGINES)
def test_a_cell_that_could_hold_anything_counts(engine):
    puzzle = build(grid="CA/T.", words=["CAT"])
    assert solve(puzzle, engine=engine).verdict == "multiple"
    whole, cut = (solve(puzzle, engine=engine, all_grids=True, limit=limit) for limit in (26, 25))
    assert (len(whole.grids), whole.complete, len(cut.grids), cut.complete) == (26, True, 25, False)


@pytest.mark.parametrize("engine", ENGINES)
def test_an_absent_word_can_make_it_impossible(engine):
    result = solve(build(size=2, words=["CAT"], absent=["ACT"]), engine=engine)
    assert (result.verdict, len(result.conflict)) == ("impossible", 2)


def test_a_typing_slip_is_among_the_clues_that_clash(cli, chad_file):
    data = cli(
        "solve", "-", "--json", stdin=chad_file.read_text().replace("CHORAL", "CHORAL, FARGMENTS")
    ).json
    assert data["verdict"] == "impossible"
    assert "FARGMENTS" in [clue["text"] for clue in data["conflict"]]


@pytest.mark.parametrize("engine", ["cp-sat", "csp"])
@pytest.mark.parametrize("truth", list(PUZZLES))
def test_time_running_out_at_any_moment_claims_nothing_false(monkeypatch, engine, truth):
    """The clock is made to expire at its first look, then its second, and so on."""
    for looks in count():
        clock = count()
        remaining = property(lambda _, clock=clock, looks=looks: 60.0 * (next(clock) < looks))
        with monkeypatch.context() as patch:
            patch.setattr(Deadline, "remaining", remaining)
            result = solve(loads(PUZZLES[truth]), engine=engine)
        assert result.verdict in (truth, "undecided", "found")
        assert (result.grid is None) == (result.verdict in ("undecided", "impossible"))
        if result.conflict_minimal:
            assert len(result.conflict) == 2
        if next(clock) <= looks:
            assert result.verdict == truth
            break


def test_cancelling_keeps_what_was_known(chad_file):
    cancel = Event()
    result = solve(load(chad_file), cancel=cancel, on_update=lambda _: cancel.set())
    assert (result.verdict, result.grid.rows) == (Verdict.FOUND, CHAD)


def test_a_wrong_grid_from_an_engine_is_never_shown(monkeypatch):
    monkeypatch.setattr(Prover, "find", lambda *_: EngineReply(read_board("CA/TX"), "cp-sat"))
    shown = []
    with pytest.raises(RuntimeError, match="the checker refused"):
        solve(build(size=2, words=["CATS"]), engine="cp-sat", on_update=shown.append)
    assert not shown


def test_ctrl_c_prints_what_was_known_and_exits_130(cli, chad_file, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Prover, "exclude", interrupt)
    outcome = cli(chad_file, "--json")
    assert (outcome.code, outcome.json["verdict"], outcome.json["grid"]) == (130, "found", CHAD)


def test_the_nearest_grid_breaks_only_the_clues_that_it_names(cli):
    text = "size: 2x2\nwords:\n  - CATS\n  - ACT\n  - CAST\n  - DOT"
    nearest = cli("-", "--json", stdin=text).json["nearest"]
    assert nearest["broken"] == [{"line": 6, "text": "DOT"}]
    assert sorted(tile for row in nearest["grid"] for tile in row) == [*"ACST"]
    for command in ("solve", "review"):
        assert "meets every clue but DOT (line 6)" in cli(command, "-", stdin=text).out
    assert cli("-", "--json", stdin="grid: CA/T.").json["nearest"] is None


def test_solve_says_what_would_mend_a_puzzle_and_takes_other_rules(cli, chad_file):
    assert "if paths may return to a cell" in cli(chad_file, "--no-revisit").out
    assert "CTAS on line 1 may be a slip for CATS" in cli("-", stdin="{grid: [CATS], words: [CTAS]}").out
    assert (
        cli("-", "--moves", "rook", "--json", stdin="{grid: CA/TS, words: [AT]}").json["verdict"]
        == "impossible"
    )


def test_solve_shows_the_secret_and_everyday_words(cli, chad_file):
    text = chad_file.read_text() + "secret: [Tenement, zoo]"
    found = cli("-", "--json", "--common", stdin=text).json
    assert [(each["word"], each["path"] and len(each["path"])) for each in found["secret"]] == [
        ("TENEMENT", 8),
        ("ZOO", None),
    ]
    words = {each["word"] for each in found["words"]}
    assert "FRAGMENT" in words
    assert "ACROMEGALY" not in words


def test_prose_is_told_what_a_clue_file_is(cli):
    text = "Chad and his dad played Boggle: they found FRAGMENT, PALACE and CHORAL.\nClue 1: W: top left"
    assert "reconstruct new" in cli("-", stdin=text).err


def test_a_stalled_search_for_the_clash_ends_with_what_it_has(monkeypatch):
    monkeypatch.setattr("reconstruct.solver.impossible.conflict._STALL_SECONDS", 0.0)
    result = solve(build(grid="A./..", words=["AB"], absent=["BA"]), time_limit=None, engine="cp-sat")
    assert (result.verdict, result.conflict_minimal) == ("impossible", False)


def test_a_puzzle_has_a_short_repr(chad_file):
    assert repr(load(chad_file)) == "<Puzzle 'Chad and his dad' 4x4, 9 clues>"
