"""The model that users get: exported, added to and optimised, each against brute force."""

import re
import subprocess
import sys
from random import Random
from threading import Event
from unittest.mock import Mock

import numpy as np
import pytest
from ortools.sat.python import cp_model

from reconstruct import InputError, build, build_model, dumps, load, loads, solve
from reconstruct.deadline import NEVER
from reconstruct.solver.model import compiling
from reconstruct.solver.model.open_formula import OpenFormula
from reconstruct.solver.sat.or_tools import CpSatFormula, lean_parameters, run_solver
from tests.conftest import ROOT
from tests.solver.test_brute_force import MOST_GRIDS, SEEDS, case, verdict_of

CELL_VARIABLE = re.compile(r"r(?P<row>\d+)c(?P<column>\d+)=(?P<tile>.+)")


def plain_solver():
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.linearization_level = 0
    solver.parameters.symmetry_level = 0
    return solver


def cell_variables(model, shape):
    """By name alone, as somebody who has only the file must find them."""
    variables = {}
    for index, variable in enumerate(model.proto.variables):
        if "=" in variable.name:
            name = CELL_VARIABLE.fullmatch(variable.name)
            cell = shape.cell(int(name["row"]), int(name["column"]))
            variables[cell, name["tile"]] = model.get_bool_var_from_proto_index(index)
    return variables


