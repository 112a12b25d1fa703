"""The second opinion: a variable per cell, searched by python-constraint.

The library chooses cells, tries tiles and backtracks. One custom constraint narrows the domains after
each choice and rejects a partial grid as soon as some clue can no longer hold.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, assert_never

from constraint import BacktrackingSolver, Constraint, Problem

from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import AnyOf, Condition, Different, Letter, Not, Puzzle, Same, Tiles, Word
from reconstruct.solver.automaton import Automaton
from reconstruct.solver.census import Census, Options
from reconstruct.solver.engine import Engine


class CspEngine(Engine):
    def __init__(self, puzzle: Puzzle, census: Census, deadline: Deadline) -> None:
        self._puzzle = puzzle
        self._census = census
        self._clues = _Clues(puzzle, census, deadline)
        self._excluded: set[Grid] = set()
        self._search: Iterator[Grid] | None = None

    def exclude(self, family: Sequence[Grid]) -> None:
        self._excluded.update(family)

    def find(self, deadline: Deadline) -> Grid | None:
        self._clues.deadline = deadline
        # A search that was interrupted is dropped, since it would next look as if it had run out.
        search, self._search = self._search or self._solutions(), None
        grid = next((grid for grid in search if grid not in self._excluded), None)
        self._search = search
        return grid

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
        self.puzzle = puzzle
        self.census = census
        self.deadline = deadline
        self.automaton = cache(lambda word: Automaton(word, puzzle.shape, puzzle.alphabet, deadline))

    def preProcess(self, *_: object) -> None:  # noqa: N802 - the library's name
        """Skip the library's shortcut for a lone variable, which would drop this constraint."""

    def __call__(
        self,
        variables: Sequence[int],
        domains: dict[int, Any],
        assignments: dict[int, str],
        _forward: Any = False,
    ) -> bool:
        options = dict.fromkeys(self.puzzle.alphabet, 0)
        for cell in variables:
            for tile in [assignments[cell]] if cell in assignments else domains[cell]:
                options[tile] |= 1 << cell & self.census.options[tile]
        if not _Draft(self, options).is_viable():
            return False
        for cell in variables:
            if cell not in assignments:
                for tile in [tile for tile in domains[cell] if not options[tile] >> cell & 1]:
                    domains[cell].hideValue(tile)
        return True


class _Draft:
    """A partly decided grid. `options` is narrowed in place; `sure` is what cannot change."""

    def __init__(self, clues: _Clues, options: Options) -> None:
        self._clues = clues
        self._shape = clues.puzzle.shape
        self._options = options
        self._sure: Options = {}
        self._singles: set[str] = set()

    def is_viable(self) -> bool:
        conditions = self._clues.puzzle.conditions
        before = None
        while before != self._options:
            before = dict(self._options)
            if not (self._count() and all(map(self._narrow, conditions))):
                return False
        return self._dice_suffice() and all(self._may_be(condition, True) for condition in conditions)

    def _count(self) -> bool:
        """Hold each tile between its least and its most, and keep enough cells for those still missing."""
        census, options = self._clues.census, self._options
        filled = undecided = 0
        for mask in options.values():
            filled, undecided = filled | mask, undecided | filled & mask
        self._sure = {tile: mask & ~undecided for tile, mask in options.items()}
        placed = {tile: mask.bit_count() for tile, mask in self._sure.items()}
        spare = undecided.bit_count() - sum(
            max(0, least - placed[tile]) for tile, least in census.least.items()
        )
        if spare < 0 or filled.bit_count() < len(self._shape.cells):
            return False
        for tile in options:
            least, room = census.least[tile], options[tile].bit_count()
            most = min(census.most[tile], max(least, placed[tile]) + spare)
            if room < least or placed[tile] > most:
                return False
            if placed[tile] == most:
                options[tile] &= ~undecided
            elif room == least:
                self._settle(options[tile], tile)
            if most == 1:
                self._singles.add(tile)
        return True

    def _settle(self, cells: int, tile: str) -> None:
        for other in self._options:
            if other != tile:
                self._options[other] &= ~cells

    def _narrow(self, condition: Condition) -> bool:
        """Draw what follows from a clue that must hold."""
        self._clues.deadline.check()
        if isinstance(condition, Word):
            automaton = self._clues.automaton(condition)
            masks = automaton.narrow(self._options)
            for node in automaton.certain:
                if node.tile in self._singles:
                    self._options[node.tile] &= masks[node]
                if masks[node].bit_count() == 1:
                    self._settle(masks[node], node.tile)
            return any(masks.values())
        if isinstance(condition, Letter) and condition.count != 0:
            tile = condition.tiles.only
            if tile in self._singles:
                self._options[tile] &= self._counted_cells(condition)[1]
        return True

    def _may_be(self, condition: Condition, truth: bool) -> bool:
        """False only if no completion gives the condition this truth. Exact once the grid is full."""
        match condition:
            case Word():
                automaton = self._clues.automaton(condition)
                return automaton.has_path(self._options) if truth else not automaton.has_path(self._sure)
            case Letter(count=count):
                least, most = (mask.bit_count() for mask in self._counted_cells(condition))
                if count is None:
                    return most > 0 if truth else least == 0
                return least <= count <= most if truth else not least == count == most
            case Same(at):
                place = mask_of(at.members)
                if truth:
                    return any(mask & place == place for mask in self._options.values())
                return not any(mask & place == place for mask in self._sure.values())
            case Different(at):
                place = mask_of(at.members)
                masks = self._sure if truth else self._options
                return any((mask & place).bit_count() > 1 for mask in masks.values()) != truth
            case AnyOf(options):
                return (any if truth else all)(self._may_be(option, truth) for option in options)
            case Not(inner):
                return self._may_be(inner, not truth)
        assert_never(condition)

    def _counted_cells(self, letter: Letter) -> tuple[int, int]:
        """The masks of the cells that a letter clue surely counts, and that it may count."""
        place = mask_of(letter.cells(self._shape))
        sure, possible = (place & mask for mask in self._holding(letter.tiles))
        if letter.touches:
            sure_partners, possible_partners = self._holding(letter.touches)
            sure, possible = sure & self._around(sure_partners), possible & self._around(possible_partners)
        return sure, possible

    def _holding(self, tiles: Tiles) -> tuple[int, int]:
        inside = outside = 0
        for tile, mask in self._options.items():
            inside, outside = (inside | mask, outside) if tile in tiles else (inside, outside | mask)
        return inside & ~outside, inside

    def _around(self, mask: int) -> int:
        return sum({1 << near for cell in cells_of(mask) for near in self._shape.neighbours[cell]})

    def _dice_suffice(self) -> bool:
        """Whether the holes and decided cells can each have a die: a matching, grown breadth first."""
        dice = self._clues.puzzle.dice
        if not dice:
            return True
        faces = [HOLE] * len(self._shape.holes)
        faces += [tile for tile, mask in self._sure.items() for _ in cells_of(mask)]
        showing: dict[int, str] = {}
        for face in faces:
            chains = [[die] for die in range(len(dice)) if face in dice[die]]
            seen = {chain[0] for chain in chains}
            for chain in chains:
                if chain[-1] not in showing:
                    showing.update(zip(chain, [face, *(showing[die] for die in chain[:-1])], strict=True))
                    break
                others = [
                    die for die in range(len(dice)) if die not in seen and showing[chain[-1]] in dice[die]
                ]
                seen.update(others)
                chains.extend([*chain, die] for die in others)
            else:
                return False
        return True
