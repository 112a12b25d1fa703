"""The habits of a good command, mostly seen from outside its process."""

import os
import subprocess
import sys

import pytest

from reconstruct import __version__
from reconstruct.cli.app import COMMANDS

COMMAND = [sys.executable, "-m", "reconstruct"]


def run(*arguments, **environment):
    return subprocess.run(
        [*COMMAND, *arguments], env=os.environ | environment, capture_output=True, text=True
    )


def test_version(cli):
    assert cli("--version") == (0, f"reconstruct {__version__}\n", "")


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples(cli, name):
    assert COMMANDS[name] in cli("--help").out
    assert (
        f"reconstruct {name if name != 'solve' else ''}" in cli(name, "--help").out.partition("Examples:")[2]
    )


def test_a_mistyped_command_is_answered_with_the_nearest(cli):
    code, _, err = cli("wrods", "CA/TS")
    assert code == 2
    assert "Did you mean words?" in err


@pytest.mark.parametrize(
    ("text", "code", "expected"),
    [
        ("CA TS 2 CATS DOG", 0, "true\nfalse\n"),
        ("12\n34\n1\n1234\n", 0, "true\n"),
        ("Qu I\nT E\n1\nquite", 0, "true\n"),
        ("CA,TS 1 CAT", 0, "true\n"),
        ("CATS 2 CATS CT", 0, "true\nfalse\n"),
        ("CA TS 0", 0, ""),
        ("CA TS 3 CATS", 2, "the count is 3, but it is followed by 1 word"),
        ("", 2, "there is no count"),
    ],
)
def test_the_standard_input_protocol(cli, text, code, expected):
    outcome = cli("check", stdin=text)
    assert outcome.code == code
    assert expected in outcome.err if code else outcome.out == expected


def test_standard_input_is_read_once(cli):
    code, _, err = cli("score", "--dictionary", "-", stdin="CATS")
    assert code == 2
    assert "has been read already" in err


@pytest.mark.parametrize("name", ["solve", "review", "explain"])
def test_json_has_an_object_for_a_bad_file_and_for_a_time_out(cli, chad_file, name):
    bad, late = cli(name, "no.yaml", "--json"), cli(name, chad_file, "--json", "--time-limit", 0)
    assert (bad.code, bad.json) == (2, {"file": "no.yaml", "error": "no.yaml: no such file"})
    assert (late.code, late.json["verdict"]) == (3, "undecided")


def test_common_words_are_the_everyday_ones(cli):
    every, common = (
        {w["word"] for w in cli("words", "CA/TS", "--json", *f).json["words"]} for f in ([], ["--common"])
    )
    assert "CATS" in common < every


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_is_for_a_terminal_that_wants_it(cli, monkeypatch, no_color, coloured):
    assert "\x1b" not in cli("words", "CA/TS").out
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert ("\x1b" in cli("words", "CA/TS").out) == coloured


def test_a_title_cannot_steer_the_terminal(cli):
    out = cli("solve", "-", stdin='title: "a\\e[2Jb"\ngrid: CA/TS').out
    assert out.startswith("a [2Jb")


def test_an_ascii_terminal_gets_a_plain_box():
    outcome = run("words", "CA/FE", PYTHONIOENCODING="ascii")
    assert (outcome.returncode, outcome.stderr) == (0, "")
    assert outcome.stdout.startswith("+-----+\n| C A |")


def test_a_closed_pipe_is_met_in_silence():
    reader, writer = os.pipe()
    os.close(reader)
    outcome = subprocess.run(
        [*COMMAND, "words", "PERS/LATG/SINE/TERS"], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (outcome.returncode, outcome.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("line", "offered"), [("wo", "words"), ("words --co", "--common"), ("pack --score b", "boggle")]
)
def test_shell_completion(cli, line, offered):
    assert "_RECONSTRUCT_COMPLETE" in cli("completion", "bash").out
    words = {"COMP_WORDS": f"reconstruct {line}", "COMP_CWORD": str(len(line.split()))}
    assert run(_RECONSTRUCT_COMPLETE="bash_complete", **words).stdout == f"plain,{offered}\n"


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["words", "CA/TS"], {"numpy", "ortools", "numba", "flask", "yaml", "chardet"}),
        (["check", "CA/TS", "cat"], {"numpy", "ortools", "numba", "flask", "yaml", "chardet"}),
        (["puzzles/chad.yaml", "--workers", "1"], {"numpy", "pysat", "numba", "flask"}),
        (["puzzles/chad.yaml", "--engine", "csp"], {"ortools", "numba", "flask"}),
        (["puzzles/chad.yaml"], {"numpy", "pysat", "numba", "flask"}),
    ],
)
def test_heavy_libraries_load_only_where_they_are_needed(arguments, unwanted, chad_file, monkeypatch):
    monkeypatch.chdir(chad_file.parents[1])
    outcome = run(*arguments, PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in outcome.stderr.splitlines()}
    assert (outcome.returncode, loaded & {"click", *unwanted}) == (0, {"click"})
