"""How far a puzzle's clues are symmetric."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import assert_never

from reconstruct.board.relations import turned_relation
from reconstruct.board.shape import Shape
from reconstruct.board.symmetry import Symmetry, symmetries
from reconstruct.puzzle.primitives import (
    ANY_CELL,
    And,
    CellCount,
    Fails,
    HasCover,
    HasPath,
    HasWord,
    Leg,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    PartCount,
    Pattern,
    Primitive,
    Reads,
)


def symmetries_keeping(primitives: Iterable[Primitive], shape: Shape) -> list[Symmetry]:
    """The symmetries that turn each primitive into itself, and so turn solutions into solutions."""
    group = list(symmetries(shape))
    for primitive in primitives:
        if not isinstance(primitive, HasPath) or primitive.patterns:
            unturned = _image(primitive, shape, group[0])
            group = [symmetry for symmetry in group if _image(primitive, shape, symmetry) == unturned]
    return group


def turned_pattern(pattern: Pattern, symmetry: Symmetry) -> Pattern:
    def turned(leg: Leg) -> Leg:
        directions = leg.directions and frozenset(symmetry.directions[each] for each in leg.directions)
        is_anywhere = leg.cells == ANY_CELL.cells
        return Leg(directions, leg.cells if is_anywhere else symmetry.move(leg.cells), leg.repeats)

    return frozenset(tuple(map(turned, legs)) for legs in pattern)


def _image(primitive: Primitive, shape: Shape, symmetry: Symmetry) -> Hashable:
    """What the primitive becomes, in a form in which the order of its parts does not count."""

    def image(part: Primitive) -> Hashable:
        return _image(part, shape, symmetry)

    match primitive:
        case HasPath(patterns=patterns) | HasWord(patterns=patterns):
            return replace(primitive, patterns=tuple(turned_pattern(each, symmetry) for each in patterns))
        case NoPath(path):
            return NoPath, image(path)
        case CellCount(cells, related=related):
            turned = frozenset(
                (turned_relation(shape, each.relation, symmetry), each.tiles, each.present)
                for each in related
            )
            return replace(primitive, cells=symmetry.move(cells), related=()), turned
        case Reads(cells):
            return replace(primitive, cells=tuple(symmetry.cells[cell] for cell in cells))
        case HasCover(paths, crossing):
            return HasCover, tuple(map(image, paths)), crossing
        case OnePlace() | NoWords():
            return primitive
        case Fails(inner):
            return Fails, image(inner)
        case And(parts) | Or(parts):
            return isinstance(primitive, And), frozenset(map(image, parts))
        case PartCount(parts, least, most):
            return PartCount, frozenset(Counter(map(image, parts)).items()), least, most
    assert_never(primitive)
