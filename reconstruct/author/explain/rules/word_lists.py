"""Reasoning from the words of a list that fit some cells or some pattern."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Technique
from reconstruct.author.explain.rules.reading import Read
from reconstruct.author.explain.statement import Statement
from reconstruct.author.explain.wording import changes, clauses, letters, with_blanks
from reconstruct.board.grid import UNKNOWN
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import ANY_TILE, HasPath, HasWord, Or, Reads
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.solver.deduction.spellings import index_of
from reconstruct.text.phrases import counted, listed

_MOST_LISTED = 6
"""A step names this many words or letters at most, so that it stays short."""
_BY_HEART = 20
"""A person can think of this many words that fit, at a quarter of a glance each."""
_LOOKED_UP = 200
"""A person with a dictionary can go through this many. More is a search, and is told as one."""


class Fit(Read):
    """Some cells spell a word. If all the words that fit the tiles there agree on a cell, it is filled."""

    technique: Technique = "word-list"
    effort = 3
    quotes_notes = True
    says_what_is_left = False

    def __init__(self, statement: Statement, propagator: Propagator) -> None:
        super().__init__(statement, propagator)
        assert isinstance(statement.primitive, Reads)
        self._cells = statement.primitive.cells
        self._spellings = statement.primitive.spellings
        self._index = index_of(self._spellings)

    def _narrow(self, marks: Marks) -> Marks:
        fitting = self._fitting(self._known(marks))
        if not fitting:
            return marks.contradicted()
        for slot, cell in enumerate(self._cells):
            tile, *others = self._index.tiles_in(slot, fitting)
            if not others:
                marks = marks.place(tile, 1 << cell)
        return marks

    def _known(self, marks: Marks) -> dict[int, list[str]]:
        """The tiles that the rule takes each slot of the word to be kept to. It leaves out the others."""
        return {
            slot: marks.candidates(cell)
            for slot, cell in enumerate(self._cells)
            if not marks.empty >> cell & 1
        }

    def _fitting(self, known: Mapping[int, Sequence[str]]) -> int:
        """The spellings that fit, as a mask of their numbers in alphabetical order."""
        fitting = self._index.everything
        for slot, tiles in known.items():
            fitting &= self._index.having(slot, tiles)
        return fitting

    def effort_on(self, marks: Marks) -> float:
        return self.effort + min(self._fitting(self._known(marks)).bit_count(), _BY_HEART) / 4

    def trouble_spot(self, marks: Marks) -> int:
        return mask_of(self._cells)

    def tell(self, before: Marks, after: Marks) -> Reason:
        return self._telling(before, after, self._known(before))

    def nudge(self, before: Marks, after: Marks) -> str:
        return f"Which words fit {self._pattern(before)}?"

    def _telling(self, before: Marks, after: Marks, known: Mapping[int, Sequence[str]]) -> Reason:
        pattern = self._pattern(before)
        notes = [
            _cell_note(before, self._cells[slot], tiles)
            for slot, tiles in known.items()
            if before.empty >> self._cells[slot] & 1
        ]
        if notes:
            pattern += f" where {clauses(notes)}"
        fitting = self._fitting(known)
        in_order = sorted(self._spellings)
        words = ["".join(in_order[number]) for number in islice(cells_of(fitting), _MOST_LISTED)]
        if not fitting:
            return self._quoting("but", f"none fits {pattern}")
        if fitting.bit_count() > _MOST_LISTED:
            finding = f"{counted(fitting.bit_count(), 'word')} fit {pattern}"
        else:
            finding = f"only {listed(words)} {'fits' if len(words) == 1 else 'fit'} {pattern}"
        if after.broken:
            return self._quoting("and", f"{finding}, but that takes a letter which cannot go there")
        if len(words) == 1:
            return self._quoting("and", finding)
        return self._quoting("and", f"{finding}, so {self._news(before, after)}")

    def _news(self, before: Marks, after: Marks) -> str:
        return changes(before, after)

    def _pattern(self, marks: Marks) -> str:
        tiles = (marks.grid.tiles[cell] for cell in self._cells)
        return with_blanks("".join(ANY_TILE if tile == UNKNOWN else tile for tile in tiles))


class FitWithNotes(Fit):
    """Keep one cell of a word to the tiles that it can have, given the notes on the word's other cells."""

    grade = Grade.MEDIUM

    def __init__(self, statement: Statement, propagator: Propagator, slot: int, *, by_heart: bool) -> None:
        """`by_heart` makes the easier form, which waits until so few words fit that all come to mind."""
        super().__init__(statement, propagator)
        self.effort = 6 if by_heart else 12
        self._most_words = _BY_HEART if by_heart else _LOOKED_UP
        self._slot = slot
        self._cell = self._cells[slot]

    def _narrow(self, marks: Marks) -> Marks:
        if not marks.empty >> self._cell & 1:
            return marks
        fitting = self._fitting(self._known(marks))
        if fitting.bit_count() > self._most_words:
            return marks
        if fitting.bit_count() <= 1:
            return super()._narrow(marks)
        tiles = self._index.tiles_in(self._slot, fitting)
        if len(tiles) == 1:
            return marks.place(tiles[0], 1 << self._cell)
        return marks.strike([tile for tile in marks.notes if tile not in tiles], 1 << self._cell)

    def _known(self, marks: Marks) -> dict[int, list[str]]:
        return {slot: marks.candidates(cell) for slot, cell in enumerate(self._cells)}

    def tell(self, before: Marks, after: Marks) -> Reason:
        """Only the notes that make a difference to the words which fit are quoted."""
        known = self._known(before)
        fitting = self._fitting(known)
        for slot in sorted(known, key=lambda slot: -len(known[slot])):
            fewer = {other: tiles for other, tiles in known.items() if other != slot}
            if before.empty >> self._cells[slot] & 1 and self._fitting(fewer) == fitting:
                known = fewer
        return self._telling(before, after, known)

    def _news(self, before: Marks, after: Marks) -> str:
        return _cell_note(after, self._cell, after.candidates(self._cell))


