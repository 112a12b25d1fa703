"""Jokers: the tiles of the cells to spare, beyond the least number of each tile that the census found."""

from itertools import combinations_with_replacement, pairwise

from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat.formula import Formula

Joker = dict[str, int]
"""For each tile that a joker may be, the literal saying that it is."""

Case = tuple[str, ...]
"""The tiles of the first few jokers."""

_JOKERS_IN_A_CASE = 2
"""That makes a few hundred cases: enough to keep every core busy, and each still worth a search."""


def new_jokers(formula: Formula, census: Census) -> list[Joker]:
    """Jokers could swap places, so each one's tile must come no earlier than that of the one before."""
    tiles = _tiles_in_order(census)
    jokers = [{tile: formula.boolean() for tile in tiles} for _ in range(census.slack)]
    for joker in jokers:
        formula.exactly_one(list(joker.values()))
    for before, after in pairwise(jokers):
        for index, tile in enumerate(tiles):
            up_to_tile, from_tile = tiles[: index + 1], tiles[index:]
            formula.clause(~after[tile], *(before[other] for other in up_to_tile))
            formula.clause(~before[tile], *(after[other] for other in from_tile))
    return jokers


def cases(census: Census) -> list[Case]:
    """Every grid falls in exactly one of these."""
    jokers = min(census.slack, _JOKERS_IN_A_CASE)
    return list(combinations_with_replacement(_tiles_in_order(census), jokers))


def _tiles_in_order(census: Census) -> list[str]:
    """The tiles that a joker may be, with the busiest last.

    An extra copy of a tile that has many partners opens many possibilities, so it is the hardest to refute.
    Since the jokers are in order, a late tile usually falls to a late joker, which no case fixes. That hard
    work is then spread over all the cases, and is not left to one core in a single case.
    """

    def partners_to_a_copy(tile: str) -> float:
        return len(census.partners.get(tile, ())) / max(1, census.least[tile])

    may_be_extra = [tile for tile in census.options if census.ceiling(tile) > census.least[tile]]
    return sorted(may_be_extra, key=partners_to_a_copy)
