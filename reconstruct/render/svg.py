"""The diagrams of a page: grids with labels, and with paths drawn on them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import cycle, pairwise

from reconstruct.author.explain.what_if import Supposition
from reconstruct.board.drawing import CELL, FAINT, Drawing, Point
from reconstruct.board.grid import Grid, Path

_LABEL_MARGIN = 20
_ACCENT, _TRAIL = "#0b5c8a", "#a9d3ec"
_TRAILS = (_TRAIL, "#bfe3c0", "#d9c8ee", "#f6c6d0", "#b5e6e2", "#d5d9dd")
_SPANNING_TRAIL, _SPANNING_EDGE = "#ffd84d", "#7a5c00"
_FAILED, _FAILED_TINT = "#b0301c", "#fbe3de"


def labelled_grid(grid: Grid, marked: Collection[int] = ()) -> str:
    """The grid with its rows and columns numbered."""
    drawing, shape = Drawing(grid, marked=marked, margin=_LABEL_MARGIN).letter(grid.filled), grid.shape
    labels = drawing.add("g", fill=FAINT, font_size=min(4 + max(shape.rows, shape.columns), 14))
    for row in range(shape.rows):
        drawing.write(labels, str(row + 1), (-11, (row + 0.5) * CELL))
    for column in range(shape.columns):
        drawing.write(labels, str(column + 1), ((column + 0.5) * CELL, -10))
    return drawing.inline()


def small_grid(grid: Grid, marked: Collection[int] = ()) -> str:
    return Drawing(grid, marked=marked).letter(grid.filled).inline()


def what_if(supposed: Supposition) -> str:
    """The supposed tile ringed, those that follow from it faint, and a cross where it fails."""
    grid = supposed.grid
    drawing, followed = Drawing(grid, f"Suppose {grid}"), grid.cells(supposed.followed)
    failed = grid.cells(supposed.breaks_at)
    drawing.fill(failed, _FAILED_TINT)
    x, y = drawing.middle(grid.shape.cell(*supposed.position))
    drawing.add("circle", cx=x, cy=y, r=CELL // 2 - 5, fill="none", stroke=_ACCENT, stroke_width=4)
    for x, y in map(drawing.corner, failed):
        drawing.add("path", d=f"M{x + 43} {y + 4}l13 13m0-13l-13 13", stroke=_FAILED, stroke_width=4)
    return drawing.letter(followed, faint=True).letter(set(grid.filled) - set(followed)).inline()


def path_diagram(grid: Grid, word: str, path: Path) -> str:
    """The grid with a line along the path, and in each cell the numbers of the path's visits to it."""
    drawing, cells = Drawing(grid, f"The path of {word}"), grid.cells(path)
    _trail(drawing, cells, _TRAIL, 13)
    drawing.letter(set(grid.shape.cells) - set(cells), 24, faint=True).letter(cells, 28)
    _number(drawing, cells)
    return drawing.inline()


def trails(grid: Grid, paths: Sequence[Path], spanning: Sequence[Path] = ()) -> str:
    """Several paths on one grid. One that spans it is yellow, and outlined for a grey printer."""
    drawing = Drawing(grid)
    for path, colour in zip(paths, cycle(_TRAILS)):
        _trail(drawing, grid.cells(path), colour, 26)
    for path in spanning:
        _trail(drawing, grid.cells(path), _SPANNING_EDGE, 31)
        _trail(drawing, grid.cells(path), _SPANNING_TRAIL, 26)
    return drawing.letter(grid.filled, 28).inline()


def _trail(drawing: Drawing, cells: list[int], colour: str, width: int) -> None:
    """A line through the cells, with a disc on the first."""
    strokes = (stroke for start, end in pairwise(cells) for stroke in _strokes(drawing, start, end))
    line = " ".join("M{:g} {:g}L{:g} {:g}".format(*start, *end) for start, end in strokes)
    drawing.add("path", d=line, stroke=colour, stroke_width=width, stroke_linecap="round")
    x, y = drawing.middle(cells[0])
    drawing.add("circle", cx=x, cy=y, r=12 + width / 2, fill=colour)


def _number(drawing: Drawing, cells: list[int]) -> None:
    numbers = drawing.add("g", fill=_ACCENT, font_size=16, font_weight="bold", text_anchor="start")
    for cell in dict.fromkeys(cells):
        visits = ",".join(str(number) for number, each in enumerate(cells, 1) if each == cell)
        x, y = drawing.corner(cell)
        text = drawing.write(numbers, visits, (x + 3, y + 10))
        if len(visits) > 6:
            text.attrib |= {"textLength": str(CELL - 6), "lengthAdjust": "spacingAndGlyphs"}


def _strokes(drawing: Drawing, start: int, end: int) -> Iterator[tuple[Point, Point]]:
    """A move as one line or, if it wraps, as one that leaves the grid and one that comes back in."""
    (x, y), (end_x, end_y) = drawing.middle(start), drawing.middle(end)
    if abs(end_x - x) <= CELL and abs(end_y - y) <= CELL:
        yield (x, y), (end_x, end_y)
        return
    down, across = (step * CELL / 2 for step in min(each.value for each in drawing.shape.moves[start][end]))
    yield (x, y), (x + across, y + down)
    yield (end_x - across, end_y - down), (end_x, end_y)
