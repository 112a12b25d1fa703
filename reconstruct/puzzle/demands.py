"""The keys of a word clue that constrain its path, such as `straight` and `from`: a class for each.

Each demand is defined twice, so that the one can check the other. The engines take the patterns that `lower`
gives. The checker follows a path cell by cell with a small *memory*, such as "it has been on the edge".
Paths with equal memories have the same future, so the checker need not try them all.

A *pattern* is a regular expression over paths. It is a set of alternatives, each of which is a tuple of
*legs*. A leg is one cell with the move that leads to it or, with `repeats`, any number of such cells.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from reconstruct import limits
from reconstruct.board.places import Heading, Place, heading, place
from reconstruct.board.shape import Direction, Move, Shape
from reconstruct.errors import InputError
from reconstruct.puzzle import values
from reconstruct.puzzle.condition import written
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import ANY_CELL, ANY_CELLS, Leg, Pattern
from reconstruct.puzzle.voice import Voice
from reconstruct.text.phrases import ordinal

Memory = TypeVar("Memory", bound=Hashable)

_EVERY_DIRECTION = frozenset(Direction)


class Visit(NamedTuple):
    """One cell of a path, as the checker meets it."""

    cell: int
    move: Move
    """The directions that lead here from the cell before. The first cell has none.

    There is more than one only where a grid two cells wide wraps, so that left and right reach the same cell.
    """
    number: int
    """That of the move, so 0 for the first cell."""
    is_last: bool
    shape: Shape

    def goes(self, heading: Heading) -> bool:
        return not self.move.isdisjoint(heading.directions)

    def is_in(self, place: Place) -> bool:
        return bool(place.cells >> self.cell & 1)


class Demand(ABC, Generic[Memory]):
    """One key of a word clue, with its value."""

    key: ClassVar[str]

    @classmethod
    @abstractmethod
    def read(cls, entry: Entry) -> "Demand[Any]": ...

    @abstractmethod
    def write(self) -> object: ...

    @abstractmethod
    def say(self, voice: Voice) -> list[str]:
        """What the word does, such as "starts in a corner"."""

    @abstractmethod
    def start(self) -> Memory:
        """The memory of a path that has no cell yet."""

    @abstractmethod
    def follow(self, memory: Memory, visit: Visit) -> Memory:
        """The memory after one more cell."""

    @abstractmethod
    def is_met(self, memory: Memory) -> bool:
        """Whether a path that ends with this memory meets the demand."""

    @abstractmethod
    def lower(self, shape: Shape) -> list[Pattern]:
        """The patterns that a path must match, all of them, to meet the demand."""

    @property
    def names_a_direction(self) -> bool:
        """Such a demand is refused where paths move as a knight does."""
        return False


@dataclass(frozen=True)
class Straight(Demand[Move]):
    """Every move goes the same way. The memory is the directions that all the moves so far have had."""

    key = "straight"
    heading: Heading | None = None

    @classmethod
    def read(cls, entry: Entry) -> "Straight | Bent":
        node = entry.fields[cls.key]
        typed = values.names(node, cls.key)
        if len(typed) == 1 and typed[0].lower() in values.TRUTH:
            return cls() if values.TRUTH[typed[0].lower()] else Bent()
        try:
            return cls(heading(*typed))
        except InputError as error:
            node.refuse(error.cause, f"{error.fix} straight also takes true or false.")

    def write(self) -> object:
        return written(self.heading.names) if self.heading else True

    def say(self, voice: Voice) -> list[str]:
        if self.heading:
            return [voice("straight_going", going=self.heading.say(voice.phrases))]
        return [voice("straight")]

    def start(self) -> Move:
        return self.heading.directions if self.heading else _EVERY_DIRECTION

    def follow(self, memory: Move, visit: Visit) -> Move:
        return memory & visit.move if visit.number else memory

    def is_met(self, memory: Move) -> bool:
        return bool(memory)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [frozenset((ANY_CELL, Leg(frozenset({way}), repeats=True)) for way in self.start())]

    @property
    def names_a_direction(self) -> bool:
        return self.heading is not None


class _Turning(NamedTuple):
    directions: Move = frozenset()
    """Those that any move has had."""
    has_two_moves: bool = False


@dataclass(frozen=True)
class Bent(Demand[_Turning]):
    """`straight: false`: some two moves go different ways."""

    key = "straight"

    @classmethod
    def read(cls, entry: Entry) -> "Straight | Bent":
        return Straight.read(entry)

    def write(self) -> object:
        return False

    def say(self, voice: Voice) -> list[str]:
        return [voice("bends")]

    def start(self) -> _Turning:
        return _Turning()

    def follow(self, memory: _Turning, visit: Visit) -> _Turning:
        return _Turning(memory.directions | visit.move, has_two_moves=visit.number >= 2)

    def is_met(self, memory: _Turning) -> bool:
        """Where a narrow grid wraps, a single move has two directions, and that is no bend."""
        return len(memory.directions) > 1 and memory.has_two_moves

    def lower(self, shape: Shape) -> list[Pattern]:
        bends = ((Leg(frozenset({way})), Leg(_EVERY_DIRECTION - {way})) for way in Direction)
        return [frozenset((ANY_CELLS, *bend, ANY_CELLS) for bend in bends)]


class _OfOneVisit(Demand[bool]):
    """A demand that a single visit can meet. The memory is whether one has."""

    @abstractmethod
    def is_met_by(self, visit: Visit) -> bool: ...

    def start(self) -> bool:
        return False

    def follow(self, memory: bool, visit: Visit) -> bool:
        return memory or self.is_met_by(visit)

    def is_met(self, memory: bool) -> bool:
        return memory


@dataclass(frozen=True)
class _AtPlace(Demand[bool]):
    place: Place

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.place(cls.key))

    def write(self) -> object:
        return written(self.place.names)

    def say(self, voice: Voice) -> list[str]:
        return [voice(self.key, where=voice.somewhere(self.place))]


class From(_AtPlace, _OfOneVisit):
    key = "from"

    def is_met_by(self, visit: Visit) -> bool:
        return visit.number == 0 and visit.is_in(self.place)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(Leg(cells=self.place.cells), ANY_CELLS)]


class To(_AtPlace, _OfOneVisit):
    key = "to"

    def is_met_by(self, visit: Visit) -> bool:
        return visit.is_last and visit.is_in(self.place)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, Leg(cells=self.place.cells))]


class Through(_AtPlace, _OfOneVisit):
    key = "through"

    def is_met_by(self, visit: Visit) -> bool:
        return visit.is_in(self.place)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, Leg(cells=self.place.cells), ANY_CELLS)]


class Within(_AtPlace):
    """The memory is whether every cell so far is in the place."""

    key = "within"

    def start(self) -> bool:
        return True

    def follow(self, memory: bool, visit: Visit) -> bool:
        return memory and visit.is_in(self.place)

    def is_met(self, memory: bool) -> bool:
        return memory

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(Leg(cells=self.place.cells, repeats=True))]


@dataclass(frozen=True)
class _InDirection(_OfOneVisit):
    heading: Heading

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.value(cls.key, _heading))

    def write(self) -> object:
        return written(self.heading.names)

    def say(self, voice: Voice) -> list[str]:
        return [voice(self.key, going=self.heading.say(voice.phrases))]

    @property
    def names_a_direction(self) -> bool:
        return True


class FirstMove(_InDirection):
    key = "first-move"

    def is_met_by(self, visit: Visit) -> bool:
        return visit.number == 1 and visit.goes(self.heading)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELL, Leg(self.heading.directions), ANY_CELLS)]


class LastMove(_InDirection):
    key = "last-move"

    def is_met_by(self, visit: Visit) -> bool:
        return visit.is_last and visit.goes(self.heading)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, Leg(self.heading.directions))]


class SomeMove(_InDirection):
    key = "some-move"

    def is_met_by(self, visit: Visit) -> bool:
        return visit.goes(self.heading)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, Leg(self.heading.directions), ANY_CELLS)]


@dataclass(frozen=True)
class NumberedMoves(Demand[int]):
    """The memory is how many of the numbered moves have gone their way."""

    key = "moves"
    moves: tuple[tuple[int, Heading], ...]

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.value(cls.key, _numbered_headings))

    def write(self) -> object:
        return {str(number): written(way.names) for number, way in self.moves}

    def say(self, voice: Voice) -> list[str]:
        return [
            voice("numbered-move", nth=ordinal(number), number=str(number), going=way.say(voice.phrases))
            for number, way in self.moves
        ]

    def start(self) -> int:
        return 0

    def follow(self, memory: int, visit: Visit) -> int:
        is_as_asked = any(number == visit.number and visit.goes(way) for number, way in self.moves)
        return memory + 1 if is_as_asked else memory

    def is_met(self, memory: int) -> bool:
        return memory == len(self.moves)

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(*_times(ANY_CELL, n), Leg(way.directions), ANY_CELLS) for n, way in self.moves]

    @property
    def names_a_direction(self) -> bool:
        return bool(self.moves)


@dataclass(frozen=True)
class Run(Demand[int]):
    """The memory is the length of the current run. Once that is long enough, it stays as it is."""

    key = "run"
    heading: Heading
    moves: int

    @classmethod
    def read(cls, entry: Entry) -> Self:
        node, example = entry.fields[cls.key], "run: {direction: horizontal, moves: 2}"
        fields = values.fields(node, cls.key, ("direction", "moves"), example)
        if len(fields) < 2:
            node.refuse("run needs both direction and moves", f"Write it like `{example}`.")
        # Reading it through the entry gives any error its line.
        way = entry.value(cls.key, lambda *_: _heading(fields["direction"], "direction"))
        return cls(way, values.number(fields["moves"], "moves", 1))

    def write(self) -> object:
        return {"direction": written(self.heading.names), "moves": self.moves}

    def say(self, voice: Voice) -> list[str]:
        if self.moves == 1:
            return SomeMove(self.heading).say(voice)
        return [voice(self.key, going=self.heading.say(voice.phrases), times=voice.times(self.moves))]

    def start(self) -> int:
        return 0

    def follow(self, memory: int, visit: Visit) -> int:
        if self.is_met(memory):
            return memory
        return memory + 1 if visit.goes(self.heading) else 0

    def is_met(self, memory: int) -> bool:
        return memory == self.moves

    def lower(self, shape: Shape) -> list[Pattern]:
        return [_pattern(ANY_CELLS, *_times(Leg(self.heading.directions), self.moves), ANY_CELLS)]

    @property
    def names_a_direction(self) -> bool:
        return True


class _Sides(NamedTuple):
    """The sides of the grid that a path has touched."""

    top: bool = False
    bottom: bool = False
    left: bool = False
    right: bool = False


@dataclass(frozen=True)
class Spans(Demand[_Sides]):
    """Whether the path touches two opposite sides of the grid."""

    key = "spans"
    spans: bool = True

    @classmethod
    def read(cls, entry: Entry) -> Self:
        return cls(entry.value(cls.key, values.truth))

    def write(self) -> object:
        return self.spans

    def say(self, voice: Voice) -> list[str]:
        return [voice("spans" if self.spans else "does_not_span")]

    def start(self) -> _Sides:
        return _Sides()

    def follow(self, memory: _Sides, visit: Visit) -> _Sides:
        row, column = visit.shape.position(visit.cell)
        return _Sides(
            top=memory.top or row == 1,
            bottom=memory.bottom or row == visit.shape.rows,
            left=memory.left or column == 1,
            right=memory.right or column == visit.shape.columns,
        )

    def is_met(self, memory: _Sides) -> bool:
        does_span = (memory.top and memory.bottom) or (memory.left and memory.right)
        return does_span == self.spans

    def lower(self, shape: Shape) -> list[Pattern]:
        top, bottom = (place(shape, f"row {row}").cells for row in (1, shape.rows))
        left, right = (place(shape, f"column {column}").cells for column in (1, shape.columns))
        if not self.spans:
            # A path that does not span keeps off the top or the bottom, and off the left or the right.
            insides = (shape.mask & ~(row | column) for row, column in product((top, bottom), (left, right)))
            return [frozenset((Leg(cells=cells, repeats=True),) for cells in insides)]
        if 1 in (shape.rows, shape.columns):
            return []  # Every cell is on two opposite sides.
        ends = ((top, bottom), (bottom, top), (left, right), (right, left))
        return [frozenset((ANY_CELLS, Leg(cells=a), ANY_CELLS, Leg(cells=b), ANY_CELLS) for a, b in ends)]


DEMANDS: tuple[type[Demand[Any]], ...] = (
    Straight,  # It reads `straight: false` too, and then gives `Bent`.
    FirstMove,
    LastMove,
    NumberedMoves,
    SomeMove,
    Run,
    From,
    To,
    Through,
    Within,
    Spans,
)
"""One for each key, in the order in which they are written and said."""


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
