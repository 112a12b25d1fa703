"""The diagrams of a page: grids with labels, and with paths drawn on them.

Lengths are in the units of `Drawing`, where a cell is 60 wide.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import cycle, pairwise
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from reconstruct.board.drawing import CELL, FAINT, INK, Drawing, Point
from reconstruct.board.grid import Grid, Path
from reconstruct.render.sheet_text import sheet_text

if TYPE_CHECKING:
    from reconstruct.author.explain import Supposition

_ACCENT = "#0b5c8a"
_TRAIL = "#a9d3ec"
_TRAILS = (_TRAIL, "#bfe3c0", "#d9c8ee", "#f6c6d0", "#b5e6e2", "#d5d9dd")
_SPANNING_TRAIL = "#ffd84d"
_SPANNING_EDGE = "#7a5c00"
_FAILED = "#b0301c"
_FAILED_TINT = "#fbe3de"

_LABEL_MARGIN = 20
_THIN_TRAIL = 13
_WIDE_TRAIL = 26
_EDGE_OF_TRAIL = 2.5
_LETTER_ON_TRAIL = 28
_LETTER_OFF_TRAIL = 24
_ARROW_LENGTH = 13
_ARROW_GAP = 17
"""From the tip of an arrowhead to the middle of the cell that it points at, which leaves the letter clear."""
_MOST_DIGITS_ACROSS_CELL = 6


class _Stroke(NamedTuple):
    """A straight line that shows a move, or half of one that wraps."""

    start: Point
    end: Point
    arrives: bool = True
    """Whether it ends on the move's cell, and not on the edge of the grid."""


def labelled_grid(grid: Grid, marked: Collection[int] = ()) -> Markup:
    """The grid with its rows and columns numbered."""
    shape = grid.shape
    drawing = Drawing(grid, _title_of(grid), marked, margin=_LABEL_MARGIN).letter(grid.filled)
    # A large grid is printed at a smaller scale, so its labels are drawn larger.
    size = min(4 + max(shape.rows, shape.columns), 14)
    labels = drawing.add("g", fill=FAINT, font_size=size)
    in_margin = -_LABEL_MARGIN / 2
    beside_first_column = shape.columns * CELL - in_margin if drawing.is_from_right else in_margin
    for row in range(shape.rows):
        _, y = drawing.middle(shape.cell(row + 1, 1))
        drawing.write(labels, str(row + 1), (beside_first_column, y))
    for column in range(shape.columns):
        x, _ = drawing.middle(shape.cell(1, column + 1))
        drawing.write(labels, str(column + 1), (x, in_margin))
    return Markup(drawing.inline())


def small_grid(grid: Grid, marked: Collection[int] = ()) -> Markup:
    return Markup(Drawing(grid, _title_of(grid), marked).letter(grid.filled).inline())


def _title_of(grid: Grid) -> str:
    """What a screen reader says of the picture, in the language of the sheet."""
    text = sheet_text(grid.shape.rules.language)
    if grid.filled:
        return text("grid_picture", grid=str(grid))
    return text("empty_grid_picture", size=str(grid.shape))


def counted_grid(grid: Grid, counts: Mapping[int, int]) -> Markup:
    """The grid with a number at the foot of each cell, and a tint that deepens with that number."""
    drawing = Drawing(grid, f"The number of words that use each cell of {grid}")
    most = max(counts.values(), default=0) or 1
    for cell, count in counts.items():
        x, y = drawing.corner(cell)
        depth = round(count / most, 2)
        drawing.add("rect", x=x + 2, y=y + 2, width=CELL - 4, height=CELL - 4, fill=_TRAIL, opacity=depth)
    drawing.letter(grid.filled, _LETTER_ON_TRAIL)
    numbers = drawing.add("g", fill=INK, font_size=11)
    for cell, count in counts.items():
        x, y = drawing.middle(cell)
        drawing.write(numbers, str(count), (x, y + 20))
    return Markup(drawing.inline())


