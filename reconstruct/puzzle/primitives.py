"""The few statements that every kind of clue is lowered to. The engines know no others.

There is no `not` among them: the opposite of a primitive is another. Sets of cells are masks.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, assert_never

from reconstruct.board.shape import Direction


class Leg(NamedTuple):
    """One cell of a path, or with `repeats` any number of them, and the move that leads to it."""

    directions: frozenset[Direction] | None = None
    """None allows any move, and also the start of the path, to which no move leads."""
    cells: int = -1
    repeats: bool = False


ANY_CELL, ANY_CELLS = Leg(), Leg(repeats=True)

Pattern = frozenset[tuple[Leg, ...]]
"""A regular expression over paths: a path matches if it is made of the legs of one of the alternatives."""


STRAIGHT: Pattern = frozenset((ANY_CELL, Leg(frozenset({each}), repeats=True)) for each in Direction)


@dataclass(frozen=True)
class HasPath:
    """One path spells the word and matches every pattern."""

    word: str
    revisit: bool
    patterns: tuple[Pattern, ...] = ()


@dataclass(frozen=True)
class NoPath:
    path: HasPath


@dataclass(frozen=True)
class CellCount:
    """From `least` to `most` of the cells hold one of the tiles, next to one of `beside` if that is given."""

    cells: int
    tiles: frozenset[str]
    least: int
    most: int
    beside: frozenset[str] | None = None

    @classmethod
    def somewhere(cls, cells: int, *tiles: str) -> "CellCount":
        return cls(cells, frozenset(tiles), 1, cells.bit_count())


@dataclass(frozen=True)
class And:
    parts: tuple["Primitive", ...]


@dataclass(frozen=True)
class Or:
    parts: tuple["Primitive", ...]


Simple = HasPath | NoPath | CellCount
Primitive = Simple | And | Or


def joined(joint: type[And] | type[Or], parts: Iterable[Primitive]) -> Primitive:
    """The parts under `And` or `Or`, with no more nesting than they need."""
    flat = tuple(each for part in parts for each in (part.parts if isinstance(part, joint) else [part]))
    return flat[0] if len(flat) == 1 else joint(flat)


def negated(primitive: Primitive) -> Primitive:
    match primitive:
        case HasPath():
            return NoPath(primitive)
        case NoPath(path):
            return path
        case CellCount(cells, _, least, most):
            outside = ((0, least - 1), (most + 1, cells.bit_count()))
            return joined(Or, (replace(primitive, least=a, most=b) for a, b in outside if a <= b))
        case And(parts):
            return joined(Or, map(negated, parts))
        case Or(parts):
            return joined(And, map(negated, parts))
    assert_never(primitive)


def required(primitive: Primitive) -> tuple[Primitive, ...]:
    """The parts that must each hold."""
    return primitive.parts if isinstance(primitive, And) else (primitive,)


def simple_parts(primitive: Primitive) -> Iterator[Simple]:
    if isinstance(primitive, And | Or):
        for part in primitive.parts:
            yield from simple_parts(part)
    else:
        yield primitive


def letters_named(primitive: Primitive) -> Iterator[str]:
    for part in simple_parts(primitive):
        match part:
            case HasPath(word) | NoPath(HasPath(word)):
                yield from word
            case CellCount(tiles=tiles, beside=beside):
                yield from "".join(tiles.union(beside or ()))
            case _:
                assert_never(part)
