"""Why an impossible puzzle is so: the clues that clash, and the grid that comes nearest.

Clues are deleted for as long as the rest are proved impossible. Each trial is a puzzle of its own, so
every deduction rests on the clues that it still has.

Deleting a clue from a file can take a tile out of its alphabet, and that can make a clash of its own. So
the real clash is first found with every tile allowed, and only then judged as the edited file would be.
"""

import math
from collections.abc import Iterable, Iterator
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
from reconstruct.solver.thinning import SeenGrids, Trial, halves, spare_batches
from reconstruct.text.phrases import listed

_PATIENCE_SECONDS = 1.0
"""Most trials take far less. One that takes longer is often easier once other clues have gone."""
_FEW_CLUES = 12
"""With more on a large grid, the annealer finds the clue at fault sooner than deleting clues does."""
_STALL_SECONDS = 8.0
"""The verdict is already known, so the user is not kept waiting longer than this with no progress."""
_NEAREST_SECONDS = 4.0
"""The time in which to look for a nearer grid by leaving out one clue. It matters less than the conflict."""


class Conflict(NamedTuple):
    """Clues that are proved to leave no grid."""

    clues: tuple[Clue, ...]
    minimal: bool
    """Whether a grid was seen without each one of them."""
    reason: str | None
    """The cause in words, if counting or a wholly given board shows it."""


def shrinking_conflicts(
    puzzle: Puzzle, strategy: Strategy, deadline: Deadline, nearest: NearestSoFar | None = None
) -> Iterator[Conflict]:
    """Ever smaller conflicts of a puzzle already proved impossible. `nearest` is improved along the way.

    Any step may raise `OutOfTime`, and the latest conflict then stands.
    """
    search = _ConflictSearch(puzzle, strategy, deadline, nearest)
    yield search.conflict()
    is_wholly_given = UNKNOWN not in puzzle.givens.tiles
    if nearest and is_wholly_given:
        nearest.offer(puzzle.givens, deadline)

    if Census(puzzle).contradiction():
        yield from search.shrink_by_counting()
    elif is_wholly_given and _is_large_cover(puzzle):
        # Finding the few givens that rule out every cover is slow, and says less than the reason does.
        search.keep_the_givens()

    # A long list's nearest grid is sought first, and is worth the wait while the annealer's kernels compile.
    is_long_list = is_large(puzzle) and len(puzzle.clues) > _FEW_CLUES
    if nearest and is_long_list:
        half_the_time = deadline.sooner(deadline.remaining / 2)
        strategy.improve_nearest(puzzle, nearest, half_the_time, may_compile=True)

    # If shrinking stalls, there may still be time to look for a nearer grid.
    with suppress(OutOfTime):
        yield from search.shrink_by_solving()

    if nearest and not is_wholly_given and not is_long_list:
        search.offer_grids_without_one_clue(nearest)
        strategy.improve_nearest(puzzle, nearest, deadline, may_compile=False)


