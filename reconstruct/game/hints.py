"""What to tell a player who is stuck, in stages that each give a little more away.

The player's grid is compared with the image of the answer that is nearest to it. Letters that differ from
that are named first. Then the grid is turned, if it has to be, and then comes the easiest next step.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import Event
from typing import Literal, NamedTuple

from reconstruct.author.explain.narration import word_count
from reconstruct.author.explain.next_step import NextStep, next_step
from reconstruct.author.explain.wording import clue_name, letter, manner_of
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.symmetry import Symmetry, symmetries
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.game.clue_status import ticks
from reconstruct.puzzle.checker import Checker, is_solution
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.writer import given
from reconstruct.solver.search import any_solution
from reconstruct.solver.settling import TIME_LIMIT, settle
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.phrases import listed

_MOST_NAMED = 3
"""With more clues than this, a hint leaves it to the page to mark them."""
_BLAMING_SECONDS = 2
"""Finding the one letter to blame only refines a hint, so the player is not kept waiting long for it."""
_LONGEST_HINT = 120
"""The words of reasoning beyond which a hint gives the letter, and the reasoning only to those who ask."""
_MANNERS = {"turning": "turned round", "mirroring": "in a mirror", "shifting": "shifted round the edges"}


class Stage(NamedTuple):
    """What one press of the hint button shows, with the cells and clues to mark."""

    title: str
    text: str
    cells: Sequence[int] = ()
    clues: Sequence[Clue] = ()
    reasoning: Sequence[str] = ()
    """Paragraphs that are too long to show unasked."""


@dataclass(frozen=True)
class Hint:
    """One piece of help: a letter to write, letters to rub out, a turn of the grid, or only a remark."""

    kind: Literal["step", "wrong", "turned", "remark"]
    text: str
    """The whole of it, for a reader who does not want stages."""
    stages: Sequence[Stage]
    grid: Grid
    """The draft as it would be if the player took the hint."""
    turn: Symmetry | None = None


class Hinter:
    """Gives hints on one puzzle, which it solves only once."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._result: Result | None = None

    def hint(self, draft: Grid, cancel: Event | None = None) -> Hint:
        """Raises `OutOfTime` rather than guess."""
        deadline = Deadline(TIME_LIMIT, cancel)
        if is_solution(self._puzzle, draft, deadline):
            return _remark("This grid meets every clue.", draft)
        if self._result is None:
            self._result = _settled(self._puzzle, deadline)
        result = self._result
        if result.grid is None:
            return _remark("No grid meets these clues, so the puzzle cannot be finished.", draft)
        if not result.verdict.is_one_answer:
            return self._among_several(draft, deadline)
        image, turn = self._nearest_image(draft, result.grid, deadline)
        written = self._written(draft)
        if wrong := [cell for cell in _disagreements(draft, image) if cell in written]:
            return self._wrong(draft, wrong, image, turn, deadline)
        if turn:
            return self._turned(draft, turn, image, deadline)
        return self._step(draft, replace(result, grid=image), deadline)

    def _nearest_image(self, draft: Grid, answer: Grid, deadline: Deadline) -> tuple[Grid, Symmetry | None]:
        """The image that differs least from the draft, and the turn that it needs to meet the clues."""
        turns = symmetries(answer.shape)
        images = [turn.apply(answer) for turn in turns]
        fewest = min(len(_disagreements(draft, image)) for image in images)
        nearest = [image for image in images if len(_disagreements(draft, image)) == fewest]
        for image in nearest:
            if is_solution(self._puzzle, image, deadline):
                return image, None
        image = nearest[0]
        return image, next(turn for turn in turns if turn.apply(image) == answer)

    def _among_several(self, draft: Grid, deadline: Deadline) -> Hint:
        """With several answers, letters are wrong only if no answer has them all, whichever way round."""
        shape, written = draft.shape, self._written(draft)
        as_givens = {cell: given(shape, cell, draft.tiles[cell]) for cell in written}
        result = _settled(self._with(as_givens.values()), deadline)
        if result.grid:
            return self._step(draft, result, deadline)
        # Each way round costs a search, so the many shifts of a grid that wraps are not tried.
        flat = replace(shape, rules=replace(shape.rules, wrap=False))
        _identity, *turns = symmetries(flat)
        for turn in turns:
            moved = [given(shape, turn.cells[cell], draft.tiles[cell]) for cell in written]
            if _has_a_grid(self._with(moved), deadline):
                return self._turned(draft, turn, None, deadline)
        return self._clashing(draft, as_givens, result.conflict, deadline)

    def _clashing(
        self, draft: Grid, as_givens: dict[int, Clue], conflict: Sequence[Clue], deadline: Deadline
    ) -> Hint:
        """`conflict` has some of the player's letters, as givens, and the clues that they cannot meet."""
        cells = [cell for cell, clue in as_givens.items() if clue in conflict]
        clues = [clue for clue in conflict if clue not in as_givens.values()]
        if len(cells) == 1:
            (culprit,) = cells
            text = f"{_named(draft, cells)} is wrong."
        else:
            culprit = self._likeliest_slip(as_givens, cells, deadline.sooner(_BLAMING_SECONDS))
            text = f"{_named(draft, cells)} cannot all be right. Try without {_named(draft, [culprit])}."
        why = Stage("Why", f"No grid has your letters there and meets {_clue_names(clues)}.", clues=clues)
        hint = _rubbing_out(draft, cells, why if clues else None, text)
        return replace(hint, grid=_without(draft, [culprit]))

    def _likeliest_slip(self, as_givens: dict[int, Clue], cells: Sequence[int], deadline: Deadline) -> int:
        """Of cells that clash, one without which all the other letters can stay, or else the last."""
        with suppress(OutOfTime):
            for suspect in reversed(cells):
                others = [clue for cell, clue in as_givens.items() if cell != suspect]
                if _has_a_grid(self._with(others), deadline):
                    return suspect
        return cells[-1]

    def _wrong(
        self, draft: Grid, cells: Sequence[int], image: Grid, turn: Symmetry | None, deadline: Deadline
    ) -> Hint:
        names, is_one = _named(draft, cells), len(cells) == 1
        if turn:
            text = (
                f"Your other letters fit the answer {_MANNERS[manner_of(turn)]}. "
                f"That way round, {names} {'does' if is_one else 'do'} not belong."
            )
        else:
            text = f"{names} {'is' if is_one else 'are'} wrong."
        return _rubbing_out(draft, cells, self._why_wrong(draft, cells, image, deadline), text)

    def _why_wrong(self, draft: Grid, cells: Sequence[int], image: Grid, deadline: Deadline) -> Stage:
        """The plainest sign that these cells are wrong, short of naming them."""
        clues, checker = self._puzzle.clues, Checker(image, deadline)
        crossed = [
            clue
            for clue, tick in zip(clues, ticks(self._puzzle, draft, clues, deadline), strict=True)
            if tick is False
        ]
        # A clue that the image itself breaks is crossed only because the grid is the wrong way round.
        broken = [clue for clue in crossed if checker.holds(clue.condition)]
        if broken:
            return Stage("Why", f"As your letters stand, {_clue_names(broken)} cannot be met.", clues=broken)
        tiles = [draft.tiles[cell] for cell in cells]
        if any(tile not in image.tiles for tile in tiles):
            return Stage("Why", "One of your letters is not in the answer.")
        if any(draft.tiles.count(tile) > image.tiles.count(tile) for tile in tiles):
            return Stage("Why", "You have used a letter more often than the answer does.")
        return Stage("Why", "No single clue shows it yet, but the grid cannot be finished as it stands.")

    def _turned(self, draft: Grid, turn: Symmetry, image: Grid | None, deadline: Deadline) -> Hint:
        """`image` is the one answer as the player has it, or None if there are several answers."""
        grid = self._puzzle.givens
        for cell in self._written(draft):
            if grid.tiles[turn.cells[cell]] == UNKNOWN:
                grid = grid.with_tile(turn.cells[cell], draft.tiles[cell])
        unmet = []
        if image:
            checker = Checker(image, deadline)
            unmet = [clue for clue in self._puzzle.clues if not checker.holds(clue.condition)]
        text = (
            f"Your letters fit {'the' if image else 'an'} answer {_MANNERS[manner_of(turn)]}. "
            f"To meet {_clue_names(unmet) if unmet else 'every clue'}, they must go another way round."
        )
        return Hint("turned", text, [Stage("Nearly", text, clues=unmet)], grid, turn)

    def _step(self, draft: Grid, result: Result, deadline: Deadline) -> Hint:
        step = next_step(self._puzzle, draft, result, deadline)
        return _staged(draft, step) if step else _free_choice(draft, result)

    def _written(self, draft: Grid) -> list[int]:
        """The cells that the player has filled."""
        return _additions(self._puzzle.givens, draft)

    def _with(self, givens: Iterable[Clue]) -> Puzzle:
        return self._puzzle.with_clues([*self._puzzle.clues, *givens])


