import gc
import io
import json
import signal
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from reconstruct.cli.app import run
from reconstruct.puzzle.kinds import all_kinds
from reconstruct.solver.sat.prover import Prover, ProverStage

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A test process holds millions of lasting objects, which the collector would walk through far too often.
gc.set_threshold(100_000)

ROOT = Path(__file__).parent.parent
KINDS = {key: (*kind.other_keys, "say") for key, kind in all_kinds().items()}


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (only,) = self.objects
        return only


@pytest.fixture(autouse=True)
def _private_folders(tmp_path_factory, monkeypatch):
    """No test reads or writes the real cache or settings."""
    # `mktemp` would list every earlier test's folder, to number this one.
    home = Path(mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("RECONSTRUCT_CACHE", str(home / "cache"))
    monkeypatch.setenv("RECONSTRUCT_CONFIG", str(home / "config"))


@pytest.fixture(autouse=True)
def _ctrl_c_raises():
    """A background job starts with Ctrl-C ignored, and after a plain `CpSolver` it would kill the process."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command line in this process: `cli("words", "CA/TS", "--json").json`."""

    def invoke(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        return Outcome(run([str(argument) for argument in arguments]), *capsys.readouterr())

    return invoke


@pytest.fixture
def write(tmp_path):
    """Put text or bytes in a file of that name, and give its path."""

    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture(scope="session")
def chad_file():
    return ROOT / "puzzles" / "chad.yaml"


@pytest.fixture
def lay_words_on(monkeypatch):
    """Hold the prover to "cells", "copies" or "split copies" from the start, on its last solver."""
    start = Prover.__init__

    def hold(words_on):
        def start_there(prover, puzzle, census, stages, seed):
            start(
                prover, puzzle, census, [ProverStage(stages[-1].solver, on_copies="copies" in words_on)], seed
            )
            if words_on == "split copies":
                prover.add_cores(1)

        monkeypatch.setattr(Prover, "__init__", start_there)

    return hold