class _ConflictSearch:
    """The clues that are kept so far, which always leave no grid. A clue is known by its index."""

    def __init__(
        self, puzzle: Puzzle, strategy: Strategy, deadline: Deadline, nearest: NearestSoFar | None
    ) -> None:
        self._puzzle = puzzle
        self._conditions = puzzle.conditions
        self._strategy = strategy
        self._deadline = deadline
        self._nearest = nearest
        self._kept = list(range(len(puzzle.clues)))
        self._never_deleted: set[int] = set()
        self._alphabet_follows_clues = False
        self._seen = SeenGrids(deadline)
        self._until_stalled = deadline.sooner(_STALL_SECONDS)

    def conflict(self, minimal: bool = False) -> Conflict:
        kept = self._puzzle_of(self._kept)
        with_every_tile = self._puzzle.with_clues(kept.clues)
        reason = _reason(with_every_tile, self._puzzle.givens, self._deadline)
        if not reason and self._alphabet_follows_clues:
            reason = _reason_in_lost_tiles(kept, self._puzzle)
        return Conflict(kept.clues, minimal, reason)

    def keep_the_givens(self) -> None:
        clues = self._puzzle.clues
        self._never_deleted = {index for index, clue in enumerate(clues) if clue.section == "grid"}

    def shrink_by_counting(self) -> Iterator[Conflict]:
        return self._shrink(self._trial_by_counting)

    def shrink_by_solving(self) -> Iterator[Conflict]:
        """It raises `OutOfTime` if it stalls."""
        if self._nearest and self._nearest.best:
            self._remember(self._nearest.best.grid)
        self._note_progress()
        yield from self._shrink(self._trial_by_solving)

        # When a tile leaves the alphabet with its clue, a clue that was needed before may become spare.
        # Each pass either deletes a clue or sees a grid for every clue that is left, so the loop ends.
        self._alphabet_follows_clues = True
        while not all(self._is_known_to_be_needed(index) for index in self._deletable()):
            yield from self._shrink(self._trial_by_solving)
        yield self.conflict(minimal=not self._never_deleted)

    def offer_grids_without_one_clue(self, nearest: NearestSoFar) -> None:
        """Leave out each clue of the conflict in turn. Leaving out any other clue could give no grid."""
        deadline = self._deadline.sooner(_NEAREST_SECONDS)
        clues = self._puzzle.clues
        for index in self._kept:
            if nearest.breaks_one_clue or deadline.expired:
                return
            others = self._puzzle.with_clues(clues[:index] + clues[index + 1 :])
            with suppress(OutOfTime):
                grid = any_solution(others, self._strategy, deadline.sooner(_PATIENCE_SECONDS))
                nearest.offer(grid, deadline)

    def _shrink(self, trial: Trial[int]) -> Iterator[Conflict]:
        """Late clues are tried first, so that of two clashes the earlier one tends to be named."""
        # With one worker no trial is put off, so that a run repeats exactly.
        patience = math.inf if self._strategy.workers == 1 else _PATIENCE_SECONDS
        latest_first = self._deletable()[::-1]
        for spare in spare_batches(halves(latest_first), trial, patience):
            self._kept = self._kept_without(spare)
            self._note_progress()
            yield self.conflict()

    def _trial_by_counting(self, batch: list[int], _seconds: float) -> list[int]:
        """No clue of the batch is missed if counting refutes the rest. Otherwise any of them may be."""
        self._deadline.check()
        rest = self._puzzle_of(self._kept_without(batch))
        return [] if Census(rest).contradiction() else batch

    def _trial_by_solving(self, batch: list[int], seconds: float) -> list[int] | None:
        """The clues of the batch that are missed: none if the rest still leave no grid.

        Otherwise they are those that a grid for the rest breaks. None says that the seconds did not suffice.
        """
        rest = self._kept_without(batch)
        number = self._seen_solution(rest)
        if number is None:
            try:
                grid = any_solution(
                    self._puzzle_of(rest), self._strategy, self._until_stalled.sooner(seconds)
                )
            except OutOfTime:
                self._until_stalled.check()
                return None
            if grid is None:
                return []
            number = self._remember(grid)
            self._note_progress()
        broken = [index for index in batch if not self._seen.meeting([self._conditions[index]], [number])]
        return broken or batch

    def _is_known_to_be_needed(self, index: int) -> bool:
        return self._seen_solution(self._kept_without([index])) is not None

    def _seen_solution(self, indexes: list[int]) -> int | None:
        """The number of the latest grid seen that meets these clues, and is made of their tiles."""
        meeting = self._seen.meeting(self._conditions[index] for index in indexes)
        if not meeting:
            return None
        puzzle = self._puzzle_of(indexes)
        latest_first = sorted(meeting, reverse=True)
        return next((number for number in latest_first if fits(puzzle, self._seen[number])), None)

    def _remember(self, grid: Grid) -> int:
        if self._nearest:
            self._nearest.offer(grid, self._deadline)
        return self._seen.add(grid)

    def _note_progress(self) -> None:
        self._until_stalled = self._deadline.sooner(_STALL_SECONDS)

    def _deletable(self) -> list[int]:
        return self._kept_without(self._never_deleted)

    def _kept_without(self, batch: Iterable[int]) -> list[int]:
        return sorted(set(self._kept).difference(batch))

    def _puzzle_of(self, indexes: list[int]) -> Puzzle:
        """`edited` works out the alphabet afresh from these clues, and `with_clues` keeps it as it is."""
        clues = [self._puzzle.clues[index] for index in indexes]
        if self._alphabet_follows_clues:
            return self._puzzle.edited(clues)
        return self._puzzle.with_clues(clues)


def _is_large_cover(puzzle: Puzzle) -> bool:
    has_cover = any(isinstance(primitive, HasCover) for primitive in puzzle.primitives)
    return has_cover and len(puzzle.shape.cells) > SMALL_GRID_CELLS


def _reason(clash: Puzzle, givens: Grid, deadline: Deadline) -> str | None:
    """What counting shows; and what is wrong with the board, if it is wholly given."""
    about_the_board = clash.with_clues(clue for clue in clash.clues if clue.section != "grid")
    faults: list[str] = []
    if UNKNOWN not in givens.tiles:
        checker = Checker(givens, deadline)
        with suppress(OutOfTime):
            for condition in about_the_board.conditions:
                faults.extend(condition.faults(checker))
    # Counting with the givens would only say again what the faults say.
    counting = Census(about_the_board if faults else clash).contradiction()
    reasons = [counting, *faults] if counting else faults
    return "; ".join(reasons) or None


def _reason_in_lost_tiles(clash: Puzzle, whole: Puzzle) -> str | None:
    """What counting shows once the tiles that the deleted clues brought have left the alphabet."""
    counting = Census(clash).contradiction()
    if not counting:
        return None
    lost = sorted(set(whole.alphabet) - set(clash.alphabet))
    return f"{counting}, since without the other clues no cell may hold {listed(lost, 'or')}"
