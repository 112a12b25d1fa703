"""Each kind of condition as clauses.

A condition is posted as "if this literal, it is true" or "if this literal, it is false". `not` swaps
the two and `any` makes new literals, so nesting needs nothing more.
"""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import assert_never

from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import AnyOf, Condition, Different, Letter, Not, Puzzle, Same, Word
from reconstruct.puzzle.symmetry import clue_symmetries
from reconstruct.solver.automaton import Automaton
from reconstruct.solver.census import Census, Options
from reconstruct.solver.cpsat.cells import CellVariables
from reconstruct.solver.cpsat.copies import Copies
from reconstruct.solver.cpsat.formula import TRUE, Assignment, Formula
from reconstruct.solver.cpsat.paths import Row, forbid_paths, forbid_walks, require_path
from reconstruct.solver.cpsat.symmetry import break_symmetry

_ANCHORS = 4


class Model:
    def __init__(
        self, puzzle: Puzzle, census: Census, deadline: Deadline, *, by_copies: bool = False
    ) -> None:
        self.formula = Formula()
        self.variables = CellVariables(self.formula, puzzle, census)
        self.automaton = cache(lambda word: Automaton(word, puzzle.shape, puzzle.alphabet, deadline))
        self._puzzle = puzzle
        self._census = census
        self._deadline = deadline
        self._copies = Copies(self.variables) if by_copies else None
        self._long_tiles = [tile for tile in puzzle.alphabet if len(tile) > 1]
        self._anchors: dict[str, Row] = {}
        self._forbidden: list[tuple[Automaton, int]] = []

    def post(self, condition: Condition, truth: bool = True, when: int = TRUE) -> None:
        self._deadline.check()
        match condition:
            case Word() if truth:
                self._require(condition, when)
            case Word():
                self._forbidden.append((self.automaton(condition), when))
            case Letter():
                self._letter(condition, truth, when)
            case Same(at):
                self._same(sorted(at.members), truth, when)
            case Different(at):
                self._different(sorted(at.members), truth, when)
            case AnyOf(options):
                chosen = self._one_of(len(options), when) if truth else [when] * len(options)
                for option, literal in zip(options, chosen, strict=True):
                    self.post(option, truth, literal)
            case Not(inner):
                self.post(inner, not truth, when)
            case _:
                assert_never(condition)

    def require_words(self, words: Iterable[Word], deadline: Deadline) -> None:
        """Post words that are clues of the puzzle in their own right, and so were counted by the census."""
        for word in words:
            deadline.check()
            if self._copies and word.is_plain and not any(tile in word.word for tile in self._long_tiles):
                rows = self._copies.require(word.word, word.may_revisit(self._puzzle.shape))
                self._anchors = rows | self._anchors
            else:
                self.post(word)
        if self._copies:
            self._copies.limit_links()

    def forbid_words_seen(self, assignment: Assignment, grid: Options) -> bool:
        """A forbidden word costs no clauses until a candidate has it. Says whether this one has any."""
        seen = [
            (word, when) for word, when in self._forbidden if assignment.holds(when) and word.has_path(grid)
        ]
        for automaton, when in seen:
            self._deadline.check()
            if automaton.must_not_revisit:
                forbid_paths(self.variables, automaton, when, grid)
            else:
                forbid_walks(self.variables, automaton, when)
        return bool(seen)

    def break_symmetry(self) -> None:
        """Anchor on the letters that are likeliest to be alone and that have the most partners."""
        least, partners = self._census.least, self._census.partners
        tiles = sorted(self._anchors, key=lambda tile: (least[tile] > 1, -len(partners.get(tile, ()))))
        anchors = [self._anchors[tile] for tile in tiles[:_ANCHORS]]
        break_symmetry(self.formula, clue_symmetries(self._puzzle), anchors)

    def _one_of(self, count: int, when: int) -> list[int]:
        literals = [self.formula.boolean() for _ in range(count)]
        self.formula.clause(~when, *literals)
        return literals

    def _require(self, word: Word, when: int) -> None:
        automaton = self.automaton(word)
        rows = require_path(self.variables, automaton, when)
        if when == TRUE and word.is_plain:
            for node in automaton.certain:
                self._anchors.setdefault(node.tile, rows[node])

    def _letter(self, letter: Letter, truth: bool, when: int) -> None:
        formula, shape = self.formula, self._puzzle.shape
        holds_any = cache(self.variables.holds_any)
        hits = []
        for cell in letter.cells(shape):
            beside = TRUE
            if letter.touches:
                beside = formula.any_of(holds_any(near, letter.touches) for near in shape.neighbours[cell])
            hits.append(formula.all_of(holds_any(cell, letter.tiles), beside))
        if letter.count is None and truth:
            formula.clause(~when, *hits)
        elif letter.count is None or truth:
            formula.total(hits, letter.count or 0, letter.count or 0, when=when)
        else:
            fewer, more = self._one_of(2, when)
            formula.total(hits, 0, letter.count - 1, when=fewer)
            formula.total(hits, letter.count + 1, len(hits), when=more)

    def _same(self, cells: list[int], truth: bool, when: int) -> None:
        for tile in self._puzzle.alphabet:
            row = [self.variables.holds(cell, tile) for cell in cells]
            if truth:
                for one, other in pairwise(row + row[:1]):
                    self.formula.clause(~when, ~one, other)
            else:
                self.formula.clause(~when, *(~literal for literal in row))

    def _different(self, cells: list[int], truth: bool, when: int) -> None:
        rows = [[self.variables.holds(cell, tile) for cell in cells] for tile in self._puzzle.alphabet]
        if truth:
            for row in rows:
                self.formula.total(row, 0, 1, when=when)
        else:
            for row, repeated in zip(rows, self._one_of(len(rows), when), strict=True):
                self.formula.total(row, 2, len(row), when=repeated)
