from itertools import product
from random import Random

import pytest

from reconstruct import build, loads
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.writer import named
from reconstruct.render.prose import rule_sentences, spelled_sentence, tile_ranges
from reconstruct.text.phrasebook import clue_phrases
from tests.oracle import random_puzzle

SENTENCES = {
    "{word: AGE, straight: true}": "AGE runs in a straight line.",
    "{word: AGE, straight: [up, left]}": "AGE runs in a straight line upwards or to the left.",
    "{word: AGE, straight: false}": "AGE bends at least once.",
    "{word: BROAD, from: corner}": "BROAD starts in a corner.",
    "{word: AGE, from: corner, to: r2c3}": "AGE starts in a corner and ends in row 2, column 3.",
    "{word: AGE, through: centre}": "AGE has a letter in the centre.",
    "{word: AGE, within: edge}": "AGE has all its letters on the edge.",
    "{word: AGE, moves: {2: down-left, 12: vertical}}": (
        "AGE makes its second move diagonally down to the left and makes its 12th move vertically."
    ),
    "{word: BEST, run: {direction: horizontal, moves: 2}}": "BEST moves horizontally twice in a row.",
    "{word: EYE, revisit: true}": "EYE can be traced, where a cell may be used again.",
    "{not: {word: AGE, some-move: up}}": "No path that spells AGE moves upwards at least once.",
    "{word: S.A.E}": "The pattern S?A?E can be traced.",
    "{not: {word: S.A.E, dictionary: common}}": "No path spells an everyday word of the form S?A?E.",
    "{word: ..., dictionary: all, from: r1c2}": "A word of three letters starts in row 1, column 2.",
    "{reads: [each row, each column]}": "Each row and each column spells a word.",
    "{reads: row 2, dictionary: common}": "Row 2 spells an everyday word.",
    "{reads: [r1c2, top-left]}": (
        "The letters in row 1, column 2 and in the top-left corner, in that order, spell a word."
    ),
    "{letter: G, at: column 1}": "G is in column 1.",
    "{letter: W, at: top-left}": "W is in the top-left corner.",
    "{letter: B, not-at: edge}": "No B is on the edge.",
    "{letter: vowels, count: 2, at: row 1}": "There are exactly two vowels in row 1.",
    "{letter: vowels, count: 2-4, at: each row}": "There are two to four vowels in each row.",
    "{letter: E, count: 2+, at: corner}": "E appears at least twice in the corners.",
    "{letter: [A, B], count: 0-1}": "At most one cell in the grid holds A or B.",
    "{letter: A, touches: B}": "A is next to B.",
    "{letter: A, not-touches: B}": "No A is next to B.",
    "{letter: A, above: B, left-of: vowels}": "A is above B and to the left of a vowel.",
    "{letter: A, at: edge, not-touches: B}": "A is on the edge and not next to B.",
    "{not: {letter: Z, count: 0}}": "Z is in the grid.",
    "{not: {letter: Z, count: 1}}": "It is not true that (Z appears exactly once in the grid).",
    "{same: corner}": "The letters in the corners are all the same.",
    "{not: {different: column 2}}": "The letters in column 2 are not all different.",
    "{any: [{word: A}, {word: B}]}": "At least one of these is true: A can be traced; or B can be traced.",
    "{all: [{word: A}, {word: B}]}": "A can be traced; and B can be traced.",
    "{count: 2, of: [{letter: A, above: B}, {word: AB}, {letter: C, say: C hides.}]}": (
        "Exactly one of these is false: A is above B; AB can be traced; C hides."
    ),
    "{count: 1, of: [{word: [A, B]}]}": "Exactly one of these is true: A can be traced; B can be traced.",
    "{different: each row}": "The letters in each row are all different.",
    "{not: {letter: A, at: each column}}": "For at least one column, no A is in that column.",
    "{letter: A, at: main-diagonal}": "A is on the diagonal from the top left to the bottom right.",
    "{not: {any: [{word: AB}, {word: CD}]}}": "AB cannot be traced; and CD cannot be traced.",
    "{word: CAT, say: 'iPods & <cats>?'}": "iPods & <cats>?",
}
LANGUAGES = ["en", "de", "es", "fr"]


def sentence_of(text, language="en"):
    puzzle = loads(text)
    return spelled_sentence(puzzle.clues[0], puzzle, language)


@pytest.mark.parametrize(("entry", "sentence"), SENTENCES.items())
def test_a_clue_in_english(entry, sentence):
    assert sentence_of(f"clues: [{entry}]") == sentence


@pytest.mark.parametrize(
    ("setting", "entry", "sentence"),
    [
        ("distinct: true", "{not: {letter: A, above: B}}", "A is not above B."),
        ("rules: {moves: knight}", "{letter: A, touches: B}", "A is a knight's move from B."),
        ("alphabet: [א, ב]", "{letter: א, left-of: ב}", "א is to the right of ב."),
        ("alphabet: [א, ב]", "{letter: א, at: top-left}", "א is in the top-right corner."),
    ],
)
def test_the_puzzle_changes_how_a_clue_is_put(setting, entry, sentence):
    assert sentence_of(f"{setting}\nclues: [{entry}]") == sentence


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "G steht in Spalte 1 und oberhalb von einem Vokal."),
        ("es", "G está en la columna 1 y por encima de una vocal."),
        ("fr", "G est dans la colonne 1 et au-dessus d’une voyelle."),
    ],
)
def test_a_clue_in_each_language_of_sheets(language, sentence):
    assert sentence_of("clues: [{letter: G, at: column 1, above: vowels}]", language) == sentence


def test_every_language_has_the_same_phrases():
    assert {tuple(clue_phrases(language).texts) for language in LANGUAGES} == {tuple(clue_phrases().texts)}


def test_any_clue_is_a_sentence_that_differs_from_its_denial():
    for seed in range(80):
        puzzle = build(**random_puzzle(Random(seed)))
        for clue, language in product(puzzle.clues, LANGUAGES):
            sentence = spelled_sentence(clue, puzzle, language)
            assert sentence[0].isupper()
            assert not {*"{}[]"} & {*sentence}
            assert sentence != spelled_sentence(named(Not(clue.condition)), puzzle, language)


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
        ("rules: {moves: knight}", "a knight's moves"),
        ("clues: [{letter: A, above: B}]", "Above means in any higher row"),
        ("clues: [{letter: A, at: row 1}]", "need only be true of one of them"),
        ("words: [S.A.E]", "? stands for"),
        ("clues: [{reads: row 1}]", "Rows are read from left to right"),
        ("clues: [{letter: vowels}]", "The vowels are A, E, I, O and U"),
    ],
)
def test_a_rule_is_stated_only_where_it_applies(text, phrase):
    assert phrase in " ".join(rule_sentences(loads(text)))
    assert phrase not in " ".join(rule_sentences(loads("words: [CAT]")))


def test_runs_of_tiles_are_ranges():
    assert tile_ranges([*"ABCDFG", "QU", *"WXYZ"]) == "A to D, F, G, W to Z and QU"