def steps_in_turn(result: Result, answer: Grid, deadline: Deadline) -> Iterator[Hint]:
    """The hints that a player would get who took each one, from the given tiles to this answer."""
    draft = result.puzzle.givens
    result = replace(result, grid=answer)
    while draft != answer and (step := next_step(result.puzzle, draft, result, deadline)):
        yield _staged(draft, step)
        draft = step.grid


def _settled(puzzle: Puzzle, deadline: Deadline) -> Result:
    result = settle(puzzle, deadline)
    if result.verdict in (Verdict.FOUND, Verdict.UNDECIDED):
        raise OutOfTime
    return result


def _has_a_grid(puzzle: Puzzle, deadline: Deadline) -> bool:
    return any_solution(puzzle, Strategy(), deadline) is not None


def _remark(text: str, draft: Grid) -> Hint:
    return Hint("remark", text, [Stage("Hint", text)], draft)


def _staged(draft: Grid, step: NextStep) -> Hint:
    """First where to look, then the reasoning short of the letter, and last the letter."""
    cells = _additions(draft, step.grid)
    reasoning = [*step.groundwork, step.conclusion]
    whole = " ".join(reasoning)
    if word_count(whole) > _LONGEST_HINT:
        work = "pencil notes on several letters" + (", and trial and error" if step.needs_guessing else "")
        whys = [f"No short step fills a cell now. It takes {work}."]
        answer = Stage(_letters_title(cells), f"Write {_named(step.grid, cells)}.", reasoning=reasoning)
    else:
        *earlier, last = step.groundwork or [""]
        whys = [*earlier, f"{last} {step.nudge}".strip()]
        answer = Stage(_letters_title(cells), step.conclusion)

    stages = [Stage("Where to look", _where_to_look(draft, cells, step.clues))]
    for number, why in enumerate(whys, 1):
        stages.append(Stage("Why" if len(whys) == 1 else f"Why, {number} of {len(whys)}", why))
    stages.append(answer)
    marked = [stage._replace(cells=cells, clues=step.clues) for stage in stages]
    return Hint("step", whole, marked, step.grid)


