"""The cost of every term on one grid, kept up to date as moves are made.

A move is made on the layout first, and the terms that it could change are scored again and *noted*. Then
either the noted costs are kept, or the move is undone.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from reconstruct.compiled import Integers, inlined, kernel, record_of, unsigned
from reconstruct.solver.annealer.costs import TERMS_IN_A_BLOCK, Terms, term_cost
from reconstruct.solver.annealer.layout import Layout


@dataclass
class TermCounts:
    broken: int = 0
    """How many terms have a cost."""
    noted: int = 0
    """How many terms the latest move would change."""


class TermScores(NamedTuple):
    """The cost of each term on the current grid, and the changes that the latest move would make."""

    costs: Integers
    broken: Integers
    """The set of the terms that have a cost."""
    noted_terms: Integers
    noted_costs: Integers
    counts: TermCounts


def scores_of(terms: Terms, layout: Layout) -> TermScores:
    count = len(terms.first_operation) - 1
    scores = TermScores(
        costs=np.zeros(count, np.int64),
        broken=np.zeros_like(terms.with_tile[0]),
        noted_terms=np.zeros(count + 1, np.int64),
        noted_costs=np.zeros(count + 1, np.int64),
        counts=record_of(TermCounts()),
    )
    _score_all(scores, terms, layout)
    return scores


@kernel
def _score_all(scores: TermScores, terms: Terms, layout: Layout) -> None:
    for term in range(len(scores.costs)):
        note(scores, term, term_cost(term, terms, layout))
    keep_noted(scores)


@inlined
def forget_noted(scores: TermScores) -> None:
    scores.counts.noted = 0


@inlined
def note(scores: TermScores, term: int, cost: int) -> None:
    """A cost that has not changed is written but not counted, which is quicker than a branch."""
    scores.noted_terms[scores.counts.noted] = term
    scores.noted_costs[scores.counts.noted] = cost
    scores.counts.noted += cost != scores.costs[unsigned(term)]


@inlined
def keep_noted(scores: TermScores) -> None:
    for index in range(scores.counts.noted):
        term, cost = scores.noted_terms[index], scores.noted_costs[index]
        if (cost == 0) != (scores.costs[term] == 0):
            block, bit = divmod(term, TERMS_IN_A_BLOCK)
            scores.broken[block] ^= 1 << bit
            scores.counts.broken += 1 if cost else -1
        scores.costs[term] = cost
    forget_noted(scores)


@inlined
def affected(scores: TermScores, terms: Terms, one: int, other: int, block: int, broken: bool) -> int:
    """One block of the set of terms that depend on either tile: the broken ones, or else the others."""
    one, other, block = unsigned(one), unsigned(other), unsigned(block)
    wanted: int = scores.broken[block] if broken else ~scores.broken[block]
    depending: int = terms.with_tile[one, block] | terms.with_tile[other, block]
    return depending & wanted
