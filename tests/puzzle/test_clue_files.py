"""Clue files as people write them from memory."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reconstruct import InputError, build, dumps, load, loads
from reconstruct.puzzle.reader import KEYS
from tests.conftest import KINDS

CLEAN = """\
size: 4x4
rules: {revisit: true}
words: [CAT, DOG]
clues:
  - {word: AGE, first-move: horizontal}
  - {letter: W, at: top-left}
  - {letter: E, at: centre}
"""
AS_DATA = {
    "size": 4,
    "rules": {"revisit": True},
    "words": ["CAT", "DOG"],
    "clues": [
        {"word": "AGE", "first-move": "horizontal"},
        {"letter": "W", "at": "top-left"},
        {"letter": "E", "at": "centre"},
    ],
}


def test_words_are_never_booleans_or_numbers():
    puzzle = loads("words: [YES, NO, ON, OFF, TRUE, NULL]\nclues: [{letter: N}, {word: 010}]")
    *words, letter, digits = puzzle.conditions
    assert [each.word for each in words] == ["YES", "NO", "ON", "OFF", "TRUE", "NULL"]
    assert (letter.tiles.names, digits.word) == (("N",), "010")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("top-left", "Top Left"),
        CLEAN.replace("top-left", "upper-left"),
        CLEAN.replace("centre", "center"),
        CLEAN.replace("first-move", "first_move"),
        CLEAN.replace("4x4", "4 x 4"),
        CLEAN.replace("4x4", "4×4"),
        CLEAN.replace("true", "yes"),
        CLEAN.replace("[CAT, DOG]", "cat, dog"),
        CLEAN.replace("[CAT, DOG]", "|\n  CAT\n  DOG"),
        CLEAN.replace("CAT", "“CAT”"),
        CLEAN.replace("\n", "  \r\n"),
        CLEAN.replace(" ", "\xa0"),
        f"---\n{CLEAN}...\n",
        CLEAN + "grid: null\nalphabet: ~\nabsent: null\n",
        CLEAN + "alphabet: A" + " " * 100_000 + "- Z\n",
        f"```yaml\n{CLEAN}```\n",
        json.dumps(AS_DATA),
        json.dumps(AS_DATA | {"grid": None, "absent": None, "rules": {"revisit": True, "wrap": None}}),
        json.dumps(AS_DATA, indent="\t"),
    ],
)
def test_these_are_all_one_puzzle(text):
    assert dumps(loads(text)) == dumps(loads(CLEAN)) == dumps(build(**AS_DATA))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_clue_file_in_any_encoding(write, encoding):
    text = f"title: Café\n{CLEAN}"
    assert load(write("puzzle.yaml", text.encode(encoding))) == loads(text)


def test_json_may_escape_any_character():
    assert loads(json.dumps({"title": "Ñ 😀"})).title == "Ñ 😀"


def test_no_row_of_a_grid_is_taken_for_a_title():
    assert str(loads("grid: |\n  ING . ION\n  . A .\n  . . .").shape) == "3x3"


def test_each_clue_knows_its_line():
    puzzle = loads("grid: |\n  C.\n  .S\nwords:\n  - CAT\n  - ACT\nabsent: DOG\nclues:\n  - {letter: T}\n")
    assert [clue.line for clue in puzzle.clues] == [2, 3, 5, 6, 7, 9]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("words: [CAT]\nsize: 3\nwords: [DOG]", 3, "given twice, on lines 1 and 3"),
        ("clues:\n  - {word: CAT, strait: true}", 2, "Did you mean straight?"),
        ("clues:\n  - {letter: A, at: r9c9}", 2, "Rows run from 1 to 4"),
        ("clues:\n  - {word: CAT, first-move: rihgt}", 2, "Did you mean right?"),
        ("clues:\n  - {word: CAT, count: 2}", 2, "count does not go with word"),
        ("clues:\n  - word: CAT\n  - straight: true", 3, "keys of one clue share one dash"),
        ("size: 3x3\ngrid: CA/TS", 1, "Write `size: 2x2`"),
        ("grid:\n  - C A # T\n  - D O G S", 2, "# began a comment"),
        ("grid: |\n  CAT\n  DO", 3, "row 2 has 2 tiles"),
        ("size: 2\nclues:\n\t- {word: CAT}", 3, "indented with a tab"),
        ("grid: |\n  CA  # top\n  TS  # end", 2, "begins no comment"),
        ('{"grid": [["C", null], ["T", "S"]]}', 1, "has no value"),
        ("alphabet: vowels", 1, "'vowels' is not a tile"),
        ("alphabet: A-Z, no Q", 1, "'no' is not a tile"),
        ("clues: [{letter: A, at: top row}]", 1, "Use r2c3, row 2"),
        ("grid: " + "/".join(["A" * 200] * 200), 1, "the limit is 144"),
        ("revisit: true", 1, "belongs under rules"),
        ("wrods: [CAT]", 1, "Did you mean words?"),
        ("words: [CAT, DOG\nsize: 3", 1, "Close every ["),
        ("words: [X-RAY]", 1, "'-' in the word"),
        ("size: 5\ndice: classic", 2, "too few dice"),
        ("format: 2\nnew-key: 1", 1, "Upgrade reconstruct"),
        ("note: &a [x, x]\nwords: [*a, *a]", 1, "aliases"),
        ("words: !!python/object:os.system x", 1, "tags"),
        ("words: " + "[" * 100_000, 1, "limit of 16"),
        ("words: " + "[" * 17 + "]" * 17, 1, "limit of 16"),
        ("size: 2\nnote: \x7f", 2, "does not allow the character"),
        ("size: 13x12", 1, "156 cells; the limit is 1 to 144"),
        ("words: [" + "A" * 65 + "]", 1, "the limit is 64"),
        ("words: " + "CAT " * 5001, 1, "limit of 5,000"),
        ("size: 2\nsecret: " + "CAT " * 5001, 2, "limit of 5,000"),
        ("size: 2\nno-other-words: {except: [" + "CAT," * 5001 + "]}", 2, "limit of 5,000"),
        ("note: " + "x" * 2**20, None, "limit of 1 MB"),
        ("# nothing yet\n", None, "is empty"),
        ("", None, "is empty"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_gives_file_line_and_cause(cli, write, text, line, message):
    file = write("draft.yaml", text)
    code, out, err = cli(file)
    assert (code, out) == (2, "")
    assert err.startswith(f"Error: {file}:{line}: " if line else f"Error: {file}: ")
    assert message in err


def test_a_folder_and_a_missing_file_are_refused(cli, tmp_path, write):
    file = write("draft.yaml", CLEAN)
    assert "this is a folder" in cli(tmp_path).err
    assert f"no such file. Did you mean {file}?" in cli(tmp_path / "darft.yaml").err


NAMES = st.sampled_from([*KEYS, *KINDS, *(key for keys in KINDS.values() for key in keys), "direction", "2"])
SCALARS = st.sampled_from(["CAT", "A-Y", "QU", "r1c2", "left", "true", "2", "2x2", "CA/T.", "new", "#", ""])
TREES = st.recursive(
    SCALARS | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
)
ENTRIES = st.lists(st.dictionaries(NAMES, TREES, min_size=1, max_size=2), max_size=2)
DOCUMENTS = st.dictionaries(st.sampled_from(KEYS), TREES, max_size=2) | st.fixed_dictionaries(
    {"clues": ENTRIES}
)
SLIPS = st.builds(
    lambda at, cut, text: CLEAN[:at] + text + CLEAN[at + cut :],
    st.integers(0, len(CLEAN)),
    st.integers(0, 9),
    st.text(":-#[]{}|>&*!?'\"\n\t ,a", max_size=3),
)


@pytest.mark.parametrize(
    "texts", [st.text(), DOCUMENTS.map(json.dumps), SLIPS], ids=["text", "data", "slips"]
)
@given(data=st.data())
def test_any_text_is_a_puzzle_or_an_input_error(texts, data):
    puzzle = None
    with suppress(InputError):
        puzzle = loads(data.draw(texts))
    if puzzle:
        assert dumps(loads(dumps(puzzle))) == dumps(puzzle)
