"""The annealer finds grids under every rule it claims to honour, and is never trusted."""

import math
import pickle
import runpy
import subprocess
import sys
import time
from itertools import islice
from random import Random
from threading import Event

import pytest

from reconstruct import Grid, OutOfTime, Rules, build, find_words, load, read_board, solve
from reconstruct.compiled import compiling_off_the_clock
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import is_solution
from reconstruct.solver.annealer import annealers
from reconstruct.solver.annealer.process import end_idle_processes
from reconstruct.solver.annealer.runs import batches
from reconstruct.solver.sat.prover import Prover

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
    def find(self, deadline, work=math.inf):
        while work == math.inf:
            deadline.check()
            time.sleep(0.005)
        raise OutOfTime

    monkeypatch.setattr(Prover, "find", find)


def finds(puzzle, seed, most_batches):
    for find in filter(None, islice(batches(puzzle, seed), most_batches)):
        if find.is_solution:
            yield Grid(puzzle.shape, find.tiles)


@pytest.mark.parametrize("size", [(4, 4), (3, 5), (5, 2), (1, 9), (8, 8), (9, 12)])
@pytest.mark.parametrize("seed", range(8))
def test_what_it_finds_passes_the_checker(size, seed):
    rules = {"wrap": bool(seed & 1), "revisit": bool(seed & 2), "moves": "rook" if seed & 4 else "king"}
    puzzle = planted(seed, *size, 8, distinct=size == (3, 5), **rules)
    assert is_solution(puzzle, next(finds(puzzle, seed, 3000)))


@pytest.mark.parametrize(
    "keys",
    [
        {"clues": [{"different": ["each row", "each column"]}], "alphabet": "A-D"},
        {"words": ["QUIZ", "WOKE"], "absent": ["ZIP"], "dice": "classic"},
        {"words": ["QUIT", "EQUIP", "THERE"], "alphabet": ["A-P", "R-Z", "QU", "TH", "ER"]},
        {"clues": [{"word": ["PINT", "PACE"], "straight": True}, {"letter": "vowels", "count": 9}]},
        {"words": ["PLANET", "COMET"], "size": 5, "rules": {"moves": "knight"}},
        {"clues": [{"letter": "A", "above": "B", "not-touches": "C"}, {"word": "S.A.E", "through": "r1c1"}]},
        {"clues": [{"count": 2, "of": [{"word": "PLANET"}, {"word": "PLANE"}, {"word": "COMET"}]}]},
        {"size": 3, "clues": [{"reads": ["each row", "each column"], "dictionary": "common"}]},
        {"clues": [{"word": "Z......", "dictionary": "common", "from": "r1c1"}]},
    ],
)
def test_it_never_steps_aside(keys):
    puzzle = build(**keys)
    assert is_solution(puzzle, next(finds(puzzle, 0, 300)))


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.usefixtures("stalled_prover")
def test_it_finds_a_second_grid_without_the_prover(workers):
    assert solve(planted(1, 5, 5), workers=workers).verdict == "multiple"


@pytest.mark.usefixtures("stalled_prover")
def test_it_proves_nothing_and_gives_up_its_core(monkeypatch):
    gave_up = Event()
    monkeypatch.setattr(Prover, "add_cores", lambda *_: gave_up.set())
    assert solve(build(size="1x3", words=["CAT"]), workers=2, cancel=gave_up).verdict == "found"
    assert gave_up.is_set()


@pytest.mark.usefixtures("stalled_prover")
def test_a_seed_repeats_with_one_worker():
    first, again, other = (
        solve(planted(2, 5, 5), first=True, workers=1, seed=seed).grid for seed in (7, 7, 8)
    )
    assert first == again != other


@pytest.mark.usefixtures("stalled_prover")
def test_the_nearest_grid_names_a_wrong_word_as_soon_as_it_is_steady():
    words = {found.word for found in find_words(read_board("PERS/LATG/SINE/TERS"), min_length=7)}
    puzzle, steady = build(words=[*sorted(words), "SPRINTS"]), Event()

    def on_update(result):
        if len(result.nearest.broken) == 1:
            steady.set()

    result = solve(puzzle, cancel=steady, on_update=on_update)
    assert (result.verdict, result.grid) == ("undecided", None)
    assert [clue.text for clue in result.nearest.broken] == ["SPRINTS"]
    assert is_solution(build(words=words), result.nearest.grid)


def test_an_easy_puzzle_never_starts_it(chad_file, monkeypatch):
    monkeypatch.delattr(annealers, "AnnealerProcess")
    assert solve(load(chad_file), workers=1).verdict == "unique"


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("python", "cannot start"),
        ("ImportError", "Numba cannot be loaded"),
        ("KeyError", 'numba.py", line 1'),
    ],
)
def test_the_user_is_told_why_it_cannot_run(fault, reason, chad_file, monkeypatch, caplog, write):
    end_idle_processes()
    find = Prover.find

    def find_only_when_alone(self, deadline, work=math.inf):
        if work < math.inf:
            raise OutOfTime
        return find(self, deadline)

    monkeypatch.setattr(Prover, "find", find_only_when_alone)
    if fault == "python":
        monkeypatch.setattr("sys.executable", "/no/such/python")
    else:  # a Path in sys.path is passed on too
        monkeypatch.setattr("sys.path", [write("numba.py", f"raise {fault}('broken')").parent, *sys.path])
    assert solve(load(chad_file), workers=1).verdict == "unique"
    assert reason in caplog.text
    assert ("Traceback" in caplog.text) == (fault == "KeyError")


def test_its_process_imports_numpy_before_it_starts_a_thread(write):
    numpy = write("numpy.py", "import threading\nraise KeyError(f'{threading.active_count()} thread')")
    worker = [sys.executable, "-m", "reconstruct.solver.annealer.worker"]
    ended = subprocess.run(worker, cwd=numpy.parent, input=b"", capture_output=True, check=True)
    assert "1 thread" in pickle.loads(ended.stdout).reason


def test_a_damaged_cache_costs_only_compiling_which_is_announced_and_not_timed(write, monkeypatch, caplog):
    file = write("twice.py", "from reconstruct.compiled import kernel\ntwice = kernel(lambda n: 2 * n)")
    assert runpy.run_path(file)["twice"](1) == 2
    (index,) = file.parent.rglob("*.nbi")
    index.write_bytes(b"")
    postponed = []
    monkeypatch.setattr(Deadline, "postpone", lambda _, seconds: postponed.append(seconds))
    with compiling_off_the_clock(Deadline(60)):
        assert runpy.run_path(file)["twice"](2) == 4
    assert "Compiling" in caplog.text
    assert sum(postponed) > 0
