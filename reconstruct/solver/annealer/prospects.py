"""What each change of one tile would gain and lose, kept up to date by compiled code as the grid changes.

A fragment that can be traced *needs* the cells that all its paths use, and changing one of those loses the
fragment's weight. One that cannot be traced has *repairs*: for each slot, the cells where that slot's tile
would complete it. Each repair gains its weight. `fragments` has the other words used here.

The gains are estimates, since a repair may use a cell twice, and only the commonest case of that is ruled
out. Whether a fragment can be traced is exact.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reconstruct.board.grid import HOLE, Grid
from reconstruct.compiled import Indexes, inlined, record_of, unsigned
from reconstruct.limits import WORD_LETTERS
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.annealer.fragments import EMPTY_STEM, Fragment, Fragments, Slot
from reconstruct.solver.annealer.layout import Layout, layout_of, place
from reconstruct.solver.annealer.wide_masks import (
    Masks,
    empty_masks,
    first_cell,
    masks_of,
    no_cells,
    read,
    spread,
    without_first,
    write,
)

Weights = NDArray[np.int32]
"""Whole numbers, so that taking a weight away again leaves no error of rounding."""

_MOST_STEPS = 1_000
"""A longer search for a fragment's paths goes by those found so far. Only a grid of nearly one letter
gets near."""


@dataclass
class FragmentCounts:
    missing: int
    """How many fragments cannot be traced."""
    queued: int = 0


class Prospects(NamedTuple):
    """A grid with its gains and losses, and all that they are worked out from."""

    layout: Layout
    gains: Weights
    """For each tile and cell, the weight of the fragments that putting it there would complete."""
    losses: Weights
    """For each cell, the weight of the fragments that need it."""
    ends: Masks
    """For each stem, the cells where a walk that spells it can end."""
    beside: Masks
    """For each stem, the neighbours of those cells."""
    weights: Weights
    is_traced: NDArray[np.bool_]
    needed: Masks
    """These three are for each fragment."""
    repairs: Masks
    """For each slot."""
    counts: FragmentCounts
    queue: Indexes
    """The fragments to look at again."""
    stem_queue: Indexes
    untried: Masks
    """For each depth of a search, the cells left to try. The first of them is the one on the path."""


def empty_prospects(puzzle: Puzzle, tables: Fragments, weight: int) -> Prospects:
    """For a grid with no tile in it yet, on which nothing can be traced or repaired. All weigh the same."""
    shape, area = puzzle.shape, puzzle.shape.area
    beside = empty_masks(len(tables.stems), area)
    beside[EMPTY_STEM] = masks_of([shape.mask], area)[0]
    return Prospects(
        layout=layout_of(puzzle, Grid(shape, (HOLE,) * area)),
        gains=np.zeros((len(puzzle.alphabet), area), np.int32),
        losses=np.zeros(area, np.int32),
        ends=empty_masks(len(tables.stems), area),
        beside=beside,
        weights=np.full(len(tables.fragments), weight, np.int32),
        is_traced=np.zeros(len(tables.fragments), np.bool_),
        needed=empty_masks(len(tables.fragments), area),
        repairs=empty_masks(len(tables.slots), area),
        counts=record_of(FragmentCounts(missing=len(tables.fragments))),
        queue=np.zeros(len(tables.slots) + 1, np.uint32),
        # A stem is queued at most once for each of its tiles.
        stem_queue=np.zeros(len(tables.stems) * WORD_LETTERS, np.uint32),
        untried=empty_masks(WORD_LETTERS, area),
    )


@inlined
def put(state: Prospects, tables: Fragments, cell: int, tile: int) -> None:
    """Put another tile in the cell, and bring everything up to date."""
    old = state.layout.grid[cell]
    only = read(state.layout.only[cell])
    state.counts.queued = 0
    _queue_fragments(state, tables, old, only)
    place(state.layout, cell, tile)
    _update_stems(state, tables, old, tile, only)
    _queue_fragments(state, tables, tile, only)
    for index in range(state.counts.queued):
        _update_fragment(state, tables, state.queue[index])


@inlined
def add_weight(state: Prospects, tables: Fragments, number: int, weight: int) -> None:
    """Make a fragment count for more, or for less."""
    state.weights[number] += weight
    _add(state.losses, read(state.needed[number]), weight)
    if not state.is_traced[number]:
        fragment = tables.fragments[number]
        for slot in range(fragment.first_slot, fragment.end_slot):
            _add(state.gains[tables.slots[slot].tile], read(state.repairs[slot]), weight)


@inlined
def _queue_fragments(state: Prospects, tables: Fragments, tile: int, only: int) -> None:
    """Those with the tile that are missing, or that can be traced through the one cell of the mask.

    Here and in `_update_stems`, every row is written but only some are counted. A branch in its place
    would often be mispredicted.
    """
    with_tile, queued = tables.slots_by_tile, unsigned(state.counts.queued)
    for index in range(with_tile.first[tile], with_tile.first[tile + 1]):
        slot = tables.slots[with_tile.rows[index]]
        state.queue[queued] = slot.fragment
        queued += unsigned(bool(_places(state, slot) & only) | (not state.is_traced[slot.fragment]))
    state.counts.queued = queued


@inlined
def _update_stems(state: Prospects, tables: Fragments, old: int, new: int, only: int) -> None:
    """Start from the stems that gain or lose an end in the changed cell, and go on to longer ones."""
    with_tile, holding = tables.stems_by_tile, state.layout.holding
    done = queued = unsigned(0)
    for tile in (unsigned(old), unsigned(new)):
        for index in range(with_tile.first[tile], with_tile.first[tile + 1]):
            number = state.stem_queue[queued] = with_tile.rows[index]
            queued += unsigned(bool(read(state.beside[tables.stems[number].parent]) & only))
    while done < queued:
        number = state.stem_queue[done]
        done += unsigned(1)
        stem = tables.stems[number]
        ends = read(state.beside[stem.parent]) & read(holding[stem.tile])
        beside = spread(ends, tables.moves)
        changed = beside ^ read(state.beside[number])
        write(state.ends[number], ends)
        write(state.beside[number], beside)
        for child in range(stem.first_child, stem.end_child):
            state.stem_queue[queued] = child
            queued += unsigned(bool(changed & read(holding[tables.stems[child].tile])))


@inlined
def _update_fragment(state: Prospects, tables: Fragments, number: int) -> None:
    fragment, weight = tables.fragments[number], state.weights[number]
    is_traced, needed = _trace(state, tables, fragment)
    _move_weight(state.losses, read(state.needed[number]), needed, weight)
    write(state.needed[number], needed)
    was_traced = state.is_traced[number]
    if was_traced and is_traced:
        return
    state.is_traced[number] = is_traced
    state.counts.missing += int(was_traced) - int(is_traced)
    for index in range(fragment.first_slot, fragment.end_slot):
        slot = tables.slots[index]
        repairs = no_cells(needed) if is_traced else _repairs(state, tables, slot)
        _move_weight(state.gains[slot.tile], read(state.repairs[index]), repairs, weight)
        write(state.repairs[index], repairs)


@inlined
def _places(state: Prospects, slot: Slot) -> int:
    """The cells where the slot's tile completes a walk that spells its fragment, or would."""
    return read(state.beside[slot.before]) & read(state.beside[slot.after])