def has_exactly(model, shape, solutions):
    """Whether some of the solutions, tried one by one, are the model's, and it has none besides them all."""
    variables = cell_variables(model, shape)
    grids = [[variables[cell, tiles[cell]] for cell in shape.cells] for tiles in sorted(solutions)]
    for grid in Random(0).sample(grids, min(len(grids), MOST_GRIDS // 5)):
        model.add_assumptions(grid)
        if plain_solver().solve(model) != cp_model.OPTIMAL:
            return False
        model.clear_assumptions()
    for grid in grids:
        model.add_bool_or([~variable for variable in grid])
    return plain_solver().solve(model) == cp_model.INFEASIBLE


def random_terms(puzzle, random):
    """A few weighted statements that a cell holds a tile. They are seldom symmetric."""
    return [
        (random.choice([-2, -1, 1, 1, 3]), random.choice(puzzle.shape.cells), random.choice(puzzle.alphabet))
        for _ in range(random.randint(1, 4))
    ]


def in_model(model, terms):
    position = model.puzzle.shape.position
    return sum(weight * model.holds(position(cell), tile) for weight, cell, tile in terms)


def on_grid(tiles, terms):
    return sum(weight for weight, cell, tile in terms if tiles[cell] == tile)


@pytest.fixture(params=["spelled out", "lazy"])
def seeds(request, monkeypatch):
    """Some of the random puzzles. For half of them, every clue that can be lazy is."""
    if request.param == "lazy":
        monkeypatch.setattr(compiling, "MOST_STEPS_TO_SPELL_OUT", 0)
        return SEEDS[1::4]
    return SEEDS[::4]


@pytest.mark.parametrize("batch", range(2))
def test_the_exported_model_has_exactly_the_grids_of_brute_force(batch):
    too_large = 0
    for seed in SEEDS[batch::2]:
        puzzle, _, solutions = case(seed)
        built = build_model(puzzle)
        if built.lazy_clues:
            too_large += 1
            continue
        model = cp_model.CpModel()
        model.proto.parse_text_format(str(built.cp_model.proto))
        assert has_exactly(model, puzzle.shape, solutions), dumps(puzzle)
    assert too_large <= len(SEEDS) // 200


def test_with_an_added_constraint_the_verdict_is_that_of_brute_force(seeds):
    for seed in seeds:
        puzzle, oracle, solutions = case(seed)
        random = Random(seed)
        terms, bound = random_terms(puzzle, random), random.randint(-1, 2)
        model = build_model(puzzle)
        model.cp_model.add(in_model(model, terms) >= bound)
        left = {tiles for tiles in solutions if on_grid(tiles, terms) >= bound}

        result = model.solve(all_grids=True, limit=12)
        assert result.verdict == verdict_of(oracle, left), dumps(puzzle)
        assert {grid.tiles for grid in result.grids} <= left
        assert len(result.grids) == min(len(left), 12)
        assert bool(result.conflict) <= (not solutions)


def test_with_an_objective_the_optimum_is_that_of_brute_force(seeds):
    for seed in seeds:
        puzzle, oracle, solutions = case(seed)
        random = Random(seed)
        terms, word = random_terms(puzzle, random), "".join(random.choices(puzzle.alphabet, k=3))
        model = build_model(puzzle)
        if seed % 3:
            model.cp_model.maximize(in_model(model, terms) + 2 * model.traces(word))
        else:
            model.cp_model.minimize(-1.0 * in_model(model, terms) - 2 * model.traces(word))
        scores = {
            tiles: on_grid(tiles, terms)
            + 2 * oracle.holds({"word": word}, dict(zip(oracle.given, tiles, strict=True)))
            for tiles in solutions
        }

        result = model.solve(workers=1)
        if not solutions:
            assert result.verdict == "impossible"
            continue
        assert (result.verdict, result.optimal) == ("found", True)
        assert result.objective * (1 if seed % 3 else -1) == scores[result.grid.tiles] == max(scores.values())


@pytest.mark.parametrize("weights", [(3e-7, 1e-7, 2e-7), (1e-7, 1, 1e-7), (1e-25, 1e-25, 1e-25)])
def test_no_weight_is_too_small_to_count_towards_the_optimum(weights):
    model = build_model(build(size="2x2", words=["CAT"]))
    wishes = [model.holds((1, 1), "Z"), model.holds((2, 2), "T"), model.holds((1, 2), "A")]
    model.cp_model.maximize(cp_model.LinearExpr.weighted_sum(wishes, weights))
    result = model.solve(workers=1)
    assert (str(result.grid), result.optimal) == ("ZA/CT", True)


def test_an_objective_works_with_any_number_of_workers_and_has_no_negative_zero():
    model = build_model(build(size="1x4", words=["CAT"]))
    model.cp_model.maximize(model.holds((1, 1), "Z") + model.holds((1, 4), "Z") - 1)
    result = model.solve(workers=-1)
    assert (str(result.objective), result.optimal) == ("0.0", True)


def test_once_a_lazy_clue_refuses_a_candidate_plain_search_reaches_the_optimum(monkeypatch):
    monkeypatch.setattr(compiling, "MOST_STEPS_TO_SPELL_OUT", 0)
    long_searches = Mock(side_effect=OpenFormula.optimise)
    monkeypatch.setattr(OpenFormula, "optimise", lambda *arguments: long_searches(*arguments))
    model = build_model(build(size="1x5", absent=["ZZ", "YY", "ZY"]))
    cells = [(1, column) for column in range(1, 6)]
    model.cp_model.maximize(sum(3 * model.holds(cell, "Z") + 2 * model.holds(cell, "Y") for cell in cells))
    result = model.solve(workers=1)
    assert (result.objective, result.optimal) == (9, True)
    assert long_searches.call_count <= 1


def test_counting_refutes_a_model_with_an_objective_too():
    model = build_model(build(size="6x6", distinct=True))
    model.cp_model.maximize(model.holds((1, 1), "A"))
    updates = []
    result = model.solve(time_limit=10, on_update=updates.append)
    assert (result.verdict, result.proved_by) == ("impossible", "counting")
    assert updates[-1].reason == result.reason == "26 tiles to choose from, 36 cells"


def test_an_addition_breaks_the_symmetry_that_the_clues_have():
    model = build_model(build(size="1x3", words=["CAT"]))
    assert model.solve().verdict == "unique-up-to-symmetry"
    model.cp_model.add(model.holds((1, 1), "t") == 1)
    result = model.solve()
    assert (result.verdict, str(result.grid)) == ("unique", "TAC/")
    assert (result.found_by, result.proved_by, result.optimal) == ("cp-sat", "cp-sat", None)


def test_an_impossible_model_blames_the_clues_only_if_they_clash():
    model = build_model(build(size="1x3", words=["CAT"]))
    model.cp_model.add_assumption(model.holds((1, 1), "A"))
    result = model.solve()
    assert (result.verdict, result.conflict) == ("impossible", ())
    assert "added constraints" in result.reason

    result = build_model(build(size="1x3", words=["CAT", "AT", "CT"])).solve()
    assert [clue.text for clue in result.conflict] == ["CAT", "CT"]


def test_added_integer_variables_and_global_constraints_are_solved():
    model = build_model(build(size="2x2", words=["CATS"]))
    places = {tile: model.cp_model.new_int_var(0, 3, tile) for tile in "CATS"}
    for tile, place in places.items():
        model.cp_model.add_map_domain(place, [model.holds((r, c), tile) for r in (1, 2) for c in (1, 2)])
    model.cp_model.add_all_different(places.values())
    model.cp_model.add_multiplication_equality(6, places["C"], places["A"])
    model.cp_model.add_modulo_equality(1, places["A"], 2)
    model.cp_model.add(places["T"] < places["S"])
    result = model.solve()
    assert (result.verdict, str(result.grid)) == ("unique", "TS/CA")


def test_time_running_out_proves_nothing(chad_file):
    model = build_model(load(chad_file))
    assert model.solve(time_limit=0).verdict == "undecided"

    model = build_model(build(size="4x4"))
    words = "OCEAN TIDE WAVE SHORE CORAL PLANKTON JELLYFISH SQUID KELP URCHIN BUOY".split()  # noqa: SIM905
    model.cp_model.maximize(sum(map(model.traces, words)))
    cancel = Event()
    result = model.solve(on_update=lambda _: cancel.set(), cancel=cancel)
    assert (result.verdict, result.optimal, result.proved_by) == ("found", False, None)


def test_variables_have_their_names(chad_file):
    model = build_model(load(chad_file))
    assert model.holds((1, 1), "w").name == "r1c1=W"
    assert model.holds((np.int64(4), np.int64(2)), "Z").name == "r4c2=Z"
    assert model.traces("palace").index == model.traces("PALACE").index
    assert all(variable.name for variable in model.cp_model.proto.variables)
    assert all(constraint.name for constraint in model.cp_model.proto.constraints)


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda model: model.holds((0, 1), "A"), "from (1, 1) to (2, 2)"),
        (lambda model: model.holds((1, 3), "A"), "not a cell"),
        (lambda model: model.holds("r1c1", "A"), "not a cell"),
        (lambda model: model.holds((2, 2), "A"), "r2c2 is a hole"),
        (lambda model: model.holds((1, 1), "QU"), "not a tile of this puzzle"),
        (lambda model: model.holds((1, 1), 5), "a tile must be text, not 5"),
        (lambda model: model.traces(["CAT"]), "a word must be text"),
        (lambda model: model.solve("10"), "time_limit must be a number"),
        (lambda model: model.solve(seed="x"), "seed must be a whole number"),
        (lambda model: model.solve(all_grids=True, limit=2.5), "limit must be a whole number"),
        (lambda model: solve(model.puzzle, workers="2"), "workers must be a whole number"),
        (lambda model: [model.cp_model.maximize(1e30 * model.traces("AT")), model.solve()], "larger than"),
        (lambda model: model.traces(""), "a word is empty"),
        (lambda model: [model.cp_model.new_int_var(2, 1, "empty"), model.solve()], "CP-SAT refuses"),
        (lambda model: [model.cp_model.maximize(0), model.solve(all_grids=True)], "Leave out all_grids"),
        (lambda _: build_model("chad.yaml"), "load"),
    ],
)
def test_a_slip_is_an_input_error(use, message):
    with pytest.raises(InputError, match=re.escape(message)):
        use(build_model(build(grid="../.#", words=["CAT"])))


