"""The names people give to sets of cells and sets of directions, and how each is said."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.shape import COMPASS, DIAGONAL, Direction, Position, Shape
from reconstruct.errors import InputError, did_you_mean, one_of, quoted
from reconstruct.text.phrasebook import Phrasebook, clue_phrases

_CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
REGIONS = (*_CORNERS, "corner", "edge", "centre")
DIAGONALS = ("main-diagonal", "anti-diagonal")
EACH = {"each row": "row", "each column": "column"}
"""The places that stand for every line of a kind in turn."""
HEADINGS = {str(direction): frozenset({direction}) for direction in COMPASS} | {
    "horizontal": frozenset({Direction.LEFT, Direction.RIGHT}),
    "vertical": frozenset({Direction.UP, Direction.DOWN}),
    "diagonal": frozenset(DIAGONAL),
}
_PLACE_SYNONYMS = {
    "upper": "top", "lower": "bottom", "center": "centre", "middle": "centre", "corners": "corner",
    "edges": "edge", "border": "edge", "col": "column", "every": "each", "antidiagonal": "anti-diagonal",
    "lefthand": "left", "righthand": "right",
}  # fmt: skip
_HEADING_SYNONYMS = {
    "upper": "up", "lower": "down", "upwards": "up", "downwards": "down",
    "horizontally": "horizontal", "vertically": "vertical", "diagonally": "diagonal",
}  # fmt: skip

# These three patterns read a name whose words have been joined by hyphens.
_PADDING = re.compile(
    r"""
      ^the-
    | ( (?<=left) | (?<=right) ) (-hand)? (-corner)? $    # the end of "top-right-hand-corner"
    """,
    re.VERBOSE,
)
_CELL = re.compile(
    r"""
    r(ow)?    -? (?P<row>    [0-9]{1,6} )
    ,? -?
    c(olumn)? -? (?P<column> [0-9]{1,6} )
    """,
    re.VERBOSE,
)
_LINE = re.compile(r"(?P<kind> row | col ) (umn)? -? (?P<number> [0-9]{1,6} )", re.VERBOSE)


class Region(NamedTuple):
    """The cells that one name stands for."""

    name: str
    cells: int
    """A bit mask."""
    kind: str
    """`cell`, `row` or `column`, which go with the numbers below; or else the name itself."""
    row: int = 0
    column: int = 0

    @property
    def is_one_cell(self) -> bool:
        """Whether the name is that of a single cell, on a grid of any size."""
        return self.kind in ("cell", *_CORNERS)

    @property
    def where(self) -> str:
        """`in row 2`, `on the edge`."""
        return self.say_where(clue_phrases())

    def say_where(self, phrases: Phrasebook) -> str:
        return phrases(f"in-{self.kind}", row=str(self.row), column=str(self.column))


@dataclass(frozen=True)
class Place:
    """Some cells, as a clue file names them: one region, or a list of them."""

    regions: tuple[Region, ...]

    @cached_property
    def cells(self) -> int:
        return union(region.cells for region in self.regions)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(region.name for region in self.regions)

    @property
    def each(self) -> str | None:
        """`row`, `column` or `row-or-column`, if the place stands for every such line in turn."""
        return "-or-".join(line for name, line in EACH.items() if name in self.names) or None

    @property
    def is_list_of_cells(self) -> bool:
        return all(region.is_one_cell for region in self.regions)

    def in_order(self) -> tuple[int, ...]:
        """A list of cells in the order given, and any other place in reading order."""
        if self.is_list_of_cells:
            return tuple(cell for region in self.regions for cell in cells_of(region.cells))
        return tuple(cells_of(self.cells))

    def say_one(self, phrases: Phrasebook | None = None) -> str:
        """`in row 2 or on the edge`, of one of its cells."""
        phrases = phrases or clue_phrases()
        if self.each:
            return phrases(f"in-that-{self.each}")
        return phrases.either(dict.fromkeys(region.say_where(phrases) for region in self.regions))

    def say_all(self, phrases: Phrasebook | None = None) -> str:
        """`in row 2 and in the corners`, of all of its cells."""
        phrases = phrases or clue_phrases()
        if self.each:
            return phrases(f"in-that-{self.each}")
        return phrases.listed(
            phrases("in-corners") if region.name == "corner" else region.say_where(phrases)
            for region in self.regions
        )


class Heading(NamedTuple):
    """Some directions, as a clue file names them."""

    names: tuple[str, ...]
    directions: frozenset[Direction]

    def say(self, phrases: Phrasebook) -> str:
        return phrases.either(phrases(f"going-{name}") for name in self.names)


@lru_cache(maxsize=1024)
def place(shape: Shape, *typed: str) -> Place:
    """The cells, holes left out, that the names cover between them."""
    regions = [_region(shape, name) for name in typed]
    each = [region for region in regions if region.name in EACH]
    if each and len(each) < len(regions):
        fix = "Give it a clue of its own."
        raise InputError(f"{each[0].name} cannot be listed with other places", fix=fix)
    if each:
        # Naming "each row" twice must not make its clue count twice.
        return Place(tuple(dict.fromkeys(each)))
    return Place(tuple(regions))


def lines_of(shape: Shape, each: Place) -> list[Place]:
    """The places that `each row`, `each column` or both stand for."""
    counts = {"row": shape.rows, "column": shape.columns}
    kinds = (EACH[name] for name in each.names)
    return [place(shape, f"{kind} {index + 1}") for kind in kinds for index in range(counts[kind])]


def place_of(shape: Shape, cells: Iterable[int]) -> Place:
    return Place(tuple(_one_cell(shape, *shape.position(cell)) for cell in cells))


def heading(*typed: str) -> Heading:
    names = tuple(_hyphenated(name, _HEADING_SYNONYMS) for name in typed)
    for original, name in zip(typed, names, strict=True):
        if name not in HEADINGS:
            raise InputError(f"unknown direction {quoted(original)}", fix=one_of(name, HEADINGS))
    return Heading(names, frozenset(direction for name in names for direction in HEADINGS[name]))


def _hyphenated(typed: str, synonyms: dict[str, str]) -> str:
    return "-".join(synonyms.get(word, word) for word in re.split(r"[\s_–-]+", typed.strip().lower()))


def _region(shape: Shape, typed: str) -> Region:
    name = _PADDING.sub("", _hyphenated(typed, _PLACE_SYNONYMS))
    if cell := _CELL.fullmatch(name):
        return _one_cell(shape, int(cell["row"]), int(cell["column"]))
    if line := _LINE.fullmatch(name):
        return (_row if line["kind"] == "row" else _column)(shape, int(line["number"]))
    if (spaced := name.replace("-", " ")) in EACH:
        return Region(spaced, shape.mask, spaced)
    if name in DIAGONALS and shape.rows != shape.columns:
        raise InputError(
            f"{name} needs a square grid, and this one is {shape}", fix="List the cells instead."
        )
    if name not in (*REGIONS, *DIAGONALS):
        everything = f"Use r2c3, row 2, column 3, or one of: {', '.join([*REGIONS, *DIAGONALS, *EACH])}."
        raise InputError(
            f"unknown place {quoted(typed)}", fix=did_you_mean(name, [*REGIONS, *DIAGONALS]) or everything
        )
    return Region(name, _cells(shape, name, _named_positions(shape)[name]), name)


def _named_positions(shape: Shape) -> dict[str, Iterable[Position]]:
    rows, columns = range(1, shape.rows + 1), range(1, shape.columns + 1)
    corners = list(product((1, shape.rows), (1, shape.columns)))
    # The centre is every cell that is not on the edge, so 5x5 has nine and a grid of two rows has none.
    centre = set(product(rows[1:-1], columns[1:-1]))
    return {
        **{name: [corner] for name, corner in zip(_CORNERS, corners, strict=True)},
        "corner": corners,
        "edge": set(product(rows, columns)) - centre,
        "centre": centre,
        "main-diagonal": zip(rows, columns, strict=False),
        "anti-diagonal": zip(rows, reversed(columns), strict=False),
    }


def _one_cell(shape: Shape, row: int, column: int) -> Region:
    name = f"r{row}c{column}"
    return Region(name, _cells(shape, name, [(row, column)]), "cell", row, column)


def _row(shape: Shape, row: int) -> Region:
    name, positions = f"row {row}", product([row], range(1, shape.columns + 1))
    return Region(name, _cells(shape, name, positions), "row", row=row)


def _column(shape: Shape, column: int) -> Region:
    name, positions = f"column {column}", product(range(1, shape.rows + 1), [column])
    return Region(name, _cells(shape, name, positions), "column", column=column)


def _cells(shape: Shape, name: str, positions: Iterable[Position]) -> int:
    inside = list(positions)
    if not all(0 < row <= shape.rows and 0 < column <= shape.columns for row, column in inside):
        fix = f"Rows run from 1 to {shape.rows} and columns from 1 to {shape.columns}."
        raise InputError(f"{name} is outside the {shape} grid", fix=fix)
    return mask_of(shape.cell(*position) for position in inside) & shape.mask
