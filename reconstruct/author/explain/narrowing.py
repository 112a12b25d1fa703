"""What one condition, read by itself, adds to the marks."""

from collections import Counter
from functools import cache
from math import prod
from typing import assert_never

from reconstruct.author.explain.marks import Marks
from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.deadline import Deadline
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import AnyOf, Condition, Different, Letter, Not, Puzzle, Same, Tiles, Word
from reconstruct.solver.automaton import Automaton

_MOST_PATHS = 500
"""With more ways than this to lay a word, nobody checks each for a cell used twice."""


class Narrower:
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._deadline = deadline
        self._automaton = cache(lambda word: Automaton(word, puzzle.shape, puzzle.alphabet, deadline))
        self._members = cache(lambda tiles: [tile for tile in puzzle.alphabet if tile in tiles])

    def narrow(self, marks: Marks, condition: Condition, truth: bool = True) -> Marks:
        """The marks, given that the condition is true, or that it is false."""
        self._deadline.check()
        if not marks.empty:
            return (
                marks
                if Checker(marks.grid, self._deadline).holds(condition) == truth
                else marks.contradicted()
            )
        match condition:
            case Word():
                return self._trace(marks, condition) if truth else self._forbid(marks, condition)
            case Letter():
                return self._letter(marks, condition, truth)
            case Same(at):
                return (_all_same if truth else _not_all_same)(marks, mask_of(at.members))
            case Different(at):
                return (_all_different if truth else _not_all_different)(marks, mask_of(at.members))
            case AnyOf(options) if truth:
                alive = [after for each in options if not (after := self.narrow(marks, each)).broken]
                return marks if len(alive) > 1 else alive[0] if alive else marks.contradicted()
            case AnyOf(options):
                for option in options:
                    marks = self.narrow(marks, option, False)
                return marks
            case Not(inner):
                return self.narrow(marks, inner, not truth)
        assert_never(condition)

    def stops(self, marks: Marks, word: Word) -> list[tuple[str, int]] | None:
        """Each tile on every path of the word, with the cells where it can; or None if no path fits."""
        automaton = self._automaton(word)
        spans: dict[tuple[int, str], int] = {}
        for node, cells in automaton.narrow(marks.options).items():
            if cells:
                spans[node.spelled, node.tile] = spans.get((node.spelled, node.tile), 0) | cells
        spelling = Counter(letter for end, tile in spans for letter in range(end - len(tile), end))
        stops = [
            (tile, cells)
            for (end, tile), cells in spans.items()
            if any(spelling[letter] == 1 for letter in range(end - len(tile), end))
        ]
        is_chain = len(stops) == len(spans) == len(word.word)
        if (
            automaton.must_not_revisit
            and is_chain
            and prod(map(int.bit_count, spans.values())) <= _MOST_PATHS
        ):
            paths = list(automaton.paths(marks.options))
            cells_used = map(mask_of, zip(*paths, strict=True))
            return list(zip(word.word, cells_used, strict=True)) if paths else None
        return stops if spans else None

    def _trace(self, marks: Marks, word: Word) -> Marks:
        if (stops := self.stops(marks, word)) is None:
            return marks.contradicted()
        for tile, cells in stops:
            marks = marks.confine(tile, cells)
        return marks

    def _forbid(self, marks: Marks, word: Word) -> Marks:
        """Keep out of each cell any tile that would complete the word there."""
        automaton, placed = self._automaton(word), marks.placed
        if automaton.has_path(placed):
            return marks.contradicted()
        for tile in dict.fromkeys(node.tile for node in automaton.nodes):
            on_a_path = union(automaton.narrow(placed | {tile: marks.options[tile]}).values())
            for cell in cells_of(on_a_path & marks.open[tile]):
                if automaton.has_path(placed | {tile: placed[tile] | 1 << cell}):
                    marks = marks.strike([tile], 1 << cell)
        return marks

    def _letter(self, marks: Marks, letter: Letter, truth: bool) -> Marks:
        place = mask_of(letter.cells(marks.shape))
        may, must = (place & cells for cells in self._holding(marks, letter.tiles))
        beside_may, beside_must = (
            map(marks.around, self._holding(marks, letter.touches)) if letter.touches else (-1, -1)
        )
        possible, certain = may & beside_may, must & beside_must
        fewest, most = (1, place.bit_count()) if letter.count is None else (letter.count, letter.count)
        if not truth and letter.count:
            is_met = possible.bit_count() == certain.bit_count() == letter.count
            return marks.contradicted() if is_met else marks
        if not truth:
            fewest, most = (0, 0) if letter.count is None else (1, place.bit_count())
        if certain.bit_count() > most or possible.bit_count() < fewest:
            return marks.contradicted()
        if certain.bit_count() == most:
            marks = marks.strike(self._members(letter.tiles), place & beside_must & ~certain)
            if letter.touches:
                marks = marks.strike(self._members(letter.touches), marks.around(must & ~certain))
        return self._some_of(marks, letter, possible, fewest) if fewest else marks

    def _some_of(self, marks: Marks, letter: Letter, cells: int, fewest: int) -> Marks:
        """At least `fewest` of the cells meet the clue."""
        tiles = [tile for tile in self._members(letter.tiles) if marks.options[tile] & cells]
        if len(tiles) == 1:
            marks = (
                marks.place(tiles[0], cells)
                if cells.bit_count() == fewest
                else marks.confine(tiles[0], cells)
            )
        elif cells.bit_count() == fewest:
            marks = marks.strike((tile for tile in marks.options if tile not in tiles), cells)
        if letter.touches and len(others := self._members(letter.touches)) == 1:
            marks = marks.confine(others[0], marks.around(cells))
        return marks

    def _holding(self, marks: Marks, tiles: Tiles) -> tuple[int, int]:
        """The cells that may hold one of the tiles, and those that must."""
        members = self._members(tiles)
        may = union(marks.options[tile] for tile in members)
        return may, may & ~union(cells for tile, cells in marks.options.items() if tile not in members)


def _all_same(marks: Marks, cells: int) -> Marks:
    if cells.bit_count() < 2:
        return marks
    fitting = [
        tile
        for tile, options in marks.options.items()
        if not cells & ~options and (cells & marks.empty).bit_count() <= marks.spare(tile)
    ]
    if len(fitting) > 1:
        return marks.strike((tile for tile in marks.options if tile not in fitting), cells)
    return marks.place(fitting[0], cells) if fitting else marks.contradicted()


def _not_all_same(marks: Marks, cells: int) -> Marks:
    if cells.bit_count() < 2:
        return marks.contradicted()
    for tile, placed in marks.placed.items():
        if (rest := cells & ~placed).bit_count() < 2:
            return marks.strike([tile], rest) if rest else marks.contradicted()
    return marks


def _all_different(marks: Marks, cells: int) -> Marks:
    for tile, placed in marks.placed.items():
        if (placed & cells).bit_count() > 1:
            return marks.contradicted()
        if placed & cells:
            marks = marks.strike([tile], cells & ~placed)
    return marks


def _not_all_different(marks: Marks, cells: int) -> Marks:
    twice = [
        tile
        for tile, options in marks.options.items()
        if marks.most[tile] > 1 and (options & cells).bit_count() > 1
    ]
    if len(twice) == 1 and (pair := marks.options[twice[0]] & cells).bit_count() == 2:
        return marks.place(twice[0], pair)
    return marks if twice else marks.contradicted()
