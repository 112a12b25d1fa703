"""Every deduction is held against the set of all solutions."""

import os
from dataclasses import replace
from random import Random
from string import ascii_uppercase

import pytest

from reconstruct import Grid, Rules, build, solve
from reconstruct.author.explain import explain
from reconstruct.author.explain.narration import told
from reconstruct.author.explain.proof import Deduction, outcome, replay
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.toolkit import EVERYTHING
from reconstruct.board.symmetry import images
from reconstruct.deadline import NEVER
from reconstruct.puzzle.checker import is_solution
from tests.oracle import RELATIONS, Oracle, random_puzzle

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


def setters_puzzle(random):
    """Relations, liars, quotas and patterns on a grid big enough for them to work together."""
    rows, columns = random.choice([(2, 3), (3, 3), (3, 3), (3, 4)])
    letters = random.sample("AEIOUCDLNRSTM", rows * columns)
    if random.random() < 0.25:
        letters[-1] = letters[0]
    rules = {"moves": random.choice(["king", "king", "rook", "knight"]), "wrap": random.random() < 0.15}
    grid = Grid.from_rows([letters[r * columns : (r + 1) * columns] for r in range(rows)], Rules(**rules))
    keys = {"size": f"{rows}x{columns}", "rules": rules, "alphabet": sorted(set(letters))}
    keys["distinct"] = len(set(letters)) == len(letters)
    places = ["row 1", "row 2", "column 1", "column 3", "corner", "edge", ["row 1", "column 2"]]

    def word():
        path = [random.choice(grid.shape.cells)]
        for _ in range(random.randint(2, 3)):
            near = [cell for cell in grid.shape.neighbours[path[-1]] if cell not in path]
            path += random.sample(near, min(1, len(near)))
        return "".join(letters[cell] for cell in path)

    def pattern():
        return "".join("." if random.random() < 0.3 else letter for letter in word())

    def simple():
        letter, other = random.sample(letters, 2)
        relation = {"letter": letter, random.choice([*RELATIONS, "not-touches"]): other}
        amount = random.choice([1, 2, "1+", "2+", "0-1", "1-2"])
        return random.choice([
            relation,
            relation,
            {"not": relation},
            {"letter": letter, "at": random.choice(places)},
            {"letter": "vowels", "at": random.choice(places), "count": amount},
            {"word": word(), random.choice(["through", "within", "from"]): random.choice(places)},
            {"word": random.choice([word(), pattern()]), "straight": random.random() < 0.3},
            {"word": pattern(), "dictionary": "common"},
            {"reads": random.choice(places[:4]), "dictionary": "all"},
        ])  # fmt: skip

    def holding(truth):
        while is_solution(build(**keys, clues=[clue := simple()]), grid, NEVER) != truth:
            pass
        return clue

    def liars():
        truths = random.sample([True, True, True, False, False], random.randint(3, 5))
        return {"count": sum(truths), "of": [holding(truth) for truth in truths]}

    clues = [holding(True) for _ in range(random.randint(3, len(letters)))]
    clues += [liars() for _ in range(random.randint(0, 2))]
    return build(**keys, words=[word() for _ in range(random.randint(0, 4))], clues=clues), grid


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


@pytest.mark.parametrize("seed", range(PUZZLES // 6))
def test_each_step_holds_of_every_solution_of_a_setters_puzzle(seed):
    puzzle, _ = setters_puzzle(Random(seed))
    result = solve(puzzle, engine="cp-sat", all_grids=True)
    explanation = explain(puzzle, result=result)
    assert_sound(explanation, {grid.tiles: [each.tiles for each in images(grid)] for grid in result.grids})


@pytest.mark.parametrize("seed", range(PUZZLES // 3))
def test_no_rule_strikes_a_solution_whatever_is_already_pencilled_in(seed):
    random = Random(seed)
    puzzle = walked_puzzle(random) if seed % 2 else build(**random_puzzle(random))
    if grid := solve(puzzle, engine="cp-sat", first=True).grid:
        assert_every_rule_spares(puzzle, grid, random)


@pytest.mark.parametrize("seed", range(PUZZLES // 3))
def test_no_rule_strikes_the_grid_that_a_setters_clues_are_true_of(seed):
    random = Random(f"setter {seed}")
    assert_every_rule_spares(*setters_puzzle(random), random)


def assert_every_rule_spares(puzzle, grid, random):
    """This reaches the deductions that a finished explanation leaves out, and has each of them told."""
    book = Rulebook(puzzle, NEVER)
    for start in book.starts():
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
                if after is not marks:
                    assert told([Deduction(rule, marks, after)]).text.endswith(".")
                    assert after.empty == marks.empty or rule.nudge(marks, after)
                marks = after if random.random() < 0.2 else marks
            marks = marks.place(tiles[cell], 1 << cell)
