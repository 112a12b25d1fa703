"""`{word: CAT, ...}`: one path spells the word and meets every demand on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from reconstruct.board.shape import Shape
from reconstruct.errors import located
from reconstruct.puzzle import values
from reconstruct.puzzle.condition import WordPath
from reconstruct.puzzle.demands import DEMANDS
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import ANY_TILE, And, OnePlace, Primitive
from reconstruct.puzzle.traced import Traced, read_pattern
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.puzzle.voice import Voice
from reconstruct.text.phrases import listed


@dataclass(frozen=True)
class Word(Traced, Kind):
    """A word that is given in full."""

    key = "word"
    other_keys = (*(demand.key for demand in DEMANDS), "revisit", "once", "dictionary")
    splits_lists = True
    typed: str = field(default="", compare=False)
    """The word before it was folded."""
    once: bool = False
    """Whether all the paths that spell it, meeting the demands or not, must use one set of cells."""

    @classmethod
    def read(cls, entry: Entry) -> Traced:
        typed = entry.value(cls.key, values.word_or_phrase)
        word = entry.value(cls.key, lambda *_: read_pattern(typed, entry.shape.rules.language))
        demands = tuple(demand.read(entry) for demand in DEMANDS if demand.key in entry.fields)
        revisit, once = (entry.optional(key, values.truth) for key in ("revisit", "once"))
        dictionary = entry.optional("dictionary", lambda node, _: entry.file.dictionary(node))
        has_blanks = ANY_TILE in word
        # A list adds nothing to a word that is in it.
        if not has_blanks and (dictionary is None or word in dictionary.lexicon):
            return cls(word, demands, revisit, typed, bool(once))
        if once and has_blanks:
            entry.fields["once"].refuse("once does not go with a pattern", "Give the word, or remove `once`.")
        with located(line=entry.fields[cls.key].line):
            return UnknownWord(word, demands, revisit, dictionary)

    def write(self) -> dict[str, object]:
        return super().write() | ({"once": True} if self.once else {})

    def say(self, voice: Voice, truth: bool) -> str:
        clause = self.say_path(voice, truth, voice.spell(self.word), denial="not_traced")
        return voice("once" if truth else "not_once", clause=clause) if self.once else clause

    def holds(self, full: FullGrid) -> bool:
        return self.path(full) is not None and not (self.once and self.two_places(full))

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        path = self.lower_path(shape)
        return And((path, self.lower_place(shape))) if self.once else path

    def lower_place(self, shape: Shape) -> OnePlace:
        return OnePlace(self.word, self.may_revisit(shape))

    def paths(self, full: FullGrid, truth: bool) -> Iterator[WordPath]:
        if truth and (cells := self.path(full)):
            yield WordPath(self.word, cells)

    def faults(self, full: FullGrid) -> Iterator[str]:
        if not self.path(full):
            is_there = full.tracer.trace(self.word, self.revisit)
            yield Word(self.word, self.demands if is_there else (), self.revisit).say(
                Voice(full.shape), False
            )
        elif self.once and (places := self.two_places(full)):
            one, other = places
            differing = map(full.shape.name, sorted(set(one) ^ set(other)))
            yield f"{self.word} can be traced in two places, which differ in {listed(differing)}"

    def path(self, full: FullGrid) -> list[int] | None:
        """The cells of one path that meets the whole clue."""
        cells = full.tracer.trace(self.word, self.revisit)
        return next(self.every_path(full), None) if cells and self.demands else cells

    def two_places(self, full: FullGrid) -> tuple[list[int], list[int]] | None:
        """Two paths that spell the word on different sets of cells."""
        paths = replace(self, demands=()).every_path(full)
        first = next(paths, [])
        return next(((first, path) for path in paths if set(path) != set(first)), None)