@inlined
def _cells_on_walks(state: Prospects, slot: Slot) -> int:
    return _places(state, slot) & read(state.layout.holding[slot.tile])


@inlined
def _repairs(state: Prospects, tables: Fragments, slot: Slot) -> int:
    """A cell is left out if the fragment may be using it two slots away."""
    two_before = read(state.ends[tables.stems[slot.before].parent])
    two_after = read(state.ends[tables.stems[slot.after].parent])
    return _places(state, slot) & ~(read(state.layout.holding[slot.tile]) | two_before | two_after)


@inlined
def _trace(state: Prospects, tables: Fragments, fragment: Fragment) -> tuple[bool, int]:
    """Whether the fragment can be traced, and the cells that it then needs."""
    starts = _cells_on_walks(state, tables.slots[fragment.first_slot])
    needed = no_cells(starts)
    if not starts:
        return False, needed
    if fragment.must_not_revisit:
        return _trace_each_path(state, tables, fragment, starts)
    for index in range(fragment.first_slot, fragment.end_slot):
        cells = _cells_on_walks(state, tables.slots[index])
        has_several = without_first(cells)
        needed |= no_cells(cells) if has_several else cells
    return True, needed


@inlined
def _trace_each_path(
    state: Prospects, tables: Fragments, fragment: Fragment, starts: int
) -> tuple[bool, int]:
    """The same for a fragment that repeats a tile, where a walk might not be a path."""
    only = state.layout.only
    depth, last = 0, fragment.end_slot - fragment.first_slot - 1
    untried, used = starts, no_cells(starts)
    is_traced, needed = False, no_cells(starts)
    for _ in range(_MOST_STEPS):
        if untried and depth == last:
            path = used | read(only[first_cell(untried)])
            needed = needed & path if is_traced else path
            is_traced = True
            untried = without_first(untried)
        elif untried:
            write(state.untried[unsigned(depth)], untried)
            cell = first_cell(untried)
            used |= read(only[cell])
            depth += 1
            slot = tables.slots[unsigned(fragment.first_slot + depth)]
            untried = read(tables.neighbours[cell]) & _cells_on_walks(state, slot) & ~used
        elif depth:
            depth -= 1
            untried = read(state.untried[unsigned(depth)])
            used ^= read(only[first_cell(untried)])
            untried = without_first(untried)
        else:
            break
    return is_traced, needed


@inlined
def _move_weight(totals: Weights, old_cells: int, new_cells: int, weight: int) -> None:
    if old_cells != new_cells:
        _add(totals, old_cells & ~new_cells, -weight)
        _add(totals, new_cells & ~old_cells, weight)


@inlined
def _add(totals: Weights, cells: int, weight: int) -> None:
    while cells:
        totals[first_cell(cells)] += weight
        cells = without_first(cells)
