"""Exact clauses for the primitives that a search defers.

A search can afford to test a candidate and forbid only what it sees. A model that is handed to somebody
else cannot, so here each such primitive is rewritten in simpler ones, until only clauses are left.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, assert_never

from reconstruct.board.masks import cells_of
from reconstruct.board.shape import Shape
from reconstruct.puzzle.primitives import (
    ANY_CELLS,
    ANY_TILE,
    And,
    Fails,
    HasCover,
    HasPath,
    HasWord,
    Leg,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    Primitive,
    negated,
)
from reconstruct.solver.covers.check import layouts
from reconstruct.solver.deduction.automaton import Automaton, State
from reconstruct.solver.deduction.breaches import Tested, differs_from
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.deduction.spellings import placings
from reconstruct.solver.sat.cells import CellVariables
from reconstruct.solver.sat.encoding import Encoding
from reconstruct.text.letters import letter_count


def spell_out(encoding: Encoding) -> None:
    """Post all that is deferred. The formula's solutions are then exactly those of the clues."""
    while encoding.deferred:
        primitive, when = encoding.deferred.pop()
        if isinstance(primitive, NoPath):
            _forbid_every_path(encoding.variables, encoding.automaton(primitive.path), when)
        else:
            encoding.post(_rewritten(primitive, encoding.variables), when)


def _rewritten(primitive: Tested, variables: CellVariables) -> Primitive:
    shape = variables.puzzle.shape
    match primitive:
        case OnePlace():
            return And(tuple(_all_paths_agree_on(cell, primitive, shape) for cell in shape.cells))
        case NoWords():
            words = _words_to_forbid(primitive, variables)
            return And(tuple(NoPath(HasPath(word, shape.rules.revisit)) for word in words))
        case Fails(HasCover() as cover):
            grids = layouts(cover, shape, variables.census.options, variables.deadline)
            return And(tuple(dict.fromkeys(map(differs_from, grids))))
        case Fails(HasWord() as word):
            return And(tuple(_bans(word, variables)))
        case Fails(OnePlace() | NoWords() as inner):
            return negated(_rewritten(inner, variables))
        case _:
            assert_never(primitive)  # type: ignore[arg-type]


def _all_paths_agree_on(cell: int, word: OnePlace, shape: Shape) -> Or:
    """Either no path of the word uses the cell, or none keeps off it."""
    passes_it = frozenset({(ANY_CELLS, Leg(cells=1 << cell), ANY_CELLS)})
    keeps_off_it = frozenset({(Leg(cells=shape.mask & ~(1 << cell), repeats=True),)})
    paths = (HasPath(word.word, word.revisit, (pattern,)) for pattern in (passes_it, keeps_off_it))
    return Or(tuple(map(NoPath, paths)))


def _words_to_forbid(rule: NoWords, variables: CellVariables) -> Iterator[str]:
    revisit = variables.puzzle.shape.rules.revisit
    for word in rule.lexicon:
        is_allowed = letter_count(word) < rule.min_length or word in rule.excepted
        if not is_allowed and _has_room_for(word, revisit, variables.census):
            variables.deadline.check()
            yield word


def _bans(word: HasWord, variables: CellVariables) -> Iterator[NoPath | Or]:
    """If long tiles spell a word in several ways, some may be allowed, so it is forbidden place by place."""
    ambiguous = set()
    for spelling in sorted(word.spellings):
        variables.deadline.check()
        if not (path := word.path_of("".join(spelling))):
            ambiguous.add(spelling)
        elif _has_room_for(path.word, word.revisit, variables.census):
            yield NoPath(path)
    if ambiguous:
        rest = replace(word, spellings=frozenset(ambiguous))
        for placing in placings(rest, variables.puzzle.shape, variables.census.options, variables.deadline):
            yield differs_from(placing.tiles)


def _has_room_for(word: str, revisit: bool, census: Census) -> bool:
    """Whether a grid could hold the word's tiles beside those that the clues need."""
    extra_cells = 0
    for tile, times in Counter(filter(None, census.spelling(word))).items():
        cells = 1 if revisit else times
        if cells > census.ceiling(tile):
            return False
        extra_cells += max(0, cells - census.least[tile])
    return extra_cells <= census.slack


class _Stop(NamedTuple):
    """Where a path has got to, and the cells behind it that it could be tempted to use again."""

    cell: int
    used: frozenset[tuple[int, str]]
    """Each such cell with its tile. Forgetting the others lets many paths share one stop."""


def _forbid_every_path(variables: CellVariables, automaton: Automaton, when: int) -> None:
    """If `when`, no path meets the clue.

    Each stop has a literal, which is forced true if some path gets there. None at a last state may be true.
    """
    formula = variables.formula
    masks = automaton.narrow(variables.census.options)
    tiles_to_come = _tiles_to_come(automaton)
    reached: dict[State, dict[_Stop, int]] = {
        state: {
            _Stop(cell, frozenset()): variables.holds(cell, state.tile)
            for cell in cells_of(state.start & masks[state])
        }
        for state in automaton.states
    }
    for state, stops in reached.items():
        for stop, is_reached in stops.items():
            variables.deadline.check()
            if state.is_last:
                formula.clause(~when, ~is_reached)
            behind = stop.used | {(stop.cell, state.tile)}
            for target, after, _ in state.links:
                used = frozenset(
                    (cell, tile) for cell, tile in behind if _may_share(tile, tiles_to_come[target])
                )
                barred = {cell for cell, tile in behind if _may_share(tile, {target.tile})}
                for near in cells_of(after(1 << stop.cell) & masks[target]):
                    if automaton.must_not_revisit and near in barred:
                        continue
                    onward = _Stop(near, used)
                    if onward not in reached[target]:
                        reached[target][onward] = formula.boolean()
                    formula.clause(~is_reached, ~variables.holds(near, target.tile), reached[target][onward])


def _may_share(tile: str, others: set[str]) -> bool:
    """Whether a cell that a path has used for the tile could serve for one of the others too."""
    return bool(others) and (tile in others or tile == ANY_TILE or ANY_TILE in others)


def _tiles_to_come(automaton: Automaton) -> dict[State, set[str]]:
    """For each state, the tiles after it whose cells a path must take care not to have used."""
    tiles: dict[State, set[str]] = {state: set() for state in automaton.states}
    if automaton.must_not_revisit:
        for state in reversed(automaton.states):
            for link in state.links:
                tiles[state] |= {link.target.tile} | tiles[link.target]
    return tiles
