"""The few statements that every kind of clue is lowered to. The engines know no others.

The opposite of a primitive is another. Sets of cells are masks.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple, assert_never

from reconstruct.board.relations import Relation
from reconstruct.board.shape import Direction
from reconstruct.lexicon.trie import Lexicon
from reconstruct.text.letters import letters_of

ANY_TILE = "."
"""A *blank* in a word: it takes one cell, whatever tile that holds."""

Spelling = tuple[str, ...]
"""A word, cut into tiles."""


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

    @property
    def has_blanks(self) -> bool:
        return ANY_TILE in self.word


def fewest_cells(word: str, tiles: Iterable[str]) -> int:
    """A lower bound on the length of a path that spells the word or pattern with these tiles."""
    blanks = word.count(ANY_TILE)
    longest_tile = max((len(tile) for tile in tiles if tile in word), default=1)
    return blanks + ceil((len(word) - blanks) / longest_tile)


@dataclass(frozen=True)
class NoPath:
    """The opposite of `HasPath`."""

    path: HasPath


class Related(NamedTuple):
    """What is asked of a cell: that it stands in the relation to one that holds one of the tiles."""

    relation: Relation
    tiles: frozenset[str]
    present: bool = True
    """False asks that it stands in the relation to no such cell."""


@dataclass(frozen=True)
class CellCount:
    """From `least` to `most` of the cells hold one of the tiles, and meet all of `related`."""

    cells: int
    tiles: frozenset[str]
    least: int
    most: int
    related: tuple[Related, ...] = ()

    @classmethod
    def somewhere(cls, cells: int, *tiles: str) -> "CellCount":
        return cls(cells, frozenset(tiles), 1, cells.bit_count())

    @property
    def beside(self) -> frozenset[str] | None:
        """The tiles of which a counted cell must touch one, if there are any such."""
        touched = (each.tiles for each in self.related if each.relation is Relation.TOUCHES and each.present)
        return next(touched, None)


@dataclass(frozen=True)
class Reads:
    """The tiles of the cells, in this order, are one of the spellings."""

    cells: tuple[int, ...]
    spellings: frozenset[Spelling]
    """There is at least one, and each has a tile for each cell."""


@dataclass(frozen=True)
class HasWord:
    """The tiles along some path that matches every pattern are one of the spellings."""

    spellings: frozenset[Spelling]
    """There is at least one, and all have the same number of tiles."""
    revisit: bool
    patterns: tuple[Pattern, ...]
    alphabet: tuple[str, ...]

    @property
    def path(self) -> HasPath:
        """What it says of the path, leaving the tiles aside."""
        length = len(next(iter(self.spellings)))
        return HasPath(ANY_TILE * length, self.revisit, self.patterns)

    def path_of(self, word: str) -> HasPath | None:
        """What it says if this, of all its words, is the one; unless the tiles spell that in several ways.

        Where there are Q, U and QU tiles, a path that spells QUIT may have too few tiles, or too many.
        """
        ways_to_spell = [1] + [0] * len(word)
        tiles = [tile for tile in self.alphabet if tile in word]
        for start in range(len(word)):
            for tile in tiles:
                if word.startswith(tile, start):
                    ways_to_spell[start + len(tile)] += ways_to_spell[start]
        return HasPath(word, self.revisit, self.patterns) if ways_to_spell[-1] == 1 else None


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
    """The opposite of a primitive that has no short one."""

    primitive: HasCover | OnePlace | NoWords | Reads | HasWord


@dataclass(frozen=True)
class And:
    """Every part holds. With no parts, it is true."""

    parts: tuple["Primitive", ...]


@dataclass(frozen=True)
class Or:
    """Some part holds. With no parts, it is false."""

    parts: tuple["Primitive", ...]


@dataclass(frozen=True)
class PartCount:
    """From `least` to `most` of the parts hold. A part that is there twice counts twice."""

    parts: tuple["Primitive", ...]
    least: int
    most: int


Simple = HasPath | NoPath | CellCount | Reads | HasWord | HasCover | OnePlace | NoWords | Fails
Primitive = Simple | And | Or | PartCount


def joined(joint: type[And] | type[Or], parts: Iterable[Primitive]) -> Primitive:
    """The parts under `And` or `Or`, with no more nesting than they need."""
    flat = tuple(each for part in parts for each in (part.parts if isinstance(part, joint) else [part]))
    return flat[0] if len(flat) == 1 else joint(flat)


def some_of(parts: Iterable[Primitive], least: int, most: int) -> Primitive:
    """From `least` to `most` of the parts hold: an `And` or an `Or`, where that says the same."""
    parts = tuple(parts)
    if least == len(parts):
        return joined(And, parts)
    if most == 0:
        return joined(And, map(negated, parts))
    if least == 1 and most == len(parts):
        return joined(Or, parts)
    return PartCount(parts, least, most)


def negated(primitive: Primitive) -> Primitive:
    match primitive:
        case HasPath():
            return NoPath(primitive)
        case NoPath(path):
            return path
        case CellCount(cells, _, least, most):
            ranges = _outside(least, most, cells.bit_count())
            return joined(Or, (replace(primitive, least=low, most=high) for low, high in ranges))
        case PartCount(parts, least, most):
            return joined(Or, (some_of(parts, low, high) for low, high in _outside(least, most, len(parts))))
        case HasCover() | OnePlace() | NoWords() | Reads() | HasWord():
            return Fails(primitive)
        case Fails(inner):
            return inner
        case And(parts):
            return joined(Or, map(negated, parts))
        case Or(parts):
            return joined(And, map(negated, parts))
    assert_never(primitive)


def _outside(least: int, most: int, limit: int) -> list[tuple[int, int]]:
    """The ranges of the numbers from 0 to `limit` that are below `least` or above `most`."""
    return [(low, high) for low, high in ((0, least - 1), (most + 1, limit)) if low <= high]


def required(primitive: Primitive) -> tuple[Primitive, ...]:
    """The parts that must each hold."""
    return primitive.parts if isinstance(primitive, And) else (primitive,)


def simple_parts(primitive: Primitive) -> Iterator[Simple]:
    if isinstance(primitive, And | Or | PartCount):
        for part in primitive.parts:
            yield from simple_parts(part)
    else:
        yield primitive


def letters_named(primitive: Primitive) -> Iterator[str]:
    for part in simple_parts(primitive):
        match part:
            case HasPath(word) | NoPath(HasPath(word)) | OnePlace(word):
                yield from (letter for letter in letters_of(word) if letter != ANY_TILE)
            case CellCount(tiles=tiles, related=related):
                for tile in tiles.union(*(each.tiles for each in related)):
                    yield from letters_of(tile)
            case HasCover(paths):
                for path in paths:
                    yield from letters_of(path.word)
            case Fails(inner):
                yield from letters_named(inner)
            case NoWords() | Reads() | HasWord():
                pass  # A word list names no letter of its own accord.
            case _:
                assert_never(part)
