"""The formulas, the copies and the split proof, on more than the brute-force puzzles can reach."""

import signal
import time
from itertools import combinations, product
from random import Random
from threading import Event, Timer

import pytest

from reconstruct import Grid, OutOfTime, Rules, build, read_board, solve
from reconstruct.board.shape import Shape
from reconstruct.deadline import NEVER, Deadline
from reconstruct.puzzle.checker import is_solution
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat import prover
from reconstruct.solver.sat.axes import axes_of
from reconstruct.solver.sat.formula import FALSE, TRUE
from reconstruct.solver.sat.glucose import GlucoseFormula
from reconstruct.solver.sat.or_tools import CpSatFormula
from reconstruct.solver.sat.prover import Prover, ProverStage
from reconstruct.solver.sat.splitting import OpenCases

FORMULAS = [GlucoseFormula, CpSatFormula]


@pytest.mark.parametrize("new_formula", FORMULAS)
def test_totals_and_tallies_count_repeats_opposites_and_constants(new_formula):
    for random in map(Random, range(25)):
        formula = new_formula(0)
        variables = [formula.boolean() for _ in range(3)]
        terms = random.choices(
            [TRUE, FALSE, *variables, *(~each for each in variables)], k=random.randint(0, 7)
        )
        least, most = random.randint(-1, 3), random.randint(1, 6)
        when = random.choice([TRUE, variables[0]])
        formula.total(terms, least, most, when=when)
        at_least = formula.tally(terms, 4)
        for true in product(*((each, ~each) for each in variables)):
            count = sum(term in (TRUE, *true) for term in terms)
            assignment = formula.solve(NEVER, assuming=true)
            assert bool(assignment) == (least <= count <= most or ~when in true)
            if assignment:
                assert [assignment.holds(each) for each in at_least] == [count >= n for n in range(5)]


def pigeonholes(formula, holes):
    """One pigeon too many, which no solver of this kind refutes in a lifetime."""
    pigeons = [[formula.boolean() for _ in range(holes)] for _ in range(holes + 1)]
    for pigeon in pigeons:
        formula.clause(*pigeon)
    for hole in zip(*pigeons, strict=True):
        for one, other in combinations(hole, 2):
            formula.clause(~one, ~other)
    return formula


@pytest.mark.parametrize("new_formula", FORMULAS)
def test_a_search_that_is_stopped_proves_nothing(new_formula):
    formula = pigeonholes(new_formula(0), 20)
    with pytest.raises(OutOfTime):
        formula.solve(Deadline(0.05))
    Timer(0.05, (cancel := Event()).set).start()
    with pytest.raises(OutOfTime):
        formula.solve(Deadline(None, cancel))
    with pytest.raises(OutOfTime):
        formula.solve(NEVER, formula.work + 0.001)
    Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        formula.solve(NEVER)


def test_glucose_goes_on_after_it_is_stopped():
    formula = pigeonholes(GlucoseFormula(0), 7)
    with pytest.raises(OutOfTime):
        formula.solve(NEVER, 0.0001)
    assert formula.solve(NEVER) is None


@pytest.mark.parametrize(("moves", "wrap"), list(product(["king", "rook"], [False, True])))
def test_cells_are_close_on_every_axis_exactly_when_they_are_neighbours(moves, wrap):
    def among(pairs, one, other):
        return any(a >> one & b >> other & 1 or b >> one & a >> other & 1 for a, b in pairs)

    for rows, columns, holes in [(5, 5, []), (1, 6, []), (4, 1, []), (2, 2, []), (4, 7, [0, 9, 10])]:
        shape = Shape(rows, columns, frozenset(holes), Rules(moves=moves, wrap=wrap))
        axes = axes_of(shape)
        for one, other in combinations(shape.cells, 2):
            close = [among(axis.close, one, other) for axis in axes]
            assert close == [not among(axis.far, one, other) for axis in axes]
            assert all(close) == (other in shape.neighbours[one])


