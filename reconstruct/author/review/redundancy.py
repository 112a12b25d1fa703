"""The clues without which exactly the same grids remain.

A clue is needed if some grid breaks it and no other: a *witness*. Many witnesses differ from a solution
in a cell or two. The other clues are left out in batches, since one proof that a batch has no witness covers
every clue in it.
"""

from collections import deque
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
from reconstruct.solver.verdict import Result

Batch = list[int]
"""Indexes of clues."""

_FIRST_BATCHES = 8
"""Leaving out only one clue in this many keeps the rest easy to solve."""


def redundant_clues(result: Result, deadline: Deadline) -> Iterator[tuple[Clue, ...]]:
    """Ever longer lists of the redundant clues of a puzzle that has a grid. The last is whole."""
    assert result.grid, "only a puzzle with a grid has clues to spare"
    puzzle = result.puzzle
    findings = _Findings(puzzle, result.verdict.is_one_answer, deadline)
    findings.record_no_witness(_inside_other_words(puzzle, deadline))
    yield findings.redundant
    for guess in nearby(result.grid, puzzle.alphabet, deadline):
        findings.learn_from(guess)
    unjudged = findings.unjudged(range(len(puzzle.clues)))
    batches = deque((batch, TRIAL_SECONDS) for batch in _split(unjudged, _FIRST_BATCHES))
    while batches:
        deadline.check()
        batch, seconds = batches.popleft()
        try:
            rest = findings.try_without(findings.unjudged(batch), deadline.sooner(seconds))
        except OutOfTime:
            rest, seconds = _split(batch, 2), seconds * 2
        batches.extend((each, seconds) for each in rest)
        yield findings.redundant


def _split(batch: Batch, parts: int) -> list[Batch]:
    return [batch[first::parts] for first in range(min(parts, len(batch)))]


def _inside_other_words(puzzle: Puzzle, deadline: Deadline) -> Iterator[int]:
    """Plain words that can be read, one way or the other, along the path of another clue's word."""
    if any(len(tile) > 1 for tile in puzzle.alphabet):  # UIT is in QUIT, but not on its QU tile
        return
    words = {index: each for index, each in enumerate(puzzle.conditions) if isinstance(each, Word)}
    for index, word in words.items():
        deadline.check()
        revisit, forwards, backwards = word.may_revisit(puzzle.shape), word.word, word.word[::-1]
        if not (word.demands or word.once) and any(
            (forwards in other.word or backwards in other.word)
            and (revisit or not other.may_revisit(puzzle.shape))
            for other_index, other in words.items()
            if other_index != index
        ):
            yield index


class _Findings:
    """Which clues are known to be needed, and which to be redundant."""

    def __init__(self, puzzle: Puzzle, has_few_solutions: bool, deadline: Deadline) -> None:
        self._puzzle = puzzle
        self._has_few_solutions = has_few_solutions
        self._deadline = deadline
        self._is_redundant: dict[int, bool] = {}

    @property
    def redundant(self) -> tuple[Clue, ...]:
        return tuple(clue for index, clue in enumerate(self._puzzle.clues) if self._is_redundant.get(index))

    def unjudged(self, batch: Iterable[int]) -> Batch:
        return [index for index in batch if index not in self._is_redundant]

    def record_no_witness(self, batch: Iterable[int]) -> None:
        """These are redundant, unless one brings a tile to the alphabet and a grid uses that tile."""
        for index in batch:
            self._deadline.check()
            lost = tuple(sorted({*self._puzzle.alphabet} - {*self._without(index).alphabet}))
            used = lost and a_solution(self._puzzle, self._deadline, meeting=Letter(Tiles(lost)))
            self._is_redundant[index] = not used

    def learn_from(self, grid: Grid) -> None:
        broken = list(islice(self._broken(grid, range(len(self._puzzle.clues))), 2))
        if len(broken) == 1 and self.unjudged(broken) and fits(self._without(broken[0]), grid):
            self._is_redundant[broken[0]] = False

    def try_without(self, batch: Batch, deadline: Deadline) -> list[Batch]:
        """Settle what leaving out the batch can, and give the smaller batches still to be tried."""
        if not batch:
            return []
        if (grid := self._grid_breaking(batch, deadline)) is None:
            self.record_no_witness(batch)
            return []
        self.learn_from(grid)
        broken = list(self._broken(grid, batch))
        return [[index for index in batch if index not in broken], *_split(self.unjudged(broken), 2)]

    def _grid_breaking(self, batch: Batch, deadline: Deadline) -> Grid | None:
        """A grid that meets every clue outside the batch, but not every clue in it."""
        clues = self._puzzle.clues
        rest = self._puzzle.with_clues(clue for index, clue in enumerate(clues) if index not in batch)
        if len(batch) == 1:
            rest = self._without(batch[0])
        if not self._has_few_solutions:
            breaks_one = AnyOf(tuple(Not(clues[index].condition) for index in batch))
            return a_solution(rest, deadline, meeting=breaks_one)
        # Passing over the few solutions is far easier on an engine than forbidding a word.
        with closing(solutions(rest, deadline)) as grids:
            return next((grid for grid in grids if list(self._broken(grid, batch))), None)

    def _broken(self, grid: Grid, batch: Iterable[int]) -> Iterator[int]:
        checker = Checker(grid, self._deadline)
        return (index for index in batch if not checker.holds(self._puzzle.clues[index].condition))

    def _without(self, index: int) -> Puzzle:
        return without(self._puzzle, self._puzzle.clues[index])
