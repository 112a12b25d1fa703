"""Each primitive as clauses, posted as "if this literal, it holds". Nesting needs nothing more."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import (
    And,
    CellCount,
    Fails,
    HasCover,
    HasPath,
    HasWord,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    PartCount,
    Primitive,
    Reads,
    negated,
)
from reconstruct.puzzle.symmetry import symmetries_keeping
from reconstruct.solver.deduction.automaton import Automaton, State, automaton_of
from reconstruct.solver.deduction.breaches import Tested, breaches
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.sat.cells import CellVariables
from reconstruct.solver.sat.copies import Copies
from reconstruct.solver.sat.copy_words import CopyWords
from reconstruct.solver.sat.counts import require_count
from reconstruct.solver.sat.cover_clauses import require_cover
from reconstruct.solver.sat.formula import TRUE, Assignment, Formula
from reconstruct.solver.sat.jokers import new_jokers
from reconstruct.solver.sat.paths import Row, forbid_paths, forbid_walks, require_path
from reconstruct.solver.sat.spellings import forbid_reading, require_reading, require_word_on_path
from reconstruct.solver.sat.symmetry import break_symmetry

_ANCHORS = 4
"""Each anchor spends some of the symmetry, and after four there is seldom any left."""


class Deferred(NamedTuple):
    """A primitive that has no clauses yet, and the literal on which it depends."""

    primitive: NoPath | Tested
    when: int


class LaidWord(NamedTuple):
    """A word that has been posted on cells, and the literals that say where its path runs."""

    word: str
    rows: dict[State, Row]


class Encoding:
    """A puzzle's cells as variables of a formula, to which its clues are then posted one by one.

    What forbids a word is *deferred*, since it takes many clauses and a candidate seldom breaks it. So a
    solution of the formula is a solution of the clues only once `forbid_what_is_seen` has nothing to add.
    """

    def __init__(
        self, formula: Formula, puzzle: Puzzle, census: Census, deadline: Deadline, *, on_copies: bool = False
    ) -> None:
        self.formula = formula
        self.on_copies = on_copies
        self.jokers = new_jokers(formula, census) if on_copies else []
        self.variables = CellVariables(formula, puzzle, census, deadline, self.jokers if on_copies else None)
        self.deferred: list[Deferred] = []
        self.laid_words: list[LaidWord] = []
        self._puzzle = puzzle
        self._census = census
        self._copy_words = CopyWords(formula, Copies(self.variables, self.jokers)) if on_copies else None
        self._anchors: dict[str, Row] = {}
        """For some tiles, where one letter of a plain word lies. See `symmetry`."""

    def automaton(self, path: HasPath) -> Automaton:
        return automaton_of(path, self._puzzle.shape, self._puzzle.alphabet)

    def post(self, primitive: Primitive, when: int = TRUE) -> None:
        self.variables.deadline.check()
        match primitive:
            case HasPath():
                self._lay_on_cells(primitive, when)
            case CellCount():
                require_count(self.variables, primitive, when)
            case Reads():
                require_reading(self.variables, primitive, when)
            case Fails(Reads() as reads):
                forbid_reading(self.variables, reads, when)
            case HasWord():
                require_word_on_path(self.variables, primitive, when)
            case HasCover():
                require_cover(self.variables, primitive, when)
            case NoPath() | OnePlace() | NoWords() | Fails():
                self.deferred.append(Deferred(primitive, when))
            case And(parts):
                for part in parts:
                    self.post(part, when)
            case Or(parts):
                chosen = [self.formula.boolean() for _ in parts]
                self.formula.clause(~when, *chosen)
                for part, literal in zip(parts, chosen, strict=True):
                    self.post(part, literal)
            case PartCount():
                self._count_parts(primitive, when)
            case _:
                assert_never(primitive)

    def require_word(self, word: HasPath) -> None:
        """Post a word that is a clue of the puzzle in its own right, and so was counted by the census."""
        self.variables.deadline.check()
        tiles = self._census.spelling(word.word)
        has_one_spelling = all(tiles) and "".join(tiles) == word.word
        if self._copy_words and has_one_spelling and not word.patterns:
            self._anchors = self._copy_words.require(tiles, word.revisit) | self._anchors
        else:
            self.post(word)

    def require_runs(self, words: Iterable[HasPath]) -> None:
        """Post the short runs of letters in such words, which on copies cost far less than the words."""
        if self._copy_words:
            for word in words:
                self.variables.deadline.check()
                self._copy_words.require_runs(self._census.spelling(word.word), word.revisit)

    def forbid_what_is_seen(self, assignment: Assignment) -> bool:
        """Add clauses against whatever is deferred and that this candidate breaks. Says if it breaks any."""
        grid = self.variables.grid(assignment)
        deadline = self.variables.deadline
        is_flawed = False
        for primitive, when in self._in_force(assignment):
            if not isinstance(primitive, NoPath):
                for breach in breaches(primitive, grid, deadline):
                    self.post(breach, when)
                    is_flawed = True
        # Forbidden words come second, since a breach may have just added some.
        tiles = Tracer(grid).masks
        for primitive, when in self._in_force(assignment):
            if isinstance(primitive, NoPath):
                automaton = self.automaton(primitive.path)
                if not automaton.has_path(tiles, deadline):
                    continue
                if automaton.must_not_revisit:
                    forbid_paths(self.variables, automaton, when, tiles, deadline)
                else:
                    forbid_walks(self.variables, automaton, when)
                is_flawed = True
        return is_flawed

    def break_symmetry(self) -> None:
        """Anchor on the letters that are likeliest to be alone and that have the most partners."""

        def rank(tile: str) -> tuple[bool, int]:
            repeats = self._census.least[tile] > 1
            return repeats, -len(self._census.partners.get(tile, ()))

        best_tiles = sorted(self._anchors, key=rank)[:_ANCHORS]
        group = symmetries_keeping(self._puzzle.primitives, self._puzzle.shape)
        break_symmetry(self.formula, group, [self._anchors[tile] for tile in best_tiles])

    def _in_force(self, assignment: Assignment) -> list[Deferred]:
        return [each for each in self.deferred if assignment.holds(each.when)]

    def _lay_on_cells(self, word: HasPath, when: int) -> None:
        automaton = self.automaton(word)
        rows = require_path(self.variables, automaton, when)
        self.laid_words.append(LaidWord(word.word, rows))
        if when == TRUE and not word.patterns:
            for state in automaton.certain:
                self._anchors.setdefault(state.tile, rows[state])

    def _count_parts(self, count: PartCount, when: int) -> None:
        """A lower bound needs the parts that are counted to hold, and an upper bound the others to fail."""
        formula = self.formula
        counted = [formula.boolean() for _ in count.parts]
        formula.total(counted, count.least, count.most, when=when)
        for part, is_counted in zip(count.parts, counted, strict=True):
            if count.least > 0:
                self.post(part, formula.all_of(when, is_counted))
            if count.most < len(count.parts):
                self.post(negated(part), formula.all_of(when, ~is_counted))
