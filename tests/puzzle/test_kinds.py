"""Every kind of clue, and every key of one, through every part of the product."""

import html
import inspect
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from reconstruct import Grid, InputError, build, dumps, loads, solve
from reconstruct.game.clue_status import ticks
from reconstruct.puzzle import demands
from reconstruct.puzzle.kinds import all_kinds
from reconstruct.render.prose import spelled_sentence
from reconstruct.solver.strategy import ENGINES
from tests.conftest import KINDS
from tests.oracle import Oracle, random_puzzle, split

FORMS = {*KINDS, *(key for keys in KINDS.values() for key in keys)}
FORMS |= {"each row", "each column", "main-diagonal", "anti-diagonal"}
FEW_GRIDS = 12
FEW_FILLINGS = 300


def names_in(data):
    if isinstance(data, dict):
        return {*data, *names_in(list(data.values()))}
    return {name for item in data for name in names_in(item)} if isinstance(data, list) else {data}


@cache
def keys_of(seed):
    data = random_puzzle(Random(seed))
    return data | {"clues": split(data["clues"])}


@cache
def solutions_of(seed):
    return Oracle(keys_of(seed)).solutions()


def case_with(form):
    """A small random puzzle whose grids depend on a clue that has this form."""
    for seed in range(3000):
        data = keys_of(seed)
        is_small = len(data["alphabet"]) ** sum(row.count(".") for row in data["grid"]) <= FEW_FILLINGS
        if is_small and form in names_in(data["clues"]):
            solutions = solutions_of(seed)
            others = [clue for clue in data["clues"] if form not in names_in(clue)]
            if (
                0 < len(solutions) <= FEW_GRIDS
                and Oracle(data | {"clues": others}, data).solutions() != solutions
            ):
                return data, solutions
    pytest.fail(f"the random puzzles never depend on {form}: add it to oracle.py")


@pytest.mark.parametrize("form", sorted(FORMS))
def test_each_form_goes_through_the_whole_product(form, cli, tmp_path):
    data, solutions = case_with(form)
    oracle, puzzle = Oracle(data), build(**data)
    text = dumps(puzzle)
    assert loads(text).conditions == puzzle.conditions

    for engine in ENGINES:
        assert {grid.tiles for grid in solve(puzzle, engine=engine, all_grids=True).grids} == solutions

    for step in cli("explain", "-", "--json", stdin=text).json["steps"]:
        shown = [tile for row in step["grid"] for tile in row]
        assert any(all(a in (".", b) for a, b in zip(shown, tiles, strict=True)) for tiles in solutions)

    redundant = {clue["line"] for clue in cli("review", "-", "--json", stdin=text).json["redundant"]}
    entries = [clue for clue in loads(text).clues if clue.section == "clues"]
    for index, clue in enumerate(entries):
        fewer = data | {"clues": data["clues"][:index] + data["clues"][index + 1 :]}
        assert (clue.line in redundant) == (Oracle(fewer, data).solutions() == solutions)

    assert cli("print", "-", "-o", tmp_path / "page.html", stdin=text).code == 0
    page = html.unescape((tmp_path / "page.html").read_text("utf-8"))
    for clue in entries:
        if form in names_in(clue.condition.write()) and not (clue.given or clue.absent_word):
            assert (clue.bare_word or spelled_sentence(clue, puzzle)) in page

    answer = Grid(puzzle.shape, min(solutions))
    for cell in puzzle.shape.cells:
        taken = answer.with_tile(cell, ".").tiles if puzzle.distinct else ()
        grids = [answer.with_tile(cell, tile) for tile in puzzle.alphabet if tile not in taken]
        fillings = [dict(zip(oracle.given, grid.tiles, strict=True)) for grid in grids]
        for clue, tick in zip(
            data["clues"], ticks(puzzle, answer.with_tile(cell, "."), entries), strict=True
        ):
            assert tick is None or {oracle.holds(clue, grid) for grid in fillings} == {tick}


def test_no_kind_or_demand_leaves_a_part_out():
    classes = (each for each in vars(demands).values() if inspect.isclass(each))
    keyed = {each for each in classes if issubclass(each, demands.Demand) and hasattr(each, "key")}
    assert {each.key for each in keyed} == {each.key for each in demands.DEMANDS}
    assert not [each for each in (*keyed, *all_kinds().values()) if inspect.isabstract(each)]


def test_a_list_of_words_is_a_clue_for_each():
    puzzle = loads("clues:\n  - straight: true\n    word:\n      - AGE\n      - PINT")
    assert [(clue.line, clue.text) for clue in puzzle.clues] == [
        (4, "{word: AGE, straight: true}"),
        (5, "{word: PINT, straight: true}"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clues: [{not: {word: [AGE, PINT]}}]", "a list of words is several"),
        ("clues: [{word: []}]", "empty list"),
        ("clues: [{all: []}]", "at least one clue"),
        ("clues: [{same: [each row, corner]}]", "cannot be listed with other places"),
        ("{size: 3x4, clues: [{same: main-diagonal}]}", "needs a square grid"),
        ("rules: {moves: bishop}", "Use king, rook or knight"),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        loads(text)


@pytest.mark.parametrize("typed", ["upper lefthand corner", "the top left-hand corner", "Top Left"])
def test_a_corner_as_people_say_it(typed):
    assert build(clues=[{"letter": "W", "at": typed}]).clues[0].text == "{letter: W, at: top-left}"


def test_a_move_that_goes_both_ways_can_be_a_bend():
    puzzle = build(
        grid="A#C/#B#", rules={"wrap": True}, alphabet="A-C", clues=[{"word": "ABC", "straight": False}]
    )
    assert [solve(puzzle, engine=engine).verdict for engine in ENGINES] == ["unique"] * len(ENGINES)


@pytest.mark.parametrize("section", ["grid: A.", "words: [AB]", "absent: [AB]", "clues: [{word: AB}]"])
def test_dumps_writes_a_clues_condition_and_not_its_old_text(section):
    puzzle = loads(f"size: 1x2\n{section}".replace("A.", "A./"))
    (new,) = loads("{size: 1x2, clues: [{word: BA, first-move: left}]}").conditions
    changed = puzzle.with_clues([replace(puzzle.clues[0], condition=new)])
    assert loads(dumps(changed)).conditions == [new]


def test_the_secret_and_accents_are_kept_and_are_not_clues():
    puzzle = loads("{size: 1x3, secret: Zoë, words: [été], clues: [{word: té, from: r1c2}]}")
    again = loads(dumps(puzzle))
    assert again.secret == ("ZOE",)
    assert again.spellings == {"ZOE": "Zoë", "ETE": "été", "TE": "té"}
    assert str(solve(again).grid) == "ETE/"
