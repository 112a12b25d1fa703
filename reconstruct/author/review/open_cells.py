"""Every tile that each cell holds in some solution.

Solutions are too many to list, so each search asks only for one that has a tile where none has been seen.
"""

from collections import deque
from collections.abc import Iterator

from reconstruct.author.review.edits import a_solution
from reconstruct.author.review.findings import OpenCell
from reconstruct.author.rivals import nearby
from reconstruct.board.grid import Grid
from reconstruct.board.places import place_of
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.kinds.any_of import AnyOf
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.tiles import Tiles
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.verdict import Result

Seen = dict[int, set[str]]


def open_cells(result: Result, deadline: Deadline) -> Iterator[tuple[OpenCell, ...]]:
    """Ever fuller lists of the cells in which solutions differ. The last is whole."""
    puzzle, least = result.puzzle, Census(result.puzzle).least
    seen: Seen = {cell: set() for cell in puzzle.shape.cells}
    unexplored: deque[Grid] = deque()

    def note(grid: Grid) -> None:
        if any(grid.tiles[cell] not in seen[cell] for cell in seen) and is_solution(puzzle, grid, deadline):
            for cell, tiles in seen.items():
                tiles.add(grid.tiles[cell])
            unexplored.append(grid)

    def so_far() -> tuple[OpenCell, ...]:
        return tuple(OpenCell(cell, tuple(sorted(tiles))) for cell, tiles in seen.items() if len(tiles) > 1)

    for known in filter(None, (result.grid, result.other_grid)):
        for image in images(known):
            note(image)
    yield so_far()
    while not result.verdict.is_one_answer:
        while unexplored:
            known = unexplored.pop()
            needed = {tile for tile in least if known.tiles.count(tile) == least[tile]}
            for guess in nearby(known, puzzle.alphabet, deadline, keep=needed):
                note(guess)
            yield so_far()
        unseen = _something_unseen(puzzle, seen)
        if unseen is None or (grid := a_solution(puzzle, deadline, meeting=unseen)) is None:
            return
        note(grid)


def _something_unseen(puzzle: Puzzle, seen: Seen) -> Condition | None:
    """Cells that lack the same tiles share a place, so that the condition is as symmetric as the clues."""
    lacking: dict[tuple[str, ...], list[int]] = {}
    for cell, tiles in seen.items():
        if unseen := tuple(tile for tile in puzzle.alphabet if tile not in tiles):
            lacking.setdefault(unseen, []).append(cell)
    options = tuple(Letter(Tiles(unseen), place_of(puzzle.shape, cells)) for unseen, cells in lacking.items())
    return AnyOf(options) if options else None
