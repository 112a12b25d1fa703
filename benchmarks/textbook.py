"""The CP-SAT model that one would write first, to measure the product against.

An integer for each cell and for each letter of each word; element, table and all-different constraints.
"""

from itertools import pairwise

from ortools.sat.python import cp_model

from reconstruct import Grid, Puzzle
from reconstruct.board.grid import HOLE, UNKNOWN
from reconstruct.puzzle.kinds.word import Word

WORKERS = 2


def can_model(puzzle: Puzzle) -> bool:
    """It knows plain words, given cells and one-letter tiles."""
    plain = all(clue.section in ("words", "grid") for clue in puzzle.clues)
    letters = {letter for each in puzzle.conditions if isinstance(each, Word) for letter in each.word}
    known = letters | set(puzzle.givens.tiles) <= {*puzzle.alphabet, HOLE, UNKNOWN}
    return plain and known and not puzzle.dice and all(len(tile) == 1 for tile in puzzle.alphabet)


def first_grid(puzzle: Puzzle, seconds: float) -> Grid | None:
    shape, tiles, model = puzzle.shape, [*puzzle.alphabet, HOLE], cp_model.CpModel()
    cells = [
        model.new_int_var(0, len(tiles) - 2, "") if tile == UNKNOWN else model.new_constant(tiles.index(tile))
        for tile in puzzle.givens.tiles
    ]
    if puzzle.distinct:
        model.add_all_different(cells[cell] for cell in shape.cells)
    moves = [(cell, near) for cell in shape.cells for near in shape.neighbours[cell]]
    for word in (each.word for each in puzzle.conditions if isinstance(each, Word)):
        path = [model.new_int_var(0, shape.area - 1, "") for _ in word]
        for cell, letter in zip(path, word, strict=True):
            model.add_element(cell, cells, tiles.index(letter))
        for move in pairwise(path):
            model.add_allowed_assignments(move, moves)
        if not shape.rules.revisit:
            model.add_all_different(path)

    solver = cp_model.CpSolver()
    solver.parameters.catch_sigint_signal = False  # otherwise a later Ctrl-C kills the process outright
    solver.parameters.num_workers = WORKERS
    solver.parameters.max_time_in_seconds = seconds
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None
    return Grid(shape, tuple(tiles[solver.value(cell)] for cell in cells))
