"""Clauses saying that some cells, or the cells of some path, spell a word of a list.

There is a Boolean for each spelling. It implies each of its tiles, and each tile implies one of the
spellings that have it there. So a tile is ruled out as soon as the last word that needs it is.
`benchmarks/word_squares.py` measures this beside CP-SAT's own table constraint.
"""

from collections.abc import Iterator, Sequence

from reconstruct.puzzle.primitives import HasWord, Reads, Spelling
from reconstruct.solver.deduction.automaton import automaton_of
from reconstruct.solver.sat.cells import CellVariables
from reconstruct.solver.sat.formula import FALSE
from reconstruct.solver.sat.paths import require_path

_Slot = dict[str, int]
"""One place in a word: for each tile of the alphabet, the literal saying that it is there."""


def require_reading(variables: CellVariables, reads: Reads, when: int) -> None:
    _require_spelling(variables, _slots_on(variables, reads.cells), reads.spellings, when)


def forbid_reading(variables: CellVariables, reads: Reads, when: int) -> None:
    for _, literals in _possible(variables, _slots_on(variables, reads.cells), reads.spellings):
        variables.formula.clause(~when, *(~literal for literal in literals))


def require_word_on_path(variables: CellVariables, word: HasWord, when: int) -> None:
    """The path and the word are chosen apart, and each cell of the path holds the tile of its slot.

    That takes clauses for the cells plus the words, where a path through the list's trie would take them
    for the cells times the words.
    """
    formula, puzzle = variables.formula, variables.puzzle
    slots = [{tile: formula.boolean() for tile in puzzle.alphabet} for _ in word.path.word]
    for slot in slots:
        formula.exactly_one(list(slot.values()))
    _require_spelling(variables, slots, word.spellings, when)

    automaton = automaton_of(word.path, puzzle.shape, puzzle.alphabet)
    for state, row in require_path(variables, automaton, when).items():
        variables.deadline.check()
        for cell, is_on_cell in row.items():
            for tile, is_in_slot in slots[state.spelled - 1].items():
                formula.clause(~is_on_cell, ~is_in_slot, variables.holds(cell, tile))
                formula.clause(~is_on_cell, is_in_slot, ~variables.holds(cell, tile))  # redundant


def _slots_on(variables: CellVariables, cells: Sequence[int]) -> list[_Slot]:
    return [{tile: variables.holds(cell, tile) for tile in variables.puzzle.alphabet} for cell in cells]


def _require_spelling(
    variables: CellVariables, slots: Sequence[_Slot], spellings: frozenset[Spelling], when: int
) -> None:
    """Every slot has a tile, and that tile needs a spelling, so some spelling is chosen."""
    formula = variables.formula
    users: list[dict[str, list[int]]] = [{tile: [] for tile in slot} for slot in slots]
    for spelling, literals in _possible(variables, slots, spellings):
        is_chosen = formula.boolean()
        for tile, literal, users_of_slot in zip(spelling, literals, users, strict=True):
            formula.clause(~is_chosen, literal)
            users_of_slot[tile].append(is_chosen)
    for slot, users_of_slot in zip(slots, users, strict=True):
        for tile, literal in slot.items():
            formula.clause(~when, ~literal, *users_of_slot[tile])


def _possible(
    variables: CellVariables, slots: Sequence[_Slot], spellings: frozenset[Spelling]
) -> Iterator[tuple[Spelling, list[int]]]:
    """The spellings that the census has not ruled out, each with the literals of its tiles."""
    for spelling in sorted(spellings):
        variables.deadline.check()
        literals = [slot.get(tile, FALSE) for slot, tile in zip(slots, spelling, strict=True)]
        if FALSE not in literals:
            yield spelling, literals
