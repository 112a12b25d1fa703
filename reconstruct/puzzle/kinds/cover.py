"""`{cover: [ENTRY, ...]}`: the entries have paths that between them use every cell exactly once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Self

from reconstruct.board.grid import read_phrase
from reconstruct.board.shape import Position, Shape
from reconstruct.errors import located
from reconstruct.puzzle import values
from reconstruct.puzzle.condition import Condition, WordPath
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.primitives import And, HasCover, Primitive, joined
from reconstruct.puzzle.said import SAY
from reconstruct.puzzle.traced import is_pattern
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.puzzle.voice import Voice
from reconstruct.text.phrases import counted, listed

_Diagonals = frozenset[frozenset[Position]]
"""Diagonal moves, each as its two ends."""

_MOST_PARTIAL_LAYOUTS = 20_000
"""Partial layouts multiply with each word. They serve only to word a message, so the fullest will do."""


@dataclass(frozen=True)
class Cover(Kind):
    key = "cover"
    other_keys = ("crossing", "once")
    entries: tuple[Word, ...]
    crossing: bool = True
    once: bool = False

    @classmethod
    def read(cls, entry: Entry) -> Self:
        node = entry.fields[cls.key]
        if not isinstance(node.value, list) or not node.value:
            node.refuse("cover needs a list of words", "Write it like `cover: [CAT, DOG]`.")
        entries = tuple(word for item in node.value for word in _read_entry(item, entry))
        crossing, once = (entry.optional(key, values.truth) for key in cls.other_keys)
        if crossing is not None and not entry.shape.rules.has_compass_moves:
            cause = f"crossing does not go with {entry.shape.rules.moves} moves"
            entry.fields["crossing"].refuse(cause, "Remove it.")
        return cls(entries, crossing is not False, bool(once))

    def write(self) -> dict[str, object]:
        entries = [entry.word if entry == Word(entry.word) else entry.write() for entry in self.entries]
        crossing = {} if self.crossing else {"crossing": False}
        once = {"once": True} if self.once else {}
        return {self.key: entries, **crossing, **once}

    def say(self, voice: Voice, truth: bool) -> str:
        whole = voice("cover", len(self.entries), words=voice.listed(map(voice.spell, self.subjects())))
        clauses = [whole if self.crossing else voice("no_crossing", clause=whole)]
        clauses += [entry.say(voice, True) for entry in self.entries if entry.demands or entry.once]
        if self.once:
            clauses.append(voice("cover_once"))
        return voice.stated(voice.clauses(clauses), truth)

    def holds(self, full: FullGrid) -> bool:
        is_fair = not any(entry.two_places(full) for entry in self._single())
        return is_fair and self.layout(full) is not None

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        paths = tuple(replace(entry.lower_path(shape), revisit=False) for entry in self.entries)
        places = (entry.lower_place(shape) for entry in self._single())
        return joined(And, (HasCover(paths, self.crossing), *places))

    def nested(self) -> Sequence[Condition]:
        return self.entries

    def paths(self, full: FullGrid, truth: bool) -> Iterator[WordPath]:
        if truth and (layout := self.layout(full)):
            yield from map(WordPath, self.subjects(), layout)

    def compass_keys(self) -> list[str]:
        return [] if self.crossing else ["crossing"]

    def faults(self, full: FullGrid) -> Iterator[str]:
        for entry in dict.fromkeys(self.entries):
            yield from replace(entry, once=entry.once or self.once).faults(full)
        if self.layout(full):
            return
        if not self.crossing and (layout := replace(self, crossing=True).layout(full)):
            yield _first_crossing(self.subjects(), layout, full.shape)
        else:
            yield self._left_over(full)

    def layout(self, full: FullGrid) -> list[list[int]] | None:
        """The cells of each entry in one way to cover the grid."""
        shape, tiles = full.shape, full.tiles
        if Counter("".join(self.subjects())) != Counter("".join(tiles[cell] for cell in shape.cells)):
            return None
        if not all(entry.path(full) for entry in self.entries):
            return None

        @cache
        def rest(index: int, used: frozenset[int], drawn: _Diagonals) -> list[list[int]] | None:
            """Paths for the entries from `index` on, beside the cells and diagonals of those before."""
            if index == len(self.entries):
                return []  # The letters are those of the grid, so no cell is left.
            for path in replace(self.entries[index], revisit=False).every_path(full, used):
                lines = drawn if self.crossing else drawn | _diagonals(path, shape)
                if lines.isdisjoint(map(_across, lines)):
                    others = rest(index + 1, used.union(path), lines)
                    if others is not None:
                        return [path, *others]
            return None

        return rest(0, frozenset(), frozenset())

    def _single(self) -> list[Word]:
        """The entries that may have only one place."""
        return [entry for entry in self.entries if entry.once or self.once]

    def _left_over(self, full: FullGrid) -> str:
        """What remains when the entries that fit best are laid side by side."""
        grid = full.grid
        # For each set of cells that some entries can fill, the words that were left out.
        layouts: dict[frozenset[int], tuple[str, ...]] = {frozenset(): ()}
        for entry in self.entries:
            longer = {
                used.union(path): unlaid
                for used, unlaid in layouts.items()
                for path in replace(entry, revisit=False).every_path(full, used)
            }
            layouts = {used: (*unlaid, entry.word) for used, unlaid in layouts.items()} | longer
            fullest = sorted(layouts, key=len, reverse=True)[:_MOST_PARTIAL_LAYOUTS]
            layouts = {used: layouts[used] for used in fullest}
        used, unlaid = next(iter(layouts.items()))
        left = [
            f"{grid.shape.name(cell)} ({grid.tiles[cell]})" for cell in grid.shape.cells if cell not in used
        ]
        without = f"with every word but {listed(unlaid)} laid, " if unlaid else ""
        cells = f"{counted(len(left), 'cell is', 'cells are')} left over: {listed(left)}"
        return without + (cells if left else "no cell is left")


def _read_entry(item: Node, cover: Entry) -> Iterator[Word]:
    no_patterns = "a cover needs its words in full, so it takes no pattern or dictionary"
    if not isinstance(item.value, dict):
        typed = values.word_or_phrase(item, "an entry of cover")
        if is_pattern(typed):
            item.refuse(no_patterns, "Write the word out.")
        with located(line=item.line):
            yield Word(read_phrase(typed, cover.shape.rules.language), typed=typed)
        return
    for entry in Entry(item, cover.file, is_nested=True).split():
        word = entry.condition()
        if isinstance(word, UnknownWord):
            item.refuse(no_patterns, "Write the word out.")
        if not isinstance(word, Word):
            item.refuse("an entry of cover must be a word, or a word clue with one path")
        if word.revisit:
            item.refuse("a cover uses each cell once, so its words cannot revisit", "Remove `revisit`.")
        if SAY in entry.fields:
            item.refuse("an entry of cover has no sentence of its own", "Put `say` beside `cover`.")
        yield word


def _diagonals(path: Sequence[int], shape: Shape) -> _Diagonals:
    return frozenset(
        frozenset({(row, column), (next_row, next_column)})
        for (row, column), (next_row, next_column) in pairwise(map(shape.position, path))
        if row != next_row and column != next_column
    )


def _across(diagonal: frozenset[Position]) -> frozenset[Position]:
    """The move that would cross this one."""
    (row, column), (other_row, other_column) = diagonal
    return frozenset({(row, other_column), (other_row, column)})


def _first_crossing(words: Sequence[str], layout: Sequence[list[int]], shape: Shape) -> str:
    owners = {
        line: word for word, path in zip(words, layout, strict=True) for line in _diagonals(path, shape)
    }
    line = min((line for line in owners if _across(line) in owners), key=sorted)
    word, other = owners[line], owners[_across(line)]
    ends = listed(shape.name(shape.cell(*end)) for end in sorted(line))
    crossed = "itself" if other == word else other
    return f"the words cover the grid only if moves cross, as {word} crosses {crossed} between {ends}"
