"""The package's imports run one way. Those inside functions and under TYPE_CHECKING count too."""

import ast
from functools import cache
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.conftest import ROOT

LAYERS = [
    {"errors", "limits", "cores", "notices", "pages"},
    {"deadline"},
    {"compiled"},
    {"text"},
    {"board"},
    {"lexicon"},
    {"puzzle"},
    {"solver"},
    {"author"},
    {"game"},
    {"storage", "render"},
    {"api"},
    {"__init__"},
    {"web"},
    {"cli"},
    {"__main__"},
]
"""From the bottom up. The parts in one row may import each other."""


def module_name(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


FILES = {module_name(file): file for file in sorted(ROOT.glob("reconstruct/**/*.py"))}


def part_of(module):
    """The folder or file, directly in the package, that holds the module."""
    return FILES[module].relative_to(ROOT / "reconstruct").with_suffix("").parts[0]


def imported_by(source):
    """The package's modules that this source names. `from a import b` names `a.b` if that is a module."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would escape these tests"
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                names.add(submodule if submodule in FILES else node.module)
    return names & FILES.keys()


@cache
def imports():
    return {module: imported_by(file.read_bytes()) for module, file in FILES.items()}


def test_every_form_of_import_is_seen():
    source = """
import os, reconstruct.errors
from reconstruct import limits
if TYPE_CHECKING:
    from reconstruct.board.grid import Grid
def late():
    from reconstruct.author.review import Review
"""
    expected = {"errors", "limits", "board.grid", "author.review"}
    assert imported_by(source) == {f"reconstruct.{name}" for name in expected}


def test_there_is_no_circle_of_imports():
    try:
        TopologicalSorter(imports()).prepare()
    except CycleError as error:
        _, circle = error.args
        pytest.fail(" imports ".join(reversed(circle)))


def test_each_layer_imports_only_those_below_it():
    height = {part: number for number, parts in enumerate(LAYERS) for part in parts}
    upwards = [
        f"{module} imports {other}"
        for module, others in imports().items()
        for other in others
        if height[part_of(other)] > height[part_of(module)]
    ]
    assert upwards == []


def test_nothing_below_the_server_reads_its_folder():
    """Reading a file takes no import, so the layers alone would not show it."""
    ways_to_name_it = ("reconstruct.web", "reconstruct/web", "web/static")
    for module, file in FILES.items():
        if part_of(module) not in ("web", "cli"):
            nodes = ast.walk(ast.parse(file.read_bytes()))
            texts = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
            assert "web" not in texts, module
            assert not any(way in text for way in ways_to_name_it for text in texts), module
