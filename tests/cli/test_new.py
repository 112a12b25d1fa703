import re

import pytest

from reconstruct import load, loads, solve
from reconstruct.cli.commands.new import STARTER

EXAMPLE = re.compile(r"(?m)^( *)# (?=- \{|[a-z]+: |  [.A-Z]{3}$)")


def test_the_starter_has_one_answer_and_nothing_to_change(cli, tmp_path):
    draft = tmp_path / "my draft.yaml"
    made = cli("new", draft)
    assert (made.code, made.err) == (0, "")
    assert f"reconstruct review '{draft}'" in made.out
    found = cli("review", draft, "--json").json
    assert (found["verdict"], found["redundant"], found["blocked"]) == ("unique", [], [])


def test_every_example_in_the_starter_can_be_switched_on():
    text = STARTER.read_text("utf-8")
    plain, full = loads(text), loads(EXAMPLE.sub(r"\1", text))
    assert full.distinct
    assert len(full.clues) == len(plain.clues) + 9
    assert solve(full).grid == solve(plain).grid


@pytest.mark.parametrize("flags", [[], ["--schema"]])
def test_a_file_is_never_overwritten(cli, write, flags):
    mine = write("mine.yaml", "words: [MINE]")
    refused = cli("new", mine, *flags)
    assert refused.code == 2
    assert f"{mine}: it already exists" in refused.err
    assert load(mine).clues[0].text == "MINE"


def test_a_missing_folder_is_an_error(cli, tmp_path):
    refused = cli("new", tmp_path / "nowhere" / "draft.yaml")
    assert refused.code == 2
    assert "draft.yaml: it cannot be written" in refused.err


def test_a_dash_prints_the_starter(cli):
    assert cli("new", "-").out == STARTER.read_text("utf-8")
