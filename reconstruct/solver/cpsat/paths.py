"""Clauses saying that a word's automaton has a path on the grid, or that it has none."""

from itertools import islice

from reconstruct.board.masks import cells_of
from reconstruct.solver.automaton import Automaton, Node
from reconstruct.solver.census import Options
from reconstruct.solver.cpsat.cells import CellVariables
from reconstruct.solver.cpsat.formula import FALSE, TRUE

Row = dict[int, int]
"""For each cell where a node may lie, the literal saying that it does."""

_MOST_PATH_CLAUSES = 20_000


def require_path(variables: CellVariables, automaton: Automaton, when: int) -> dict[Node, Row]:
    """If `when`, some path meets the clue.

    A node on a cell implies its tile, and a next node on a neighbour, so from a true first node one can
    always walk to a last. At most one node to a cell keeps that walk from revisiting. The clauses
    labelled redundant hold when the literals of exactly one path are true, which is always possible.
    """
    formula, census = variables.formula, variables.census
    certain = automaton.certain if when == TRUE else []
    rows: dict[Node, Row] = {}
    for node, mask in automaton.narrow(census.options).items():
        if node in certain and census.is_single(node.tile):  # the tile's one cell is the node's
            rows[node] = {cell: variables.holds(cell, node.tile) for cell in cells_of(mask)}
        else:
            rows[node] = {cell: formula.boolean() for cell in cells_of(mask)}
            for cell, literal in rows[node].items():
                formula.clause(~literal, variables.holds(cell, node.tile))

    formula.clause(
        ~when, *(literal for node, row in rows.items() if node.is_first for literal in row.values())
    )
    sources: dict[Node, list[tuple[Node, list[int]]]] = {node: [] for node in rows}
    for node, row in rows.items():
        for target, steps in node.links:
            sources[target].append((node, steps.backward))
        targets = [(target, steps.forward) for target, steps in node.links]
        for cell, literal in row.items():
            if not node.is_last:
                formula.clause(~literal, *_beside(cell, targets, rows))
            if not node.is_first:  # redundant
                formula.clause(~literal, *_beside(cell, sources[node], rows))

    if automaton.must_not_revisit:
        for tile in dict.fromkeys(node.tile for node in rows):
            alike = [row for node, row in rows.items() if node.tile == tile]
            for cell in variables.puzzle.shape.cells if len(alike) > 1 else ():
                formula.at_most_one(row.get(cell, FALSE) for row in alike)

    for node in certain:  # redundant: the node lies once, and on its tile's cell if there is only one
        formula.exactly_one(list(rows[node].values()))
        if not census.is_single(node.tile):
            for cell in variables.puzzle.shape.cells:
                here = variables.holds(cell, node.tile)
                formula.clause(~variables.alone(node.tile), ~here, rows[node].get(cell, FALSE))
    return rows


def _beside(cell: int, others: list[tuple[Node, list[int]]], rows: dict[Node, Row]) -> list[int]:
    return [
        rows[node][near] for node, table in others for near in cells_of(table[cell]) if near in rows[node]
    ]


def forbid_walks(variables: CellVariables, automaton: Automaton, when: int) -> None:
    """If `when`, no path meets the clue, revisiting or not: no last node is reachable."""
    formula = variables.formula
    rows = {
        node: {
            cell: variables.holds(cell, node.tile) if node.is_first else formula.boolean()
            for cell in cells_of(mask)
        }
        for node, mask in automaton.narrow(variables.census.options).items()
    }
    for node, row in rows.items():
        for cell, reached in row.items():
            if node.is_last:
                formula.clause(~when, ~reached)
            for target, steps in node.links:
                for near in cells_of(steps.forward[cell]):
                    if near in rows[target]:
                        formula.clause(~reached, ~variables.holds(near, target.tile), rows[target][near])


def forbid_paths(variables: CellVariables, automaton: Automaton, when: int, seen_on: Options) -> None:
    """If `when`, the paths that do not revisit are absent, a clause to each.

    That is all of them where they are few enough, and otherwise those seen on one grid.
    """
    paths = list(islice(automaton.paths(variables.census.options), _MOST_PATH_CLAUSES))
    if len(paths) == _MOST_PATH_CLAUSES:
        paths = list(islice(automaton.paths(seen_on), _MOST_PATH_CLAUSES))
    for path in paths:
        variables.formula.clause(~when, *(~variables.holds(cell, tile) for cell, tile in path.items()))
