"""The climber's tables are what a plain search of the grid gives, and it rebuilds large grids."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from reconstruct import Grid, build, find_words, read_board
from reconstruct.board.masks import cells_of
from reconstruct.puzzle.checker import is_solution
from reconstruct.solver.annealer import runs
from reconstruct.solver.annealer.climber import Climber
from reconstruct.solver.annealer.climbing import climb, new_climbing
from reconstruct.solver.annealer.fragments import fragments_of
from reconstruct.solver.annealer.layout import layout_of
from reconstruct.solver.annealer.rearrangements import random_rearrangement
from reconstruct.solver.deduction.census import Census

BOARD = read_board("TRAINEO/SELMOTH/ADIPERS/CNOUTAL/HEGRISE/WATENDO/BILOCUM")
WORDS = sorted(found.word for found in find_words(BOARD, min_length=6))
FEW_LETTERS = "ABCDEF"


def paths(text, grid, shape, *, revisit):
    """Every path that spells the tiles. None among them stands for any tile."""
    found = [(cell,) for cell in shape.cells if text[0] in (None, grid[cell])]
    for tile in text[1:]:
        longer = ((*path, cell) for path in found for cell in shape.neighbours[path[-1]])
        found = [path for path in longer if tile in (None, grid[path[-1]])]
    return [path for path in found if revisit or len(set(path)) == len(path)]


def repairs(text, index, grid, shape):
    """The cells where that index's tile would complete a walk, less those that `prospects` leaves out."""
    walks = paths([*text[:index], None, *text[index + 1 :]], grid, shape, revisit=True)
    cells = {walk[index] for walk in walks if grid[walk[index]] != text[index]}
    for side in (text[:index], text[:index:-1]):
        if len(side) > 1:
            cells -= {walk[-1] for walk in paths(side[:-1], grid, shape, revisit=True)}
    return cells


def cells_in(mask):
    return set(cells_of(int.from_bytes(mask.tobytes(), "little")))


@pytest.mark.parametrize(
    "rules", [{}, {"revisit": True}, {"wrap": True, "moves": "rook"}, {"moves": "knight"}]
)
def test_its_tables_stay_true_as_tiles_and_weights_change(rules):
    random = Random(str(rules))
    words = ["".join(random.choices(FEW_LETTERS, k=random.randint(2, 7))) for _ in range(40)]
    puzzle = build(grid="A..../.#.../...../.....", words=words, alphabet="A-F", rules=rules)
    shape, census = puzzle.shape, Census(puzzle)
    tables = fragments_of(puzzle, census)
    run = new_climbing(puzzle, tables, census.options, seed=0)
    state = run.prospects
    empty_gains = state.gains.copy()
    for steps in (0, 1, 150):
        tiles = ("#" if cell in shape.holes else random.choice(FEW_LETTERS) for cell in range(shape.area))
        climb(run, tables, layout_of(puzzle, Grid(shape, tuple(tiles))).grid, steps)
        grid = state.layout.grid.tolist()

        gains, losses = empty_gains.copy(), np.zeros_like(state.losses)
        for number, fragment in enumerate(tables.fragments):
            text = [slot.tile for slot in tables.slots[fragment.first_slot : fragment.end_slot]]
            found = paths(text, grid, shape, revisit=shape.rules.revisit)
            assert state.is_traced[number] == bool(found)
            if found:
                needed = cells_in(state.needed[number])
                on_every_path = set.intersection(*map(set, found))
                assert needed == on_every_path or (shape.rules.revisit and needed < on_every_path)
                losses[list(needed)] += state.weights[number]
            else:
                for index, tile in enumerate(text):
                    gains[tile, list(repairs(text, index, grid, shape))] += state.weights[number]
        assert 0 < state.counts.missing == np.count_nonzero(~state.is_traced) < len(tables.fragments)
        assert state.gains.tolist() == gains.tolist()
        assert state.losses.tolist() == losses.tolist()
    assert len(set(state.weights)) > 1


@pytest.mark.parametrize("size", ["1x9", "2x2", "5x8"])
def test_a_rearrangement_keeps_every_cell(size):
    shape, random = build(size=size).shape, Random(0)
    for _ in range(100):
        assert sorted(random_rearrangement(shape, random)) == list(range(shape.area))


def first_solution(puzzle):
    found = filter(None, islice(runs.batches(puzzle, seed=0), 3000))
    return next(Grid(puzzle.shape, each.tiles) for each in found if each.is_solution)


@pytest.mark.parametrize(
    "keys",
    [
        {"size": 7},
        {"grid": "......#/......./......./...U.../......./......./......M"},
        {"size": 7, "clues": [{"letter": "H", "at": "row 2"}, {"word": "TRAIN", "straight": True}]},
    ],
)
def test_it_rebuilds_a_large_grid_and_the_annealer_meets_the_other_clues(keys, monkeypatch):
    climbs = []
    monkeypatch.setattr(runs, "Climber", lambda *arguments: climbs.append(1) or Climber(*arguments))
    board = read_board(str(BOARD).replace("TRAINEO", "TRAINE#")) if "grid" in keys else BOARD
    puzzle = build(words=[found.word for found in find_words(board, min_length=6)], **keys)
    assert is_solution(puzzle, first_solution(puzzle))
    assert climbs


@pytest.mark.parametrize(
    "keys", [{"size": 4, "words": ["PLANETS", "PLANTER"]}, {"size": 8, "words": WORDS[:8]}]
)
def test_a_small_or_roomy_puzzle_never_compiles_it(keys, monkeypatch):
    monkeypatch.delattr(runs, "Climber")
    puzzle = build(**keys)
    assert is_solution(puzzle, first_solution(puzzle))


def test_a_wrong_word_still_leaves_a_nearest_grid_with_the_others():
    puzzle = build(size=7, words=[*WORDS, "JUKEBOX", "QUIZZY", "WAXWORK"])
    true_words = build(size=7, words=WORDS)
    offered = filter(None, islice(runs.batches(puzzle, seed=0), 3000))
    assert any(is_solution(true_words, Grid(puzzle.shape, each.tiles)) for each in offered)
