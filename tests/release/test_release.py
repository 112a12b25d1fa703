"""What release 0.1.0 promises still holds. Anything may be added to it.

These tests use only the public API, the command and HTTP. Its saved games are opened in tests/browser.
"""

import shutil
from operator import attrgetter
from urllib.request import urlopen

import pytest

import reconstruct
from tests.release.observing import FOLDER, last_reply, options, outline, parameters, playing, recorded

LIBRARY = recorded("library")


def test_the_public_names_remain():
    assert set(LIBRARY["names"]) <= set(reconstruct.__all__)
    assert LIBRARY["verdicts"].items() <= {each.name: each for each in reconstruct.Verdict}.items()
    assert issubclass(reconstruct.InputError, ValueError)
    assert issubclass(reconstruct.OutOfTime, Exception)


@pytest.mark.parametrize(("name", "released"), LIBRARY["signatures"].items(), ids=LIBRARY["signatures"])
def test_every_call_that_worked_still_binds(name, released):
    now = [each.split(" ", 2) for each in parameters(attrgetter(name)(reconstruct))]
    by_name = {parameter: rest for parameter, *rest in now}
    for position, (parameter, kind, *default) in enumerate(each.split(" ", 2) for each in released):
        kind_now, *default_now = by_name.pop(parameter)
        assert kind_now == kind or (kind, kind_now) == ("KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD")
        assert not kind.startswith("POSITIONAL") or now[position][0] == parameter
        assert default in ([], default_now)
    assert all(default or kind.startswith("VAR") for kind, *default in by_name.values())


def test_the_documented_attributes_remain():
    puzzle = reconstruct.loads("title: T\nsource: S\nnote: N\nalphabet: ACST\ngrid: CA/T.\nwords: [CATS]")
    assert (puzzle.title, puzzle.source, puzzle.note, puzzle.distinct) == ("T", "S", "N", False)
    assert sorted(puzzle.alphabet) == list("ACST")
    clue = puzzle.clues[-1]
    assert (clue.text, clue.line) == ("CATS", 6)
    assert list(puzzle.with_clues([clue]).clues) == [clue]

    result = reconstruct.solve(puzzle, all_grids=True)
    assert (result.puzzle, result.verdict, result.other_grid) == (puzzle, "unique", None)
    assert (list(result.grids), result.complete) == ([result.grid], True)
    path = ((1, 1), (1, 2), (2, 1), (2, 2))
    assert [(each.clue, each.word, each.path) for each in result.paths] == [(clue, "CATS", path)]
    clash = reconstruct.solve(reconstruct.build(size="2x2", words=["CATS", "DOG"]))
    assert ([each.text for each in clash.conflict], clash.conflict_minimal) == (["CATS", "DOG"], True)
    assert isinstance(clash.reason, str)

    rules = reconstruct.Rules(revisit=True, wrap=False, moves="king", language="en")
    assert (rules.revisit, rules.wrap, rules.moves, rules.language) == (True, False, "king", "en")
    grid = reconstruct.read_board(str(result.grid))
    assert [list(row) for row in grid.rows] == [["C", "A"], ["T", "S"]]
    assert (reconstruct.trace(grid, "tact"), reconstruct.trace(grid, "cats")) == (None, path)
    assert reconstruct.trace(grid.with_rules(rules), "tact")
    lexicon = reconstruct.load_dictionary()
    assert "CAFE" in lexicon
    assert len(lexicon) > 100_000
    found = {each.word: each for each in reconstruct.find_words(grid, lexicon)}["CATS"]
    assert (found.spelling, found.points, found.path) == ("cats", 1, path)

    with pytest.raises(reconstruct.InputError) as caught:
        reconstruct.loads("size: 4\nwrods: [CAT]")
    error = caught.value
    assert ("wrods" in error.cause, "words" in error.fix, error.source, error.line) == (True, True, None, 2)


@pytest.mark.parametrize(("command", "released"), recorded("options").items(), ids=recorded("options"))
def test_every_option_remains(cli, command, released):
    now = options(cli(command, "--help").out)
    for option, takes in released.items():
        assert set(takes) <= set(now[option]) if isinstance(takes, list) else bool(now[option]) == takes


@pytest.mark.parametrize("case", recorded("outputs"), ids=lambda case: case["line"])
def test_every_json_key_and_exit_code_remains(cli, case):
    outcome = cli(*case["line"].split(), "--json", stdin=case["stdin"])
    assert outcome.code == case["code"]
    assert set(case["keys"].split(", ")) <= outline(outcome.objects)


@pytest.mark.parametrize(("name", "answer"), recorded("answers").items(), ids=recorded("answers"))
def test_a_clue_file_keeps_its_verdict_and_grid(name, answer):
    result = reconstruct.solve(reconstruct.load(FOLDER / "clue-files" / name))
    assert f"{result.verdict} {result.grid}" == answer


def test_the_settings_file_opens_and_every_route_answers(tmp_path, monkeypatch):
    monkeypatch.setenv("RECONSTRUCT_CONFIG", str(tmp_path))
    shutil.copy(FOLDER / "settings.json", tmp_path)
    with playing(str(FOLDER / "clue-files" / "chad.yaml")) as address:
        start = last_reply(address, "api/hunt/start", {})
        assert recorded("settings").items() <= (start["settings"] | {"format": 1}).items()
        for page in ("", "hunt", "puzzle"):
            with urlopen(address + page, timeout=60) as response:
                assert response.headers.get_content_type() == "text/html"
        for case in recorded("routes"):
            reply = last_reply(f"{address}api/", case["route"], case["fields"])
            assert set(case["keys"].split(", ")) <= outline(reply), case["route"]