def walks(grid, random, count):
    shape, words = grid.shape, []
    for _ in range(count):
        path = [random.choice(shape.cells)]
        for _ in range(6):
            steps = [cell for cell in shape.neighbours[path[-1]] if shape.rules.revisit or cell not in path]
            path += random.sample(steps, min(1, len(steps)))
        words.append("".join(grid.tiles[cell] for cell in path))
    return words


@pytest.mark.parametrize("seed", range(8))
def test_copies_and_cells_list_the_same_grids(seed, lay_words_on):
    random = Random(seed)
    rules = {"wrap": seed == 6, "revisit": bool(seed & 1), "moves": "rook" if seed & 4 else "king"}
    rows, columns = random.choice([(3, 4), (4, 3), (2, 5)])
    tiles = random.sample(["QU", *"AAEEINRSTTU", "#"], rows * columns)
    holes = frozenset(cell for cell, tile in enumerate(tiles) if tile == "#")
    grid = Grid(Shape(rows, columns, holes, Rules(**rules)), tuple(tiles))
    blank = Grid(grid.shape, tuple(tile if tile == "#" else "." for tile in tiles))
    alphabet = ["QU", *"AEINRSTU", *"Q" * (seed == 2)]
    puzzle = build(grid=str(blank), rules=rules, alphabet=alphabet, words=walks(grid, random, 30))
    lay_words_on("copies")
    on_copies = solve(puzzle, engine="glucose", all_grids=True, limit=1000)
    lay_words_on("cells")
    assert on_copies.complete
    assert grid in on_copies.grids
    assert on_copies.grids == solve(puzzle, engine="glucose", all_grids=True, limit=1000).grids


@pytest.mark.parametrize("word", ["QUIZ", "QUIQ"])
def test_a_word_that_the_tiles_cannot_spell_is_impossible_on_copies(word, lay_words_on):
    lay_words_on("copies")
    result = solve(build(size=2, alphabet=["QU", "I", "T"], words=[word, "TIT"]), engine="glucose")
    assert (result.verdict, [clue.text for clue in result.conflict]) == ("impossible", [word])


@pytest.fixture
def hopeless_first_formula(monkeypatch):
    first, new_formula = [pigeonholes(GlucoseFormula(0), 20)], prover.new_formula
    monkeypatch.setattr(prover, "new_formula", lambda *how: first.pop() if first else new_formula(*how))


@pytest.mark.usefixtures("hopeless_first_formula")
def test_a_search_that_drags_on_cells_goes_on_with_copies():
    puzzle = build(size=3, words=["STRAINED", "TRAIN"], alphabet="STRAINEDO", distinct=True)
    stages = [ProverStage("cp-sat", on_copies=False, most_work=0.01), ProverStage("glucose", on_copies=True)]
    reply = Prover(puzzle, Census(puzzle), stages, 0).find(Deadline(60))
    assert is_solution(puzzle, reply.grid)
    assert reply.method == "glucose"


@pytest.mark.usefixtures("hopeless_first_formula")
def test_a_core_that_is_added_during_a_search_can_finish_it():
    puzzle = build(size=3, words=["STRAIN", "TRAINS"])
    engine = Prover(puzzle, Census(puzzle), [ProverStage("glucose", on_copies=True)], 0)
    Timer(0.1, engine.add_cores, [1]).start()
    assert is_solution(puzzle, engine.find(Deadline(60)).grid)


def test_a_case_that_ran_out_of_time_stays_open():
    grid, tried = read_board("AB/"), []

    def stalling(deadline, case):
        while case == ("B",):
            time.sleep(0.001)
            deadline.check()

    def finding(_, case):
        tried.append(case)
        return grid

    cases = OpenCases([("A",), ("B",), ("C",)])
    with pytest.raises(OutOfTime):
        cases.find([stalling, stalling], Deadline(0.2))
    assert cases.find([finding], NEVER) == grid
    assert tried == [("B",)]
    assert cases.find([stalling, lambda *_: None], NEVER) is None
