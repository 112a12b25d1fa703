from random import Random

import pytest

from reconstruct import build, loads
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.writer import named
from reconstruct.render.prose import clue_sentence, rule_sentences, tile_ranges
from tests.oracle import random_puzzle

SENTENCES = {
    "{word: AGE, straight: true}": "AGE can be traced in a straight line.",
    "{word: AGE, straight: [up, left]}": "AGE can be traced in a straight line going upwards or to the left.",
    "{word: AGE, straight: false}": "AGE can be traced by a path that is not a straight line.",
    "{word: AGE, from: corner, to: r2c3}": (
        "AGE can be traced by a path that starts in a corner and ends in row 2, column 3."
    ),
    "{word: AGE, moves: {2: down-left, 12: vertical}}": (
        "AGE can be traced by a path that makes its second move diagonally down to the left"
        " and makes its 12th move vertically."
    ),
    "{word: BEST, run: {direction: horizontal, moves: 2}}": (
        "BEST can be traced by a path that makes two moves in a row that each go horizontally."
    ),
    "{word: EYE, revisit: true}": "EYE can be traced by a path that may return to a cell.",
    "{not: {word: AGE, some-move: up}}": "AGE cannot be traced by a path that moves upwards at least once.",
    "{letter: W, at: top-left}": "The top-left corner holds W.",
    "{letter: B, not-at: edge}": "No cell on the edge holds B.",
    "{letter: vowels, count: 2, at: row 1}": "Exactly two cells in row 1 hold a vowel.",
    "{letter: A, touches: B}": "At least one cell holds A with B next to it.",
    "{not: {letter: Z, count: 0}}": "At least one cell holds Z.",
    "{not: {letter: Z, count: 1}}": "The number of cells that hold Z is not one.",
    "{same: corner}": "The cells in the corners all hold the same letter.",
    "{not: {different: column 2}}": "At least two of the cells in column 2 hold the same letter.",
    "{any: [{word: A}, {word: B}]}": "At least one of these is true: A can be traced; or B can be traced.",
    "{all: [{word: A}, {word: B}]}": "A can be traced; and B can be traced.",
    "{different: each row}": "For each row, no two of the cells in that row hold the same letter.",
    "{not: {letter: A, at: each column}}": "For at least one column, no cell in that column holds A.",
    "{letter: A, at: main-diagonal}": (
        "At least one cell on the diagonal from the top left to the bottom right holds A."
    ),
    "{not: {any: [{word: AB}, {word: CD}]}}": "AB cannot be traced; and CD cannot be traced.",
}


@pytest.mark.parametrize(("entry", "sentence"), SENTENCES.items())
def test_a_clue_in_english(entry, sentence):
    puzzle = loads(f"clues: [{entry}]")
    assert clue_sentence(puzzle.clues[0], puzzle.shape) == sentence


def test_any_clue_is_a_sentence_that_differs_from_its_denial():
    for seed in range(80):
        puzzle = build(**random_puzzle(Random(seed)))
        for clue in puzzle.clues:
            sentence = clue_sentence(clue, puzzle.shape)
            assert sentence[0].isupper()
            assert not {*"{}[]"} & {*sentence}
            assert sentence != clue_sentence(named(Not(clue.condition)), puzzle.shape)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("rules: {revisit: true}", "may return to a cell"),
        ("rules: {wrap: true}", "edges wrap around"),
        ("rules: {moves: rook}", "never diagonally"),
        ("{size: 5, alphabet: A-Y, distinct: true}", "letters A to Y, using each exactly once"),
        ("distinct: true", "No letter appears twice"),
        ("grid: ['.#', '..']", "Shaded squares are holes"),
        ("grid: ['QU .', '. .']", "QU fills one cell"),
        ("dice: classic", "AACIOT, ABILTY, A/B/J/M/O/QU"),
        ("language: de", "Ä as AE"),
        ("clues: [{letter: A, at: centre}]", "the centre is all the rest"),
        ("clues: [{letter: vowels}]", "The vowels are A, E, I, O and U"),
    ],
)
def test_a_rule_is_stated_only_where_it_applies(text, phrase):
    assert phrase in " ".join(rule_sentences(loads(text)))
    assert phrase not in " ".join(rule_sentences(loads("words: [CAT]")))


def test_runs_of_tiles_are_ranges():
    assert tile_ranges([*"ABCDFG", "QU", *"WXYZ"]) == "A to D, F, G, W to Z and QU"
