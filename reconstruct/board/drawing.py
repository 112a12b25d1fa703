"""A grid drawn as SVG. All styling is in attributes, so it looks the same in a page, a file or a notebook."""

from collections.abc import Collection, Iterable
from html import escape
from typing import Protocol
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from reconstruct.board.shape import Direction, Shape
from reconstruct.text.letters import letter_count
from reconstruct.text.scripts import WritingDirection

Point = tuple[float, float]
"""Across and down from the grid's top left corner."""

CELL = 60
INK, FAINT, TINT = "#17202a", "#7d858d", "#dcedf7"
_PAPER, _HOLE = "#fff", "#4d555d"
_FONT = "'Helvetica Neue', Helvetica, Arial, sans-serif"


class Drawable(Protocol):
    """What a picture needs of a `Grid`, which draws itself in a notebook and so cannot be imported here."""

    @property
    def shape(self) -> Shape: ...

    @property
    def tiles(self) -> tuple[str, ...]: ...

    @property
    def filled(self) -> list[int]: ...

    @property
    def direction(self) -> WritingDirection: ...

    @property
    def language_tag(self) -> str: ...


class Drawing:
    """A ruled grid with no letters yet. Whatever is added later lies on top."""

    def __init__(
        self, grid: Drawable, title: str = "", marked: Collection[int] = (), margin: int = 3
    ) -> None:
        """Marked cells are tinted."""
        self.grid, self.shape = grid, grid.shape
        self.is_from_right = grid.direction == "rtl"
        width, height = self.shape.columns * CELL, self.shape.rows * CELL
        self._size = {"width": str(width + 2 * margin), "height": str(height + 2 * margin)}
        view = " ".join([str(-margin), str(-margin), *self._size.values()])
        self.svg = Element(
            "svg", {"viewBox": view, "role": "img", "font-family": _FONT, "text-anchor": "middle"}
        )
        # With the direction stated, the numbers in a cell keep their place on a right-to-left page.
        self.svg.attrib |= {"lang": grid.language_tag, "direction": "ltr"}
        described = f"The grid {grid}" if grid.filled else f"An empty {self.shape} grid"
        SubElement(self.svg, "title").text = title or described
        self.add("rect", width=width, height=height, fill=_PAPER)
        self.fill(self.shape.holes, _HOLE)
        self.fill(marked, TINT)
        self._rule(width, height)

    def add(self, tag: str, parent: Element | None = None, **attributes: object) -> Element:
        named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
        return SubElement(self.svg if parent is None else parent, tag, named)

    def write(self, group: Element, text: str, at: Point) -> Element:
        element = self.add("text", group, x=at[0], y=at[1], dy=".36em")
        element.text = text
        return element

    def fill(self, cells: Iterable[int], colour: str) -> None:
        for x, y in map(self.corner, sorted(cells)):
            self.add("rect", x=x, y=y, width=CELL, height=CELL, fill=colour)

    def letter(self, cells: Iterable[int], size: int = 32, *, faint: bool = False) -> "Drawing":
        """Write the tiles of these cells. One of several letters is set smaller, to fit."""
        style = {"fill": FAINT} if faint else {"fill": INK, "font_weight": "bold"}
        group = self.add("g", None, **style, font_size=size)
        for cell in sorted(set(cells)):
            text = self.write(group, tile := self.grid.tiles[cell], self.middle(cell))
            if letter_count(tile) > 1:
                text.set("font-size", str(size * 3 // (2 * letter_count(tile))))
        return self

    def corner(self, cell: int) -> Point:
        """The top left corner of the cell, wherever its column is drawn."""
        row, column = divmod(cell, self.shape.columns)
        if self.is_from_right:
            column = self.shape.columns - 1 - column
        return column * CELL, row * CELL

    def middle(self, cell: int) -> Point:
        x, y = self.corner(cell)
        return x + CELL // 2, y + CELL // 2

    def offset(self, direction: Direction) -> Point:
        """From the middle of a cell to that of the cell which lies that way."""
        down, across = direction.value
        if self.is_from_right:
            across = -across
        return across * CELL, down * CELL

    def inline(self) -> str:
        """To stand in a page, whose styles give it a size."""
        return tostring(self.svg, encoding="unicode")

    def document(self) -> str:
        """To stand alone."""
        self.svg.attrib |= {"xmlns": "http://www.w3.org/2000/svg", **self._size}
        indent(self.svg)
        return f"{self.inline()}\n"

    def _rule(self, width: int, height: int) -> None:
        """The lines between the cells, and a frame that is broken if paths may pass through it."""
        across = (f"M0 {y}H{width}" for y in range(CELL, height, CELL))
        down = (f"M{x} 0V{height}" for x in range(CELL, width, CELL))
        self.add("path", d="".join([*across, *down]), stroke=FAINT)
        frame = self.add("rect", width=width, height=height, fill="none", stroke=INK, stroke_width=2.5)
        if self.shape.rules.wrap:
            frame.attrib |= {"stroke-dasharray": "6 4", "stroke-dashoffset": "3"}


def picture(grid: Drawable, title: str = "", marked: Collection[int] = ()) -> str:
    """A file that holds the grid alone."""
    return Drawing(grid, title, marked).letter(grid.filled).document()


def figure(caption: str, *grids: Drawable | None) -> str:
    """Grids side by side over a line of text, as HTML for a notebook."""
    pictures = "".join(picture(grid) for grid in grids if grid)
    return f"<figure>{pictures}<figcaption>{escape(caption)}</figcaption></figure>"
