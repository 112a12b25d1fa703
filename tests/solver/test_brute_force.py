"""The guard on every redundant constraint and symmetry cut: each engine against brute force."""

import os
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from reconstruct import Grid, build, dumps, loads, solve
from reconstruct.puzzle.checker import is_solution
from reconstruct.solver import search
from reconstruct.solver.sat import growing
from tests.oracle import Oracle, random_puzzle

SEEDS = range(int(os.environ.get("RECONSTRUCT_TEST_PUZZLES", "120")))
MOST_GRIDS = 40


@cache
def case(seed):
    data = random_puzzle(Random(seed))
    oracle = Oracle(data)
    return build(**data), oracle, oracle.solutions()


def verdict_of(oracle, solutions):
    if len(solutions) < 2:
        return "unique" if solutions else "impossible"
    return "unique-up-to-symmetry" if solutions <= oracle.images(min(solutions)) else "multiple"


@pytest.mark.parametrize(
    ("engine", "words_on", "one_puzzle_in"),
    [
        ("glucose", "cells", 1),
        ("glucose", "copies", 1),
        ("glucose", "split copies", 3),
        ("auto", None, 3),
        ("cp-sat", "cells", 3),
        ("cp-sat", "copies", 3),
        ("csp", "cells", 1),
    ],
)
@pytest.mark.parametrize("batch", range(4))
def test_engines_give_exactly_the_grids_of_brute_force(
    engine, words_on, one_puzzle_in, batch, lay_words_on, monkeypatch
):
    if batch:  # so that a grid an engine wrongly rules out is not found by the short cut instead
        monkeypatch.setattr(search, "_one_tile_away", lambda *_: iter(()))
    if batch == 1:
        monkeypatch.setattr(growing, "_FIRST_WORDS_ON_CELLS", 1)
        monkeypatch.setattr(growing, "_FIRST_WORDS_ON_COPIES", 1)
    if words_on:
        lay_words_on(words_on)
    for seed in SEEDS[batch :: 4 * one_puzzle_in]:
        puzzle, oracle, solutions = case(seed)
        result = solve(puzzle, engine=engine, all_grids=True, limit=MOST_GRIDS)
        listed = [grid.tiles for grid in result.grids]
        assert result.verdict == verdict_of(oracle, solutions), dumps(puzzle)
        assert result.complete == (len(solutions) <= MOST_GRIDS), dumps(puzzle)
        assert len(set(listed)) == len(listed) == min(len(solutions), MOST_GRIDS), dumps(puzzle)
        assert set(listed) <= solutions, dumps(puzzle)
        for shown in filter(None, (result.grid, result.other_grid)):
            assert shown.tiles == min(oracle.images(shown.tiles) & solutions)


def test_the_checker_accepts_exactly_the_solutions():
    for seed in SEEDS:
        puzzle, _, solutions = case(seed)
        choices = [
            ["#"] if cell in puzzle.shape.holes else puzzle.alphabet for cell in range(puzzle.shape.area)
        ]
        accepted = {tiles for tiles in product(*choices) if is_solution(puzzle, Grid(puzzle.shape, tiles))}
        assert accepted == solutions, dumps(puzzle)


def test_a_conflict_is_impossible_and_minimal():
    def is_solvable(puzzle):
        choices = [
            ["#"] if cell in puzzle.shape.holes else puzzle.alphabet for cell in range(puzzle.shape.area)
        ]
        return any(is_solution(puzzle, Grid(puzzle.shape, tiles)) for tiles in product(*choices))

    for puzzle in [puzzle for puzzle, _, solutions in map(case, SEEDS) if not solutions]:
        result = solve(puzzle)
        assert result.conflict_minimal
        assert not is_solvable(puzzle.with_clues(result.conflict))
        for dropped in result.conflict:
            assert is_solvable(puzzle.with_clues(clue for clue in result.conflict if clue is not dropped))


def test_a_written_clue_file_reads_back_the_same():
    for seed in SEEDS:
        puzzle = build(**random_puzzle(Random(seed)))
        again = loads(dumps(puzzle))
        assert again.with_clues([]) == puzzle.with_clues([])
        assert [(c.condition, c.text) for c in again.clues] == [(c.condition, c.text) for c in puzzle.clues]


def test_the_random_puzzles_reach_every_verdict():
    verdicts = Counter(verdict_of(oracle, solutions) for _, oracle, solutions in map(case, SEEDS))
    assert len(verdicts) == 4
    assert min(verdicts.values()) >= 10
