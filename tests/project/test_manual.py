"""Every example in the users' pages does what the page says. `manual.py` has the rules for writing one."""

import shutil

import pytest

from tests.conftest import ROOT
from tests.project.manual import follow

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.fixture(autouse=True)
def _in_a_copy_of_the_checkout(tmp_path, monkeypatch):
    for folder in ("puzzles", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_can_be_followed(page):
    follow(page.read_text(encoding="utf-8"))


def test_files_pipes_wildcards_and_servers_work_in_an_example():
    follow(
        "```yaml file=cats.yaml\ngrid: CA/T.\nwords: [CATS]\n```\n"
        "```sh\nreconstruct new - > new.yaml  # a comment\nreconstruct play --port 0 --no-browser\n```\n"
        "```console\n$ reconstruct cat*.yaml\n...\nVerdict: unique...\n"
        "$ head -c 8 new.yaml | cat\n# A clue\n```\n"
    )


@pytest.mark.parametrize(
    "page",
    [
        "```console\n$ reconstruct check CA/TS cat\nfalse\n```\n",
        "```console\n$ reconstruct check CA/TS cat dog\ntrue\n```\n",
        "```console\nreconstruct check CA/TS cat\n```\n",
        "```sh\nreconstruct missing.yaml\n```\n",
        "```bash\nreconstruct check CA/TS cat\n```\n",
        "```sh\nfalse | cat\n```\n",
        "```python\nprint(1)\n```\n\n```text\n2\n```\n",
    ],
)
def test_a_wrong_example_fails(page):
    with pytest.raises(AssertionError):
        follow(page)
