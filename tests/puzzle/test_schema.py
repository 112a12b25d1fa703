"""The schema for editors says what the reader does."""

import json
from random import Random

import pytest
import yaml
from jsonschema import Draft7Validator

from reconstruct import InputError, build, dumps, loads
from reconstruct.board.dice import DICE
from reconstruct.board.places import DIAGONALS, EACH, HEADINGS, REGIONS
from reconstruct.board.shape import MOVES
from reconstruct.cli.commands import new
from reconstruct.puzzle.reader import FORMAT, KEYS, RULE_KEYS
from reconstruct.text.language import LANGUAGES
from tests.conftest import KINDS, ROOT
from tests.oracle import random_puzzle

SCHEMA = json.loads(new.SCHEMA.read_text("utf-8"))
VALIDATOR = Draft7Validator(SCHEMA)


def test_new_writes_a_well_formed_schema(cli, tmp_path):
    file = tmp_path / "schema.json"
    assert cli("new", "--schema", file).code == 0
    assert json.loads(file.read_text("utf-8")) == SCHEMA
    Draft7Validator.check_schema(SCHEMA)


def test_it_has_the_readers_keys_and_names():
    keys, definitions = SCHEMA["properties"], SCHEMA["definitions"]
    assert set(keys) == set(KEYS)
    assert set(keys["rules"]["properties"]) == set(RULE_KEYS)
    assert {each["$ref"] for each in definitions["clue"]["oneOf"]} == {f"#/definitions/{k}" for k in KINDS}
    for kind, others in KINDS.items():
        assert set(definitions[kind]["properties"]) == {kind, *others}
    assert keys["format"]["const"] == FORMAT
    assert keys["language"]["enum"] == list(LANGUAGES)
    assert keys["dice"]["anyOf"][0]["enum"] == list(DICE)
    assert keys["rules"]["properties"]["moves"]["enum"] == list(MOVES)
    assert definitions["one-direction"]["enum"] == list(HEADINGS)
    assert definitions["one-place"]["anyOf"][0]["enum"] == list(REGIONS)
    assert definitions["one-place"]["anyOf"][1]["enum"] == list(DIAGONALS)
    assert definitions["each-line"]["enum"] == list(EACH)


def test_it_accepts_the_files_that_ship():
    for file in [new.STARTER, *(ROOT / "puzzles").rglob("*.yaml")]:
        VALIDATOR.validate(yaml.safe_load(file.read_text("utf-8")))


def test_it_accepts_random_puzzles_as_typed_and_as_written():
    for seed in range(80):
        data = random_puzzle(Random(seed))
        VALIDATOR.validate(data)
        VALIDATOR.validate(yaml.safe_load(dumps(build(**data))))


@pytest.mark.parametrize(
    "text",
    [
        "{size: 3, title: 1984, words: [NO, ON, NULL, 123]}",
        "{words: 'CAT, DOG', absent: COW, rules: , clues: }",
        "{alphabet: [A-P, R-Z, QU], dice: big, size: 5x5, format: 1}",
        "{size: 1x2, dice: [AACIOT, A B J M O QU], grid: [QU .]}",
        "{alphabet: 0-9, clues: [{letter: 7, at: [r1c1, row 2, center]}]}",
    ],
)
def test_both_accept(text):
    VALIDATOR.validate(yaml.safe_load(text))
    assert loads(text).shape.cells


@pytest.mark.parametrize(
    "text",
    [
        "wrods: [CAT]",
        "format: 2",
        "size: 0",
        "size: 13",
        "size: large",
        "revisit: true",
        "rules: {moves: bishop}",
        "rules: {wrap: maybe}",
        "dice: loaded",
        "language: xx",
        "alphabet: []",
        "words: [{word: CAT}]",
        "clues: [CAT]",
        "clues: [{at: corner}]",
        "clues: [{word: CAT, letter: C}]",
        "clues: [{word: CAT, at: corner}]",
        "clues: [{word: CAT, first-move: sideways}]",
        "clues: [{word: CAT, moves: {0: up}}]",
        "clues: [{word: CAT, run: {direction: up}}]",
        "clues: [{letter: C, at: r0c1}]",
        "clues: [{letter: C, count: -1}]",
        "clues: [{letter: C, not-at: edge, count: 1}]",
        "clues: [{any: []}]",
        "clues: [{not: {same: nowhere}}]",
    ],
)
def test_both_refuse(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))
    with pytest.raises(InputError):
        loads(text)
