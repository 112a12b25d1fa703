"""Reading one entry of `clues`: which kind it is, and the values of its keys."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from reconstruct.board.places import Place, place
from reconstruct.board.shape import Shape
from reconstruct.errors import InputError, located
from reconstruct.puzzle import values
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.kinds import all_kinds
from reconstruct.text.phrases import listed

T = TypeVar("T")

EXAMPLE = "{word: CAT, straight: true}"


def read_conditions(node: Node, name: str, shape: Shape) -> Iterator[tuple[Condition, int | None]]:
    """Each clue of a list, with its line."""
    for item in values.items(node, name, EXAMPLE):
        yield Entry(item, shape).condition(), item.line


class Entry:
    def __init__(self, node: Node, shape: Shape) -> None:
        self.node = node
        self.shape = shape
        keys = [key for kind in all_kinds().values() for key in (kind.key, *kind.other_keys)]
        self.fields = values.fields(node, "a clue", keys, EXAMPLE)

    def condition(self) -> Condition:
        return self._kind().read(self)

    def value(self, key: str, reader: Callable[[Node, str], T]) -> T:
        with located(line=self.fields[key].line):
            return reader(self.fields[key], key)

    def optional(self, key: str, reader: Callable[[Node, str], T]) -> T | None:
        return self.value(key, reader) if key in self.fields else None

    def place(self, key: str) -> Place:
        return self.value(key, lambda node, key: place(self.shape, *values.names(node, key)))

    def clue(self, key: str) -> Condition:
        return Entry(self.fields[key], self.shape).condition()

    def clues(self, key: str) -> tuple[Condition, ...]:
        if not (clues := tuple(each for each, _ in read_conditions(self.fields[key], key, self.shape))):
            self.node.refuse(f"{key} needs at least one clue")
        return clues

    def _kind(self) -> type[Condition]:
        named = [key for key in self.fields if key in all_kinds()]
        if not named:
            fix = f"Give it one of {listed(all_kinds(), 'or')}; keys of one clue share one dash."
            self.node.refuse("this clue does not say what it is about", fix)
        if len(named) > 1:
            self.node.refuse(f"{listed(named)} are in one clue", "Give each a list entry of its own.")
        kind = all_kinds()[named[0]]
        for key, node in self.fields.items():
            if key != kind.key and key not in kind.other_keys:
                fix = f"A {kind.key} clue takes {listed(kind.other_keys, 'or') or 'nothing else'}."
                raise InputError(f"{key} does not go with {kind.key}", fix=fix, line=node.key_line)
        return kind
