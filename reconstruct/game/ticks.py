"""Judging clues on a grid that is partly filled in.

A clue is true only if it holds however the empty cells are filled, and false only if it fails however they
are. Anything less certain is None. On a full grid the checker's word is final.
"""

from collections.abc import Sequence
from typing import assert_never

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.trace import Tracer
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import InputError, quoted
from reconstruct.game.rounds import WordLists
from reconstruct.lexicon.finder import LONG_WORD, FoundWord, search
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import AnyOf, Condition, Different, Letter, Not, Puzzle, Same, Tiles, Word
from reconstruct.puzzle.writer import givens
from reconstruct.text.phrases import counted


class Draft:
    def __init__(self, puzzle: Puzzle, grid: Grid, deadline: Deadline = NEVER) -> None:
        self._puzzle = puzzle
        self._grid = grid
        self._checker = Checker(grid, deadline)
        self._tracer = Tracer(grid, deadline)
        self._empty = sum(1 << cell for cell, tile in enumerate(grid.tiles) if tile == UNKNOWN)

    def truth(self, condition: Condition) -> bool | None:
        if not self._empty:
            return self._checker.holds(condition)
        match condition:
            case Word(word):
                return _settled(self._checker.holds(condition), not self._has_room_for(word))
            case Letter():
                return self._letter(condition)
            case Same(at):
                known = self._known(at.members)
                return _settled(len(known) == len(at.members) or len(at.members) == 1, len(set(known)) > 1)
            case Different(at):
                known = self._known(at.members)
                return _settled(len(known) == len(at.members), len(set(known)) < len(known))
            case AnyOf(options):
                truths = set(map(self.truth, options))
                return _settled(True in truths, truths == {False})
            case Not(inner):
                truth = self.truth(inner)
                return None if truth is None else not truth
        assert_never(condition)

    def repeated_cells(self) -> list[int]:
        """The cells that break the rule that no tile appears twice, if the puzzle has it."""
        masks = self._tracer.masks if self._puzzle.distinct else {}
        return [cell for cell, tile in enumerate(self._grid.tiles) if masks.get(tile, 0).bit_count() > 1]

    def _known(self, cells: frozenset[int]) -> list[str]:
        return [tile for cell in cells if (tile := self._grid.tiles[cell]) != UNKNOWN]

    def _letter(self, letter: Letter) -> bool | None:
        least = len(self._checker.matching_cells(letter))
        most = sum(self._may_match(letter, cell) for cell in letter.cells(self._grid.shape))
        if letter.count is None:
            return _settled(least > 0, most == 0)
        return _settled(least == most, not least <= letter.count <= most)

    def _may_match(self, letter: Letter, cell: int) -> bool:
        touches, neighbours = letter.touches, self._grid.shape.neighbours[cell]
        return self._may_hold(cell, letter.tiles) and (
            not touches or any(self._may_hold(near, touches) for near in neighbours)
        )

    def _may_hold(self, cell: int, tiles: Tiles) -> bool:
        return self._grid.tiles[cell] == UNKNOWN or self._grid.tiles[cell] in tiles

    def _has_room_for(self, word: str) -> bool:
        """Whether a path could spell the word if it might revisit cells, and empty ones held anything."""
        ends = [0] * (len(word) + 1)
        for spelled in range(len(word)):
            reach = self._tracer.spread(ends[spelled]) if spelled else -1
            for tile in {*self._puzzle.alphabet, *self._tracer.masks}:
                if word.startswith(tile, spelled):
                    ends[spelled + len(tile)] |= reach & (self._tracer.masks.get(tile, 0) | self._empty)
        return ends[-1] != 0


def _settled(holds: bool, fails: bool) -> bool | None:
    """Failing is the stronger claim: `holds` need only be right where `fails` is not."""
    return False if fails else True if holds else None


def draft_grid(puzzle: Puzzle, tiles: Sequence[str]) -> Grid:
    """The player's tiles, one for each cell, under the puzzle's own holes and given tiles."""
    if len(tiles) != puzzle.shape.area:
        raise InputError(f"{counted(len(tiles), 'tile')} cannot fill a {puzzle.shape} grid")
    pairs = zip(givens(puzzle).tiles, tiles, strict=True)
    return Grid(
        puzzle.shape, tuple(_written(puzzle, tile) if known == UNKNOWN else known for known, tile in pairs)
    )


def _written(puzzle: Puzzle, tile: str) -> str:
    if tile != UNKNOWN and tile not in puzzle.alphabet:
        raise InputError(f"{quoted(tile)} is not one of this puzzle's tiles")
    return tile


def long_words(grid: Grid, word_lists: WordLists, deadline: Deadline = NEVER) -> list[FoundWord]:
    """The words to show off on a finished grid: the long ones, or failing those its longest."""
    found = search(grid, word_lists.dictionary, deadline=deadline)
    words = [each for each in found if each.word not in word_lists.blocklist]
    return [each for each in words if len(each.word) >= min(LONG_WORD, len(words[0].word))]
