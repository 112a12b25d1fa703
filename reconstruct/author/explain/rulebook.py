"""The rules that bear on one puzzle, and the marks that they start from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import permutations

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.proof import outcome, possible_deductions, replay
from reconstruct.author.explain.readings import Readings, whole_statement
from reconstruct.author.explain.rule import Grade, Rule
from reconstruct.author.explain.rules.counting import CountTiles, OnlyLetter, OnlyPlace, Reserved, census_of
from reconstruct.author.explain.rules.fitting import Room, Seating, Shared
from reconstruct.author.explain.rules.neighbours import Ring, Touch, partners_of
from reconstruct.author.explain.rules.reading import Givens, Read
from reconstruct.author.explain.statement import Holds, Statement
from reconstruct.author.explain.toolkit import Toolkit
from reconstruct.author.explain.turning import harmless_turns
from reconstruct.board.symmetry import symmetries
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasPath
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.solver.deduction.word_order import most_informative

_MOST_WORDS_TRACED = 40
"""Tracing is the slowest rule, and a puzzle that lists all of a grid's words has hundreds that add little."""
_FOOTHOLD_CELLS = 2
"""A clue that leaves a letter this few cells is where a person would start."""


class Rulebook:
    """Every rule for a puzzle but the decisions, which the reasoner makes as it needs them."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.puzzle = puzzle
        self.deadline = deadline
        self._census = Census(puzzle)
        self._partners = partners_of(puzzle, deadline)
        self.tiles = sorted(puzzle.alphabet, key=lambda tile: -len(self._partners[tile]))
        """Those with the most partners first, which is where a person starts."""

        propagator = Propagator(puzzle, deadline)
        statements = [whole_statement(puzzle, clue) for clue in puzzle.clues]
        oriented = [statement for statement in statements if statement.holds is Holds.RIGHT_WAY_ROUND]
        self.oriented_readings = [Read(statement, propagator) for statement in oriented]
        """The clues that tell which way round the grid goes."""
        has_givens = any(clue.section == "grid" for clue in puzzle.clues)
        self._may_be_loose = bool(oriented) and not has_givens
        self._readings = Readings(puzzle, propagator, may_be_loose=self._may_be_loose)

        count = CountTiles(puzzle, self._census)
        self.opening: list[Rule] = [Givens(puzzle, propagator), count]
        rules = [count, *self._by_neighbours(), *self._by_clues(statements), *self._by_counting()]
        self._rules = sorted(rules, key=lambda rule: rule.effort)

    def rules(self, toolkit: Toolkit) -> list[Rule]:
        """The rules that the toolkit allows, easiest first."""
        return [rule for rule in self._rules if toolkit.allows(rule)]

    def starts(self) -> list[Marks]:
        """Blank marks for the grid as the clues have it, and for the grid any way round if that is of use.

        A person would try them in that order if a clue gives a foothold, and otherwise in the other.
        """
        if not self._may_be_loose:
            return [self._blank]
        counted = outcome(self._blank, replay(self._blank, self.opening))
        if not any(map(counted.is_owed_once, self.tiles)):
            # A way round is chosen by where it puts a tile that appears once.
            return [self._blank]
        loose = replace(self._blank, turns=symmetries(self.puzzle.shape), loose=True)
        return [self._blank, loose] if self._has_foothold(counted) else [loose, self._blank]

    @cached_property
    def _blank(self) -> Marks:
        blank = Marks.blank(self.puzzle, census_of(self.puzzle).most)
        return replace(blank, turns=harmless_turns(self.puzzle))

    def _has_foothold(self, start: Marks) -> bool:
        """Whether one clue, read alone, places a letter or nearly does."""
        readings = [rule for rule in self.rules(Toolkit(Grade.EASY)) if isinstance(rule, Read)]
        for deduction in possible_deductions(start, readings):
            after = deduction.after
            owed = filter(after.owed, deduction.changed)
            if deduction.places or any(after.open[tile].bit_count() <= _FOOTHOLD_CELLS for tile in owed):
                return True
        return False

    def _by_neighbours(self) -> Iterator[Rule]:
        partners = self._partners
        tiles = [tile for tile in self.tiles if partners[tile]]
        for tile in tiles:
            yield Touch(tile, partners[tile], Grade.EASY)
            yield Touch(tile, partners[tile], Grade.MEDIUM)
        for tile in tiles:
            yield Ring(tile, partners[tile])
        needed_once = [tile for tile in tiles if self._census.least[tile] == 1]
        for tile in needed_once:
            yield Room(tile, partners[tile])
            yield Seating(tile, partners[tile])
        for tile, other in permutations(needed_once, 2):
            common = sorted(partners[tile].keys() & partners[other].keys())
            if len(common) > 1:
                yield Shared(tile, other, common, partners, Grade.EASY)
                yield Shared(tile, other, common, partners, Grade.MEDIUM)

    def _by_clues(self, statements: Sequence[Statement]) -> Iterator[Rule]:
        """The rules for each clue, but for plain words that the rules on partners have made full use of."""
        plain_words: dict[HasPath, Statement] = {}
        for statement in statements:
            primitive = statement.primitive
            if isinstance(primitive, HasPath) and not primitive.patterns:
                plain_words.setdefault(primitive, statement)
            else:
                yield from self._readings.of(statement)
        tangled = [path for path in plain_words if not all(map(self._has_one_cell, path.word))]
        for path in most_informative(tangled, _MOST_WORDS_TRACED, self.deadline):
            yield from self._readings.of(plain_words[path])

    def _has_one_cell(self, letter: str) -> bool:
        """If each letter of a word has just one cell, to itself, its partners say all that the word does."""
        return self._census.is_single(letter) and letter not in self._readings.letters_of_long_tiles

    def _by_counting(self) -> Iterator[Rule]:
        yield from map(OnlyPlace, self.tiles)
        yield from map(OnlyLetter, self.puzzle.shape.cells)
        yield from map(Reserved, self.tiles)
