"""How far a grid is from meeting one primitive, compiled by Numba. A grid that meets it costs zero.

A primitive is a *term*: a few operations in postfix order. Its leaves are counts of cells and *chains*,
each of which is one way through a word's automaton. `And` adds the costs of its parts; `Or` takes the least.
"""

from typing import NamedTuple

from reconstruct.compiled import Integers, kernel, lowest_bit, shift_right, unsigned, without_lowest

CHAIN, NO_CHAIN, COUNT, DICE, SUM, LEAST, CONSTANT = range(7)
CHUNK_BITS = 10
_MOST_PATH_STEPS = 300


class Chains(NamedTuple):
    """Each step of a chain is a tile, and a table of the moves that may lead to it."""

    starts: Integers
    tiles: Integers
    tables: Integers
    no_revisit: Integers
    spreads: Integers
    """For each table and each chunk of a mask, where the moves lead from every value of that chunk."""
    allowed: Integers | None
    """In its place, for a shape too large for one mask: whether each table leads from each cell to each."""
    neighbours: Integers
    """Those of each cell, and then -1."""


class Counts(NamedTuple):
    cells: Integers
    """Those of each count, and then -1."""
    tiles: Integers
    """For each count and tile, 1 if it is counted, plus 2 if a counted tile must be beside it."""
    bounds: Integers
    """The least, the most, and whether neighbours matter."""


class Terms(NamedTuple):
    starts: Integers
    operations: Integers
    operands: Integers
    with_tile: Integers
    """For each tile, the set of the terms that depend on it, 64 terms to an entry."""
    chains: Chains
    counts: Counts
    faces: Integers
    """For each die and tile, whether the one has the other. The last tile is the blank of a hole."""


class Position(NamedTuple):
    """A grid, in the forms that the costs read, and room for their working."""

    grid: Integers
    masks: Integers
    """For each 64 cells and each tile, those of the cells that hold it."""
    copies: Integers
    shown: Integers
    """The tile that each die showed when the dice were last matched, or -1."""
    scratch: Integers


@kernel
def _spread(mask: int, table: int, spreads: Integers) -> int:
    reached = 0
    for chunk in range(spreads.shape[1]):
        reached |= spreads[unsigned(table), unsigned(chunk), mask & (1 << CHUNK_BITS) - 1]
        mask = shift_right(mask, CHUNK_BITS)
    return reached


@kernel
def _has_simple_path(first: int, length: int, chains: Chains, scratch: Integers) -> bool:
    """Find a path through `scratch[0]` that reuses no cell. A long search counts as a failure."""
    depth, used = 0, 0
    scratch[1, 0] = scratch[0, 0]
    for _ in range(_MOST_PATH_STEPS):
        while not scratch[1, depth]:
            if depth == 0:
                return False
            depth -= 1
            used ^= 1 << lowest_bit(scratch[1, depth])
            scratch[1, depth] = without_lowest(scratch[1, depth])
        if depth == length - 1:
            return True
        bit = 1 << lowest_bit(scratch[1, depth])
        used |= bit
        depth += 1
        scratch[1, depth] = (
            scratch[0, depth] & _spread(bit, chains.tables[first + depth], chains.spreads) & ~used
        )
    return False


@kernel
def _cost_by_masks(chain: int, chains: Chains, position: Position) -> int:
    """How often spreading the last tile's cells misses the next tile; or 1 if only a revisit spoils it."""
    first, end = chains.starts[unsigned(chain)], chains.starts[unsigned(chain + 1)]
    reach, breaks = 1, 0
    for step in range(first, end):
        own = position.masks[0, unsigned(chains.tiles[unsigned(step)])]
        reach = _spread(reach, chains.tables[unsigned(step)], chains.spreads) & own
        breaks += reach == 0
        reach = position.scratch[0, unsigned(step - first)] = reach if reach else own
    if breaks or not chains.no_revisit[unsigned(chain)]:
        return breaks
    return 0 if _has_simple_path(first, end - first, chains, position.scratch) else 1


@kernel
def _longest_walk(first: int, chain: int, chains: Chains, allowed: Integers, position: Position) -> int:
    """The most steps of the chain, from `first` on, that a path from the cell in `scratch[0, 0]` takes."""
    path, tried = position.scratch[0], position.scratch[1]
    depth, longest, left = 0, 1, chains.starts[chain + 1] - first
    tried[0] = 0
    for _ in range(8 * _MOST_PATH_STEPS):
        if depth < 0 or longest == left:
            break
        cell, step = chains.neighbours[path[depth], tried[depth]], first + depth + 1
        tried[depth] += 1
        if cell < 0:
            depth -= 1
        elif position.grid[cell] == chains.tiles[step] and allowed[chains.tables[step], path[depth], cell]:
            is_free = True
            for earlier in range(depth * chains.no_revisit[chain]):
                is_free &= path[earlier] != cell
            if is_free:
                depth += 1
                path[depth], tried[depth] = cell, 0
                longest = max(longest, depth + 1)
    return longest


