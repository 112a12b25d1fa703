"""The order and wording of steps, their effort, and the measures that a generator goes by."""

import re
from functools import cache
from itertools import pairwise

import pytest

from reconstruct import Result, Verdict, load, loads, read_board
from reconstruct.author.explain import (
    NOT_FOR_BEGINNERS,
    SHORT_STEP,
    can_reason_out,
    can_reason_out_with_what_ifs,
    explain,
)
from reconstruct.author.explain.composing import composed
from reconstruct.author.explain.effort import effort
from reconstruct.author.explain.proof import is_solved
from reconstruct.author.explain.reasoner import Reasoner
from reconstruct.author.explain.rule import Grade
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.toolkit import Toolkit
from reconstruct.deadline import NEVER
from reconstruct.puzzle.checker import is_solution
from tests.conftest import ROOT

PUZZLES = {
    "easy": """
rules: {revisit: true}
words: [CHUCK, LINEAR, LUCKY, NAY, PUSH, TRIBE]
clues:
  - {word: CIRCLE, to: row 1}
  - {word: CRY, straight: true}
  - {word: SUP, straight: true}
  - {word: YIELD, some-move: down-left}
""",
    "medium": """
rules: {revisit: true}
words: [BUT, GRID, KNEW, STABLE, WORK]
clues:
  - {word: NOW, straight: true}
  - {word: RESIGN, first-move: left}
  - {word: SUBTLE, run: {direction: diagonal, moves: 2}}
  - {word: VERSE, to: row 2}
""",
    "short": """
rules: {revisit: true}
words: [BURST, CRISIS, ONTO, OPENLY, PAD]
clues:
  - {word: CUB, straight: true}
  - {word: EAGER, some-move: up-left}
  - {word: EDGE, last-move: down}
  - {word: PONY, straight: true}
""",
    "long": "words: [ABIDE, AMOUNT, DELUSION, MONTH, PRAISE, PRIME, WHOM]",
}
ANSWERS = {
    "easy": "DBEN/PLIA/UCRY/SHKT",
    "medium": "WONK/VERG/LBSI/ATUD",
    "short": "ICUB/SRGD/LTEA/YNOP",
    "long": "BARP/DIMW/SEOH/LUNT",
}


@cache
def solved(name):
    puzzle = loads(f"size: 4x4\n{PUZZLES[name]}")
    answer = read_board(ANSWERS[name], puzzle.shape.rules)
    assert is_solution(puzzle, answer, NEVER)
    return puzzle, answer


@cache
def explained(name):
    puzzle, answer = solved(name)
    verdict = Verdict.UNIQUE_UP_TO_SYMMETRY if name == "long" else Verdict.UNIQUE
    return explain(puzzle, result=Result(puzzle=puzzle, verdict=verdict, grid=answer))


def step_saying(name, words):
    return next(step.text for step in explained(name).steps if words in step.text)


def test_effort_counts_the_work_as_well_as_the_technique():
    easy, medium, short, long = explanations = [explained(name) for name in PUZZLES]
    assert [each.difficulty for each in explanations] == ["easy", "medium", "hard", "hard"]
    assert easy.effort < medium.effort < long.effort
    assert 2 * short.effort < long.effort


def test_a_straight_word_is_finished_as_soon_as_its_line_is_known():
    grids = [step.grid.tiles for step in explained("short").steps]
    known = next(number for number, tiles in enumerate(grids) if {*"PON"} <= {*tiles})
    assert "Y" in grids[known] or set(grids[known + 1]) - set(grids[known]) == {"Y"}


@pytest.mark.parametrize(("name", "grade"), [("easy", Grade.EASY), ("medium", Grade.MEDIUM)])
def test_no_letter_waits_that_is_easier_to_place_than_the_next(name, grade):
    puzzle, answer = solved(name)
    book = Rulebook(puzzle, NEVER)
    plan = Reasoner(book, answer, is_solved).easiest_plan(book.starts(), [Toolkit(grade)])
    for taken in filter(lambda deduction: deduction.places, composed(plan, NEVER)):
        others = (taken._replace(rule=rule, after=rule.apply(taken.before)) for rule in plan.rules)
        assert effort([taken]) <= min(effort([other]) for other in [taken, *others] if other.places)


