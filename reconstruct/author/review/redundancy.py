"""The clues without which exactly the same grids remain.

A clue is needed if some grid breaks it and no other: a *witness*. Many witnesses differ from a solution
in a cell or two, so those grids are tried first. The clues that are left go to the solver in batches.
Each clue is judged with all the others in place, so those found redundant stay in for later trials.
"""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice

from reconstruct.author.review.edits import TRIAL_SECONDS, a_solution, solutions, without
from reconstruct.author.rivals import nearby
from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.checker import Checker, fits
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.kinds.any_of import AnyOf
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import Tiles
from reconstruct.solver.thinning import spare_batches
from reconstruct.solver.verdict import Result

_FIRST_BATCHES = 8
"""Leaving out only one clue in this many keeps the rest easy to solve."""


def redundant_clues(result: Result, deadline: Deadline) -> Iterator[tuple[Clue, ...]]:
    """Ever longer lists of the redundant clues of a puzzle that has a grid.

    The last list is complete, unless `OutOfTime` ends them first.
    """
    assert result.grid, "only a puzzle with a grid has clues to spare"
    puzzle = result.puzzle
    judge = _RedundancyJudge(puzzle, result.verdict.is_one_answer, deadline)
    judge.record_no_witness(_inside_other_words(puzzle, deadline))
    yield judge.redundant

    for guess in nearby(result.grid, puzzle.alphabet, deadline):
        judge.record_if_witness(guess)

    unjudged = judge.unjudged
    batches = [unjudged[first::_FIRST_BATCHES] for first in range(_FIRST_BATCHES)]
    for spare in spare_batches(batches, judge.trial, TRIAL_SECONDS):
        judge.record_no_witness(spare)
        yield judge.redundant


def _inside_other_words(puzzle: Puzzle, deadline: Deadline) -> Iterator[int]:
    """Plain words that can be read, one way or the other, along the path of another clue's word."""
    if any(len(tile) > 1 for tile in puzzle.alphabet):  # UIT is in QUIT, but not on its QU tile.
        return

    def is_inside(inner: Word, outer: Word) -> bool:
        if inner.word not in outer.word and inner.word[::-1] not in outer.word:
            return False
        return inner.may_revisit(puzzle.shape) or not outer.may_revisit(puzzle.shape)

    words = {index: each for index, each in enumerate(puzzle.conditions) if isinstance(each, Word)}
    for index, word in words.items():
        deadline.check()
        is_plain = not word.demands and not word.once
        others = (other for other_index, other in words.items() if other_index != index)
        if is_plain and any(is_inside(word, other) for other in others):
            yield index


class _RedundancyJudge:
    """Which clues are known to be needed, and which to be redundant. A clue is known by its index."""

    def __init__(self, puzzle: Puzzle, has_few_solutions: bool, deadline: Deadline) -> None:
        self._puzzle = puzzle
        self._has_few_solutions = has_few_solutions
        self._deadline = deadline
        self._indexes = range(len(puzzle.clues))
        self._needed: set[int] = set()
        self._redundant: set[int] = set()

    @property
    def redundant(self) -> tuple[Clue, ...]:
        return tuple(self._puzzle.clues[index] for index in sorted(self._redundant))

    @property
    def unjudged(self) -> list[int]:
        return sorted(set(self._indexes) - self._needed - self._redundant)

    def record_no_witness(self, batch: Iterable[int]) -> None:
        """These are redundant, but for one case.

        A file's alphabet comes from its clues. So a clue is needed if it brings a tile that a solution uses.
        """
        for index in batch:
            self._deadline.check()
            lost = tuple(sorted(set(self._puzzle.alphabet) - set(self._without(index).alphabet)))
            if lost and a_solution(self._puzzle, self._deadline, meeting=Letter(Tiles(lost))):
                self._needed.add(index)
            else:
                self._redundant.add(index)

    def record_if_witness(self, grid: Grid) -> None:
        match list(islice(self._broken(grid, self._indexes), 2)):
            case [only] if only not in self._needed and fits(self._without(only), grid):
                self._needed.add(only)

    def trial(self, batch: list[int], seconds: float) -> list[int] | None:
        """The clues of the batch that some grid breaks when it is left out, or None if time was too short."""
        known_to_be_needed = [index for index in batch if index in self._needed]
        if known_to_be_needed:
            return known_to_be_needed
        try:
            grid = self._grid_breaking(batch, self._deadline.sooner(seconds))
        except OutOfTime:
            self._deadline.check()
            return None
        if grid is None:
            return []
        self.record_if_witness(grid)
        return list(self._broken(grid, batch))

    def _grid_breaking(self, batch: list[int], deadline: Deadline) -> Grid | None:
        """A grid that meets every clue outside the batch, but not every clue in it."""
        clues = self._puzzle.clues
        if len(batch) == 1:
            rest = self._without(batch[0])
        else:  # The alphabet stays whole, since a witness of one clue may use a tile that another brings.
            rest = self._puzzle.with_clues(clues[index] for index in self._indexes if index not in batch)
        if self._has_few_solutions:
            # Passing over the few solutions is far easier on an engine than forbidding a word.
            with closing(solutions(rest, deadline)) as grids:
                return next((grid for grid in grids if list(self._broken(grid, batch))), None)
        breaks_one = AnyOf(tuple(Not(clues[index].condition) for index in batch))
        return a_solution(rest, deadline, meeting=breaks_one)

    def _broken(self, grid: Grid, batch: Iterable[int]) -> Iterator[int]:
        checker = Checker(grid, self._deadline)
        return (index for index in batch if not checker.holds(self._puzzle.clues[index].condition))

    def _without(self, index: int) -> Puzzle:
        return without(self._puzzle, self._puzzle.clues[index])
