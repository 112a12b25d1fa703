"""A fair Strands board: the theme words use every cell once, and the first of them spans the grid."""

from collections.abc import Sequence
from math import isqrt

from reconstruct import limits
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.request import Request
from reconstruct.author.generate.styles.style import Style
from reconstruct.board.grid import Grid
from reconstruct.errors import InputError
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.demands import Spans
from reconstruct.puzzle.kinds.cover import Cover
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import given, named
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.search import Strategy, any_solution
from reconstruct.text.phrases import counted, listed

_MOST_ROWS_PER_COLUMN = 3
"""A grid that is narrower than this is a ribbon, and no board."""


def _boards(cells: int) -> list[tuple[int, int]]:
    """The rows and columns of each board with exactly this many cells, the squarest first."""
    fits = ((cells // columns, columns) for columns in range(isqrt(cells), 1, -1) if not cells % columns)
    return [size for size in fits if size[0] <= _MOST_ROWS_PER_COLUMN * size[1]]


class Strands(Style):
    name = "strands"
    summary = "a board that the theme words fill, the first spanning it"
    revisit = False
    is_graded = False

    def size_for(self, theme: Sequence[str]) -> tuple[int, int]:
        letters = len("".join(_required(theme)))
        if letters <= limits.PUZZLE_CELLS and (boards := _boards(letters)):
            return next((size for size in boards if size[1] <= len(theme[0])), boards[0])
        sizes = {cells: boards[0] for cells in range(limits.PUZZLE_CELLS + 1) if (boards := _boards(cells))}
        nearest = [*[n for n in sizes if n > letters][:1], *[n for n in sizes if n < letters][-1:]]
        changes = ("{} for {}x{}".format(_change(letters, cells), *sizes[cells]) for cells in nearest)
        cause = f"the theme has {counted(letters, 'letter')}, which fill no board"
        raise InputError(cause, fix=f"{listed(changes, 'or').capitalize()}.")

    def check_request(self, request: Request) -> None:
        shape, spangram = request.shape, _required(request.theme)[0]
        if request.secret:
            raise InputError("a Strands board has no secret", fix="Its theme words are all hidden already.")
        if request.board:
            if faults := list(_cover(request).faults(Checker(request.board, request.deadline))):
                raise InputError(f"the board is not fair: {'; '.join(faults)}")
            return
        if (letters := len("".join(request.theme))) != request.cells:
            cause = f"the theme has {counted(letters, 'letter')}, and {shape} has {request.cells} cells"
            raise InputError(cause, fix=f"{_change(letters, request.cells).capitalize()}.")
        if len(spangram) < (side := min(shape.rows, shape.columns)) and not shape.rules.wrap:
            fix = f"Put first a word of {side} letters or more."
            raise InputError(f"{spangram} is too short to span {shape}", fix=fix)
        if reason := Census(_blank(request)).contradiction():
            raise InputError(f"no board is fair: {reason}", fix="Change one of the two words.")

    def lay(self, request: Request) -> Grid:
        blank, strategy = _blank(request), Strategy(seed=request.random.getrandbits(31))
        clean = request.blocked.ruled_out_of(blank)
        if grid := any_solution(clean, strategy, request.deadline):
            return grid
        has_fair_board = any_solution(blank, strategy, request.deadline)
        cause = "every fair board spells a blocked word" if has_fair_board else "no board is fair"
        raise InputError(f"with these words on {request.shape}, {cause}", fix="Change a word.")

    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        shape, tiles = chooser.answer.shape, chooser.answer.tiles
        return [*(given(shape, cell, tiles[cell]) for cell in shape.cells), named(_cover(chooser.request))]


def _required(theme: Sequence[str]) -> Sequence[str]:
    if not theme:
        fix = "Give the word that spans the board first, and then the others."
        raise InputError("a Strands board needs a theme", fix=fix)
    return theme


def _change(letters: int, cells: int) -> str:
    return f"{'add' if letters < cells else 'remove'} {counted(abs(cells - letters), 'letter')}"


def _cover(request: Request) -> Cover:
    spangram, *others = request.theme
    return Cover((Word(spangram, (Spans(),)), *map(Word, others)), crossing=False, once=True)


def _blank(request: Request) -> Puzzle:
    return Puzzle(request.shape, tuple(sorted({*"".join(request.theme)})), (named(_cover(request)),))
