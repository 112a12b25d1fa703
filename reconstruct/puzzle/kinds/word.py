"""`{word: CAT, ...}`: one path spells the word and meets every demand on it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Self

from reconstruct.board.grid import read_word
from reconstruct.board.shape import Shape
from reconstruct.puzzle import values
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.demands import DEMANDS, Demand, Straight, Visit
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import And, HasPath, OnePlace, Primitive
from reconstruct.text.phrases import listed

_Walk = tuple[int, int, int, tuple[object, ...]]
"""A path so far: its last cell, the letters spelled, the cells visited, and what each demand remembers."""


@dataclass(frozen=True)
class Word(Condition):
    key = "word"
    other_keys = (*(demand.key for demand in DEMANDS), "revisit", "once")
    splits_lists = True
    word: str
    demands: tuple[Demand, ...] = ()
    revisit: bool | None = None
    """Takes the place of the puzzle's rule."""
    typed: str = field(default="", compare=False)
    """The word before it was folded."""
    once: bool = False
    """Whether all the paths that spell it, meeting the demands or not, must use one set of cells."""

    @classmethod
    def read(cls, entry: Entry) -> Self:
        language = entry.shape.rules.language
        typed = entry.value(cls.key, values.name_of)
        word = entry.value(cls.key, lambda *_: read_word(typed, language))
        demands = tuple(demand.read(entry) for demand in DEMANDS if demand.key in entry.fields)
        revisit, once = (entry.optional(key, values.truth) for key in ("revisit", "once"))
        return cls(word, demands, revisit, typed, bool(once))

    def write(self) -> dict[str, object]:
        revisit = {} if self.revisit is None else {"revisit": self.revisit}
        demands = {demand.key: demand.write() for demand in self.demands}
        return {self.key: self.word} | demands | revisit | ({"once": True} if self.once else {})

    def say(self, shape: Shape, truth: bool) -> str:
        lines = [demand for demand in self.demands if isinstance(demand, Straight) and demand.way]
        phrases = [demand.say() for demand in self.demands if demand not in lines]
        if self.may_revisit(shape) != shape.rules.revisit:
            phrases.append("may return to a cell" if self.revisit else "never returns to a cell")
        clause = " ".join(
            [f"{self.word} {'can' if truth else 'cannot'} be traced", *map(Straight.say, lines)]
        )
        clause = f"{clause} by a path that {listed(phrases)}" if phrases else clause
        if not self.once:
            return clause
        if truth:
            return f"{clause}, and every way to trace it uses the same cells"
        return f"either {clause}, or two ways to trace it use different cells"

    def holds(self, checker: Checker) -> bool:
        return self.path(checker) is not None and not (self.once and self.two_places(checker))

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        path = self.lower_path(shape)
        return And((path, self.lower_place(shape))) if self.once else path

    def lower_place(self, shape: Shape) -> OnePlace:
        return OnePlace(self.word, self.may_revisit(shape))

    def lower_path(self, shape: Shape) -> HasPath:
        patterns = tuple(pattern for demand in self.demands for pattern in demand.lower(shape))
        return HasPath(self.word, self.may_revisit(shape), patterns)

    def paths(self, checker: Checker, truth: bool) -> Iterator[tuple[str, list[int]]]:
        if truth and (cells := self.path(checker)):
            yield self.word, cells

    def faults(self, checker: Checker) -> Iterator[str]:
        shape = checker.grid.shape
        if not self.path(checker):
            is_there = checker.tracer.trace(self.word, self.revisit)
            yield Word(self.word, self.demands if is_there else (), self.revisit).say(shape, False)
        elif self.once and (places := self.two_places(checker)):
            differing = map(shape.name, sorted({*places[0]} ^ {*places[1]}))
            yield f"{self.word} can be traced in two places, which differ in {listed(differing)}"

    def may_revisit(self, shape: Shape) -> bool:
        return shape.rules.revisit if self.revisit is None else self.revisit

    def path(self, checker: Checker) -> list[int] | None:
        """The cells of one path that meets the whole clue."""
        cells = checker.tracer.trace(self.word, self.revisit)
        return next(self.every_path(checker), None) if cells and self.demands else cells

    def two_places(self, checker: Checker) -> tuple[list[int], list[int]] | None:
        """Two paths that spell the word on different sets of cells."""
        paths = replace(self, demands=()).every_path(checker)
        first = next(paths, [])
        return next(((first, path) for path in paths if set(path) != set(first)), None)

    def every_path(self, checker: Checker, taken: Collection[int] = ()) -> Iterator[list[int]]:
        """Each path that meets the demands and keeps off the cells that are `taken`.

        The search is depth first, and only along walks that could be finished if cells could be used again.
        """
        word, tiles, shape = self.word, checker.grid.tiles, checker.grid.shape

        def longer(walk: _Walk) -> Iterator[_Walk]:
            checker.deadline.check()
            last, spelled, visits, memories = walk
            moves = checker.moves[last] if visits else dict.fromkeys(shape.cells, frozenset())
            for cell, directions in moves.items():
                if word.startswith(tiles[cell], spelled) and cell not in taken:
                    end = spelled + len(tiles[cell])
                    visit = Visit(cell, directions, visits, end == len(word), shape)
                    pairs = zip(self.demands, memories, strict=True)
                    yield (
                        cell,
                        end,
                        visits + 1,
                        tuple(demand.follow(memory, visit) for demand, memory in pairs),
                    )

        @cache
        def can_finish(walk: _Walk) -> bool:
            _, spelled, _, memories = walk
            if spelled < len(word):
                return any(map(can_finish, longer(walk)))
            return all(demand.is_met(memory) for demand, memory in zip(self.demands, memories, strict=True))

        def finished(walk: _Walk, path: list[int]) -> Iterator[list[int]]:
            if walk[1] == len(word):
                yield path
            for onward in filter(can_finish, longer(walk)):
                if onward[0] not in path or self.may_revisit(shape):
                    yield from finished(onward, [*path, onward[0]])

        return finished((-1, 0, 0, (None,) * len(self.demands)), [])
