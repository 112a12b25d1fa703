"""The compiled costs are the reference's, and both are zero exactly where the checker passes a clue."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from reconstruct import Grid, InputError, build, dumps
from reconstruct.puzzle.checker import Checker, fits
from reconstruct.puzzle.primitives import PartCount, simple_parts
from reconstruct.solver.annealer import reference
from reconstruct.solver.annealer.layout import layout_of
from reconstruct.solver.annealer.relaxing import relaxed
from reconstruct.solver.annealer.scores import scores_of
from reconstruct.solver.annealer.tables import terms_of
from tests.oracle import random_puzzle


def with_rows_of_holes(data, cells):
    """So that the puzzle's own cells lie across the end of a 64-bit block."""
    width = len(data["grid"][0])
    holes = [["#"] * width] * (cells // width)
    return {key: value for key, value in data.items() if key != "dice"} | {"grid": holes + data["grid"]}


def random_grids(puzzle, random):
    shape = puzzle.shape
    for _ in range(6):
        tiles = ("#" if cell in shape.holes else random.choice(puzzle.alphabet) for cell in range(shape.area))
        yield Grid(shape, tuple(tiles))


@pytest.mark.parametrize("holes", [0, 62])
def test_kernel_reference_and_checker_agree(holes):
    truths, kinds = Counter(), Counter()
    for seed in range(200 if holes == 0 else 40):
        random = Random(seed)
        data = random_puzzle(random)
        try:
            puzzle = build(**(with_rows_of_holes(data, holes) if holes else data))
        except InputError:
            assert holes, "only a clue about a place that is now a hole may be refused"
            continue
        primitives = [puzzle.lower(condition) for condition in puzzle.conditions]
        terms = terms_of(puzzle, primitives)
        for grid in random_grids(puzzle, random):
            costs = scores_of(terms, layout_of(puzzle, grid)).costs.tolist()
            where = dumps(puzzle), str(grid)
            if puzzle.dice:
                cost = costs.pop()
                assert cost == reference.dice_cost(puzzle, grid), where
                assert (cost == 0) == fits(replace(puzzle, distinct=False), grid), where
            for condition, primitive, cost in zip(puzzle.conditions, primitives, costs, strict=True):
                scored, holds = relaxed(primitive, puzzle.shape), Checker(grid).holds(condition)
                assert cost == reference.cost(scored, puzzle, grid), where
                if scored == primitive:
                    assert (cost == 0) == holds, where
                    truths[holds] += 1
                    kinds.update(type(part).__name__ for part in simple_parts(primitive))
                    kinds["PartCount"] += isinstance(primitive, PartCount)
                elif holds:
                    assert cost == 0, where
    assert min(truths[True], truths[False]) > 50
    if not holes:
        assert set(+kinds) == {"HasPath", "NoPath", "CellCount", "Reads", "HasWord", "Fails", "PartCount"}


@pytest.mark.parametrize(
    ("clue", "cost"),
    [
        ({"word": "CAT"}, 0),
        ({"word": "CTA"}, 1),
        ({"word": "CAC"}, 1),
        ({"word": "CTCT"}, 3),
        ({"letter": "A", "count": "3+"}, 2),
        ({"count": 2, "of": [{"word": "CAT"}, {"word": "CTCT"}, {"word": "CTC"}]}, 2),
    ],
)
def test_a_cost_says_how_far_the_grid_is(clue, cost):
    puzzle = build(size="1x4", clues=[clue])
    assert (
        reference.cost(puzzle.lower(puzzle.conditions[0]), puzzle, Grid(puzzle.shape, tuple("CATS"))) == cost
    )
