"""The forms in which `words` lists a board's words, and which words are everyday ones."""

import csv

import pytest

from reconstruct.storage import everyday

FRENCH = ["words", "ECO/SEL/THE", "--language", "fr", "--common"]


def test_csv_has_a_row_for_each_word(cli):
    rows = list(csv.DictReader(cli("words", "CA/TS", "--format", "csv").out.splitlines()))
    assert rows[0] == {"word": "acts", "length": "4", "points": "1"}
    assert [row["word"] for row in rows] == [
        each["spelling"] for each in cli("words", "CA/TS", "--json").json["words"]
    ]


def test_markdown_may_have_the_paths(cli):
    assert cli("words", "CA/TS", "--format", "markdown", "--paths").out.splitlines()[:3] == [
        "| word | length | points | path |",
        "| --- | --- | --- | --- |",
        "| acts | 4 | 1 | r1c2 r1c1 r2c1 r2c2 |",
    ]


def test_a_format_does_not_go_with_json(cli):
    assert cli("words", "CA/TS", "--format", "csv", "--json")[:2] == (2, "")


def test_everyday_words_are_those_of_the_language(cli, write):
    pytest.importorskip("wordfreq")
    listed = cli(*FRENCH, "--dictionary", write("fr.txt", "école\nsheet\ncèle\nsel\n"), "--format", "csv")
    assert (listed.out.split()[1:], listed.err) == (["école,5,2", "sel,3,1"], "")
    unlisted = cli(*FRENCH)
    assert "écoles" in unlisted.out
    assert "--dictionary" in unlisted.err


def test_without_the_extra_it_says_what_is_needed(cli, monkeypatch):
    monkeypatch.setattr(everyday, "find_spec", lambda name: None)
    code, out, err = cli(*FRENCH)
    assert (code, out) == (2, "")
    assert "everyday words in French need the wordfreq package" in err