def test_a_count_of_clues_is_described_as_a_count_of_cells_is(cli, write):
    file = write("liar.yaml", "clues: [{count: 1, of: [{word: AB}, {word: CD}, {word: EF}]}]")
    assert "A sum that must be exactly 1, over these" in cli("model", file).out


def test_the_command_accounts_for_every_variable_and_constraint(cli, chad_file):
    data = cli("model", chad_file, "--json").json
    shares = [data["grid"], *data["clues"]]
    assert [clue["text"] for clue in data["clues"]] == [clue.text for clue in load(chad_file).clues]
    assert sum(share["variables"] for share in shares) == data["variables"]
    assert sum(share["constraints"] for share in shares) == data["constraints"]
    assert "line 6: FRAGMENT\n    A path for FRAGMENT" in cli("model", chad_file).out


@pytest.mark.parametrize("name", ["chad.pbtxt", "chad.pb"])
def test_a_file_is_solved_by_or_tools_alone(cli, chad_file, tmp_path, name):
    script = """
import sys
from google.protobuf import text_format
from ortools.sat import cp_model_pb2
from ortools.sat.python import cp_model

data, model, solver = open(sys.argv[1], "rb").read(), cp_model.CpModel(), cp_model.CpSolver()
text = data.decode() if sys.argv[1].endswith("txt") else text_format.MessageToString(
    cp_model_pb2.CpModelProto.FromString(data))
assert model.proto.parse_text_format(text) and solver.solve(model) == cp_model.OPTIMAL
values = zip(model.proto.variables, solver.response_proto.solution)
print("".join(name[-1] for name in sorted(each.name for each, value in values if value and "=" in each.name)))
"""
    assert cli("model", chad_file, "-o", tmp_path / name).code == 0
    run = subprocess.run([sys.executable, "-c", script, name], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout == "WMETOCGNHRAIYLFP\n", run.stderr


@pytest.mark.parametrize("name", ["model.pbtxt", "model.pb"])
def test_an_export_replaces_only_its_own_unedited_file(cli, write, tmp_path, name):
    clues, out = write("cat.yaml", "{size: 1x3, words: [CAT]}"), tmp_path / name
    assert [cli("model", clues, "-o", out).code for _ in range(2)] == [0, 0]
    edited = out.read_bytes().replace(b"r1c1=A", b"r1c1=a")
    out.write_bytes(edited)
    assert "has been edited" in cli("model", clues, "-o", out).err
    assert out.read_bytes() == edited
    assert ".pbtxt for text" in cli("model", clues, "-o", clues).err


def test_a_clue_that_is_too_large_is_refused_by_name(cli, write, tmp_path, monkeypatch):
    monkeypatch.setattr(compiling, "MOST_STEPS_TO_SPELL_OUT", 2000)
    text = "size: 4x4\nwords: [CAT]\nabsent:\n  - DOG\n  - MISSISSIPPI\n"
    outcome = cli("model", write("big.yaml", text), "-o", tmp_path / "big.pb")
    assert outcome.code == 2
    assert re.search(r"big.yaml:5: the clue '.*MISSISSIPPI.*' is too large", outcome.err)
    assert not (tmp_path / "big.pb").exists()
    assert [clue.line for clue in build_model(loads(text)).lazy_clues] == [5]


@pytest.mark.parametrize("name", ["whole-list", "loaded-dice"])
def test_a_shipped_puzzle_is_spelled_out_and_keeps_its_verdict(name):
    model = build_model(load(ROOT / "puzzles" / f"{name}.yaml"))
    assert not model.lazy_clues
    assert model.solve().verdict == "unique"


def test_the_private_way_into_or_tools_agrees_with_the_public_one():
    """`cp_model_helper` is no stable API, so a new OR-Tools must pass this before its bound is raised."""
    formula = CpSatFormula()
    variables = [formula.boolean() for _ in range(3)]
    formula.total(variables, 2, 2)
    formula.clause(~variables[1])
    private = run_solver(formula.proto, lean_parameters(seed=0), NEVER)
    solver = cp_model.CpSolver()
    assert solver.solve(cp_model.CpModel(formula.proto)) == private.status == cp_model.OPTIMAL
    assert list(solver.response_proto.solution) == list(private.solution) == [1, 1, 0, 1]
