"""An engine built on python-constraint, with a variable for each cell.

The library chooses cells, tries tiles and backtracks. One custom constraint narrows the domains after
each choice and rejects a partial grid as soon as some clue can no longer hold.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from constraint import BacktrackingSolver, Constraint, Problem

from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.deduction.partial import PartialGrid
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.solver.engine import Engine, EngineReply


class CspEngine(Engine):
    def __init__(self, puzzle: Puzzle, census: Census, deadline: Deadline) -> None:
        self._puzzle = puzzle
        self._census = census
        self._clues = _Clues(puzzle, census, deadline)
        self._excluded: set[Grid] = set()
        self._search: Iterator[Grid] | None = None

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded.update(family)

    def find(self, deadline: Deadline) -> EngineReply:
        self._clues.deadline = deadline
        # A search that was interrupted is dropped, since it would next look as if it had run out.
        search, self._search = self._search or self._solutions(), None
        grid = next((grid for grid in search if grid not in self._excluded), None)
        self._search = search
        return EngineReply(grid, "csp")

    def _solutions(self) -> Iterator[Grid]:
        shape, census = self._puzzle.shape, self._census
        problem = Problem(BacktrackingSolver())
        last_tried_first = sorted(self._puzzle.alphabet, key=lambda tile: len(census.partners.get(tile, ())))
        for cell in shape.cells:
            problem.addVariable(cell, list(last_tried_first))
        problem.addConstraint(self._clues, shape.cells)
        for solution in problem.getSolutionIter():
            yield Grid(shape, tuple(solution.get(cell, HOLE) for cell in range(shape.area)))


class _Clues(Constraint):  # type: ignore[misc]
    """All the clues as one constraint, so that what one rules out is seen at once by the others."""

    def __init__(self, puzzle: Puzzle, census: Census, deadline: Deadline) -> None:
        self._puzzle = puzzle
        self._census = census
        self.deadline = deadline
        self._blank = PartialGrid.blank(puzzle, census.most)

    def preProcess(self, *_: object) -> None:  # noqa: N802 - the library's name
        """Skip the library's shortcut for a lone variable, which would drop this constraint."""

    def __call__(
        self,
        variables: Sequence[int],
        domains: dict[int, Any],
        assignments: dict[int, str],
        _forward: Any = False,
    ) -> bool:
        notes = {
            tile: allowed
            & mask_of(cell for cell in variables if cell in assignments or tile in domains[cell])
            for tile, allowed in self._census.options.items()
        }
        grid = replace(self._blank, notes=notes)
        for cell, tile in assignments.items():
            grid = grid.place(tile, 1 << cell)
        if (grid := self._narrowed(grid)).broken or not self._dice_suffice(grid):
            return False
        for cell in variables:
            if cell not in assignments:
                for tile in [tile for tile in domains[cell] if not grid.options[tile] >> cell & 1]:
                    domains[cell].hideValue(tile)
        return True

    def _narrowed(self, grid: PartialGrid) -> PartialGrid:
        propagator, before = Propagator(self._puzzle, self.deadline), None
        while grid is not before and not grid.broken:
            before, grid = grid, grid.counted(self._census.least, self._census.most)
            for tile in self._puzzle.alphabet:
                grid = grid.with_last_cells(tile)
            for cell in cells_of(grid.empty):
                grid = grid.with_last_tile(cell)
            for primitive in self._puzzle.primitives:
                grid = grid if grid.broken else propagator.narrow(grid, primitive)
        return grid

    def _dice_suffice(self, grid: PartialGrid) -> bool:
        """Whether the holes and placed tiles can each have a die: a matching, grown breadth first."""
        dice, showing = self._puzzle.dice, dict[int, str]()
        for face in (tile for tile in grid.grid.tiles if tile != UNKNOWN) if dice else ():
            chains = [[die] for die in range(len(dice)) if face in dice[die]]
            unseen = set(range(len(dice))).difference(*chains)
            for chain in chains:
                if chain[-1] not in showing:
                    showing.update(zip(chain, [face, *(showing[die] for die in chain[:-1])], strict=True))
                    break
                others = [die for die in unseen if showing[chain[-1]] in dice[die]]
                unseen.difference_update(others)
                chains.extend([*chain, die] for die in others)
            else:
                return False
        return True
