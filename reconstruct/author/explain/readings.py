"""Cutting a clue into statements, and picking the rules that read each one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile

from reconstruct.author.explain.rules.reading import Read, Spot, WordSpot
from reconstruct.author.explain.rules.tracing import Gap, Line, OneMove, Trace
from reconstruct.author.explain.statement import Holds, Statement
from reconstruct.author.explain.turning import is_oriented, loosened
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.each import ForEach
from reconstruct.puzzle.kinds.all_of import AllOf
from reconstruct.puzzle.primitives import ANY_CELL, STRAIGHT, CellCount, HasPath, Leg, Primitive
from reconstruct.solver.deduction.propagation import Propagator

_Reader = Callable[[Statement, Propagator], Read]
"""Makes the rule that reads a statement."""


def whole_statement(puzzle: Puzzle, clue: Clue) -> Statement:
    """All that a clue says."""
    primitive = puzzle.lower(clue.condition)
    holds = Holds.RIGHT_WAY_ROUND if is_oriented(primitive, puzzle.shape) else Holds.ALWAYS
    return Statement(puzzle=puzzle, clue=clue, condition=clue.condition, primitive=primitive, holds=holds)


class Readings:
    """Makes the rules that read the statements of one puzzle."""

    def __init__(self, puzzle: Puzzle, propagator: Propagator, *, may_be_loose: bool) -> None:
        self._puzzle = puzzle
        self._propagator = propagator
        self._may_be_loose = may_be_loose
        self.letters_of_long_tiles = {each for tile in puzzle.alphabet if len(tile) > 1 for each in tile}

    def of(self, statement: Statement) -> Iterator[Read]:
        """The rules for a statement. One that requires several things is read one thing at a time."""
        if isinstance(statement.condition, AllOf | ForEach):
            for condition in statement.condition.nested():
                yield from self.of(self._nested(statement, condition))
            return
        primitive = statement.primitive
        for reader in _readers(primitive):
            yield from self._read(statement, reader)
        if isinstance(primitive, HasPath) and self.letters_of_long_tiles.isdisjoint(primitive.word):
            yield from self._of_single_legs(statement, primitive)

    def _of_single_legs(self, statement: Statement, path: HasPath) -> Iterator[Read]:
        """The rules for what a word clue says of one letter or one move, which are easier than the whole."""
        word = path.word
        for index, leg in _fixed_legs(path):
            if leg.cells != ANY_CELL.cells:
                spot = self._part(statement, CellCount.somewhere(leg.cells, word[index]))
                yield from self._read(spot, partial(WordSpot, word=word, index=index))
            if leg.directions and index:
                pattern = frozenset({(ANY_CELL, leg)})
                move = HasPath(word[index - 1 : index + 1], revisit=False, patterns=(pattern,))
                yield from self._read(self._part(statement, move), partial(OneMove, whole_word=word))

    def _read(self, statement: Statement, reader: _Reader) -> Iterator[Read]:
        """The rule for the statement, and another for what is left of it while the grid is loose."""
        yield reader(statement, self._propagator)
        if self._may_be_loose and statement.holds is Holds.RIGHT_WAY_ROUND:
            remainder = loosened(statement.primitive, self._puzzle.shape)
            if remainder:
                loose = replace(statement, primitive=remainder, holds=Holds.WHILE_LOOSE)
                yield reader(loose, self._propagator)

    def _nested(self, whole: Statement, condition: Condition) -> Statement:
        return replace(self._part(whole, self._puzzle.lower(condition)), condition=condition)

    def _part(self, whole: Statement, primitive: Primitive) -> Statement:
        """A part depends on the way round only if the whole does too: "each row and column" does not."""
        holds = whole.holds if is_oriented(primitive, self._puzzle.shape) else Holds.ALWAYS
        return replace(whole, primitive=primitive, holds=holds)


def _readers(primitive: Primitive) -> list[_Reader]:
    match primitive:
        case HasPath(patterns=patterns):
            is_straight = any(pattern <= STRAIGHT for pattern in patterns)
            return [Line] if is_straight else [Gap, Trace]
        case CellCount(cells=cells, tiles=tiles) if len(tiles) == 1:
            if primitive == CellCount.somewhere(cells, *tiles):
                return [Spot]
    return [Read]


def _fixed_legs(path: HasPath) -> Iterator[tuple[int, Leg]]:
    """The legs that fall on a known letter, each with that letter's index in the word.

    They are those at either end of a pattern with no alternatives, as far as the first leg that repeats.
    """
    indexes = range(len(path.word))
    for pattern in path.patterns:
        if len(pattern) == 1:
            (legs,) = pattern
            leading = takewhile(lambda leg: not leg.repeats, legs)
            trailing = takewhile(lambda leg: not leg.repeats, reversed(legs))
            yield from zip(indexes, leading, strict=False)
            yield from zip(reversed(indexes), trailing, strict=False)
