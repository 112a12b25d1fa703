"""The grid as a graph of *copies*, for a puzzle with few cells to spare.

There are as many copies as cells: each tile's least number, and for each spare cell a *joker*, whose tile
is open. Each copy lies on a cell of its own, and two copies are *linked* when their cells are neighbours.
Words can then speak of links alone, so what the solver learns from them, such as "one A cannot serve
both of these", holds wherever on the grid the copies lie.

The least numbers come from the census, and so do the *partners*: tiles that must be neighbours.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from reconstruct.board.masks import cells_of, mask_of
from reconstruct.deadline import Deadline
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat.axes import axes_of
from reconstruct.solver.sat.cells import CellVariables
from reconstruct.solver.sat.formula import FALSE, TRUE
from reconstruct.solver.sat.jokers import Joker
from reconstruct.solver.sat.paths import Row

MOST_COPIES = 36
"""Beyond 6x6 the links take longer to build than a proof on cells is likely to."""
_MOST_JOKERS = 8
"""With more, the copies say so little of the grid that they refute no sooner than cells do."""


def are_few(census: Census, cells: int) -> bool:
    """Whether the copies are worth their clauses, which grow as the square of the cells."""
    return bool(census.partners) and cells <= MOST_COPIES and census.slack <= _MOST_JOKERS


class Copies:
    """The variables for where each copy lies and which are linked. Copies are numbered, the jokers last."""

    def __init__(self, variables: CellVariables, jokers: Sequence[Joker]) -> None:
        self._formula = variables.formula
        census = self._census = variables.census
        self._shape = variables.puzzle.shape
        certain = [{tile: TRUE} for tile in census.least.elements()]
        self._tiles = [*certain, *jokers]
        """For each copy, the tiles that it may be, each with the literal saying that it is."""
        self._all = range(len(self._tiles))
        self.of = {
            tile: {copy: tiles[tile] for copy, tiles in enumerate(self._tiles) if tile in tiles}
            for tile in census.options
        }
        """For each tile, the copies that may be it, each with the literal saying that it is."""
        self.rows = [self._new_row(copy, variables) for copy in self._all]
        """For each copy, where it lies."""
        self._place(variables)
        self.links = [[FALSE] * len(self._all) for _ in self._all]
        """For any two copies, a literal for "their cells are neighbours"."""
        self._within = cache(self._new_within)
        self._link(variables.deadline)
        self.touches = cache(self._touches)
        self._limit_neighbours()

    def _touches(self, copy: int, tile: str, times: int = 1) -> int:
        """A literal for "the copy is linked to at least so many copies of the tile"."""
        formula, links = self._formula, self.links[copy]
        linked = [formula.all_of(links[other], is_tile) for other, is_tile in self.of[tile].items()]
        return formula.any_of(formula.all_of(*some) for some in combinations(linked, times))

    def _new_row(self, copy: int, variables: CellVariables) -> Row:
        cells = self._shape.cells
        for tile in self._tiles[copy]:
            # No joker is a tile that has exactly one cell. That cell is the copy's, so it needs no variables.
            if self._census.is_single(tile):
                return {cell: variables.holds(cell, tile) for cell in cells}
        return {cell: self._formula.boolean() for cell in cells}

    def _place(self, variables: CellVariables) -> None:
        """Each copy has one cell, and each cell has one copy and holds its tile."""
        formula = self._formula
        for row in self.rows:
            formula.exactly_one(list(row.values()))
        for cell in self._shape.cells:
            formula.exactly_one([row[cell] for row in self.rows])
            for tile, copies in self.of.items():
                holds = variables.holds(cell, tile)
                formula.clause(~holds, *(self.rows[copy][cell] for copy in copies))
                for copy, is_tile in copies.items():
                    formula.clause(~self.rows[copy][cell], ~is_tile, holds)
                    formula.clause(~self.rows[copy][cell], ~holds, is_tile)

    def _new_within(self, copy: int, cells: int) -> int:
        """A literal for "the copy lies on one of these cells"."""
        formula, row = self._formula, self.rows[copy]
        others = self._shape.mask & ~cells
        if cells > others:  # a set and the rest share one variable, which belongs to the lesser mask
            return ~self._within(copy, others)
        within = formula.any_of(row[cell] for cell in cells_of(cells))
        # The rest is redundant, but lets the solver place a copy inside as soon as it cannot be outside.
        formula.clause(within, *(row[cell] for cell in cells_of(others)))
        for cell in cells_of(others):
            formula.clause(~within, ~row[cell])
        return within

    def _link(self, deadline: Deadline) -> None:
        """Two copies are linked exactly when they are close on every axis, such as rows and columns."""
        axes = axes_of(self._shape)
        for one, other in combinations(self._all, 2):
            deadline.check()
            closeness = [self._formula.boolean() for _ in axes]
            for is_close, axis in zip(closeness, axes, strict=True):
                self._imply(one, other, axis.close, is_close)
                self._imply(one, other, axis.far, ~is_close)
            link = self._formula.all_of(*closeness)
            self.links[one][other] = self.links[other][one] = link

    def _imply(self, one: int, other: int, pairs_of_masks: list[tuple[int, int]], literal: int) -> None:
        """The literal is true if the two copies lie in the two masks of a pair, either way round."""
        for here, there in pairs_of_masks:
            self._formula.clause(~self._within(one, here), ~self._within(other, there), literal)
            if here != there:
                self._formula.clause(~self._within(other, here), ~self._within(one, there), literal)

    def _limit_neighbours(self) -> None:
        """Redundant: counts of neighbours, which a solver is very slow to work out from clauses.

        A copy has no more links, and touches no more tiles, than its cell has neighbours. The cells with
        the most neighbours hold only so many copies.
        """
        formula = self._formula
        degrees = {cell: len(self._shape.neighbours[cell]) for cell in self._shape.cells}
        most = max(degrees.values())

        def has_degree(copy: int, degree: int) -> int:
            """A literal for "the copy's cell has at least so many neighbours"."""
            return self._within(copy, mask_of(cell for cell in degrees if degrees[cell] >= degree))

        for copy in self._all:
            # As many of these are true as the copy's cell has fewer neighbours than the most.
            lacking = [~has_degree(copy, degree) for degree in range(1, most + 1)]
            touched = [self.touches(copy, tile) for tile in self._census.partners]
            formula.total([*self.links[copy], *lacking], 0, most)
            formula.total([*touched, *lacking], 0, most)

        roomiest_cells = Counter(degrees.values())[most]
        at_least = formula.tally((has_degree(copy, most) for copy in self._all), roomiest_cells + 1)
        formula.clause(at_least[roomiest_cells])
        formula.clause(~at_least[roomiest_cells + 1])
