"""Packing, with every claim of `optimal` held against trying all the grids."""

import os
import signal
from itertools import product
from random import Random

import pytest

from reconstruct import Grid, Rules, read_board, trace
from reconstruct.author.pack import Objective, best, best_grid, proof, smallest_grid
from reconstruct.author.pack.by_trie import TrieSearch, valued_list
from reconstruct.author.pack.by_words import WordSearch
from reconstruct.board.shape import Shape
from reconstruct.cli import console
from reconstruct.deadline import Deadline
from reconstruct.lexicon.trie import compile_words

PLANETS = "mercury venus earth mars jupiter saturn uranus neptune"


def random_case(seed, scorings=("count", "length", "boggle", "weight")):
    random = Random(seed)
    words = sorted({"".join(random.choices("ABC", k=random.randint(3, 5))) for _ in range(8)} | {"B"})
    scoring = random.choice(scorings)
    weights = {word: random.randint(1, 40) / 4 for word in words} if scoring == "weight" else {}
    rules = Rules(
        revisit=random.random() < 0.5, wrap=random.random() < 0.3, moves=random.choice(["king", "rook"])
    )
    return Objective(compile_words({word: word for word in words}), scoring, 1, weights), rules


def every_grid(shape):
    return (Grid(shape, tiles) for tiles in product("ABC", repeat=shape.area))


def true_score(goal, grid):
    return sum(goal.worth(word) for word in goal.words if trace(grid, word))


@pytest.mark.parametrize("by_enumeration", [True, False])
@pytest.mark.parametrize("seed", range(8))
def test_optimal_is_the_best_of_all_grids(seed, by_enumeration, monkeypatch):
    if not by_enumeration:  # nor by climbing, so that CP-SAT must both find and prove
        monkeypatch.setattr(proof, "_MOST_GRIDS_TO_TRY", 0)
        monkeypatch.setattr(best, "run_search", lambda *_: None)
    goal, rules = random_case(seed)
    shape = Shape(2, 3, rules=rules)
    packing = best_grid(goal, shape, Deadline(120))
    assert packing.optimal
    assert (
        packing.score == true_score(goal, packing.grid) == max(true_score(goal, g) for g in every_grid(shape))
    )


@pytest.mark.parametrize("size", [(3, 4), (2, 40)])
@pytest.mark.parametrize("kind", ["words", "trie"])
@pytest.mark.parametrize("seed", range(8))
def test_a_climber_climbs_and_knows_the_true_value_of_its_grid(kind, seed, size):
    goal, rules = random_case(seed)
    shape = Shape(*size, rules=rules)
    climber = (
        WordSearch(goal, goal.words, shape, seed)
        if kind == "words"
        else TrieSearch(valued_list(goal), goal.letters, shape, seed)
    )
    climber.start(flat := Grid(shape, ("A",) * shape.area))
    *_, (grid, value) = (climber.stage(0.5) for _ in range(10))
    assert value == goal.value_of(grid) > goal.value_of(flat)


@pytest.mark.parametrize("seed", range(6))
def test_smallest_is_the_first_shape_that_holds_them_all(seed):
    goal, rules = random_case(seed, ["count"])
    goal = Objective(compile_words({word: word for word in goal.words[:3]}))
    packing = smallest_grid(goal, rules, Deadline(120))
    assert packing.optimal
    assert true_score(goal, packing.grid) == 3
    found = packing.grid.shape
    for rows, columns in product(range(1, 4), range(1, 10)):
        if rows <= columns and (rows * columns, columns) < (found.area, found.columns):
            assert all(true_score(goal, grid) < 3 for grid in every_grid(Shape(rows, columns, rules=rules)))


def test_weights_choose_the_words_and_the_rest_are_named(cli, write):
    file = write("list.txt", "cat;1\ncats;1\nact\ndog;50.5\ngod;-7\n")
    outcome = cli("pack", file, "--size", "2x2", "--score", "weight", "--json")
    assert (outcome.json["score"], outcome.json["optimal"]) == (43.5, True)
    assert outcome.json["missing"] == ["act", "cat", "cats"]
    assert "no weight is given for 1 word" in outcome.err
    assert "Did not fit: 2 words\n  dog god" in cli("pack", file, "--size", "2").out


def test_out_of_time_there_is_a_grid_but_no_claim(cli, write):
    data = cli("pack", write("list.txt", PLANETS), "--size", "3x4", "--time-limit", 0, "--json").json
    assert not data["optimal"]
    grid = read_board("/".join(map("".join, data["grid"])))
    assert data["score"] == sum(bool(trace(grid, word)) for word in PLANETS.split()) > 0


def test_ctrl_c_prints_the_best_so_far(cli, monkeypatch):
    def interrupt_once(*_):
        monkeypatch.undo()
        os.kill(os.getpid(), signal.SIGINT)

    monkeypatch.setattr(console.Progress, "update", interrupt_once)
    outcome = cli("pack", "--size", "3x3", "--time-limit", 600, "--json")
    assert (outcome.code, outcome.json["optimal"]) == (130, False)
    assert outcome.json["score"] == len(outcome.json["words"]) > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--size big", "'big' is not a size"),
        ("--out=", "needs the name of a file"),
        ("--size 13", "the limit is 1 to 144"),
        ("--size smallest", "5,000 words at most"),
        ("--score weight", "needs a WORDLIST"),
        ("- --score weight", "no word has a weight"),
        ("- --min-length 9", "no word of 9 or more letters"),
    ],
)
def test_refusals(cli, arguments, message):
    code, out, err = cli("pack", *arguments.split(), stdin=PLANETS)
    assert (code, out) == (2, "")
    assert message in err
