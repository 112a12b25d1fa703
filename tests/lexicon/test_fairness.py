"""Variant spellings, and those of one country, are never set or shown off."""

import re
import zlib
from base64 import b64decode

import pytest

from reconstruct import build, load_dictionary, read_board, to_html
from reconstruct.author.clue_words import ClueWords
from reconstruct.game.clue_status import long_words
from reconstruct.game.rounds import WordLists
from reconstruct.lexicon.fairness import is_disputed
from reconstruct.lexicon.trie import compile_words

DISPUTED = ["AMEBAE", "GASOLENE", "IKON", "COLOR", "COLOUR", "GRAY", "GREY", "TIRE", "TYRE", "ARBORISES"]
AGREED = ["GASOLINE", "ICON", "TABLE", "SURPRISE", "ADMIN"]
NO_WORDS = compile_words({})


@pytest.mark.parametrize("word", DISPUTED)
def test_a_disputed_spelling_is_in_the_dictionary_but_is_no_clue(word):
    assert word in load_dictionary()
    assert is_disputed(word, load_dictionary())
    assert not ClueWords(load_dictionary(), NO_WORDS, 3).appeal(word)


@pytest.mark.parametrize("word", AGREED)
def test_other_spellings_are_not_disputed(word):
    assert not is_disputed(word, load_dictionary())


def test_a_users_own_list_is_not_judged():
    assert not is_disputed("COLOUR", compile_words({"COLOUR": "colour"}))


def test_a_finished_grid_shows_off_no_variant():
    grid = read_board("GAS/ILO/NEE/ENX")
    words = [found.word for found in long_words(grid, WordLists(load_dictionary(), NO_WORDS))]
    assert "GASOLINE" in words
    assert "GASOLENE" not in words


def test_nor_does_a_page_that_is_sent():
    page = to_html(build(grid="GAS/ILO/NEE/ENX", words=["SAIL"]), playable=True)
    (packed,) = re.findall(r'data-contents="([^"]*)"', page)
    contents = zlib.decompress(b64decode(packed)).decode()
    assert "GASOLINE" in contents
    assert "GASOLENE" not in contents
