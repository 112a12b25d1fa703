"""The few statements that every kind of clue is lowered to. The engines know no others.

The opposite of a primitive is another. Sets of cells are masks.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, assert_never

from reconstruct.board.shape import Direction
from reconstruct.lexicon.trie import Lexicon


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
class HasCover:
    """The words have paths that between them use every cell exactly once."""

    paths: tuple[HasPath, ...]
    crossing: bool
    """Whether two diagonal moves may cross."""


@dataclass(frozen=True)
class OnePlace:
    """Any two paths that spell the word use the same set of cells."""

    word: str
    revisit: bool


@dataclass(frozen=True)
class NoWords:
    """No word of the lexicon that is long enough has a path under the grid's rules, unless it is excepted."""

    lexicon: Lexicon
    min_length: int
    excepted: frozenset[str]


@dataclass(frozen=True)
class Fails:
    """The opposite of a primitive that has no short one. It can be judged only on a full grid."""

    primitive: HasCover | OnePlace | NoWords


@dataclass(frozen=True)
class And:
    parts: tuple["Primitive", ...]


@dataclass(frozen=True)
class Or:
    parts: tuple["Primitive", ...]


Simple = HasPath | NoPath | CellCount | HasCover | OnePlace | NoWords | Fails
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
        case HasCover() | OnePlace() | NoWords():
            return Fails(primitive)
        case Fails(inner):
            return inner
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
            case HasPath(word) | NoPath(HasPath(word)) | OnePlace(word):
                yield from word
            case CellCount(tiles=tiles, beside=beside):
                yield from "".join(tiles.union(beside or ()))
            case HasCover(paths):
                yield from "".join(path.word for path in paths)
            case Fails(inner):
                yield from letters_named(inner)
            case NoWords():
                pass
            case _:
                assert_never(part)
