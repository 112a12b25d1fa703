"""The last resort: asking the solver what the rules cannot show."""

from collections.abc import Sequence
from dataclasses import replace

from reconstruct.author.explain.effort import LONG_NOTE
from reconstruct.author.explain.marks import Marks, TileChoice
from reconstruct.author.explain.rule import Grade, Reason, Rule, Technique
from reconstruct.author.explain.rules.orientation import Settle
from reconstruct.author.explain.rules.reading import Read
from reconstruct.author.explain.wording import cell_names, letter, letters
from reconstruct.board.grid import Grid
from reconstruct.board.masks import cells_of
from reconstruct.board.places import place_of
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import named
from reconstruct.solver.search import any_solution
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.verdict import Result, Verdict


class _Split(Rule):
    """A rule that reports what the solver has proved, by a search that no person could follow."""

    technique: Technique = "cases"
    effort = 100
    grade = Grade.HARD
    quotes_notes = True

    def nudge(self, before: Marks, after: Marks) -> str:
        return "No short argument settles any cell now. It takes trial and error."


class Cases(_Split):
    """A tile that the solver has proved to be in a cell, told as a choice among those still possible."""

    def __init__(self, marks: Marks, tile: str, cell: int, result: Result) -> None:
        self.subject = self.tile = tile
        self.cell = cell
        self._result = result
        self.picks_orientation = result.verdict is Verdict.UNIQUE_UP_TO_SYMMETRY
        self._choices = marks.choices
        self.cases = self._cases_on(marks)

    def apply(self, marks: Marks) -> Marks:
        # Refusing marks that leave more cases keeps the notes that narrow them down from being pruned.
        if marks.loose or marks.choices != self._choices or self._cases_on(marks) > self.cases:
            return marks
        after = marks.place(self.tile, 1 << self.cell)
        if after is marks:
            return marks
        turns = tuple(turn for turn in marks.turns if turn.cells[self.cell] == self.cell)
        return replace(after, turns=turns)

    def tell(self, before: Marks, after: Marks) -> Reason:
        tile, cell = letter(self.tile), before.shape.name(self.cell)
        candidates = before.candidates(self.cell)
        if self._cases_on(before) < len(candidates):
            cases = f"{tile} is at {cell_names(before.shape, before.open[self.tile], 'or')}"
        elif len(candidates) <= LONG_NOTE:
            cases = f"{cell} holds {letters(candidates, 'or')}"
        else:
            cases = f"{cell} holds one of {len(candidates)} letters"
        proviso = ", turns and mirror images apart" if self.picks_orientation else ""
        return Reason(
            f"The rules run out here, so split into cases: {cases}. A search of each, too long to set out, "
            f"finds an answer only with {tile} at {cell}{proviso}.",
            self._result.puzzle.clues,
        )

    def _cases_on(self, marks: Marks) -> int:
        """The tiles left for the cell, or the cells left for the tile if those are fewer."""
        tiles = len(marks.candidates(self.cell))
        if marks.is_owed_once(self.tile):
            return min(tiles, marks.open[self.tile].bit_count())
        return tiles


class NoCase(_Split):
    """The solver has proved that there is no grid."""

    def __init__(self, conflict: Sequence[Clue]) -> None:
        self._conflict = conflict

    def apply(self, marks: Marks) -> Marks:
        return marks.contradicted()

    def tell(self, before: Marks, after: Marks) -> Reason:
        text = "The rules run out, so split into cases. A search of each, too long to set out, finds no grid."
        return Reason(text, self._conflict)


class SettleByCases(_Split, Settle):
    """The solver has proved that there is one answer, and so which way round it goes."""

    def _is_shown(self, marks: Marks) -> bool:
        return True

    def tell(self, before: Marks, after: Marks) -> Reason:
        if super()._is_shown(before):
            return super().tell(before, after)
        ways = len(self._other_ways) + 1
        return Reason(
            f"The rules run out here, so split into cases: the grid's {ways} ways round. "
            "A search of each, too long to set out, shows that it can stay as it is drawn.",
            [reading.statement.clue for reading in self._readings],
        )


class Splitter:
    """Finds a split into cases that the solver has settled. Of equals, it takes the earliest of `tiles`."""

    def __init__(
        self, result: Result, tiles: Sequence[str], oriented_readings: Sequence[Read], deadline: Deadline
    ) -> None:
        self._result = result
        self._tiles = tiles
        self._oriented_readings = oriented_readings
        # The other half of the time is kept for telling what has been found by then.
        self._deadline = deadline.sooner(deadline.remaining / 2)
        self._other_answers: list[Grid] = []
        self.gave_up = False
        """Whether time ran out while asking which cells of several answers are forced."""

    def split(self, marks: Marks) -> Rule | None:
        """The split with fewest cases. None if there are several answers, and no forced cell is found."""
        result, answer = self._result, self._result.grid
        if answer is None:
            return NoCase(result.conflict)
        if marks.loose:
            if result.verdict.is_one_answer:
                return SettleByCases(marks, result.puzzle, self._oriented_readings)
            return None
        splits = [Cases(marks, answer.tiles[cell], cell, result) for cell in cells_of(marks.empty)]
        splits.sort(key=lambda split: (split.cases, self._tiles.index(split.tile)))
        try:
            return next((split for split in splits if self._is_forced(split, marks.choices)), None)
        except OutOfTime:
            self.gave_up = True
            return None

    def _is_forced(self, split: Cases, choices: Sequence[TileChoice]) -> bool:
        """Whether the cell is the same in every answer that is drawn the way round that has been chosen."""
        if self._result.verdict.is_one_answer:
            return True
        for other in self._other_answers:
            if other.tiles[split.cell] != split.tile and _follows(other, choices):
                return False
        conditions: list[Condition] = [Not(self._at(split.tile, 1 << split.cell))]
        conditions += [self._at(tile, cells) for tile, cells in choices]
        puzzle = self._result.puzzle
        otherwise = puzzle.with_clues([*puzzle.clues, *map(named, conditions)])
        found = any_solution(otherwise, Strategy(), self._deadline)
        if found:
            self._other_answers.append(found)
        return found is None

    def _at(self, tile: str, cells: int) -> Condition:
        return Letter(Tiles((tile,)), place_of(self._result.puzzle.shape, cells_of(cells)))


def _follows(grid: Grid, choices: Sequence[TileChoice]) -> bool:
    return all(cells >> grid.tiles.index(tile) & 1 for tile, cells in choices)
