"""An engine built on python-constraint, with a variable for each cell.

The library chooses cells, tries tiles and backtracks. One custom constraint narrows the domains after
each choice and rejects a partial grid as soon as some clue can no longer hold.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from constraint import BacktrackingSolver, Constraint, Problem

from reconstruct.board.dice import Die
from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.deduction.partial import PartialGrid
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.solver.engine import Engine, EngineReply


class CspEngine(Engine):
    """Backtracks through the grids. It shares no encoding with the SAT solvers, so it checks them."""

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
        # The library tries a domain's last tile first, and that with the most partners fails soonest.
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
        """Whether the assignments may still lead to a solution. Tiles that cannot are hidden."""
        grid = self._narrowed(self._partial_grid(domains, assignments))
        if grid.broken or not self._dice_suffice(grid):
            return False
        for cell in variables:
            if cell not in assignments:
                ruled_out = [tile for tile in domains[cell] if not grid.options[tile] >> cell & 1]
                for tile in ruled_out:
                    domains[cell].hideValue(tile)
        return True

    def _partial_grid(self, domains: dict[int, Any], assignments: dict[int, str]) -> PartialGrid:
        """The library's state of the search, in the form that the propagator takes."""
        assigned = mask_of(assignments)
        notes = {}
        for tile, allowed in self._census.options.items():
            offered = mask_of(cell for cell, domain in domains.items() if tile in domain)
            notes[tile] = allowed & (offered | assigned)
        grid = replace(self._blank, notes=notes)
        for cell, tile in assignments.items():
            grid = grid.place(tile, 1 << cell)
        return grid

    def _narrowed(self, grid: PartialGrid) -> PartialGrid:
        """Count, fill in what is forced, and apply every clue, until nothing more is learnt."""
        propagator = Propagator(self._puzzle, self.deadline)
        while True:
            before = grid
            grid = grid.counted(self._census.least, self._census.most)
            for tile in self._puzzle.alphabet:
                grid = grid.with_last_cells(tile)
            for cell in cells_of(grid.empty):
                grid = grid.with_last_tile(cell)
            for primitive in self._puzzle.primitives:
                if not grid.broken:
                    grid = propagator.narrow(grid, primitive)
            if grid.broken or grid is before:
                return grid

    def _dice_suffice(self, grid: PartialGrid) -> bool:
        """Whether the holes and the placed tiles can each have a die."""
        if not self._puzzle.dice:
            return True
        showing: dict[int, str] = {}
        faces = (tile for tile in grid.grid.tiles if tile != UNKNOWN)
        return all(_give_a_die(face, self._puzzle.dice, showing) for face in faces)


def _give_a_die(face: str, dice: Sequence[Die], showing: dict[int, str]) -> bool:
    """Add the face to `showing`, if some chain of dice that ends at a free one can each pass theirs on.

    The checker has a matching of its own, so that it does not rest on an engine.
    """
    chains = deque([die] for die, faces in enumerate(dice) if face in faces)
    reached = {chain[-1] for chain in chains}
    while chains:
        chain = chains.popleft()
        *busy, last = chain
        if last not in showing:
            passed_on = [showing[die] for die in busy]
            showing.update(zip(chain, [face, *passed_on], strict=True))
            return True
        for die, faces in enumerate(dice):
            if die not in reached and showing[last] in faces:
                reached.add(die)
                chains.append([*chain, die])
    return False
