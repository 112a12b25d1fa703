"""A `HasPath` as an automaton over tiles and moves.

A *state* is a tile that the path can be on, having spelled so much of the word, with what is left of its
patterns. A *link* says which moves lead from one state to another. A path meets the clue exactly when it
follows links from a first state to a last one. A plain word of one-letter tiles is simply a chain.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.moves import Spread, spread_along
from reconstruct.board.shape import Move, Shape
from reconstruct.deadline import Deadline
from reconstruct.puzzle.primitives import ANY_CELLS, ANY_TILE, HasPath, Pattern, fewest_cells

Options = dict[str, int]
"""For each tile, the mask of cells that may hold it."""

_Rest = tuple[Pattern, ...]
"""What is left for a path to match."""


class _Alike(NamedTuple):
    """Steps, each from a cell to its target, that no pattern at hand can tell apart."""

    move: Move
    steps: list[tuple[int, int]]


class Link(NamedTuple):
    target: "State"
    after: Spread
    """From some cells to those that the link's moves lead to."""
    before: Spread
    """The same, backwards."""


@dataclass(eq=False)
class State:
    tile: str
    """`ANY_TILE` for a blank of the word."""
    spelled: int
    """How many characters of the word have been spelled, with this tile."""
    start: int
    """The cells where a path may start in this state."""
    is_last: bool
    links: list[Link] = field(default_factory=list)

    @property
    def letters(self) -> range:
        return range(self.spelled - len(self.tile), self.spelled)


class Automaton:
    """The ways to lay one word, which every engine reads in place of the word and its patterns."""

    def __init__(self, path: HasPath, shape: Shape, alphabet: tuple[str, ...]) -> None:
        self.states = _without_dead_ends(_states(path, shape, alphabet))
        """Each comes before those that it links to, and lies on some way from a first state to a last."""
        spelling = Counter(letter for state in self.states for letter in state.letters)
        self.certain = [state for state in self.states if spelling[state.spelled - 1] == 1]
        """The states that every path goes through: those that alone spell some letter."""
        has_repeats = len(set(path.word)) < len(path.word)
        self.must_not_revisit = not path.revisit and (has_repeats or path.has_blanks)
        """Whether reusing a cell is both forbidden and conceivable."""
        self._blanks = {ANY_TILE: shape.mask} if path.has_blanks else {}

    def narrow(self, options: Options, within: Sequence[int] = ()) -> dict[State, int]:
        """The cells where each state lies on some path over `options`, if cells could be reused.

        A blank may lie on any cell. `within`, if given, has the cells allowed to each character of the word.
        """
        if self._blanks:
            options = options | self._blanks
        masks = {state: state.start for state in self.states}
        for state in self.states:
            mask = masks[state] & options.get(state.tile, 0)
            if within:
                mask &= within[state.spelled - 1]
            masks[state] = mask
            for target, after, _ in state.links:
                masks[target] |= after(mask)
        for state in reversed(self.states):
            if not state.is_last:
                masks[state] &= union([before(masks[target]) for target, _, before in state.links])
        return masks

    def paths(self, options: Options, deadline: Deadline) -> Iterator[dict[int, str]]:
        """Each path over `options` that does not revisit, as the tile it needs in each cell."""
        masks = self.narrow(options)

        def extend(state: State, choices: int, path: dict[int, str]) -> Iterator[dict[int, str]]:
            deadline.check()
            for cell in cells_of(choices & masks[state]):
                if cell not in path:
                    longer = path | {cell: state.tile}
                    if state.is_last:
                        yield longer
                    for target, after, _ in state.links:
                        yield from extend(target, after(1 << cell), longer)

        for state in self.states:
            yield from extend(state, state.start, {})

    def has_path(self, options: Options, deadline: Deadline) -> bool:
        if self.must_not_revisit:
            return any(self.paths(options, deadline))
        return any(self.narrow(options).values())


automaton_of = lru_cache(maxsize=4096)(Automaton)


