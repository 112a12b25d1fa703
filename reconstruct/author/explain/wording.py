"""Letters, cells, clues and changes to the marks, as parts of sentences."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from reconstruct.author.explain.marks import Claim, Marks
from reconstruct.board.masks import cells_of
from reconstruct.board.places import HEADINGS, place
from reconstruct.board.shape import Direction, Shape
from reconstruct.board.symmetry import Symmetry
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.primitives import ANY_TILE
from reconstruct.puzzle.traced import Traced
from reconstruct.text.phrases import listed, ordinal

SHORT_LIST = 3
"""Up to this many things are as quick to name one by one as to describe."""
_SHORT_SAYING = 12
"""A setter's sentence of up to this many words can serve as the name of its clue."""


class Nearness(NamedTuple):
    """The words for being one move apart, which depend on how the puzzle moves."""

    touch: str
    next_to: str
    free_cell: str
    is_straight: str


def nearness(shape: Shape) -> Nearness:
    if shape.rules.has_compass_moves:
        return Nearness("touch", "next to", "free neighbour", "is a straight line")
    return Nearness(
        "be a knight's move from", "a knight's move from", "free landing cell", "repeats one move"
    )


def letter(tile: str) -> str:
    """In quotes, so that I and A do not read as words."""
    return f"'{tile}'"


def letters(tiles: Iterable[str], conjunction: str = "and") -> str:
    return listed(map(letter, tiles), conjunction)


def with_blanks(word: str) -> str:
    """A pattern as the clues show it. A full stop would be lost in a sentence."""
    return word.replace(ANY_TILE, "?")


def nth(claims: Iterable[Claim]) -> str:
    """`second`, `first and third`."""
    return listed(ordinal(claim.number) for claim in claims)


def truth_name(truth: bool) -> str:
    return "true" if truth else "false"


def cell_names(shape: Shape, cells: int, conjunction: str = "and") -> str:
    return listed(map(shape.name, cells_of(cells)), conjunction)


def where(marks: Marks, cells: int) -> str:
    """One of these cells, briefly: `at r1c2 or r2c1`, `in the centre`, `next to r2c2`."""
    one_by_one = f"at {cell_names(marks.shape, cells, 'or')}"
    if cells.bit_count() <= SHORT_LIST or cells & ~marks.empty:
        return one_by_one
    others = marks.empty & ~cells
    if not others:
        return "in any empty cell"
    # A few cells are often those around some other by mere chance, and to say so would mislead.
    for phrase, area in _areas(marks, by_reach=cells.bit_count() > SHORT_LIST + 1):
        if area & marks.empty == cells:
            return phrase
    if others.bit_count() + 1 < cells.bit_count():
        return f"anywhere but {cell_names(marks.shape, others)}"
    return one_by_one


def _areas(marks: Marks, *, by_reach: bool) -> Iterator[tuple[str, int]]:
    """Phrases for parts of the grid, the plainest first, each with its cells.

    `by_reach` adds those that go by what is one move from a filled cell.
    """
    shape = marks.shape
    rows, columns = _bands(shape, "row", shape.rows), _bands(shape, "column", shape.columns)
    for region in place(shape, "centre", "corner", "edge").regions:
        yield region.where, region.cells
    for band in (*rows, *columns):
        if band.width == 1:
            yield f"in {band.name}", band.cells
    filled = list(cells_of(shape.mask & ~marks.empty)) if by_reach else []
    for cell in filled:
        yield f"{nearness(shape).next_to} {shape.name(cell)}", marks.around(1 << cell)
    for band in (*rows, *columns):
        yield f"in {band.name}", band.cells
    for across, down in product(rows, columns):
        yield f"in {across.name} and {down.name}", across.cells & down.cells
    for cell in filled:
        yield f"out of reach of {shape.name(cell)}", ~marks.around(1 << cell)


class _Band(NamedTuple):
    """Some rows, or some columns, that lie side by side."""

    name: str
    width: int
    cells: int


@lru_cache(maxsize=16)
def _bands(shape: Shape, line: str, lines: int) -> list[_Band]:
    """Every band but the whole grid, the narrowest first. `line` is "row" or "column"."""
    bands = []
    for width in range(1, lines):
        for first in range(1, lines - width + 2):
            last = first + width - 1
            names = {1: f"{line} {first}", 2: f"{line} {first} or {last}"}
            cells = place(shape, *(f"{line} {number}" for number in range(first, last + 1))).cells
            bands.append(_Band(names.get(width, f"{line}s {first} to {last}"), width, cells))
    return bands


def _kept_to(before: Marks, after: Marks, tile: str) -> str:
    """Where a tile now is. A first note that only keeps it off one side says so: `not in the bottom row`."""
    shape, left = after.shape, after.open[tile]
    if left.bit_count() > SHORT_LIST and not before.is_noted(tile):
        sides = {
            "top row": "row 1",
            "bottom row": f"row {shape.rows}",
            "left column": "column 1",
            "right column": f"column {shape.columns}",
        }
        for name, side in sides.items():
            if after.empty & ~place(shape, side).cells == left:
                return f"not in the {name}"
    return where(after, left)


def whereabouts(marks: Marks, tile: str) -> str:
    """`'A' is at r2c2 or r2c3`, `any other 'A' is on the edge`."""
    name = letter(tile)
    if not marks.open[tile]:
        return f"no cell is left for {name}"
    if not marks.is_owed_once(tile):
        name = f"any other {name}" if marks.placed[tile] else f"any {name}"
    return f"{name} is {where(marks, marks.open[tile])}"


