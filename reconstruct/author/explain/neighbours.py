"""Reasoning from a tile's *partners*: the tiles that the clues put next to it."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import combinations, pairwise

from reconstruct.author.explain.counting import census_of
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.wording import cell_names, changes, citing, letter, letters, where
from reconstruct.board.masks import cells_of, union
from reconstruct.board.moves import Spread
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.text.phrases import counted

Partners = dict[str, Clue]
"""A tile's partners, each with the first clue that makes it one."""

_LARGEST_CROWD = 4
_FEW_CELLS = 8
"""With more cells than this open to a tile, nobody tries it in each."""


def partners_of(puzzle: Puzzle, deadline: Deadline) -> dict[str, Partners]:
    partners: dict[str, Partners] = {tile: {} for tile in puzzle.alphabet}
    spelling = census_of(puzzle).spelling
    for clue in puzzle.clues:
        deadline.check()
        if word := clue.word:
            pairs = list(pairwise(spelling(word)))
        else:
            pairs = [(tile, other) for tile, its in census_of(puzzle, clue).partners.items() for other in its]
        for tile, other in pairs:
            if tile in partners and other in partners:
                partners[tile].setdefault(other, clue)
                partners[other].setdefault(tile, clue)
    return {tile: dict(sorted(others.items())) for tile, others in partners.items()}


class Touch(Rule):
    """A tile is next to each of its partners. The easy form looks only at those that are all placed."""

    technique = "neighbours"

    def __init__(self, tile: str, partners: Partners, grade: Grade) -> None:
        self.subject = self._tile = tile
        self._partners = partners
        self.grade = grade
        self.effort = 2 if grade is Grade.EASY else 4

    def apply(self, marks: Marks) -> Marks:
        return self._beside(marks, self._usable(marks))

    def tell(self, before: Marks, after: Marks, *, recalling: bool = False) -> Reason:
        """`recalling` works the tile's own note into the sentence."""
        tile, used = self._tile, self._fewest(before, after)
        clues = [self._partners[other] for other in used]
        name, names = letter(tile), letters(used)
        if before.most[tile] > 1:
            name, names = (f"Some {name}", names) if len(used) == 1 else (name, f"each of {names}")
        elif recalling and before.open[tile]:
            name = f"{name}, noted {where(before, before.open[tile])},"
        must = f"{name} must touch {names} {citing(clues)}"
        if after.broken:
            trouble = "cannot" if before.spare(tile) else "cannot from where it is"
            return _reason(f"{must}, and {trouble}.", clues)
        return _reason(f"{must}, so {changes(before, after)}.", clues)

    def _usable(self, marks: Marks) -> Collection[str]:
        if self.grade is not Grade.EASY:
            return self._partners
        placed, most = marks.placed, marks.most
        return [other for other in self._partners if placed[other].bit_count() == most[other]]

    def _beside(self, marks: Marks, others: Collection[str]) -> Marks:
        around, options = marks.around, marks.options
        if others and marks.most[self._tile] == 1:
            cells = -1
            for other in others:
                cells &= around(options[other])
            return marks.confine(self._tile, cells)
        for other in others:
            marks = marks.confine(self._tile, around(options[other]))
        return marks

    def _fewest(self, before: Marks, after: Marks) -> list[str]:
        """The partners that the conclusion needs, with the best known preferred."""

        def gist(marks: Marks) -> object:
            return marks.broken or (marks.options[self._tile], marks.least[self._tile])

        used = list(self._usable(before))
        for other in sorted(used, key=lambda other: -before.options[other].bit_count()):
            fewer = [each for each in used if each != other]
            if fewer and gist(self._beside(before, fewer)) == gist(after):
                used = fewer
        return used


class Ring(Rule):
    """A placed tile has no more free neighbours than partners to come, so they take them all."""

    technique = "ring"
    effort = 4
    grade = Grade.MEDIUM
    quotes_notes = True
    says_what_is_left = False

    def __init__(self, tile: str, partners: Partners) -> None:
        self._tile = tile
        self._partners = partners

    def apply(self, marks: Marks) -> Marks:
        if marks.spare(self._tile):
            return marks
        waiting, cells = self._waiting(marks)
        if len(waiting) != cells.bit_count():
            return marks.contradicted() if len(waiting) > cells.bit_count() else marks
        return marks.strike((tile for tile in marks.open if tile not in waiting), cells)

    def tell(self, before: Marks, after: Marks) -> Reason:
        waiting, cells = self._waiting(before)
        clues = [self._partners[other] for other in waiting]
        must = f"{letter(self._tile)} has still to touch {letters(waiting)} {citing(clues)}"
        has = f"has only {counted(cells.bit_count(), 'free neighbour')}" if cells else "has no free neighbour"
        so = "" if after.broken else f", so no other letter is at {cell_names(before.shape, cells, 'or')}"
        return _reason(f"{must} and {has}{so}.", clues)

    def trouble_spot(self, marks: Marks) -> int:
        return marks.placed[self._tile] | self._waiting(marks)[1]

    def _waiting(self, marks: Marks) -> tuple[list[str], int]:
        """The partners that it does not yet touch, and the cells for them."""
        near = marks.around(marks.placed[self._tile])
        return [other for other in self._partners if not marks.placed[other] & near], near & marks.empty


