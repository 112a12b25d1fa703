"""Which puzzles are blind hunts, and which words one asks for when its setter names none."""

from dataclasses import replace

import pytest

from reconstruct import InputError, Rules, build, dumps, find_words, loads, read_board
from reconstruct.api import hunts
from reconstruct.api.hunts import with_words_to_find
from reconstruct.author.blind_hunt import is_blind_hunt
from reconstruct.lexicon.trie import compile_words


@pytest.mark.parametrize(
    ("keys", "is_blind"),
    [
        ({"grid": "CA/TS", "secret": "CATS"}, True),
        ({"grid": "CA/TS"}, True),
        ({"grid": "CA/TS", "absent": ["DOG"]}, True),
        ({"grid": "CA/TS", "secret": "CATS", "words": ["ACT"]}, False),
        ({"grid": "CA/TS", "clues": [{"cover": ["CATS"]}]}, False),
        ({"grid": "CA/T.", "secret": "CATS"}, False),
    ],
)
def test_a_blind_hunt_gives_every_tile_and_names_no_word(keys, is_blind):
    assert is_blind_hunt(build(**keys)) == is_blind


def test_a_board_asks_for_its_everyday_words_of_four_letters_or_more():
    board = read_board("WMET/OCGN/HRKI/YLFP")
    hunt = with_words_to_find(board)
    assert hunt.givens == board
    assert list(hunt.secret) == [found.word for found in find_words(board, min_length=4, common=True)]
    read_back = loads(dumps(hunt))
    without_lines = read_back.with_clues(replace(clue, line=None) for clue in read_back.clues)
    assert without_lines == hunt


def test_a_blocked_word_is_never_asked_for():
    assert with_words_to_find(read_board("CR/AP")).secret == ("CARP",)


def test_a_setters_own_words_stand():
    for puzzle in (build(grid="CA/TS", secret="CAT"), build(grid="CA/TS", words=["CAT"])):
        assert with_words_to_find(puzzle) == puzzle


def test_a_list_with_no_everyday_word_counts_whole():
    names = compile_words({"ZOEY": "Zoëy"})
    hunt = with_words_to_find(read_board("ZO/EY"), names)
    assert (hunt.secret, hunt.spellings) == (("ZOEY",), {"ZOEY": "Zoëy"})


def test_it_says_why_there_is_nothing_to_find(monkeypatch):
    notes = []
    assert with_words_to_find(read_board("XX/XX"), note=notes.append).secret == ()
    monkeypatch.setattr(hunts, "has_ratings", lambda language: False)
    assert with_words_to_find(read_board("CA/TS", Rules(language="fr")), note=notes.append).secret == ()
    assert "no everyday word of 4 letters" in notes[0]
    assert "needs a French dictionary" in notes[1]


def test_a_board_too_large_to_be_a_puzzle_is_refused():
    with pytest.raises(InputError, match="169 cells, and a hunt may have 144"):
        with_words_to_find(read_board("/".join(["A" * 13] * 13)))
