"""What to tell a player who is stuck: a letter that is wrong, or else the next step of the reasoning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from threading import Event
from typing import Literal

from reconstruct.author.explain import Step, explain
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.writer import given
from reconstruct.solver.verdict import TIME_LIMIT, Result, Verdict, settle
from reconstruct.text.phrases import listed

_FEWEST_TO_TURN = 4
"""Fewer letters than this may fit the answer's mirror image by chance."""


@dataclass(frozen=True)
class Hint:
    kind: Literal["step", "wrong", "turned", "remark"]
    text: str
    grid: Grid
    """The draft as it would be if the player took the hint."""
    clues: tuple[Clue, ...] = ()
    step: int = 0
    """Its number in the explanation, from 1."""


class Hinter:
    """Gives hints on one puzzle, which it solves and explains only once."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._givens = puzzle.givens
        self._result: Result | None = None
        self._steps: dict[Grid | None, tuple[Step, ...]] = {}

    def hint(self, draft: Grid, last_step: int = 0, cancel: Event | None = None) -> Hint:
        """`last_step` is the step that the player was last told. Raises `OutOfTime` rather than guess."""
        deadline = Deadline(TIME_LIMIT, cancel)
        if is_solution(self._puzzle, draft, deadline):
            return Hint("remark", "This grid meets every clue.", draft)
        result = self._result = self._result or _settled(self._puzzle, deadline)
        if result.grid is None:
            return Hint("remark", "No grid meets these clues, so the puzzle cannot be finished.", draft)
        if result.verdict.is_one_answer:
            answer = self._nearest_answer(draft, result.grid, deadline)
            result, mistake = replace(result, grid=answer), self._mistake(draft, answer)
        else:
            mistake = self._dead_end(draft, deadline)
        return mistake or _next_step(self._explained(result, deadline), draft, last_step)

    def _nearest_answer(self, draft: Grid, answer: Grid, deadline: Deadline) -> Grid:
        """Where the clues allow several ways round, the player's own is as right as any."""
        answers = (image for image in images(answer) if is_solution(self._puzzle, image, deadline))
        return min(answers, key=lambda image: len(_disagreements(draft, image)))

    def _mistake(self, draft: Grid, answer: Grid) -> Hint | None:
        if not (wrong := _disagreements(draft, answer)):
            return None
        turned = next((image for image in images(draft) if not _disagreements(image, answer)), None)
        if turned and len(self._written(draft)) >= _FEWEST_TO_TURN:
            text = "Your letters fit together, but the clues need the grid another way round."
            return Hint("turned", text, _overlaid(turned, self._givens))
        return Hint("wrong", f"{_named(draft, wrong[:1])} is wrong.", draft.with_tile(wrong[0], UNKNOWN))

    def _dead_end(self, draft: Grid, deadline: Deadline) -> Hint | None:
        """With several answers, letters are wrong only if no answer has them all."""
        written = {given(draft.shape, cell, draft.tiles[cell]): cell for cell in self._written(draft)}
        result = _settled(self._puzzle.with_clues([*self._puzzle.clues, *written]), deadline)
        if result.grid:
            return None
        cells = [written[clue] for clue in result.conflict if clue in written]
        text = f"{_named(draft, cells)} {'is wrong' if len(cells) == 1 else 'cannot all be right'}."
        tiles = tuple(UNKNOWN if cell in cells else tile for cell, tile in enumerate(draft.tiles))
        return Hint("wrong", text, Grid(draft.shape, tiles))

    def _written(self, draft: Grid) -> list[int]:
        return _additions(self._givens, draft)

    def _explained(self, result: Result, deadline: Deadline) -> tuple[Step, ...]:
        if result.grid not in self._steps:
            self._steps[result.grid] = explain(self._puzzle, result=result, deadline=deadline).steps
        return self._steps[result.grid]


def _settled(puzzle: Puzzle, deadline: Deadline) -> Result:
    result = settle(puzzle, deadline)
    if result.verdict in (Verdict.FOUND, Verdict.UNDECIDED):
        raise OutOfTime
    return result


def _next_step(steps: Sequence[Step], draft: Grid, last_step: int) -> Hint:
    """Each step towards the next letter in turn, and then the one that places it until that is done."""
    if not (numbers := _steps_to_next_letter(steps, draft)):
        return Hint("remark", "Several grids meet these clues, and your letters fit one of them.", draft)
    number = min(last_step + 1, numbers[-1]) if last_step in numbers else numbers[0]
    step = steps[number - 1]
    return Hint("step", step.text, _overlaid(draft, step.grid), step.clues, number)


def _steps_to_next_letter(steps: Sequence[Step], draft: Grid) -> list[int]:
    numbers: list[int] = []
    before = Grid(draft.shape, (UNKNOWN,) * draft.shape.area)
    for number, step in enumerate(steps, 1):
        if _disagreements(draft, step.grid):
            break
        if _additions(draft, step.grid):
            return [*numbers, number]
        is_done_already = any(cell not in draft.shape.holes for cell in _additions(before, step.grid))
        numbers, before = [] if is_done_already else [*numbers, number], step.grid
    return []


def _disagreements(draft: Grid, other: Grid) -> list[int]:
    pairs = enumerate(zip(draft.tiles, other.tiles, strict=True))
    return [cell for cell, pair in pairs if UNKNOWN not in pair and pair[0] != pair[1]]


def _additions(draft: Grid, fuller: Grid) -> list[int]:
    return [cell for cell, tile in enumerate(fuller.tiles) if draft.tiles[cell] == UNKNOWN != tile]


def _overlaid(draft: Grid, other: Grid) -> Grid:
    pairs = zip(draft.tiles, other.tiles, strict=True)
    return Grid(draft.shape, tuple(theirs if ours == UNKNOWN else ours for ours, theirs in pairs))


def _named(draft: Grid, cells: Iterable[int]) -> str:
    return listed(f"{draft.tiles[cell]} at {draft.shape.name(cell)}" for cell in cells)