@kernel
def _cost_by_walks(chain: int, chains: Chains, allowed: Integers, position: Position) -> int:
    """How often a walk from cell to cell has to start again."""
    first, end, breaks = chains.starts[chain], chains.starts[chain + 1], -1
    while first < end:
        longest = 0
        for block in range(len(position.masks)):
            starts = position.masks[block, chains.tiles[first]]
            while starts and first + longest < end:
                position.scratch[0, 0] = cell = block * 64 + lowest_bit(starts)
                starts = without_lowest(starts)
                if breaks >= 0 or allowed[chains.tables[first], 0, cell]:
                    longest = max(longest, _longest_walk(first, chain, chains, allowed, position))
        breaks += 1 + (longest == 0)
        first += max(longest, 1)
    return breaks


@kernel
def chain_cost(chain: int, chains: Chains, allowed: Integers | None, position: Position) -> int:
    """`allowed` is passed by itself because Numba then compiles only the branch that is taken."""
    if allowed is None:
        return _cost_by_masks(chain, chains, position)
    return _cost_by_walks(chain, chains, allowed, position)


@kernel
def _count_cost(count: int, counts: Counts, neighbours: Integers, grid: Integers) -> int:
    """How far the number of cells is from its bounds."""
    found = 0
    for cell in counts.cells[count]:
        if cell < 0:
            break
        if counts.tiles[count, grid[cell]] & 1:
            is_counted = not counts.bounds[count, 2]
            for near in neighbours[cell]:
                is_counted |= near >= 0 and counts.tiles[count, grid[near]] > 1
            found += is_counted
    return max(0, counts.bounds[count, 0] - found, found - counts.bounds[count, 1])


@kernel
def _dice_cost(faces: Integers, position: Position) -> int:
    """The cells that get no die. The last matching is mended, which most often takes one step."""
    shown, lacking = position.shown, position.scratch[0]
    for tile in range(len(position.copies)):
        lacking[tile] = position.copies[tile]
    for die in range(len(shown)):
        if shown[die] >= 0 and lacking[shown[die]]:
            lacking[shown[die]] -= 1
        else:
            shown[die] = -1
    cost = 0
    for tile in range(len(position.copies)):
        while lacking[tile] and _find_die(tile, faces, position):
            lacking[tile] -= 1
        cost += lacking[tile]
    return cost


@kernel
def _find_die(wanted: int, faces: Integers, position: Position) -> bool:
    """Breadth first through the dice: each could take over the tile of the one that it was reached from."""
    shown, queue, source = position.shown, position.scratch[1], position.scratch[3]
    for die in range(len(shown)):
        source[die] = -2
    head, tail, busy = 0, 0, -1
    while True:
        for die in range(len(shown)):
            if source[die] == -2 and faces[die, wanted if busy < 0 else shown[busy]]:
                source[die], queue[tail] = busy, die
                tail += 1
        if head == tail:
            return False
        busy = queue[head]
        head += 1
        if shown[busy] < 0:
            while source[busy] >= 0:
                shown[busy], busy = shown[source[busy]], source[busy]
            shown[busy] = wanted
            return True


@kernel
def term_cost(term: int, terms: Terms, position: Position) -> int:
    chains, stack, depth, cost = terms.chains, position.scratch[2], 0, 0
    for index in range(terms.starts[unsigned(term)], terms.starts[unsigned(term + 1)]):
        operation, operand = terms.operations[unsigned(index)], terms.operands[unsigned(index)]
        if operation in (SUM, LEAST):
            depth -= 1
            cost = cost + stack[depth] if operation == SUM else min(cost, stack[depth])
            continue
        stack[unsigned(depth)] = cost
        depth += 1
        if operation <= NO_CHAIN:
            cost = chain_cost(operand, chains, chains.allowed, position)
            cost = cost if operation == CHAIN else int(cost == 0)
        elif operation == COUNT:
            cost = _count_cost(operand, terms.counts, chains.neighbours, position.grid)
        else:
            cost = _dice_cost(terms.faces, position) if operation == DICE else operand
    return cost
