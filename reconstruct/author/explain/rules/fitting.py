"""Trying a tile in each of its cells, to see whether its partners would fit around it.

The functions on masks are cached, since the same few cases come up in round after round of the rules.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import combinations

from reconstruct.author.explain.effort import LONG_NOTE
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.rules.neighbours import PartnerRule, Partners
from reconstruct.author.explain.wording import cell_names, changes, citing, letter, letters, nearness, where
from reconstruct.board.masks import cells_of, union
from reconstruct.board.moves import Spread
from reconstruct.text.phrases import counted

_HANDFUL = 4
"""The most tiles or cells that a person weighs against each other at once."""


class _Fitting(PartnerRule):
    """Strikes a tile that appears once from the cells where it does not fit."""

    def __init__(self, tile: str, partners: Partners) -> None:
        super().__init__(tile, partners)
        self.subject = tile

    def apply(self, marks: Marks) -> Marks:
        if marks.most[self.tile] != 1:
            return marks
        misfits = self._misfits(marks)
        return marks.confine(self.tile, marks.options[self.tile] & ~misfits) if misfits else marks

    @abstractmethod
    def _misfits(self, marks: Marks) -> int:
        """The cells, of those left for the tile, where it does not fit."""


class Room(_Fitting):
    """A tile needs as many free neighbours as it has partners still to place."""

    technique = "room"
    effort = 3

    def _misfits(self, marks: Marks) -> int:
        waiting = self._waiting(marks)
        roomy = _touching(marks.around, _seats(marks, waiting), len(waiting))
        return marks.options[self.tile] & ~roomy

    def _waiting(self, marks: Marks) -> list[str]:
        placed, most = marks.placed, marks.most
        return [other for other in self._partners if placed[other].bit_count() < most[other]]

    def tell(self, before: Marks, after: Marks) -> Reason:
        waiting = self._waiting(before)
        clues = self._clues(waiting)
        neighbours = counted(len(waiting), nearness(before.shape).free_cell)
        need = f"{letter(self.tile)} needs {neighbours}, for {letters(waiting)} {citing(clues)}"
        return self._reason(f"{need}{self._sequel(before, after)}.", clues)

    def nudge(self, before: Marks, after: Marks) -> str:
        others = letters(self._waiting(before))
        cells = f"{nearness(before.shape).free_cell}s"
        return f"Which letter needs {cells} for {others}? No other cell has enough of them."

    def _sequel(self, before: Marks, after: Marks) -> str:
        tile, misfits = self.tile, self._misfits(before)
        if after.broken:
            return ", and has no cell with room" if before.spare(tile) else ", and has too few"
        if misfits.bit_count() > _HANDFUL:
            return f", so it has room only {where(before, after.options[tile])}"
        amount = "too few" if len(self._waiting(before)) > 1 else "none"
        lack = f"; it has {amount} at {cell_names(before.shape, misfits)}"
        if not before.is_noted(tile) and after.open[tile].bit_count() > LONG_NOTE:
            return f"{lack}, so it is not there"
        return f"{lack}, so {changes(before, after)}"


class Shared(_Fitting):
    """Two tiles with partners in common need as many neighbours in common. In the easy form one is placed."""

    technique = "shared-neighbours"

    def __init__(
        self, tile: str, other: str, common: list[str], partners: dict[str, Partners], grade: Grade
    ) -> None:
        super().__init__(tile, partners[tile])
        self._other = other
        self._others_partners = partners[other]
        self._common = common
        self._must_touch = other in self._partners
        self.grade = grade
        self.effort = 6 if grade is Grade.EASY else 7
        self._most_cells_for_other = 1 if grade is Grade.EASY else LONG_NOTE

    def _misfits(self, marks: Marks) -> int:
        cells, others_cells = marks.open[self.tile], marks.options[self._other]
        if not cells or others_cells.bit_count() > self._most_cells_for_other:
            return 0
        seats = _seats(marks, self._common)
        misfits = cells & ~_sharing(marks.around, others_cells, seats, len(self._common), self._must_touch)
        # If one of the tiles could repeat, each of the two might touch a different copy.
        if misfits and all(marks.most[tile] == 1 for tile in (self._other, *self._common)):
            return misfits
        return 0

    def tell(self, before: Marks, after: Marks) -> Reason:
        clues = self._clues([self._other] if self._must_touch else [])
        clues += self._clues(self._common)
        clues += [self._others_partners[tile] for tile in self._common]
        near = nearness(before.shape)
        verb = f"{near.touch} each other and both {near.touch}" if self._must_touch else f"both {near.touch}"
        need = f"{letters([self.tile, self._other])} must {verb} {letters(self._common)} {citing(clues)}"
        room = f"That takes {len(self._common)} {near.free_cell}s in common"
        sequel = "and they cannot have so many" if after.broken else f"so {changes(before, after)}"
        return self._reason(f"{need}. {room}, {sequel}.", clues)

    def nudge(self, before: Marks, after: Marks) -> str:
        other, common = letter(self._other), letters(self._common)
        near = nearness(before.shape)
        return f"Which letter must {near.touch} {common}, as {other} must? They need cells in common."


class Seating(_Fitting):
    """Some of a tile's partners, each kept to its noted cells, would have too few cells to sit in."""

    technique = "seating"
    effort = 8
    grade = Grade.MEDIUM
    _untried = 0
    """Cells that a weaker form of the rule does not try."""

    def effort_on(self, marks: Marks) -> float:
        """Each cell after the first is one more small case to check."""
        return self.effort + 2 * (self._misfits(marks).bit_count() - 1)

    def weaker(self, before: Marks, after: Marks) -> Iterator[Rule]:
        if after.broken:
            return
        for cell in cells_of(self._misfits(before)):
            weaker = copy(self)
            weaker._untried |= 1 << cell
            yield weaker

    def _misfits(self, marks: Marks) -> int:
        cells = marks.options[self.tile]
        if cells.bit_count() > LONG_NOTE:
            return 0
        partners_cells = tuple([marks.options[other] for other in self._partners])
        return _crowded(marks.around, cells, partners_cells) & ~self._untried

    def tell(self, before: Marks, after: Marks) -> Reason:
        cells_by_crowd: dict[tuple[str, ...], int] = {}
        for cell in cells_of(self._misfits(before)):
            crowd = self._crowd_at(before, cell)
            cells_by_crowd[crowd] = cells_by_crowd.get(crowd, 0) | 1 << cell
        others = sorted({other for crowd in cells_by_crowd for other in crowd})
        clues = self._clues(others)
        touch = nearness(before.shape).touch
        sentences = [f"{letter(self.tile)} must {touch} {letters(others)} {citing(clues)}."]
        for crowd, cells in cells_by_crowd.items():
            sentences.append(
                f"At {cell_names(before.shape, cells, 'or')} it {_trouble(before, cells, crowd)}."
            )
        sentences.append("It has no other cell." if after.broken else f"So {changes(before, after)}.")
        return self._reason(" ".join(sentences), clues)

    def nudge(self, before: Marks, after: Marks) -> str:
        touch = nearness(before.shape).touch
        return f"One letter must {touch} {letters(self._partners)}. Where can they all fit round it?"

    def _crowd_at(self, marks: Marks, cell: int) -> tuple[str, ...]:
        near, others = marks.around(1 << cell), list(self._partners)
        seats = tuple(marks.options[other] & near for other in others)
        return tuple(others[index] for index in _smallest_crowd(seats))


