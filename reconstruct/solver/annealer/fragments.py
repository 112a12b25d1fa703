"""The required words, cut into the tables that `climbing` works on.

A *fragment* is a whole word, or three tiles that stand together in one. A fragment and its reverse are the
same, since a path can be walked both ways. A *slot* is one position in a fragment. A *stem* is the start of a
fragment, read from either end. So a slot lies between two stems: the tiles before it, and the tiles after it
read backwards.

    fragment  T R A I N
    slot          A
    stems     T R   and   N I

Wherever both stems end beside one cell, an A in that cell completes the fragment.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from reconstruct.board.masks import mask_of
from reconstruct.compiled import Indexes, indexes, table_of
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import ANY_TILE, HasPath
from reconstruct.solver.annealer.inner_words import without_inner_words
from reconstruct.solver.annealer.layout import numbers_of_tiles
from reconstruct.solver.annealer.wide_masks import Masks, masks_of, move_table
from reconstruct.solver.deduction.census import Census

_STRETCH = 3
"""The tiles in a fragment that is part of a word. Adding pairs gains nothing, and adding stretches of four
and five halves the rate at which 8x8 grids are found."""

EMPTY_STEM = 0

Tiles = tuple[int, ...]


class Stem(NamedTuple):
    parent: int
    """The stem that is one tile shorter."""
    tile: int
    first_child: int
    end_child: int


class Slot(NamedTuple):
    fragment: int
    tile: int
    before: int
    after: int
    """The two stems that it lies between."""


class Fragment(NamedTuple):
    first_slot: int
    end_slot: int
    must_not_revisit: bool
    """Whether reusing a cell is both forbidden and conceivable."""


class ByTile(NamedTuple):
    """Row numbers, grouped by tile. Those of a tile lie from `first[tile]` up to `first[tile + 1]`."""

    first: Indexes
    rows: Indexes


class Fragments(NamedTuple):
    """All the fragments of a puzzle's words, and the moves by which they are traced."""

    fragments: Sequence[Fragment]
    slots: Sequence[Slot]
    stems: Sequence[Stem]
    slots_by_tile: ByTile
    stems_by_tile: ByTile
    neighbours: Masks
    """For each cell."""
    moves: Masks
    """The same, as a table for `spread`."""


def fragments_of(puzzle: Puzzle, census: Census) -> Fragments:
    """Every solution can trace them all. What a clue says of a word's path is left aside."""
    revisits = _revisits_of_fragments(puzzle, census)
    texts = sorted(revisits, key=_shortest_first)
    stems = _stems_of(texts)
    stem_numbers = {stem: number for number, stem in enumerate(stems)}

    fragments, slots = list[Fragment](), list[Slot]()
    for number, text in enumerate(texts):
        must_not_revisit = not revisits[text] and len(set(text)) < len(text)
        fragments.append(Fragment(len(slots), len(slots) + len(text), must_not_revisit))
        for index, tile in enumerate(text):
            before, after = text[:index], text[index + 1 :]
            slots.append(Slot(number, tile, stem_numbers[before], stem_numbers[after[::-1]]))

    tile_numbers = numbers_of_tiles(puzzle)
    stem_rows = _stem_rows(stems, stem_numbers, tile_of_empty_stem=tile_numbers[ANY_TILE])
    neighbours = tuple(map(mask_of, puzzle.shape.neighbours))
    return Fragments(
        fragments=table_of(Fragment, fragments),
        slots=table_of(Slot, slots),
        stems=table_of(Stem, stem_rows),
        slots_by_tile=_by_tile(slots, len(tile_numbers)),
        stems_by_tile=_by_tile(stem_rows, len(tile_numbers)),
        neighbours=masks_of(neighbours, puzzle.shape.area),
        moves=move_table(neighbours),
    )


def _revisits_of_fragments(puzzle: Puzzle, census: Census) -> dict[Tiles, bool]:
    """Each fragment, and whether every word that has it may revisit a cell."""
    numbers = {tile: number for number, tile in enumerate(puzzle.alphabet)}
    revisits: dict[Tiles, bool] = {}
    for path in without_inner_words(puzzle.primitives, puzzle.alphabet):
        if isinstance(path, HasPath):
            # A blank, or letters that long tiles could spell in two ways, cut the word into pieces.
            for is_known, piece in groupby(census.spelling(path.word), key=numbers.__contains__):
                if is_known:
                    for fragment in _cut(tuple(numbers[tile] for tile in piece)):
                        revisits[fragment] = revisits.get(fragment, True) and path.revisit
    return revisits


def _cut(word: Tiles) -> Iterator[Tiles]:
    """A single tile is no fragment, since it has no stem to say where it should go."""
    for length in {_STRETCH, len(word)} - {1}:
        for start in range(len(word) - length + 1):
            stretch = word[start : start + length]
            yield min(stretch, stretch[::-1])


def _shortest_first(tiles: Tiles) -> tuple[int, Tiles]:
    return len(tiles), tiles


def _stems_of(fragments: Iterable[Tiles]) -> list[Tiles]:
    """In this order the empty stem is first, and the children of each stem stand together."""
    stems: set[Tiles] = {()}
    for fragment in fragments:
        for text in (fragment, fragment[::-1]):
            stems.update(text[:end] for end in range(len(text)))
    return sorted(stems, key=_shortest_first)


def _stem_rows(stems: list[Tiles], numbers: dict[Tiles, int], tile_of_empty_stem: int) -> list[Stem]:
    parents = [numbers[stem[:-1]] for stem in stems]
    return [
        Stem(
            parent=parents[number],
            tile=stem[-1] if stem else tile_of_empty_stem,
            first_child=bisect_left(parents, number, lo=EMPTY_STEM + 1),
            end_child=bisect_left(parents, number + 1, lo=EMPTY_STEM + 1),
        )
        for number, stem in enumerate(stems)
    ]


def _by_tile(rows: Sequence[Slot | Stem], tile_count: int) -> ByTile:
    groups: list[list[int]] = [[] for _ in range(tile_count)]
    for number, row in enumerate(rows):
        groups[row.tile].append(number)
    first = accumulate(map(len, groups), initial=0)
    return ByTile(indexes(first), indexes(number for group in groups for number in group))
