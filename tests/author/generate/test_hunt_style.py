"""`generate --style hunt`, with each hunt judged afresh by the word finder."""

import re

import pytest

from reconstruct import InputError, OutOfTime, find_words, generate, load, loads, to_html
from reconstruct.lexicon.fairness import is_disputed
from reconstruct.lexicon.trie import compile_words
from reconstruct.storage.blocklist import changes_file, load_blocklist
from reconstruct.storage.dictionaries import load_dictionary

BOARD = "MPLR/DSDA/HNEO/SHTY"


def everyday_words(puzzle):
    return find_words(puzzle.givens, min_length=4, common=True)


def assert_fair(puzzle, fewest, most):
    grid, words = puzzle.givens, everyday_words(puzzle)
    assert sorted(puzzle.secret) == sorted(found.word for found in words)
    assert fewest <= len(words) <= most
    assert len({position for found in words for position in found.path}) == grid.shape.area
    assert not find_words(grid, load_blocklist(), min_length=1)
    assert not any(clue.word for clue in puzzle.clues)


@pytest.mark.parametrize(
    ("options", "fewest", "most"),
    [
        ({}, 32, 48),
        ({"size": "5x5", "word_count": "60-90"}, 60, 90),
        ({"word_count": 25}, 25, 25),
        ({"word_count": (100, 120), "wrap": True}, 100, 120),
        ({"word_count": "10+", "moves": "rook"}, 10, 999),
    ],
)
def test_a_hunt_is_as_asked_and_hides_a_long_word(options, fewest, most):
    puzzle = generate(style="hunt", seed=1, **options)
    assert_fair(puzzle, fewest, most)
    assert 10 <= len(puzzle.secret[0]) == max(map(len, puzzle.secret)) <= 12
    assert not any(is_disputed(word, load_dictionary()) for word in puzzle.secret)


def test_a_tiny_board_takes_the_words_that_it_gets():
    assert_fair(generate(style="hunt", seed=0, size="2x2"), 1, 8)


def test_a_seed_repeats_and_another_differs():
    first, again, other = (generate(style="hunt", seed=seed).givens for seed in (5, 5, 6))
    assert first == again != other


def test_the_setters_word_is_asked_for_even_if_no_dictionary_has_it():
    puzzle = generate(style="hunt", seed=0, secret=["Zoë", "Kilimanjaro"], word_count="20-40")
    assert puzzle.secret[:2] == ("KILIMANJARO", "ZOE")
    assert sorted(puzzle.secret[2:]) == sorted(found.word for found in everyday_words(puzzle))
    assert 20 <= len(puzzle.secret) <= 40
    assert puzzle.spellings == {"ZOE": "Zoë"}


def test_a_word_that_the_user_has_blocked_is_kept_out():
    word = generate(style="hunt", seed=0, secret=False).secret[-1]
    changes_file().parent.mkdir(parents=True)
    changes_file().write_text(word)
    assert_fair(generate(style="hunt", seed=0, secret=False), 32, 48)


def test_a_users_dictionary_gives_all_of_the_words():
    words = ["STONE", "NOTES", "TONES", "ONSET", "NEST", "SENT", "ONES", "TOE"]
    lexicon = compile_words({word: word for word in words})
    puzzle = generate(style="hunt", seed=0, size="2x3", dictionary=lexicon, word_count="3-7")
    assert set(puzzle.secret) == {found.word for found in find_words(puzzle.givens, lexicon, min_length=4)}


def test_a_board_becomes_a_hunt_for_its_words():
    puzzle = generate(style="hunt", board=BOARD)
    assert (str(puzzle.givens), list(puzzle.secret)) == (
        BOARD,
        [each.word for each in everyday_words(puzzle)],
    )


def test_a_series_makes_files_for_a_booklet(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("reconstruct.cli.workers.available_cores", lambda: 1)
    outcome = cli("generate", "--style", "hunt", "--count", 2, "--seed", 1, "--out", tmp_path, "--json")
    puzzles = [load(each["file"]) for each in outcome.objects]
    assert puzzles == [loads(each["text"]) for each in outcome.objects]
    assert [each["grid"] for each in outcome.objects] == [puzzle.givens.rows for puzzle in puzzles]
    booklet = to_html(puzzles, per_page=2, answers=True)
    assert booklet.count("<li aria-label") == sum(len(puzzle.secret) for puzzle in puzzles)


def test_a_count_out_of_reach_says_the_nearest():
    generate(style="hunt", seed=0)  # The search is then compiled, and its words are ready.
    with pytest.raises(OutOfTime, match="3x3 hunt with 900-999 words") as failure:
        generate(style="hunt", seed=0, size="3x3", word_count="900-999", secret=False, time_limit=1)
    assert 20 < int(re.search(r"the nearest had (\d+)", str(failure.value))[1]) < 900


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"word_count": "50-30"}, "runs backwards"),
        ({"word_count": "many"}, "must be a whole number"),
        ({"size": "3x3", "secret": "playground"}, "PLAYGROUND has 10 letters, and 3x3 has only 9 cells"),
        ({"size": "2x3", "theme": "jump,wick"}, "no 2x3 grid holds"),
        ({"size": "9x9"}, "at most 64 cells"),
        ({"board": BOARD, "word_count": "5-9"}, "words to find, not 5-9"),
        ({"board": "XQ/ZJ"}, "no everyday word"),
        ({"style": "logic", "word_count": "30-50"}, "takes no word count"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(InputError, match=cause):
        generate(**{"style": "hunt", "seed": 0, **options})
