"""The independent checker: does this grid meet these clues?

Every grid passes through here before it is shown. Each kind of clue is judged by its own `holds`, with
moves that are worked out afresh. Nothing is taken from the engines: no primitive, automaton or count.
"""

from collections import Counter
from typing import NamedTuple

from reconstruct.board.grid import HOLE, Grid, Path
from reconstruct.deadline import NEVER, Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.full_grid import FullGrid


class Checker(FullGrid):
    """Judges conditions on one grid."""

    def holds(self, condition: Condition) -> bool:
        return condition.holds(self)


class CluePath(NamedTuple):
    """The path by which a clue's word is in the grid."""

    clue: Clue
    word: str
    path: Path


def is_solution(puzzle: Puzzle, grid: Grid, deadline: Deadline = NEVER) -> bool:
    return fits(puzzle, grid) and all(map(Checker(grid, deadline).holds, puzzle.conditions))


def fits(puzzle: Puzzle, grid: Grid) -> bool:
    """Whether the grid has the puzzle's shape and is made from its alphabet and dice."""
    if grid.shape != puzzle.shape or len(grid.tiles) != puzzle.shape.area:
        return False
    if {cell for cell, tile in enumerate(grid.tiles) if tile == HOLE} != puzzle.shape.holes:
        return False
    tiles = Counter(tile for tile in grid.tiles if tile != HOLE)
    if not tiles.keys() <= set(puzzle.alphabet) or (puzzle.distinct and len(tiles) < tiles.total()):
        return False
    return not puzzle.dice or _can_be_rolled(puzzle, grid)


def clue_paths(puzzle: Puzzle, grid: Grid, deadline: Deadline = NEVER) -> tuple[CluePath, ...]:
    """A path for each word that makes a clue true. A clue gives no path twice."""
    checker = Checker(grid, deadline)
    paths = (
        CluePath(clue, word, grid.path(cells))
        for clue in puzzle.clues
        for word, cells in clue.condition.paths(checker, True)
    )
    return tuple(dict.fromkeys(paths))


def _can_be_rolled(puzzle: Puzzle, grid: Grid) -> bool:
    """Give each cell a die of its own, moving earlier cells to other dice when that makes room."""
    shown: dict[int, str] = {}

    def assign_die(tile: str, tried: set[int]) -> bool:
        for die, faces in enumerate(puzzle.dice):
            if tile in faces and die not in tried:
                tried.add(die)
                if die not in shown or assign_die(shown[die], tried):
                    shown[die] = tile
                    return True
        return False

    return all(assign_die(tile, set()) for tile in grid.tiles)
