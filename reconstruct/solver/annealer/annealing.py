"""The annealer's moves, compiled by Numba.

Most moves swap two tiles or change one. A few rearrange many cells at once, which lets a patch that is
right in itself move away from an edge or turn to suit the other clues. Terms that stay broken gain
weight, which drives the search out of local minima.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from reconstruct.compiled import (
    Floats,
    Indexes,
    Integers,
    inlined,
    kernel,
    lowest_bit,
    random_below,
    random_state,
    record_of,
    tolerance,
    unsigned,
    without_lowest,
)
from reconstruct.solver.annealer.costs import TERMS_IN_A_BLOCK, Terms, term_cost
from reconstruct.solver.annealer.layout import Layout, copy_grid, place
from reconstruct.solver.annealer.scores import TermScores, affected, forget_noted, keep_noted, note, scores_of

_MOVES_PER_CHANGE_OF_TILE = 4
"""The rest are swaps. A warm grid soon has about the right tiles, and a swap keeps them."""
_MOVES_BETWEEN_REARRANGEMENTS = 30
"""One scores every term again and is seldom taken, so more of them would take most of the time."""
_MOVES_BETWEEN_REWEIGHINGS = 750
"""About enough to try each swap of a 6x6 grid, so a term gains weight only if no easy move meets it."""
_WEIGHT_MEMORY = 0.95
"""The share of its gained weight that a term keeps at each reweighing. No weight can then pass 21."""

NO_CELL = -1


class Moves(NamedTuple):
    """What moves are drawn from."""

    cells: Indexes
    bag: Indexes
    """Tiles, the useful ones many times over."""
    most: Integers
    """The copies of each tile that `distinct` or the dice allow."""
    rearrangements: Indexes
    """For each, the cell that every cell takes its tile from."""


@dataclass
class CoolingProgress:
    moves: int
    fewest_broken: int
    """How many terms the best grid breaks."""


class Annealing(NamedTuple):
    """The state of one run."""

    layout: Layout
    scores: TermScores
    weights: Floats
    """For each term. A term of no weight is ignored, and gains none."""
    random: Integers
    before: Indexes
    """The grid as it was before a rearrangement."""
    best: Indexes
    """The grid that has broken the fewest terms."""
    progress: CoolingProgress


def annealing_from(layout: Layout, terms: Terms, seed: int) -> Annealing:
    scores = scores_of(terms, layout)
    return Annealing(
        layout,
        scores,
        weights=np.ones(len(scores.costs)),
        random=random_state(seed),
        before=layout.grid.copy(),
        best=layout.grid.copy(),
        progress=record_of(CoolingProgress(moves=0, fewest_broken=len(scores.costs) + 1)),
    )


@kernel
def anneal(run: Annealing, terms: Terms, moves: Moves, temperature: float, count: int) -> None:
    """Try so many moves, or stop at one that leaves no term broken."""
    layout, any_tile = run.layout, len(terms.with_tile) - 1
    for _ in range(count):
        run.progress.moves += 1
        if run.progress.moves % _MOVES_BETWEEN_REWEIGHINGS == 0:
            _reweigh(run)

        is_rearrangement = run.progress.moves % _MOVES_BETWEEN_REARRANGEMENTS == 0
        if is_rearrangement:
            cell, other, old, new = NO_CELL, NO_CELL, any_tile, any_tile
            _rearrange(run, moves)
        else:
            cell = _draw(run, moves.cells)
            is_swap = random_below(run.random, _MOVES_PER_CHANGE_OF_TILE) > 0
            other = _draw(run, moves.cells) if is_swap else NO_CELL
            old = layout.grid[cell]
            new = layout.grid[other] if is_swap else _draw(run, moves.bag)
            if new == old or (not is_swap and layout.copies[new] >= moves.most[new]):
                continue
            exchange(layout, cell, new, other)

        if _is_worth_taking(run, terms, old, new, tolerance(run.random, temperature)):
            keep_noted(run.scores)
            _keep_if_best(run, terms)
            if run.scores.counts.broken == 0:
                return
        elif is_rearrangement:
            for each in moves.cells:
                place(layout, each, run.before[each])
        else:
            exchange(layout, cell, old, other)


@inlined
def exchange(layout: Layout, cell: int, tile: int, other: int) -> None:
    """Put the tile in the cell. The other cell, unless it is `NO_CELL`, takes the tile that was there."""
    if other != NO_CELL:
        place(layout, other, layout.grid[cell])
    place(layout, cell, tile)


@inlined
def _draw(run: Annealing, choices: Indexes) -> int:
    chosen: int = choices[random_below(run.random, len(choices))]
    return chosen


@inlined
def _rearrange(run: Annealing, moves: Moves) -> None:
    sources = moves.rearrangements[random_below(run.random, len(moves.rearrangements))]
    copy_grid(run.layout.grid, run.before)
    for cell in moves.cells:
        place(run.layout, cell, run.before[sources[cell]])


@inlined
def _reweigh(run: Annealing) -> None:
    for term, weight in enumerate(run.weights):
        if weight:
            gained = (weight - 1) * _WEIGHT_MEMORY + (run.scores.costs[term] > 0)
            run.weights[term] = 1 + gained


@inlined
def _is_worth_taking(run: Annealing, terms: Terms, one: int, other: int, allowance: float) -> bool:
    """Note the terms that depend on either tile, and say whether they are worse by at most the allowance.

    Broken terms go first. Once they are done nothing can get better, so most moves are refused early.
    """
    scores = run.scores
    forget_noted(scores)
    for broken in (True, False):
        for block in range(len(scores.broken)):
            pending = affected(scores, terms, one, other, block, broken)
            while pending:
                if allowance < 0 and not broken:
                    return False
                term = unsigned(block * TERMS_IN_A_BLOCK + lowest_bit(pending))
                pending = without_lowest(pending)
                cost = term_cost(term, terms, run.layout)
                allowance -= (cost - scores.costs[term]) * run.weights[term]
                note(scores, term, cost)
    return allowance >= 0


@inlined
def _keep_if_best(run: Annealing, terms: Terms) -> None:
    """A grid that the dice cannot roll is no grid of the puzzle, so it is never kept."""
    has_dice = len(terms.dice.shown) > 0
    dice_term = len(run.scores.costs) - 1
    if has_dice and run.scores.costs[dice_term]:
        return
    if run.scores.counts.broken < run.progress.fewest_broken:
        run.progress.fewest_broken = run.scores.counts.broken
        copy_grid(run.layout.grid, run.best)
