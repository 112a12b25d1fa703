"""Cutting a clue into statements, and picking the rules that read each one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product, takewhile

from reconstruct.author.explain.marks import Claim, Ruling
from reconstruct.author.explain.rule import Grade, Rule
from reconstruct.author.explain.rules.claims import ClaimList, Clash, JudgeClaim, TallyClaims
from reconstruct.author.explain.rules.quotas import Quota
from reconstruct.author.explain.rules.reading import Read, Spot, WordEnd
from reconstruct.author.explain.rules.relations import Relate, SideBySide
from reconstruct.author.explain.rules.tracing import Gap, Line, OneMove, Trace
from reconstruct.author.explain.rules.word_lists import Fit, FitWithNotes, TraceUnknown
from reconstruct.author.explain.statement import Holds, Statement
from reconstruct.author.explain.turning import is_oriented, loosened
from reconstruct.board.masks import union
from reconstruct.board.relations import Relation
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.each import ForEach
from reconstruct.puzzle.kinds.all_of import AllOf
from reconstruct.puzzle.kinds.any_of import AnyOf
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.some_of import SomeOf
from reconstruct.puzzle.primitives import (
    ANY_CELL,
    ANY_TILE,
    STRAIGHT,
    CellCount,
    HasPath,
    HasWord,
    Leg,
    Primitive,
    Reads,
    Related,
)
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.solver.deduction.propagation import Propagator

_EASY_AND_MEDIUM = (Grade.EASY, Grade.MEDIUM)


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

    def of(self, statement: Statement) -> Iterator[Rule]:
        """The rules for a statement. One that is made of several is read one part at a time."""
        condition = statement.condition
        if isinstance(condition, AllOf | ForEach):
            for part in condition.nested():
                yield from self.of(self._nested(statement, part))
        elif isinstance(condition, Not) and isinstance(condition.condition, AnyOf):
            for part in condition.condition.nested():
                yield from self.of(self._nested(statement, Not(part)))
        elif isinstance(condition, SomeOf):
            yield from self._of_claims(statement, condition)
        else:
            for form in self._forms(statement):
                yield from self._of_primitive(form)
            yield from self._of_letters_and_moves(statement)

    def _of_claims(self, whole: Statement, condition: SomeOf) -> Iterator[Rule]:
        claims = {Claim(number): self._nested(whole, part) for number, part in enumerate(condition.parts, 1)}
        claim_list = ClaimList(whole, claims, condition.count)
        for truth in (True, False):
            yield TallyClaims(claim_list, truth)
            yield Clash(claim_list, truth, self._propagator)
        for claim, statement in claims.items():
            for grade in _EASY_AND_MEDIUM:
                yield JudgeClaim(claim_list, claim, self._propagator, grade)
            denial = self._nested(whole, Not(statement.condition))
            yield from self.of(replace(statement, provided=Ruling(claim, True)))
            yield from self.of(replace(denial, provided=Ruling(claim, False)))

    def _of_primitive(self, statement: Statement) -> Iterator[Rule]:
        propagator = self._propagator
        match statement.primitive:
            case HasPath(patterns=patterns) if any(pattern <= STRAIGHT for pattern in patterns):
                yield Line(statement, propagator)
            case HasPath():
                yield Gap(statement, propagator)
                yield Trace(statement, propagator)
            case HasWord():
                yield TraceUnknown(statement, propagator)
            case Reads(cells=cells):
                yield Fit(statement, propagator)
                for slot in range(len(cells)):
                    yield FitWithNotes(statement, propagator, slot, by_heart=True)
                    yield FitWithNotes(statement, propagator, slot, by_heart=False)
            case CellCount() as count:
                yield from self._of_count(statement, count)
            case _:
                yield Read(statement, propagator)

    def _of_count(self, statement: Statement, count: CellCount) -> Iterator[Rule]:
        if count.least and count.beside and len(count.related) == 1 and not statement.provided:
            # The rules on partners already take this one tile at a time.
            yield Read(statement, self._propagator)
        elif count.related:
            yield from self._of_relation(statement, count)
        elif len(count.tiles) == 1 and count == CellCount.somewhere(count.cells, *count.tiles):
            yield Spot(statement, self._propagator)
        else:
            yield Read(statement, self._propagator)
            if len(count.tiles) > 1:
                yield Quota(statement, self._propagator)

    def _of_relation(self, statement: Statement, count: CellCount) -> Iterator[Rule]:
        """A tile that the clue names by itself has rules of its own. A group, such as the vowels, has not."""
        groups = [count.tiles, *(related.tiles for related in count.related)]
        for tile in self._puzzle.alphabet:
            if frozenset({tile}) in groups:
                for grade in _EASY_AND_MEDIUM:
                    yield Relate(statement, self._propagator, tile, grade)
        if not all(len(group) == 1 and group <= set(self._puzzle.alphabet) for group in groups):
            yield Read(statement, self._propagator)

    def _of_letters_and_moves(self, statement: Statement) -> Iterator[Rule]:
        """The rules for what a word clue says of one letter or one move, which are easier than the whole."""
        path = statement.primitive
        if isinstance(path, HasWord) and isinstance(statement.condition, UnknownWord):
            path = statement.condition.lower_path(self._puzzle.shape)
        if not isinstance(path, HasPath) or not self.letters_of_long_tiles.isdisjoint(path.word):
            return
        yield from self._of_letters(statement, path)
        yield from self._of_moves(statement, path)
        if statement.provided or isinstance(statement.primitive, HasWord):
            # The rules on partners know only the words that are certain from the start.
            yield from self._of_pairs(statement, path)

    def _of_letters(self, statement: Statement, path: HasPath) -> Iterator[Rule]:
        word = path.word
        for index, leg in _fixed_legs(path):
            if leg.cells != ANY_CELL.cells and word[index] != ANY_TILE:
                for form in self._forms(self._part(statement, CellCount.somewhere(leg.cells, word[index]))):
                    yield WordEnd(form, self._propagator, word, is_start=index == 0)
        for pattern in path.patterns:
            cells = union(leg.cells for legs in pattern for leg in legs)
            if cells != ANY_CELL.cells:
                for tile in dict.fromkeys(word.replace(ANY_TILE, "")):
                    for form in self._forms(self._part(statement, CellCount.somewhere(cells, tile))):
                        yield Spot(form, self._propagator)

    def _of_moves(self, statement: Statement, path: HasPath) -> Iterator[Rule]:
        for index, leg in _fixed_legs(path):
            pair = path.word[index - 1 : index + 1]
            if leg.directions and index and ANY_TILE not in pair:
                move = HasPath(pair, revisit=False, patterns=(frozenset({(ANY_CELL, leg)}),))
                for form in self._forms(self._part(statement, move)):
                    yield OneMove(form, self._propagator, path.word)

    def _of_pairs(self, statement: Statement, path: HasPath) -> Iterator[Rule]:
        everywhere = self._puzzle.shape.mask
        tiles = set(self._puzzle.alphabet)
        for first, second in dict.fromkeys(pairwise(path.word)):
            if first in tiles and second in tiles:
                touching = (Related(Relation.TOUCHES, frozenset({second})),)
                pair = self._part(
                    statement, replace(CellCount.somewhere(everywhere, first), related=touching)
                )
                for tile, grade in product((first, second), _EASY_AND_MEDIUM):
                    yield SideBySide(pair, self._propagator, tile, grade)

    def _forms(self, statement: Statement) -> Iterator[Statement]:
        """The statement, and what is left of it while the grid is loose."""
        yield statement
        if self._may_be_loose and statement.holds is Holds.RIGHT_WAY_ROUND:
            remainder = loosened(statement.primitive, self._puzzle.shape)
            if remainder:
                yield replace(statement, primitive=remainder, holds=Holds.WHILE_LOOSE)

    def _nested(self, whole: Statement, condition: Condition) -> Statement:
        return replace(self._part(whole, self._puzzle.lower(condition)), condition=condition)

    def _part(self, whole: Statement, primitive: Primitive) -> Statement:
        """A part depends on the way round only if the whole does too: "each row and column" does not."""
        holds = whole.holds if is_oriented(primitive, self._puzzle.shape) else Holds.ALWAYS
        return replace(whole, primitive=primitive, holds=holds)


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
