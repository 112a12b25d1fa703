"""What the engines share about a `HasCover`: which moves cross, and whether known tiles have one."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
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
    for cell in shape.cells if shape.rules.has_compass_moves else ():
        for target in shape.neighbours[cell]:
            across = target % shape.columns - cell % shape.columns
            # These are the other two corners of the square that the move is a diagonal of.
            one, other = cell + across, target - across
            if one not in (cell, target) and other in shape.neighbours[one]:
                pairs[mask_of((cell, target))] = mask_of((one, other))
    return pairs


def moves_of(path: Iterable[int]) -> frozenset[int]:
    return frozenset(map(mask_of, pairwise(path)))


def has_cover(cover: HasCover, shape: Shape, tiles: Options, deadline: Deadline) -> bool:
    """Whether a full grid has the cover. `tiles` says where each of its tiles is."""
    letters_on_grid = "".join(tile * cells.bit_count() for tile, cells in tiles.items())
    letters_in_words = "".join(path.word for path in cover.paths)
    if sorted(letters_on_grid) != sorted(letters_in_words):
        return False
    return any(layouts(cover, shape, tiles, deadline))


def layouts(cover: HasCover, shape: Shape, options: Options, deadline: Deadline) -> Iterator[dict[int, str]]:
    """Each way to lay all the cover's words over `options`, as the tile that it needs in each cell."""
    automata = [automaton_of(path, shape, tuple(sorted(options))) for path in cover.paths]
    crossed = {} if cover.crossing else crossings(shape)
    dead_ends = set()

    def finish(words_laid: int, free: int, barred_moves: frozenset[int]) -> Iterator[dict[int, str]]:
        if words_laid == len(automata):
            if not free:
                yield {}
            return
        position = (words_laid, free, barred_moves)
        if position in dead_ends:
            return
        is_dead_end = True
        free_options = {tile: cells & free for tile, cells in options.items()}
        for path in automata[words_laid].paths(free_options, deadline):
            moves = moves_of(path)
            now_barred = barred_moves.union(crossed[move] for move in moves if move in crossed)
            if now_barred.isdisjoint(moves):
                for rest in finish(words_laid + 1, free & ~mask_of(path), now_barred):
                    is_dead_end = False
                    yield path | rest
        if is_dead_end:
            dead_ends.add(position)

    return finish(0, shape.mask, frozenset())