def _states(path: HasPath, shape: Shape, alphabet: tuple[str, ...]) -> list[State]:
    """Every state that the start of a path can reach, in the order of the word."""
    word = path.word
    if not path.revisit and path.has_blanks and fewest_cells(word, alphabet) > len(shape.cells):
        return []  # The census does not count blanks, and a solver would be slow to see that they do not fit.
    tiles = [tile for tile in (*alphabet, ANY_TILE) if tile in word]
    layers: list[dict[tuple[str, _Rest], State]] = [{} for _ in range(len(word) + 1)]
    for start in range(len(word)):
        for tile in (tile for tile in tiles if word.startswith(tile, start)):
            end = start + len(tile)
            is_last = end == len(word)
            if start == 0:
                for rest, cells in _starts(shape, path.patterns, is_last):
                    layers[end][tile, rest] = State(tile, end, cells, is_last)
            for (_, rest_before), source in layers[start].items():
                for rest, after, before in _moves(shape, rest_before, is_last):
                    target = layers[end].setdefault((tile, rest), State(tile, end, 0, is_last))
                    source.links.append(Link(target, after, before))
    return [state for layer in layers for state in layer.values()]


def _without_dead_ends(states: list[State]) -> list[State]:
    for state in reversed(states):
        state.links = [link for link in state.links if link.target.links or link.target.is_last]
    return [state for state in states if state.links or state.is_last]


@lru_cache(maxsize=1024)
def _starts(shape: Shape, patterns: _Rest, is_last: bool) -> list[tuple[_Rest, int]]:
    """The cells where a path may start, grouped by what is then left to match."""
    groups = defaultdict(list)
    for cell in shape.cells:
        groups[_after(patterns, frozenset(), cell, is_last)].append(cell)
    return [(rest, mask_of(cells)) for rest, cells in groups.items() if rest is not None]


@lru_cache(maxsize=4096)
def _moves(shape: Shape, patterns: _Rest, is_last: bool) -> list[tuple[_Rest, Spread, Spread]]:
    """The moves that may come next, grouped likewise."""
    all_legs = (leg for pattern in patterns for legs in pattern for leg in legs)
    places = frozenset(leg.cells for leg in all_legs if leg.cells != ANY_CELLS.cells)
    groups = defaultdict(list)
    for number, alike in enumerate(_moves_alike(shape, places)):
        _, any_target = alike.steps[0]
        groups[_after(patterns, alike.move, any_target, is_last)].append(number)
    return [
        (rest, *_spreads(shape, places, tuple(numbers)))
        for rest, numbers in groups.items()
        if rest is not None
    ]


@lru_cache(maxsize=256)
def _moves_alike(shape: Shape, places: frozenset[int]) -> list[_Alike]:
    """Every cell and its target, grouped by direction and by which of the places the target is in."""
    groups = defaultdict(list)
    for cell in shape.cells:
        for target, move in shape.moves[cell].items():
            groups[move, frozenset(place for place in places if place >> target & 1)].append((cell, target))
    return [_Alike(move, steps) for (move, _), steps in groups.items()]


@lru_cache(maxsize=1024)
def _spreads(shape: Shape, places: frozenset[int], groups: tuple[int, ...]) -> tuple[Spread, Spread]:
    moves = [each for number in groups for each in _moves_alike(shape, places)[number].steps]
    return spread_along(moves), spread_along((target, cell) for cell, target in moves)


def _after(patterns: _Rest, move: Move, cell: int, is_last: bool) -> _Rest | None:
    """What is left once the path has made this move to this cell, or None if it can no longer match."""
    tails = [_tails(pattern, move, cell, is_last) for pattern in patterns]
    if not all(tails):
        return None
    return () if is_last else tuple(each for each in tails if (ANY_CELLS,) not in each)


@lru_cache(maxsize=1 << 14)
def _tails(pattern: Pattern, move: Move, cell: int, is_last: bool) -> Pattern:
    """What each alternative has left after this move to this cell. A leg that repeats may be skipped."""
    tails = set()
    for legs in pattern:
        for index, (directions, cells, repeats) in enumerate(legs):
            if cells >> cell & 1 and (directions is None or directions & move):
                tails.add(legs[index if repeats else index + 1 :])
            if not repeats:
                break
    if is_last:
        return frozenset(legs for legs in tails if all(leg.repeats for leg in legs))
    return frozenset(legs for legs in tails if legs)
