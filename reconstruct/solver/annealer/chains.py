"""A word's automaton as *chains*: the ways through it, from a first state to a last.

A plain word has one chain. A straight word has one for each direction, and a word that long tiles can
spell in several ways has one for each spelling.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from reconstruct.board.moves import Spread
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasPath
from reconstruct.solver.deduction.automaton import State, automaton_of

MOST_CHAINS = 256
"""A word that must pass through three places has about this many, and every chain slows every move. Any
more are left out. That can only cost a find, since every grid is checked."""


class Chain(NamedTuple):
    """A path follows it if it begins in `start`, spells the tiles, and makes each move from `moves`."""

    start: int
    tiles: tuple[str, ...]
    moves: tuple[Spread, ...]
    must_not_revisit: bool


def chains_of(path: HasPath, puzzle: Puzzle) -> list[Chain]:
    automaton = automaton_of(path, puzzle.shape, puzzle.alphabet)

    def completions(chain: Chain, state: State) -> Iterator[Chain]:
        if state.is_last:
            yield chain
        for link in state.links:
            longer = chain._replace(tiles=(*chain.tiles, link.target.tile), moves=(*chain.moves, link.after))
            yield from completions(longer, link.target)

    def all_chains() -> Iterator[Chain]:
        for state in automaton.states:
            if state.start:
                yield from completions(
                    Chain(state.start, (state.tile,), (), automaton.must_not_revisit), state
                )

    return list(islice(all_chains(), MOST_CHAINS))
