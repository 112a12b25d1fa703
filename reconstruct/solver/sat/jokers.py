"""Jokers: the tiles of the cells to spare, beyond the least number of each tile that the census found."""

from itertools import combinations_with_replacement, pairwise

from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat.formula import Formula

Joker = dict[str, int]
"""For each tile that a joker may be, the literal saying that it is."""

Case = tuple[str, ...]
"""The tiles of the first few jokers."""

_JOKERS_IN_A_CASE = 2


def new_jokers(formula: Formula, census: Census) -> list[Joker]:
    """Jokers could swap places, so their tiles are kept in order."""
    tiles = _tiles(census)
    jokers = [{tile: formula.boolean() for tile in tiles} for _ in range(census.slack)]
    for joker in jokers:
        formula.exactly_one(list(joker.values()))
    for before, after in pairwise(jokers):
        for index, tile in enumerate(tiles):
            formula.clause(~after[tile], *(before[other] for other in tiles[: index + 1]))
            formula.clause(~before[tile], *(after[other] for other in tiles[index:]))
    return jokers


def cases(census: Census) -> list[Case]:
    """Every grid falls in exactly one of these."""
    return list(combinations_with_replacement(_tiles(census), min(census.slack, _JOKERS_IN_A_CASE)))


def _tiles(census: Census) -> list[str]:
    """Those with the most partners to a copy are the hardest to refute. Last, they spread over most cases."""
    tiles = [tile for tile in census.options if census.ceiling(tile) > census.least[tile]]
    return sorted(tiles, key=lambda tile: len(census.partners.get(tile, ())) / max(1, census.least[tile]))