class _CellTest(Rule):
    """A tile that appears once is tried in each of its cells, with its partners around it."""

    def __init__(self, tile: str, partners: Partners) -> None:
        self.subject = self._tile = tile
        self._partners = partners

    def apply(self, marks: Marks) -> Marks:
        if marks.most[self._tile] != 1 or not (failures := self._failures(marks)):
            return marks
        return marks.confine(self._tile, marks.options[self._tile] & ~failures)

    @abstractmethod
    def _failures(self, marks: Marks) -> int:
        """The cells, of those left for the tile, where it does not fit."""

    def _so(self, before: Marks, after: Marks) -> str:
        return "" if after.broken else f", so {changes(before, after)}"

    def _clues(self, others: Iterable[str]) -> list[Clue]:
        return [self._partners[other] for other in others]


def _seats(marks: Marks, others: Iterable[str]) -> int:
    """The cells that could hold these tiles, for all that the grid shows."""
    seats = marks.empty
    for other in others:
        seats |= marks.placed[other]
    return seats


@lru_cache(maxsize=1 << 14)
def _touching(around: Spread, cells: int, count: int) -> int:
    """The cells that are next to at least `count` of these."""
    at_least = [-1] + [0] * count
    for cell in cells_of(cells):
        for number in range(count, 0, -1):
            at_least[number] |= at_least[number - 1] & around(1 << cell)
    return at_least[count]


@lru_cache(maxsize=1 << 14)
def _sharing(around: Spread, cells: int, seats: int, count: int, must_touch: bool) -> int:
    """The cells that have `count` of the seats as neighbours in common with another, one of `cells`."""
    sharing = 0
    for cell in cells_of(cells):
        ring = around(1 << cell)
        sharing |= _touching(around, ring & seats, count) & (ring if must_touch else ~(1 << cell))
    return sharing


@lru_cache(maxsize=1 << 14)
def _crowd(seats: tuple[int, ...]) -> tuple[int, ...]:
    """The indexes of the fewest tiles that have fewer cells between them than they number."""
    for size in range(1, min(_LARGEST_CROWD, len(seats)) + 1):
        cramped = [index for index, cells in enumerate(seats) if cells.bit_count() < size]
        for crowd in combinations(cramped, size):
            if union(seats[index] for index in crowd).bit_count() < size:
                return crowd
    return ()


@lru_cache(maxsize=1 << 14)
def _crowded(around: Spread, cells: int, partners: tuple[int, ...]) -> int:
    """Those of the cells around which the partners, each in one of its own cells, cannot all sit."""
    crowded = 0
    for cell in cells_of(cells):
        near = around(1 << cell)
        if _crowd(tuple([its & near for its in partners])):
            crowded |= 1 << cell
    return crowded


class Room(_CellTest):
    """A tile needs as many neighbours as it has partners."""

    technique = "room"
    effort = 3

    def _failures(self, marks: Marks) -> int:
        waiting = self._waiting(marks)
        return marks.options[self._tile] & ~_touching(marks.around, _seats(marks, waiting), len(waiting))

    def _waiting(self, marks: Marks) -> list[str]:
        placed, most = marks.placed, marks.most
        return [other for other in self._partners if placed[other].bit_count() < most[other]]

    def tell(self, before: Marks, after: Marks) -> Reason:
        waiting = self._waiting(before)
        clues, failures = self._clues(waiting), self._failures(before)
        neighbours = counted(len(waiting), "free neighbour")
        needs = f"{letter(self._tile)} needs {neighbours}, for {letters(waiting)} {citing(clues)}"
        if after.broken:
            lack = "has no cell with room" if before.spare(self._tile) else "has too few"
            return _reason(f"{needs}, and {lack}.", clues)
        if failures.bit_count() > _LARGEST_CROWD:
            return _reason(f"{needs}, so it has room only {where(before, after.options[self._tile])}.", clues)
        lack = f"it has {'too few' if len(waiting) > 1 else 'none'} at {cell_names(before.shape, failures)}"
        is_first_note = not before.is_noted(self._tile) and after.open[self._tile].bit_count() > _FEW_CELLS
        so = ", so it is not there" if is_first_note else self._so(before, after)
        return _reason(f"{needs}; {lack}{so}.", clues)


