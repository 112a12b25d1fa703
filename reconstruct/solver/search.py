"""Solutions from an engine, checked, and gathered into families of mirror images."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial

from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import Checker, fits, is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.engine import Engine, EngineReply, Method
from reconstruct.solver.impossible.nearest import NearestSoFar
from reconstruct.solver.strategy import Strategy

Family = Iterator[Grid]
"""The images of one grid that are solutions, from A to Z. Each is checked only when it is asked for."""


class Search:
    """One pass through a puzzle's solutions, which remembers what found the first and what proved the end."""

    def __init__(
        self,
        puzzle: Puzzle,
        deadline: Deadline,
        start_engine: Callable[[Census], Engine],
        meets_additions: Callable[[Grid], bool] | None = None,
    ) -> None:
        """`meets_additions` judges whatever the engine was told besides the clues."""
        self.puzzle = puzzle
        self.deadline = deadline
        self.found_by: Method | None = None
        self.proved_by: Method | None = None
        self._start_engine = start_engine
        self._meets_additions = meets_additions
        self._seen: set[Grid] = set()
        self._near_solutions: deque[Iterator[Grid]] = deque()

    @classmethod
    def by(
        cls, strategy: Strategy, puzzle: Puzzle, deadline: Deadline, nearest: NearestSoFar | None = None
    ) -> "Search":
        return cls(puzzle, deadline, partial(strategy.start, puzzle, deadline=deadline, nearest=nearest))

    def families(self) -> Generator[Family, None, None]:
        """Every solution once, a family at a time.

        Running to the end proves that there are no others; otherwise it raises `OutOfTime`.
        Close the iterator when done with it, to stop the engine.
        """
        census = Census(self.puzzle)
        if census.contradiction():
            self.proved_by = "counting"
            return
        with closing(self._start_engine(census)) as engine:
            while True:
                grid, method = self._next_near_solution() or engine.find(self.deadline)
                if grid is None:
                    self.proved_by = method
                    return
                if grid in self._seen or not is_solution(self.puzzle, grid, self.deadline):
                    raise RuntimeError(f"the checker refused {grid}, from {method}")
                self.found_by = self.found_by or method
                family = images(grid)
                yield self._solutions_among(family, grid)
                self._seen.update(family)
                engine.exclude(family)
                if not self._meets_additions:  # judging those takes the engine, so it would be no short cut
                    first = next(self._solutions_among(family, grid))
                    self._near_solutions.append(_one_tile_away(self.puzzle, census, first, self.deadline))

    def _solutions_among(self, family: list[Grid], known: Grid) -> Family:
        for image in family:
            if image == known or self._is_solution(image):
                yield image

    def _is_solution(self, grid: Grid) -> bool:
        if not is_solution(self.puzzle, grid, self.deadline):
            return False
        return self._meets_additions is None or self._meets_additions(grid)

    def _next_near_solution(self) -> EngineReply | None:
        while self._near_solutions:
            for grid in self._near_solutions[0]:
                if grid not in self._seen:
                    return EngineReply(grid, "checker")
            self._near_solutions.popleft()
        return None


def families(puzzle: Puzzle, strategy: Strategy, deadline: Deadline) -> Generator[Family, None, None]:
    """`Search.families`, for a caller that wants nothing else of the search."""
    return Search.by(strategy, puzzle, deadline).families()


def any_solution(puzzle: Puzzle, strategy: Strategy, deadline: Deadline) -> Grid | None:
    """A checked solution, or None as proof that there is none."""
    with closing(families(puzzle, strategy, deadline)) as search:
        family = next(search, None)
        return None if family is None else next(family)


def _one_tile_away(puzzle: Puzzle, census: Census, grid: Grid, deadline: Deadline) -> Iterator[Grid]:
    """The solutions that differ from this one in a single cell, which no engine is needed to find.

    Late cells and late tiles are tried first, so the new grid is usually shown the same way round as this.
    """
    conditions = deque(puzzle.conditions)

    def meets_clues(changed: Grid) -> bool:
        checker = Checker(changed, deadline)
        for index, condition in enumerate(conditions):
            if not checker.holds(condition):
                conditions.rotate(-index)  # the clue that just failed is likeliest to fail next
                return False
        return True

    for cell in reversed(puzzle.shape.cells):
        old = grid.tiles[cell]
        if grid.tiles.count(old) == census.least[old]:
            continue
        for tile in reversed(puzzle.alphabet):
            deadline.check()
            changed = grid.with_tile(cell, tile)
            if tile != old and fits(puzzle, changed) and meets_clues(changed):
                yield changed
