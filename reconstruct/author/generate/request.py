"""What is asked of the generator, and the requests that can be refused without trying."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from reconstruct import limits
from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import Difficulty
from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.shape import Shape
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.text.phrases import listed

if TYPE_CHECKING:
    from reconstruct.author.generate.styles.style import Style

_FEWEST_CELLS = 4


class Rejected(Exception):
    """One attempt came to nothing. The message says why, after the words "most often"."""


@dataclass(frozen=True, kw_only=True)
class Request:
    """The puzzle that is wanted, and the words, chance and time with which to make it."""

    style: "Style"
    difficulty: Difficulty
    shape: Shape
    theme: tuple[str, ...]
    board: Grid | None
    words: ClueWords
    random: Random
    deadline: Deadline

    @property
    def cells(self) -> int:
        return len(self.shape.cells)

    def check(self) -> None:
        shape, board = self.shape, self.board
        if self.cells < _FEWEST_CELLS or shape.area > limits.PUZZLE_CELLS:
            sizes = f"from {_FEWEST_CELLS} to {limits.PUZZLE_CELLS} cells"
            raise InputError(f"a new puzzle has {sizes}, which {shape} does not")
        if board and UNKNOWN in board.tiles:
            cause = f"{shape.name(board.tiles.index(UNKNOWN))} of the board is empty"
            raise InputError(cause, fix=f"Give every cell a tile, or {HOLE} for a hole.")
        self.style.check_request(self)
        if board and (lost := [word for word in self.theme if not Tracer(board).trace(word)]):
            raise InputError(f"{listed(lost)} cannot be traced on the board")
        for word in () if board else self.theme:
            if blocked := self.words.blocked_within(word, shape.rules):
                fix = f"Choose another, or add the line -{blocked[0].lower()} to your blocklist."
                raise InputError(f"any grid that holds {word} holds the blocked word {blocked[0]}", fix=fix)
