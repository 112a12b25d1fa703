"""The variables for "this cell holds this tile", and what counting says about them.

A constraint that is called *redundant* follows from the clues. It changes no verdict, but a solver would
take long to work it out.
"""

from collections.abc import Sequence
from functools import cache

from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.masks import cells_of
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import ANY_TILE
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat.formula import FALSE, TRUE, Assignment, Formula
from reconstruct.solver.sat.jokers import Joker

_MOST_COUNTED_SLACK = 8
"""With more cells to spare than this, counting them costs more than it rules out."""

Tally = list[int]
"""At index n, a literal for "at least n cells hold the tile"."""


class CellVariables:
    """A Boolean for each tile on each cell, with one tile to a cell. Every other encoding stands on these.

    Where the census has ruled a tile out of a cell, the literal is the constant `FALSE`.
    """

    def __init__(
        self,
        formula: Formula,
        puzzle: Puzzle,
        census: Census,
        deadline: Deadline,
        jokers: Sequence[Joker] | None = None,
    ) -> None:
        """With `jokers`, tiles are counted among those, and the caller must tie them to the cells."""
        self.formula = formula
        self.puzzle = puzzle
        self.census = census
        self.deadline = deadline
        """All that adds clauses looks at this one, and each new search puts its own here."""
        self.holds_any = cache(self._holds_any)
        self._holds = {tile: self._new_literals(tile) for tile in puzzle.alphabet}
        for cell in puzzle.shape.cells:
            formula.exactly_one([literals[cell] for literals in self._holds.values()])

        if jokers is None:
            self._tallies = {tile: self._tally_cells(tile) for tile in puzzle.alphabet}
            self._require_census()
            self._surround_lone_tiles()
            self._roll_dice(self._holds)
        else:
            self._tallies = {tile: self._tally_jokers(tile, jokers) for tile in puzzle.alphabet}
            self._roll_dice({tile: tally[1:] for tile, tally in self._tallies.items()})

    def holds(self, cell: int, tile: str) -> int:
        return TRUE if tile == ANY_TILE else self._holds[tile][cell]

    def alone(self, tile: str) -> int:
        """A literal for "a tile that needs one cell has no other". False for every other tile."""
        if self.census.least[tile] != 1:
            return FALSE
        has_two_cells = self._tallies[tile][2]
        return ~has_two_cells

    def grid(self, assignment: Assignment) -> Grid:
        tiles = [HOLE] * self.puzzle.shape.area
        for tile, literals in self._holds.items():
            for cell, literal in enumerate(literals):
                if assignment.holds(literal):
                    tiles[cell] = tile
        return Grid(self.puzzle.shape, tuple(tiles))

    def literals_of(self, grid: Grid) -> list[int]:
        """The literals that are all true of this grid, and of no other."""
        return [self.holds(cell, grid.tiles[cell]) for cell in grid.shape.cells]

    def _holds_any(self, cell: int, tiles: frozenset[str]) -> int:
        return self.formula.any_of(self.holds(cell, tile) for tile in self._holds if tile in tiles)

    def _new_literals(self, tile: str) -> list[int]:
        literals = [FALSE] * self.puzzle.shape.area
        if self.census.ceiling(tile):
            for cell in cells_of(self.census.options[tile]):
                literals[cell] = self.formula.boolean()
        return literals

    def _tally_cells(self, tile: str) -> Tally:
        """Count the tile's cells as far as is useful, and keep them within its ceiling."""
        self.deadline.check()
        formula, census = self.formula, self.census
        literals = self._holds[tile]
        if census.ceiling(tile) == 1:  # this enforces `distinct`
            formula.at_most_one(literals)
            return [TRUE, formula.any_of(literals), FALSE]
        if census.slack > _MOST_COUNTED_SLACK:
            least = census.least[tile]
            return formula.tally(literals, least + 1 if least else 0)
        return self._capped(formula.tally(literals, census.ceiling(tile) + 1))

    def _tally_jokers(self, tile: str, jokers: Sequence[Joker]) -> Tally:
        """The tile has its least number of cells, and one more for each joker that it takes."""
        self.deadline.check()
        least = self.census.least[tile]
        most_jokers = self.census.ceiling(tile) - least
        extra = self.formula.tally((joker.get(tile, FALSE) for joker in jokers), most_jokers + 1)
        return self._capped([TRUE] * least + extra)

    def _capped(self, tally: Tally) -> Tally:
        """Forbid the last number that the tally counts to."""
        *allowed, too_many = tally
        self.formula.clause(~too_many)
        return [*allowed, FALSE]

    def _require_census(self) -> None:
        """Redundant: each tile has its least number of cells, and the extra ones add up to the slack."""
        formula, census = self.formula, self.census
        extras = []
        for tile, tally in self._tallies.items():
            least = census.least[tile]
            if least:
                formula.clause(tally[least])
                formula.clause(*self._holds[tile])
            extras += tally[least + 1 :]
        if census.slack <= _MOST_COUNTED_SLACK:
            formula.total(extras, census.slack, census.slack)

    def _surround_lone_tiles(self) -> None:
        """Redundant: a tile with one cell has all its partners around that cell."""
        shape = self.puzzle.shape
        for tile, partners in self.census.partners.items():
            alone = self.alone(tile)
            if alone == FALSE:
                continue
            for cell in shape.cells:
                here = self.holds(cell, tile)
                around = shape.neighbours[cell]
                if len(around) < len(partners):
                    self.formula.clause(~alone, ~here)
                    continue
                for partner in sorted(partners):
                    self.formula.clause(~alone, ~here, *(self.holds(near, partner) for near in around))

    def _roll_dice(self, held: dict[str, list[int]]) -> None:
        """Dice need not be tied to cells: it is enough that as many show each face as cells hold it.

        For each tile, `held` has as many true literals as there are cells that hold it.
        """
        if not self.puzzle.dice:
            return
        formula = self.formula
        wanted = held | {HOLE: [TRUE] * len(self.puzzle.shape.holes)}
        dice = []
        for faces in self.puzzle.dice:
            shows = {face: formula.boolean() for face in dict.fromkeys(faces) if face in wanted}
            formula.at_most_one(shows.values())
            dice.append(shows)
        for face, cells in wanted.items():
            self.deadline.check()
            # The cells equal the dice that show the face, so with those that hide it they make up them all.
            hiding = [~shows[face] for shows in dice if face in shows]
            formula.total([*cells, *hiding], len(hiding), len(hiding))
