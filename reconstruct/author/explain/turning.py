"""What turning or mirroring the grid does to a statement."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from reconstruct.board.masks import union
from reconstruct.board.relations import Relation
from reconstruct.board.shape import Shape
from reconstruct.board.symmetry import Symmetry, symmetries
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import CellCount, HasPath, HasWord, Pattern, Primitive
from reconstruct.puzzle.symmetry import symmetries_keeping, turned_pattern


def is_oriented(primitive: Primitive, shape: Shape) -> bool:
    """Whether it matters to the primitive which way round the grid is."""
    if isinstance(primitive, HasPath) and not primitive.patterns:
        return False
    return len(_turns_keeping(primitive, shape)) < len(symmetries(shape))


def harmless_turns(puzzle: Puzzle) -> tuple[Symmetry, ...]:
    """The symmetries that turn each clue into itself, and so every answer into an answer."""
    shape = puzzle.shape
    turns = symmetries(shape)
    for clue in puzzle.clues:
        primitive = puzzle.lower(clue.condition)
        if is_oriented(primitive, shape):
            turns = tuple(turn for turn in turns if turn in _turns_keeping(primitive, shape))
    return turns


@lru_cache(maxsize=1024)
def loosened(primitive: Primitive, shape: Shape) -> Primitive | None:
    """What an oriented primitive says of the grid whichever way round it is drawn, if anything."""
    turns = symmetries(shape)
    match primitive:
        case HasPath(patterns=patterns) | HasWord(patterns=patterns):
            return replace(primitive, patterns=tuple(_any_way_round(each, turns) for each in patterns))
        case CellCount(cells=cells, least=least, related=related) if least:
            anywhere = orbit(cells, turns)
            touching = tuple(each for each in related if each.relation is Relation.TOUCHES)
            if anywhere == shape.mask and not touching:
                return None
            return CellCount(anywhere, primitive.tiles, 1, anywhere.bit_count(), touching)
    return None


def orbit(cells: int, turns: Sequence[Symmetry]) -> int:
    """Every cell that one of the turns takes one of the cells to."""
    return union(turn.move(cells) for turn in turns)


def _any_way_round(pattern: Pattern, turns: Sequence[Symmetry]) -> Pattern:
    return frozenset(legs for turn in turns for legs in turned_pattern(pattern, turn))


@lru_cache(maxsize=1024)
def _turns_keeping(primitive: Primitive, shape: Shape) -> list[Symmetry]:
    return symmetries_keeping([primitive], shape)
