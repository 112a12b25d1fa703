"""Building the grid any way round, and settling which way round it goes afterwards.

Any way round would do, so the one chosen is the answer's own. No tile that is placed ever has to move.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from reconstruct.author.explain.marks import Marks, TileChoice
from reconstruct.author.explain.rule import Reason, Rule, Technique
from reconstruct.author.explain.rules.reading import Read
from reconstruct.author.explain.turning import harmless_turns, orbit
from reconstruct.author.explain.wording import cell_names, clue_name, letter, manner_of
from reconstruct.board.grid import Grid
from reconstruct.board.masks import cells_of
from reconstruct.board.symmetry import Symmetry, symmetries
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.text.phrases import listed


class Choose(Rule):
    """Of cells that are images of each other, a tile that appears once may as well be in one."""

    technique = "symmetry"
    picks_orientation = True
    effort = 2

    def __init__(self, choice: TileChoice, earlier: tuple[TileChoice, ...]) -> None:
        self.subject = choice.tile
        self._choice = choice
        self._earlier = earlier

    def apply(self, marks: Marks) -> Marks:
        tile, cells = self._choice
        if marks.choices != self._earlier or not marks.is_owed_once(tile):
            return marks
        if marks.open[tile] & ~orbit(cells, marks.free_turns):
            return marks
        return replace(marks.confine(tile, cells), choices=(*marks.choices, self._choice))

    def tell(self, before: Marks, after: Marks) -> Reason:
        tile = self._choice.tile
        cells = cell_names(before.shape, after.options[tile], "or")
        text = f"{letter(tile)} can be brought to {cells} by {_moving(before)} the grid"
        if before.choices:
            text += " in a way that keeps the earlier choices"
        text += ", so take it to be there."
        if before.loose and not before.choices:
            text += " Which way round the grid really goes can wait."
        return Reason(text)

    def nudge(self, before: Marks, after: Marks) -> str:
        return "One letter's cells differ only by a turn or a mirror, so for now any of them will do."


def _moving(marks: Marks) -> str:
    """What may still be done to the grid."""
    if marks.shape.rules.wrap:
        return "shifting, turning or mirroring"
    _identity, *turns = marks.free_turns
    return listed(sorted({manner_of(turn) for turn in turns}, reverse=True), "or")


def best_choice(marks: Marks, tiles: Sequence[str], answer: Grid | None) -> Choose | None:
    """The choice that leaves a tile fewest cells. Of equals, that for the first of `tiles`."""
    turns = marks.free_turns
    if len(turns) < 2:
        return None
    orbits = {cell: orbit(1 << cell, turns) for cell in cells_of(marks.empty)}
    choices = []
    for tile in filter(marks.is_owed_once, tiles):
        # One cell is kept from each orbit. The answer's goes first, so that it is among them.
        kept = 1 << answer.tiles.index(tile) if answer else 0
        for cell in cells_of(marks.open[tile]):
            if not orbits[cell] & kept:
                kept |= 1 << cell
        if kept != marks.open[tile]:
            choices.append(TileChoice(tile, kept))
    if not choices:
        return None
    return Choose(min(choices, key=lambda choice: choice.cells.bit_count()), marks.choices)


class _Elimination(NamedTuple):
    clue: Clue
    ways_left: int
    """How many ways round are left after this clue, counting the one that is drawn."""


class Settle(Rule):
    """Every other way round breaks a clue, so the grid is the right way round as it is drawn.

    A full grid needs no such proof: another way round that breaks no clue is another solution.
    """

    technique: Technique = "orientation"
    effort = 5

    def __init__(self, marks: Marks, puzzle: Puzzle, oriented_readings: Sequence[Read]) -> None:
        self._choices = marks.choices
        self._harmless = harmless_turns(puzzle)
        self._other_ways = _other_ways(marks, self._harmless)
        self._readings = oriented_readings

    def apply(self, marks: Marks) -> Marks:
        if not marks.loose or marks.choices != self._choices or not self._is_shown(marks):
            return marks
        turns = tuple(turn for turn in marks.turns if turn in self._harmless)
        return replace(marks, loose=False, turns=turns)

    def tell(self, before: Marks, after: Marks) -> Reason:
        eliminations = list(self._eliminations(before))
        if not eliminations:
            return Reason("The clues on position and direction can be met with the grid this way round.")
        allowed = ", and of those ".join(f"{clue_name(clue)} allows {left}" for clue, left in eliminations)
        which = "the way" if eliminations[-1].ways_left == 1 else "among them the way"
        text = (
            f"Now turn or mirror the grid to suit the clues. "
            f"Of its {len(self._other_ways) + 1} different ways round, {allowed}: {which} it is drawn here."
        )
        return Reason(text, [each.clue for each in eliminations])

    def _is_shown(self, marks: Marks) -> bool:
        if not marks.empty:
            return True
        return all(any(each.apply(way).broken for each in self._readings) for way in self._turned(marks))

    def _eliminations(self, marks: Marks) -> Iterator[_Elimination]:
        """The clues that rule out ways round, the most telling first."""
        ways = list(self._turned(marks))
        while ways:
            allowed = {each: [way for way in ways if not each.apply(way).broken] for each in self._readings}
            most_telling = min(allowed, key=lambda each: len(allowed[each]))
            if len(allowed[most_telling]) == len(ways):
                return
            ways = allowed[most_telling]
            yield _Elimination(most_telling.statement.clue, len(ways) + 1)

    def _turned(self, marks: Marks) -> Iterator[Marks]:
        """The marks as they would stand if each other way round were the right one."""
        return (replace(marks.turned(way), loose=False) for way in self._other_ways)


def _other_ways(marks: Marks, harmless: Sequence[Symmetry]) -> list[Symmetry]:
    """The ways round that differ from the one drawn, and from each other, by more than a harmless turn.

    Two ways are the same if they take the chosen cells to the same places.
    """

    def moved(masks: Sequence[int], turn: Symmetry) -> tuple[int, ...]:
        return tuple(turn.move(cells) for cells in masks)

    chosen = [choice.cells for choice in marks.choices]
    seen = {moved(chosen, turn) for turn in harmless}
    ways = []
    for way in symmetries(marks.shape):
        image = moved(chosen, way)
        if image not in seen:
            seen.update(moved(image, turn) for turn in harmless)
            ways.append(way)
    return ways
