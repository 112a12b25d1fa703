"""What is asked of the generator, and the requests that can be refused without trying."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from random import Random
from typing import TYPE_CHECKING

from reconstruct import limits
from reconstruct.author.blocked import BlockedWords
from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import Difficulty
from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.shape import Shape
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.text.phrases import counted, listed

if TYPE_CHECKING:
    from reconstruct.author.generate.styles.style import Style

_FEWEST_CELLS = 4


class Rejected(Exception):
    """One attempt came to nothing. The message says why, after the words "most often"."""


class GaveUp(OutOfTime):
    """The time or the attempts ran out."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause, self.fix = cause, fix

    def __str__(self) -> str:
        return f"{self.cause}. {self.fix}"


@dataclass(frozen=True, kw_only=True)
class Request:
    """The puzzle that is wanted, and the words, chance and time with which to make it."""

    style: "Style"
    difficulty: Difficulty
    shape: Shape
    theme: tuple[str, ...]
    secret: tuple[str, ...]
    board: Grid | None
    seed: int
    words: ClueWords
    random: Random
    deadline: Deadline

    @property
    def cells(self) -> int:
        return len(self.shape.cells)

    @property
    def grade(self) -> str:
        """The difficulty as it is said, which is not at all for a style that has none."""
        return self.difficulty if self.style.is_graded else ""

    @property
    def own_words(self) -> tuple[str, ...]:
        return (*self.secret, *self.theme)

    @property
    def is_personal(self) -> bool:
        """Whether the setter has had a say in the grid, which may leave it harder to reason out."""
        return bool(self.own_words or self.board)

    @cached_property
    def blocked(self) -> BlockedWords:
        return BlockedWords(self.words.blocklist, self.own_words, self.shape.rules)

    def check(self) -> None:
        shape, board = self.shape, self.board
        if self.cells < _FEWEST_CELLS or shape.area > limits.PUZZLE_CELLS:
            sizes = f"from {_FEWEST_CELLS} to {limits.PUZZLE_CELLS} cells"
            raise InputError(f"a new puzzle has {sizes}, which {shape} does not")
        if board and UNKNOWN in board.tiles:
            cause = f"{shape.name(board.tiles.index(UNKNOWN))} of the board is empty"
            raise InputError(cause, fix=f"Give every cell a tile, or {HOLE} for a hole.")
        self.style.check_request(self)
        if board and (lost := [word for word in self.own_words if not Tracer(board).trace(word)]):
            raise InputError(f"{listed(lost)} cannot be traced on the board")
        for word, secret in product(self.theme, self.secret):
            if secret in word:
                cause = f"the theme word {word} would give away the secret {secret}"
                raise InputError(cause, fix="Leave it out of the theme.")
        self._check_dictionary()

    def _check_dictionary(self) -> None:
        usable = list(islice(self.words.sample(Random(0)), self.cells))
        if not usable:
            shortest = counted(self.words.min_length, "letter")
            raise InputError(f"the dictionary has no usable word of {shortest} or more")
        if not self.is_personal and (len(usable) < self.cells // 3 or len("".join(usable)) < self.cells):
            cause = (
                f"the dictionary is too short for {self.shape}: it has {counted(len(usable), 'usable word')}"
            )
            raise InputError(cause, fix="Give a longer list, or give these words as the theme.")
