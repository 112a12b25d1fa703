"""A fair Strands board: the theme words use every cell once, and the first of them spans the grid."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from reconstruct import limits
from reconstruct.author.blind_hunt import given_board
from reconstruct.author.generate.request import Answer, Request
from reconstruct.author.generate.styles.style import Style
from reconstruct.errors import InputError
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.demands import Spans
from reconstruct.puzzle.kinds.cover import Cover
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.search import any_solution
from reconstruct.solver.strategy import Strategy
from reconstruct.text.letters import letter_count, letters_of
from reconstruct.text.phrases import capital, counted, listed

_MOST_ROWS_PER_COLUMN = 3
"""A grid that is narrower than this is a ribbon, and no board."""


class _BoardSize(NamedTuple):
    rows: int
    columns: int


class Strands(Style):
    """A word hunt whose theme words leave no cell to choose, so the solver lays the whole board."""

    name = "strands"
    summary = "a board that the theme words fill, the first spanning it"
    revisit = False
    uses_dictionary = False

    def size_for(self, theme: Sequence[str]) -> tuple[int, int]:
        """The squarest size that the theme fills, and if possible one that its first word can span."""
        spangram, letters = _spangram(theme), _letters_in(theme)
        sizes = _sizes_of(letters)
        if not sizes:
            cause = f"the theme has {counted(letters, 'letter')}, which fill no board"
            raise InputError(cause, fix=_nearest_sizes(letters))
        spannable = [size for size in sizes if size.columns <= letter_count(spangram)]
        return (spannable or sizes)[0]

    def check_request(self, request: Request) -> None:
        shape, spangram = request.shape, _spangram(request.theme)
        if not shape.rules.has_compass_moves:
            raise InputError(
                f"a Strands board cannot have {shape.rules.moves} moves", fix="Use another style."
            )
        if request.secret:
            raise InputError("a Strands board has no secret", fix="Its theme words are all hidden already.")
        if request.board:
            faults = list(_cover(request).faults(Checker(request.board, request.deadline)))
            if faults:
                raise InputError(f"the board is not fair: {'; '.join(faults)}")
            return
        letters = _letters_in(request.theme)
        if letters != request.cells:
            cause = f"the theme has {counted(letters, 'letter')}, and {shape} has {request.cells} cells"
            raise InputError(cause, fix=f"{capital(_change(letters, request.cells))}.")
        shorter_side = min(shape.rows, shape.columns)
        if letter_count(spangram) < shorter_side and not shape.rules.wrap:
            fix = f"Put first a word of {shorter_side} letters or more."
            raise InputError(f"{spangram} is too short to span {shape}", fix=fix)
        if reason := Census(_blank(request)).contradiction():
            raise InputError(f"no board is fair: {reason}", fix="Change one of the two words.")

    def lay(self, request: Request) -> Answer:
        if request.board:
            return Answer(request.board)
        blank = _blank(request)
        strategy = Strategy(seed=request.random.getrandbits(31))
        if grid := any_solution(request.blocked.ruled_out_of(blank), strategy, request.deadline):
            return Answer(grid)
        has_fair_board = any_solution(blank, strategy, request.deadline)
        cause = "every fair board spells a blocked word" if has_fair_board else "no board is fair"
        raise InputError(f"with these words on {request.shape}, {cause}", fix="Change a word.")

    def puzzle(self, request: Request, answer: Answer, leeway: int) -> Puzzle:
        board = given_board(answer.grid)
        return replace(board, clues=(*board.clues, named(_cover(request))))


def _spangram(theme: Sequence[str]) -> str:
    if not theme:
        fix = "Give the word that spans the board first, and then the others."
        raise InputError("a Strands board needs a theme", fix=fix)
    return theme[0]


def _letters_in(theme: Sequence[str]) -> int:
    return sum(map(letter_count, theme))


def _sizes_of(cells: int) -> list[_BoardSize]:
    """Each board with exactly this many cells, the squarest first."""
    if cells > limits.PUZZLE_CELLS:
        return []
    widths = [columns for columns in range(isqrt(cells), 1, -1) if cells % columns == 0]
    sizes = [_BoardSize(cells // columns, columns) for columns in widths]
    return [size for size in sizes if size.rows <= _MOST_ROWS_PER_COLUMN * size.columns]


def _nearest_sizes(letters: int) -> str:
    """`Add 1 letter for 6x4 or remove 2 letters for 7x3.`"""
    possible = [cells for cells in range(limits.PUZZLE_CELLS + 1) if _sizes_of(cells)]
    next_larger = min((cells for cells in possible if cells > letters), default=None)
    next_smaller = max((cells for cells in possible if cells < letters), default=None)
    changes = []
    for cells in filter(None, [next_larger, next_smaller]):
        squarest = _sizes_of(cells)[0]
        changes.append(f"{_change(letters, cells)} for {squarest.rows}x{squarest.columns}")
    return f"{capital(listed(changes, 'or'))}."


def _change(letters: int, cells: int) -> str:
    verb = "add" if letters < cells else "remove"
    return f"{verb} {counted(abs(cells - letters), 'letter')}"


def _cover(request: Request) -> Cover:
    spangram, *others = request.theme
    return Cover((Word(spangram, (Spans(),)), *map(Word, others)), crossing=False, once=True)


def _blank(request: Request) -> Puzzle:
    """The puzzle whose solutions are the fair boards."""
    alphabet = {letter for word in request.theme for letter in letters_of(word)}
    return Puzzle(request.shape, tuple(sorted(alphabet)), (named(_cover(request)),))
