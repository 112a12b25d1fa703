"""What every statement about a grid must be able to do. The kinds of clue are in `kinds`, one to a file."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reconstruct.board.shape import Rules, Shape
from reconstruct.errors import InputError
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import Primitive
from reconstruct.puzzle.voice import Voice


class WordPath(NamedTuple):
    word: str
    cells: list[int]


class Condition(ABC):
    """A statement about a grid: its definition, its form for the engines, and its forms for people."""

    @abstractmethod
    def write(self) -> dict[str, object]:
        """The entry that reads back as this, in plain dictionaries, lists and text."""

    @abstractmethod
    def say(self, voice: Voice, truth: bool) -> str:
        """A clause stating that this holds, or that it does not."""

    @abstractmethod
    def holds(self, full: FullGrid) -> bool:
        """The definition. It is the check on the engines, so it never uses `lower`."""

    @abstractmethod
    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        """The same, as the engines take it. Any tile that it names is kept, in the alphabet or not."""

    def nested(self) -> Sequence["Condition"]:
        """The conditions nested directly in this one."""
        return ()

    def walk(self) -> Iterator["Condition"]:
        """This condition and everything nested in it."""
        yield self
        for part in self.nested():
            yield from part.walk()

    def subjects(self) -> list[str]:
        """The words, tiles or places that it is about."""
        return [subject for part in self.nested() for subject in part.subjects()]

    def paths(self, full: FullGrid, truth: bool) -> Iterator[WordPath]:
        """The words on the grid that help to give this the truth that it has."""
        for part in self.nested():
            if part.holds(full) == truth:
                yield from part.paths(full, truth)

    def faults(self, full: FullGrid) -> Iterator[str]:
        """Clauses of English that say what is wrong with a grid, where that is hard to see."""
        return iter(())

    def compass_keys(self) -> list[str]:
        """Those of its own keys that make sense only if moves go by the compass, as a knight's do not."""
        return []

    def refuse_directions(self, rules: Rules) -> None:
        """A key that names a direction makes no sense for a knight."""
        if not rules.has_compass_moves and (keys := self.compass_keys()):
            cause = f"{keys[0]} does not go with {rules.moves} moves, which have no named directions"
            fix = "Remove it, or place the word with from, to, through, within or `straight: true`."
            raise InputError(cause, fix=fix)

    @property
    def can_say_each_line(self) -> bool:
        """Whether its clause is clear with "in each row" for its place. "No A is in each row" is not."""
        return False

    def clauses_of_parts(self, voice: Voice, truth: bool) -> list[str]:
        """A clause for each nested condition. Brackets keep a list inside the list from being misread."""
        return [
            f"({part.say(voice, truth)})" if part.has_a_list else part.say(voice, truth)
            for part in self.nested()
        ]

    def say_parts(self, voice: Voice, truth: bool, *, one_is_enough: bool) -> str:
        """That one of the nested conditions has this truth, or that all of them have."""
        parts = self.nested()
        if len(parts) == 1:
            return parts[0].say(voice, truth)
        clauses = self.clauses_of_parts(voice, truth)
        if one_is_enough:
            return voice("any", clauses=voice.clauses(clauses, "or"))
        together = voice.clauses(clauses, "and")
        return voice("all", clauses=together) if any(part.has_a_list for part in parts) else together

    @property
    def has_a_list(self) -> bool:
        return any(len(each.nested()) > 1 for each in self.walk())


def written(names: Sequence[str]) -> str | list[str]:
    """One name by itself, or several as a list."""
    return names[0] if len(names) == 1 else list(names)
