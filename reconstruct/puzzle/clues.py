"""What a puzzle is: a shape, the tiles it may hold, and clues."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_uppercase
from typing import Literal

from reconstruct.board.dice import Die
from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.shape import Rules, Shape
from reconstruct.errors import InputError, located, quoted
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.each import ForEach
from reconstruct.puzzle.kinds.cover import Cover
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.no_other_words import NoOtherWords
from reconstruct.puzzle.kinds.reading import Reading
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.primitives import ANY_TILE, Primitive, letters_named, required
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.puzzle.voice import Voice
from reconstruct.text.letters import letter_count, letters_of
from reconstruct.text.phrases import counted
from reconstruct.text.scripts import writing_direction

Section = Literal["grid", "words", "absent", "clues"]


@dataclass(frozen=True)
class Clue:
    """A condition with the name it goes by: a given cell, a word, an absent word, or an entry of `clues`."""

    condition: Condition
    text: str
    line: int | None = None
    section: Section = "clues"
    say: str = ""
    """The setter's own sentence for it, if there is one."""

    def said(self, voice: Voice) -> str:
        """A clause with no full stop: the setter's own, or one such as `G is in column 1`."""
        return self.say.removesuffix(".") or self.condition.say(voice, True)

    @property
    def word(self) -> str | None:
        """The word that it says can be traced, if it is a word clue."""
        return self.condition.word if isinstance(self.condition, Word) else None

    @property
    def bare_word(self) -> str | None:
        """The same, if it says no more than that, and the word can stand in a list for its sentence."""
        return None if self.say else _bare_word(self.condition)

    @property
    def absent_word(self) -> str | None:
        """The word that it says cannot be traced, on the same terms."""
        if self.say or not isinstance(self.condition, Not):
            return None
        return _bare_word(self.condition.condition)

    @property
    def given(self) -> tuple[int, str] | None:
        """A cell and its tile, if it says no more than that the one holds the other."""
        match self.condition:
            case Letter(tiles, at, None, ()) if tiles.is_one and at and at.cells.bit_count() == 1:
                return at.cells.bit_length() - 1, tiles.names[0]
        return None


def _bare_word(condition: Condition) -> str | None:
    return condition.word if isinstance(condition, Word) and condition == Word(condition.word) else None


