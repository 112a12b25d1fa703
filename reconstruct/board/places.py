"""The names people give to sets of cells and sets of directions, and how each is said."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from reconstruct.board.masks import mask_of, union
from reconstruct.board.shape import COMPASS, DIAGONAL, Direction, Shape
from reconstruct.errors import InputError, did_you_mean, one_of, quoted
from reconstruct.text.phrases import listed

REGIONS = ("top-left", "top-right", "bottom-left", "bottom-right", "corner", "edge", "centre")
DIAGONALS = {
    "main-diagonal": "the top left to the bottom right",
    "anti-diagonal": "the top right to the bottom left",
}
EACH = {"each row": "row", "each column": "column"}
"""The places that stand for every line of a kind in turn."""
HEADINGS = {str(direction): frozenset({direction}) for direction in COMPASS} | {
    "horizontal": frozenset({Direction.LEFT, Direction.RIGHT}),
    "vertical": frozenset({Direction.UP, Direction.DOWN}),
    "diagonal": frozenset(DIAGONAL),
}
_WAYS = {
    "up": "upwards", "down": "downwards", "left": "to the left", "right": "to the right",
    "up-left": "diagonally up to the left", "up-right": "diagonally up to the right",
    "down-left": "diagonally down to the left", "down-right": "diagonally down to the right",
    "horizontal": "horizontally", "vertical": "vertically", "diagonal": "diagonally",
}  # fmt: skip
_PLACE_SYNONYMS = {
    "upper": "top", "lower": "bottom", "center": "centre", "middle": "centre", "corners": "corner",
    "edges": "edge", "border": "edge", "col": "column", "every": "each", "antidiagonal": "anti-diagonal",
    "lefthand": "left", "righthand": "right",
}  # fmt: skip
_HEADING_SYNONYMS = {"upper": "up", "lower": "down"} | {_WAYS[name]: name for name in HEADINGS}


class Region(NamedTuple):
    """The cells that one name stands for."""

    name: str
    cells: int
    where: str
    """`in row 2`, `on the edge`."""
    noun: str | None = None
    """`the top-left corner`, if the name is that of one cell."""


@dataclass(frozen=True)
class Place:
    regions: tuple[Region, ...]

    @cached_property
    def cells(self) -> int:
        return union(region.cells for region in self.regions)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(region.name for region in self.regions)

    def say_one(self) -> str:
        """`in row 2 or on the edge`, of one of its cells."""
        return listed(dict.fromkeys(region.where for region in self.regions), "or")

    def say_all(self) -> str:
        """`the cells in row 2 and on the edge`."""
        wheres = ("in the corners" if region.name == "corner" else region.where for region in self.regions)
        return f"the cells {listed(dict.fromkeys(wheres))}"


class Heading(NamedTuple):
    names: tuple[str, ...]
    directions: frozenset[Direction]

    def say(self) -> str:
        return listed((_WAYS[name] for name in self.names), "or")


@lru_cache(maxsize=1024)
def place(shape: Shape, *typed: str) -> Place:
    """The cells, holes left out, that the names cover between them."""
    regions = [_region(shape, name) for name in typed]
    if not (each := {region.name: region for region in regions if region.name in EACH}):
        return Place(tuple(regions))
    if any(region.name not in EACH for region in regions):
        raise InputError(
            f"{next(iter(each))} cannot be listed with other places", fix="Give it a clue of its own."
        )
    where = f"in that {listed((EACH[name] for name in each), 'or')}"
    return Place(tuple(region._replace(where=where) for region in each.values()))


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
    name = re.sub(r"^the-|(?<=left|ight)(-hand)?(-corner)?$", "", _hyphenated(typed, _PLACE_SYNONYMS))
    rows, columns = range(1, shape.rows + 1), range(1, shape.columns + 1)
    if match := re.fullmatch(r"r(?:ow)?-?([0-9]{1,6}),?-?c(?:olumn)?-?([0-9]{1,6})", name):
        return _one_cell(shape, int(match[1]), int(match[2]))
    if match := re.fullmatch(r"(row|col)(?:umn)?-?([0-9]{1,6})", name):
        is_row, number = match[1] == "row", int(match[2])
        name = f"{'row' if is_row else 'column'} {number}"
        line = product([number], columns) if is_row else product(rows, [number])
        return Region(name, _cells(shape, name, line), f"in {name}")
    if (spaced := name.replace("-", " ")) in EACH:
        return Region(spaced, shape.mask, f"in {spaced}")
    if name in DIAGONALS:
        if shape.rows != shape.columns:
            raise InputError(
                f"{name} needs a square grid, and this one is {shape}", fix="List the cells instead."
            )
        diagonal = zip(rows, columns if name == "main-diagonal" else columns[::-1], strict=True)
        return Region(name, _cells(shape, name, diagonal), f"on the diagonal from {DIAGONALS[name]}")
    corners = dict(zip(REGIONS, product((1, shape.rows), (1, shape.columns)), strict=False))
    if name in corners:
        noun = f"the {name} corner"
        return Region(name, _cells(shape, name, [corners[name]]), f"in {noun}", noun)
    centre = set(product(rows[1:-1], columns[1:-1]))
    others = {
        "corner": (set(corners.values()), "in a corner"),
        "edge": (set(product(rows, columns)) - centre, "on the edge"),
        "centre": (centre, "in the centre"),
    }
    if name not in others:
        everything = f"Use r2c3, row 2, column 3, or one of: {', '.join([*REGIONS, *DIAGONALS, *EACH])}."
        nearest = None if re.search("row|col|^diag", name) else did_you_mean(name, [*REGIONS, *DIAGONALS])
        raise InputError(f"unknown place {quoted(typed)}", fix=nearest or everything)
    positions, where = others[name]
    return Region(name, _cells(shape, name, positions), where)


def _one_cell(shape: Shape, row: int, column: int) -> Region:
    name, noun = f"r{row}c{column}", f"row {row}, column {column}"
    return Region(name, _cells(shape, name, [(row, column)]), f"in {noun}", noun)


def _cells(shape: Shape, name: str, positions: Iterable[tuple[int, int]]) -> int:
    inside = list(positions)
    if not all(0 < row <= shape.rows and 0 < column <= shape.columns for row, column in inside):
        fix = f"Rows run from 1 to {shape.rows} and columns from 1 to {shape.columns}."
        raise InputError(f"{name} is outside the {shape} grid", fix=fix)
    return mask_of(shape.cell(*position) for position in inside) & shape.mask
