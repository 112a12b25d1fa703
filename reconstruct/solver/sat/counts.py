"""Clauses saying how many cells hold some tiles, and stand in some relations to other tiles."""

from reconstruct.board.masks import cells_of
from reconstruct.board.relations import related_cells
from reconstruct.puzzle.primitives import CellCount, Related
from reconstruct.solver.sat.cells import CellVariables


def require_count(variables: CellVariables, count: CellCount, when: int) -> None:
    """Each cell has a literal that is true exactly when it is counted, so both bounds can rest on it."""
    formula = variables.formula
    counted = []
    for cell in cells_of(count.cells):
        relations_met = [_meets(variables, cell, related) for related in count.related]
        counted.append(formula.all_of(variables.holds_any(cell, count.tiles), *relations_met))
    if count.least == 1 and count.most >= len(counted):
        formula.clause(~when, *counted)
    else:
        formula.total(counted, count.least, count.most, when=when)


def _meets(variables: CellVariables, cell: int, related: Related) -> int:
    others = related_cells(variables.puzzle.shape, related.relation)[cell]
    is_there = variables.formula.any_of(
        variables.holds_any(other, related.tiles) for other in cells_of(others)
    )
    return is_there if related.present else ~is_there
