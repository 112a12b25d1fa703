"""`{cover: [ENTRY, ...]}`: the entries have paths that between them use every cell exactly once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Self

from reconstruct.board.grid import read_word
from reconstruct.board.shape import Position, Shape
from reconstruct.errors import located
from reconstruct.puzzle import values
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.primitives import And, HasCover, Primitive, joined
from reconstruct.text.phrases import counted, listed

_Diagonals = frozenset[frozenset[Position]]
"""Diagonal moves, each as its two ends."""

_MOST_PARTIAL_LAYOUTS = 20_000


@dataclass(frozen=True)
class Cover(Condition):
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
        entries = tuple(word for item in node.value for word in _read_entry(item, entry.shape))
        crossing, once = (entry.optional(key, values.truth) for key in cls.other_keys)
        return cls(entries, crossing is not False, bool(once))

    def write(self) -> dict[str, object]:
        entries = [entry.word if entry == Word(entry.word) else entry.write() for entry in self.entries]
        crossing, once = {} if self.crossing else {"crossing": False}, {"once": True} if self.once else {}
        return {self.key: entries, **crossing, **once}

    def say(self, shape: Shape, truth: bool) -> str:
        paths = "paths that between them use" if len(self.entries) > 1 else "a path that uses"
        whole = f"{listed(self.subjects())} can be traced by {paths} every cell exactly once"
        clauses = [whole if self.crossing else f"{whole}, with no two moves crossing"]
        clauses += [entry.say(shape, True) for entry in self.entries if entry.demands or entry.once]
        if self.once:
            clauses.append("none of these words can be traced on other cells than its own")
        return "; ".join(clauses) if truth else f"it is not so that ({'; '.join(clauses)})"

    def holds(self, checker: Checker) -> bool:
        is_fair = not any(entry.two_places(checker) for entry in self._single())
        return is_fair and self.layout(checker) is not None

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        paths = tuple(replace(entry.lower_path(shape), revisit=False) for entry in self.entries)
        places = (entry.lower_place(shape) for entry in self._single())
        return joined(And, (HasCover(paths, self.crossing), *places))

    def nested(self) -> Sequence[Condition]:
        return self.entries

    def paths(self, checker: Checker, truth: bool) -> Iterator[tuple[str, list[int]]]:
        if truth and (layout := self.layout(checker)):
            yield from zip(self.subjects(), layout, strict=True)

    def faults(self, checker: Checker) -> Iterator[str]:
        for entry in dict.fromkeys(self.entries):
            yield from replace(entry, once=entry.once or self.once).faults(checker)
        if self.layout(checker):
            return
        if not self.crossing and (layout := replace(self, crossing=True).layout(checker)):
            yield _first_crossing(self.subjects(), layout, checker.grid.shape)
        else:
            yield self._left_over(checker)

    def layout(self, checker: Checker) -> list[list[int]] | None:
        """The cells of each entry in one way to cover the grid."""
        shape, tiles = checker.grid.shape, checker.grid.tiles
        if Counter("".join(self.subjects())) != Counter("".join(tiles[cell] for cell in shape.cells)):
            return None
        if not all(entry.path(checker) for entry in self.entries):
            return None

        @cache
        def rest(index: int, used: frozenset[int], drawn: _Diagonals) -> list[list[int]] | None:
            if index == len(self.entries):
                return []  # the letters are those of the grid, so no cell is left
            for path in replace(self.entries[index], revisit=False).every_path(checker, used):
                lines = drawn if self.crossing else drawn | _diagonals(path, shape)
                if lines.isdisjoint(map(_across, lines)):
                    others = rest(index + 1, used.union(path), lines)
                    if others is not None:
                        return [path, *others]
            return None

        return rest(0, frozenset(), frozenset())

    def _single(self) -> list[Word]:
        return [entry for entry in self.entries if entry.once or self.once]

    def _left_over(self, checker: Checker) -> str:
        """What remains when the entries that fit best are laid side by side."""
        grid = checker.grid
        layouts: dict[frozenset[int], tuple[str, ...]] = {frozenset(): ()}
        for entry in self.entries:
            longer = {
                used.union(path): unlaid
                for used, unlaid in layouts.items()
                for path in replace(entry, revisit=False).every_path(checker, used)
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


def _read_entry(item: Node, shape: Shape) -> Iterator[Word]:
    if not isinstance(item.value, dict):
        typed = values.name_of(item, "an entry of cover")
        with located(line=item.line):
            yield Word(read_word(typed, shape.rules.language), typed=typed)
        return
    for entry in Entry(item, shape).split():
        if not isinstance(word := entry.condition(), Word):
            item.refuse("an entry of cover must be a word, or a word clue with one path")
        if word.revisit:
            item.refuse("a cover uses each cell once, so its words cannot revisit", "Remove `revisit`.")
        yield word


def _diagonals(path: Sequence[int], shape: Shape) -> _Diagonals:
    moves = pairwise(map(shape.position, path))
    return frozenset(frozenset({a, b}) for a, b in moves if a[0] != b[0] and a[1] != b[1])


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
