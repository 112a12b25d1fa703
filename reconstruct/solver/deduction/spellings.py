"""What a list of spellings allows, on a grid that is partly or wholly known."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from reconstruct.board.masks import cells_of, union
from reconstruct.board.shape import Shape
from reconstruct.deadline import Deadline
from reconstruct.puzzle.primitives import HasWord, Spelling
from reconstruct.solver.deduction.automaton import Options, State, automaton_of


class Placing(NamedTuple):
    """A word on the grid, and the tile that it needs on each of its cells."""

    text: str
    tiles: dict[int, str]


class SpellingIndex:
    """Spellings of one length, by the tile that they have in each *slot*, which is a place in the word.

    The spellings are numbered, and a set of them is a mask.
    """

    def __init__(self, spellings: frozenset[Spelling]) -> None:
        self.everything = (1 << len(spellings)) - 1
        self._having: list[dict[str, int]] = []
        for tiles in zip(*sorted(spellings), strict=True):
            having: dict[str, int] = defaultdict(int)
            for number, tile in enumerate(tiles):
                having[tile] |= 1 << number
            self._having.append(dict(having))

    def having(self, slot: int, tiles: Iterable[str]) -> int:
        """The spellings that have one of the tiles in the slot."""
        return union(self._having[slot].get(tile, 0) for tile in tiles)

    def tiles_in(self, slot: int, spellings: int) -> list[str]:
        """The tiles that some of these spellings have in the slot."""
        return [tile for tile, having in self._having[slot].items() if having & spellings]


index_of = lru_cache(maxsize=64)(SpellingIndex)


def placings(word: HasWord, shape: Shape, options: Options, deadline: Deadline) -> Iterator[Placing]:
    """Each way to meet the primitive with the tiles on cells that `options` allows them."""
    index = index_of(word.spellings)
    automaton = automaton_of(word.path, shape, ())
    usable = automaton.narrow({})
    tiles_on = [[tile for tile, cells in options.items() if cells >> cell & 1] for cell in range(shape.area)]

    def extend(state: State, choices: int, so_far: Placing, spellings: int) -> Iterator[Placing]:
        deadline.check()
        for cell in cells_of(choices & usable[state]):
            if cell not in so_far.tiles:
                tiles = tiles_on[cell]
            else:
                tiles = [so_far.tiles[cell]] if word.revisit else []
            for tile in tiles:
                if not (left := spellings & index.having(state.spelled - 1, [tile])):
                    continue
                longer = Placing(so_far.text + tile, so_far.tiles | {cell: tile})
                if state.is_last:
                    yield longer
                for link in state.links:
                    yield from extend(link.target, link.after(1 << cell), longer, left)

    for state in automaton.states:
        yield from extend(state, state.start, Placing("", {}), index.everything)
