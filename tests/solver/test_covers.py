"""Covers and Strands boards: what is said of a given board, and the boards that are made."""

from random import Random

import pytest

from reconstruct import InputError, build, dumps, generate, load, loads, solve
from reconstruct.lexicon.finder import search
from reconstruct.solver.strategy import ENGINES
from reconstruct.storage.blocklist import load_blocklist
from tests.conftest import ROOT
from tests.oracle import Oracle, random_puzzle

THEME = ["WEATHER", "FROST", "HAIL", "MIST"]


def fair(*words):
    return {"cover": [{"word": words[0], "spans": True}, *words[1:]], "crossing": False, "once": True}


def oracle_accepts(grid, clue):
    rules = {"revisit": False, "wrap": False, "moves": "king"}
    oracle = Oracle({"grid": grid.rows, "rules": rules, "clues": [clue]})
    return oracle.accepts(oracle.given)


def test_a_fair_board_shows_each_words_cells(cli):
    paths = cli("solve", ROOT / "puzzles" / "weather.yaml", "--json").json["paths"]
    assert [each["word"] for each in paths[:2]] == ["FORECAST", "BREEZE"]
    cells = [tuple(cell) for each in paths for cell in each["path"]]
    assert len(cells) == len(set(cells)) == 48


def test_the_paths_are_those_of_the_cover_and_not_just_any():
    result = solve(build(grid="ABAC/", clues=[{"cover": ["AC", "BA"]}]))
    assert [each.path for each in result.paths] == [((1, 3), (1, 4)), ((1, 2), (1, 1))]


@pytest.mark.parametrize(
    ("grid", "words", "reason"),
    [
        ("CAT/TOD", "CAT DOT", "CAT can be traced in two places, which differ in r1c3 and r2c1"),
        ("CAT/DOG", "CAT DO", "5 letters for 6 cells: 1 too few; 1 cell is left over: r2c3 (G)"),
        ("CAT/DOG", "CAT DOGS", "7 letters for 6 cells: 1 too many; DOGS cannot be traced"),
        ("CAT/DOG", "CAT COD", "with every word but COD laid, 3 cells are left over: r2c1 (D)"),
        ("AC/DB", "AB CD", "only if moves cross, as AB crosses CD between r1c1 and r2c2"),
        ("ABC/DEF/GHI", "AB CFI DEHG", "no path that spells AB touches two opposite sides"),
        ("..../....", "STAR TAR X", "TAR lies inside STAR"),
    ],
)
def test_an_unfair_board_is_told_its_fault(grid, words, reason):
    result = solve(build(grid=grid, clues=[fair(*words.split())]))
    assert result.verdict == "impossible"
    assert reason in result.reason


def test_a_fault_is_told_from_inside_all():
    result = solve(build(grid="CAT/TOD", clues=[{"all": [{"word": "CAT", "once": True}, {"word": "DOT"}]}]))
    assert "CAT can be traced in two places" in result.reason


def test_a_review_of_a_given_board_does_not_grade_it_or_call_its_cells_redundant(cli):
    outcome = cli("review", "-", stdin=dumps(build(grid="CAT/DOG", clues=[fair("CAT", "DOG")])))
    assert "unique" in outcome.out.lower()
    assert "Redundant" not in outcome.out
    assert "Difficulty" not in outcome.out


def test_a_large_board_is_not_blamed_cell_by_cell(cli):
    text = dumps(load(ROOT / "puzzles" / "weather.yaml")).replace(
        "word: FORECAST", "word: TSACEROF, to: r1c1"
    )
    out = cli("solve", "-", stdin=text).out
    assert "The board does not meet:" in out
    assert "r1c1 = B" not in out


def test_a_long_tile_takes_up_letters_of_a_cover():
    puzzle = build(size="1x3", alphabet=["QU", "I", "T"], clues=[{"cover": ["QUIT"]}])
    assert {len(solve(puzzle, engine=engine, all_grids=True).grids) for engine in ENGINES} == {2}


def test_the_maker_and_the_prover_together_list_every_board():
    cases = (random_puzzle(Random(seed)) for seed in range(250))
    covers = [data | {"words": [], "clues": [c]} for data in cases for c in data["clues"] if "cover" in c]
    assert len(covers) > 10
    for data in covers:
        result = solve(build(**data), all_grids=True, limit=2000)
        assert {grid.tiles for grid in result.grids} == Oracle(data).solutions(), data


def test_solve_makes_a_board_for_a_blank_file():
    clue = fair("KITCHENWARE", "COLANDER", "GRATER", "KETTLE", "LADLE", "SPATULA", "WHISK")
    assert oracle_accepts(solve(build(size="8x6", clues=[clue]), first=True).grid, clue)


@pytest.mark.parametrize("seed", range(3))
def test_a_generated_board_is_fair_clean_and_repeats(seed):
    puzzle = generate(style="strands", theme=THEME, seed=seed)
    assert str(puzzle.shape) == "5x4"
    assert oracle_accepts(puzzle.givens, fair(*THEME))
    assert not search(puzzle.givens, load_blocklist(), 1)
    assert dumps(puzzle) == dumps(generate(style="strands", theme=THEME, seed=seed))


def test_a_short_first_word_gets_a_board_that_it_can_span():
    assert str(generate(style="strands", theme="FOG WEATHER FROST MIST SLEET", seed=1).shape) == "8x3"


def test_the_command_keeps_accents_and_warns_of_a_blocked_word_inside_the_theme(cli):
    outcome = cli(
        "generate", "--style", "strands", "--theme", "classroom,crayón,ruler", "--seed", 1, "--json"
    )
    assert outcome.json["difficulty"] is None
    assert loads(outcome.json["text"]).spellings == {"CRAYON": "crayón"}
    assert "within CLASSROOM" in outcome.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "needs a theme"),
        ({"theme": "WEATHER FROST HAIL FOG"}, "Add 1 letter for 5x4 or remove 1 letter for 6x3"),
        ({"theme": THEME, "size": "4x4"}, "Remove 4 letters"),
        ({"theme": "RAINBOW RAIN FROST HAIL"}, "RAIN lies inside RAINBOW"),
        ({"theme": "DESSERTS STRESS XY"}, "STRESS lies inside DESSERTS, backwards"),
        ({"theme": "FOG WEATHER FROST SLEET"}, "FOG is too short to span 5x4"),
        ({"theme": THEME, "secret": "SUN"}, "no secret"),
        ({"theme": "CAT DOT", "board": "CAT/TOD"}, "CAT can be traced in two places"),
        ({"theme": "AB AC BC"}, "no board is fair"),
    ],
)
def test_a_theme_that_makes_no_board_is_told_why(options, message):
    with pytest.raises(InputError, match=message):
        generate(style="strands", seed=1, **options)


@pytest.mark.parametrize(
    ("clue", "cause"),
    [
        ("{cover: CAT}", "needs a list"),
        ("{cover: [{letter: C}]}", "must be a word"),
        ("{cover: [{word: CAT, from: each row}]}", "must be a word"),
        ("{cover: [{word: CAT, revisit: true}]}", "cannot revisit"),
    ],
)
def test_a_cover_that_is_unclear_is_refused(clue, cause):
    with pytest.raises(InputError, match=cause):
        loads(f"clues: [{clue}]")
