"""The schedule of the local search: one run after another, each from a random grid.

On a large grid with many words the climber goes first, and the annealer finishes the grid that it reaches.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from reconstruct.board.grid import HOLE, Grid
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasPath
from reconstruct.solver.annealer.annealer import COLD, MOVES_IN_A_BATCH, Annealer, Cooling
from reconstruct.solver.annealer.climber import Climber
from reconstruct.solver.annealer.messages import UncheckedGrid
from reconstruct.solver.deduction.census import Census

_FIRST_RUN_MOVES_PER_PAIR_OF_CELLS = 80
"""There is a swap for each pair. A run of this length solves most puzzles that were made for people."""
_RUN_GROWTH, _LONGEST_RUN_IN_FIRST_RUNS = 1.2, 5
"""A run that fails is followed by a longer one, up to the length at which several shorter ones do better."""
_RUNS_BEFORE_IGNORING = 4
"""If so many runs fail, some clue may be wrong. Every other run from then on ignores one."""

_MOST_CELLS_WITHOUT_CLIMBING = 36
"""Up to 6x6 the annealer alone takes under a second, so the climber is not worth compiling."""
_FEWEST_LETTERS_PER_CELL_FOR_CLIMBING = 4
"""With fewer letters than this in its plain words, a grid has room to spare and is easy to anneal."""
_FINISHING = Cooling(moves=8 * MOVES_IN_A_BATCH, first_temperature=COLD)
"""It is cold so as to keep what the climber has built, and short since it helps at once or not at all."""


def batches(puzzle: Puzzle, seed: int) -> Iterator[UncheckedGrid | None]:
    """After each few milliseconds of search: a new solution, a grid as near as any so far, or None.

    What it gives depends on the seed alone. It ends only if the tiles cannot fill the grid.
    """
    most_copies = Census(puzzle.with_clues([])).most
    supply = [most_copies[tile] for tile in puzzle.alphabet]
    cells = len(puzzle.shape.cells)
    if sum(supply) < cells:
        return
    census, random = Census(puzzle), Random(seed)
    annealer = Annealer(puzzle, census, supply, random)
    climber = Climber(puzzle, census, random) if _is_worth_climbing(puzzle) else None
    moves = float(_FIRST_RUN_MOVES_PER_PAIR_OF_CELLS * cells**2)
    most_moves = moves * _LONGEST_RUN_IN_FIRST_RUNS
    for number in count(1):
        if climber:
            yield from _climb_until_other_clues_hinder(climber, annealer)
        cooling = Cooling(moves, may_ignore_a_term=number > _RUNS_BEFORE_IGNORING and number % 2 == 1)
        is_solved = yield from annealer.run(_random_grid(puzzle, supply, random), cooling)
        yield None  # A run that only met grids it had given before has yielded nothing.
        if not is_solved:
            moves = min(moves * _RUN_GROWTH, most_moves)


def _is_worth_climbing(puzzle: Puzzle) -> bool:
    if puzzle.distinct:  # The climber repeats tiles freely, and the annealer has no cost for that.
        return False
    cells = len(puzzle.shape.cells)
    words = (each for each in puzzle.primitives if isinstance(each, HasPath))
    letters = sum(len(path.word) for path in words if not path.patterns)
    return cells > _MOST_CELLS_WITHOUT_CLIMBING and letters >= _FEWEST_LETTERS_PER_CELL_FOR_CLIMBING * cells


def _climb_until_other_clues_hinder(climber: Climber, annealer: Annealer) -> Iterator[UncheckedGrid | None]:
    """It ends when a grid has all the words and still cannot be finished. Then a hot run may do better."""
    while True:
        summit = yield from climber.run()
        is_solved = yield from annealer.run(summit.grid, _FINISHING)
        if summit.has_all_words and not is_solved:
            return


def _random_grid(puzzle: Puzzle, supply: Sequence[int], random: Random) -> Grid:
    shape = puzzle.shape
    drawn = iter(random.sample(puzzle.alphabet, len(shape.cells), counts=supply))
    return Grid(shape, tuple(HOLE if cell in shape.holes else next(drawn) for cell in range(shape.area)))
