"""Many puzzles at once: their order, their variety, and the processes that make them."""

import multiprocessing
import os
import signal
import subprocess
import sys
from itertools import count

import pytest

from reconstruct import explain, generate, load
from reconstruct.author.generate.series import Made, rising
from reconstruct.cli import workers


def test_a_rising_series_sorts_by_name_into_order_of_effort(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "available_cores", lambda: 1)
    arguments = ("--difficulty", "rising", "--count", 2, "--size", 3, "--seed", 9, "--title", "Day")
    outcome = cli("generate", *arguments, "--out", tmp_path, "--json")
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == ["logic-rising-9-1.yaml", "logic-rising-9-2.yaml"]
    assert [load(file).title for file in files] == ["Day 1", "Day 2"]
    first, second = (explain(load(file)) for file in files)
    assert first.effort <= second.effort
    assert [first.difficulty, second.difficulty] == [made["difficulty"] for made in outcome.objects]


def series_from(efforts, length):
    def make(orders):
        return (Made(order, None, (), efforts[order.difficulty].pop(0)) for order in orders)

    return [(made.order.difficulty, made.effort) for made in rising(length, count(), make)]


def test_a_puzzle_that_is_less_work_than_an_easier_grade_is_made_again():
    efforts = {"easy": [50, 40], "medium": [90, 95], "hard": [70, 120]}
    assert series_from(efforts, 4) == [("easy", 40), ("easy", 50), ("medium", 90), ("hard", 120)]


@pytest.mark.parametrize(("failing", "length"), [({2, 7, 12}, 12), (range(1000), 0)])
def test_another_seed_takes_the_place_of_one_that_fails_but_not_for_ever(failing, length):
    efforts = {"easy": 10, "medium": 20, "hard": 30}

    def make(orders):
        return (Made(each, None, (), efforts[each.difficulty]) for each in orders if each.seed not in failing)

    assert len({made.order.seed for made in rising(12, count(), make)}) == length


def test_if_that_never_mends_it_effort_decides():
    assert series_from({"easy": [50] * 9, "medium": [30, 40, 20, 10]}, 2) == [("medium", 40), ("easy", 50)]


def test_a_puzzle_with_given_letters_has_its_opening_letter_among_them():
    puzzle = generate(board="CAT/ROE/DIS", difficulty="easy", seed=0)
    assert {clue.section for clue in puzzle.clues if clue.given} == {"grid"}


def test_a_killed_worker_is_an_error_and_leaves_no_process(monkeypatch):
    monkeypatch.setattr(workers, "available_cores", lambda: 2)
    with pytest.raises(OSError, match="a worker process was killed"):
        list(workers.on_all_cores(os._exit, [1, 1, 1]))
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
def test_workers_end_with_their_parent(stop):
    script = (
        "import time; from reconstruct.cli import workers; workers.available_cores = lambda: 2\n"
        "for done in workers.on_all_cores(time.sleep, [0, 600, 600, 600]): print(done, flush=True)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert parent.stdout.readline()
        parent.send_signal(stop)
        assert parent.communicate(timeout=60)[0] == b""  # the pipe stays open while any worker lives
