"""Random paths for the next word of a cover, over the cells that the words already laid leave free."""

from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.shape import Shape
from reconstruct.puzzle.primitives import HasCover
from reconstruct.solver.covers.check import crossings, moves_of
from reconstruct.solver.deduction.automaton import Options, State, automaton_of

Cells = tuple[int, ...]
Laid = dict[int, Cells]
"""The cells of each word that has been laid, by its index in the cover."""

_SEARCHES = 3
_CELLS_TRIED_PER_LETTER = 6
_NOISE = 3
"""How far chance may change a cell's rank, counted in free neighbours."""


class CoverPaths:
    """`single` has the words that may have only one place. `options` has only tiles of one letter."""

    def __init__(
        self, shape: Shape, cover: HasCover, options: Options, single: Collection[str], random: Random
    ) -> None:
        self._shape = shape
        self._words = cover.paths
        self._automata = [automaton_of(word, shape, tuple(options)) for word in cover.paths]
        self._options = options
        self._is_single = [word.word in single for word in cover.paths]
        self._neighbours = [mask_of(near) for near in shape.neighbours]
        self._diagonals = crossings(shape)
        self._crossed = {} if cover.crossing else self._diagonals
        self._random = random

    def free(self, laid: Laid) -> int:
        return self._shape.mask & ~union(map(mask_of, laid.values()))

    def with_word(self, laid: Laid, index: int) -> Laid | None:
        """With the word on a random path that leaves room for the others, if a short search finds one."""
        return next(
            filter(self._leaves_room, (laid | {index: path} for path in self._paths(laid, index))), None
        )

    def _paths(self, laid: Laid, index: int) -> Iterator[Cells]:
        """A plain word takes first the cells that are most hemmed in, so it is compact and leaves no gaps."""
        word, free, links = self._words[index], self.free(laid), self._links(laid)
        options, held = self._letters_about(laid, index)
        masks = self._automata[index].narrow(options)

        def rank(path: Cells, cell: int, left: int) -> float:
            is_diagonal = bool(path) and 1 << path[-1] | 1 << cell in self._diagonals
            room = 0 if word.patterns else (links[cell] & left).bit_count()
            return room + is_diagonal + _NOISE * self._random.random()

        def extend(choices: list[tuple[State, int]], path: Cells, left: int) -> Iterator[Cells]:
            for state, cell in sorted(choices, key=lambda choice: rank(path, choice[1], left)):
                if not self._is_spoiled(longer := (*path, cell), word.word, held):
                    yield longer
                    rest = left & ~(1 << cell)
                    onward = [
                        (target, near)
                        for target, after, _ in state.links
                        for near in cells_of(after(1 << cell) & links[cell] & masks[target] & rest)
                    ]
                    yield from extend(onward, longer, rest)

        starts = [(state, cell) for state, cells in masks.items() for cell in cells_of(state.start & cells)]
        for _ in range(_SEARCHES):
            beginnings = islice(extend(starts, (), free), _CELLS_TRIED_PER_LETTER * len(word.word))
            yield from islice((path for path in beginnings if len(path) == len(word.word)), 1)

    def _letters_about(self, laid: Laid, index: int) -> tuple[Options, Options]:
        """Where each letter of the word may go; and the laid cells that must not stand in for it.

        Most second places differ from the first in one cell, and those are cheap to keep from arising.
        """
        free, word = self.free(laid), self._words[index].word
        options, held = {letter: self._options[letter] & free for letter in word}, dict.fromkeys(word, 0)
        for other, path in laid.items():
            for at, letter in enumerate(self._words[other].word):
                if letter in options and self._is_single[index]:
                    held[letter] |= 1 << path[at]
                if letter in options and self._is_single[other]:
                    options[letter] &= ~self._stand_ins(path, at)
        return options, held

    def _is_spoiled(self, path: Cells, word: str, held: Options) -> bool:
        """Whether its last move lets a laid letter stand in for one of its own, or crosses another."""
        last = len(path) - 1
        if last and held[word[last - 1]] & self._stand_ins(path, last - 1):
            return True
        if len(path) == len(word) and held[word[last]] & self._stand_ins(path, last):
            return True
        return (barred := self._crossed.get(mask_of(path[-2:]))) is not None and barred in moves_of(path)

    def _stand_ins(self, path: Cells, at: int) -> int:
        """The cells that could take the place of one of the path's, if they held its letter."""
        before = self._neighbours[path[at - 1]] if at else -1
        return before & (self._neighbours[path[at + 1]] if at + 1 < len(path) else -1)

    def _leaves_room(self, laid: Laid) -> bool:
        """Whether each island of free cells is as large as some of the waiting words together."""
        totals, free, links = 1, self.free(laid), self._links(laid)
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

    def _links(self, laid: Laid) -> list[int]:
        """For each cell, the neighbours that a move can reach without crossing a word."""
        links = list(self._neighbours)
        for path in laid.values():
            for barred in filter(None, map(self._crossed.get, moves_of(path))):
                for cell in cells_of(barred):
                    links[cell] &= ~barred
        return links
