"""Random paths for the next word of a cover, over the cells that the words already laid leave free."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.shape import Shape
from reconstruct.puzzle.primitives import HasCover
from reconstruct.solver.covers.check import crossings, moves_of
from reconstruct.solver.deduction.automaton import Options, State, automaton_of
from reconstruct.text.letters import letters_of

Cells = tuple[int, ...]
Laid = dict[int, Cells]
"""The cells of each word that has been laid, by its index in the cover."""

_SEARCHES = 3
_CELLS_TRIED_PER_LETTER = 6
"""A few short searches do better than one long one, which would stay in the corner where it began."""
_NOISE = 3
"""How far chance may change a cell's rank, counted in free neighbours."""


class _NextCell(NamedTuple):
    """A cell that a path could take next, and the state that it would be in there."""

    state: State
    cell: int


class CoverPaths:
    """Lays one word at a time, so that the others still fit and few words gain a second place.

    A *stand-in* is a cell outside a word's path that could take the place of one inside it. Most second
    places are made by a single stand-in, and those are cheap to keep from arising.
    """

    def __init__(
        self, shape: Shape, cover: HasCover, options: Options, once_only: Collection[str], random: Random
    ) -> None:
        """`once_only` has the words that may have only one place. `options` has only tiles of one letter."""
        self._shape = shape
        self._words = cover.paths
        self._spellings = [letters_of(word.word) for word in cover.paths]
        self._automata = [automaton_of(word, shape, tuple(options)) for word in cover.paths]
        self._options = options
        self._is_once_only = [word.word in once_only for word in cover.paths]
        self._neighbours = [mask_of(near) for near in shape.neighbours]
        self._diagonals = crossings(shape)
        self._crossed = {} if cover.crossing else self._diagonals
        """For each move, the one that it bars."""
        self._random = random

    def free(self, laid: Laid) -> int:
        return self._shape.mask & ~union(map(mask_of, laid.values()))

    def with_word(self, laid: Laid, index: int) -> Laid | None:
        """With the word on a random path that leaves room for the others, if a short search finds one."""
        for path in self._paths(laid, index):
            with_path = laid | {index: path}
            if self._leaves_room(with_path):
                return with_path
        return None

    def _paths(self, laid: Laid, index: int) -> Iterator[Cells]:
        """A plain word takes first the cells that are most hemmed in, so it is compact and leaves no gaps."""
        letters = self._spellings[index]
        free, exits = self.free(laid), self._exits(laid)
        masks = self._automata[index].narrow(self._options_for(index, laid))
        rivals = self._rivals_of(index, laid)

        def rank(step: _NextCell, path: Cells, left: int) -> float:
            is_diagonal = bool(path) and mask_of((path[-1], step.cell)) in self._diagonals
            room = 0 if self._words[index].patterns else (exits[step.cell] & left).bit_count()
            return room + is_diagonal + _NOISE * self._random.random()

        def beginnings(steps: list[_NextCell], path: Cells, left: int) -> Iterator[Cells]:
            """Depth first, every longer path. `left` has the free cells that this one has not taken."""
            for state, cell in sorted(steps, key=lambda step: rank(step, path, left)):
                longer = (*path, cell)
                if self._gains_stand_in(longer, letters, rivals) or self._crosses_itself(longer):
                    continue
                yield longer
                rest = left & ~(1 << cell)
                onward = [
                    _NextCell(link.target, near)
                    for link in state.links
                    for near in cells_of(link.after(1 << cell) & masks[link.target] & exits[cell] & rest)
                ]
                yield from beginnings(onward, longer, rest)

        starts = [
            _NextCell(state, cell) for state, cells in masks.items() for cell in cells_of(state.start & cells)
        ]
        for _ in range(_SEARCHES):
            for path in islice(beginnings(starts, (), free), _CELLS_TRIED_PER_LETTER * len(letters)):
                if len(path) == len(letters):
                    yield path
                    break

    def _options_for(self, index: int, laid: Laid) -> Options:
        """The free cells where each of the word's letters would be no stand-in for a laid word."""
        free = self.free(laid)
        options = {letter: self._options[letter] & free for letter in self._spellings[index]}
        for other, path in laid.items():
            if self._is_once_only[other]:
                for place, letter in enumerate(self._spellings[other]):
                    if letter in options:
                        options[letter] &= ~self._stand_ins(path, place)
        return options

    def _rivals_of(self, index: int, laid: Laid) -> Options:
        """For each of the word's letters, the laid cells that hold it and must not become stand-ins."""
        rivals = dict.fromkeys(self._spellings[index], 0)
        if self._is_once_only[index]:
            for other, path in laid.items():
                for cell, letter in zip(path, self._spellings[other], strict=True):
                    if letter in rivals:
                        rivals[letter] |= 1 << cell
        return rivals

    def _gains_stand_in(self, path: Cells, letters: Sequence[str], rivals: Options) -> bool:
        """The newest cell settles the stand-ins of the one before it, and its own if it ends the word."""
        newest = len(path) - 1
        if newest > 0 and rivals[letters[newest - 1]] & self._stand_ins(path, newest - 1):
            return True
        is_whole = len(path) == len(letters)
        return is_whole and bool(rivals[letters[newest]] & self._stand_ins(path, newest))

    def _crosses_itself(self, path: Cells) -> bool:
        """Only the newest move need be looked at."""
        barred = self._crossed.get(mask_of(path[-2:]))
        return barred is not None and barred in moves_of(path)

    def _stand_ins(self, path: Cells, place: int) -> int:
        """The cells that could take the place of one of the path's, if they held its letter."""
        cells = self._shape.mask
        if place > 0:
            cells &= self._neighbours[path[place - 1]]
        if place + 1 < len(path):
            cells &= self._neighbours[path[place + 1]]
        return cells

    def _leaves_room(self, laid: Laid) -> bool:
        """Whether each island of free cells is exactly as large as some of the waiting words together."""
        totals = {0}
        for index, letters in enumerate(self._spellings):
            if index not in laid:
                totals |= {total + len(letters) for total in totals}
        return all(island.bit_count() in totals for island in self._islands(laid))

    def _islands(self, laid: Laid) -> Iterator[int]:
        """The masks of the groups of free cells that moves can join."""
        free, exits = self.free(laid), self._exits(laid)
        while free:
            island = shore = free & -free  # this is the lowest free cell
            while shore:
                shore = union(exits[cell] for cell in cells_of(shore)) & free & ~island
                island |= shore
            yield island
            free &= ~island

    def _exits(self, laid: Laid) -> list[int]:
        """For each cell, the neighbours that a move can reach without crossing a word."""
        exits = list(self._neighbours)
        for path in laid.values():
            for move in moves_of(path):
                barred = self._crossed.get(move, 0)
                for cell in cells_of(barred):
                    exits[cell] &= ~barred
        return exits
