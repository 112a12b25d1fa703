"""Shrinking an impossible puzzle to the clues that clash.

Clues are deleted, many at a time and then singly, for as long as the rest are proved impossible. Each
trial is the puzzle that the edited file would be, so every deduction rests on the clues it still has.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import HasCover
from reconstruct.solver.census import Census
from reconstruct.solver.search import Strategy, any_solution

_FIRST_PATIENCE_SECONDS = 2.0
_SMALL_BOARD = 16


class Conflict(NamedTuple):
    clues: tuple[Clue, ...]
    """Proved to leave no grid."""
    minimal: bool
    """Whether a grid was seen without each one of them."""
    reason: str | None


def shrinking_conflicts(puzzle: Puzzle, strategy: Strategy, deadline: Deadline) -> Iterator[Conflict]:
    """Ever smaller conflicts of a puzzle already proved impossible. The last is minimal.

    The exception is a large board under a cover, which keeps all its givens unless counting shows the clash.
    Finding the few that rule out every cover is slow, and says less than the reason does.
    """
    kept = list(range(len(puzzle.clues)))
    needed: set[int] = set()
    spared: set[int] = set()
    # A slow trial is put off until the others are done, unless the run has to repeat exactly.
    patience = math.inf if strategy.workers == 1 else _FIRST_PATIENCE_SECONDS

    def only(indexes: list[int]) -> Puzzle:
        return puzzle.edited(puzzle.clues[index] for index in indexes)

    def conflict(minimal: bool) -> Conflict:
        return Conflict(only(kept).clues, minimal, _reason(only(kept), puzzle.givens, deadline))

    def by_counting(indexes: list[int]) -> bool | None:
        return True if Census(only(indexes)).contradiction() else None

    def by_search(indexes: list[int]) -> bool | None:
        try:
            return any_solution(only(indexes), strategy, deadline.sooner(patience)) is None
        except OutOfTime:
            return None

    def delete(is_impossible: Callable[[list[int]], bool | None]) -> Iterator[Conflict]:
        for size in _halvings(len(kept)):
            doubtful = [index for index in reversed(kept) if index not in needed | spared]
            for start in range(0, len(doubtful), size):
                deadline.check()
                batch = set(doubtful[start : start + size])
                rest = [index for index in kept if index not in batch]
                impossible = is_impossible(rest)
                if impossible:
                    if only(rest).alphabet != only(kept).alphabet:
                        needed.clear()  # the grids that showed them to be needed may use a tile that has gone
                    kept[:] = rest
                    yield conflict(False)
                elif impossible is False and len(batch) == 1:
                    needed.update(batch)

    yield conflict(False)
    if by_counting(kept):
        yield from delete(by_counting)
    elif _is_large_covered_board(puzzle):
        spared.update(index for index in kept if puzzle.clues[index].section == "grid")
    while len(needed | spared) < len(kept):
        yield from delete(by_search)
        patience *= 4
    yield conflict(not spared)


def _is_large_covered_board(puzzle: Puzzle) -> bool:
    is_large_board = UNKNOWN not in puzzle.givens.tiles and len(puzzle.shape.cells) > _SMALL_BOARD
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