def what_if(supposed: "Supposition", grid: Grid) -> Markup:
    """The supposed tile ringed, those that follow from it faint, and a cross where it fails."""
    followed = grid.cells(supposed.followed)
    failed = grid.cells(supposed.breaks_at)

    drawing = Drawing(grid, f"Suppose {grid}")
    drawing.fill(failed, _FAILED_TINT)
    x, y = drawing.middle(grid.shape.cell(*supposed.position))
    drawing.add("circle", cx=x, cy=y, r=CELL // 2 - 5, fill="none", stroke=_ACCENT, stroke_width=4)
    for cell in failed:
        x, y = drawing.corner(cell)
        cross_at_top_right = f"M{x + 43} {y + 4}l13 13m0-13l-13 13"
        drawing.add("path", d=cross_at_top_right, stroke=_FAILED, stroke_width=4)
    drawing.letter(followed, faint=True)
    drawing.letter(set(grid.filled) - set(followed))
    return Markup(drawing.inline())


def path_diagram(grid: Grid, word: str, path: Path) -> Markup:
    """The grid with arrows along the path, and in each cell the numbers of the path's visits to it."""
    cells = grid.cells(path)
    drawing = Drawing(grid, f"The path of {word}")
    _draw_trail(drawing, cells, _TRAIL, _THIN_TRAIL)
    arrowheads = [_arrowhead(stroke) for stroke in _strokes(drawing, cells) if stroke.arrives]
    drawing.add("path", d="".join(arrowheads), fill=_ACCENT)
    drawing.letter(set(grid.shape.cells) - set(cells), _LETTER_OFF_TRAIL, faint=True)
    drawing.letter(cells, _LETTER_ON_TRAIL)
    _number_visits(drawing, cells)
    return Markup(drawing.inline())


def trails(grid: Grid, paths: Sequence[Path], spanning: Sequence[Path] = ()) -> Markup:
    """Several paths on one grid. One that spans it is yellow, and outlined for a grey printer."""
    drawing = Drawing(grid, _title_of(grid))
    for path, colour in zip(paths, cycle(_TRAILS)):
        _draw_trail(drawing, grid.cells(path), colour, _WIDE_TRAIL)
    for path in spanning:
        _draw_trail(drawing, grid.cells(path), _SPANNING_EDGE, _WIDE_TRAIL + 2 * _EDGE_OF_TRAIL)
        _draw_trail(drawing, grid.cells(path), _SPANNING_TRAIL, _WIDE_TRAIL)
    return Markup(drawing.letter(grid.filled, _LETTER_ON_TRAIL).inline())


def _draw_trail(drawing: Drawing, cells: list[int], colour: str, width: float) -> None:
    """A line through the cells, with a disc on the first."""
    lines = [f"M{_text(stroke.start)}L{_text(stroke.end)}" for stroke in _strokes(drawing, cells)]
    drawing.add("path", d=" ".join(lines), stroke=colour, stroke_width=width, stroke_linecap="round")
    x, y = drawing.middle(cells[0])
    drawing.add("circle", cx=x, cy=y, r=12 + width / 2, fill=colour)


def _strokes(drawing: Drawing, cells: list[int]) -> Iterator[_Stroke]:
    """Each move as one line or, if it wraps, as one that leaves the grid and one that comes back in."""
    for start, end in pairwise(cells):
        x, y = drawing.middle(start)
        end_x, end_y = drawing.middle(end)
        offsets = sorted(drawing.offset(direction) for direction in drawing.shape.moves[start][end])
        if (end_x - x, end_y - y) in offsets:
            yield _Stroke((x, y), (end_x, end_y))
            continue
        across, down = offsets[0]
        share = CELL / 2 / max(abs(across), abs(down))  # Each half reaches just to the side of its cell.
        yield _Stroke((x, y), (x + share * across, y + share * down), arrives=False)
        yield _Stroke((end_x - share * across, end_y - share * down), (end_x, end_y))


def _arrowhead(stroke: _Stroke) -> str:
    """The outline of a triangle that lies on the stroke and points along it."""
    start_x, start_y = stroke.start
    end_x, end_y = stroke.end
    length = math.dist(stroke.start, stroke.end)
    along_x = (end_x - start_x) / length
    along_y = (end_y - start_y) / length

    def point(back: float, aside: float) -> str:
        x = end_x - back * along_x - aside * along_y
        y = end_y - back * along_y + aside * along_x
        return _text((round(x), round(y)))

    # A cell's number is in its top left corner, so an arrow that comes from that side stops short of it.
    gap = length / 2 if along_x > 0 and along_y > 0 else _ARROW_GAP
    base = gap + _ARROW_LENGTH
    half_width = _THIN_TRAIL / 2
    return f"M{point(gap, 0)} {point(base, half_width)} {point(base, -half_width)}Z"


def _number_visits(drawing: Drawing, cells: list[int]) -> None:
    visits = defaultdict(list)
    for number, cell in enumerate(cells, 1):
        visits[cell].append(str(number))
    numbers = drawing.add("g", fill=_ACCENT, font_size=16, font_weight="bold", text_anchor="start")
    for cell, its_visits in visits.items():
        label = ",".join(its_visits)
        x, y = drawing.corner(cell)
        text = drawing.write(numbers, label, (x + 3, y + 10))
        if len(label) > _MOST_DIGITS_ACROSS_CELL:
            text.attrib |= {"textLength": str(CELL - 6), "lengthAdjust": "spacingAndGlyphs"}


def _text(point: Point) -> str:
    x, y = point
    return f"{x:g} {y:g}"
