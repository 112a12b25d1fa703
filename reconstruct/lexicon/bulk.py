"""Scoring many boards, a line each, without reading each line in Python.

Lines that differ only in their letters have one *outline*, such as `AAAA/AAAA/AAAA/AAAA`. The board reader
reads the outline once, which tells where every line with that outline keeps each tile.
"""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

import numpy as np

from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.reader import read_board
from reconstruct.board.shape import Rules, Shape
from reconstruct.compiled import Integers, integers
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.lexicon import tables
from reconstruct.lexicon.finder import points, search, total_points
from reconstruct.lexicon.kernels import FOREIGN, NO_CHARACTER, OVERFLOW, Tree, total_each
from reconstruct.lexicon.trie import Lexicon
from reconstruct.text.language import fold

_TO_OUTLINE = bytes.maketrans((ascii_uppercase + ascii_lowercase).encode(), b"A" * 26 + b"a" * 26)
_NO_OFFSET = -1
_OUTLINES_REMEMBERED = 1024
_SHAPES_REMEMBERED = 16
"""These two keep memory from growing with a file in which every line is unlike the others."""


class Scores(NamedTuple):
    """For each line, its board's points and number of words. A line in `errors` has neither."""

    points: list[int]
    counts: list[int]
    errors: dict[int, InputError]


class _LineLayout(NamedTuple):
    """What the lines with one outline have in common."""

    shape: Shape
    offsets: Integers
    """For each cell and then the padding cell, where in the line each character of its tile is."""


class BulkScorer:
    """Scores lines of text as boards. Threads may share it, and run at once in the compiled finder."""

    def __init__(
        self, lexicon: Lexicon, rules: Rules, min_length: int, qu: bool, seconds_each: float
    ) -> None:
        self._lexicon = lexicon
        self._rules = rules
        self._min_length = min_length
        self._qu = qu
        self._seconds_each = seconds_each
        self._codes = tables.character_codes(lexicon)
        folded_ascii = [fold(chr(byte), rules.language) for byte in range(128)]
        self._code_of_byte = integers([self._codes.get(letter, FOREIGN) for letter in folded_ascii])
        self._layout_of = lru_cache(maxsize=_OUTLINES_REMEMBERED)(self._read_outline)
        self._this_thread = threading.local()
        self._tree = _tree_with_points(lexicon, min_length) if tables.has_codes_enough(lexicon) else None

    def read(self, line: bytes) -> Grid:
        return read_board(line.decode(), self._rules, qu=self._qu)

    def score(self, lines: Sequence[bytes]) -> Scores:
        """Lines are scored together where they can be. Any still marked `OVERFLOW` are then taken singly."""
        worths = np.full(len(lines), OVERFLOW)
        counts = np.zeros(len(lines), np.int64)
        for outline, indexes in _grouped_by_outline(lines).items():
            if layout := self._layout_of(outline):
                alike = lines if len(indexes) == len(lines) else [lines[index] for index in indexes]
                worths[indexes], counts[indexes] = self._totals(layout.shape, self._boards(alike, layout))

        errors = {}
        for index in np.flatnonzero(worths == OVERFLOW).tolist():
            try:
                worths[index], counts[index] = self._score_one(self.read(lines[index]))
            except InputError as error:
                errors[index] = error
        return Scores(worths.tolist(), counts.tolist(), errors)

    def _read_outline(self, outline: bytes) -> _LineLayout | None:
        """None if a line with this outline has to be read by itself."""
        if not outline.isascii():
            return None
        try:
            grid = self.read(outline)
        except InputError:
            return None
        in_tiles = [offset for offset, sign in enumerate(outline.decode()) if sign.isalnum() or sign == HOLE]
        if len(in_tiles) != sum(map(len, grid.tiles)):
            return None

        longest_tile = max(map(len, grid.tiles))
        if self._qu:
            longest_tile = max(longest_tile, len("QU"))
        offsets = np.full((grid.shape.area + 1, longest_tile), _NO_OFFSET)
        taken = 0
        for cell, tile in enumerate(grid.tiles):
            offsets[cell, : len(tile)] = in_tiles[taken : taken + len(tile)]
            taken += len(tile)
        return _LineLayout(grid.shape, offsets)

    def _boards(self, lines: Sequence[bytes], layout: _LineLayout) -> Integers:
        """The codes of the tiles, by line, by cell, and by character of the tile."""
        text = np.frombuffer(b"".join(lines), np.uint8).reshape(len(lines), -1)
        typed = text.take(layout.offsets, axis=1)
        boards = self._code_of_byte.take(typed)
        boards[:, layout.offsets == _NO_OFFSET] = NO_CHARACTER
        padding_cell = layout.shape.area
        boards[:, padding_cell, 0] = FOREIGN
        if self._qu:
            first_character = typed[:, :, 0]
            is_q = (first_character == ord("Q")) | (first_character == ord("q"))
            is_alone = layout.offsets[:, 1] == _NO_OFFSET
            boards[:, :, 1][is_q & is_alone] = self._codes.get("U", FOREIGN)
        return boards

    def _totals(self, shape: Shape, boards: Integers) -> tuple[Integers, Integers]:
        """Each board's points, or `OVERFLOW` if the compiled finder cannot say; and its number of words."""
        worths = np.full(len(boards), OVERFLOW)
        counts = np.zeros(len(boards), np.int64)
        if self._tree is not None:
            own = self._this_thread
            if not hasattr(own, "scratch"):
                own.scratch = tables.new_scratch(self._tree)
                own.routes_of = lru_cache(maxsize=_SHAPES_REMEMBERED)(tables.routes_of)
            total_each(self._tree, own.routes_of(shape), own.scratch, boards, worths, counts)
        return worths, counts

    def _score_one(self, grid: Grid) -> tuple[int, int]:
        """The points and the number of words, by the compiled finder if it can, or else by the plain one."""
        board = tables.tile_rows([*grid.tiles, tables.PADDING_TILE], self._codes)
        (worth,), (count,) = self._totals(grid.shape, board[np.newaxis])
        if worth != OVERFLOW:
            return worth, count
        try:
            words = search(grid, self._lexicon, self._min_length, Deadline(self._seconds_each))
        except OutOfTime:
            raise InputError("time ran out on this board", fix="Try a longer --time-limit.") from None
        return total_points(words), len(words)


def _tree_with_points(lexicon: Lexicon, min_length: int) -> Tree:
    lengths = tables.word_lengths(lexicon)
    counts = (lengths >= min_length).astype(np.int64)
    points_by_length = integers([points(length) for length in range(lengths.max() + 1)])
    return tables.tree_of(lexicon, points_by_length[lengths] * counts, counts)


def _grouped_by_outline(lines: Sequence[bytes]) -> dict[bytes, Integers]:
    """The indexes of the lines that have each outline."""
    if not lines:
        return {}
    outlines = b"\n".join(lines).translate(_TO_OUTLINE)
    first, _, _ = outlines.partition(b"\n")
    are_all_alike = outlines + b"\n" == (first + b"\n") * len(lines)
    if are_all_alike:  # This is the usual case, and it needs no loop in Python.
        return {first: np.arange(len(lines))}
    groups = defaultdict(list)
    for index, outline in enumerate(outlines.split(b"\n")):
        groups[outline].append(index)
    return {outline: integers(indexes) for outline, indexes in groups.items()}
