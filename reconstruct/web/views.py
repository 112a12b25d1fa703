"""Grids and words as the pages draw them. A cell is its number, from 0 along the rows."""

from collections.abc import Iterable

from reconstruct.board.grid import Grid, Path
from reconstruct.board.shape import Shape
from reconstruct.lexicon.finder import FoundWord
from reconstruct.render.data import Data
from reconstruct.text.language import fold

_LETTERS_WITH_ACCENTS = [*range(0xC0, 0x600), *range(0x1E00, 0x2000)]
"""The code points of Latin, Greek, Cyrillic and Hebrew letters beyond ASCII."""


def grid_view(grid: Grid) -> Data:
    """`moves` has, for each cell, its neighbours and the step of rows and columns that reaches each."""
    shape = grid.shape
    moves = [{near: _step(shape, cell, near) for near in shape.moves[cell]} for cell in range(shape.area)]
    return {
        "rows": shape.rows,
        "columns": shape.columns,
        "tiles": grid.tiles,
        "moves": moves,
        "revisit": shape.rules.revisit,
        "wrap": shape.rules.wrap,
    }


def _step(shape: Shape, cell: int, neighbour: int) -> tuple[int, int]:
    """A narrow grid that wraps has several ways to a neighbour. One that stays inside is clearest."""
    (row, column), (to_row, to_column) = shape.position(cell), shape.position(neighbour)
    direct, steps = (to_row - row, to_column - column), {way.value for way in shape.moves[cell][neighbour]}
    return direct if direct in steps else min(steps)


def key_folds(alphabet: Iterable[str], language: str) -> dict[str, str]:
    """The keys that stand for some of these tiles' letters, other than by being their lower case: ó for O."""
    letters = set("".join(alphabet))
    folds = {key: fold(key, language) for key in map(chr, _LETTERS_WITH_ACCENTS)}
    return {key: to for key, to in folds.items() if to and to != key.upper() and letters.issuperset(to)}


def path_view(shape: Shape, path: Path) -> list[int]:
    return [shape.cell(*position) for position in path]


def word_view(shape: Shape, found: FoundWord) -> Data:
    return {"word": found.word, "points": found.points, "path": path_view(shape, found.path)}
