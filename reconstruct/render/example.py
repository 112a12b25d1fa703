"""The small picture that shows what tracing is: one word on a 3x3 grid, by the moves of the game at hand."""

from itertools import pairwise

from reconstruct.board.grid import Grid
from reconstruct.board.shape import MoveSet, Rules, Shape
from reconstruct.render.sheet_text import SheetText

_PATHS = [(0, 1, 4, 8, 7), (0, 1, 4, 5, 8), (0, 5, 6, 1, 8)]
"""They bend, since a newcomer expects the straight lines of a word search. The first that fits is shown."""
_OTHER_TILES = "NMDB"


def example(moves: MoveSet, text: SheetText) -> tuple[Grid, tuple[int, ...]]:
    """The grid, and the path of the language's example word on it."""
    shape = Shape(3, 3, rules=Rules(moves=moves))
    path = next(path for path in _PATHS if all(to in shape.neighbours[cell] for cell, to in pairwise(path)))
    off_path = [cell for cell in shape.cells if cell not in path]
    tiles = dict(zip([*path, *off_path], text("example_word") + _OTHER_TILES, strict=True))
    return Grid(shape, tuple(tiles[cell] for cell in shape.cells)), path
