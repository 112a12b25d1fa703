"""The cost of a grid to a set of dice, compiled by Numba: the cells that are left without a die.

Dice are matched to tiles. The matching is kept from one grid to the next, so mending it most often takes
one step.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reconstruct.compiled import Integers, inlined
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.annealer.layout import Layout, tiles_of

_NO_TILE = _NO_DIE = -1
_NOT_REACHED = -2


class Dice(NamedTuple):
    """The dice, their latest matching, and room for the search that mends it."""

    has_face: NDArray[np.bool_]
    """For each die and tile, whether the die can show it. A blank face counts as showing a hole."""
    shown: Integers
    """The tile that each die shows, if any."""
    lacking: Integers
    """For each tile, how many of its cells the previous matching leaves without a die."""
    queue: Integers
    frees: Integers
    """For each die that the search has reached, the die whose tile it could take over."""


def dice_of(puzzle: Puzzle) -> Dice:
    tiles, count = tiles_of(puzzle), len(puzzle.dice)
    has_face = np.array([[tile in die for tile in tiles] for die in puzzle.dice], np.bool_)
    return Dice(
        has_face=has_face.reshape(count, len(tiles)),
        shown=np.full(count, _NO_TILE, np.int64),
        lacking=np.zeros(len(tiles), np.int64),
        queue=np.zeros(count, np.int64),
        frees=np.zeros(count, np.int64),
    )


@inlined
def dice_cost(dice: Dice, layout: Layout) -> int:
    for tile, copies in enumerate(layout.copies):
        dice.lacking[tile] = copies
    for die, tile in enumerate(dice.shown):
        if tile != _NO_TILE and dice.lacking[tile]:
            dice.lacking[tile] -= 1
        else:
            dice.shown[die] = _NO_TILE
    cost = 0
    for tile, lacking in enumerate(dice.lacking):
        while lacking and _find_die(tile, dice):
            lacking -= 1
        cost += lacking
    return cost


@inlined
def _find_die(wanted: int, dice: Dice) -> bool:
    """Make one more die show the tile, if need be by passing other tiles on. The search is breadth first."""
    for die in range(len(dice.frees)):
        dice.frees[die] = _NOT_REACHED
    head, tail = 0, 0
    busy_die, tile = _NO_DIE, wanted
    while tile != _NO_TILE:
        for die in range(len(dice.frees)):
            if dice.frees[die] == _NOT_REACHED and dice.has_face[die, tile]:
                dice.frees[die] = busy_die
                dice.queue[tail] = die
                tail += 1
        if head == tail:
            return False
        busy_die = dice.queue[head]
        head += 1
        tile = dice.shown[busy_die]
    _pass_tiles_on(busy_die, wanted, dice)
    return True


@inlined
def _pass_tiles_on(idle_die: int, wanted: int, dice: Dice) -> None:
    """Each die in turn takes over the tile of the one that it frees, and the last shows the wanted tile."""
    while dice.frees[idle_die] != _NO_DIE:
        freed = dice.frees[idle_die]
        dice.shown[idle_die] = dice.shown[freed]
        idle_die = freed
    dice.shown[idle_die] = wanted
