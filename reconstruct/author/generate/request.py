"""What is asked of the generator, and the requests that no style could meet."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from random import Random
from typing import NamedTuple

from reconstruct import limits
from reconstruct.author.blocked import BlockedWords
from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import Difficulty
from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.shape import Shape
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.puzzle.count import Count
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import counted, listed

_FEWEST_CELLS = 4
"""A smaller grid has no room for two different words."""
_MOST_CELLS_PER_WORD = 3
"""No set of clues was seen to fix a grid with fewer words than one to every three cells."""


class Answer(NamedTuple):
    """What a solver is to find: a grid, and the secret words in it."""

    grid: Grid
    secret: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Request:
    """The puzzle that is wanted, and the words, chance and time with which to make it."""

    difficulty: Difficulty
    shape: Shape
    theme: tuple[str, ...]
    secret: tuple[str, ...]
    """The setter's own secret words."""
    picks_secret: bool
    """Whether the generator is to pick a secret, since the setter has neither given nor refused one."""
    spellings: Mapping[str, str]
    """How the setter typed each word whose folding lost more than its case."""
    board: Grid | None
    seed: int
    words: ClueWords
    deadline: Deadline
    word_count: Count | None = None
    """How many words a hunt is to ask for."""

    @cached_property
    def random(self) -> Random:
        """The source of every random choice. Each grade has its own, so that their grids differ."""
        return Random(f"{self.difficulty} {self.seed}")

    @cached_property
    def blocked(self) -> BlockedWords:
        return BlockedWords(self.words.blocklist, self.own_words, self.shape.rules)

    @property
    def cells(self) -> int:
        return len(self.shape.cells)

    @property
    def fewest_words(self) -> int:
        """The number of words below which it is not worth asking whether they fix the grid."""
        return self.cells // _MOST_CELLS_PER_WORD

    @property
    def own_words(self) -> tuple[str, ...]:
        return (*self.secret, *self.theme)

    @property
    def is_personal(self) -> bool:
        """Whether the setter has had a say in the grid, which may leave it harder to reason out."""
        return bool(self.own_words or self.board)

    def check_grid(self) -> None:
        """Raise `InputError` if no puzzle has this size or this board."""
        shape, board = self.shape, self.board
        if self.cells < _FEWEST_CELLS or shape.area > limits.PUZZLE_CELLS:
            sizes = f"from {_FEWEST_CELLS} to {limits.PUZZLE_CELLS} cells"
            raise InputError(f"a new puzzle has {sizes}, which {shape} does not")
        if board and UNKNOWN in board.tiles:
            cause = f"{shape.name(board.tiles.index(UNKNOWN))} of the board is empty"
            raise InputError(cause, fix=f"Give every cell a tile, or {HOLE} for a hole.")

    def check_own_words(self) -> None:
        """Raise `InputError` if the setter's words are not on the board, or spoil each other."""
        if self.board:
            tracer = Tracer(self.board)
            missing = [word for word in self.own_words if not tracer.trace(word)]
            if missing:
                raise InputError(f"{listed(missing)} cannot be traced on the board")
        for word, secret in product(self.theme, self.secret):
            if secret in word:
                cause = f"the theme word {word} would give away the secret {secret}"
                raise InputError(cause, fix="Leave it out of the theme.")

    def check_dictionary(self) -> None:
        """Raise `InputError` if the dictionary has too few words to make a puzzle from."""
        usable = list(islice(self.words.sample(Random(0)), self.cells))
        if not usable:
            shortest = counted(self.words.min_length, "letter")
            raise InputError(f"the dictionary has no usable word of {shortest} or more")
        is_too_short = len(usable) < self.fewest_words or sum(map(letter_count, usable)) < self.cells
        if is_too_short and not self.is_personal:
            has = counted(len(usable), "usable word")
            cause = f"the dictionary is too short for {self.shape}: it has {has}"
            raise InputError(cause, fix="Give a longer list, or give these words as the theme.")
