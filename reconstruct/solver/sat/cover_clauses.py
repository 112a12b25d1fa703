"""Clauses saying that some words have paths that between them use every cell exactly once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from reconstruct.board.masks import cells_of, mask_of
from reconstruct.puzzle.primitives import HasCover, HasPath
from reconstruct.solver.covers.check import crossings
from reconstruct.solver.deduction.automaton import State, automaton_of
from reconstruct.solver.sat.cells import CellVariables
from reconstruct.solver.sat.paths import Row, require_path

_Rows = dict[State, Row]
"""Where each state of one word may lie."""


def require_cover(variables: CellVariables, cover: HasCover, when: int) -> None:
    """If `when`, each word has one path, and each cell lies on exactly one of those."""
    words = [_require_one_path(variables, path, when) for path in cover.paths]
    rows = [row for word in words for row in word.values()]
    for cell in variables.puzzle.shape.cells:
        on_cell = [row[cell] for row in rows if cell in row]
        variables.formula.clause(~when, *on_cell)
        variables.formula.at_most_one(on_cell)
    if not cover.crossing:
        _forbid_crossings(variables, words)


def _require_one_path(variables: CellVariables, path: HasPath, when: int) -> _Rows:
    """Each letter is spelled at most once, so the word's true literals are those of a single path."""
    variables.deadline.check()
    puzzle = variables.puzzle
    rows = require_path(variables, automaton_of(path, puzzle.shape, puzzle.alphabet), when)
    for letter in range(len(path.word)):
        spelling_it = [row for state, row in rows.items() if letter in state.letters]
        variables.formula.at_most_one(literal for row in spelling_it for literal in row.values())
    return rows


def _forbid_crossings(variables: CellVariables, words: Sequence[_Rows]) -> None:
    """Each diagonal gets a literal that is true if some word moves along it."""
    formula = variables.formula
    crossed = crossings(variables.puzzle.shape)
    is_made: dict[int, int] = defaultdict(formula.boolean)
    for rows in words:
        for move, here, there in _possible_moves(rows):
            if move in crossed:
                formula.clause(~here, ~there, is_made[move])
    for move, other in crossed.items():
        if move < other:  # each pair is listed both ways round
            formula.clause(~is_made[move], ~is_made[other])


def _possible_moves(rows: _Rows) -> Iterator[tuple[int, int, int]]:
    """Each as the mask of its two cells, with the literals that are both true if the word makes it."""
    for state, row in rows.items():
        for link in state.links:
            next_row = rows[link.target]
            for cell, here in row.items():
                for near in cells_of(link.after(1 << cell)):
                    if near in next_row:
                        yield mask_of((cell, near)), here, next_row[near]
