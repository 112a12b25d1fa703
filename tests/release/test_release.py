"""What each release promises still holds. Anything may be added to it.

These tests use only the public API, the command and HTTP. The saved games are opened in
tests/browser/test_released_games.py.
"""

import shutil
from operator import attrgetter
from urllib.request import urlopen

import pytest

import reconstruct
from tests.release.observing import (
    ANY_DEFAULT,
    FOLDER,
    RELEASES,
    clue_file,
    having,
    last_reply,
    options,
    outline,
    parameters,
    playing,
    recorded,
)


def signatures():
    for release in RELEASES:
        for name, released in recorded(release, "library")["signatures"].items():
            yield pytest.param(name, released, id=f"{release}-{name}")


def commands():
    for release in RELEASES:
        for command, released in recorded(release, "options").items():
            yield pytest.param(command, released, id=f"{release}-{command}")


def command_lines():
    """A command that several releases recorded is run once, and must give the keys of them all."""
    promised = {}
    for release in RELEASES:
        for case in recorded(release, "outputs"):
            keys = promised.setdefault((case["line"], case["stdin"], case["code"]), set())
            keys.update(case["keys"].split(", "))
    for (line, stdin, code), keys in promised.items():
        yield pytest.param(line, stdin, code, keys, id=line)


def clue_files():
    """A file that several releases had, with the same answer, is solved once."""
    cases = {}
    for release in RELEASES:
        for name, answer in recorded(release, "answers").items():
            file = clue_file(release, name)
            cases.setdefault((file.read_bytes(), answer), pytest.param(file, answer, id=f"{release}-{name}"))
    return cases.values()


def assert_replies_keep_their_keys(address, cases):
    for case in cases:
        reply = last_reply(f"{address}api/", case["route"], case["fields"])
        assert set(case["keys"].split(", ")) - outline(reply) == set(), case["route"]


@pytest.mark.parametrize("release", RELEASES)
def test_the_public_names_remain(release):
    library = recorded(release, "library")
    assert set(library["names"]) <= set(reconstruct.__all__)
    assert library["verdicts"].items() <= {each.name: each for each in reconstruct.Verdict}.items()
    assert issubclass(reconstruct.InputError, ValueError)
    assert issubclass(reconstruct.OutOfTime, Exception)


@pytest.mark.parametrize(("name", "released"), list(signatures()))
def test_every_call_that_worked_still_binds(name, released):
    now = [each.split(" ", 2) for each in parameters(attrgetter(name)(reconstruct))]
    by_name = {parameter: rest for parameter, *rest in now}
    for position, (parameter, kind, *default) in enumerate(each.split(" ", 2) for each in released):
        kind_now, *default_now = by_name.pop(parameter)
        assert kind_now == kind or (kind, kind_now) == ("KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD")
        assert not kind.startswith("POSITIONAL") or now[position][0] == parameter
        if default == [ANY_DEFAULT]:
            assert default_now
        else:
            assert default in ([], default_now)
    assert all(default or kind.startswith("VAR") for kind, *default in by_name.values())


@pytest.mark.parametrize(("command", "released"), list(commands()))
def test_every_option_remains(cli, command, released):
    now = options(cli(command, "--help").out)
    for option, takes in released.items():
        if isinstance(takes, list):
            assert set(takes) <= set(now[option])
        else:
            assert bool(now[option]) == takes


@pytest.mark.parametrize(("line", "stdin", "code", "keys"), list(command_lines()))
def test_every_json_key_and_exit_code_remains(cli, line, stdin, code, keys):
    outcome = cli(*line.split(), "--json", stdin=stdin)
    assert outcome.code == code
    assert keys - outline(outcome.objects) == set()


@pytest.mark.parametrize(("file", "answer"), list(clue_files()))
def test_a_clue_file_keeps_its_verdict_and_grid(file, answer):
    result = reconstruct.solve(reconstruct.load(file))
    assert f"{result.verdict} {result.grid}" == answer


@pytest.mark.parametrize("release", having("printout.svg"))
def test_a_printout_is_known_as_one_and_so_is_replaced(release, cli, tmp_path, write):
    printout = tmp_path / "printout.svg"
    shutil.copy(FOLDER / release / printout.name, printout)
    assert cli("print", write("other.yaml", "grid: ZZ/ZZ"), "-o", printout).code == 0
    assert ">Z<" in printout.read_text(encoding="utf-8")


def test_each_settings_file_opens_and_every_route_answers(tmp_path, monkeypatch):
    """One server does for all the releases, since it reads the settings afresh for each page."""
    monkeypatch.setenv("RECONSTRUCT_CONFIG", str(tmp_path))
    with playing(clue_file(RELEASES[0], "chad.yaml")) as address:
        for page in ("", "hunt", "puzzle"):
            with urlopen(address + page, timeout=60) as response:
                assert response.headers.get_content_type() == "text/html"
        for release in RELEASES:
            shutil.copy(FOLDER / release / "settings.json", tmp_path)
            start = last_reply(address, "api/hunt/start", {})
            assert recorded(release, "settings").items() <= (start["settings"] | {"format": 1}).items()
            assert_replies_keep_their_keys(address, recorded(release, "routes"))


@pytest.mark.parametrize("release", having("find-routes.json"))
def test_the_route_of_a_clue_files_hunt_answers(release):
    with playing(clue_file(release, "weather.yaml")) as address:
        assert_replies_keep_their_keys(address, recorded(release, "find-routes"))
