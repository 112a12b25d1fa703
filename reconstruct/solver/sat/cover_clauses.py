"""Clauses saying that some words have paths that between them use every cell exactly once."""

from collections import defaultdict
from collections.abc import Sequence

from reconstruct.board.masks import cells_of
from reconstruct.puzzle.primitives import HasCover
from reconstruct.solver.covers.check import crossings
from reconstruct.solver.deduction.automaton import State, automaton_of
from reconstruct.solver.sat.cells import CellVariables
from reconstruct.solver.sat.paths import Row, require_path


def require_cover(variables: CellVariables, cover: HasCover, when: int) -> None:
    """Each letter of each word is spelled once, so a word's true literals are those of a single path."""
    formula, puzzle = variables.formula, variables.puzzle
    words = []
    on_cell: dict[int, list[int]] = {cell: [] for cell in puzzle.shape.cells}
    for path in cover.paths:
        variables.deadline.check()
        words.append(rows := require_path(variables, automaton_of(path, puzzle.shape, puzzle.alphabet), when))
        for letter in range(len(path.word)):
            formula.at_most_one(
                literal for state, row in rows.items() if letter in state.letters for literal in row.values()
            )
        for row in rows.values():
            for cell, literal in row.items():
                on_cell[cell].append(literal)
    for literals in on_cell.values():
        formula.clause(~when, *literals)
        formula.at_most_one(literals)
    if not cover.crossing:
        _forbid_crossings(variables, words)


def _forbid_crossings(variables: CellVariables, words: Sequence[dict[State, Row]]) -> None:
    formula, crossed = variables.formula, crossings(variables.puzzle.shape)
    is_made: dict[int, int] = defaultdict(formula.boolean)
    for rows in words:
        for state, row in rows.items():
            for target, after, _ in state.links:
                for cell, here in row.items():
                    for near in cells_of(after(1 << cell)):
                        if near in rows[target] and (move := 1 << cell | 1 << near) in crossed:
                            formula.clause(~here, ~rows[target][near], is_made[move])
    for move, other in crossed.items():
        if move < other:
            formula.clause(~is_made[move], ~is_made[other])
