"""What every kind of clue must be able to do. The kinds themselves are in `kinds`, one to a file."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from reconstruct.board.shape import Shape
    from reconstruct.puzzle.checker import Checker
    from reconstruct.puzzle.entry import Entry
    from reconstruct.puzzle.primitives import Primitive


class Condition(ABC):
    """A statement about a grid. Each kind is a frozen dataclass."""

    key: ClassVar[str]
    """The key that names the kind in a clue file."""
    other_keys: ClassVar[tuple[str, ...]] = ()
    splits_lists: ClassVar[bool] = False
    """Whether a list under `key` stands for one clue for each of its items."""

    @classmethod
    @abstractmethod
    def read(cls, entry: Entry) -> Condition: ...

    @abstractmethod
    def write(self) -> dict[str, object]:
        """The entry that reads back as this, in plain dictionaries, lists and text."""

    @abstractmethod
    def say(self, shape: Shape, truth: bool) -> str:
        """A clause of English stating that this holds, or that it does not."""

    @abstractmethod
    def holds(self, checker: Checker) -> bool:
        """The definition, on a full grid. It is the check on the engines, so it never uses `lower`."""

    @abstractmethod
    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        """The same, as the engines take it. Any tile that it names is kept, in the alphabet or not."""

    def nested(self) -> Sequence[Condition]:
        """The conditions nested directly in this one."""
        return ()

    def paths(self, checker: Checker, truth: bool) -> Iterator[tuple[str, list[int]]]:
        """The words on the grid that help to give this its truth, each with its cells."""
        for part in self.nested():
            yield from part.paths(checker, truth)

    def faults(self, checker: Checker) -> Iterator[str]:
        """Clauses of English that say what is wrong with a full grid, where that is hard to see."""
        return iter(())

    def walk(self) -> Iterator[Condition]:
        """This condition and everything nested in it."""
        yield self
        for part in self.nested():
            yield from part.walk()

    def say_nested(self, shape: Shape, truth: bool, *, one_is_enough: bool) -> str:
        """The nested conditions as a list of clauses. Brackets keep a list inside it from being misread."""
        parts = self.nested()
        if len(parts) == 1:
            return parts[0].say(shape, truth)
        are_lists = [any(len(each.nested()) > 1 for each in part.walk()) for part in parts]
        clauses = [
            f"({part.say(shape, truth)})" if is_list else part.say(shape, truth)
            for part, is_list in zip(parts, are_lists, strict=True)
        ]
        if one_is_enough:
            return f"at least one of these is true: {'; or '.join(clauses)}"
        return "all of these are true: " * any(are_lists) + "; and ".join(clauses)

    def subjects(self) -> list[str]:
        """The words, tiles or places that it is about."""
        if self.nested():
            return [subject for part in self.nested() for subject in part.subjects()]
        value = self.write()[self.key]
        return list(map(str, value if isinstance(value, list) else [value]))


def written(names: Sequence[str]) -> str | list[str]:
    """One name by itself, or several as a list."""
    return names[0] if len(names) == 1 else list(names)
