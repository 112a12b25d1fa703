"""Why an impossible puzzle is so: the clues that clash, and the grid that comes nearest.

Clues are deleted, many at a time and then singly, for as long as the rest are proved impossible. Each
trial is a puzzle of its own, so every deduction rests on the clues it still has.

Deleting a clue from a file can take a tile out of its alphabet, and that can make a clash of its own. So
the real clash is first found with every tile allowed, and only then judged as the edited file would be.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.checker import Checker, fits
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import HasCover
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.impossible.nearest import NearestSoFar
from reconstruct.solver.search import any_solution
from reconstruct.solver.strategy import SMALL_GRID_CELLS, Strategy, is_large
from reconstruct.text.phrases import listed

_FIRST_PATIENCE_SECONDS = 1.0
"""A trial that takes longer is put off until the others are done."""
_FEW_CLUES = 12
"""With more on a large grid, the annealer finds the clue at fault sooner than deleting clues does."""
_STALL_SECONDS = 8.0
"""The search ends once it has gone this long without settling a clue."""


class Conflict(NamedTuple):
    clues: tuple[Clue, ...]
    """Proved to leave no grid."""
    minimal: bool
    """Whether a grid was seen without each one of them."""
    reason: str | None


def shrinking_conflicts(
    puzzle: Puzzle, strategy: Strategy, deadline: Deadline, nearest: NearestSoFar | None = None
) -> Iterator[Conflict]:
    """Ever smaller conflicts of a puzzle already proved impossible. `nearest` is improved along the way."""
    search = _ConflictSearch(puzzle, strategy, deadline, nearest)
    yield search.conflict()
    is_given = UNKNOWN not in puzzle.givens.tiles
    if nearest and is_given:
        nearest.offer(puzzle.givens, deadline)
    if Census(puzzle).contradiction():
        yield from search.deleting(search.by_counting)
    elif _is_large_covered_board(puzzle):
        # Finding the few givens that rule out every cover is slow, and says less than the reason does.
        search.never_deleted = {index for index, clue in enumerate(puzzle.clues) if clue.section == "grid"}
    is_long_list = is_large(puzzle) and len(puzzle.clues) > _FEW_CLUES
    if nearest and is_long_list:
        strategy.improve_nearest(puzzle, nearest, deadline.sooner(deadline.remaining / 2), may_compile=True)
    with suppress(OutOfTime):
        yield from search.searching()
    if nearest and not (is_given or is_long_list):
        search.try_without_each()
        strategy.improve_nearest(puzzle, nearest, deadline, may_compile=False)


class _ConflictSearch:
    def __init__(
        self, puzzle: Puzzle, strategy: Strategy, deadline: Deadline, nearest: NearestSoFar | None
    ) -> None:
        self._puzzle, self._strategy, self._deadline, self._nearest = puzzle, strategy, deadline, nearest
        self._kept = list(range(len(puzzle.clues)))
        self.never_deleted: set[int] = set()
        self._keeps_alphabet = True
        self._seen: dict[Grid, set[int]] = {}
        """Each grid that has been found, and the clues that it breaks."""
        # With one worker no trial is put off, so that a run repeats exactly.
        self._patience = math.inf if strategy.workers == 1 else _FIRST_PATIENCE_SECONDS
        self._until_stalled = self._deadline.sooner(_STALL_SECONDS)

    def conflict(self, minimal: bool = False) -> Conflict:
        kept = self._only(self._kept)
        reason = _reason(self._puzzle.with_clues(kept.clues), self._puzzle.givens, self._deadline)
        if not reason and not self._keeps_alphabet and (reason := Census(kept).contradiction()):
            lost = listed(sorted(set(self._puzzle.alphabet).difference(kept.alphabet)), "or")
            reason += f", since without the other clues no cell may hold {lost}"
        return Conflict(kept.clues, minimal, reason)

    def searching(self) -> Iterator[Conflict]:
        if self._nearest and self._nearest.best:
            self._learn(self._nearest.best.grid)
        self._until_stalled = self._deadline.sooner(_STALL_SECONDS)
        for self._keeps_alphabet in (True, False):
            while not all(map(self._is_needed, self._kept)):
                yield from self.deleting(self._by_search)
                self._patience *= 4
        yield self.conflict(minimal=not self.never_deleted)

    def deleting(self, is_impossible: Callable[[list[int]], bool]) -> Iterator[Conflict]:
        """A clue that grids have been seen to break is likely to be needed, so it is tried last."""
        for size in _halvings(len(self._kept)):
            order = sorted(
                set(self._kept) - self.never_deleted,
                key=lambda i: (sum(i in each for each in self._seen.values()), -i),
            )
            for start in range(0, len(order), size):
                self._deadline.check()
                batch = set(order[start : start + size])
                if is_impossible(rest := [index for index in self._kept if index not in batch]):
                    self._kept, self._until_stalled = rest, self._deadline.sooner(_STALL_SECONDS)
                    yield self.conflict()

    def by_counting(self, indexes: list[int]) -> bool:
        return Census(self._only(indexes)).contradiction() is not None

    def try_without_each(self) -> None:
        """A grid that breaks one clue alone breaks one of the conflict."""
        deadline = self._deadline.sooner(_STALL_SECONDS / 2)
        for index in self._kept:
            if self._nearest and not self._nearest.breaks_one_clue and not deadline.expired:
                rest = self._puzzle.with_clues(self._puzzle.clues[:index] + self._puzzle.clues[index + 1 :])
                with suppress(OutOfTime):
                    grid = any_solution(rest, self._strategy, deadline.sooner(_FIRST_PATIENCE_SECONDS))
                    self._nearest.offer(grid, deadline)

    def _by_search(self, indexes: list[int]) -> bool:
        if self._is_possible(indexes):
            return False
        try:
            grid = any_solution(
                self._only(indexes), self._strategy, self._until_stalled.sooner(self._patience)
            )
        except OutOfTime:
            self._until_stalled.check()
            return False
        if grid:
            self._learn(grid)
            self._until_stalled = self._deadline.sooner(_STALL_SECONDS)
        return grid is None

    def _is_needed(self, index: int) -> bool:
        return index in self.never_deleted or self._is_possible(
            [other for other in self._kept if other != index]
        )

    def _is_possible(self, indexes: list[int]) -> bool:
        """Whether a grid that has been seen already meets these clues, and is made of their tiles."""
        meeting = [grid for grid, broken in self._seen.items() if broken.isdisjoint(indexes)]
        return bool(meeting) and any(fits(self._only(indexes), grid) for grid in meeting)

    def _learn(self, grid: Grid) -> None:
        checker = Checker(grid, self._deadline)
        self._seen[grid] = {i for i in self._kept if not checker.holds(self._puzzle.clues[i].condition)}
        if self._nearest:
            self._nearest.offer(grid, self._deadline)

    def _only(self, indexes: list[int]) -> Puzzle:
        clues = [self._puzzle.clues[index] for index in indexes]
        return self._puzzle.with_clues(clues) if self._keeps_alphabet else self._puzzle.edited(clues)


def _is_large_covered_board(puzzle: Puzzle) -> bool:
    is_large_board = UNKNOWN not in puzzle.givens.tiles and len(puzzle.shape.cells) > SMALL_GRID_CELLS
    return is_large_board and any(isinstance(each, HasCover) for each in puzzle.primitives)


def _reason(clash: Puzzle, givens: Grid, deadline: Deadline) -> str | None:
    """What is wrong with the board, if it is wholly given; and what counting shows."""
    clues = [clue for clue in clash.clues if clue.section != "grid"]
    faults: list[str] = []
    if UNKNOWN not in givens.tiles:
        checker = Checker(givens, deadline)
        with suppress(OutOfTime):
            faults += (fault for clue in clues for fault in clue.condition.faults(checker))
    counting = Census(clash.with_clues(clues) if faults else clash).contradiction()
    return "; ".join(filter(None, (counting, *faults))) or None


def _halvings(number: int) -> Iterator[int]:
    while number > 2:
        yield (number := (number + 1) // 2)
    yield 1
