"""The last resort: asking the solver what the rules cannot show."""

from collections.abc import Sequence
from dataclasses import replace

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.orientation import SettleByCases
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.wording import cell_names, letter, letters
from reconstruct.board.grid import Grid
from reconstruct.board.masks import cells_of
from reconstruct.board.places import place_of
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

_MOST_TILES_NAMED = 8


class _Split(Rule):
    technique = "cases"
    effort = 100
    grade = Grade.HARD
    quotes_notes = True


class Cases(_Split):
    """A tile that the solver has proved to be in a cell, told as a choice among those still possible."""

    def __init__(self, marks: Marks, tile: str, cell: int, result: Result) -> None:
        self.subject = self._tile = tile
        self._cell = cell
        self._result = result
        self.picks_orientation = result.verdict is Verdict.UNIQUE_UP_TO_SYMMETRY
        self._choices = marks.choices
        self.count = self._count(marks)

    def apply(self, marks: Marks) -> Marks:
        if marks.loose or marks.choices != self._choices or self._count(marks) > self.count:
            return marks
        if (after := marks.place(self._tile, 1 << self._cell)) is marks:
            return marks
        return replace(
            after, turns=tuple(turn for turn in marks.turns if turn.cells[self._cell] == self._cell)
        )

    def tell(self, before: Marks, after: Marks) -> Reason:
        tile, cell, tiles = self._tile, before.shape.name(self._cell), before.candidates(self._cell)
        if self._count(before) < len(tiles):
            cases = f"{letter(tile)} is at {cell_names(before.shape, before.open[tile], 'or')}"
        elif len(tiles) <= _MOST_TILES_NAMED:
            cases = f"{cell} holds {letters(tiles, 'or')}"
        else:
            cases = f"{cell} holds one of {len(tiles)} letters"
        apart = ", turns and mirror images apart" * self.picks_orientation
        return Reason(
            f"The rules run out here, so split into cases: {cases}. A search of each, too long to set out, "
            f"finds an answer only with {letter(tile)} at {cell}{apart}.",
            self._result.puzzle.clues,
        )

    def _count(self, marks: Marks) -> int:
        tiles = len(marks.candidates(self._cell))
        is_single = marks.owed(self._tile) == marks.most[self._tile] == 1
        return min(tiles, marks.open[self._tile].bit_count()) if is_single else tiles


class NoCase(_Split):
    """The solver has proved that there is no grid."""

    def __init__(self, conflict: Sequence[Clue]) -> None:
        self._conflict = conflict

    def apply(self, marks: Marks) -> Marks:
        return marks.contradicted()

    def tell(self, before: Marks, after: Marks) -> Reason:
        text = "The rules run out, so split into cases. A search of each, too long to set out, finds no grid."
        return Reason(text, self._conflict)


class Splitter:
    """Finds a split into cases that the solver has settled."""

    def __init__(self, book: Rulebook, result: Result) -> None:
        self._book = book
        self._result = result
        self._deadline = book.deadline.sooner(book.deadline.remaining / 2)
        self._solutions: list[Grid] = []
        self.gave_up = False
        """Whether time ran out while asking which cells of several answers are forced."""

    def __call__(self, marks: Marks) -> Rule | None:
        result, answer = self._result, self._result.grid
        if answer is None:
            return NoCase(result.conflict)
        if marks.loose:
            return (
                SettleByCases(marks, result.puzzle, self._book.oriented_readings)
                if result.verdict.is_one_answer
                else None
            )
        splits = {cell: Cases(marks, answer.tiles[cell], cell, result) for cell in cells_of(marks.empty)}
        cells = sorted(
            splits, key=lambda cell: (splits[cell].count, self._book.tiles.index(answer.tiles[cell]))
        )
        try:
            return next((splits[cell] for cell in cells if self._is_forced(marks, answer, cell)), None)
        except OutOfTime:
            self.gave_up = True
            return None

    def _is_forced(self, marks: Marks, answer: Grid, cell: int) -> bool:
        """Whether the cell is the same in every answer that is drawn the way round that has been chosen."""
        if self._result.verdict.is_one_answer:
            return True
        tile, puzzle = answer.tiles[cell], self._result.puzzle
        if any(other.tiles[cell] != tile and _follows(other, marks) for other in self._solutions):
            return False
        conditions = [Not(self._at(tile, 1 << cell)), *(self._at(*choice) for choice in marks.choices)]
        otherwise = puzzle.with_clues([*puzzle.clues, *map(named, conditions)])
        if other := any_solution(otherwise, Strategy(), self._deadline):
            self._solutions.append(other)
        return other is None

    def _at(self, tile: str, cells: int) -> Condition:
        shape = self._result.puzzle.shape
        return Letter(Tiles((tile,)), place_of(shape, cells_of(cells)))


def _follows(grid: Grid, marks: Marks) -> bool:
    return all(cells >> grid.tiles.index(tile) & 1 for tile, cells in marks.choices)