class Shared(_CellTest):
    """Two tiles with partners in common need as many neighbours in common. In the easy form one is placed."""

    technique = "shared-neighbours"

    def __init__(
        self, tile: str, other: str, common: list[str], partners: dict[str, Partners], grade: Grade
    ) -> None:
        super().__init__(tile, partners[tile])
        self._other = other
        self._its_partners = partners[other]
        self._common = common
        self.grade = grade
        self.effort = 6 if grade is Grade.EASY else 7
        self._most_cells = 1 if grade is Grade.EASY else _FEW_CELLS

    def _failures(self, marks: Marks) -> int:
        cells, its, common = marks.open[self._tile], marks.options[self._other], self._common
        if not cells or its.bit_count() > self._most_cells:
            return 0
        fits = _sharing(marks.around, its, _seats(marks, common), len(common), self._other in self._partners)
        if (failures := cells & ~fits) and all(marks.most[each] == 1 for each in (self._other, *common)):
            return failures
        return 0

    def tell(self, before: Marks, after: Marks) -> Reason:
        pair = [self._other] if self._other in self._partners else []
        clues = [*self._clues(pair + self._common), *(self._its_partners[each] for each in self._common)]
        both = f"{letters([self._tile, self._other])} must {'touch each other and ' * len(pair)}both touch"
        need = f"That takes {len(self._common)} shared neighbours free for them"
        end = ", and they cannot have so many" if after.broken else self._so(before, after)
        return _reason(f"{both} {letters(self._common)} {citing(clues)}. {need}{end}.", clues)


class Seating(_CellTest):
    """Some of a tile's partners, each kept to its noted cells, would have too few to sit in."""

    technique = "seating"
    effort = 8
    grade = Grade.MEDIUM
    _untried = 0

    def effort_on(self, marks: Marks) -> float:
        return self.effort + 2 * (self._failures(marks).bit_count() - 1)

    def weaker(self, before: Marks, after: Marks) -> Iterator[Rule]:
        for cell in cells_of(0 if after.broken else self._failures(before)):
            weaker = copy(self)
            weaker._untried |= 1 << cell
            yield weaker

    def _failures(self, marks: Marks) -> int:
        if (cells := marks.options[self._tile]).bit_count() > _FEW_CELLS:
            return 0
        partners = tuple([marks.options[other] for other in self._partners])
        return _crowded(marks.around, cells, partners) & ~self._untried

    def _crowd(self, marks: Marks, cell: int) -> Sequence[str]:
        near, others = marks.around(1 << cell), list(self._partners)
        return [others[index] for index in _crowd(tuple(marks.options[other] & near for other in others))]

    def tell(self, before: Marks, after: Marks) -> Reason:
        cells_by_crowd: dict[tuple[str, ...], int] = {}
        for cell in cells_of(self._failures(before)):
            crowd = tuple(self._crowd(before, cell))
            cells_by_crowd[crowd] = cells_by_crowd.get(crowd, 0) | 1 << cell
        others = sorted(set().union(*cells_by_crowd))
        clues = self._clues(others)
        troubles = " ".join(
            f"At {cell_names(before.shape, cells, 'or')} it {_trouble(before, cells, crowd)}."
            for crowd, cells in cells_by_crowd.items()
        )
        so = "It has no other cell." if after.broken else f"So {changes(before, after)}."
        must = f"{letter(self._tile)} must touch {letters(others)} {citing(clues)}"
        return _reason(f"{must}. {troubles} {so}", clues)


def _trouble(marks: Marks, cells: int, crowd: Sequence[str]) -> str:
    if len(crowd) == 1:
        return f"could not touch {letter(crowd[0])}"
    if cells.bit_count() > 1:
        return f"would leave too few cells for {letters(crowd)}"
    seats = union(marks.options[other] for other in crowd) & marks.around(cells)
    return f"would leave only {cell_names(marks.shape, seats)} for {letters(crowd)}"


def _reason(text: str, clues: list[Clue]) -> Reason:
    """The text cites each word, which is all that a word clue gives to these rules."""
    return Reason(text, clues, [clue for clue in clues if not clue.word])
