"""A task as the arrays that the kernels work on."""

from itertools import accumulate

import numpy as np

from reconstruct.board.shape import Rules, Shape
from reconstruct.compiled import integers, random_state, signed
from reconstruct.solver.annealer.costs import Frame, Words
from reconstruct.solver.annealer.kernels import Annealing, Bounds
from reconstruct.solver.annealer.task import Task


def frame_of(task: Task) -> Frame:
    first_column = sum(1 << row * task.columns for row in range(task.rows))
    first_row, last_row_start = (1 << task.columns) - 1, (task.rows - 1) * task.columns
    rules = Rules(wrap=task.wrap, moves="king" if task.diagonals else "rook")
    neighbours = Shape(task.rows, task.columns, rules=rules).neighbours
    return Frame(
        columns=task.columns % 64,
        not_first_column=~signed(first_column),
        not_last_column=~signed(first_column << task.columns - 1),
        diagonals=-task.diagonals,
        wrap_across=task.wrap * (task.columns - 1),
        wrap_down=task.wrap * last_row_start,
        first_row=signed(first_row),
        last_row=signed(first_row << last_row_start),
        neighbours=integers([row + (-1,) * (9 - len(row)) for row in neighbours])
        if len(neighbours) > 64
        else None,
    )


def words_of(task: Task) -> Words:
    with_tile = np.zeros((len(task.tiles), _blocks(task)), np.int64)
    for index, word in enumerate(task.words):
        with_tile[word, index // 64] |= signed(1 << index % 64)
    letters = [letter for word in task.words for letter in word]
    starts = list(accumulate(map(len, task.words), initial=0))
    return Words(integers(letters), integers(starts), integers(task.no_revisit), with_tile)


def bounds_of(task: Task) -> Bounds:
    cells = [cell for cell, tile in enumerate(task.start) if tile >= 0]
    free = [cell for cell in cells if sum(mask >> cell & 1 for mask in task.options) > 1] or cells
    options = [[mask >> cell & 1 for cell in range(len(task.start))] for mask in task.options]
    return Bounds(integers(free), integers(options), integers(task.least), integers(task.most))


def state_of(task: Task, seed: int) -> Annealing:
    tiles = range(len(task.tiles))
    masks = [sum(1 << cell for cell, held in enumerate(task.start) if held == tile) for tile in tiles]
    return Annealing(
        grid=integers(task.start),
        masks=integers(
            [[signed(mask >> first) for mask in masks] for first in range(0, len(task.start), 64)]
        ),
        counts=integers([mask.bit_count() for mask in masks]),
        costs=np.zeros(len(task.words), np.int64),
        weights=np.ones(len(task.words)),
        broken=np.zeros(_blocks(task), np.int64),
        random=random_state(seed),
        scratch=np.zeros((4, max(len(task.words), *map(len, task.words))), np.int64),
    )


def _blocks(task: Task) -> int:
    return (len(task.words) + 63) // 64
