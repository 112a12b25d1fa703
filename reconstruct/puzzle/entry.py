"""Reading one entry of `clues`: which kind it is, and the values of its keys."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import ClassVar, TypeVar

from reconstruct.board.places import Place, lines_of, place
from reconstruct.board.shape import Shape
from reconstruct.errors import InputError, did_you_mean, located, quoted
from reconstruct.puzzle import values
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.dictionary import ALL, COMMON, Dictionaries, Dictionary
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.each import ForEach
from reconstruct.puzzle.said import SAY, Said
from reconstruct.text.phrases import listed

T = TypeVar("T")

EXAMPLE = "{word: CAT, straight: true}"


class Kind(Condition):
    """A kind of clue: a condition that a clue file can name. Each is a frozen dataclass."""

    key: ClassVar[str]
    """The key that names the kind in a clue file."""
    other_keys: ClassVar[tuple[str, ...]] = ()
    splits_lists: ClassVar[bool] = False
    """Whether a list under `key` stands for one clue for each of its items."""

    @classmethod
    @abstractmethod
    def read(cls, entry: "Entry") -> Condition: ...

    def subjects(self) -> list[str]:
        if self.nested():
            return super().subjects()
        value = self.write()[self.key]
        return list(map(str, value if isinstance(value, list) else [value]))


@dataclass(frozen=True)
class FileContext:
    """What an entry needs to know of the file that it is in."""

    shape: Shape
    kinds: Mapping[str, type[Kind]]
    dictionaries: Dictionaries | None

    def entries(self, node: Node, name: str, *, is_nested: bool = False) -> Iterator["Entry"]:
        """Each clue of a list."""
        for item in values.items(node, name, EXAMPLE):
            yield from Entry(item, self, is_nested=is_nested).split()

    def dictionary(self, node: Node) -> Dictionary:
        name = values.name_of(node, "dictionary")
        if name.lower() in (ALL, COMMON):
            name = name.lower()
        if not self.dictionaries:
            node.refuse("no word list can be named here")
        try:
            return Dictionary(name, self.dictionaries(name, self.shape.rules.language))
        except InputError as error:
            if error.line is not None:
                raise  # It points to a line of the list itself.
            cause = f"the word list {error.source}: {error.cause}" if error.source else error.cause
            choices = f"Name {ALL}, {COMMON}, or a file from the clue file's folder."
            node.refuse(cause, did_you_mean(name.lower(), {ALL, COMMON} - {name}) or error.fix or choices)


class Entry:
    """One mapping of keys to values. A kind of clue reads itself from it, through the methods here."""

    def __init__(self, node: Node, file: FileContext, *, is_nested: bool = False) -> None:
        self.node = node
        self.file = file
        self.shape = file.shape
        self.is_nested = is_nested
        self.fields = values.mapping(node, "a clue", EXAMPLE)
        self._kind = self._find_kind()
        self._current_lines: dict[Place, Place] = {}
        """For each place such as `each row` that has been read, the line that stands for it now."""

    @property
    def sentence(self) -> str:
        """The value of `say`, on one line; or nothing."""
        if SAY not in self.fields:
            return ""
        if not (words := values.text(self.fields[SAY], SAY).split()):
            self.fields[SAY].refuse("say has no sentence", "Write one after `say: `, or remove the key.")
        return " ".join(words)

    def condition(self) -> Condition:
        """The clue is read once as it is written, and then again for each line that a place stands for."""
        template = self._kind.read(self)
        if keys := template.compass_keys():
            with located(line=self.fields[keys[0]].line):
                template.refuse_directions(self.shape.rules)
        if not (places := tuple(self._current_lines)):
            return template
        instances = []
        for lines in product(*(lines_of(self.shape, each) for each in places)):
            self._current_lines = dict(zip(places, lines, strict=True))
            instances.append(self._kind.read(self))
        return ForEach(template, places, tuple(instances))

    def split(self) -> list["Entry"]:
        """The entries that this stands for: one for each word, if it has a list of them."""
        key = self._kind.key
        if not self._kind.splits_lists or not isinstance(items := self.fields[key].value, list):
            return [self]
        values.names(self.fields[key], key)
        nodes = (Node(self.fields | {key: item}, item.line) for item in items)
        return [Entry(node, self.file, is_nested=self.is_nested) for node in nodes]

    def value(self, key: str, reader: Callable[[Node, str], T]) -> T:
        with located(line=self.fields[key].line):
            return reader(self.fields[key], key)

    def optional(self, key: str, reader: Callable[[Node, str], T]) -> T | None:
        return self.value(key, reader) if key in self.fields else None

    def place(self, key: str) -> Place:
        named = self.value(key, lambda node, key: place(self.shape, *values.names(node, key)))
        return self._current_lines.setdefault(named, named) if named.each else named

    def clue(self, key: str) -> Condition:
        first, *others = Entry(self.fields[key], self.file, is_nested=True).split()
        if others:
            fix = "Put the clue inside `any: [...]` or `all: [...]`, to say which you mean."
            self.fields[key].refuse(f"{key} takes one clue, and a list of words is several", fix)
        return first._as_part()

    def clues(self, key: str) -> tuple[Condition, ...]:
        entries = self.file.entries(self.fields[key], key, is_nested=True)
        if not (clues := tuple(entry._as_part() for entry in entries)):
            self.node.refuse(f"{key} needs at least one clue")
        return clues

    def _as_part(self) -> Condition:
        return Said(self.condition(), self.sentence) if self.sentence else self.condition()

    def _find_kind(self) -> type[Kind]:
        kinds = self.file.kinds
        named = [kind for key, kind in kinds.items() if key in self.fields]
        self._refuse_unknown_keys(named or list(kinds.values()))
        if not named:
            fix = f"Give it one of {listed(kinds, 'or')}; keys of one clue share one dash."
            self.node.refuse("this clue does not say what it is about", fix)
        if len(named) > 1:
            keys = listed(key for key in self.fields if key in kinds)
            self.node.refuse(f"{keys} are in one clue", "Give each a list entry of its own.")
        return named[0]

    def _refuse_unknown_keys(self, kinds: list[type[Kind]]) -> None:
        """`kinds` are those that the entry could be."""
        allowed = _keys_of(kinds)
        for key, node in self.fields.items():
            if key in allowed:
                continue
            if key in _keys_of(list(self.file.kinds.values())):
                kind = kinds[0]
                fix = f"Beside {kind.key}, a clue may have {listed([*kind.other_keys, SAY], 'or')}."
                if key == "count" and kind.key in ("any", "all"):
                    fix = f"Write `of` in place of `{kind.key}`."
                raise InputError(f"{key} does not go with {kind.key}", fix=fix, line=node.key_line)
            fix = self._fix_for_key(key, allowed)
            raise InputError(f"unknown key {quoted(key)} in a clue", fix=fix, line=node.key_line)

    def _fix_for_key(self, key: str, allowed: list[str]) -> str:
        if SAY in self.fields and self.fields[key].value == "":
            return "Put the sentence in quotes, since a comma ends it."
        if (affirmed := key.removeprefix("not-")) in allowed:
            return f"Use {affirmed}, and put the clue inside `not: {{...}}`."
        return values.fix_for_key(key, self.fields[key], allowed)


def _keys_of(kinds: list[type[Kind]]) -> list[str]:
    return list(dict.fromkeys(key for kind in kinds for key in (kind.key, *kind.other_keys, SAY)))
