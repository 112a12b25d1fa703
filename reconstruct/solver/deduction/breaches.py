"""Primitives that are too large to spell out: a candidate is tested, and what was seen is then forbidden."""

from collections.abc import Iterator, Mapping
from typing import assert_never

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.lexicon.finder import search
from reconstruct.puzzle.primitives import (
    CellCount,
    Fails,
    HasCover,
    HasPath,
    HasWord,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    Reads,
)
from reconstruct.solver.covers.check import has_cover
from reconstruct.solver.deduction.automaton import Automaton, Options, automaton_of
from reconstruct.solver.deduction.spellings import placings

Tested = OnePlace | NoWords | Fails


def breaches(primitive: Tested, grid: Grid, deadline: Deadline) -> Iterator[NoPath | Or]:
    """Consequences of the primitive that the known cells break. A full grid with none meets it."""
    match primitive:
        case OnePlace():
            if cells := _cells_of_two_places(primitive, grid, deadline):
                yield differs_from({cell: grid.tiles[cell] for cell in cells_of(cells)})
        case NoWords(lexicon, min_length, excepted):
            for found in reversed(search(grid, lexicon, min_length, deadline)):
                if found.word not in excepted:
                    yield NoPath(HasPath(found.word, grid.shape.rules.revisit))
        case Fails(inner):
            yield from _denials(inner, grid, deadline)
        case _:
            assert_never(primitive)


def differs_from(tiles: Mapping[int, str]) -> Or:
    """At least one of these cells holds another tile than the one that is given for it."""
    return Or(tuple(CellCount(1 << cell, frozenset({tiles[cell]}), 0, 0) for cell in sorted(tiles)))


def _denials(
    primitive: HasCover | OnePlace | NoWords | Reads | HasWord, grid: Grid, deadline: Deadline
) -> Iterator[NoPath | Or]:
    """The opposites of whatever on the known cells makes the primitive true."""
    match primitive:
        case Reads(cells, spellings):
            if tuple(grid.tiles[cell] for cell in cells) in spellings:
                yield differs_from({cell: grid.tiles[cell] for cell in cells})
        case HasWord():
            yield from _words_seen(primitive, grid, deadline)
        case _:
            if UNKNOWN not in grid.tiles and _holds(primitive, grid, deadline):
                yield differs_from({cell: grid.tiles[cell] for cell in grid.shape.cells})


def _words_seen(word: HasWord, grid: Grid, deadline: Deadline) -> Iterator[NoPath | Or]:
    """A word is forbidden everywhere, unless long tiles might spell it in a way that is allowed."""
    seen = set()
    for placing in placings(word, grid.shape, Tracer(grid).masks, deadline):
        if placing.text not in seen:
            seen.add(placing.text)
            path = word.path_of(placing.text)
            yield NoPath(path) if path else differs_from(placing.tiles)


def _holds(primitive: HasCover | OnePlace | NoWords, grid: Grid, deadline: Deadline) -> bool:
    if isinstance(primitive, HasCover):
        return has_cover(primitive, grid.shape, Tracer(grid).masks, deadline)
    return not any(breaches(primitive, grid, deadline))


def _cells_of_two_places(word: OnePlace, grid: Grid, deadline: Deadline) -> int:
    """A mask of cells that hold two of the word's paths, not on the same set of cells; or else 0."""
    tiles = Tracer(grid).masks
    long_tiles = (tile for tile in tiles if tile in word.word)
    alphabet = tuple(sorted({*word.word, *long_tiles}))
    automaton = automaton_of(HasPath(word.word, word.revisit), grid.shape, alphabet)
    if word.revisit:
        return _cells_of_two_walks(automaton, tiles, deadline)
    places = map(mask_of, automaton.paths(tiles, deadline))
    first = next(places, 0)
    return next((first | other for other in places if other != first), 0)


def _cells_of_two_walks(automaton: Automaton, tiles: Options, deadline: Deadline) -> int:
    """Walks are too many to list. They differ exactly when one keeps off a cell that another visits."""
    visited = union(automaton.narrow(tiles).values())
    for cell in cells_of(visited):
        without_cell = {tile: cells & ~(1 << cell) for tile, cells in tiles.items()}
        if automaton.has_path(without_cell, deadline):
            return visited
    return 0
