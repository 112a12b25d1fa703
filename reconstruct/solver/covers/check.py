"""What the engines share about a `HasCover`: which moves cross, and whether known tiles have one."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from reconstruct.board.masks import mask_of
from reconstruct.board.shape import Shape
from reconstruct.deadline import Deadline
from reconstruct.puzzle.primitives import HasCover
from reconstruct.solver.deduction.automaton import Options, automaton_of


@lru_cache(maxsize=8)
def crossings(shape: Shape) -> dict[int, int]:
    """For each diagonal move that another can cross, that other. A move is the mask of its two cells."""
    pairs = {}
    for cell in shape.cells:
        for target in shape.neighbours[cell]:
            across = target % shape.columns - cell % shape.columns
            one, other = cell + across, target - across
            if one not in (cell, target) and other in shape.neighbours[one]:
                pairs[1 << cell | 1 << target] = 1 << one | 1 << other
    return pairs


def moves_of(path: Iterable[int]) -> frozenset[int]:
    return frozenset(1 << cell | 1 << target for cell, target in pairwise(path))


def has_cover(cover: HasCover, shape: Shape, tiles: Options, deadline: Deadline) -> bool:
    automata = [automaton_of(path, shape, tuple(sorted(tiles))) for path in cover.paths]
    crossed = {} if cover.crossing else crossings(shape)

    @cache
    def can_finish(index: int, free: int, barred: frozenset[int]) -> bool:
        if index == len(automata):
            return not free
        for path in automata[index].paths({tile: cells & free for tile, cells in tiles.items()}, deadline):
            moves = moves_of(path)
            more = barred.union(crossed[move] for move in moves if move in crossed)
            if more.isdisjoint(moves) and can_finish(index + 1, free & ~mask_of(path), more):
                return True
        return False

    on_grid = "".join(tile * cells.bit_count() for tile, cells in tiles.items())
    has_letters = sorted(on_grid) == sorted("".join(path.word for path in cover.paths))
    return has_letters and can_finish(0, shape.mask, frozenset())
