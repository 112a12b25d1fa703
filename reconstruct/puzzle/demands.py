"""The keys of a word clue that constrain its path, such as `straight` and `from`: a class for each."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import product
from typing import Any, ClassVar, NamedTuple, Self

from reconstruct import limits
from reconstruct.board.masks import mask_of
from reconstruct.board.places import Heading, Place, heading
from reconstruct.board.shape import Direction, Move, Shape
from reconstruct.errors import InputError
from reconstruct.puzzle import values
from reconstruct.puzzle.condition import written
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import ANY_CELL, ANY_CELLS, Leg, Pattern
from reconstruct.text.phrases import in_words, listed, ordinal


class Visit(NamedTuple):
    """One cell of a path, as the checker meets it."""

    cell: int
    move: Move
    """The directions that lead here from the cell before. The first cell has none."""
    number: int
    """That of the move, so 0 for the first cell."""
    is_last: bool
    shape: Shape

    def goes(self, heading: Heading) -> bool:
        return not self.move.isdisjoint(heading.directions)


class Demand(ABC):
    key: ClassVar[str]

    @classmethod
    @abstractmethod
    def read(cls, entry: Entry) -> Self: ...

    @abstractmethod
    def write(self) -> object: ...

    @abstractmethod
    def say(self) -> str:
        """What follows "a path that"."""

    @abstractmethod
    def follow(self, memory: Any, visit: Visit) -> object:
        """The checker's definition: what to remember of a path after one more cell, starting from None."""

    def is_met(self, memory: Any) -> bool:
        return bool(memory)

    @abstractmethod
    def lower(self, shape: Shape) -> list[Pattern]: ...


@dataclass(frozen=True)
class Straight(Demand):
    key = "straight"
    way: bool | Heading = True
    """Whether the path is straight, or the directions in which it may be."""

    @classmethod
    def read(cls, entry: Entry) -> Self:
        node = entry.fields[cls.key]
        typed = values.names(node, cls.key)
        if len(typed) == 1 and typed[0].lower() in values.TRUTH:
            return cls(values.TRUTH[typed[0].lower()])
        try:
            return cls(heading(*typed))
        except InputError as error:
            node.refuse(error.cause, f"{error.fix} straight also takes true or false.")

    def write(self) -> object:
        return self.way if isinstance(self.way, bool) else written(self.way.names)

    def say(self) -> str:
        """A straight path is said with no "path that"."""
        going = "" if isinstance(self.way, bool) else f" going {self.way.say()}"
        return f"in a straight line{going}" if self.way else "is not a straight line"

    def follow(self, memory: Any, visit: Visit) -> object:
        """The directions that every move has had or, for a bend, that any has, and whether there are two."""
        if self.way:
            return memory & visit.move if visit.number else self._directions
        return (memory[0] | visit.move, visit.number > 1) if visit.number else (visit.move, False)

    def is_met(self, memory: Any) -> bool:
        return bool(memory) if self.way else len(memory[0]) > 1 and memory[1]

    def lower(self, shape: Shape) -> list[Pattern]:
        singles = [frozenset({direction}) for direction in self._directions]
        if self.way:
            return [frozenset((ANY_CELL, Leg(one, repeats=True)) for one in singles)]
        return [frozenset((ANY_CELLS, Leg(one), Leg(self._directions - one), ANY_CELLS) for one in singles)]

    @property
    def _directions(self) -> frozenset[Direction]:
        return frozenset(Direction) if isinstance(self.way, bool) else self.way.directions


@dataclass(frozen=True)
class _AtPlace(Demand):
    place: Place

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.place(cls.key))

    def write(self) -> object:
        return written(self.place.names)


class From(_AtPlace):
    key = "from"

    def say(self) -> str:
        return f"starts {self.place.say_one()}"

    def follow(self, memory: Any, visit: Visit) -> object:
        return memory if visit.number else self.place.cells >> visit.cell & 1

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(Leg(cells=self.place.cells), ANY_CELLS)]


class To(_AtPlace):
    key = "to"

    def say(self) -> str:
        return f"ends {self.place.say_one()}"

    def follow(self, memory: Any, visit: Visit) -> object:
        return visit.is_last and self.place.cells >> visit.cell & 1

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, Leg(cells=self.place.cells))]


@dataclass(frozen=True)
class _InDirection(Demand):
    heading: Heading

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.value(cls.key, _heading))

    def write(self) -> object:
        return written(self.heading.names)


class FirstMove(_InDirection):
    key = "first-move"

    def say(self) -> str:
        return f"makes its first move {self.heading.say()}"

    def follow(self, memory: Any, visit: Visit) -> object:
        return visit.goes(self.heading) if visit.number == 1 else memory

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELL, Leg(self.heading.directions), ANY_CELLS)]


class LastMove(_InDirection):
    key = "last-move"

    def say(self) -> str:
        return f"makes its last move {self.heading.say()}"

    def follow(self, memory: Any, visit: Visit) -> object:
        return visit.is_last and visit.goes(self.heading)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, Leg(self.heading.directions))]


