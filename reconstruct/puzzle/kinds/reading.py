"""`{reads: PLACE}`: its tiles spell a word of a list. With `each row` and `each column`, a word square."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from reconstruct.board.places import Place
from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import written
from reconstruct.puzzle.dictionary import ALL, Dictionary
from reconstruct.puzzle.document import Node
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import ANY_TILE, Or, Primitive, Reads
from reconstruct.puzzle.voice import Voice


@dataclass(frozen=True)
class Reading(Kind):
    key = "reads"
    other_keys = ("dictionary",)
    at: Place
    dictionary: Dictionary

    @classmethod
    def read(cls, entry: Entry) -> Self:
        source = entry.fields.get("dictionary", Node(ALL, entry.node.line))
        return cls(entry.place(cls.key), entry.file.dictionary(source))

    def write(self) -> dict[str, object]:
        entry: dict[str, object] = {self.key: written(self.at.names)}
        return entry if self.dictionary.name == ALL else entry | {"dictionary": self.dictionary.name}

    def say(self, voice: Voice, truth: bool) -> str:
        word = voice(f"a-word-{self.dictionary.kind}")
        if truth and (line := self._line(voice)):
            return voice("line_reads", line=line, word=word)
        where = voice.throughout(self.at)
        if self.at.is_list_of_cells and len(self.at.regions) > 1:
            where = voice("in_order", where=where)
        return voice("reads" if truth else "does_not_read", where=where, word=word)

    def holds(self, full: FullGrid) -> bool:
        return self._text(full) in self.dictionary.lexicon

    def faults(self, full: FullGrid) -> Iterator[str]:
        yield f"{self._text(full) or 'nothing'} is {self.at.say_all()}, and that is not in the word list"

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        cells = self.at.in_order()
        spellings = self.dictionary.spellings(ANY_TILE * len(cells), alphabet)
        return Reads(cells, spellings) if spellings else Or(())

    @property
    def can_say_each_line(self) -> bool:
        return True

    def _text(self, full: FullGrid) -> str:
        return "".join(full.tiles[cell] for cell in self.at.in_order())

    def _line(self, voice: Voice) -> str | None:
        """`row 2` or `each column`, if the place can be named so."""
        if self.at.each:
            return voice(f"every-{self.at.each}") if voice.says_each_line else None
        region, *others = self.at.regions
        if others or region.kind not in ("row", "column"):
            return None
        return voice(region.kind, row=str(region.row), column=str(region.column))
