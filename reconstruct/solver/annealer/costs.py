"""How far a grid is from meeting one primitive, compiled by Numba. `reference` says the same in plain Python.

A primitive becomes a *term*: a few operations in postfix order. Each operation leaves a cost on a stack.
`JOIN` first takes the costs of its parts off it, and so serves for "and", "or", "not" and "so many of".
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from reconstruct.compiled import Indexes, Integers, inlined, unsigned
from reconstruct.solver.annealer.dice_cost import Dice, dice_cost
from reconstruct.solver.annealer.layout import Layout
from reconstruct.solver.annealer.path_costs import Paths, chain_cost, reading_cost, word_cost
from reconstruct.solver.annealer.wide_masks import Masks, count_cells, no_cells, read, spread

TERMS_IN_A_BLOCK = 64
"""A set of terms is an array of blocks, with a bit for each term."""


class Opcode(IntEnum):
    """What an operation scores. Each is described by what makes its cost 0."""

    CHAIN = 0
    """A path follows the chain numbered `subject`."""
    WORD = 1
    """A path follows the chain numbered `subject`, and spells a word of the trie at `root`."""
    READING = 2
    """The cells listed from `first` up to `end` spell a word of the trie at `root`."""
    COUNT = 3
    """From `least` to `most` cells of region `subject` pass the filters from `first` up to `end`."""
    DICE = 4
    """The dice can roll the grid."""
    JOIN = 5
    """From `least` to `most` of the last `parts` costs are zero."""


class Operation(NamedTuple):
    """`Opcode` says which of the fields each operation uses."""

    opcode: int
    subject: int = 0
    root: int = 0
    first: int = 0
    end: int = 0
    parts: int = 0
    least: int = 0
    most: int = 0


class Filter(NamedTuple):
    """It passes the cells that hold one of the tiles listed from `first` up to `end`."""

    first: int
    end: int
    is_relation: bool = False
    """If so, it passes the cells that `moves` lead to from those instead."""
    moves: int = 0
    is_negated: bool = False


class Terms(NamedTuple):
    """All the terms of a puzzle, and room for their working. `tables.terms_of` writes them."""

    first_operation: Indexes
    """Where each term starts in `operations`, and then where the last one ends."""
    operations: Sequence[Operation]
    with_tile: Integers
    """For each tile, the set of the terms that depend on it. `ANY_TILE`, the last, has them all."""
    regions: Masks
    filters: Sequence[Filter]
    listed: Indexes
    """The tiles of filters, and the cells of readings."""
    paths: Paths
    dice: Dice
    stack: Integers


@inlined
def term_cost(term: int, terms: Terms, layout: Layout) -> int:
    term = unsigned(term)
    height, cost = 0, 0
    for index in range(terms.first_operation[term], terms.first_operation[unsigned(term + 1)]):
        operation = terms.operations[index]
        if operation.opcode == Opcode.CHAIN:
            cost = chain_cost(operation.subject, terms.paths, layout)
        elif operation.opcode == Opcode.COUNT:
            cost = _count_cost(operation, terms, layout)
        elif operation.opcode == Opcode.JOIN:
            height -= operation.parts
            cost = _joined_cost(operation, terms.stack[height : height + operation.parts])
        elif operation.opcode == Opcode.WORD:
            cost = word_cost(operation.subject, operation.root, terms.paths, layout)
        elif operation.opcode == Opcode.READING:
            cells = terms.listed[operation.first : operation.end]
            cost = reading_cost(cells, operation.root, terms.paths, layout)
        else:
            cost = dice_cost(terms.dice, layout)
        terms.stack[unsigned(height)] = cost
        height += 1
    return cost


@inlined
def _count_cost(count: Operation, terms: Terms, layout: Layout) -> int:
    """How far the number of cells is from its bounds."""
    cells = read(terms.regions[count.subject])
    for index in range(count.first, count.end):
        test = terms.filters[index]
        passed = no_cells(cells)
        for entry in range(test.first, test.end):
            passed |= read(layout.holding[terms.listed[entry]])
        if test.is_relation:
            passed = spread(passed, terms.paths.moves[test.moves])
        cells &= ~passed if test.is_negated else passed
    found = count_cells(cells)
    return max(count.least - found, 0, found - count.most)


@inlined
def _joined_cost(join: Operation, costs: Integers) -> int:
    """The sum of the `least` cheapest costs, or else the number of parts too many that hold.

    The sum is found without sorting. Of those cheapest, it adds how many are over 0, over 1, and so on.
    """
    if join.least > len(costs):
        return 1
    total, level = 0, 0
    while True:
        within_level = 0
        for cost in costs:
            within_level += cost <= level
        if level == 0 and within_level > join.most:
            return within_level - join.most
        if within_level >= join.least:
            return total
        total += join.least - within_level
        level += 1
