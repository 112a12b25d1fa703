"""How far a puzzle's clues are symmetric."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import assert_never

from reconstruct.board.shape import Shape
from reconstruct.board.symmetry import Symmetry, symmetries
from reconstruct.puzzle.primitives import (
    And,
    CellCount,
    Fails,
    HasCover,
    HasPath,
    Leg,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    Pattern,
    Primitive,
)


def symmetries_keeping(primitives: Iterable[Primitive], shape: Shape) -> list[Symmetry]:
    """The symmetries that turn each primitive into itself, and so turn solutions into solutions."""
    group = list(symmetries(shape))
    for primitive in primitives:
        if not isinstance(primitive, HasPath) or primitive.patterns:
            unturned = _image(primitive, group[0])
            group = [symmetry for symmetry in group if _image(primitive, symmetry) == unturned]
    return group


def turned_pattern(pattern: Pattern, symmetry: Symmetry) -> Pattern:
    def turned(leg: Leg) -> Leg:
        directions = leg.directions and frozenset(symmetry.directions[each] for each in leg.directions)
        return Leg(directions, -1 if leg.cells == -1 else symmetry.move(leg.cells), leg.repeats)

    return frozenset(tuple(map(turned, legs)) for legs in pattern)


def _image(primitive: Primitive, symmetry: Symmetry) -> Hashable:
    """What the primitive becomes, in a form in which the order of its parts does not count."""
    match primitive:
        case HasPath(patterns=patterns):
            return replace(primitive, patterns=tuple(turned_pattern(each, symmetry) for each in patterns))
        case NoPath(path):
            return NoPath, _image(path, symmetry)
        case CellCount(cells):
            return replace(primitive, cells=symmetry.move(cells))
        case HasCover(paths, crossing):
            return HasCover, tuple(_image(path, symmetry) for path in paths), crossing
        case OnePlace() | NoWords():
            return primitive
        case Fails(inner):
            return Fails, _image(inner, symmetry)
        case And(parts) | Or(parts):
            return isinstance(primitive, And), frozenset(_image(part, symmetry) for part in parts)
    assert_never(primitive)
