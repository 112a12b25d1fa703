"""The variables for "this cell holds this tile", and what counting says about them."""

from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.masks import cells_of
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.census import Census
from reconstruct.solver.cpsat.formula import FALSE, TRUE, Assignment, Formula


class CellVariables:
    def __init__(self, formula: Formula, puzzle: Puzzle, census: Census) -> None:
        self.formula = formula
        self.puzzle = puzzle
        self.census = census
        self._holds = {tile: [FALSE] * puzzle.shape.area for tile in puzzle.alphabet}
        for tile, mask in census.options.items():
            for cell in cells_of(mask if census.ceiling(tile) else 0):
                self._holds[tile][cell] = formula.boolean()
        for cell in puzzle.shape.cells:
            formula.exactly_one([row[cell] for row in self._holds.values()])
        self._extras: dict[str, int] = {}
        self._surplus: dict[str, int] = {}
        self._count()
        self._surround_lone_tiles()
        if puzzle.dice:
            self._roll_dice()

    def holds(self, cell: int, tile: str) -> int:
        return self._holds[tile][cell]

    def holds_any(self, cell: int, tiles: frozenset[str]) -> int:
        return self.formula.any_of(row[cell] for tile, row in self._holds.items() if tile in tiles)

    def alone(self, tile: str) -> int:
        """A literal for "a tile that needs one cell has no other". False for every other tile."""
        return ~self._surplus[tile] if self.census.least[tile] == 1 else FALSE

    def has_more(self, tile: str, number: int) -> int:
        """A literal for "more than this many cells hold the tile"."""
        beyond = number - self.census.least[tile]
        if beyond <= 0:
            return TRUE if beyond else self._surplus[tile]
        more = self.formula.boolean()
        self.formula.total([self._extras[tile]], 0, beyond, when=~more)
        self.formula.total([self._extras[tile]], beyond + 1, self.census.slack, when=more)
        return more

    def grid(self, assignment: Assignment) -> Grid:
        tiles = [HOLE] * self.puzzle.shape.area
        for tile, row in self._holds.items():
            for cell, literal in enumerate(row):
                if assignment.holds(literal):
                    tiles[cell] = tile
        return Grid(self.puzzle.shape, tuple(tiles))

    def _count(self) -> None:
        """Each tile has its least number of cells plus some extra, and the extras add up to the slack.

        The upper bounds enforce `distinct`. The rest is redundant, and is what makes proofs quick.
        """
        formula, census = self.formula, self.census
        for tile, row in self._holds.items():
            least, room = census.least[tile], census.ceiling(tile) - census.least[tile]
            self._extras[tile] = extra = formula.integer(0, room) if room else FALSE
            self._surplus[tile] = surplus = formula.boolean() if room > 1 else extra
            if room > 1:
                formula.total([extra], 1, room, when=surplus)
                formula.total([extra], 0, 0, when=~surplus)
            formula.total(row, least, least, minus=[extra])
            if least:
                formula.clause(*row)
            if census.ceiling(tile) == 1:
                formula.at_most_one(row)
        formula.total(self._extras.values(), census.slack, census.slack)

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

    def _roll_dice(self) -> None:
        """Dice need not be tied to cells: it is enough that as many show each face as cells hold it."""
        formula, shape = self.formula, self.puzzle.shape
        wanted = self._holds | {HOLE: [TRUE] * len(shape.holes)}
        dice = [
            {face: formula.boolean() for face in dict.fromkeys(die) if face in wanted}
            for die in self.puzzle.dice
        ]
        for die in dice:
            formula.at_most_one(die.values())
        for face, cells in wanted.items():
            formula.total(cells, 0, 0, minus=[die[face] for die in dice if face in die])
