"""Every claim of a review, held against the solutions that brute force finds."""

import os
from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import product
from random import Random

import pytest

from reconstruct import Grid, build
from reconstruct.author.review import redundancy, review
from reconstruct.deadline import NEVER
from reconstruct.lexicon.trie import compile_words
from reconstruct.render.review import review_data
from tests.oracle import Oracle, random_puzzle, split

SEEDS = range(int(os.environ.get("RECONSTRUCT_TEST_PUZZLES", "240")) // 6)
WORDS = ["".join(letters) for size in (3, 4) for letters in product("ABCDE", repeat=size)][::3]
DICTIONARY = compile_words({word: word for word in WORDS})
BLOCKLIST = compile_words({word: word for word in WORDS[::7]})


def reviewed(puzzle, answer=None):
    found = review(puzzle, answer=answer, dictionary=DICTIONARY, blocklist=BLOCKLIST, deadline=NEVER)
    assert found.unsettled == ()
    return found


@cache
def case(seed):
    """Every other review is given an answer, so that it aims at a grid that the solver did not choose."""
    random = Random(seed)
    data = random_puzzle(random)
    data["clues"] = split(data["clues"])
    puzzle, solutions = build(**data), Oracle(data).solutions()
    answer = Grid(puzzle.shape, random.choice(sorted(solutions))) if solutions and seed % 2 else None
    return data, solutions, answer, reviewed(puzzle, answer)


def each_left_out(data):
    """The file's keys without each clue, in the order of the file."""
    for row, tiles in enumerate(data["grid"]):
        for column in (column for column, tile in enumerate(tiles) if tile not in ".#"):
            fewer = deepcopy(data)
            fewer["grid"][row][column] = "."
            yield fewer
    for key in ("words", "absent", "clues"):
        for index in range(len(data[key])):
            yield data | {key: data[key][:index] + data[key][index + 1 :]}


@cache
def solutions_without_each_clue(seed):
    data = case(seed)[0]
    return [Oracle(fewer, before=data).solutions() for fewer in each_left_out(data)]


def marks(chosen, found):
    return [any(clue is each for each in chosen) for clue in found.result.puzzle.clues]


def with_grids():
    return [seed for seed in SEEDS if case(seed)[1]]


def test_the_cases_reach_every_verdict():
    assert len(Counter(case(seed)[3].result.verdict for seed in SEEDS)) == 4


@pytest.mark.parametrize("by_search_alone", [False, True])
def test_a_clue_is_redundant_exactly_if_the_same_grids_remain(by_search_alone, monkeypatch):
    seeds = with_grids()
    monkeypatch.setattr(redundancy, "nearby", lambda *_: ())
    monkeypatch.setattr(redundancy, "_FIRST_BATCHES", 2)
    for seed in seeds:
        data, solutions, _, found = case(seed)
        clues = found.redundant
        if by_search_alone:
            *_, clues = redundancy.redundant_clues(found.result, NEVER)
        assert marks(clues, found) == [each == solutions for each in solutions_without_each_clue(seed)], data


def test_open_cells_hold_exactly_the_tiles_of_the_solutions():
    for seed in with_grids():
        data, solutions, _, found = case(seed)
        columns = enumerate(zip(*solutions, strict=True))
        expected = {cell: tuple(sorted(set(tiles))) for cell, tiles in columns if len(set(tiles)) > 1}
        assert dict(found.open_cells) == expected, data


def test_suggestions_leave_only_the_intended_grid_and_none_is_spare():
    for seed in with_grids():
        data, solutions, answer, found = case(seed)
        assert found.intended == (answer or found.result.grid)
        oracle, added = Oracle(data), review_data(found)["suggestions"]
        grids = {tiles: dict(zip(oracle.given, tiles, strict=True)) for tiles in solutions}
        kept = [{tiles for tiles, grid in grids.items() if oracle.holds(clue, grid)} for clue in added]
        assert solutions.intersection(*kept) == {found.intended.tiles}, data
        for index in range(len(kept)):
            assert len(solutions.intersection(*kept[:index], *kept[index + 1 :])) > 1, data
        assert not any(clue["word"] in BLOCKLIST for clue in added if clue.keys() == {"word"})


def test_blocked_words_are_exactly_those_on_the_intended_grid():
    for seed in with_grids():
        data, _, _, found = case(seed)
        oracle = Oracle(data)
        grid = dict(zip(oracle.given, found.intended.tiles, strict=True))
        expected = {word for word in WORDS[::7] if oracle.holds({"word": word}, grid)}
        assert {each.word for each in found.blocked} == expected, data


def test_the_mends_of_an_impossible_puzzle_are_exactly_those_that_leave_a_grid():
    for seed in set(SEEDS) - set(with_grids()):
        data, _, _, found = case(seed)
        assert marks(found.mends, found) == [bool(each) for each in solutions_without_each_clue(seed)], data
        revisiting = data | {"rules": data["rules"] | {"revisit": True}}
        assert found.revisits_mend == bool(Oracle(revisiting).solutions()), data
        for slip in (slip for slip in found.slips if slip.clue.section == "words"):
            words = list(data["words"])
            words[words.index(slip.typed)] = slip.meant
            assert slip.mends == bool(Oracle(data | {"words": words}).solutions()), data
