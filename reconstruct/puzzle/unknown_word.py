"""A word clue that does not give its word: `{word: S.A.E}`, with or without `dictionary`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reconstruct import limits
from reconstruct.board.shape import Shape
from reconstruct.errors import InputError, quoted
from reconstruct.puzzle.condition import WordPath
from reconstruct.puzzle.dictionary import Dictionary
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.primitives import ANY_TILE, HasWord, Or, Primitive, joined
from reconstruct.puzzle.traced import Traced
from reconstruct.puzzle.voice import Voice


@dataclass(frozen=True)
class UnknownWord(Traced):
    """It is not a `Word`, so that nothing which lists or compares a puzzle's words takes it for one."""

    dictionary: Dictionary | None = None

    def __post_init__(self) -> None:
        pattern, blanks = quoted(self.word), self.word.count(ANY_TILE)
        if len(self.word) > limits.WORD_LETTERS:
            cause = (
                f"the pattern {pattern} has {len(self.word):,} letters; the limit is {limits.WORD_LETTERS}"
            )
            raise InputError(cause, fix="Shorten it.")
        if blanks > limits.PATTERN_BLANKS and not self.dictionary:
            cause = f"{pattern} is too wide to build: it has {blanks} blanks"
            raise InputError(cause, fix=f"Leave {limits.PATTERN_BLANKS} at most, or give it a dictionary.")

    def write(self) -> dict[str, object]:
        return super().write() | ({"dictionary": self.dictionary.name} if self.dictionary else {})

    def say(self, voice: Voice, truth: bool) -> str:
        return self.say_path(voice, truth, self._name(voice), denial="none_traced")

    def holds(self, full: FullGrid) -> bool:
        return any(self.paths(full, True))

    def paths(self, full: FullGrid, truth: bool) -> Iterator[WordPath]:
        lexicon = self.dictionary.lexicon if self.dictionary else None
        if truth and (cells := next(self.every_path(full, lexicon=lexicon), None)):
            yield WordPath("".join(full.tiles[cell] for cell in cells), cells)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        """Long tiles can spell the given letters in fewer cells, so the path may have several lengths."""
        path = self.lower_path(shape)
        if not self.dictionary:
            return path
        spellings = self.dictionary.spellings(self.word, alphabet)
        lengths = sorted(set(map(len, spellings)))
        if len(lengths) == 1:
            groups = [spellings]
        else:
            groups = [frozenset(each for each in spellings if len(each) == length) for length in lengths]
        choices = [HasWord(group, path.revisit, path.patterns, tuple(alphabet)) for group in groups]
        if len(spellings) == 1:
            # Counting and the rules on neighbours can use a known word, and cannot use a choice of words.
            (spelling,), (choice,) = spellings, choices
            return choice.path_of("".join(spelling)) or choice
        return joined(Or, choices)

    def _name(self, voice: Voice) -> str:
        """A blank is shown as ?, since a full stop would be lost in a sentence."""
        pattern = self.word.replace(ANY_TILE, "?")
        if not self.dictionary:
            return voice("pattern", pattern=pattern)
        word = voice(f"a-word-{self.dictionary.kind}")
        if self.word.strip(ANY_TILE) or voice.has_long_tiles:
            return voice("of_form", word=word, pattern=pattern)
        return voice("of_length", len(self.word), word=word, number=voice.number(len(self.word)))
