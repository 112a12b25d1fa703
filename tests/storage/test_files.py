"""Bytes on their way in and out: encodings, redirected output, wildcards and a full disk."""

import io
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import click
import pytest

from reconstruct import InputError, load, loads
from reconstruct.cli.app import COMMANDS, app, run
from reconstruct.text.decoding import decode


@pytest.mark.parametrize(
    "text",
    ["BMW\ncat\n", "BMW\ncafé\n", "MZ\nélève\n", "OTTO\nÉMILE\n", "dex\n", "a\n" * 200_000 + "é\n"],
    ids=len,
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_text_is_text_however_it_begins(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_stray_line_in_a_utf_8_list_is_refused_with_its_number(cli, write):
    file = write("list.txt", "café\nélève\nforêt\nnoël\n".encode() + b"na\xefve\n")
    code, _, err = cli("words", "CA/FE", "--dictionary", file)
    assert code == 2
    assert "list.txt:5: this cannot be read as 'utf-8'" in err


@pytest.mark.parametrize(("encoding", "is_noted"), [("cp1252", True), ("utf-8", False), ("utf-16", False)])
def test_a_list_says_which_code_page_it_was_read_in(cli, write, encoding, is_noted):
    err = cli("words", "CA/FE", "--dictionary", write("list.txt", "café\n".encode(encoding))).err
    assert ("read as Windows-1252, since it is not UTF-8; --encoding" in err) == is_noted


@pytest.mark.parametrize(
    ("data", "language", "text"),
    [
        (b"V\xdd\x8aKA\nKO\x8a\n", "cs", "VÝŠKA\nKOŠ\n"),
        ("がっこう\n".encode("cp932"), "ja", "がっこう\n"),
        ("كتاب\n".encode("cp1256"), "ar", "كتاب\n"),
        ("Ні\nВін\n".encode("cp1251"), "uk", "Ні\nВін\n"),
        (b"cat\r\nact\r\n\x1a", "en", "cat\nact\n"),
        (b"\x1b[33mCA\x1b[0m\nTS", "en", "CA\nTS"),
    ],
)
def test_short_files_from_older_programs(data, language, text):
    assert decode(data, language) == text


def test_utf_16_that_is_too_short_to_recognise_is_named_in_the_error():
    with pytest.raises(InputError, match="If it is UTF-16, give --encoding utf-16-le"):
        decode("cat\n".encode("utf-16-le"))


def test_score_says_when_utf_16_needs_a_byte_order(cli, write):
    file = write("boards.txt", "CA/TS\n".encode("utf-16-le"))
    code, _, err = cli("score", file, "--encoding", "utf-16")
    assert code == 2
    assert "no byte order mark, so give --encoding utf-16-le" in err
    assert cli("score", file, "--encoding", "utf-16-le").out == cli("score", stdin="CA/TS").out


@pytest.mark.parametrize("name", sorted(set(COMMANDS) - {"new", "completion"}))
def test_every_command_that_reads_a_file_takes_an_encoding(name):
    assert "encoding" in [option.name for option in app.get_command(None, name).params]


def test_a_stated_encoding_is_used_for_every_file(cli, write):
    board, words = write("board.txt", "КО/ТЫ".encode("koi8-r")), write("list.txt", "кот".encode("koi8-r"))
    stated = ("--dictionary", words, "--encoding", "KOI8-R")
    assert cli("words", board, "--json", *stated).json["words"][0]["word"] == "КОТ"
    assert cli("score", board, *stated).out == "КО/ТЫ\t1\t1\n"
    clues = "size: 2x2\nwords: [КОТ]"
    assert load(write("clues.yaml", clues.encode("koi8-r")), encoding="koi8-r") == loads(clues)


def test_a_wrong_or_unknown_encoding_is_refused(cli, write):
    file = write("board.txt", "CA\nFÉ".encode("cp1252"))
    assert "board.txt:2: this cannot be read as 'utf-8'" in cli("words", file, "--encoding", "utf-8").err
    assert "'hex' is not a known encoding" in cli("words", file, "--encoding", "hex").err
    with pytest.raises(InputError, match="cannot be read as 'klingon'"):
        load(file, encoding="klingon")


@pytest.mark.parametrize("line_end", ["\u2028", "\x85", "\f"])
def test_score_gives_one_record_for_one_line(cli, line_end):
    first, second = cli("score", stdin=f"CA{line_end}TS\nCA/TS\n").out.splitlines()
    assert first == second.replace("/", " ")


def test_redirected_output_is_utf_8_whatever_the_system_expects(monkeypatch):
    saved = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(saved, "cp1252"))
    assert run(["words", "ЖА/БА"]) == 0
    assert saved.getvalue().decode().splitlines()[1] == "| Ж А |"


def test_wildcards_are_expanded_on_windows(write, monkeypatch, capsys):
    folder = write("board.txt", "CA/TS").parent
    monkeypatch.setattr(click.core, "os", SimpleNamespace(name="nt", environ=os.environ))
    monkeypatch.setattr(sys, "argv", ["reconstruct", "words", str(folder / "b*.txt"), "--json"])
    assert run() == 0
    assert json.loads(capsys.readouterr().out)["grid"] == [["C", "A"], ["T", "S"]]


def test_a_full_disk_leaves_no_part_of_a_new_file(tmp_path):
    resource = pytest.importorskip("resource")
    outcome = subprocess.run(
        [sys.executable, "-B", "-m", "reconstruct", "new", tmp_path / "a.yaml"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        capture_output=True,
        text=True,
    )
    assert "a.yaml: it cannot be written" in outcome.stderr
    assert list(tmp_path.iterdir()) == []
