"""The annealer finds grids under every rule it claims to honour, and is never trusted."""

from contextlib import closing
from itertools import islice
from random import Random

import pytest

from reconstruct import Grid, OutOfTime, Rules, build, load, solve
from reconstruct.puzzle.checker import is_solution
from reconstruct.solver.annealer import race
from reconstruct.solver.annealer.process import AnnealerProcess, AnnealerStopped
from reconstruct.solver.annealer.task import task_for
from reconstruct.solver.annealer.worker import stretches
from reconstruct.solver.census import Census
from reconstruct.solver.cpsat.engine import CpSatEngine

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def planted(seed, rows, columns, words=12, *, distinct=False, **rules):
    """Random walks on a hidden grid, which has a hole and gives two of its cells."""
    random = Random(seed)
    area = rows * columns
    tiles = random.sample(LETTERS, area) if distinct else random.choices(LETTERS[:14], k=area)
    tiles[random.randrange(area)] = "#"
    hidden = Grid.from_rows(
        [tiles[start : start + columns] for start in range(0, area, columns)], Rules(**rules)
    )
    shape, walks = hidden.shape, []
    for _ in range(words):
        path = [random.choice(shape.cells)]
        for _ in range(5):
            if steps := [
                cell for cell in shape.neighbours[path[-1]] if shape.rules.revisit or cell not in path
            ]:
                path.append(random.choice(steps))
        walks.append("".join(tiles[cell] for cell in path))
    shown = {*random.sample(shape.cells, 2), *shape.holes}
    draft = Grid(shape, tuple(tile if cell in shown else "." for cell, tile in enumerate(tiles)))
    return build(grid=str(draft), rules=rules, words=walks, distinct=distinct)


@pytest.fixture
def stalled_prover(monkeypatch):
    def find(self, deadline, work=None):
        while work is None:
            deadline.check()
        raise OutOfTime

    monkeypatch.setattr(CpSatEngine, "find", find)


@pytest.mark.parametrize("size", [(4, 4), (3, 5), (5, 2), (1, 9), (8, 8), (9, 12)])
@pytest.mark.parametrize("seed", range(8))
def test_what_it_finds_passes_the_checker(size, seed):
    rules = {"wrap": bool(seed & 1), "revisit": bool(seed & 2), "moves": "rook" if seed & 4 else "king"}
    puzzle = planted(seed, *size, 8, distinct=size == (3, 5), **rules)
    task = task_for(puzzle, Census(puzzle))
    found = list(islice(filter(None, islice(stretches(task, seed), 3000)), 3))
    assert found
    assert all(is_solution(puzzle, task.grid(puzzle, tiles)) for tiles in found)


@pytest.mark.parametrize(
    "keys",
    [
        {"clues": [{"letter": "A"}]},
        {"words": ["CAT"], "dice": "new"},
        {"words": ["QUIT"], "alphabet": ["A-P", "R-Z", "QU"]},
    ],
)
def test_it_steps_aside_where_it_cannot_help(keys):
    puzzle = build(**keys)
    assert task_for(puzzle, Census(puzzle)) is None


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.usefixtures("stalled_prover")
def test_it_finds_a_second_grid_without_cp_sat(workers):
    assert solve(planted(1, 5, 5), workers=workers).verdict == "multiple"


@pytest.mark.usefixtures("stalled_prover")
def test_it_proves_nothing():
    result = solve(build(size="1x3", words=["CAT"]), workers=2, time_limit=1.5)
    assert result.verdict in ("found", "undecided")


@pytest.mark.usefixtures("stalled_prover")
def test_a_seed_repeats_with_one_worker():
    first, again, other = (
        solve(planted(2, 5, 5), first=True, workers=1, seed=seed).grid for seed in (7, 7, 8)
    )
    assert first == again != other


def test_an_easy_puzzle_never_starts_it(chad_file, monkeypatch):
    monkeypatch.delattr(race, "AnnealerProcess")
    assert solve(load(chad_file), workers=1).verdict == "unique"


def test_cp_sat_goes_on_when_it_cannot_start(chad_file, monkeypatch):
    monkeypatch.setattr(race, "_FIRST_TURN_WORK", 0.0)
    monkeypatch.setattr("sys.executable", "/no/such/python")
    puzzle = load(chad_file)
    with pytest.raises(AnnealerStopped), closing(AnnealerProcess(task_for(puzzle, Census(puzzle)), 0)):
        pass
    assert solve(puzzle, workers=1).verdict == "unique"
