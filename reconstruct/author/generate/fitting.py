"""Fitting the setter's words into a grid or, if they will not go, finding what would."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from reconstruct.author.clue_words import placed
from reconstruct.author.generate.request import GaveUp, Request
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import named
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.search import Strategy, any_solution
from reconstruct.text.phrases import capital, listed

_TRIAL_SECONDS = 3.0
_LARGER_SIZES = 5


class FitUnsettled(GaveUp):
    """Time ran out before the words were placed, so no other grade would do better."""


def draft_holding(request: Request, words: Sequence[str]) -> Grid:
    """A clean draft of the words and nothing else, if possible with as few repeats as counting allows."""
    loose, wanted = _puzzle(request, words), f"{request.shape} grid"
    census = Census(loose)
    counts = (named(Letter(Tiles((tile,)), count=least)) for tile, least in census.least.items())
    deadline = request.deadline.sooner(request.deadline.remaining / 2)  # the rest is for advice
    try:
        grid = _clean_grid(request, loose.with_clues([*loose.clues, *counts]), deadline)
        if grid := grid or _clean_grid(request, loose, deadline):
            return _words_alone(request.random.choice(images(grid)), words)
        reason = f": {reason}" if (reason := census.contradiction()) else ""
        if any_solution(loose, Strategy("glucose"), deadline):
            reason = " without also spelling a blocked word"
    except OutOfTime:
        if not request.own_words:
            raise
        cause = f"time ran out before a {wanted} was found for {listed(words)}"
        raise FitUnsettled(cause, _advice(request, words, "allow more time")) from None
    raise InputError(f"no {wanted} holds {listed(words)}{reason}", fix=_advice(request, words))


def _puzzle(request: Request, words: Sequence[str]) -> Puzzle:
    letters = request.style.letters
    alphabet = letters or tuple(sorted({*request.words.letters, *"".join(words)}))
    clues = tuple(named(Word(word), "words") for word in words)
    return Puzzle(request.shape, alphabet, clues, distinct=bool(letters))


def _clean_grid(request: Request, puzzle: Puzzle, deadline: Deadline) -> Grid | None:
    strategy = Strategy("glucose", request.random.randrange(1 << 30))
    return any_solution(request.blocked.ruled_out_of(puzzle), strategy, deadline)


def _words_alone(grid: Grid, words: Sequence[str]) -> Grid:
    used = {cell for entry in placed(words, grid) for cell in entry.path}
    return Grid(grid.shape, tuple(tile if cell in used else UNKNOWN for cell, tile in enumerate(grid.tiles)))


def _advice(request: Request, words: Sequence[str], last_resort: str = "give fewer words") -> str:
    """The changes that have been seen to work, if there are any."""
    ways = []
    if singles := [word for word in request.theme if _fits(request, [w for w in words if w != word])]:
        ways.append(f"leave out {'any one of ' * (len(singles) > 1)}{listed(singles, 'or')}")
    else:
        kept: list[str] = []
        for word in words:
            kept += [word] if _fits(request, [*kept, word]) else []
        if 0 < len(kept) < len(words):
            ways.append(f"leave out {listed(word for word in words if word not in kept)}")
    if request.style.letters:
        ways.append("use the logic style")
    elif larger := next((each for each in _larger(request) if _fits(each, words)), None):
        ways.append(f"use size {larger.shape}")
    return capital(", or ".join(ways) or last_resort) + "."


def _fits(request: Request, words: Sequence[str]) -> bool:
    deadline = request.deadline.sooner(min(_TRIAL_SECONDS, request.deadline.remaining / 4))
    with suppress(OutOfTime):
        request = replace(request, theme=tuple(words), secret=())  # only these excuse a blocked word
        return _clean_grid(request, _puzzle(request, words), deadline) is not None
    return False


def _larger(request: Request) -> Iterator[Request]:
    """The request on ever larger and squarer shapes, as far as its style allows."""
    with suppress(InputError):
        for _ in range(_LARGER_SIZES):
            rows, columns = request.shape.rows, request.shape.columns
            shape = replace(request.shape, rows=rows + (rows < columns), columns=columns + (columns <= rows))
            (request := replace(request, shape=shape)).check()
            yield request
