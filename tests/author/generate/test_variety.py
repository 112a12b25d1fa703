"""Logic puzzles differ from seed to seed, hide a secret, and are as gentle as their grade says."""

from functools import cache

import pytest

from reconstruct import dumps, explain, generate, load_dictionary, loads, solve, trace
from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import NOT_FOR_BEGINNERS
from reconstruct.author.generate.characters import CHARACTERS
from reconstruct.author.word_forms import gives_away
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.kinds.some_of import SomeOf
from reconstruct.storage.blocklist import load_blocklist

SEEDS = range(len(CHARACTERS))


@cache
def solved(seed, difficulty="easy", size="3x4", **options):
    return solve(loads(dumps(generate(seed=seed, difficulty=difficulty, size=size, **options))))


def keys_of(puzzle):
    return {key for clue in puzzle.clues if clue.section == "clues" for key in clue.condition.write()}


@pytest.mark.parametrize("seed", SEEDS, ids=[character.name for character in CHARACTERS])
def test_an_easy_puzzle_of_each_character_has_a_secret_and_short_plain_steps(seed):
    result = solved(seed)
    (secret,) = result.puzzle.secret
    assert result.verdict == "unique"
    assert trace(result.grid, secret)
    assert not any(gives_away(path.word, [secret]) for path in result.paths)

    explanation = explain(result.puzzle)
    assert explanation.difficulty == "easy"
    assert explanation.longest_step <= 40
    assert all(NOT_FOR_BEGINNERS.isdisjoint(step.techniques) for step in explanation.steps)


def test_consecutive_seeds_differ_in_secret_in_clues_and_in_whether_a_letter_repeats():
    results = [solved(seed) for seed in SEEDS]
    keys = [keys_of(result.puzzle) - {"word", "letter"} for result in results]
    assert len({result.puzzle.secret for result in results}) == len(results)
    assert len(set().union(*keys)) >= 12
    assert max(map(len, keys)) <= 6
    repeating = [seed for seed in SEEDS if len(set(results[seed].grid.tiles)) < 12]
    assert repeating == [0, 3, 6, 9]


def test_a_hard_puzzle_has_exactly_one_false_statement_among_its_liars():
    result = solved(5, "hard")
    (liar,) = [each for each in result.puzzle.conditions if isinstance(each, SomeOf)]
    assert [Checker(result.grid).holds(part) for part in liar.parts].count(False) == 1
    assert explain(result.puzzle).difficulty == "hard"


def test_a_character_that_names_directions_gives_way_to_a_knights_rules():
    assert solved(4, moves="knight").verdict == "unique"


def test_no_secret_leaves_it_out(cli):
    outcome = cli("generate", "--size", 3, "--difficulty", "easy", "--no-secret", "--seed", 1)
    assert loads(outcome.out).secret == ()


def test_a_pattern_is_set_only_if_one_word_fits_it():
    words = ClueWords(load_dictionary(), load_blocklist(), 3)
    assert words.is_only_fit("R.YT.M")
    assert not words.is_only_fit("C.AS.")
