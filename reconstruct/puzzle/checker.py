"""The independent checker: does this grid meet these clues?

Every grid passes through here before it is shown. Each kind of clue is judged by its own `holds`, with
moves that are worked out here. Nothing is taken from the engines: no primitive, automaton or count.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from reconstruct.board.grid import HOLE, Grid, Path
from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.moves import Spread
from reconstruct.board.shape import Direction, Move, Shape
from reconstruct.board.trace import Tracer
from reconstruct.deadline import NEVER, Deadline

if TYPE_CHECKING:
    from reconstruct.puzzle.clues import Clue, Puzzle
    from reconstruct.puzzle.condition import Condition

_DISTANCES: dict[str, Callable[[int, int], int]] = {"king": max, "rook": lambda down, across: down + across}
"""How many moves it takes to go so many rows and columns."""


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
    """A path for each word that makes a clue true."""
    checker = Checker(grid, deadline)
    return tuple(
        CluePath(clue, word, grid.path(cells))
        for clue in puzzle.clues
        for word, cells in clue.condition.paths(checker, True)
    )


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


class Checker:
    """One grid, as conditions are judged on it."""

    def __init__(self, grid: Grid, deadline: Deadline = NEVER) -> None:
        self.grid = grid
        self.deadline = deadline
        self.moves, spread = _geometry(grid.shape)
        self.tracer = Tracer(grid, deadline, spread)

    def holds(self, condition: Condition) -> bool:
        return condition.holds(self)


@lru_cache(maxsize=8)
def _geometry(shape: Shape) -> tuple[list[dict[int, Move]], Spread]:
    """For each cell, its neighbours in order and the directions that lead to each; and the same for masks."""
    cells = {shape.position(cell): cell for cell in shape.cells}
    moves: list[dict[int, Move]] = [{} for _ in range(shape.area)]
    for (row, column), cell in cells.items():
        for direction in Direction:
            down, across = direction.value
            there = (row + down, column + across)
            if shape.rules.wrap:
                there = ((there[0] - 1) % shape.rows + 1, (there[1] - 1) % shape.columns + 1)
            if _DISTANCES[shape.rules.moves](abs(down), abs(across)) == 1 and cells.get(there, cell) != cell:
                moves[cell][cells[there]] = moves[cell].get(cells[there], frozenset()) | {direction}
    masks = [mask_of(near) for near in moves]
    spread = lru_cache(maxsize=1 << 13)(lambda mask: union(masks[cell] for cell in cells_of(mask)))
    return [dict(sorted(near.items())) for near in moves], spread
