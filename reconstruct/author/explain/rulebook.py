"""The rules that bear on one puzzle, and the marks that they start from."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, permutations, takewhile

from reconstruct.author.explain.clue_rules import Gap, Givens, Line, OneMove, Read, Trace
from reconstruct.author.explain.counting import Count, OnlyLetter, OnlyPlace, Reserved, census_of
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.neighbours import Ring, Room, Seating, Shared, Touch, partners_of
from reconstruct.author.explain.orientation import harmless_turns, is_oriented, loosened
from reconstruct.author.explain.rule import Grade, Rule, outcome, replay
from reconstruct.board.symmetry import symmetries
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import ANY_CELL, STRAIGHT, CellCount, HasPath, Primitive
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.solver.deduction.word_order import most_informative

_MOST_WORDS_TRACED = 40
_FOOTHOLD_CELLS = 2


class Rulebook:
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.puzzle = puzzle
        self.deadline = deadline
        self._census = Census(puzzle)
        self._propagator = Propagator(puzzle, deadline)
        self._partners = partners_of(puzzle, deadline)
        self._in_long_tiles = {letter for tile in puzzle.alphabet if len(tile) > 1 for letter in tile}
        self.tiles = sorted(puzzle.alphabet, key=lambda tile: -len(self._partners[tile]))
        """Those with the most partners first, which is where a person starts."""

        lowered = [(clue, puzzle.lower(clue.condition)) for clue in puzzle.clues]
        self.oriented_readings = [
            Read(clue, primitive, self._propagator, oriented=True)
            for clue, primitive in lowered
            if is_oriented(primitive, puzzle.shape)
        ]
        """The clues that tell which way round the grid goes."""
        sections = {reading.clue.section for reading in self.oriented_readings}
        self._may_turn = bool(sections) and "grid" not in sections
        self.opening: list[Rule] = [Givens(puzzle), Count(puzzle, self._census)]
        rules = [*self.opening[1:], *self._by_neighbours(), *self._by_clues(lowered), *self._by_counting()]
        self._rules = sorted(rules, key=lambda rule: rule.effort)

    def rules(self, grade: Grade) -> list[Rule]:
        return [rule for rule in self._rules if rule.grade <= grade]

    def starts(self) -> list[Marks]:
        """Blank marks for the grid as the clues have it, and any way round if that is of use.

        A person would try them in that order if a clue places a letter, and otherwise in the other.
        """
        if not self._may_turn:
            return [self._blank]
        loose = replace(self._blank, turns=symmetries(self.puzzle.shape), loose=True)
        return [self._blank, loose] if self.places_a_letter else [loose, self._blank]

    @cached_property
    def places_a_letter(self) -> bool:
        """Whether the givens, or one clue read alone, leave some letter no more than two cells."""
        start = outcome(self._blank, replay(self._blank, self.opening))
        readings = (rule.apply(start) for rule in self.rules(Grade.EASY) if isinstance(rule, Read))
        return any(
            marks.placed[tile] or (marks.owed(tile) and cells.bit_count() <= _FOOTHOLD_CELLS)
            for marks in chain([start], (marks for marks in readings if marks is not start))
            for tile, cells in marks.open.items()
        )

    @cached_property
    def _blank(self) -> Marks:
        puzzle = self.puzzle
        blank = Marks.blank(puzzle, census_of(puzzle).most)
        return replace(blank, turns=harmless_turns(puzzle))

    def _by_neighbours(self) -> Iterator[Rule]:
        partners = self._partners
        tiles = [tile for tile in self.tiles if partners[tile]]
        for grade in (Grade.EASY, Grade.MEDIUM):
            yield from (Touch(tile, partners[tile], grade) for tile in tiles)
        yield from (Ring(tile, partners[tile]) for tile in tiles)
        tiles = [tile for tile in tiles if self._census.least[tile] == 1]
        yield from (Room(tile, partners[tile]) for tile in tiles)
        for tile, other in permutations(tiles, 2):
            if len(common := partners[tile].keys() & partners[other].keys()) > 1:
                yield Shared(tile, other, sorted(common), partners, Grade.EASY)
                yield Shared(tile, other, sorted(common), partners, Grade.MEDIUM)
        yield from (Seating(tile, partners[tile]) for tile in tiles)

    def _by_clues(self, lowered: list[tuple[Clue, Primitive]]) -> Iterator[Rule]:
        plain: dict[HasPath, Clue] = {}
        for clue, primitive in lowered:
            if isinstance(primitive, HasPath) and not primitive.patterns:
                plain.setdefault(primitive, clue)
            else:
                yield from self._readings(clue, primitive)
        tangled = [word for word in plain if not all(map(self._is_simple, word.word))]
        for word in most_informative(tangled, _MOST_WORDS_TRACED, self.deadline):
            yield from self._readings(plain[word], word)

    def _is_simple(self, letter: str) -> bool:
        """Whether its partners say all that a plain word can about it."""
        return self._census.is_single(letter) and letter not in self._in_long_tiles

    def _readings(self, clue: Clue, whole: Primitive) -> Iterator[Rule]:
        shape = self.puzzle.shape
        has_pieces = isinstance(whole, HasPath) and self._in_long_tiles.isdisjoint(whole.word)
        for primitive in (whole, *(_pieces(whole) if isinstance(whole, HasPath) and has_pieces else ())):
            is_piece, oriented = primitive is not whole, is_oriented(primitive, shape)
            yield from self._reading(clue, primitive, is_piece, oriented=oriented)
            if oriented and self._may_turn and (loose := loosened(primitive, shape)):
                yield from self._reading(clue, loose, is_piece, oriented=False, loosened=True)

    def _reading(self, clue: Clue, primitive: Primitive, is_piece: bool, **when: bool) -> list[Rule]:
        if not isinstance(primitive, HasPath):
            return [Read(clue, primitive, self._propagator, **when)]
        is_straight = any(pattern <= STRAIGHT for pattern in primitive.patterns)
        rules = [OneMove] if is_piece else [Line] if is_straight else [Gap, Trace]
        return [rule(clue, primitive, self._propagator, **when) for rule in rules]

    def _by_counting(self) -> Iterator[Rule]:
        yield from map(OnlyPlace, self.tiles)
        yield from map(OnlyLetter, self.puzzle.shape.cells)
        yield from map(Reserved, self.tiles)


def _pieces(path: HasPath) -> Iterator[Primitive]:
    """What the patterns say of one letter or one move, when each letter has a tile to itself."""
    word = path.word
    for legs in (legs for pattern in path.patterns if len(pattern) == 1 for legs in pattern):
        leading, trailing = (takewhile(lambda leg: not leg.repeats, each) for each in (legs, legs[::-1]))
        indexes = range(len(word))
        for index, leg in (*zip(indexes, leading, strict=False), *zip(indexes[::-1], trailing, strict=False)):
            if leg.cells != ANY_CELL.cells:
                yield CellCount.somewhere(leg.cells, word[index])
            if leg.directions and index:
                yield HasPath(word[index - 1 : index + 1], False, (frozenset({(ANY_CELL, leg)}),))