def _cell_note(marks: Marks, cell: int, tiles: Sequence[str]) -> str:
    """`r2c1 holds 'B' or 'C'`."""
    name = marks.shape.name(cell)
    if not tiles:
        return f"no letter is left for {name}"
    ruled_out = [tile for tile in marks.notes if tile not in tiles]
    if len(ruled_out) < min(len(tiles), _MOST_LISTED):
        return f"{name} does not hold {letters(ruled_out, 'or')}"
    if len(tiles) > _MOST_LISTED:
        return f"{name} holds one of {''.join(tiles)}"
    return f"{name} holds {letters(tiles, 'or')}"


class TraceUnknown(Read):
    """Some word of a list can be traced. What holds whichever word it is, holds."""

    technique: Technique = "word-list"
    effort = 10
    grade = Grade.MEDIUM

    def __init__(self, statement: Statement, propagator: Propagator) -> None:
        super().__init__(statement, propagator)
        word = statement.primitive
        assert isinstance(word, HasWord)
        self._candidates: list[HasPath] = []
        """A path for each word, if there are few enough to try one by one."""
        if len(word.spellings) <= _BY_HEART:
            paths = [word.path_of("".join(each)) for each in sorted(word.spellings)]
            if all(paths):
                self._candidates = list(filter(None, paths))

    def _narrow(self, marks: Marks) -> Marks:
        marks_left = super()._narrow(marks)
        if not self._candidates or marks_left.broken:
            return marks_left
        return self._propagator.narrow(marks_left, Or(tuple(self._traceable(marks))))

    def _traceable(self, marks: Marks) -> list[HasPath]:
        return [path for path in self._candidates if not self._propagator.narrow(marks, path).broken]

    def tell(self, before: Marks, after: Marks) -> Reason:
        if after.broken:
            return self._quoting("but", "no such word fits here")
        news = changes(before, after)
        words = [path.word for path in self._traceable(before)]
        if 0 < len(words) <= _MOST_LISTED:
            return self._quoting("and", f"here it can only be {listed(words, 'or')}, so {news}")
        return self._quoting("and", f"whichever word it is, {news}")

    def nudge(self, before: Marks, after: Marks) -> str:
        return "Which words could the marked clue mean, with the letters that you have?"


def only_words(puzzle: Puzzle, clues: Iterable[Clue]) -> dict[str, Clue]:
    """A sentence for each pattern in these clues that just one word fits, with its clue.

    The rules take such a pattern for its word, so the reader must first be told what that is.
    """
    sentences = {}
    for clue in clues:
        for condition in clue.condition.walk():
            if isinstance(condition, UnknownWord) and condition.dictionary:
                path = puzzle.lower(condition)
                if isinstance(path, HasPath):
                    sentences[f"The only word that fits {with_blanks(condition.word)} is {path.word}."] = clue
    return sentences