def _where_to_look(draft: Grid, cells: Sequence[int], clues: Sequence[Clue]) -> str:
    """Only words are named here, since to name a clue on a letter would give the letter away."""
    names = listed(map(draft.shape.name, cells))
    if not clues:
        return f"Look at {names}."
    if all(clue.word for clue in clues):
        return f"Look at {names}, with {_clue_names(clues)}."
    return f"Look at {names}, with the marked {'clue' if len(clues) == 1 else 'clues'}."


def _free_choice(draft: Grid, result: Result) -> Hint:
    answer, other = result.grid, result.other_grid
    assert answer is not None
    assert other is not None
    cell = _disagreements(answer, other)[0]
    why = "Several grids meet the clues and have your letters, so the choice is yours."
    choice = f"One of them has {_named(answer, [cell])}."
    stages = [Stage("Hint", why), Stage("The letter", choice, [cell])]
    return Hint("step", f"{why} {choice}", stages, draft.with_tile(cell, answer.tiles[cell]))


def _rubbing_out(draft: Grid, cells: Sequence[int], why: Stage | None, text: str) -> Hint:
    """The player is first shown the rows that the wrong letters are in."""
    shape = draft.shape

    def row_of(cell: int) -> int:
        row, _column = shape.position(cell)
        return row

    rows = sorted(set(map(row_of, cells)))
    region = [cell for cell in shape.cells if row_of(cell) in rows]
    where = f"Something is wrong in {'row' if len(rows) == 1 else 'rows'} {listed(map(str, rows))}."
    stages = [Stage("Where to look", where, region)]
    if why:
        stages.append(why._replace(cells=region))
    stages.append(Stage(_letters_title(cells), text, cells))
    return Hint("wrong", text, stages, _without(draft, cells))


def _letters_title(cells: Sequence[int]) -> str:
    return "The letter" if len(cells) == 1 else "The letters"


def _clue_names(clues: Sequence[Clue]) -> str:
    names = dict.fromkeys(clue.bare_word or clue_name(clue) for clue in clues)
    return listed(names) if len(names) <= _MOST_NAMED else "the marked clues"


def _disagreements(draft: Grid, other: Grid) -> list[int]:
    """The cells that both grids have filled, with different tiles."""
    return [cell for cell in draft.filled if other.tiles[cell] not in (UNKNOWN, draft.tiles[cell])]


def _additions(draft: Grid, fuller: Grid) -> list[int]:
    return [cell for cell in fuller.filled if draft.tiles[cell] == UNKNOWN]


def _without(draft: Grid, cells: Iterable[int]) -> Grid:
    for cell in cells:
        draft = draft.with_tile(cell, UNKNOWN)
    return draft


def _named(draft: Grid, cells: Iterable[int]) -> str:
    return listed(f"{letter(draft.tiles[cell])} at {draft.shape.name(cell)}" for cell in cells)
