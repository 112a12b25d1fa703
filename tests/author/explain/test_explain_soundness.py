"""Every deduction is held against the set of all solutions."""

import os
from dataclasses import replace
from random import Random
from string import ascii_uppercase

import pytest

from reconstruct import Grid, Rules, build, solve
from reconstruct.author.explain import explain
from reconstruct.author.explain.proof import outcome, replay
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.toolkit import EVERYTHING
from reconstruct.board.symmetry import images
from reconstruct.deadline import NEVER
from tests.oracle import Oracle, random_puzzle

PUZZLES = int(os.environ.get("RECONSTRUCT_TEST_PUZZLES", "48"))


def agrees(step, tiles):
    """Whether the grid has the step's tiles where it put them, and others only where it noted them."""
    shape = step.grid.shape
    for cell, (shown, tile) in enumerate(zip(step.grid.tiles, tiles, strict=True)):
        if shown not in (".", tile):
            return False
        if shown == "." and tile in step.notes and shape.position(cell) not in step.notes[tile]:
            return False
    return True


def assert_sound(explanation, families):
    """`families` maps each solution to its images. Only a step that says so may pick among them."""
    for step in explanation.steps:
        for solution, family in families.items():
            assert any(agrees(step, tiles) for tiles in (family if step.up_to_symmetry else [solution])), (
                step.text
            )


def assert_goes_as_far_as_forced(explanation, solutions):
    filled = explanation.steps[-1].grid.tiles if explanation.steps else None
    if not solutions:
        assert filled
        assert "." in filled
    elif explanation.difficulty:
        assert filled in solutions
    elif not any(step.technique == "symmetry" for step in explanation.steps):
        for cell, tiles in enumerate(zip(*solutions, strict=True)):
            if len(set(tiles)) == 1 and tiles[0] != "#":
                assert filled[cell] == tiles[0]


def walked_puzzle(random):
    """Words made of random walks over a hidden grid of mostly different letters, as real puzzles have."""
    rows, columns = random.choice([(2, 3), (2, 4), (3, 3), (3, 3), (3, 4), (4, 4)])
    letters = random.sample(ascii_uppercase, rows * columns)
    if random.random() < 0.3:
        letters[random.randrange(1, len(letters))] = letters[0]
    rules = Rules(revisit=random.random() < 0.5)
    shape = Grid.from_rows([letters[r * columns : (r + 1) * columns] for r in range(rows)], rules).shape

    def walk(cell):
        path = [cell]
        for _ in range(random.randint(2, 5)):
            if near := [each for each in shape.neighbours[path[-1]] if rules.revisit or each not in path]:
                path.append(random.choice(near))
        return path

    def move_clue(path):
        (direction,) = shape.moves[path[0]][path[1]]
        return {"word": spelled(path), random.choice(["first-move", "some-move"]): str(direction)}

    def spelled(path):
        return "".join(letters[cell] for cell in path)

    paths = [walk(cell) for cell in shape.cells]
    clues = [move_clue(path) for path in random.sample(paths, random.randint(0, 2))]
    return build(
        size=str(shape), rules={"revisit": rules.revisit}, words=list(map(spelled, paths)), clues=clues
    )


@pytest.mark.parametrize("seed", range(PUZZLES))
def test_each_step_holds_of_every_solution_found_by_brute_force(seed):
    data = random_puzzle(Random(f"explain {seed}"))
    oracle, puzzle = Oracle(data), build(**data)
    solutions = oracle.solutions()
    explanation = explain(puzzle, result=solve(puzzle, engine="cp-sat"))
    assert_sound(explanation, {solution: oracle.images(solution) for solution in solutions})
    assert_goes_as_far_as_forced(explanation, solutions)


@pytest.mark.parametrize("seed", range(PUZZLES // 6))
def test_each_step_holds_of_every_solution_of_a_word_puzzle(seed):
    puzzle = walked_puzzle(Random(seed))
    result = solve(puzzle, engine="cp-sat", all_grids=True)
    explanation = explain(puzzle, result=result)
    assert_sound(explanation, {grid.tiles: [each.tiles for each in images(grid)] for grid in result.grids})
    if result.complete:
        assert_goes_as_far_as_forced(explanation, {grid.tiles for grid in result.grids})


@pytest.mark.parametrize("seed", range(PUZZLES // 3))
def test_no_rule_strikes_a_solution_whatever_is_already_pencilled_in(seed):
    """This reaches the deductions that a finished explanation leaves out."""
    random = Random(seed)
    puzzle = walked_puzzle(random) if seed % 2 else build(**random_puzzle(random))
    book = Rulebook(puzzle, NEVER)
    grid = solve(puzzle, engine="cp-sat", first=True).grid
    for start in book.starts() if grid else ():
        tiles = (random.choice(images(grid)) if start.loose else grid).tiles
        marks = outcome(start, replay(start, book.opening))
        for cell in random.sample(puzzle.shape.cells, len(puzzle.shape.cells)):
            for rule in book.rules(EVERYTHING):
                after = rule.apply(marks)
                assert not after.broken, rule.technique
                assert (after.open, after.options) == ((afresh := replace(after)).open, afresh.options)
                assert all(after.options[tiles[each]] >> each & 1 for each in puzzle.shape.cells), (
                    rule.technique
                )
                assert all(tiles.count(tile) >= least for tile, least in after.least.items()), rule.technique
                marks = after if random.random() < 0.2 else marks
            marks = marks.place(tiles[cell], 1 << cell)
