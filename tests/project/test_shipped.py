"""What the repository ships beside the code: puzzles, examples, the manual and the wheel."""

import ast
import os
import re
import runpy
import subprocess
import sys
import zipfile
from collections import Counter

import pytest

import reconstruct
from reconstruct.puzzle.reader import KEYS, RULE_KEYS
from tests.conftest import KINDS, ROOT

ANSWERS = {
    "bakery": "#PIN#/TRAEC/SEKAB/#TSL#",
    "chad": "WMET/OCGN/HRAI/YLFP",
    "flats": "OUE/HSW/RAN/MIG",
    "keypad": "276/951/438",
    "latin": "RATE/TERA/ETAR/ARET",
    "loaded-dice": "QU I T/S E A/M L P",
    "manana": "MAÑ/NOS",
    "seaside": "SHEL/WAVL/ETIS/RDEA",
    "supper": "SEAT/TACO/ECHO/WHET",
    "trampoline": "MOON/ARTS/EHIG/PLAN",
    "weather": "BEZRAI/REEWON/STREUB/IMDNHT/LZZLEF/AIIRDO/HSACER/TFROST",
    "witnesses": "SCL/OUE/NDR",
    "whole-list": "ULN/BMA/THE",
}
OUTPUTS = {
    "build_a_puzzle": "3 clues: unique STAR/UNIE\n4 clues: impossible",
    "extend_the_model": "3 wishes; proved the most: True",
    "make_a_week": "7 puzzles in week.html",
    "search_a_board": "PLAINS: ((1, 1), (2, 1), (2, 2), (3, 2), (3, 3), (4, 4))",
    "solve_a_file": "Chad and his dad: unique\nWMET/OCGN/HRAI/YLFP\nacromegaly 11",
}
PUZZLES = sorted(ROOT.glob("puzzles/*.yaml"))
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
CLUE_KEYS = {*KINDS, *(key for keys in KINDS.values() for key in keys), *KEYS, *RULE_KEYS}


@pytest.mark.parametrize("file", PUZZLES, ids=lambda file: file.stem)
def test_each_puzzle_has_one_answer(file):
    result = reconstruct.solve(reconstruct.load(file))
    assert (result.verdict, str(result.grid)) == ("unique", ANSWERS[file.stem])


def test_the_puzzles_use_every_key_and_the_manual_explains_it():
    used = {key for file in PUZZLES for key in re.findall(r"([a-z-]+):", file.read_text("utf-8"))}
    explained = set(re.findall(r"[`{ .]([a-z-]+)[`:]", (ROOT / "docs" / "clues.md").read_text("utf-8")))
    assert CLUE_KEYS - used <= {"format", "note"}
    assert explained >= CLUE_KEYS


@pytest.mark.parametrize("script", sorted(ROOT.glob("examples/*.py")), ids=lambda file: file.stem)
def test_each_example_runs(script, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    generate, quick = reconstruct.generate, {"board": "CA/TS", "difficulty": "easy"}
    monkeypatch.setattr(reconstruct, "generate", lambda **options: generate(**options | quick))
    runpy.run_path(script)
    assert OUTPUTS[script.stem] in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda file: file.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


@pytest.mark.parametrize(
    ("index", "folder"), [("README.md", "docs"), ("docs/development/architecture.md", "docs/development")]
)
def test_each_part_of_the_manual_has_a_page_that_leads_to_all_the_others(index, folder):
    links = re.findall(r"\]\(([^)#:]+)", (ROOT / index).read_text("utf-8"))
    linked = {(ROOT / index).parent / link for link in links}
    assert set((ROOT / folder).glob("*.md")) - linked - {ROOT / index} == set()


def test_the_manual_lists_the_whole_public_api():
    manual = (ROOT / "docs" / "library.md").read_text("utf-8")
    for name in reconstruct.__all__:
        assert getattr(reconstruct, name).__name__ == name
        assert f"| `{name}" in manual


def test_no_two_types_share_a_name():
    modules = [ast.parse(file.read_bytes()) for file in ROOT.glob("reconstruct/**/*.py")]
    names = [
        node.name.lstrip("_") for module in modules for node in module.body if isinstance(node, ast.ClassDef)
    ]
    assert [name for name, count in Counter(names).items() if count > 1] == []


def test_the_wheel_has_every_data_file_and_works_outside_the_checkout(tmp_path, chad_file):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())
    files = (file for file in ROOT.glob("reconstruct/**/*.*") if "__pycache__" not in file.parts)
    assert packed >= {file.relative_to(ROOT).as_posix() for file in files}
    assert any(name.endswith("licenses/LICENSE") for name in packed)

    script = "import reconstruct.cli as cli; print(cli.__file__); cli.main()"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    out = subprocess.check_output(
        [sys.executable, "-c", script, chad_file], cwd=tmp_path, env=environment, text=True
    )
    assert out.startswith(str(tmp_path / "site"))
    assert "Verdict: unique" in out
    assert "acromegaly" in out
