"""A grid: a shape with a tile in every cell."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from reconstruct import limits
from reconstruct.board.shape import Position, Rules, Shape
from reconstruct.errors import InputError, quoted
from reconstruct.text.language import fold
from reconstruct.text.letters import letter_count, letters_of
from reconstruct.text.scripts import WritingDirection, language_tag, writing_direction

HOLE = "#"
UNKNOWN = "."

Path = tuple[Position, ...]


@dataclass(frozen=True)
class Grid:
    shape: Shape
    tiles: tuple[str, ...]
    """A tile for each cell, along the rows: folded capitals, `HOLE`, or `UNKNOWN` in a draft."""
    alphabet: tuple[str, ...] = field(default=(), compare=False)
    """Its puzzle's tiles, where they are needed to draw an unfilled grid the same way round as its answer."""

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]], rules: Rules) -> "Grid":
        tiles = tuple(tile for row in rows for tile in row)
        holes = frozenset(cell for cell, tile in enumerate(tiles) if tile == HOLE)
        return cls(Shape(len(rows), len(rows[0]), holes, rules), tiles)

    @property
    def rows(self) -> list[list[str]]:
        width = self.shape.columns
        return [list(self.tiles[start : start + width]) for start in range(0, len(self.tiles), width)]

    @property
    def filled(self) -> list[int]:
        """The cells whose tiles are known."""
        return [cell for cell in self.shape.cells if self.tiles[cell] != UNKNOWN]

    @property
    def direction(self) -> WritingDirection:
        """Which way its rows are drawn. With `rtl`, column 1 is at the right."""
        return writing_direction(self.alphabet or self.tiles)

    @property
    def language_tag(self) -> str:
        """The language that a page should mark its tiles and words with."""
        return language_tag(self.alphabet or self.tiles, self.shape.rules.language)

    def __repr__(self) -> str:
        return f"<Grid {self}>"

    def _repr_svg_(self) -> str:
        from reconstruct.board.drawing import picture

        return picture(self)

    def __str__(self) -> str:
        """The grid on one line, in a form that reads back the same."""
        return "/".join(self.row_texts()) + ("/" if self.shape.rows == 1 else "")

    def row_texts(self) -> list[str]:
        """Tiles are run together only if they would come apart again in the same places."""
        can_run_together = all(letters_of("".join(row)) == row for row in self.rows)
        gap = "" if can_run_together else " "
        return [gap.join(self.label(tile) for tile in row) for row in self.rows]

    def label(self, tile: str) -> str:
        """A tile as it is written in a row. Alone there, `QU` would read as two, so it is `(QU)`."""
        return f"({tile})" if self.shape.columns == 1 and letter_count(tile) > 1 else tile

    def with_rules(self, rules: Rules) -> "Grid":
        return replace(self, shape=replace(self.shape, rules=rules))

    def with_tile(self, cell: int, tile: str) -> "Grid":
        return Grid(self.shape, (*self.tiles[:cell], tile, *self.tiles[cell + 1 :]), self.alphabet)

    def path(self, cells: Iterable[int]) -> Path:
        return tuple(map(self.shape.position, cells))

    def cells(self, path: Path) -> list[int]:
        return [self.shape.cell(*position) for position in path]


def path_text(path: Path) -> str:
    """`r1c1 r1c2 r2c2`."""
    return " ".join(f"r{row}c{column}" for row, column in path)


def is_letter(letter: str) -> bool:
    """Whether a tile may show this: a letter, a digit or a picture, but no punctuation or box line."""
    base = letter[0]
    if base.isalnum():
        return True
    is_drawing = "\u2500" <= base <= "\u259f" or base in "¦\ufffd"
    return unicodedata.category(base) in ("Mn", "Mc", "So") and not is_drawing


def read_word(text: str, language: str) -> str:
    return _read_letters(text, language, "word", limits.WORD_LETTERS)


def read_phrase(text: str, language: str) -> str:
    """A word, or a phrase as it lies on a grid, which is without its spaces."""
    return read_word("".join(text.split()), language)


def read_tile(text: str, language: str) -> str:
    return _read_letters(text, language, "tile", limits.TILE_LETTERS)


def _read_letters(text: str, language: str, kind: str, limit: int) -> str:
    folded = fold(text, language)
    if not folded:
        raise InputError(f"a {kind} is empty")
    if not folded.isalnum():
        for letter in letters_of(folded):
            if not is_letter(letter):
                raise InputError(f"{letter!r} in the {kind} {quoted(text)} is not a letter or a digit")
    if (length := letter_count(folded)) > limit:
        raise InputError(f"the {kind} {quoted(text)} has {length:,} letters; the limit is {limit}")
    # The compiled searches go character by character, and keep room for only so many.
    if len(folded) > limits.WORD_LETTERS:
        cause = f"the {kind} {quoted(text)} has {len(folded):,} letters and marks"
        raise InputError(f"{cause}; the limit is {limits.WORD_LETTERS}")
    return folded
