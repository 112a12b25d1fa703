"""What to tell a player who is stuck, in stages that each give a little more away.

The player's grid is compared with the image of the answer that is nearest to it. Letters that differ from
that are named first. Then the grid is turned, if it has to be, and then comes the easiest next step.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import Event
from typing import Literal, NamedTuple

from reconstruct.author.explain.narration import word_count
from reconstruct.author.explain.next_step import NextStep, next_step
from reconstruct.author.explain.wording import clue_name, letter
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.shape import Direction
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
_BLAMING_SECONDS = 2
_LONGEST_HINT = 120
"""The words of reasoning beyond which a hint gives the letter, and the reasoning only to those who ask."""
_LONG_WAY = "No short step fills a cell now. It takes pencil notes on several letters"
_NUDGES = {
    "clue": "The marked clue says what goes here.",
    "neighbours": "Letters that are side by side in a word must touch. For one letter, that leaves one cell.",
    "room": "A letter needs a neighbour for each letter that it must touch. One of them has room only here.",
    "shared-neighbours": "Two letters must both touch the same others, so they need neighbours in common.",
    "seating": "Try a letter in each of its cells, and see whether all that it must touch can fit round it.",
    "only-place": "One of the letters still to place has no other cell left.",
    "only-letter": "Every letter but one is ruled out of this cell.",
    "straight-line": "A word that runs in a straight line has few ways to lie.",
    "direction": "A clue gives the direction of one move.",
    "path": "Try each way to trace the word, and see what they have in common.",
    "symmetry": "Cells that differ only by a turn or a mirror are as good as each other, for now.",
    "what-if": "Suppose that a letter is in its other cell, and follow that until a clue fails.",
    "cases": "No short argument settles any cell now. It takes trial and error.",
}
"""For each technique, how to find the letter without being told it."""
_PLAIN_NUDGE = "See what the clues and your letters leave for it."


class Stage(NamedTuple):
    title: str
    text: str
    cells: Sequence[int] = ()
    clues: Sequence[Clue] = ()
    reasoning: Sequence[str] = ()
    """Paragraphs that are too long to show unasked."""


@dataclass(frozen=True)
class Hint:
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
        result = self._result = self._result or _settled(self._puzzle, deadline)
        if result.grid is None:
            return _remark("No grid meets these clues, so the puzzle cannot be finished.", draft)
        if not result.verdict.is_one_answer:
            return self._among_several(draft, deadline)
        image, turn = self._nearest_image(draft, result.grid, deadline)
        if wrong := [cell for cell in _disagreements(draft, image) if cell in self._written(draft)]:
            return self._wrong(draft, wrong, image, turn, deadline)
        if turn:
            return self._turned(draft, turn, image, deadline)
        return self._step(draft, replace(result, grid=image), deadline)

    def _nearest_image(self, draft: Grid, answer: Grid, deadline: Deadline) -> tuple[Grid, Symmetry | None]:
        """The image that differs least from the draft, and the turn that it needs to meet the clues."""
        group = symmetries(answer.shape)
        distances = {image: len(_disagreements(draft, image)) for image in (t.apply(answer) for t in group)}
        nearest = [image for image, distance in distances.items() if distance == min(distances.values())]
        for image in nearest:
            if is_solution(self._puzzle, image, deadline):
                return image, None
        return nearest[0], next(turn for turn in group if turn.apply(nearest[0]) == answer)

    def _among_several(self, draft: Grid, deadline: Deadline) -> Hint:
        """With several answers, letters are wrong only if no answer has them all, whichever way round."""
        written = {given(draft.shape, cell, draft.tiles[cell]): cell for cell in self._written(draft)}
        result = _settled(self._puzzle.with_clues([*self._puzzle.clues, *written]), deadline)
        if result.grid:
            return self._step(draft, result, deadline)
        for turn in symmetries(replace(draft.shape, rules=replace(draft.shape.rules, wrap=False)))[1:]:
            moved = [given(draft.shape, turn.cells[cell], draft.tiles[cell]) for cell in written.values()]
            if _has_a_grid(self._puzzle.with_clues([*self._puzzle.clues, *moved]), deadline):
                return self._turned(draft, turn, None, deadline)
        cells = [written[clue] for clue in result.conflict if clue in written]
        culprit, text = cells[0], f"{_named(draft, cells)} is wrong."
        if len(cells) > 1:
            culprit = self._likeliest_slip(written, cells, deadline.sooner(_BLAMING_SECONDS))
            text = f"{_named(draft, cells)} cannot all be right. Try without {_named(draft, [culprit])}."
        clues = [clue for clue in result.conflict if clue not in written]
        why = Stage("Why", f"No grid has your letters there and meets {_clue_names(clues)}.", (), clues)
        hint = _rubbing_out(draft, cells, why if clues else None, text)
        return replace(hint, grid=_without(draft, [culprit]))

    def _likeliest_slip(self, written: dict[Clue, int], cells: Sequence[int], deadline: Deadline) -> int:
        """Of cells that clash, one without which all the other letters can stay, or else the last."""
        with suppress(OutOfTime):
            for cell in reversed(cells):
                others = [clue for clue in written if written[clue] != cell]
                if _has_a_grid(self._puzzle.with_clues([*self._puzzle.clues, *others]), deadline):
                    return cell
        return cells[-1]

    def _wrong(
        self, draft: Grid, cells: Sequence[int], image: Grid, turn: Symmetry | None, deadline: Deadline
    ) -> Hint:
        text = f"{_named(draft, cells)} {'is' if len(cells) == 1 else 'are'} wrong."
        if turn:
            verb = "does" if len(cells) == 1 else "do"
            text = (
                f"Your other letters fit the answer {_manner(turn)}. "
                f"That way round, {_named(draft, cells)} {verb} not belong."
            )
        checker, clues = Checker(image, deadline), self._puzzle.clues
        crosses = (
            c
            for c, tick in zip(clues, ticks(self._puzzle, draft, clues, deadline), strict=True)
            if tick is False
        )
        if broken := [clue for clue in crosses if checker.holds(clue.condition)]:
            why = f"As your letters stand, {_clue_names(broken)} cannot be met."
        elif any(draft.tiles.count(tile) > image.tiles.count(tile) for tile in set(draft.tiles) - {UNKNOWN}):
            why = "You have used a letter more often than the answer does."
        else:
            why = "No single clue shows it yet, but the grid cannot be finished as it stands."
        return _rubbing_out(draft, cells, Stage("Why", why, (), broken), text)

    def _turned(self, draft: Grid, turn: Symmetry, image: Grid | None, deadline: Deadline) -> Hint:
        own = _without(draft, set(draft.shape.cells).difference(self._written(draft)))
        pairs = zip(self._puzzle.givens.tiles, turn.apply(own).tiles, strict=True)
        grid = Grid(draft.shape, tuple(tile if known == UNKNOWN else known for known, tile in pairs))
        clues = [c for c in self._puzzle.clues if image and not Checker(image, deadline).holds(c.condition)]
        text = (
            f"Your letters fit {'the' if image else 'an'} answer {_manner(turn)}. "
            f"To meet {_clue_names(clues) if clues else 'every clue'}, they must go another way round."
        )
        return Hint("turned", text, [Stage("Nearly", text, (), clues)], grid, turn)

    def _step(self, draft: Grid, result: Result, deadline: Deadline) -> Hint:
        step = next_step(self._puzzle, draft, result, deadline)
        return _staged(draft, step) if step else _free_choice(draft, result)

    def _written(self, draft: Grid) -> list[int]:
        return _additions(self._puzzle.givens, draft)


def steps_in_turn(result: Result, answer: Grid, deadline: Deadline) -> Iterator[Hint]:
    """The hints that a player would get who took each one, from the given tiles to this answer."""
    draft, result = result.puzzle.givens, replace(result, grid=answer)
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
    cells = _additions(draft, step.grid)
    using = f", with {_clue_names(step.clues)}" if step.clues else ""
    where = Stage("Where to look", f"Look at {listed(map(draft.shape.name, cells))}{using}.")
    reasoning = [*step.groundwork, step.conclusion]
    if word_count(whole := " ".join(reasoning)) > _LONGEST_HINT:
        whys = [_LONG_WAY + (", and trial and error." if step.technique in ("what-if", "cases") else ".")]
        answer = Stage(_letters_title(cells), f"Write {_named(step.grid, cells)}.", reasoning=reasoning)
    else:
        *earlier, last = step.groundwork or [""]
        whys = [*earlier, f"{last} {_NUDGES.get(step.technique, _PLAIN_NUDGE)}".strip()]
        answer = Stage(_letters_title(cells), step.conclusion)
    titles = [f"Why, {number} of {len(whys)}" for number in range(1, len(whys) + 1)] if whys[1:] else ["Why"]
    stages = [where, *map(Stage, titles, whys), answer]
    return Hint("step", whole, [each._replace(cells=cells, clues=step.clues) for each in stages], step.grid)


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
    """The player is first shown the rows that the letters are in."""
    shape = draft.shape
    rows = sorted({shape.position(cell)[0] for cell in cells})
    region = [cell for cell in shape.cells if shape.position(cell)[0] in rows]
    where = f"Something is wrong in {'row' if len(rows) == 1 else 'rows'} {listed(map(str, rows))}."
    stages = [
        Stage("Where to look", where, region),
        *([why._replace(cells=region)] if why else []),
        Stage(_letters_title(cells), text, cells),
    ]
    return Hint("wrong", text, stages, _without(draft, cells))


def _letters_title(cells: Sequence[int]) -> str:
    return "The letter" if len(cells) == 1 else "The letters"


def _manner(turn: Symmetry) -> str:
    """A mirror changes the sense in which the directions go round."""
    (a, b), (c, d) = turn.directions[Direction.DOWN].value, turn.directions[Direction.RIGHT].value
    if a * d - b * c < 0:
        return "in a mirror"
    return "shifted round the edges" if (a, d) == (1, 1) else "turned round"


def _clue_names(clues: Sequence[Clue]) -> str:
    names = list(
        dict.fromkeys(
            clue.word if clue.section == "words" and clue.word else clue_name(clue) for clue in clues
        )
    )
    return listed(names) if len(names) <= _MOST_NAMED else "the marked clues"


def _disagreements(draft: Grid, other: Grid) -> list[int]:
    pairs = enumerate(zip(draft.tiles, other.tiles, strict=True))
    return [cell for cell, pair in pairs if UNKNOWN not in pair and pair[0] != pair[1]]


def _additions(draft: Grid, fuller: Grid) -> list[int]:
    return [cell for cell, tile in enumerate(fuller.tiles) if draft.tiles[cell] == UNKNOWN != tile]


def _without(draft: Grid, cells: Collection[int]) -> Grid:
    return Grid(
        draft.shape, tuple(UNKNOWN if cell in cells else tile for cell, tile in enumerate(draft.tiles))
    )


def _named(draft: Grid, cells: Iterable[int]) -> str:
    return listed(f"{letter(draft.tiles[cell])} at {draft.shape.name(cell)}" for cell in cells)
