"""Reading one entry of `clues`: which kind it is, and the values of its keys."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import TypeVar

from reconstruct.board.places import EACH, Place, lines_of, place
from reconstruct.board.shape import Shape
from reconstruct.errors import InputError, located
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle import values
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.each import ForEach
from reconstruct.puzzle.kinds import all_kinds
from reconstruct.text.phrases import listed

T = TypeVar("T")

EXAMPLE = "{word: CAT, straight: true}"

Dictionaries = Callable[[str, str], Lexicon]
"""From what a clue file calls a word list, and the file's language, to that list."""


def read_conditions(
    node: Node, name: str, shape: Shape, dictionaries: Dictionaries | None = None
) -> Iterator[tuple[Condition, int | None]]:
    """Each clue of a list, with its line."""
    for item in values.items(node, name, EXAMPLE):
        for entry in Entry(item, shape, dictionaries).split():
            yield entry.condition(), entry.node.line


class Entry:
    def __init__(self, node: Node, shape: Shape, dictionaries: Dictionaries | None = None) -> None:
        self.node = node
        self.shape = shape
        self.dictionaries = dictionaries
        """None inside another clue."""
        keys = dict.fromkeys(key for kind in all_kinds().values() for key in (kind.key, *kind.other_keys))
        self.fields = values.fields(node, "a clue", keys, EXAMPLE)
        self._current_lines: dict[Place, Place] = {}
        """For each place such as `each row` that has been read, the line that stands for it now."""

    def condition(self) -> Condition:
        kind = self._kind()
        template = kind.read(self)
        if not (each := list(self._current_lines)):
            return template
        instances = []
        for lines in product(*(lines_of(self.shape, named) for named in each)):
            self._current_lines = dict(zip(each, lines, strict=True))
            instances.append(kind.read(self))
        said = (listed((EACH[name] for name in named.names), "or") for named in each)
        return ForEach(template, tuple(said), tuple(instances))

    def split(self) -> list["Entry"]:
        """The entries that this stands for: one for each word, if it has a list of them."""
        kind = self._kind()
        if not kind.splits_lists or not isinstance(items := self.fields[kind.key].value, list):
            return [self]
        values.names(self.fields[kind.key], kind.key)
        return [Entry(Node(self.fields | {kind.key: item}, item.line), self.shape) for item in items]

    def value(self, key: str, reader: Callable[[Node, str], T]) -> T:
        with located(line=self.fields[key].line):
            return reader(self.fields[key], key)

    def optional(self, key: str, reader: Callable[[Node, str], T]) -> T | None:
        return self.value(key, reader) if key in self.fields else None

    def place(self, key: str) -> Place:
        named = self.value(key, lambda node, key: place(self.shape, *values.names(node, key)))
        return self._current_lines.setdefault(named, named) if named.names[0] in EACH else named

    def clue(self, key: str) -> Condition:
        first, *others = Entry(self.fields[key], self.shape).split()
        if others:
            fix = "Put the clue inside `any: [...]` or `all: [...]`, to say which you mean."
            self.fields[key].refuse(f"{key} takes one clue, and a list of words is several", fix)
        return first.condition()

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
