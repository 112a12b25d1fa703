"""Each primitive as clauses, posted as "if this literal, it holds". Nesting needs nothing more."""

from collections.abc import Iterable
from functools import cache, partial
from typing import assert_never

from reconstruct.board.masks import cells_of
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import (
    And,
    CellCount,
    Fails,
    HasCover,
    HasPath,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    Primitive,
)
from reconstruct.puzzle.symmetry import symmetries_keeping
from reconstruct.solver.deduction.automaton import Automaton, Options, automaton_of
from reconstruct.solver.deduction.breaches import Tested, breaches
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat.cells import CellVariables
from reconstruct.solver.sat.copies import Copies
from reconstruct.solver.sat.copy_words import CopyWords
from reconstruct.solver.sat.cover_clauses import require_cover
from reconstruct.solver.sat.formula import TRUE, Assignment, Formula
from reconstruct.solver.sat.jokers import new_jokers
from reconstruct.solver.sat.paths import Row, forbid_paths, forbid_walks, require_path
from reconstruct.solver.sat.symmetry import break_symmetry

_ANCHORS = 4


class Encoding:
    def __init__(
        self, formula: Formula, puzzle: Puzzle, census: Census, deadline: Deadline, *, by_copies: bool = False
    ) -> None:
        self.formula = formula
        self.by_copies = by_copies
        self.jokers = new_jokers(formula, census) if by_copies else []
        self.variables = CellVariables(formula, puzzle, census, deadline, self.jokers if by_copies else None)
        self.automaton = partial(automaton_of, shape=puzzle.shape, alphabet=puzzle.alphabet)
        self._holds_any = cache(self.variables.holds_any)
        self._puzzle = puzzle
        self._census = census
        self._deadline = deadline
        self._copy_words = None
        if by_copies:
            self._copy_words = CopyWords(formula, Copies(self.variables, self.jokers, deadline))
        self._anchors: dict[str, Row] = {}
        self._forbidden: list[tuple[Automaton, int]] = []
        self._tested: list[tuple[Tested, int]] = []

    def post(self, primitive: Primitive, when: int = TRUE) -> None:
        self._deadline.check()
        match primitive:
            case HasPath():
                self._require(primitive, when)
            case NoPath(path):
                self._forbidden.append((self.automaton(path), when))
            case CellCount():
                self._count(primitive, when)
            case HasCover():
                require_cover(self.variables, primitive, when, self._deadline)
            case OnePlace() | NoWords() | Fails():
                self._tested.append((primitive, when))
            case And(parts):
                for part in parts:
                    self.post(part, when)
            case Or(parts):
                chosen = [self.formula.boolean() for _ in parts]
                self.formula.clause(~when, *chosen)
                for part, literal in zip(parts, chosen, strict=True):
                    self.post(part, literal)
            case _:
                assert_never(primitive)

    def require_word(self, word: HasPath) -> None:
        """Post a word that is a clue of the puzzle in its own right, and so was counted by the census."""
        tiles = self._census.spelling(word.word)
        has_one_spelling = all(tiles) and "".join(tiles) == word.word
        if self._copy_words and has_one_spelling and not word.patterns:
            self._anchors = self._copy_words.require(tiles, word.revisit) | self._anchors
        else:
            self.post(word)

    def require_runs(self, words: Iterable[HasPath], deadline: Deadline) -> None:
        """Post the short runs of letters in such words, which on copies cost far less than the words."""
        if self._copy_words:
            for word in words:
                deadline.check()
                self._copy_words.require_runs(self._census.spelling(word.word), word.revisit)

    def forbid_what_is_seen(self, assignment: Assignment, grid: Options) -> bool:
        """A forbidden word or a breach costs no clauses until a candidate has it. Says if this has any."""
        is_breached = self._post_breaches(assignment)
        seen = [
            (word, when)
            for word, when in self._forbidden
            if assignment.holds(when) and word.has_path(grid, self._deadline)
        ]
        for automaton, when in seen:
            self._deadline.check()
            if automaton.must_not_revisit:
                forbid_paths(self.variables, automaton, when, grid, self._deadline)
            else:
                forbid_walks(self.variables, automaton, when)
        return is_breached or bool(seen)

    def break_symmetry(self) -> None:
        """Anchor on the letters that are likeliest to be alone and that have the most partners."""
        least, partners = self._census.least, self._census.partners
        tiles = sorted(self._anchors, key=lambda tile: (least[tile] > 1, -len(partners.get(tile, ()))))
        anchors = [self._anchors[tile] for tile in tiles[:_ANCHORS]]
        break_symmetry(self.formula, symmetries_keeping(self._puzzle.primitives, self._puzzle.shape), anchors)

    def _post_breaches(self, assignment: Assignment) -> bool:
        grid = self.variables.grid(assignment)
        seen = [
            (breach, when)
            for primitive, when in self._tested
            if assignment.holds(when)
            for breach in breaches(primitive, grid, self._deadline)
        ]
        for breach, when in seen:
            self.post(breach, when)
        return bool(seen)

    def _require(self, word: HasPath, when: int) -> None:
        automaton = self.automaton(word)
        rows = require_path(self.variables, automaton, when)
        if when == TRUE and not word.patterns:
            for state in automaton.certain:
                self._anchors.setdefault(state.tile, rows[state])

    def _count(self, count: CellCount, when: int) -> None:
        formula, hits = self.formula, []
        for cell in cells_of(count.cells):
            beside = TRUE
            if count.beside is not None:
                neighbours = self._puzzle.shape.neighbours[cell]
                beside = formula.any_of(self._holds_any(near, count.beside) for near in neighbours)
            hits.append(formula.all_of(self._holds_any(cell, count.tiles), beside))
        if count.least == 1 and count.most >= len(hits):
            formula.clause(~when, *hits)
        else:
            formula.total(hits, count.least, count.most, when=when)
