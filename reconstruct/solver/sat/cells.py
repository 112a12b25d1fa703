"""The variables for "this cell holds this tile", and what counting says about them."""

from collections.abc import Sequence

from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.masks import cells_of
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat.formula import FALSE, TRUE, Assignment, Formula
from reconstruct.solver.sat.jokers import Joker

_MOST_COUNTED_SLACK = 8
"""With more cells to spare than this, counting them costs more than it rules out."""


class CellVariables:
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
        self._holds = {tile: [FALSE] * puzzle.shape.area for tile in puzzle.alphabet}
        for tile, mask in census.options.items():
            for cell in cells_of(mask if census.ceiling(tile) else 0):
                self._holds[tile][cell] = formula.boolean()
        for cell in puzzle.shape.cells:
            formula.exactly_one([row[cell] for row in self._holds.values()])
        self._at_least = {tile: self._tally(tile, jokers) for tile in self._holds}
        if jokers is None:
            self._count()
            self._surround_lone_tiles()
        if puzzle.dice:
            counts = {tile: at_least[1:] for tile, at_least in self._at_least.items()}
            self._roll_dice(self._holds if jokers is None else counts)

    def holds(self, cell: int, tile: str) -> int:
        return self._holds[tile][cell]

    def holds_any(self, cell: int, tiles: frozenset[str]) -> int:
        return self.formula.any_of(row[cell] for tile, row in self._holds.items() if tile in tiles)

    def alone(self, tile: str) -> int:
        """A literal for "a tile that needs one cell has no other". False for every other tile."""
        return ~self._at_least[tile][2] if self.census.least[tile] == 1 else FALSE

    def grid(self, assignment: Assignment) -> Grid:
        tiles = [HOLE] * self.puzzle.shape.area
        for tile, row in self._holds.items():
            for cell, literal in enumerate(row):
                if assignment.holds(literal):
                    tiles[cell] = tile
        return Grid(self.puzzle.shape, tuple(tiles))

    def _tally(self, tile: str, jokers: Sequence[Joker] | None) -> list[int]:
        """For each number worth counting to, a literal for "at least so many cells hold the tile"."""
        self.deadline.check()
        formula, census, row = self.formula, self.census, self._holds[tile]
        least, ceiling = census.least[tile], census.ceiling(tile)
        if jokers is not None:
            extra = formula.tally((joker.get(tile, FALSE) for joker in jokers), ceiling - least + 1)
            *at_least, too_many = [TRUE] * least + extra
        elif ceiling == 1:  # this enforces `distinct`
            formula.at_most_one(row)
            return [TRUE, formula.any_of(row), FALSE]
        elif census.slack > _MOST_COUNTED_SLACK:
            return formula.tally(row, least + 1 if least else 0)
        else:
            *at_least, too_many = formula.tally(row, ceiling + 1)
        formula.clause(~too_many)
        return [*at_least, FALSE]

    def _count(self) -> None:
        """Redundant: each tile has its least number of cells, and the extra ones add up to the slack."""
        formula, census = self.formula, self.census
        extras = []
        for tile, at_least in self._at_least.items():
            if least := census.least[tile]:
                formula.clause(at_least[least])
                formula.clause(*self._holds[tile])
            extras += at_least[least + 1 :]
        if census.slack <= _MOST_COUNTED_SLACK:
            formula.total(extras, census.slack, census.slack)

    def _surround_lone_tiles(self) -> None:
        """Redundant: a tile with one cell has all its partners around that cell."""
        shape = self.puzzle.shape
        for tile, partners in self.census.partners.items():
            if (alone := self.alone(tile)) == FALSE:
                continue
            for cell in shape.cells:
                here, around = self.holds(cell, tile), shape.neighbours[cell]
                if len(around) < len(partners):
                    self.formula.clause(~alone, ~here)
                    continue
                for partner in sorted(partners):
                    self.formula.clause(~alone, ~here, *(self.holds(near, partner) for near in around))

    def _roll_dice(self, held: dict[str, list[int]]) -> None:
        """Dice need not be tied to cells: it is enough that as many show each face as cells hold it.

        `held` has a true literal for each cell that holds the tile.
        """
        formula = self.formula
        wanted = held | {HOLE: [TRUE] * len(self.puzzle.shape.holes)}
        dice = [
            {face: formula.boolean() for face in dict.fromkeys(die) if face in wanted}
            for die in self.puzzle.dice
        ]
        for die in dice:
            formula.at_most_one(die.values())
        for face, cells in wanted.items():
            self.deadline.check()
            hidden = [~die[face] for die in dice if face in die]
            formula.total([*cells, *hidden], len(hidden), len(hidden))
