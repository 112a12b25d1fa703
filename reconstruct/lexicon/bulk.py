"""Scoring many boards, a line each, without reading each line in Python.

Lines that differ only in their letters have one *pattern*, such as `AAAA/AAAA/AAAA/AAAA`. The board
reader reads the pattern once, which tells where every line of that pattern keeps each tile.
"""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

import numpy as np

from reconstruct.board.grid import Grid
from reconstruct.board.reader import read_board
from reconstruct.board.shape import Rules, Shape
from reconstruct.compiled import Integers, integers
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.lexicon import tables
from reconstruct.lexicon.finder import points, search
from reconstruct.lexicon.kernels import FOREIGN, NO_LETTER, OVERFLOW, totals_of_each
from reconstruct.lexicon.trie import Lexicon
from reconstruct.text.language import fold

_PATTERN = bytes.maketrans((ascii_uppercase + ascii_lowercase).encode(), b"A" * 26 + b"a" * 26)


class Scores(NamedTuple):
    """For each line, its board's points and number of words. A line in `errors` has neither."""

    points: list[int]
    counts: list[int]
    errors: dict[int, InputError]


class _BoardForm(NamedTuple):
    shape: Shape
    offsets: Integers
    """For each cell, where in the line each letter of its tile is, or -1."""


class BulkScorer:
    """Safe to share between threads, which run at once while they are in the compiled finder."""

    def __init__(
        self, lexicon: Lexicon, rules: Rules, min_length: int, qu: bool, seconds_each: float
    ) -> None:
        self._lexicon = lexicon
        self._rules = rules
        self._min_length = min_length
        self._qu = qu
        self._seconds_each = seconds_each
        self._codes = {letter: code for code, letter in enumerate(tables.letters_of(lexicon))}
        self._ascii_codes = integers([self._code(fold(chr(byte), rules.language)) for byte in range(128)])
        self._layout = lru_cache(maxsize=1024)(self._read_pattern)
        self._thread = threading.local()
        self._tree = None
        if len(self._codes) <= tables.MOST_LETTERS:
            lengths = tables.word_lengths(lexicon)
            counts = (lengths >= min_length).astype(np.int64)
            pay = integers([points(length) for length in range(lengths.max() + 1)])
            self._tree = tables.tree_of(lexicon, pay[lengths] * counts, counts)

    def read(self, line: bytes) -> Grid:
        return read_board(line.decode(), self._rules, qu=self._qu)

    def score(self, lines: Sequence[bytes]) -> Scores:
        results = np.full((2, len(lines)), OVERFLOW)
        for pattern, indexes in _by_pattern(lines).items():
            if layout := self._layout(pattern):
                text = b"".join(lines if len(indexes) == len(lines) else [lines[index] for index in indexes])
                results[:, indexes] = self._totals(layout.shape, self._boards(text, len(pattern), layout))
        errors = {}
        for index in np.flatnonzero(results[0] == OVERFLOW).tolist():
            try:
                results[:, index] = self._score_one(self.read(lines[index]))
            except InputError as error:
                errors[index] = error
        return Scores(results[0].tolist(), results[1].tolist(), errors)

    def _code(self, letter: str) -> int:
        return self._codes.get(letter, FOREIGN)

    def _read_pattern(self, pattern: bytes) -> _BoardForm | None:
        """None for a line that has to be read by itself."""
        try:
            grid = self.read(pattern)
        except InputError:
            return None
        letters = [offset for offset, byte in enumerate(pattern) if chr(byte).isalnum() or byte == ord("#")]
        if not pattern.isascii() or len(letters) != sum(map(len, grid.tiles)):
            return None
        offsets = np.full((grid.shape.area + 1, max(1 + self._qu, *map(len, grid.tiles))), -1)
        for cell, tile in enumerate(grid.tiles):
            offsets[cell, : len(tile)], letters = letters[: len(tile)], letters[len(tile) :]
        return _BoardForm(grid.shape, offsets)

    def _boards(self, text: bytes, line_length: int, layout: _BoardForm) -> Integers:
        typed = np.frombuffer(text, np.uint8).reshape(-1, line_length).take(layout.offsets, axis=1)
        boards = self._ascii_codes.take(typed)
        boards[:, layout.offsets < 0] = NO_LETTER
        boards[:, -1, 0] = FOREIGN
        if self._qu:
            is_q = (typed[:, :, 0] | 32 == ord("q")) & (layout.offsets[:, 1] < 0)
            boards[:, :, 1][is_q] = self._code("U")
        return boards

    def _totals(self, shape: Shape, boards: Integers) -> Integers:
        results = np.full((2, len(boards)), OVERFLOW)
        if self._tree:
            if not hasattr(self._thread, "scratch"):
                self._thread.scratch = tables.new_scratch(self._tree)
                self._thread.routes = lru_cache(maxsize=16)(tables.routes_of)
            totals_of_each(self._tree, self._thread.routes(shape), self._thread.scratch, boards, results)
        return results

    def _score_one(self, grid: Grid) -> tuple[int, int]:
        """By the compiled finder if it can, else by the plain one."""
        board = np.full((grid.shape.area + 1, max(map(len, grid.tiles))), NO_LETTER)
        for cell, tile in enumerate((*grid.tiles, " ")):
            board[cell, : len(tile)] = [self._code(letter) for letter in tile]
        (score,), (count,) = self._totals(grid.shape, board[np.newaxis])
        if score != OVERFLOW:
            return score, count
        try:
            words = search(grid, self._lexicon, self._min_length, Deadline(self._seconds_each))
        except OutOfTime:
            raise InputError("time ran out on this board", fix="Try a longer --time-limit.") from None
        return sum(found.points for found in words), len(words)


def _by_pattern(lines: Sequence[bytes]) -> dict[bytes, Integers]:
    patterns = b"\n".join(lines).translate(_PATTERN)
    first = patterns.partition(b"\n")[0]
    if patterns + b"\n" == (first + b"\n") * len(lines):
        return {first: np.arange(len(lines))}
    groups = defaultdict(list)
    for index, pattern in enumerate(patterns.split(b"\n") if lines else ()):
        groups[pattern].append(index)
    return {pattern: integers(indexes) for pattern, indexes in groups.items()}
