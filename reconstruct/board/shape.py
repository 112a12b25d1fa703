"""The geometry of a grid: its cells, and the moves between them.

A cell is a number, counted from 0 along the rows. People see a *position*: (row, column), from 1.
"""

import re
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Literal

from reconstruct.board.masks import mask_of
from reconstruct.errors import InputError, quoted
from reconstruct.text.language import language_code
from reconstruct.text.phrases import listed

Position = tuple[int, int]


class Direction(Enum):
    """A step of (rows, columns): the eight of the compass, and a knight's eight leaps."""

    UP = (-1, 0)
    DOWN = (1, 0)
    LEFT = (0, -1)
    RIGHT = (0, 1)
    UP_LEFT = (-1, -1)
    UP_RIGHT = (-1, 1)
    DOWN_LEFT = (1, -1)
    DOWN_RIGHT = (1, 1)
    UP_UP_LEFT = (-2, -1)
    UP_UP_RIGHT = (-2, 1)
    UP_LEFT_LEFT = (-1, -2)
    UP_RIGHT_RIGHT = (-1, 2)
    DOWN_LEFT_LEFT = (1, -2)
    DOWN_RIGHT_RIGHT = (1, 2)
    DOWN_DOWN_LEFT = (2, -1)
    DOWN_DOWN_RIGHT = (2, 1)

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")


Move = frozenset[Direction]
"""The directions that lead from a cell to a neighbour: one, unless a narrow grid wraps."""

_ORTHOGONAL = (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
DIAGONAL = (Direction.UP_LEFT, Direction.UP_RIGHT, Direction.DOWN_LEFT, Direction.DOWN_RIGHT)
COMPASS = (*_ORTHOGONAL, *DIAGONAL)
"""The directions that a clue can name."""
_LEAPS = tuple(direction for direction in Direction if direction not in COMPASS)

MoveSet = Literal["king", "rook", "knight"]

MOVES: dict[MoveSet, tuple[Direction, ...]] = {"king": COMPASS, "rook": _ORTHOGONAL, "knight": _LEAPS}
"""The steps of each set of moves. The checker has a definition of its own, in `plain_moves`."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a word may be traced, and the language whose folding its letters follow."""

    revisit: bool = False
    wrap: bool = False
    moves: MoveSet = "king"
    language: str = "en"

    def __post_init__(self) -> None:
        if self.moves not in MOVES:
            raise InputError(f"unknown moves {quoted(self.moves)}", fix=f"Use {listed(MOVES, 'or')}.")
        object.__setattr__(self, "language", language_code(self.language))

    @property
    def has_compass_moves(self) -> bool:
        """Whether every move goes to a cell alongside, so that it has a name and may cross another."""
        return set(MOVES[self.moves]) <= set(COMPASS)


@dataclass(frozen=True)
class Shape:
    """The cells of a grid and the rules for moving among them, with no tiles yet."""

    rows: int
    columns: int
    holes: frozenset[int] = frozenset()
    rules: Rules = field(default_factory=Rules)

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def area(self) -> int:
        """The number of cells and holes together."""
        return self.rows * self.columns

    @cached_property
    def cells(self) -> tuple[int, ...]:
        return tuple(cell for cell in range(self.area) if cell not in self.holes)

    @cached_property
    def mask(self) -> int:
        return mask_of(self.cells)

    def cell(self, row: int, column: int) -> int:
        return (row - 1) * self.columns + column - 1

    def position(self, cell: int) -> Position:
        row, column = divmod(cell, self.columns)
        return row + 1, column + 1

    def name(self, cell: int) -> str:
        return "r{}c{}".format(*self.position(cell))

    @cached_property
    def moves(self) -> tuple[dict[int, Move], ...]:
        """For each cell, its neighbours and the move to each. A hole has none."""
        return tuple({} if cell in self.holes else self._moves_from(cell) for cell in range(self.area))

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(sorted(moves)) for moves in self.moves)

    def step(self, cell: int, direction: Direction) -> int | None:
        """The other cell that lies that way, if there is one."""
        row, column = divmod(cell, self.columns)
        down, across = direction.value
        row, column = row + down, column + across
        if self.rules.wrap:
            row, column = row % self.rows, column % self.columns
        target = row * self.columns + column
        is_inside = 0 <= row < self.rows and 0 <= column < self.columns
        return target if is_inside and target != cell and target not in self.holes else None

    def _moves_from(self, cell: int) -> dict[int, Move]:
        moves: dict[int, Move] = {}
        for direction in MOVES[self.rules.moves]:
            if (target := self.step(cell, direction)) is not None:
                moves[target] = moves.get(target, frozenset()) | {direction}
        return moves


def read_size(text: str, most_cells: int) -> tuple[int, int]:
    """Rows and columns from `4x5`, `4 × 5`, `4 by 5`, or one number for a square."""
    match = re.fullmatch(r"([0-9]{1,9})(?:\s*(?:[x×*]|by)\s*([0-9]{1,9}))?", text.strip().lower())
    if not match:
        raise InputError(f"{quoted(text)} is not a size", fix="Write rows x columns, such as 4x5.")
    rows, columns = int(match[1]), int(match[2] or match[1])
    if not 1 <= rows * columns <= most_cells:
        raise InputError(f"{rows}x{columns} is {rows * columns:,} cells; the limit is 1 to {most_cells:,}")
    return rows, columns
