"""`{word: CAT, ...}`: one path spells the word and meets every demand on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Self

from reconstruct.board.grid import read_word
from reconstruct.board.shape import Shape
from reconstruct.puzzle import values
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.demands import DEMANDS, Demand, Straight, Visit
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.primitives import HasPath
from reconstruct.text.phrases import listed

_Walk = tuple[int, int, int, tuple[object, ...]]
"""A path so far: its last cell, the letters spelled, the cells visited, and what each demand remembers."""


@dataclass(frozen=True)
class Word(Condition):
    key = "word"
    other_keys = (*(demand.key for demand in DEMANDS), "revisit")
    splits_lists = True
    word: str
    demands: tuple[Demand, ...] = ()
    revisit: bool | None = None
    """Takes the place of the puzzle's rule."""
    typed: str = field(default="", compare=False)
    """The word before it was folded."""

    @classmethod
    def read(cls, entry: Entry) -> Self:
        language = entry.shape.rules.language
        typed = entry.value(cls.key, values.name_of)
        word = entry.value(cls.key, lambda *_: read_word(typed, language))
        demands = tuple(demand.read(entry) for demand in DEMANDS if demand.key in entry.fields)
        return cls(word, demands, entry.optional("revisit", values.truth), typed)

    def write(self) -> dict[str, object]:
        revisit = {} if self.revisit is None else {"revisit": self.revisit}
        return {self.key: self.word} | {demand.key: demand.write() for demand in self.demands} | revisit

    def say(self, shape: Shape, truth: bool) -> str:
        lines = [demand for demand in self.demands if isinstance(demand, Straight) and demand.way]
        phrases = [demand.say() for demand in self.demands if demand not in lines]
        if self.may_revisit(shape) != shape.rules.revisit:
            phrases.append("may return to a cell" if self.revisit else "never returns to a cell")
        clause = " ".join(
            [f"{self.word} {'can' if truth else 'cannot'} be traced", *map(Straight.say, lines)]
        )
        return f"{clause} by a path that {listed(phrases)}" if phrases else clause

    def holds(self, checker: Checker) -> bool:
        return self.path(checker) is not None

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> HasPath:
        patterns = tuple(pattern for demand in self.demands for pattern in demand.lower(shape))
        return HasPath(self.word, self.may_revisit(shape), patterns)

    def paths(self, checker: Checker, truth: bool) -> Iterator[tuple[str, list[int]]]:
        if truth and (cells := self.path(checker)):
            yield self.word, cells

    def may_revisit(self, shape: Shape) -> bool:
        return shape.rules.revisit if self.revisit is None else self.revisit

    def path(self, checker: Checker) -> list[int] | None:
        """The cells of one path that meets the whole clue."""
        cells = checker.tracer.trace(self.word, self.revisit)
        return self._search(checker) if cells and self.demands else cells

    def _search(self, checker: Checker) -> list[int] | None:
        """Depth first, and only along walks that could be finished if cells could be used again."""
        word, tiles, shape = self.word, checker.grid.tiles, checker.grid.shape

        def longer(walk: _Walk) -> Iterator[_Walk]:
            checker.deadline.check()
            last, spelled, visits, memories = walk
            moves = checker.moves[last] if visits else dict.fromkeys(shape.cells, frozenset())
            for cell, directions in moves.items():
                if word.startswith(tiles[cell], spelled):
                    end = spelled + len(tiles[cell])
                    visit = Visit(cell, directions, visits, end == len(word))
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

        return next(finished((-1, 0, 0, (None,) * len(self.demands)), []), None)
