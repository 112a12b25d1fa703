"""Clauses saying that a word's automaton has a path on the grid, or that it has none."""

from collections.abc import Callable
from math import dist

from reconstruct.board.masks import cells_of, mask_of
from reconstruct.board.moves import Spread
from reconstruct.deadline import Deadline
from reconstruct.puzzle.primitives import ANY_TILE
from reconstruct.solver.deduction.automaton import Automaton, Options, State
from reconstruct.solver.sat.cells import CellVariables
from reconstruct.solver.sat.formula import FALSE, TRUE

Row = dict[int, int]
"""For each cell where a state may lie, the literal saying that it does."""


def require_path(variables: CellVariables, automaton: Automaton, when: int) -> dict[State, Row]:
    """If `when`, some path meets the clue.

    A state on a cell implies its tile, and a next state on a neighbour, so from a true first state one can
    always walk to a last. At most one state to a cell keeps that walk from revisiting. The clauses
    labelled redundant hold when the literals of exactly one path are true, which is always possible.
    """
    formula, census = variables.formula, variables.census
    certain = automaton.certain if when == TRUE else []
    rows: dict[State, Row] = {}
    for state, mask in automaton.narrow(census.options).items():
        variables.deadline.check()
        if state in certain and census.is_single(state.tile):  # the tile's one cell is the state's
            rows[state] = {cell: variables.holds(cell, state.tile) for cell in cells_of(mask)}
        else:
            rows[state] = {cell: formula.boolean() for cell in cells_of(mask)}
            for cell, literal in rows[state].items():
                formula.clause(~literal, variables.holds(cell, state.tile))

    formula.clause(
        ~when, *(literal for state, row in rows.items() if state.start for literal in row.values())
    )
    sources: dict[State, list[tuple[State, Spread]]] = {state: [] for state in rows}
    for state, row in rows.items():
        variables.deadline.check()
        for target, _, before in state.links:
            sources[target].append((state, before))
        targets = [(target, after) for target, after, _ in state.links]
        for cell, literal in row.items():
            if not state.is_last:
                formula.clause(~literal, *_beside(cell, targets, rows))
            if not state.start:  # redundant
                formula.clause(~literal, *_beside(cell, sources[state], rows))

    if automaton.must_not_revisit:
        for tile in dict.fromkeys(state.tile for state in rows):
            variables.deadline.check()
            alike = [row for state, row in rows.items() if state.tile in (tile, ANY_TILE)]
            for cell in variables.puzzle.shape.cells if len(alike) > 1 else ():
                formula.at_most_one(row.get(cell, FALSE) for row in alike)

    for state in certain:  # redundant: the state lies once, and on its tile's cell if there is only one
        formula.exactly_one(list(rows[state].values()))
        if not census.is_single(state.tile):
            for cell in variables.puzzle.shape.cells:
                here = variables.holds(cell, state.tile)
                formula.clause(~variables.alone(state.tile), ~here, rows[state].get(cell, FALSE))
    return rows


def _beside(cell: int, others: list[tuple[State, Spread]], rows: dict[State, Row]) -> list[int]:
    return [
        rows[state][near]
        for state, spread in others
        for near in cells_of(spread(1 << cell))
        if near in rows[state]
    ]


def forbid_walks(
    variables: CellVariables, automaton: Automaton, when: int, within: Callable[[State], int] = lambda _: -1
) -> None:
    """If `when`, no last state is reachable, revisiting or not, with each state on the cells `within`."""
    formula = variables.formula
    rows = {
        state: {
            cell: variables.holds(cell, state.tile) if state.start else formula.boolean()
            for cell in cells_of(mask & within(state))
        }
        for state, mask in automaton.narrow(variables.census.options).items()
    }
    for state, row in rows.items():
        variables.deadline.check()
        for cell, reached in row.items():
            if state.is_last:
                formula.clause(~when, ~reached)
            for target, after, _ in state.links:
                for near in cells_of(after(1 << cell)):
                    if near in rows[target]:
                        formula.clause(~reached, ~variables.holds(near, target.tile), rows[target][near])


def forbid_paths(
    variables: CellVariables, automaton: Automaton, when: int, seen_on: Options, deadline: Deadline
) -> None:
    """If `when`, the path that was seen on a grid is absent, and so are all those like it.

    The paths that do not revisit are too many for a clause to each. So the cells are shared out among the
    stops of the path that could use the same cell, each cell to the nearest. A walk that keeps to those
    shares cannot revisit.
    """
    shape = variables.puzzle.shape
    seen = next(automaton.paths(seen_on, deadline))
    cells, tiles = list(seen), list(seen.values())

    def distance(cell: int, stop: int) -> tuple[float, int]:
        """The stop's number breaks ties."""
        return dist(shape.position(cell), shape.position(cells[stop])), stop

    def could_share_a_cell(stop: int, other: int) -> bool:
        are_alike = tiles[stop] == tiles[other] or ANY_TILE in (tiles[stop], tiles[other])
        return are_alike and abs(stop - other) > 1

    shares, spelled = {}, 0
    for stop, tile in enumerate(tiles):
        spelled += len(tile)
        rivals = [other for other in range(len(tiles)) if could_share_a_cell(stop, other)]
        shares[spelled, tile] = mask_of(
            cell
            for cell in shape.cells
            if all(distance(cell, stop) < distance(cell, rival) for rival in rivals)
        )
    forbid_walks(variables, automaton, when, lambda state: shares.get((state.spelled, state.tile), 0))
