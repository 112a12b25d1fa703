"""The kinds of clue that a logic puzzle may offer.

A kind is a function that lists candidates. They need not be true: the checker is asked before one is used.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product

from reconstruct.author.clue_words import ClueWords
from reconstruct.board.grid import Grid
from reconstruct.board.masks import cells_of
from reconstruct.board.places import EACH, HEADINGS, Place, heading, lines_of, place, place_of
from reconstruct.board.relations import Relation
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.demands import FirstMove, From, LastMove, Straight, Through, To, Within
from reconstruct.puzzle.kinds.letter import Letter, Standing
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.primitives import ANY_TILE
from reconstruct.puzzle.tiles import VOWELS, Tiles
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.text.letters import letters_of

_CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
_VOWELS = Tiles((VOWELS,))
_PATTERN_LENGTHS = range(5, 8)
"""A shorter word cannot be guessed with two letters missing, and a longer one is hardly disguised."""


@dataclass(frozen=True)
class Subjects:
    """What the next clue may be about. No word or letter is the subject of two."""

    grid: Grid
    letters: Sequence[Tiles]
    """Only those that appear once, so that a solver knows which cell is meant."""
    listed_words: Sequence[str]
    other_words: Sequence[str]
    """Usable words of the grid that are unlike any in the clues."""
    vocabulary: ClueWords

    def places(self, *names: str) -> list[Place]:
        return [place(self.grid.shape, name) for name in names]

    @property
    def lines(self) -> list[Place]:
        """Each row and each column."""
        return lines_of(self.grid.shape, place(self.grid.shape, *EACH))

    @property
    def zones(self) -> list[Place]:
        return self.places("corner", "centre")

    @property
    def cells(self) -> list[Place]:
        """Each cell. A corner goes by its name."""
        shape = self.grid.shape
        corners = {corner.cells: corner for corner in self.places(*_CORNERS)}
        return [corners.get(1 << cell) or place_of(shape, [cell]) for cell in shape.cells]


ClueKind = Callable[[Subjects], Iterable[Condition]]


def straight_words(subjects: Subjects) -> Iterator[Condition]:
    for word in subjects.other_words:
        yield Word(word, (Straight(),))


def first_moves(subjects: Subjects) -> Iterator[Condition]:
    for word, name in product(subjects.listed_words, HEADINGS):
        yield Word(word, (FirstMove(heading(name)),))


def last_moves(subjects: Subjects) -> Iterator[Condition]:
    for word, name in product(subjects.listed_words, HEADINGS):
        yield Word(word, (LastMove(heading(name)),))


def exact_starts(subjects: Subjects) -> Iterator[Condition]:
    for word, cell in product(subjects.listed_words, subjects.cells):
        yield Word(word, (From(cell),))


def exact_ends(subjects: Subjects) -> Iterator[Condition]:
    for word, cell in product(subjects.listed_words, subjects.cells):
        yield Word(word, (To(cell),))


def journeys(subjects: Subjects) -> Iterator[Condition]:
    """The line in which a word starts, and the line in which it ends."""
    for word in subjects.listed_words:
        for start, end in product(subjects.lines, repeat=2):
            yield Word(word, (From(start), To(end)))


def territories(subjects: Subjects) -> Iterator[Condition]:
    """A word keeps to the edge, to the centre, or to two lines that lie side by side."""
    shape = subjects.grid.shape
    two_rows = [place(shape, f"row {row}", f"row {row + 1}") for row in range(1, shape.rows)]
    two_columns = [place(shape, f"column {left}", f"column {left + 1}") for left in range(1, shape.columns)]
    areas = [*subjects.places("edge", "centre"), *two_rows, *two_columns]
    for word, area in product([*subjects.listed_words, *subjects.other_words], areas):
        if area.cells != shape.mask:
            yield Word(word, (Within(area),))


def visits(subjects: Subjects) -> Iterator[Condition]:
    for word, corner in product(subjects.listed_words, subjects.places(*_CORNERS)):
        yield Word(word, (Through(corner),))


def words_with_gaps(subjects: Subjects) -> Iterator[Condition]:
    """A word with two letters missing, which only that word of the whole dictionary could fill."""
    vocabulary = subjects.vocabulary
    for word in subjects.other_words:
        letters = letters_of(word)
        if len(letters) not in _PATTERN_LENGTHS:
            continue
        for gaps in ({1, len(letters) - 2}, {1, len(letters) - 1}, {2, len(letters) - 1}):
            pattern = "".join(ANY_TILE if index in gaps else letter for index, letter in enumerate(letters))
            if vocabulary.is_only_fit(pattern):
                yield UnknownWord(pattern, dictionary=vocabulary.named_dictionary)
                break


def letters_in_lines(subjects: Subjects) -> Iterator[Condition]:
    for letter, line in product(subjects.letters, subjects.lines):
        yield Letter(letter, line)


def letters_in_zones(subjects: Subjects) -> Iterator[Condition]:
    for letter, zone in product(subjects.letters, subjects.zones):
        yield Letter(letter, zone)


def shared_lines(subjects: Subjects) -> Iterator[Condition]:
    return _related(subjects, Relation.SAME_ROW_AS, Relation.SAME_COLUMN_AS)


def next_door(subjects: Subjects) -> Iterator[Condition]:
    return _related(
        subjects,
        Relation.DIRECTLY_ABOVE,
        Relation.DIRECTLY_BELOW,
        Relation.DIRECTLY_LEFT_OF,
        Relation.DIRECTLY_RIGHT_OF,
    )


def bearings(subjects: Subjects) -> Iterator[Condition]:
    return _related(subjects, Relation.ABOVE, Relation.BELOW, Relation.LEFT_OF, Relation.RIGHT_OF)


def friends(subjects: Subjects) -> Iterator[Condition]:
    return _related(subjects, Relation.TOUCHES)


def enemies(subjects: Subjects) -> Iterator[Condition]:
    return map(Not, friends(subjects))


def vowel_counts(subjects: Subjects) -> Iterator[Condition]:
    """A line that is rich in vowels has "at least" so many, since that is the news."""
    tiles = subjects.grid.tiles
    for area in subjects.lines + subjects.zones:
        vowels = sum(tiles[cell] in _VOWELS for cell in cells_of(area.cells))
        is_rich = 2 * vowels >= area.cells.bit_count() > vowels
        yield Letter(_VOWELS, area, Count(vowels) if is_rich else Count.exactly(vowels))


def _related(subjects: Subjects, *relations: Relation) -> Iterator[Condition]:
    for (letter, other), relation in product(permutations(subjects.letters, 2), relations):
        yield Letter(letter, standings=(Standing(relation, other),))
