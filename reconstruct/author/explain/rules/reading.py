"""Reasoning from one statement at a time."""

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Reason, Rule, Technique
from reconstruct.author.explain.statement import Holds, Statement
from reconstruct.author.explain.wording import changes, clue_name, letter, where, with_blanks
from reconstruct.board.masks import union
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import CellCount, letters_named
from reconstruct.puzzle.traced import Traced
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.text.phrases import capital

_LONGEST_QUOTED = 24
"""A clue of more words than this would fill most of a short step, so the reader is sent to look it up."""


class Givens(Rule):
    """Copy in the cells that the puzzle gives."""

    technique = "given"
    effort = 1
    quotes_notes = True

    def __init__(self, puzzle: Puzzle, propagator: Propagator) -> None:
        self._puzzle = puzzle
        self._clues = [clue for clue in puzzle.clues if clue.section == "grid"]
        self._primitives = [puzzle.lower(clue.condition) for clue in self._clues]
        self._propagator = propagator

    def apply(self, marks: Marks) -> Marks:
        for primitive in self._primitives:
            marks = self._propagator.narrow(marks, primitive)
        return marks

    def tell(self, before: Marks, after: Marks) -> Reason:
        marks = before
        for clue, primitive in zip(self._clues, self._primitives, strict=True):
            marks = self._propagator.narrow(marks, primitive)
            if marks.broken:
                text = f"The given {clue.text} cannot be written in: the rules leave no such letter."
                return Reason(text, [clue])
        noun = "letters" if len(self._clues) > 1 else "letter"
        return Reason(f"Write in the given {noun}.", self._clues)


class Read(Rule):
    """Strike out whatever a statement forbids. Subclasses say the commoner kinds in better words."""

    technique: Technique = "clue"
    effort = 3

    def __init__(self, statement: Statement, propagator: Propagator) -> None:
        self.statement = statement
        self._propagator = propagator

    def apply(self, marks: Marks) -> Marks:
        if not self.statement.bears_on(marks):
            return marks
        after = self._narrow(marks)
        if after is marks:
            return marks
        return _with_last_cells_taken(after, after.changed_since(marks))

    def _narrow(self, marks: Marks) -> Marks:
        return self._propagator.narrow(marks, self.statement.primitive)

    def tell(self, before: Marks, after: Marks) -> Reason:
        if after.broken:
            return self._quoting("but", "that cannot be met here")
        return self._quoting("so", changes(before, after))

    def nudge(self, before: Marks, after: Marks) -> str:
        return "Ask which letters the marked clue still allows there. Only one will do."

    def trouble_spot(self, marks: Marks) -> int:
        return union(marks.placed.get(tile, 0) for tile in letters_named(self.statement.primitive))

    def _quoting(self, link: str, conclusion: str) -> Reason:
        """What the clue says, and what follows. `link` is the word that joins the two."""
        clue, said = self.statement.clue, self.statement.said
        if len(said.split()) > _LONGEST_QUOTED:
            ending = self._proviso or ("" if link == "and" else f"{link} ")
            return Reason(f"Look at {clue_name(clue)}. {capital(ending + conclusion)}.", [clue], [clue])
        if self._proviso:
            return Reason(f"{capital(said)}. {capital(self._proviso)}{conclusion}.", [clue])
        return Reason(f"{capital(said)}, {link} {conclusion}.", [clue])

    def _in_own_words(self, clause: str, *, states_clue: bool) -> Reason:
        """A reason that does not quote the clue. `states_clue` is whether it still says all that is used."""
        clue, source = self.statement.clue, self.statement.source
        text = self._proviso + clause
        if source:
            return Reason(f"{capital(source)}: {text}.", [clue])
        return Reason(f"{capital(text)}.", [clue], [] if states_clue else [clue])

    @property
    def _proviso(self) -> str:
        return "whichever way round the grid ends up, " if self.statement.holds is Holds.WHILE_LOOSE else ""


class Spot(Read):
    """A clue puts a tile in a place."""

    def __init__(self, statement: Statement, propagator: Propagator) -> None:
        super().__init__(statement, propagator)
        assert isinstance(statement.primitive, CellCount)
        (self._tile,) = statement.primitive.tiles
        self._cells = statement.primitive.cells

    def tell(self, before: Marks, after: Marks) -> Reason:
        if after.broken:
            return super().tell(before, after)
        place = where(before.blanked(), self._cells)
        plainly = f"{letter(self._tile)} is {place}"
        news = changes(before, after)
        adds_nothing = news == plainly or self._cells.bit_count() == 1
        sequel = "" if adds_nothing else f", so {news}"
        if self._proviso:
            return self._quoting("so", plainly + sequel)
        if self.statement.provided and adds_nothing:
            return self._in_own_words(plainly, states_clue=True)
        if self.statement.source or not self._is_whole_clue:
            return self._quoting("so", news)
        return self._in_own_words(f"a clue puts {letter(self._tile)} {place}{sequel}", states_clue=True)

    def nudge(self, before: Marks, after: Marks) -> str:
        if self._cells.bit_count() == 1:
            return "It needs no working out: the marked clue names this cell, and the letter in it."
        place = where(before.blanked(), self._cells)
        return f"The marked clue puts a letter {place}, and this is the only such cell left for it."

    @property
    def _is_whole_clue(self) -> bool:
        """It is not if the clue keeps every letter of a word to the place."""
        return not isinstance(self.statement.condition, Traced)


class WordEnd(Spot):
    """A clue says where its word starts or ends."""

    def __init__(self, statement: Statement, propagator: Propagator, word: str, *, is_start: bool) -> None:
        super().__init__(statement, propagator)
        self._word = with_blanks(word)
        self._is_start = is_start

    def tell(self, before: Marks, after: Marks) -> Reason:
        if after.broken or self._proviso:
            return super().tell(before, after)
        verb, place = "starts" if self._is_start else "ends", where(before.blanked(), self._cells)
        return self._in_own_words(
            f"{self._word} {verb} {place}, so {changes(before, after)}", states_clue=True
        )

    def nudge(self, before: Marks, after: Marks) -> str:
        return f"Where must the {'first' if self._is_start else 'last'} letter of {self._word} be?"


def _with_last_cells_taken(marks: Marks, tiles: list[str]) -> Marks:
    """To say that a tile has one cell left is to place it, or else the next step would say it again."""
    while not marks.broken:
        cornered = [tile for tile in tiles if marks.owed(tile) == marks.open[tile].bit_count() == 1]
        if not cornered:
            break
        marks = marks.with_last_cells(cornered[0])
    return marks
