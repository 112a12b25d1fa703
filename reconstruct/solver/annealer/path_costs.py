"""How far a grid is from holding a word, compiled by Numba. `reference` says the same in plain Python.

A *chain* is one way to spell a word: its tiles in order, with the moves that may lead to each. A cost is 0
when the grid holds the word, and is greater the more is missing.

| Cost           | Is for                                            |
| `chain_cost`   | One known word, on any path                       |
| `word_cost`    | Any word of a list, on any path                   |
| `reading_cost` | Any word of a list, on cells that are fixed ahead |

Sets of cells are bit masks, which `read` takes out of an array and `write` puts back. `layout.holding` has
the cells of each tile, and `layout.only` the mask of each single cell. `unsigned` spares the hottest loop
Numba's test for a negative index.
"""

from collections.abc import Sequence
from typing import NamedTuple

from reconstruct.compiled import Indexes, inlined, unsigned
from reconstruct.solver.annealer.layout import Layout
from reconstruct.solver.annealer.wide_masks import (
    Masks,
    first_cell,
    no_cells,
    read,
    spread,
    without_first,
    write,
)

NO_NODE = 0
"""In a trie, where no spelling goes on with a tile."""

_MOST_STEPS_FOR_A_CHAIN = 1_000
"""A search for a path that takes longer counts as a failure. Only a grid of nearly one letter gets near."""
_MOST_STEPS_FOR_A_TRIE = 50_000
"""The same for any word of a list. A whole dictionary on 12x12 takes about a fifth of this."""


class ChainRow(NamedTuple):
    """Where one chain's steps are in `Paths.steps`."""

    first_step: int
    length: int
    must_not_revisit: bool


class ChainStep(NamedTuple):
    """One tile of a chain."""

    tile: int
    moves: int
    """The table of the moves that may lead to the tile. A chain's first step has no use for it."""


class Paths(NamedTuple):
    """What the costs of words read, and room for their working."""

    chains: Sequence[ChainRow]
    starts: Masks
    """For each chain, the cells where it may start."""
    steps: Sequence[ChainStep]
    moves: Masks
    """Tables for `spread`."""
    children: Indexes
    """The tries of all sets of spellings: for each node and tile, the node that the tile leads to."""
    reached: Masks
    """For each depth, the cells that a walk along the latest chain could be on."""
    untried: Masks
    """For each depth of a search, the cells left to try. The first of them is the one on the path."""
    nodes: Indexes
    """For each depth of a search, the node of the trie that the path has spelled before it."""


@inlined
def chain_cost(number: int, paths: Paths, layout: Layout) -> int:
    """How often a walk along the chain must break off and start again; or 1 if only a revisit spoils it."""
    chain = paths.chains[number]
    allowed = reached = read(paths.starts[number])
    breaks = 0
    for depth in range(chain.length):
        step = paths.steps[chain.first_step + depth]
        if depth:
            allowed = spread(reached, paths.moves[step.moves])
        holding = read(layout.holding[step.tile])
        reached = allowed & holding
        if not reached:
            # The walk starts again from any copy of the tile. With no copy, the next step breaks as well.
            breaks += 1
            reached = holding
        write(paths.reached[depth], reached)
    if breaks or not chain.must_not_revisit:
        return breaks
    return 0 if _has_path(chain, paths, layout) else 1


@inlined
def _has_path(chain: ChainRow, paths: Paths, layout: Layout) -> bool:
    """Search depth first through `paths.reached`, for a path that uses no cell twice."""
    depth = 0
    untried = read(paths.reached[0])
    used = no_cells(untried)
    for _ in range(_MOST_STEPS_FOR_A_CHAIN):
        if untried:
            if depth + 1 == chain.length:
                return True
            write(paths.untried[unsigned(depth)], untried)
            here = read(layout.only[first_cell(untried)])
            used |= here
            depth += 1
            moves = paths.moves[paths.steps[unsigned(chain.first_step + depth)].moves]
            untried = spread(here, moves) & read(paths.reached[unsigned(depth)]) & ~used
        elif depth:
            depth -= 1
            untried = read(paths.untried[unsigned(depth)])
            used ^= read(layout.only[first_cell(untried)])
            untried = without_first(untried)
        else:
            break
    return False


@inlined
def word_cost(number: int, root: int, paths: Paths, layout: Layout) -> int:
    """The chain's length, less that of the longest path that spells the start of a word in the trie.

    The chain gives only the length and the moves. The tiles come from the trie that begins at `root`.
    """
    chain = paths.chains[number]
    depth, longest = 0, 0
    paths.nodes[0] = root
    untried = read(paths.starts[number])
    used = no_cells(untried)
    for _ in range(_MOST_STEPS_FOR_A_TRIE):
        if untried:
            cell = first_cell(untried)
            node = paths.children[paths.nodes[depth], layout.grid[cell]]
            if node == NO_NODE:
                untried = without_first(untried)
                continue
            write(paths.untried[depth], untried)
            depth += 1
            if depth == chain.length:
                return 0
            longest = max(longest, depth)
            paths.nodes[depth] = node
            here = read(layout.only[cell])
            untried = spread(here, paths.moves[paths.steps[chain.first_step + depth].moves])
            if chain.must_not_revisit:
                used |= here
                untried &= ~used
        elif depth:
            depth -= 1
            untried = read(paths.untried[depth])
            used &= ~read(layout.only[first_cell(untried)])
            untried = without_first(untried)
        else:
            break
    return chain.length - longest


@inlined
def reading_cost(cells: Indexes, root: int, paths: Paths, layout: Layout) -> int:
    """How many of the cells are left once their tiles stop spelling the start of a word in the trie."""
    node = root
    for index, cell in enumerate(cells):
        node = paths.children[node, layout.grid[cell]]
        if node == NO_NODE:
            return len(cells) - index
    return 0
