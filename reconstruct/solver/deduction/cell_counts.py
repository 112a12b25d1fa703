"""What a `CellCount` rules out on a partly known grid."""

from typing import NamedTuple, TypeVar

from reconstruct.board.relations import Relation, standing
from reconstruct.puzzle.primitives import CellCount, Related
from reconstruct.solver.deduction.partial import PartialGrid

P = TypeVar("P", bound=PartialGrid)


class _Cells(NamedTuple):
    """The cells of which something may be true, and those among them of which it must be."""

    may: int
    must: int


def narrow_by_count(grid: P, count: CellCount) -> P:
    """A cell is counted if it passes every *test*: that of its own tile, and one for each relation."""
    tests = [_holding(grid, count.tiles), *(_meeting(grid, related) for related in count.related)]
    possible = certain = count.cells
    for test in tests:
        possible &= test.may
        certain &= test.must
    if certain.bit_count() > count.most or possible.bit_count() < count.least:
        return grid.contradicted()
    if certain.bit_count() == count.most:
        grid = _count_no_more(grid, count, tests, count.cells & ~certain)
    if count.least:
        grid = _count_enough(grid, count, possible)
    return grid


def _count_no_more(grid: P, count: CellCount, tests: list[_Cells], uncounted: int) -> P:
    """A cell that must not be counted, and is sure to pass every test but one, fails that one."""

    def failing(number: int) -> int:
        cells = uncounted
        for test in tests[:number] + tests[number + 1 :]:
            cells &= test.must
        return cells

    grid = grid.strike(_known(grid, count.tiles), failing(0))
    for number, related in enumerate(count.related, 1):
        if related.present:
            others = _standing(grid, related.relation.converse, failing(number))
            grid = grid.strike(_known(grid, related.tiles), others)
    return grid


def _count_enough(grid: P, count: CellCount, possible: int) -> P:
    """At least one of the possible cells is counted, and all are if there are only just enough."""
    needs_all = possible.bit_count() == count.least
    tiles = [tile for tile in _known(grid, count.tiles) if grid.options[tile] & possible]
    if len(tiles) == 1:
        grid = grid.place(tiles[0], possible) if needs_all else grid.confine(tiles[0], possible)
    elif needs_all:
        grid = grid.strike((tile for tile in grid.notes if tile not in tiles), possible)
    for related in count.related:
        partners = _known(grid, related.tiles)
        others = _standing(grid, related.relation.converse, possible)
        if related.present and len(partners) == 1:
            grid = grid.confine(partners[0], others)
        elif not related.present and needs_all:
            grid = grid.strike(partners, others)
    return grid


def _known(grid: PartialGrid, tiles: frozenset[str]) -> list[str]:
    """Those of the tiles that are in the alphabet, in its order."""
    return [tile for tile in grid.notes if tile in tiles]


def _holding(grid: PartialGrid, tiles: frozenset[str]) -> _Cells:
    may = may_hold_another = 0
    for tile, cells in grid.options.items():
        if tile in tiles:
            may |= cells
        else:
            may_hold_another |= cells
    return _Cells(may, must=may & ~may_hold_another)


def _meeting(grid: PartialGrid, related: Related) -> _Cells:
    holding = _holding(grid, related.tiles)
    may = _standing(grid, related.relation, holding.may)
    must = _standing(grid, related.relation, holding.must)
    return _Cells(may, must) if related.present else _Cells(may=~must, must=~may)


def _standing(grid: PartialGrid, relation: Relation, others: int) -> int:
    """Touching is by far the commonest relation, and the grid remembers its answers for that."""
    return grid.around(others) if relation is Relation.TOUCHES else standing(grid.shape, relation, others)
