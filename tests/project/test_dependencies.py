"""A library whose private parts are used has an upper bound, and those parts are as the code expects.

Before raising a bound, run these with the new release. OR-Tools' private parts are tried in
tests/solver/test_model.py, and Numba's by every test of a compiled kernel.
"""

import socket
import tomllib
from importlib.metadata import version
from threading import Timer
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from packaging.requirements import Requirement
from pysat.examples.genhard import PHP
from pysat.solvers import Gluecard3

from reconstruct.web.app import create_app
from reconstruct.web.server import serving
from reconstruct.web.sources import Sources
from tests.conftest import ROOT


def requirement(name):
    """The one that holds on every platform."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = map(Requirement, project["dependencies"])
    return next(each for each in requirements if each.name == name and not each.marker)


@pytest.mark.parametrize("name", ["numba", "ortools", "python-sat", "waitress"])
def test_there_is_an_upper_bound_and_the_tests_run_within_it(name):
    bounds = requirement(name).specifier
    assert "<" in {bound.operator for bound in bounds}
    assert bounds.contains(version(name), prereleases=True)


@pytest.fixture
def hard_formula():
    """Twenty-one pigeons in twenty holes, which Glucose would take years to refute."""
    with Gluecard3(bootstrap_with=PHP(20).clauses) as solver:
        yield solver


@pytest.mark.parametrize(
    ("budget", "counter"), [("conf_budget", "conflicts"), ("prop_budget", "propagations")]
)
def test_gluecard_stops_at_a_budget_and_counts_its_work(hard_formula, budget, counter):
    getattr(hard_formula, budget)(100)
    assert hard_formula.solve_limited(expect_interrupt=True) is None
    assert hard_formula.accum_stats()[counter] >= 100


def test_gluecard_can_be_interrupted_from_another_thread_and_then_go_on(hard_formula):
    Timer(0.01, hard_formula.interrupt).start()
    assert hard_formula.solve_limited(expect_interrupt=True) is None
    hard_formula.clear_interrupt()
    hard_formula.add_atmost([1, 2], 1)
    assert hard_formula.solve_limited([1, 2], expect_interrupt=True) is False


def test_waitress_hangs_up_and_frees_its_port_when_it_is_stopped():
    """Waitress has no public way to stop, so `serving` uses its trigger, channels and dispatcher."""
    with socket.socket() as idle:
        with serving(create_app(Sources()), 0) as address:
            server = urlsplit(address)
            idle.settimeout(60)
            idle.connect((server.hostname, server.port))
            urlopen(address, timeout=60).close()  # By now the idle connection has been accepted.
        assert idle.recv(1) == b""
    socket.create_server((server.hostname, server.port)).close()
