"""A second way to require a plain word, for a grid with few cells to spare.

The cells that hold a tile are its *copies*, numbered in the order that the words first use them. Each
letter of a word chooses a copy, and two copies chosen in a row must be *linked*: on neighbouring cells.
The words then speak only of copies, so what the solver learns from them, such as "one A cannot serve
both of these", holds wherever on the grid the copies lie, and is shared by all the words.
"""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from reconstruct.solver.census import Census
from reconstruct.solver.cpsat.cells import CellVariables
from reconstruct.solver.cpsat.formula import FALSE, TRUE
from reconstruct.solver.cpsat.paths import Row

_MOST_LINK_CLAUSES = 400_000


class _Copy(NamedTuple):
    tile: str
    number: int


def are_few(census: Census, cells: int) -> bool:
    """Whether there are few enough copies. Each cell to spare may be another copy of any tile."""
    pairs = ((tile, other) for tile, others in census.partners.items() for other in others)
    return (
        cells * sum(census.ceiling(tile) * census.ceiling(other) for tile, other in pairs)
        <= _MOST_LINK_CLAUSES
    )


class Copies:
    def __init__(self, variables: CellVariables) -> None:
        self._variables, self._formula, self._shape = variables, variables.formula, variables.puzzle.shape
        self._exists: dict[_Copy, int] = {}
        self._rows: dict[_Copy, Row] = {}
        self._used_yet: dict[_Copy, int] = defaultdict(lambda: FALSE)
        self._links: dict[_Copy, dict[_Copy, int]] = defaultdict(dict)
        self._fresh: set[_Copy] = set()
        self._copies_of = cache(self._number)
        self._beside = cache(self._new_beside)

    def require(self, word: str, revisit: bool) -> dict[str, Row]:
        """Each letter must be a tile by itself. Gives where the first copy of each lies."""
        formula, choices = self._formula, [self._choose(letter) for letter in word]
        for before, after in pairwise(choices):
            for one, chosen in before.items():
                for other, also_chosen in after.items():
                    formula.clause(~chosen, ~also_chosen, self._link(one, other))
            for these, those in ((before, after), (after, before)):  # redundant
                for one, chosen in these.items():
                    formula.clause(~chosen, *(self._link(one, other) for other in those))
        if not revisit:
            for copy in dict.fromkeys(copy for choice in choices for copy in choice):
                formula.at_most_one(choice.get(copy, FALSE) for choice in choices)
        return {letter: self._rows[_Copy(letter, 0)] for letter in word}

    def limit_links(self) -> None:
        """Redundant: a copy has no more links than its cell has neighbours. Call it after adding words."""
        formula, neighbours = self._formula, self._shape.neighbours
        degrees = sorted({len(neighbours[cell]) for cell in self._shape.cells})
        for copy in sorted(self._fresh):
            for degree in degrees:
                if len(self._links[copy]) > degree:
                    cramped = (at for cell, at in self._rows[copy].items() if len(neighbours[cell]) <= degree)
                    when = TRUE if degree == degrees[-1] else formula.any_of(cramped)
                    formula.total(self._links[copy].values(), 0, degree, when=when)
        self._fresh.clear()

    def _number(self, tile: str) -> list[_Copy]:
        """Every cell that holds the tile is exactly one copy, and the copies that exist come first."""
        formula, census = self._formula, self._variables.census
        holds = {cell: self._variables.holds(cell, tile) for cell in self._shape.cells}
        copies = [_Copy(tile, number) for number in range(census.ceiling(tile))]
        for copy in copies:
            self._exists[copy] = self._variables.has_more(tile, copy.number)
            row = {cell: formula.boolean() for cell in holds if holds[cell] != FALSE and len(copies) > 1}
            self._rows[copy] = row or holds
            formula.exactly_one([*self._rows[copy].values(), ~self._exists[copy]])
        for cell, held in holds.items() if len(copies) > 1 else ():
            formula.exactly_one([*(self._rows[copy].get(cell, FALSE) for copy in copies), ~held])
        for copy, following in pairwise(copies):
            formula.clause(self._exists[copy], ~self._exists[following])
        return copies

    def _choose(self, letter: str) -> dict[_Copy, int]:
        """A letter may take a copy only if an earlier letter has taken the one before it."""
        formula, copies = self._formula, self._copies_of(letter)
        allowed = zip(copies, [TRUE, *(self._used_yet[copy] for copy in copies)], strict=False)
        offered = {copy: when for copy, when in allowed if when != FALSE}
        choice = {copy: formula.boolean() if len(offered) > 1 else TRUE for copy in offered}
        formula.exactly_one(list(choice.values()))
        for copy, chosen in choice.items():
            formula.clause(~chosen, offered[copy])
            formula.clause(~chosen, self._exists[copy])
            self._used_yet[copy] = formula.any_of([self._used_yet[copy], chosen])
        return choice

    def _link(self, one: _Copy, other: _Copy) -> int:
        if one == other:
            return FALSE
        if other not in self._links[one]:
            link = self._links[one][other] = self._links[other][one] = self._formula.boolean()
            for this, that in ((one, other), (other, one)):
                self._fresh.add(this)
                self._formula.clause(~link, self._exists[this])
                for cell, here in self._rows[this].items():
                    self._formula.clause(~link, ~here, self._beside(that, cell))
        return self._links[one][other]

    def _new_beside(self, copy: _Copy, cell: int) -> int:
        return self._formula.any_of(
            self._rows[copy].get(near, FALSE) for near in self._shape.neighbours[cell]
        )
