"""What every word clue has, whether or not its word is known: some text, and demands on its path."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from reconstruct.board.grid import UNKNOWN, read_phrase
from reconstruct.board.shape import Shape
from reconstruct.errors import InputError, quoted
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.demands import Demand, Visit
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import ANY_TILE, HasPath, fewest_cells
from reconstruct.puzzle.voice import Voice


def is_pattern(typed: str) -> bool:
    return ANY_TILE in _with_blanks(typed)


def read_pattern(typed: str, language: str) -> str:
    """A word in folded capitals, with `ANY_TILE` for each blank that it has."""
    if "*" in typed:
        fix = "In a pattern, write . or ? for each unknown tile."
        raise InputError(f"'*' in the word {quoted(typed)} is not a letter or a digit", fix=fix)
    pieces = _with_blanks(typed).split(ANY_TILE)
    if len(pieces) == 1:
        return read_phrase(typed, language)
    if len(typed.split()) > 1:
        # In "ST. LOUIS" the full stop is no blank, and to take it for one would change the puzzle unseen.
        fix = "Leave out the punctuation of a phrase, or the spaces of a pattern."
        raise InputError(f"{quoted(typed)} has both a space and a blank", fix=fix)
    return ANY_TILE.join(read_phrase(piece, language) if piece else "" for piece in pieces)


def _with_blanks(typed: str) -> str:
    """A word processor turns three full stops into an ellipsis."""
    return typed.replace("?", ANY_TILE).replace("…", ANY_TILE * 3)


class _Walk(NamedTuple):
    """As much of a path so far as bears on how it can go on, if cells could be used again."""

    cell: int
    visits: int
    matched: int
    """How many characters of the word or pattern are behind it."""
    memories: tuple[Hashable, ...]
    text: str
    """What it spells. That is kept only if it must be in a word list."""


@dataclass(frozen=True)
class Traced(Condition):
    """One path spells `word`, in which a blank is any one tile, and meets every demand."""

    word: str
    demands: tuple[Demand[Any], ...] = ()
    revisit: bool | None = None
    """Takes the place of the puzzle's rule."""

    def write(self) -> dict[str, object]:
        entry = {"word": self.word} | {demand.key: demand.write() for demand in self.demands}
        return entry if self.revisit is None else entry | {"revisit": self.revisit}

    def subjects(self) -> list[str]:
        return [self.word]

    def compass_keys(self) -> list[str]:
        return [demand.key for demand in self.demands if demand.names_a_direction]

    def may_revisit(self, shape: Shape) -> bool:
        return shape.rules.revisit if self.revisit is None else self.revisit

    def lower_path(self, shape: Shape) -> HasPath:
        patterns = tuple(pattern for demand in self.demands for pattern in demand.lower(shape))
        return HasPath(self.word, self.may_revisit(shape), patterns)

    def say_path(self, voice: Voice, truth: bool, name: str, denial: str) -> str:
        """`name` is what to call the word, and `denial` the key of the phrase for its having no path."""
        if does := voice.listed(phrase for demand in self.demands for phrase in demand.say(voice)):
            clause = voice("path" if truth else "no_path", word=name, does=does)
        else:
            clause = voice("traced" if truth else denial, word=name)
        if self.may_revisit(voice.shape) == voice.shape.rules.revisit:
            return clause
        return voice("revisit" if self.revisit else "no_revisit", clause=clause)

    def every_path(
        self, full: FullGrid, taken: Collection[int] = (), lexicon: Lexicon | None = None
    ) -> Iterator[list[int]]:
        """Each path that meets the clue, keeps off the cells that are `taken`, and spells a word of any list.

        The search is depth first, and only along walks that could be finished if cells could be used again.
        """
        may_revisit = self.may_revisit(full.shape)
        if not may_revisit and fewest_cells(self.word, full.tracer.masks) > len(full.shape.cells):
            return iter(())

        def longer(walk: _Walk) -> Iterator[_Walk]:
            return (onward for onward in self._steps(walk, full, lexicon) if onward.cell not in taken)

        @cache
        def can_finish(walk: _Walk) -> bool:
            if walk.matched < len(self.word):
                return any(map(can_finish, longer(walk)))
            if lexicon is not None and walk.text not in lexicon:
                return False
            return all(
                demand.is_met(memory) for demand, memory in zip(self.demands, walk.memories, strict=True)
            )

        def finished(walk: _Walk, path: list[int]) -> Iterator[list[int]]:
            if walk.matched == len(self.word):
                yield path
                return
            for onward in longer(walk):
                if (may_revisit or onward.cell not in path) and can_finish(onward):
                    yield from finished(onward, [*path, onward.cell])

        memories = tuple(demand.start() for demand in self.demands)
        return finished(_Walk(cell=-1, visits=0, matched=0, memories=memories, text=""), [])

    def _steps(self, walk: _Walk, full: FullGrid, lexicon: Lexicon | None) -> Iterator[_Walk]:
        """The walk with each cell that could come next."""
        full.deadline.check()
        is_blank = self.word[walk.matched] == ANY_TILE
        moves = full.moves[walk.cell] if walk.visits else dict.fromkeys(full.shape.cells, frozenset())
        for cell, move in moves.items():
            tile = full.tiles[cell]
            if tile == UNKNOWN or not (is_blank or self.word.startswith(tile, walk.matched)):
                continue
            text = "" if lexicon is None else walk.text + tile
            if lexicon is not None and not lexicon.node(text):
                continue
            matched = walk.matched + (1 if is_blank else len(tile))
            visit = Visit(cell, move, walk.visits, matched == len(self.word), full.shape)
            remembered = zip(self.demands, walk.memories, strict=True)
            memories = tuple(demand.follow(memory, visit) for demand, memory in remembered)
            yield _Walk(cell, walk.visits + 1, matched, memories, text)