@dataclass(frozen=True)
class Puzzle:
    """All that a clue file says. It never changes: a method that edits it gives a new one."""

    shape: Shape
    alphabet: tuple[str, ...]
    clues: tuple[Clue, ...] = ()
    distinct: bool = False
    dice: tuple[Die, ...] = ()
    title: str = ""
    source: str = ""
    note: str = ""
    states_alphabet: bool = field(default=False, compare=False)
    """Whether the file has an `alphabet`, even one that its clues would have given anyway."""
    secret: tuple[str, ...] = ()
    """Words that a solver is meant to discover in the answer. They are not clues."""
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False)
    """How the file writes each word that folding changed by more than its case."""

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        return f"<Puzzle{title} {self.shape}, {counted(len(self.clues), 'clue')}>"

    @property
    def conditions(self) -> list[Condition]:
        return [clue.condition for clue in self.clues]

    @cached_property
    def primitives(self) -> list[Primitive]:
        """All that the clues require, with nothing twice."""
        return list(dict.fromkeys(part for each in self.conditions for part in required(self.lower(each))))

    @cached_property
    def givens(self) -> Grid:
        """The file's `grid`: holes, given tiles, and every other cell unknown."""
        known = dict(filter(None, (clue.given for clue in self.clues if clue.section == "grid")))
        known |= dict.fromkeys(self.shape.holes, HOLE)
        tiles = tuple(known.get(cell, UNKNOWN) for cell in range(self.shape.area))
        return Grid(self.shape, tiles, self.alphabet)

    @cached_property
    def named_words(self) -> frozenset[str]:
        """The words of `words`, top-level word clues, covers and `secret`, which `no-other-words` allows."""
        tops = [each.template if isinstance(each, ForEach) else each for each in self.conditions]
        covers = (part for each in self.conditions for part in each.walk() if isinstance(part, Cover))
        entries = (*tops, *(entry for cover in covers for entry in cover.entries))
        return frozenset(self.secret).union(each.word for each in entries if isinstance(each, Word))

    @property
    def has_whole_list(self) -> bool:
        """Whether it has `no-other-words`, under which a word that is deleted from the file is forbidden."""
        return any(isinstance(each, NoOtherWords) for each in self.conditions)

    def excepting_named_words(self) -> "Puzzle":
        """With every word that the puzzle names among the exceptions of its `no-other-words`."""
        return self._with_exceptions(lambda named: named | self.named_words)

    def lower(self, condition: Condition) -> Primitive:
        return condition.lower(self.shape, self.alphabet)

    def with_clues(self, clues: Iterable[Clue]) -> "Puzzle":
        """The same shape, rules and alphabet under other clues."""
        clues = tuple(clues)
        for clue in clues:
            if not isinstance(clue, Clue):
                fix = "Read it first, as in `reconstruct.build(size=..., clues=[...]).clues`."
                raise InputError(
                    f"with_clues takes Clue objects, and {quoted(str(clue))} is not one", fix=fix
                )
        return replace(self, clues=clues)

    def with_rules(self, rules: Rules) -> "Puzzle":
        for clue in self.clues:
            with located(line=clue.line):
                for part in clue.condition.walk():
                    part.refuse_directions(rules)
        return replace(self, shape=replace(self.shape, rules=rules))

    def voice(self, language: str = "en") -> Voice:
        has_long_tiles = any(letter_count(tile) > 1 for tile in self.alphabet)
        is_mirrored = writing_direction(self.alphabet) == "rtl"
        return Voice(self.shape, language, self.distinct, has_long_tiles, is_mirrored, self.spellings)

    def say(self, clue: Clue, language: str = "en") -> str:
        return clue.said(self.voice(language))

    def edited(self, clues: Iterable[Clue]) -> "Puzzle":
        """What the clue file would read as with these clues in place of its own.

        An alphabet that came from the clues follows them: without the only given QU, no cell may hold QU.
        `no-other-words` gains the new words as exceptions, and keeps those of the clues that have gone.
        """
        changed = self.with_clues(clues).excepting_named_words()
        if self.states_alphabet or self.alphabet != self.default_alphabet():
            return replace(changed, states_alphabet=True)
        return replace(changed, alphabet=changed.default_alphabet())

    def corrected(self, clue: Clue, meant: Clue) -> "Puzzle":
        """With one clue retyped. Unlike a dropped word, a mistyped one is an exception no longer."""
        changed = self.edited(meant if each is clue else each for each in self.clues)
        mistyped = self.named_words - changed.named_words
        return changed._with_exceptions(lambda named: named - mistyped)

    def default_alphabet(self) -> tuple[str, ...]:
        """The faces of the dice; else A to Z, every given tile, and every letter of a clue or its list."""
        if faces := {face for die in self.dice for face in die} - {HOLE}:
            return tuple(sorted(faces))
        tiles = {*ascii_uppercase, *self.givens.tiles} - {HOLE, UNKNOWN}
        for clue in self.clues:
            if clue.section != "grid" or not clue.given:
                tiles.update(letters_named(clue.condition.lower(self.shape, ())))
                for part in clue.condition.walk():
                    tiles.update(_letters_of_open_word(part))
        return tuple(sorted(tiles))

    def _with_exceptions(self, change: Callable[[frozenset[str]], frozenset[str]]) -> "Puzzle":
        def changed(clue: Clue) -> Clue:
            if isinstance(old := clue.condition, NoOtherWords) and change(old.named) != old.named:
                return replace(clue, condition=replace(old, named=change(old.named)))
            return clue

        return self.with_clues(map(changed, self.clues))


def _letters_of_open_word(condition: Condition) -> set[str]:
    """The letters of a pattern, and of the list from which a word is to come."""
    letters: set[str] = set()
    if isinstance(condition, UnknownWord):
        letters.update(letters_of(condition.word))
    if isinstance(condition, UnknownWord | Reading) and condition.dictionary:
        letters.update(condition.dictionary.letters)
    return letters - {ANY_TILE}
