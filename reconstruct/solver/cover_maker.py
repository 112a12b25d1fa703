"""Making a board for a cover, by laying its words one at a time and lifting those that are in the way.

A word that is laid only ever adds paths, so a second place or a forbidden word shows as soon as it arises.
This finds boards, and proves nothing.
"""

from collections.abc import Iterator
from itertools import islice
from math import prod
from random import Random

from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.moves import spread_of
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasCover, NoPath, NoWords, OnePlace
from reconstruct.solver.automaton import Options, State, automaton_of
from reconstruct.solver.breaches import breaches
from reconstruct.solver.covers import crossings, moves_of

Laid = dict[int, tuple[int, ...]]
"""The cells of each word that has been laid, by its index in the cover."""

_STEPS_PER_WORD = 40
_PATHS_PER_STEP = 8
_CELLS_TRIED_PER_LETTER = 6


class CoverMaker:
    """Each letter takes a cell of its own, so the cover must have as many letters as the grid has cells."""

    def __init__(self, puzzle: Puzzle, cover: HasCover, options: Options, seed: int) -> None:
        self._shape = shape = puzzle.shape
        self._words = cover.paths
        self._letters = tuple(tile for tile in puzzle.alphabet if len(tile) == 1)
        self._options = options
        self._crossed = {} if cover.crossing else crossings(shape)
        self._tested = [each for each in puzzle.primitives if isinstance(each, OnePlace | NoWords)]
        self._absent = [each.path for each in puzzle.primitives if isinstance(each, NoPath)]
        self._random = Random(seed)

    def attempt(self, deadline: Deadline) -> Grid | None:
        """A board with the cover and nothing that is forbidden, if a fixed amount of work finds one."""
        laid: Laid = {}
        for _ in range(_STEPS_PER_WORD * len(self._words)):
            deadline.check()
            waiting = [index for index in range(len(self._words)) if index not in laid]
            constrained = [index for index in waiting if self._words[index].patterns]
            if longer := self._with_word(laid, self._random.choice(constrained or waiting), deadline):
                laid = longer
            else:
                laid = self._lifted(laid)
            if len(laid) == len(self._words):
                return self._grid(laid)
        return None

    def _lifted(self, laid: Laid) -> Laid:
        """Without one of the words that touch a free cell."""
        border = spread_of(self._shape)(self._free(laid))
        touching = [index for index, path in laid.items() if mask_of(path) & border]
        lifted = self._random.choice(touching or [*laid] or [None])
        return {index: path for index, path in laid.items() if index != lifted}

    def _with_word(self, laid: Laid, index: int, deadline: Deadline) -> Laid | None:
        """With the word on a random path that spoils nothing: for a plain word, the most compact of a few."""
        paths = dict.fromkeys(islice(self._paths(laid, index), _PATHS_PER_STEP))
        found = [path for path in paths if path]
        for path in found if self._words[index].patterns else sorted(found, key=self._sprawl):
            if self._leaves_room(longer := laid | {index: path}) and self._is_clean(longer, deadline):
                return longer
        return None

    def _paths(self, laid: Laid, index: int) -> Iterator[tuple[int, ...]]:
        """Random paths over the free cells without end, with an empty one for each search that fails.

        A plain word takes first the cells that are most hemmed in, which leaves the free ones together.
        """
        word, free, links = self._words[index], self._free(laid), self._links(laid)
        automaton = automaton_of(word, self._shape, self._letters)
        masks = automaton.narrow({tile: cells & free for tile, cells in self._options.items()})
        weight, diagonals = 0 if word.patterns else 1, crossings(self._shape)

        def extend(
            choices: list[tuple[State, int]], path: tuple[int, ...], left: int
        ) -> Iterator[tuple[int, ...]]:
            def rank(choice: tuple[State, int]) -> float:
                is_diagonal = bool(path) and 1 << path[-1] | 1 << choice[1] in diagonals
                return (
                    weight * (links[choice[1]] & left).bit_count() + is_diagonal + 3 * self._random.random()
                )

            for state, cell in sorted(choices, key=rank):
                if path and self._crossed.get(1 << path[-1] | 1 << cell) in moves_of(path):
                    continue
                yield (longer := (*path, cell))
                rest = left & ~(1 << cell)
                onward = [
                    (target, near)
                    for target, after, _ in state.links
                    for near in cells_of(after(1 << cell) & links[cell] & masks[target] & rest)
                ]
                yield from extend(onward, longer, rest)

        starts = [
            (state, cell) for state in automaton.states for cell in cells_of(state.start & masks[state])
        ]
        while True:
            beginnings = islice(extend(starts, (), free), _CELLS_TRIED_PER_LETTER * len(word.word))
            yield next((path for path in beginnings if len(path) == len(word.word)), ())

    def _leaves_room(self, laid: Laid) -> bool:
        """Whether each island of free cells is as large as some of the waiting words together."""
        totals, free, links = 1, self._free(laid), self._links(laid)
        for index, word in enumerate(self._words):
            totals |= 0 if index in laid else totals << len(word.word)
        while free:
            island = edge = free & -free
            while edge := union(links[cell] for cell in cells_of(edge)) & free & ~island:
                island |= edge
            if not totals >> island.bit_count() & 1:
                return False
            free &= ~island
        return True

    def _is_clean(self, laid: Laid, deadline: Deadline) -> bool:
        grid = self._grid(laid)
        if any(any(breaches(each, grid, deadline)) for each in self._tested):
            return False
        tiles = Tracer(grid).masks
        absent = (automaton_of(path, self._shape, self._letters) for path in self._absent)
        return not any(automaton.has_path(tiles, deadline) for automaton in absent)

    def _sprawl(self, path: tuple[int, ...]) -> int:
        """The area of the path's bounding box."""
        axes: Iterator[tuple[int, ...]] = zip(*map(self._shape.position, path), strict=True)
        return prod(max(each) - min(each) + 1 for each in axes)

    def _free(self, laid: Laid) -> int:
        return self._shape.mask & ~union(map(mask_of, laid.values()))

    def _links(self, laid: Laid) -> list[int]:
        """For each cell, the neighbours that a move can reach without crossing a word."""
        links = [spread_of(self._shape)(1 << cell) for cell in range(self._shape.area)]
        for path in laid.values():
            for barred in (self._crossed.get(move, 0) for move in moves_of(path)):
                for cell in cells_of(barred):
                    links[cell] &= ~barred
        return links

    def _grid(self, laid: Laid) -> Grid:
        tiles = [HOLE if cell in self._shape.holes else UNKNOWN for cell in range(self._shape.area)]
        for index, path in laid.items():
            for cell, letter in zip(path, self._words[index].word, strict=True):
                tiles[cell] = letter
        return Grid(self._shape, tuple(tiles))
