"""Building the grid any way round, and settling which way round it goes afterwards.

Any way round would do, so the one chosen is the answer's own. No tile that is placed ever has to move.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from reconstruct.author.explain.clue_rules import Read
from reconstruct.author.explain.marks import Choices, Marks
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.wording import cell_names, clue_name, letter
from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.shape import Shape
from reconstruct.board.symmetry import Symmetry, symmetries
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import CellCount, HasPath, Primitive
from reconstruct.puzzle.symmetry import symmetries_keeping, turned_pattern


@lru_cache(maxsize=1024)
def _turns_keeping(primitive: Primitive, shape: Shape) -> list[Symmetry]:
    return symmetries_keeping([primitive], shape)


def is_oriented(primitive: Primitive, shape: Shape) -> bool:
    """Whether it matters to the primitive which way round the grid is."""
    if isinstance(primitive, HasPath) and not primitive.patterns:
        return False
    return len(_turns_keeping(primitive, shape)) < len(symmetries(shape))


@lru_cache(maxsize=1024)
def loosened(primitive: Primitive, shape: Shape) -> Primitive | None:
    """What an oriented primitive says of the grid whichever way round it is drawn, if anything."""
    group = symmetries(shape)
    match primitive:
        case HasPath(patterns=patterns):
            images = ((turned_pattern(pattern, turn) for turn in group) for pattern in patterns)
            return replace(primitive, patterns=tuple(frozenset().union(*each) for each in images))
        case CellCount(cells, _, least) if least:
            anywhere = _orbit(cells, group)
            return replace(primitive, cells=anywhere, least=1, most=anywhere.bit_count())
    return None


def harmless_turns(puzzle: Puzzle) -> tuple[Symmetry, ...]:
    """The symmetries that turn each clue into itself."""
    shape = puzzle.shape
    kept = [_turns_keeping(each, shape) for each in puzzle.primitives if is_oriented(each, shape)]
    return tuple(turn for turn in symmetries(shape) if all(turn in each for each in kept))


def _orbit(cells: int, turns: Sequence[Symmetry]) -> int:
    return union(turn.move(cells) for turn in turns)


class Choose(Rule):
    """Of cells that are images of each other, a tile that appears once may as well be in one."""

    technique = "symmetry"
    picks_orientation = True
    effort = 2

    def __init__(self, tile: str, cells: int, earlier: Choices) -> None:
        self.subject = self._tile = tile
        self._cells = cells
        self._earlier = earlier

    @classmethod
    def best(cls, marks: Marks, tiles: Sequence[str], answer: Sequence[str]) -> "Choose | None":
        """The choice that leaves a tile fewest cells. Of equals, that for the first of `tiles`."""
        if len(turns := marks.free_turns) < 2:
            return None
        choices = []
        orbits = {cell: mask_of(turn.cells[cell] for turn in turns) for cell in cells_of(marks.empty)}
        for tile in tiles:
            if marks.owed(tile) == marks.most[tile] == 1:
                kept = 0
                for cell in sorted(
                    cells_of(marks.open[tile]), key=lambda cell: tile not in answer[cell : cell + 1]
                ):
                    kept |= 0 if orbits[cell] & kept else 1 << cell
                if kept != marks.open[tile]:
                    choices.append(cls(tile, kept, marks.choices))
        return min(choices, key=lambda choice: choice._cells.bit_count(), default=None)

    def apply(self, marks: Marks) -> Marks:
        tile, cells = self._tile, self._cells
        if marks.choices != self._earlier or not marks.owed(tile) == marks.most[tile] == 1:
            return marks
        if marks.open[tile] & ~_orbit(cells, marks.free_turns):
            return marks
        return replace(marks.confine(tile, cells), choices=(*marks.choices, (tile, cells)))

    def tell(self, before: Marks, after: Marks) -> Reason:
        tile, kept = self._tile, after.options[self._tile]
        moved = "shifting, turning or mirroring" if before.shape.rules.wrap else "turning or mirroring"
        if len(before.free_turns) == 2 and not before.shape.rules.wrap:
            moved = "mirroring" if _is_mirror(before.free_turns[1]) else "turning"
        keeping = " in a way that keeps the earlier choices" if before.choices else ""
        cells = cell_names(before.shape, kept, "or")
        text = f"{letter(tile)} can be brought to {cells} by {moved} the grid{keeping}"
        later = " Which way round the grid really goes can wait." * (before.loose and not before.choices)
        return Reason(f"{text}, so take it to be there.{later}")


def _is_mirror(turn: Symmetry) -> bool:
    return any(direction is becomes for direction, becomes in turn.directions.items())


def _other_ways(marks: Marks, group: Sequence[Symmetry], harmless: Sequence[Symmetry]) -> list[Symmetry]:
    """The ways round that differ from the one drawn, and from each other, in more than the clues allow."""

    def chosen(*turns: Symmetry) -> tuple[int, ...]:
        masks = tuple(cells for _, cells in marks.choices)
        for turn in turns:
            masks = tuple(turn.move(cells) for cells in masks)
        return masks

    ways, seen = [], {chosen(turn) for turn in harmless}
    for way in group:
        if chosen(way) not in seen:
            seen.update(chosen(way, turn) for turn in harmless)
            ways.append(way)
    return ways


class Settle(Rule):
    """Every other way round breaks a clue, so the grid is the right way round as it is drawn.

    A full grid needs no such proof: another way round that breaks no clue is another solution.
    """

    technique = "orientation"
    effort = 5

    def __init__(self, marks: Marks, puzzle: Puzzle, readings: Sequence[Read]) -> None:
        self._choices = marks.choices
        self._harmless = harmless_turns(puzzle)
        self._ways = _other_ways(marks, symmetries(puzzle.shape), self._harmless)
        self._readings = readings

    def apply(self, marks: Marks) -> Marks:
        if not marks.loose or marks.choices != self._choices or not self._is_shown(marks):
            return marks
        return replace(
            marks, loose=False, turns=tuple(turn for turn in marks.turns if turn in self._harmless)
        )

    def tell(self, before: Marks, after: Marks) -> Reason:
        verdicts = list(self._verdicts(before))
        clues = [clue for clue, _ in verdicts]
        if not verdicts:
            return Reason("The clues on position and direction can be met with the grid this way round.")
        allow = ", and of those ".join(f"{clue_name(clue)} allows {left}" for clue, left in verdicts)
        ways = f"Of its {len(self._ways) + 1} different ways round, {allow}"
        which = "the way" if verdicts[-1][1] == 1 else "among them the way"
        return Reason(
            f"Now turn or mirror the grid to suit the clues. {ways}: {which} it is drawn here.", clues
        )

    def _verdicts(self, marks: Marks) -> Iterator[tuple[Clue, int]]:
        """The clues that rule out ways round, the most telling first, each with how many are then left."""
        left = [replace(marks.turned(way), loose=False) for way in self._ways]
        while left:
            allowed = {each: [way for way in left if not each.apply(way).broken] for each in self._readings}
            reading = min(allowed, key=lambda each: len(allowed[each]))
            if len(allowed[reading]) == len(left):
                return
            left = allowed[reading]
            yield reading.clue, len(left) + 1

    def _is_shown(self, marks: Marks) -> bool:
        turned = (replace(marks.turned(way), loose=False) for way in self._ways)
        return not marks.empty or all(
            any(each.apply(way).broken for each in self._readings) for way in turned
        )


class SettleByCases(Settle):
    """The same for a puzzle that is proved to have one answer, where no single clue shows it."""

    technique = "cases"
    effort = 100
    grade = Grade.HARD
    quotes_notes = True

    def _is_shown(self, marks: Marks) -> bool:
        return True

    def tell(self, before: Marks, after: Marks) -> Reason:
        if super()._is_shown(before):
            return super().tell(before, after)
        return Reason(
            f"The rules run out here, so split into cases: the grid's {len(self._ways) + 1} ways round. "
            "A search of each, too long to set out, shows that it can stay as it is drawn.",
            [reading.clue for reading in self._readings],
        )