def test_a_step_states_the_notes_that_it_uses():
    text = step_saying("easy", "CRY is a straight line")
    assert "'Y' is next to r2c3" in text
    assert "'C' is at r2c2, r3c2 or r3c3" in text


@pytest.mark.parametrize("name", PUZZLES)
def test_a_letter_placed_by_its_neighbours_alone_has_no_other_cell_beside_them(name):
    """If it has, the step used a note, and must say so."""
    steps, checked = explained(name).steps, 0
    for earlier, step in pairwise(steps):
        if found := re.match(r"'.' must touch ([^(]+) \([^)]+\), so '.' is at (r.c.)\.", step.text):
            shape, tiles = earlier.grid.shape, earlier.grid.tiles
            rings = [set(shape.neighbours[tiles.index(tile)]) for tile in re.findall("'(.)'", found[1])]
            assert [shape.name(cell) for cell in set.intersection(*rings) if tiles[cell] == "."] == [found[2]]
            checked += 1
    assert checked


def test_a_clue_on_position_says_what_is_left_of_it_in_any_orientation():
    text = step_saying("easy", "Whichever way round")
    assert re.search("CIRCLE ends in row 1.*'E' is on the edge", text)


@pytest.mark.parametrize("name", PUZZLES)
def test_letters_are_marked_as_letters(name):
    for step in explained(name).steps[1:]:
        assert not re.search(r"(?<![\w'])[A-Z](?![\w'])", step.text), step.text


def test_a_clue_that_leaves_a_letter_one_cell_places_it():
    steps = explain(load(ROOT / "puzzles" / "manana.yaml")).steps
    for step in steps:
        assert len(re.findall(r"'O' is (at )?r2c2\.|r2c2 is left for 'O'", step.text)) == (
            "row 1" in step.text
        )


def test_each_what_if_has_a_step_of_its_own_and_a_grid_to_draw():
    explanation = explained("long")
    steps = explanation.steps
    assert explanation.what_ifs == sum(step.text.count("Suppose") for step in steps) > 3
    assert explanation.longest_step == max(len(step.text.split()) for step in steps) < 140
    for earlier, step in pairwise(steps):
        assert (step.technique == "what-if") == bool(step.supposed)
        if supposed := step.supposed:
            shape = supposed.grid.shape
            changed = [cell for cell in shape.cells if supposed.grid.tiles[cell] != earlier.grid.tiles[cell]]
            assert set(map(shape.position, changed)) == {supposed.position, *supposed.followed}
            assert supposed.grid.tiles[shape.cell(*supposed.position)] == supposed.tile
            assert supposed.breaks_at


def test_a_generator_can_tell_a_short_hard_puzzle_from_a_long_one():
    assert can_reason_out_with_what_ifs(*solved("short"), 4)
    assert explained("short").what_ifs <= 4
    assert not can_reason_out_with_what_ifs(*solved("short"), 0)
    assert not can_reason_out_with_what_ifs(*solved("long"), 4)


def test_a_generator_can_ban_techniques():
    puzzle, answer = solved("easy")
    assert can_reason_out(puzzle, answer, "easy")
    assert not can_reason_out(puzzle, answer, "easy", without=NOT_FOR_BEGINNERS)
    assert not can_reason_out(puzzle, answer, "medium", without={"count"})


def test_what_a_beginner_can_solve_is_told_in_a_beginners_short_steps():
    puzzle = load(ROOT / "puzzles" / "keypad.yaml")
    explanation = explain(puzzle)
    assert can_reason_out(puzzle, explanation.steps[-1].grid, "easy", without=NOT_FOR_BEGINNERS)
    assert NOT_FOR_BEGINNERS.isdisjoint(used for step in explanation.steps for used in step.techniques)
    assert explanation.longest_step <= SHORT_STEP


def test_the_count_waits_until_it_is_needed():
    explanation = explain(load(ROOT / "puzzles" / "manana.yaml"))
    assert explanation.opening == "clue"
    assert "".join(explanation.letter_bank) == "AMNOSÑ"
    assert explanation.steps[-1].techniques == ("neighbours", "only-place")
