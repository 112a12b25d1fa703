"""Letters, cells, clues and changes to the marks, as parts of sentences."""

from collections.abc import Iterable, Iterator, Mapping

from reconstruct.author.explain.marks import Marks
from reconstruct.board.masks import cells_of
from reconstruct.board.places import HEADINGS, place
from reconstruct.board.shape import Direction, Shape
from reconstruct.puzzle.clues import Clue
from reconstruct.text.phrases import listed

_REGIONS = ("centre", "corner", "edge")
_SHORT_LIST = 3


def letter(tile: str) -> str:
    """In quotes, so that I and A do not read as words."""
    return f"'{tile}'"


def letters(tiles: Iterable[str], conjunction: str = "and") -> str:
    return listed(map(letter, tiles), conjunction)


def cell_names(shape: Shape, cells: int, conjunction: str = "and") -> str:
    return listed(map(shape.name, cells_of(cells)), conjunction)


def where(marks: Marks, cells: int) -> str:
    """`at r1c2 or r2c1`, `in the centre`, `next to r2c2`: one of these cells, briefly."""
    shape, others = marks.shape, marks.empty & ~cells
    if cells.bit_count() <= _SHORT_LIST or cells & ~marks.empty:
        return f"at {cell_names(shape, cells, 'or')}"
    if not others:
        return "in any empty cell"
    if named := next((name for name, its in _areas(marks) if its & marks.empty == cells), None):
        return named
    if others.bit_count() + 1 < cells.bit_count():
        return f"anywhere but {cell_names(shape, others)}"
    return f"at {cell_names(shape, cells, 'or')}"


def _areas(marks: Marks) -> Iterator[tuple[str, int]]:
    shape = marks.shape
    lines = [f"row {n + 1}" for n in range(shape.rows)] + [f"column {n + 1}" for n in range(shape.columns)]
    yield from ((region.where, region.cells) for region in place(shape, *_REGIONS, *lines).regions)
    filled = {shape.name(cell): marks.around(1 << cell) for cell in cells_of(shape.mask & ~marks.empty)}
    yield from ((f"next to {name}", cells) for name, cells in filled.items())
    yield from ((f"out of reach of {name}", ~cells) for name, cells in filled.items())


def whereabouts(marks: Marks, tile: str) -> str:
    """`'A' is at r2c2 or r2c3`, `any other 'A' is on the edge`."""
    name = letter(tile)
    if not marks.open[tile]:
        return f"no cell is left for {name}"
    if marks.most[tile] > 1 or not marks.owed(tile):
        name = f"any {'other ' if marks.placed[tile] else ''}{name}"
    return f"{name} is {where(marks, marks.open[tile])}"


def recalled(notes: Mapping[str, Marks]) -> str:
    """`'A' and 'B' are on the edge, and 'C' is at r2c2`: where each tile is on its own marks."""
    groups: dict[str, list[str]] = {}
    for tile, marks in notes.items():
        is_single = marks.owed(tile) == marks.most[tile] == 1 and marks.open[tile]
        groups.setdefault(where(marks, marks.open[tile]) if is_single else tile, []).append(tile)
    return clauses(
        f"{letters(tiles)} are {cells}" if len(tiles) > 1 else whereabouts(notes[tiles[0]], tiles[0])
        for cells, tiles in groups.items()
    )


def changes(before: Marks, after: Marks, tiles: Iterable[str] = ()) -> str:
    """What was learned: `'G' is at r2c3 and 'E' is at r1c3`. `tiles` are spoken of first."""
    return clauses(_changes(before, after, dict.fromkeys([*tiles, *before.notes]))) or "nothing else fits"


def clauses(statements: Iterable[str]) -> str:
    """Statements in one sentence. Commas keep the lists inside them apart."""
    *rest, last = list(statements) or [""]
    if not rest or not any(joint in each for each in rest for joint in (" or ", " and ")):
        return listed([*rest, last])
    return f"{'; '.join(rest)}{';' if len(rest) > 1 else ','} and {last}"


def direction_names(directions: Iterable[Direction]) -> str:
    """`horizontal or up-left`."""
    left, names = set(directions), []
    for name, members in sorted(HEADINGS.items(), key=lambda named: -len(named[1])):
        if members <= left:
            left -= members
            names.append(name)
    return listed(names, "or")


def _changes(before: Marks, after: Marks, tiles: Iterable[str]) -> Iterator[str]:
    struck: dict[int, list[str]] = {}
    for tile in tiles:
        name = letter(tile)
        if before.most[tile] > 1:
            name = f"{'another' if before.placed[tile] else 'one'} {name}"
        lost = before.open[tile] & after.empty & ~after.notes[tile]
        if new := after.placed[tile] & ~before.placed[tile]:
            name = name if new.bit_count() == 1 else letter(tile)
            yield f"{name} is at {cell_names(after.shape, new)}"
        elif lost and after.owed(tile) == after.spare(tile) == 1 and after.open[tile]:
            yield f"{name} is {where(after, after.open[tile])}"
        elif lost:
            struck.setdefault(lost, []).append(tile)
        elif after.least[tile] > before.least[tile]:
            yield f"{name} is still to be placed"
    for cells, losers in struck.items():
        left = [tile for tile, open_cells in after.open.items() if open_cells & cells]
        if 0 < len(left) < len(losers):
            yield f"{cell_names(after.shape, cells)} can hold only {letters(left, 'or')}"
        elif len(losers) == 1 and after.open[losers[0]].bit_count() in range(1, cells.bit_count()):
            yield whereabouts(after, losers[0])
        else:
            other = "other " if before.placed[losers[0]] else ""
            yield f"no {other}{letters(losers, 'or')} is {where(after, cells)}"


def citing(clues: Iterable[Clue]) -> str:
    """`(PALACE, CHORAL)`."""
    return f"({', '.join(dict.fromkeys(clue.word or clue_name(clue) for clue in clues))})"


def clue_name(clue: Clue) -> str:
    """`the clue on COMET`."""
    named = dict.fromkeys(clue.condition.subjects())
    subjects = listed(letter(each) if len(each) == 1 else each for each in named)
    kinds = {"words": "the word", "absent": "the absence of", "grid": "the given", "clues": "the clue on"}
    return f"{kinds[clue.section]} {subjects}"
