"""The annealer's moves, compiled by Numba.

Words that stay broken gain weight, which lifts the search out of the valleys they keep it in.
"""

from typing import NamedTuple

from reconstruct.compiled import Floats, Integers, kernel, lowest_bit, random_below, tolerance, without_lowest
from reconstruct.solver.annealer.costs import Frame, Words, word_cost

_MOVES_BETWEEN_REWEIGHINGS = 750
_WEIGHT_STEP = 1.0
_WEIGHT_MEMORY = 0.95


class Bounds(NamedTuple):
    free_cells: Integers
    options: Integers
    """For each tile and cell, whether the one may lie on the other."""
    least: Integers
    most: Integers


class Annealing(NamedTuple):
    grid: Integers
    masks: Integers
    """For each 64 cells and each tile, those of the cells that hold it."""
    counts: Integers
    costs: Integers
    weights: Floats
    broken: Integers
    """The set of the words whose cost is not zero."""
    random: Integers
    scratch: Integers
    """Four rows: a word's layers, its untried cells, and the words and costs that a move changes."""


@kernel
def _place(state: Annealing, cell: int, tile: int) -> None:
    old = state.grid[cell]
    state.masks[cell >> 6, old] ^= 1 << (cell & 63)
    state.masks[cell >> 6, tile] ^= 1 << (cell & 63)
    state.counts[old] -= 1
    state.counts[tile] += 1
    state.grid[cell] = tile


@kernel
def _propose(state: Annealing, bounds: Bounds) -> tuple[int, int, int]:
    """A cell, its new tile, and the cell that takes its old one (-1 for none). No tile (-1) means no move."""
    cell = bounds.free_cells[random_below(state.random, len(bounds.free_cells))]
    old, other = state.grid[cell], -1
    if random_below(state.random, 4):
        other = bounds.free_cells[random_below(state.random, len(bounds.free_cells))]
        tile = state.grid[other]
        allowed = bounds.options[old, other] == 1
    else:
        tile = random_below(state.random, len(state.counts))
        allowed = state.counts[old] > bounds.least[old] and state.counts[tile] < bounds.most[tile]
    return cell, tile if allowed and tile != old and bounds.options[tile, cell] else -1, other


@kernel
def exchange(state: Annealing, cell: int, tile: int, other: int) -> None:
    if other >= 0:
        _place(state, other, state.grid[cell])
    _place(state, cell, tile)


@kernel
def record(state: Annealing, word: int, cost: int) -> None:
    state.costs[word] = cost
    bit = 1 << (word & 63)
    state.broken[word >> 6] = state.broken[word >> 6] | bit if cost else state.broken[word >> 6] & ~bit


@kernel
def _rescore(state: Annealing, words: Words, frame: Frame, one: int, other: int, allowance: float) -> bool:
    """Rescore the words that use either tile, unless they are worse by more than the allowance.

    Broken words go first. Once they are done nothing can get better, so most moves are refused early.
    """
    changes = 0
    for flip in (0, -1):
        for block in range(len(state.broken)):
            pending = (words.with_tile[one, block] | words.with_tile[other, block]) & (
                state.broken[block] ^ flip
            )
            while pending:
                if flip and allowance < 0:
                    return False
                word = block * 64 + lowest_bit(pending)
                pending = without_lowest(pending)
                cost = word_cost(word, words, frame, state.grid, state.masks, state.scratch)
                allowance -= (cost - state.costs[word]) * state.weights[word]
                state.scratch[2, changes], state.scratch[3, changes] = word, cost
                changes += cost != state.costs[word]
    if allowance < 0:
        return False
    for change in range(changes):
        record(state, state.scratch[2, change], state.scratch[3, change])
    return True


@kernel
def restart(state: Annealing, words: Words, bounds: Bounds, frame: Frame) -> None:
    """Shuffle the grid within its bounds, and forget the weights."""
    for _ in range(50 * len(state.grid)):
        cell, tile, other = _propose(state, bounds)
        if tile >= 0:
            exchange(state, cell, tile, other)
    for word in range(len(state.costs)):
        state.weights[word] = 1.0
        record(state, word, word_cost(word, words, frame, state.grid, state.masks, state.scratch))


@kernel
def anneal(
    state: Annealing, words: Words, bounds: Bounds, frame: Frame, temperature: float, clock: int, until: int
) -> tuple[int, bool]:
    """Make moves until one leaves no word broken, or the clock reaches `until`. Says when, and which."""
    while clock < until:
        clock += 1
        if clock % _MOVES_BETWEEN_REWEIGHINGS == 0:
            for word in range(len(state.costs)):
                gained = _WEIGHT_STEP if state.costs[word] else 0.0
                state.weights[word] = 1 + (state.weights[word] - 1) * _WEIGHT_MEMORY + gained
        cell, tile, other = _propose(state, bounds)
        if tile < 0:
            continue
        old = state.grid[cell]
        exchange(state, cell, tile, other)
        if not _rescore(state, words, frame, old, tile, tolerance(state.random, temperature)):
            exchange(state, cell, old, other)
            continue
        any_broken = 0
        for block in range(len(state.broken)):
            any_broken |= state.broken[block]
        if not any_broken:
            return clock, True
    return clock, False
