"""Fitting words into an empty grid, which is the solver's part in laying one."""

from collections.abc import Sequence

from reconstruct.author.clue_words import placed
from reconstruct.author.generate.failures import Misfit
from reconstruct.author.generate.request import Request
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import named
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.search import any_solution
from reconstruct.solver.strategy import Strategy
from reconstruct.text.letters import letters_of
from reconstruct.text.phrases import listed

_FILLER = "_"
"""A tile that is in no word, for the cells that the words leave. Filling them cleanly is the climb's job."""


def draft_holding(request: Request, words: Sequence[str], letters: Sequence[str] = ()) -> Grid:
    """A grid of the words and nothing else, if possible with as few repeated tiles as counting allows.

    If there are `letters`, it uses no others, and none twice. Raises `Misfit` if the words will not go in.
    """
    puzzle = puzzle_of(request, words, letters)
    census = Census(puzzle)
    counts = [_appears(tile, least) for tile, least in census.least.items()]
    frugal = puzzle.with_clues([*puzzle.clues, *counts])
    # Half of the time is kept for finding what would fit, should these words not.
    deadline = request.deadline.sooner(request.deadline.remaining / 2)
    try:
        grid = clean_grid(request, frugal, deadline) or clean_grid(request, puzzle, deadline)
        if grid is None:
            cause = f"no {request.shape} grid holds {listed(words)}{_obstacle(puzzle, deadline)}"
            raise Misfit(words, cause, is_proved=True)
    except OutOfTime:
        if not request.own_words:
            raise
        cause = f"time ran out before a {request.shape} grid was found for {listed(words)}"
        raise Misfit(words, cause, is_proved=False) from None
    # The solver favours one orientation, so the grid is turned at random.
    return _words_alone(request.random.choice(images(grid)), words)


def puzzle_of(request: Request, words: Sequence[str], letters: Sequence[str]) -> Puzzle:
    """The puzzle whose solutions are the grids that hold the words."""
    tiles = sorted({letter for word in words for letter in letters_of(word)})
    clues = [named(Word(word), "words") for word in words]
    if letters:
        tiles = [tile for tile in tiles if tile in letters]
        clues += [_appears(tile, 1) for tile in tiles]
    return Puzzle(request.shape, (*tiles, _FILLER), tuple(clues))


def clean_grid(request: Request, puzzle: Puzzle, deadline: Deadline) -> Grid | None:
    """A random solution that spells no blocked word."""
    strategy = Strategy("glucose", seed=request.random.getrandbits(30))
    return any_solution(request.blocked.ruled_out_of(puzzle), strategy, deadline)


def _appears(tile: str, times: int) -> Clue:
    return named(Letter(Tiles((tile,)), count=Count.exactly(times)))


def _obstacle(puzzle: Puzzle, deadline: Deadline) -> str:
    """Why there is no clean grid, where that is simple to say, as the end of a sentence."""
    if any_solution(puzzle, Strategy("glucose"), deadline):
        return " without also spelling a blocked word"
    contradiction = Census(puzzle).contradiction()
    return f": {contradiction}" if contradiction else ""


def _words_alone(grid: Grid, words: Sequence[str]) -> Grid:
    used = {cell for entry in placed(words, grid) for cell in entry.path}
    tiles = (tile if cell in used else UNKNOWN for cell, tile in enumerate(grid.tiles))
    return Grid(grid.shape, tuple(tiles))
