"""The annealer's moves, compiled by Numba.

Most moves swap two tiles or change one. A few rearrange many cells at once, which lets a patch that is
right in itself move away from an edge or turn to suit the other clues. Terms that stay broken gain
weight, which drives the search out of local minima.
"""

from typing import NamedTuple

from reconstruct.compiled import (
    Floats,
    Integers,
    count_bits,
    kernel,
    lowest_bit,
    random_below,
    tolerance,
    unsigned,
    without_lowest,
)
from reconstruct.solver.annealer.costs import Position, Terms, term_cost

_MOVES_PER_CHANGE_OF_TILE = 4
_MOVES_BETWEEN_REARRANGEMENTS = 30
_MOVES_BETWEEN_REWEIGHINGS = 750
_WEIGHT_MEMORY = 0.95


class Moves(NamedTuple):
    cells: Integers
    bag: Integers
    """Tiles to draw from, the useful ones many times over."""
    most: Integers
    """The copies of each tile that `distinct` or the dice allow."""
    rearrangements: Integers
    """For each, the cell that every cell takes its tile from."""


class Annealing(NamedTuple):
    position: Position
    costs: Integers
    weights: Floats
    """A term of no weight is ignored, and gains none."""
    broken: Integers
    """The set of the terms whose cost is not zero."""
    changes: Integers
    """The terms that a move changes, and their new costs."""
    random: Integers
    before: Integers
    """The grid as it was before a rearrangement."""
    best: Integers
    """The grid that has broken the fewest terms, and then their number."""


@kernel
def _place(position: Position, cell: int, tile: int) -> None:
    old = position.grid[unsigned(cell)]
    position.masks[unsigned(cell >> 6), unsigned(old)] ^= 1 << (cell & 63)
    position.masks[unsigned(cell >> 6), unsigned(tile)] ^= 1 << (cell & 63)
    position.copies[unsigned(old)] -= 1
    position.copies[unsigned(tile)] += 1
    position.grid[unsigned(cell)] = tile


@kernel
def exchange(position: Position, cell: int, tile: int, other: int) -> None:
    """Put the tile in the cell. The `other` cell, unless it is -1, takes the old one."""
    if other >= 0:
        _place(position, other, position.grid[cell])
    _place(position, cell, tile)


@kernel
def record(run: Annealing, term: int, cost: int) -> None:
    run.costs[term] = cost
    bit = 1 << (term & 63)
    run.broken[term >> 6] = run.broken[term >> 6] | bit if cost else run.broken[term >> 6] & ~bit


@kernel
def _rescore(run: Annealing, terms: Terms, one: int, other: int, allowance: float) -> bool:
    """Rescore the terms that depend on either tile, unless they are worse by more than the allowance.

    Broken terms go first. Once they are done nothing can get better, so most moves are refused early.
    """
    changes = 0
    for flip in (0, -1):
        for block in range(len(run.broken)):
            pending = terms.with_tile[one, block] | terms.with_tile[other, block]
            pending &= run.broken[block] ^ flip
            while pending:
                if flip and allowance < 0:
                    return False
                term = block * 64 + lowest_bit(pending)
                pending = without_lowest(pending)
                cost, old = term_cost(term, terms, run.position), run.costs[unsigned(term)]
                allowance -= (cost - old) * run.weights[unsigned(term)]
                run.changes[unsigned(changes), 0], run.changes[unsigned(changes), 1] = term, cost
                changes += cost != old
    if allowance < 0:
        return False
    for change in range(changes):
        record(run, run.changes[change, 0], run.changes[change, 1])
    return True


@kernel
def _keep_if_best(run: Annealing, has_dice: bool) -> bool:
    """Says whether no term is broken. A grid that the dice cannot roll is never kept; theirs is the last."""
    broken = 0
    for block in run.broken:
        broken += count_bits(block)
    if broken < run.best[-1] and not (has_dice and run.costs[-1]):
        for cell, tile in enumerate(run.position.grid):
            run.best[cell] = tile
        run.best[-1] = broken
    return broken == 0


@kernel
def anneal(run: Annealing, terms: Terms, moves: Moves, temperature: float, clock: int, until: int) -> int:
    """Make moves until no term is broken or the clock reaches `until`, and say when that was.

    The first move of a run, at clock 0, leaves the grid as it is and only scores it.
    """
    position, cells, every_tile = run.position, moves.cells, len(terms.with_tile) - 1
    while clock < until:
        is_first, is_rearrangement = clock == 0, clock % _MOVES_BETWEEN_REARRANGEMENTS == 0
        clock += 1
        if clock % _MOVES_BETWEEN_REWEIGHINGS == 0:
            for term, cost in enumerate(run.costs):
                if run.weights[term]:
                    run.weights[term] = 1 + (run.weights[term] - 1) * _WEIGHT_MEMORY + (cost > 0)
        cell, other, old, tile = 0, -1, every_tile, every_tile
        if is_rearrangement:
            sources = moves.rearrangements[random_below(run.random, len(moves.rearrangements))]
            for each in cells:
                run.before[each] = position.grid[each]
            for each in cells:
                _place(position, each, run.before[each if is_first else sources[each]])
        else:
            cell = cells[random_below(run.random, len(cells))]
            old = position.grid[cell]
            if random_below(run.random, _MOVES_PER_CHANGE_OF_TILE):
                other = cells[random_below(run.random, len(cells))]
                tile = position.grid[other]
            else:
                tile = moves.bag[random_below(run.random, len(moves.bag))]
                if position.copies[tile] >= moves.most[tile]:
                    continue
            if tile == old:
                continue
            exchange(position, cell, tile, other)
        if _rescore(run, terms, old, tile, 1e18 if is_first else tolerance(run.random, temperature)):
            if _keep_if_best(run, len(terms.faces) > 0):
                break
        elif is_rearrangement:
            for each in cells:
                _place(position, each, run.before[each])
        else:
            exchange(position, cell, old, other)
    return clock
