"""Primitives that are too large to be given a cost, and what is scored in their place.

Whatever meets a primitive meets its relaxed form, so every solution costs nothing. A grid that costs
nothing may still break the primitive, and it is then caught by `breaches` or by the checker.
"""

from collections import Counter

from reconstruct.board.shape import Shape
from reconstruct.puzzle.primitives import (
    And,
    CellCount,
    Fails,
    HasCover,
    HasWord,
    NoWords,
    OnePlace,
    Or,
    PartCount,
    Primitive,
    Reads,
)
from reconstruct.text.letters import letters_of

_TRUE = And(())


def relaxed(primitive: Primitive, shape: Shape) -> Primitive:
    """It holds no cover, `OnePlace` or `NoWords`, nor the opposite of one."""
    match primitive:
        case HasCover():
            return _words_and_letters(primitive, shape)
        case Fails(Reads() | HasWord()):
            return primitive
        case OnePlace() | NoWords() | Fails():
            return _TRUE
        case And(parts) | Or(parts):
            return type(primitive)(tuple(relaxed(part, shape) for part in parts))
        case PartCount(parts, least, most):
            # A relaxed part may seem to hold when it does not, so it is left out, and may go either way.
            exact = tuple(part for part in parts if relaxed(part, shape) == part)
            left_out = len(parts) - len(exact)
            return PartCount(exact, max(0, least - left_out), most)
        case _:
            return primitive


def _words_and_letters(cover: HasCover, shape: Shape) -> And:
    """Each word has a path, and the grid has just the letters of the words."""
    letters = Counter(letter for path in cover.paths for letter in letters_of(path.word))
    needs_long_tiles = letters.total() != len(shape.cells)
    if needs_long_tiles:
        return And(cover.paths)
    counts = (
        CellCount(shape.mask, frozenset({letter}), copies, copies) for letter, copies in letters.items()
    )
    return And((*cover.paths, *counts))
