"""Every tile that each cell holds in some solution.

Solutions are too many to list, so each search asks only for one that has a tile in a new cell.
The grids near each solution are tried first, since checking one is much quicker than a search.
"""

from collections.abc import Iterable, Iterator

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


def open_cells(result: Result, deadline: Deadline) -> Iterator[tuple[OpenCell, ...]]:
    """Ever fuller lists of the cells in which solutions differ. The last is whole."""
    puzzle = result.puzzle
    seen = _SeenTiles(puzzle, deadline)
    for grid in (result.grid, result.other_grid):
        if grid:
            seen.learn_from(images(grid))
    yield seen.open_cells
    if result.verdict.is_one_answer:  # Every solution is an image of the first.
        return

    least = Census(puzzle).least
    while True:
        while seen.unexplored:
            known = seen.unexplored.pop()
            needed = {tile for tile in least if known.tiles.count(tile) == least[tile]}
            seen.learn_from(nearby(known, puzzle.alphabet, deadline, keep=needed))
            yield seen.open_cells
        something_new = seen.something_new()
        if something_new is None:
            return
        solution = a_solution(puzzle, deadline, meeting=something_new)
        if solution is None:
            return
        seen.learn_from([solution])


class _SeenTiles:
    """The tiles that each cell has been seen to hold in a solution."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._puzzle = puzzle
        self._deadline = deadline
        self._tiles: dict[int, set[str]] = {cell: set() for cell in puzzle.shape.cells}
        self.unexplored: list[Grid] = []
        """Solutions that showed something new, and whose nearby grids are still to be tried."""

    @property
    def open_cells(self) -> tuple[OpenCell, ...]:
        varying = {cell: tiles for cell, tiles in self._tiles.items() if len(tiles) > 1}
        return tuple(OpenCell(cell, tuple(sorted(tiles))) for cell, tiles in varying.items())

    def learn_from(self, guesses: Iterable[Grid]) -> None:
        for grid in guesses:
            is_new = any(grid.tiles[cell] not in tiles for cell, tiles in self._tiles.items())
            if is_new and is_solution(self._puzzle, grid, self._deadline):
                for cell, tiles in self._tiles.items():
                    tiles.add(grid.tiles[cell])
                self.unexplored.append(grid)

    def something_new(self) -> Condition | None:
        """The condition that some cell holds a tile that it has not yet, or None if each has held all.

        Cells that lack the same tiles share a place, so that the condition is as symmetric as the clues.
        """
        cells_lacking: dict[tuple[str, ...], list[int]] = {}
        for cell, tiles in self._tiles.items():
            if unseen := tuple(tile for tile in self._puzzle.alphabet if tile not in tiles):
                cells_lacking.setdefault(unseen, []).append(cell)
        shape = self._puzzle.shape
        options = [Letter(Tiles(unseen), place_of(shape, cells)) for unseen, cells in cells_lacking.items()]
        return AnyOf(tuple(options)) if options else None
