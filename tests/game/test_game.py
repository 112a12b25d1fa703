from dataclasses import replace
from itertools import product
from random import Random

import pytest

from reconstruct import InputError, Rules, build, load_dictionary, loads, read_board, trace
from reconstruct.board.dice import DICE
from reconstruct.board.grid import UNKNOWN
from reconstruct.game import rolling
from reconstruct.game.clue_status import draft_grid, long_words, ticks
from reconstruct.game.rolling import DICE_BY_SIZE, fair_count, roll
from reconstruct.game.rounds import Outcome, Round, WordLists, trail
from reconstruct.game.settings import Settings
from reconstruct.lexicon.trie import compile_words
from reconstruct.puzzle.checker import Checker, fits
from reconstruct.storage.blocklist import load_blocklist


def lexicon(*words):
    return compile_words({word: word for word in words})


@pytest.fixture
def english():
    return WordLists(load_dictionary(), load_blocklist(), load_dictionary())


@pytest.mark.parametrize("size", DICE_BY_SIZE)
@pytest.mark.parametrize(
    "rules", [{}, {"wrap": True, "revisit": True}, {"moves": "rook"}, {"min_length": 5}], ids=str
)
def test_a_rolled_board_is_fair_clean_and_made_of_real_dice(english, size, rules):
    settings = Settings(size=size, **rules)
    round_ = roll(settings, english, Random(size))
    grid = round_.grid
    assert fits(replace(build(size=size, dice=DICE_BY_SIZE[size]), shape=grid.shape), grid)
    assert len(round_.required) >= fair_count(settings)
    assert len({position for word in round_.required for position in round_.words[word].path}) == size**2
    assert [word for word, _ in english.blocklist.entries() if trace(grid, word)] == []


@pytest.mark.parametrize("seed", range(6))
def test_a_roll_for_everyday_words_has_them(english, seed):
    round_ = roll(Settings(min_length=6, moves="rook"), english, Random(seed))
    assert all(map(english.is_everyday, round_.required))


def test_rolls_show_two_letter_faces(english):
    tiles = {tile for seed in range(3) for tile in roll(Settings(size=6), english, Random(seed)).grid.tiles}
    assert tiles & {face for die in DICE["super-big"] for face in die if len(face) == 2}


def test_a_dictionary_that_the_dice_cannot_spell_is_an_error(monkeypatch):
    monkeypatch.setattr(rolling, "_MOST_MENDS", 5)
    with pytest.raises(InputError, match="no word of this dictionary"):
        roll(Settings(), WordLists(lexicon("КОТ"), lexicon()), Random(0))


@pytest.mark.parametrize(
    ("word", "outcome"),
    [
        ("CATS", Outcome.ACCEPTED),
        ("TACS", Outcome.NOT_IN_THE_DICTIONARY),
        ("CAT", Outcome.TOO_SHORT),
        ("TACT", Outcome.NOT_ON_THE_BOARD),
        ("CAST", Outcome.ALREADY_FOUND),
        ("SCAT", Outcome.BONUS),
    ],
)
def test_what_becomes_of_a_guess(word, outcome):
    ratings = compile_words({"CATS": "cats", "CAST": "cast"}, {"CATS": 10, "CAST": 35})
    words = WordLists(lexicon("CAT", "CATS", "CAST", "SCAT", "TACT"), lexicon(), ratings)
    assert Round.on(read_board("CA/TS"), Settings(min_length=4), words).judge(word, {"CAST"}) is outcome


def test_all_words_are_required_on_request(english):
    everyday, every = (
        Round.on(read_board("CA/TS"), Settings(everyday=flag), english) for flag in (True, False)
    )
    assert everyday.required < every.required == set(everyday.words)


def test_a_word_shades_every_cell_where_it_can_start():
    round_ = Round.on(read_board("CAT/CXC"), Settings(), WordLists(lexicon("CAT", "TAX"), lexicon()))
    assert round_.unfound_starts([]) == {0: 1, 2: 1, 3: 1, 5: 1}
    assert round_.unfound_starts(["CAT"]) == {2: 1}


@pytest.mark.parametrize(
    ("letters", "expected"),
    [("", ([], True)), ("Q", ([0], True)), ("QUIT", ([0, 1, 2], True)), ("TIX", ([2, 1], False))],
)
def test_a_trail_goes_as_far_as_the_letters_do(letters, expected):
    assert trail(read_board("QU I/T E"), letters) == expected


def test_a_draft_is_judged_only_where_every_filling_agrees():
    puzzle = loads("""
        size: 2x2
        alphabet: [A, B, AB]
        words: [ABA, BABAB]
        absent: [BB]
        clues:
          - {word: AB, straight: right}
          - {letter: A, count: 2}
          - {letter: A, touches: B, at: row 1}
          - {letter: B, not-at: column 1}
          - {same: row 1}
          - {different: column 2}
          - {any: [{word: AA}, {not: {letter: AB}}]}
    """)
    for tiles in product([*puzzle.alphabet, UNKNOWN], repeat=4):
        shown = ticks(puzzle, draft_grid(puzzle, tiles), puzzle.clues)
        fillings = product(*(puzzle.alphabet if tile == UNKNOWN else [tile] for tile in tiles))
        checkers = [Checker(draft_grid(puzzle, filling)) for filling in fillings]
        for clue, truth in zip(puzzle.clues, shown, strict=True):
            truths = {checker.holds(clue.condition) for checker in checkers}
            assert truths == {truth} or (truth is None and UNKNOWN in tiles), (tiles, clue.text)


def test_a_clue_is_judged_before_the_grid_is_full():
    puzzle = build(size="1x4", words=["AB", "XY", "BC"])
    assert ticks(puzzle, draft_grid(puzzle, "AB.D"), puzzle.clues) == [True, False, None]


def test_long_words_fall_back_to_the_longest_and_skip_blocked_ones():
    words = WordLists(lexicon("CAT", "CATS", "SCAT"), lexicon("SCAT"))
    assert [each.word for each in long_words(read_board("CA/TS", Rules()), words)] == ["CATS"]