def _trouble(marks: Marks, cells: int, crowd: Sequence[str]) -> str:
    if len(crowd) == 1:
        return f"could not {nearness(marks.shape).touch} {letter(crowd[0])}"
    if cells.bit_count() > 1:
        return f"would leave too few cells for {letters(crowd)}"
    seats = union(marks.options[other] for other in crowd) & marks.around(cells)
    return f"would leave only {cell_names(marks.shape, seats)} for {letters(crowd)}"


def _seats(marks: Marks, tiles: Iterable[str]) -> int:
    """The cells that could hold these tiles, for all that the grid shows."""
    seats = marks.empty
    for tile in tiles:
        seats |= marks.placed[tile]
    return seats


@lru_cache(maxsize=1 << 14)
def _touching(around: Spread, cells: int, count: int) -> int:
    """The cells that are next to at least `count` of these."""
    every_cell = -1
    next_to_at_least = [every_cell] + [0] * count
    for cell in cells_of(cells):
        for number in range(count, 0, -1):
            next_to_at_least[number] |= next_to_at_least[number - 1] & around(1 << cell)
    return next_to_at_least[count]


@lru_cache(maxsize=1 << 14)
def _sharing(around: Spread, others_cells: int, seats: int, count: int, must_touch: bool) -> int:
    """The cells that have `count` of the seats as neighbours in common with one of the other tile's cells."""
    sharing = 0
    for cell in cells_of(others_cells):
        near = around(1 << cell)
        allowed = near if must_touch else ~(1 << cell)
        sharing |= _touching(around, near & seats, count) & allowed
    return sharing


@lru_cache(maxsize=1 << 14)
def _crowded(around: Spread, cells: int, partners_cells: tuple[int, ...]) -> int:
    """Those of the cells around which the partners, each in one of its own cells, cannot all sit."""
    crowded = 0
    for cell in cells_of(cells):
        near = around(1 << cell)
        if _smallest_crowd(tuple([its & near for its in partners_cells])):
            crowded |= 1 << cell
    return crowded


@lru_cache(maxsize=1 << 14)
def _smallest_crowd(seats: tuple[int, ...]) -> tuple[int, ...]:
    """Given each tile's cells, the indexes of the fewest tiles that have too few cells between them."""
    for size in range(1, min(_HANDFUL, len(seats)) + 1):
        cramped = [index for index, cells in enumerate(seats) if cells.bit_count() < size]
        for crowd in combinations(cramped, size):
            if union(seats[index] for index in crowd).bit_count() < size:
                return crowd
    return ()
