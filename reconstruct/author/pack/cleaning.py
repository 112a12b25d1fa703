"""Making a grid fit to hand out: no blocked word, and varied letters in the cells that no word needs."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from reconstruct.author.pack.objective import Objective
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.lexicon.finder import FoundWord, search
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named
from reconstruct.solver.search import any_solution
from reconstruct.solver.strategy import Strategy


def cleared(objective: Objective, grid: Grid) -> Grid:
    """The grid with each forbidden word broken by a blank, in the cell where that costs least."""
    while forbidden := objective.forbidden_on(grid):
        held, cells = objective.held_on(grid), grid.cells(forbidden[0].path)
        cheapest = min(cells, key=lambda cell: _loss(objective, grid, held, cell))
        grid = grid.with_tile(cheapest, objective.blank)
    return grid


class CleanSolver:
    """Finds grids with all of some words and no forbidden one.

    Few blocked words ever come up, so each is ruled out only once it has spoiled a grid, of any shape.
    """

    def __init__(self, objective: Objective, words: list[str], strategy: Strategy) -> None:
        self._objective, self._words, self._strategy = objective, words, strategy
        self._absent: list[Clue] = []

    def solution(self, shape: Shape, deadline: Deadline) -> Grid | None:
        """None is proof that there is none."""
        puzzle = self._objective.puzzle(shape, self._words)
        while grid := any_solution(
            puzzle.with_clues([*puzzle.clues, *self._absent]), self._strategy, deadline
        ):
            tracer = Tracer(clean := cleared(self._objective, grid))
            if all(map(tracer.trace, self._words)):
                return clean
            self._absent += (
                named(Not(Word(each.word)), "absent") for each in self._objective.forbidden_on(grid)
            )
        return None


def padded(objective: Objective, grid: Grid, random: Random) -> Grid:
    """The grid with a fresh letter in each cell that no wanted word needs. It is worth no less."""
    spare, held = [], objective.held_on(grid)
    for cell in sorted(grid.shape.cells, key=lambda cell: grid.tiles[cell] != objective.blank):
        if not _loss(objective, grid, held, cell):
            spare.append(cell)
            if any(grid.shape.position(cell) in found.path for found in held):
                held = objective.held_on(grid.with_tile(cell, objective.blank))
            grid = grid.with_tile(cell, objective.blank)
    for cell in spare:
        drafts = (grid.with_tile(cell, letter) for letter in _letters_for(objective, grid, cell, random))
        grid = next((draft for draft in drafts if _is_no_worse(objective, draft, grid)), grid)
    return grid


def _loss(objective: Objective, grid: Grid, held: list[FoundWord], cell: int) -> int:
    """The value of the wanted words that cannot do without this cell."""
    tracer, position = Tracer(grid.with_tile(cell, objective.blank)), grid.shape.position(cell)
    lost = (found.word for found in held if position in found.path and not tracer.trace(found.word))
    return sum(max(objective.value(word), 0) for word in lost)


def _letters_for(objective: Objective, grid: Grid, cell: int, random: Random) -> Iterator[str]:
    """The list's letters in a random order, with those unlike the cell's neighbours first; then any other."""
    near = [grid.tiles[other] for other in grid.shape.neighbours[cell]]
    uses = {letter: count for letter, count in objective.letters.items() if letter != objective.blank}
    yield from sorted(uses, key=lambda letter: (near.count(letter), random.expovariate(uses[letter])))
    yield from (letter for letter in ascii_uppercase if letter not in uses)


def _is_no_worse(objective: Objective, draft: Grid, grid: Grid) -> bool:
    if len(search(draft, objective.blocklist, 1)) > len(search(grid, objective.blocklist, 1)):
        return False
    return not objective.has_penalties or objective.value_of(draft) >= objective.value_of(grid)