def recalled(notes: Mapping[str, Marks]) -> str:
    """Where each tile is on its own marks: `'A' and 'B' are on the edge, and 'C' is at r2c2`."""
    statements = []
    tiles_by_place: dict[str, list[str]] = {}
    tiles_by_exclusion: dict[str, list[str]] = {}
    for tile, marks in notes.items():
        cells, excluded = marks.open[tile], marks.empty & ~marks.open[tile]
        if cells and marks.is_owed_once(tile):
            tiles_by_place.setdefault(where(marks, cells), []).append(tile)
        elif excluded.bit_count() < cells.bit_count():
            tiles_by_exclusion.setdefault(where(marks, excluded), []).append(tile)
        else:
            statements.append(whereabouts(marks, tile))
    for phrase, tiles in tiles_by_place.items():
        statements.append(f"{letters(tiles)} {'are' if len(tiles) > 1 else 'is'} {phrase}")
    for phrase, tiles in tiles_by_exclusion.items():
        none = "no other" if any(notes[tile].placed[tile] for tile in tiles) else "no"
        statements.append(f"{none} {letters(tiles, 'or')} is {phrase}")
    return clauses(statements)


def changes(before: Marks, after: Marks, first: Iterable[str] = ()) -> str:
    """What was learned: `'G' is at r2c3 and 'E' is at r1c3`. The tiles of `first` are spoken of first."""
    statements = []
    tiles_by_loss: dict[int, list[str]] = {}
    for tile in dict.fromkeys([*first, *before.notes]):
        filled = after.placed[tile] & ~before.placed[tile]
        lost = before.open[tile] & after.empty & ~after.notes[tile]
        if filled:
            statements.append(_placing(before, tile, filled))
        elif lost and after.is_last_owed(tile) and after.open[tile]:
            statements.append(f"{_next_copy(before, tile)} is {_kept_to(before, after, tile)}")
        elif lost:
            tiles_by_loss.setdefault(lost, []).append(tile)
        elif after.least[tile] > before.least[tile]:
            statements.append(f"{_next_copy(before, tile)} is still to be placed")
    statements += [_striking(after, tiles, cells) for cells, tiles in tiles_by_loss.items()]
    return clauses(statements) or "nothing else fits"


def _placing(before: Marks, tile: str, cells: int) -> str:
    """To say where a tile is suggests that it is the only one, so for one that may repeat the cell leads."""
    names = cell_names(before.shape, cells)
    if before.most[tile] == 1:
        return f"{letter(tile)} is at {names}"
    return f"{names} {'holds' if cells.bit_count() == 1 else 'hold'} {letter(tile)}"


def _next_copy(marks: Marks, tile: str) -> str:
    if marks.most[tile] == 1:
        return letter(tile)
    return f"another {letter(tile)}" if marks.placed[tile] else f"one {letter(tile)}"


def _striking(after: Marks, tiles: list[str], cells: int) -> str:
    """That the tiles are not in the cells, or what is left if that is shorter."""
    tiles_left = [tile for tile, its in after.open.items() if its & cells]
    if 0 < len(tiles_left) < len(tiles):
        return f"{cell_names(after.shape, cells)} can hold only {letters(tiles_left, 'or')}"
    if len(tiles) == 1 and 0 < after.open[tiles[0]].bit_count() < cells.bit_count():
        return whereabouts(after, tiles[0])
    none = "no other" if any(after.placed[tile] for tile in tiles) else "no"
    return f"{none} {letters(tiles, 'or')} is {where(after, cells)}"


def clauses(statements: Iterable[str]) -> str:
    """Statements in one sentence. If they have lists inside them, stronger stops keep those apart."""
    *rest, last = list(statements) or [""]
    if not any(" or " in statement or " and " in statement for statement in rest):
        return listed([*rest, last])
    if len(rest) == 1:
        return f"{rest[0]}, and {last}"
    return f"{'; '.join(rest)}; and {last}"


def direction_names(directions: Iterable[Direction]) -> str:
    """In the fewest names: `horizontal or up-left`."""
    left, names = set(directions), []
    for name in sorted(HEADINGS, key=lambda name: -len(HEADINGS[name])):
        if HEADINGS[name] <= left:
            left -= HEADINGS[name]
            names.append(name)
    return listed(names, "or")


def manner_of(turn: Symmetry) -> Literal["turning", "mirroring", "shifting"]:
    """What a symmetry does to the grid."""
    clockwise = [Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT]
    up, right = turn.directions[Direction.UP], turn.directions[Direction.RIGHT]
    if right is not clockwise[(clockwise.index(up) + 1) % len(clockwise)]:
        return "mirroring"
    return "shifting" if up is Direction.UP else "turning"


def citing(clues: Iterable[Clue]) -> str:
    """`(PALACE, CHORAL)`."""
    names = dict.fromkeys(
        with_blanks(clue.condition.word) if isinstance(clue.condition, Traced) else clue_name(clue)
        for clue in clues
    )
    return f"({', '.join(names)})"


def clue_name(clue: Clue) -> str:
    """`the clue on COMET`."""
    if 0 < len(clue.say.split()) <= _SHORT_SAYING:
        return f'the clue "{clue.say.removesuffix(".")}"'
    subjects = dict.fromkeys(map(with_blanks, clue.condition.subjects()))
    names = listed(letter(subject) if len(subject) == 1 else subject for subject in subjects)
    kinds = {"words": "the word", "absent": "the absence of", "grid": "the given", "clues": "the clue on"}
    return f"{kinds[clue.section]} {names}"
