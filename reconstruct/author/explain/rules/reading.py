"""Reasoning from one statement at a time."""

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Reason, Rule, Technique
from reconstruct.author.explain.statement import Holds, Statement
from reconstruct.author.explain.wording import changes, clue_name, letter, where
from reconstruct.board.masks import union
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import CellCount, letters_named
from reconstruct.solver.deduction.propagation import Propagator
from reconstruct.text.phrases import capital, ordinal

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
            ending = self._proviso or f"{link} "
            return Reason(f"Look at {clue_name(clue)}. {capital(ending)}{conclusion}.", [clue], [clue])
        if self._proviso:
            return Reason(f"{capital(said)}. {capital(self._proviso)}{conclusion}.", [clue])
        return Reason(f"{capital(said)}, {link} {conclusion}.", [clue])

    def _in_own_words(self, clause: str, *, states_clue: bool) -> Reason:
        """A reason that does not quote the clue. `states_clue` is whether it still says all that is used."""
        clue = self.statement.clue
        return Reason(f"{capital(self._proviso + clause)}.", [clue], [] if states_clue else [clue])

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
        if self._proviso:
            return self._quoting("so", plainly if adds_nothing else f"{plainly}, so {news}")
        return self._telling(place, news, adds_nothing)

    def _telling(self, place: str, news: str, adds_nothing: bool) -> Reason:
        sequel = "" if adds_nothing else f", so {news}"
        return self._in_own_words(f"a clue puts {letter(self._tile)} {place}{sequel}", states_clue=True)

    def nudge(self, before: Marks, after: Marks) -> str:
        place = where(before.blanked(), self._cells)
        if self._cells.bit_count() == 1:
            return "It needs no working out: the marked clue names this cell, and the letter in it."
        return f"The marked clue puts a letter {place}, and this is the only such cell left for it."


class WordSpot(Spot):
    """A clue says where one letter of its word is, as by saying where the word starts or ends."""

    def __init__(self, statement: Statement, propagator: Propagator, word: str, index: int) -> None:
        super().__init__(statement, propagator)
        self._word = word
        self._index = index

    def _telling(self, place: str, news: str, adds_nothing: bool) -> Reason:
        return self._in_own_words(f"{self._word} {self._verb} {place}, so {news}", states_clue=True)

    def nudge(self, before: Marks, after: Marks) -> str:
        return f"Where must the {self._which} letter of {self._word} be?"

    @property
    def _which(self) -> str:
        return "last" if self._index == len(self._word) - 1 else ordinal(self._index + 1)

    @property
    def _verb(self) -> str:
        return {"first": "starts", "last": "ends"}.get(self._which, f"has its {self._which} letter")


def _with_last_cells_taken(marks: Marks, tiles: list[str]) -> Marks:
    """To say that a tile has one cell left is to place it, or else the next step would say it again."""
    while not marks.broken:
        cornered = [tile for tile in tiles if marks.owed(tile) == marks.open[tile].bit_count() == 1]
        if not cornered:
            break
        marks = marks.with_last_cells(cornered[0])
    return marks