class SomeMove(_InDirection):
    key = "some-move"

    def say(self) -> str:
        return f"moves {self.heading.say()} at least once"

    def follow(self, memory: Any, visit: Visit) -> object:
        return memory or visit.goes(self.heading)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, Leg(self.heading.directions), ANY_CELLS)]


@dataclass(frozen=True)
class NumberedMoves(Demand):
    key = "moves"
    moves: tuple[tuple[int, Heading], ...]

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.value(cls.key, _numbered_headings))

    def write(self) -> object:
        return {str(number): written(way.names) for number, way in self.moves}

    def say(self) -> str:
        phrases = (f"makes its {ordinal(number)} move {way.say()}" for number, way in self.moves)
        return listed(phrases) or "moves in any way"

    def follow(self, memory: Any, visit: Visit) -> object:
        return (memory or 0) + sum(number == visit.number and visit.goes(way) for number, way in self.moves)

    def is_met(self, memory: Any) -> bool:
        return bool(memory == len(self.moves))

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(*_times(ANY_CELL, n), Leg(way.directions), ANY_CELLS) for n, way in self.moves]


@dataclass(frozen=True)
class Run(Demand):
    key = "run"
    heading: Heading
    moves: int

    @classmethod
    def read(cls, entry: Entry) -> Self:
        node, example = entry.fields[cls.key], "run: {direction: horizontal, moves: 2}"
        fields = values.fields(node, cls.key, ("direction", "moves"), example)
        if len(fields) < 2:
            node.refuse("run needs both direction and moves", f"Write it like `{example}`.")
        way = entry.value(cls.key, lambda *_: _heading(fields["direction"], "direction"))
        return cls(way, values.number(fields["moves"], "moves", 1))

    def write(self) -> object:
        return {"direction": written(self.heading.names), "moves": self.moves}

    def say(self) -> str:
        several = f"makes {in_words(self.moves)} moves in a row that each go {self.heading.say()}"
        return several if self.moves > 1 else SomeMove(self.heading).say()

    def follow(self, memory: Any, visit: Visit) -> object:
        return memory if memory == self.moves else memory + 1 if visit.goes(self.heading) else 0

    def is_met(self, memory: Any) -> bool:
        return bool(memory == self.moves)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, *_times(Leg(self.heading.directions), self.moves), ANY_CELLS)]


@dataclass(frozen=True)
class Spans(Demand):
    key = "spans"
    spans: bool = True

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.value(cls.key, values.truth))

    def write(self) -> object:
        return self.spans

    def say(self) -> str:
        return f"{'touches' if self.spans else 'does not touch'} two opposite sides of the grid"

    def follow(self, memory: Any, visit: Visit) -> object:
        """Whether the path has touched the top, the bottom, the left and the right."""
        row, column = visit.shape.position(visit.cell)
        here = (row == 1, row == visit.shape.rows, column == 1, column == visit.shape.columns)
        return tuple(map(max, here, memory or here))

    def is_met(self, memory: Any) -> bool:
        return (all(memory[:2]) or all(memory[2:])) == self.spans

    def lower(self, shape: Shape) -> list[Pattern]:
        def side(axis: int, number: int) -> int:
            return mask_of(cell for cell in shape.cells if shape.position(cell)[axis] == number)

        rows, columns = (side(0, 1), side(0, shape.rows)), (side(1, 1), side(1, shape.columns))
        if not self.spans:
            insides = (shape.mask & ~(row | column) for row, column in product(rows, columns))
            return [frozenset((Leg(cells=cells, repeats=True),) for cells in insides)]
        if 1 in (shape.rows, shape.columns):
            return []
        ends = (rows, rows[::-1], columns, columns[::-1])
        return [frozenset((ANY_CELLS, Leg(cells=a), ANY_CELLS, Leg(cells=b), ANY_CELLS) for a, b in ends)]


DEMANDS: tuple[type[Demand], ...] = (
    Straight,
    FirstMove,
    LastMove,
    NumberedMoves,
    SomeMove,
    Run,
    From,
    To,
    Spans,
)
"""In the order in which they are written and said."""


def _pattern(*legs: Leg) -> Pattern:
    return frozenset({legs})


def _times(leg: Leg, number: int) -> list[Leg]:
    """No path has as many moves as the longest word has letters, so a larger number means the same."""
    return [leg] * min(number, limits.WORD_LETTERS)


def _heading(node: Node, key: str) -> Heading:
    return heading(*values.names(node, key))


def _numbered_headings(node: Node, key: str) -> tuple[tuple[int, Heading], ...]:
    if not isinstance(node.value, dict):
        fix = "Write it like `moves: {2: down-left}`."
        node.refuse("a word's moves must pair numbers with directions", fix)
    moves = {
        values.number(Node(typed, way.key_line), "the number of a move", 1): _heading(way, f"move {typed}")
        for typed, way in node.value.items()
    }
    if len(moves) < len(node.value):
        node.refuse("a move is given twice", "Merge the two into one.")
    return tuple((number, moves[number]) for number in sorted(moves))
