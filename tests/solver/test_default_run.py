"""What the default run loads, what it says of its methods, and how it stops."""

import json
import subprocess
import sys
from threading import Event

import pytest

from reconstruct import InputError, OutOfTime, build, load, solve
from reconstruct.cli import main
from reconstruct.deadline import NEVER, Deadline
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat import prover
from reconstruct.solver.sat.encoding import Encoding
from reconstruct.solver.sat.prover import Prover, ProverStage
from tests.conftest import ROOT


def test_an_ordinary_puzzle_is_settled_by_cp_sat_with_nothing_else_loaded(chad_file):
    script = """
import json, subprocess, sys
from reconstruct.cli.app import run

subprocess.Popen = None  # the annealer is a process of its own
run(sys.argv[1:])
print(json.dumps([name for name in ("pysat", "numba", "pandas", "constraint") if name in sys.modules]))
"""
    command = [sys.executable, "-c", script, chad_file, "--json", "--workers", "2"]
    result, loaded = map(json.loads, subprocess.check_output(command, cwd=ROOT, text=True).splitlines())
    assert (result["verdict"], result["found_by"], result["proved_by"]) == ("unique", "cp-sat", "cp-sat")
    assert loaded == []


@pytest.mark.parametrize(
    ("keys", "options", "found_by", "proved_by"),
    [
        ({"grid": "CA/T.", "words": ["CATS"]}, {}, "cp-sat", "cp-sat"),
        ({"grid": "CA/T.", "words": ["CATS"]}, {"engine": "glucose"}, "glucose", "glucose"),
        ({"grid": "CA/T.", "words": ["CATS"]}, {"engine": "csp"}, "csp", "csp"),
        ({"grid": "CA/T.", "words": ["CATS"]}, {"first": True}, "cp-sat", None),
        ({"grid": "CA/T.", "words": ["CATS"]}, {"time_limit": 0}, None, None),
        ({"grid": "CA/T."}, {}, "cp-sat", "checker"),
        ({"size": 2, "words": ["CAT", "DOG"]}, {}, None, "counting"),
        ({"size": 2, "words": ["CAT"], "absent": ["ACT"]}, {}, None, "cp-sat"),
    ],
)
def test_a_result_says_what_found_it_and_what_proved_it(keys, options, found_by, proved_by):
    result = solve(build(**keys), **options)
    assert (result.found_by, result.proved_by) == (found_by, proved_by)


def test_glucose_takes_over_a_proof_that_drags_on(chad_file, monkeypatch):
    monkeypatch.setattr(prover, "_OPENING_QUESTIONS", 1)
    result = solve(load(chad_file), workers=1)
    assert (result.verdict, result.found_by, result.proved_by) == ("unique", "cp-sat", "glucose")


def test_solve_takes_none_for_no_seed_and_no_limit_and_refuses_a_file_name():
    puzzle = build(grid="CA/..", alphabet="CATSBODYQUE")
    assert len(solve(puzzle, seed=None, all_grids=True, limit=None).grids) == 121
    with pytest.raises(InputError, match="load"):
        solve("chad.yaml")


@pytest.mark.parametrize("solver", ["cp-sat", "glucose"])
def test_a_cancelled_search_stops_while_it_is_adding_clauses(solver, monkeypatch):
    """Ctrl-C cancels the search's own deadline, which is not the one that the encoding was begun under."""
    puzzle = build(size=2, words=["OX"], no_other_words=True)
    engine = Prover(puzzle, Census(puzzle), [ProverStage(solver, on_copies=False)], seed=0)
    assert engine.find(NEVER).grid
    cancel, forbid = Event(), Encoding.forbid_what_is_seen

    def cancel_and_forbid(encoding, assignment):
        cancel.set()
        forbid(encoding, assignment)
        pytest.fail("clauses were added after the search was cancelled")

    monkeypatch.setattr(Encoding, "forbid_what_is_seen", cancel_and_forbid)
    with pytest.raises(OutOfTime):
        engine.find(NEVER.sooner(cancel=cancel))


def test_ctrl_c_while_a_compiled_module_loads_exits_130(monkeypatch):
    def fail_to_load():
        raise ImportError("initialization failed") from KeyboardInterrupt()

    monkeypatch.setattr("reconstruct.cli.app.run", fail_to_load)
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    with pytest.raises(SystemExit, match="130"):
        main()


def test_postponing_no_limit_changes_no_other_deadline():
    part, whole = NEVER.sooner(0), Deadline(0)
    NEVER.postpone(1000)
    assert part.expired
    whole.postpone(1000)
    assert not whole.expired
