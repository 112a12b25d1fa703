"""Primitives that are too large to spell out: a candidate is tested, and what was seen is then forbidden."""

from collections.abc import Iterator
from typing import assert_never

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.lexicon.finder import search
from reconstruct.puzzle.primitives import CellCount, Fails, HasCover, HasPath, NoPath, NoWords, OnePlace, Or
from reconstruct.solver.covers.check import has_cover
from reconstruct.solver.deduction.automaton import automaton_of

Tested = OnePlace | NoWords | Fails


def breaches(primitive: Tested, grid: Grid, deadline: Deadline) -> Iterator[NoPath | Or]:
    """Consequences of the primitive that the known cells break. A full grid with none meets it."""
    match primitive:
        case OnePlace():
            if cells := _two_places(primitive, grid, deadline):
                yield _differs(grid, cells)
        case NoWords(lexicon, min_length, excepted):
            for found in reversed(search(grid, lexicon, min_length, deadline)):
                if found.word not in excepted:
                    yield NoPath(HasPath(found.word, grid.shape.rules.revisit))
        case Fails(inner):
            if UNKNOWN not in grid.tiles and _holds(inner, grid, deadline):
                yield _differs(grid, grid.shape.mask)
        case _:
            assert_never(primitive)


def _holds(primitive: HasCover | OnePlace | NoWords, grid: Grid, deadline: Deadline) -> bool:
    if isinstance(primitive, HasCover):
        return has_cover(primitive, grid.shape, Tracer(grid).masks, deadline)
    return not any(breaches(primitive, grid, deadline))


def _two_places(word: OnePlace, grid: Grid, deadline: Deadline) -> int:
    """Cells that hold two of the word's paths, not on the same set of cells; or none."""
    tiles = Tracer(grid).masks
    spelling = tuple(sorted({*word.word, *(tile for tile in tiles if tile in word.word)}))
    automaton = automaton_of(HasPath(word.word, word.revisit), grid.shape, spelling)
    if not word.revisit:
        places = map(mask_of, automaton.paths(tiles, deadline))
        first = next(places, 0)
        return next((first | other for other in places if other != first), 0)
    visited = union(automaton.narrow(tiles).values())
    fewer = ({tile: cells & ~(1 << cell) for tile, cells in tiles.items()} for cell in cells_of(visited))
    return visited if any(automaton.has_path(each, deadline) for each in fewer) else 0


def _differs(grid: Grid, cells: int) -> Or:
    """At least one of the cells holds another tile than it does here."""
    return Or(tuple(CellCount(1 << cell, frozenset({grid.tiles[cell]}), 0, 0) for cell in cells_of(cells)))
