"""Moves of many cells at once. Each is given as the cell that every cell takes its tile from."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import numpy as np

from reconstruct.board.shape import Shape
from reconstruct.board.symmetry import symmetries
from reconstruct.compiled import Indexes

_Change = Callable[[Indexes], Indexes]

_SHIFTS = [partial(np.roll, shift=step, axis=axis) for step in (1, -1) for axis in (0, 1)]
_MIRRORS = [partial(np.flip, axis=axis) for axis in (0, 1)]
_QUARTER_TURNS = [partial(np.rot90, k=quarters) for quarters in (1, -1)]
_DIAGONAL_MIRRORS: list[_Change] = [np.transpose, lambda part: np.flip(part).T]
_SHARE_OF_WHOLE_SPANS = 0.4
"""A band that crosses the whole grid has only one or two seams, so it is drawn often."""
_MOST_TURNS = 8
"""A square has so many. The further symmetries of a grid that wraps are shifts."""
_DRAWS_OF_A_TURN, _DRAWS_OF_A_SHIFT = 3, 6
"""A move of the whole grid breaks few words or none, so it is drawn more often than a move of one part."""


def rearrangements(shape: Shape) -> Indexes:
    """The grid turned or shifted, and the part on one side of a line shifted or mirrored. Holes stay."""
    cells = np.arange(shape.area, dtype=np.uint32).reshape(shape.rows, shape.columns)
    turns = [np.array(turn.cells) for turn in symmetries(shape)[:_MOST_TURNS]]
    shifts = [shift(cells).ravel() for shift in _SHIFTS]
    moves = [*turns * _DRAWS_OF_A_TURN, *shifts * _DRAWS_OF_A_SHIFT, *_moves_of_one_side(cells)]
    keeping_holes = [move for move in moves if all(move[hole] in shape.holes for hole in shape.holes)]
    return np.array(keeping_holes, np.uint32)


def random_rearrangement(shape: Shape, random: Random) -> Indexes:
    """Some rectangle shifted, mirrored or turned. These are too many to list."""
    cells = np.arange(shape.area, dtype=np.uint32).reshape(shape.rows, shape.columns)
    part = cells[_random_span(shape.rows, random), _random_span(shape.columns, random)]
    height, width = part.shape
    # The mirrors stand twice, so that they are drawn as often as the shifts.
    changes: list[_Change] = [*_SHIFTS, *_MIRRORS, *_MIRRORS]
    if height == width:
        changes += [*_QUARTER_TURNS, *_DIAGONAL_MIRRORS]
    part[:] = random.choice(changes)(part).copy()
    return cells.ravel()


def _random_span(length: int, random: Random) -> slice:
    """Of rows or of columns. Most reach an edge, since a part that does has fewer seams to mend."""
    size = random.randint(min(2, length), length)
    anywhere = random.randint(0, length - size)
    first = random.choice([0, length - size, anywhere])
    is_whole = random.random() < _SHARE_OF_WHOLE_SPANS
    return slice(None) if is_whole else slice(first, first + size)


def _moves_of_one_side(cells: Indexes) -> Iterator[Indexes]:
    rows, columns = cells.shape
    above_or_below = [side for cut in range(1, rows) for side in (np.s_[:cut, :], np.s_[cut:, :])]
    left_or_right = [side for cut in range(1, columns) for side in (np.s_[:, :cut], np.s_[:, cut:])]
    for side in (*above_or_below, *left_or_right):
        for change in (*_SHIFTS, *_MIRRORS):
            changed = cells.copy()
            changed[side] = change(cells[side])
            yield changed.ravel()
