"""A few clues that, added together, make the intended grid the only one.

Of the clues that are true of that grid, each time take the one that rules out the most known rivals.
When no rival is left, drop any clue that the later ones have made spare.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise

from reconstruct.author.clue_words import ClueWords, placed
from reconstruct.author.review.edits import TRIAL_SECONDS
from reconstruct.author.rivals import Rivals
from reconstruct.author.word_forms import gives_away, is_new
from reconstruct.board.grid import Grid
from reconstruct.board.places import HEADINGS, heading, place_of
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.lexicon.trie import UNRATED
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.demands import FirstMove
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import named
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.thinning import without_spares
from reconstruct.solver.verdict import Result

SHORTEST_SUGGESTION = 4
"""A word of three letters rules out little, and makes a dull clue."""
_NEW_LETTER_WORTH = 2
"""Against 1 for a new pair of neighbours, since a new letter also takes up a cell that was free."""
_LEAST_NEWS = 3
"""A word that says less than a new letter and a new pair rules out few rivals but the known ones."""
_MOST_WORDS = 150
_MOST_WORDS_WITH_MOVES = 12
_MOST_RIVALS = 200
"""Each choice checks every clue on offer against the rivals. These three limits keep that quick."""
_LEAST_TRIALS = 8
"""No trial takes so long that fewer than this many more would fit in the time left."""


def suggested_clues(
    result: Result, intended: Grid, clue_words: ClueWords, deadline: Deadline
) -> Iterator[tuple[Clue, ...]]:
    """A list of clues, and then one with no spare clue. Each is proved to leave only the intended grid."""
    suggester = _Suggester(result, intended, clue_words, deadline)
    added: list[Condition] = []
    while not suggester.is_enough(added):
        added += suggester.next_clues(added)
    yield tuple(map(named, added))
    with suppress(OutOfTime):
        lean = without_spares(added, suggester.is_enough, droppable=added)
        yield tuple(map(named, lean))


class _Suggester:
    """The clues on offer for one intended grid, and the rivals that they must rule out."""

    def __init__(self, result: Result, intended: Grid, clue_words: ClueWords, deadline: Deadline) -> None:
        puzzle = result.puzzle
        self._puzzle = puzzle
        self._has_one_answer = result.verdict.is_one_answer
        self._deadline = deadline
        self._rivals = Rivals(puzzle, intended, puzzle.alphabet, deadline)
        self._words = self._allowed(_new_words(puzzle, intended, clue_words, deadline))
        self._moves = self._allowed(_move_clues(puzzle, intended, deadline))
        self._cells = _cell_clues(puzzle, intended)

    def is_enough(self, added: list[Condition]) -> bool:
        """Whether it is proved, in the time of one trial, that these leave only the intended grid."""
        if self._rivals.known(added):
            return False
        if all(cell in added for cell in self._cells):
            return True
        edited = self._puzzle.edited([*self._puzzle.clues, *map(named, added)])
        if self._has_one_answer and edited.alphabet == self._puzzle.alphabet:
            return True  # The only rivals are images, and those are all known.
        seconds = min(TRIAL_SECONDS, self._deadline.remaining / _LEAST_TRIALS)
        try:
            return not self._rivals.find(edited, Strategy(), self._deadline.sooner(seconds))
        except OutOfTime:
            return False

    def next_clues(self, added: list[Condition]) -> list[Condition]:
        """What to add to clues that are not enough."""
        self._deadline.check()
        rivals = sorted(self._rivals.known(added))
        if not rivals:
            # The last trial ran out of time. Given cells make the next one easier, so ever more are added.
            unused_cells = [cell for cell in self._cells if cell not in added]
            return unused_cells[: 1 + len(added) // 2]
        sample = rivals[:: len(rivals) // _MOST_RIVALS + 1]
        words = _informative(self._words, [*self._puzzle.conditions, *added])
        on_offer = [*words, *self._moves, *self._cells]
        return [min(on_offer, key=lambda clue: len(self._rivals.known([clue], sample)))]

    def _allowed(self, words: Iterable[Word]) -> list[Word]:
        present = set(self._puzzle.conditions)
        secret = self._puzzle.secret
        return [word for word in words if word not in present and not gives_away(word.word, secret)]


def _informative(words: Sequence[Word], known: Iterable[Condition]) -> list[Word]:
    """The words that say enough that is new, with the one that says most first."""
    known_words = [condition.word for condition in known if isinstance(condition, Word)]
    known_letters = {letter for word in known_words for letter in word}
    known_pairs = {pair for word in known_words for pair in _pairs(word)}

    def news(word: Word) -> int:
        new_letters = set(word.word) - known_letters
        new_pairs = _pairs(word.word) - known_pairs
        return _NEW_LETTER_WORTH * len(new_letters) + len(new_pairs)

    return sorted((word for word in words if news(word) >= _LEAST_NEWS), key=news, reverse=True)


def _pairs(word: str) -> set[frozenset[str]]:
    """The letters that the word makes neighbours."""
    return {frozenset(pair) for pair in pairwise(word)}


def _new_words(puzzle: Puzzle, intended: Grid, clue_words: ClueWords, deadline: Deadline) -> list[Word]:
    """Usable words on the grid that are not built on a clue's word, longest first."""
    taken = [clue.word for clue in puzzle.clues if clue.word]
    words = (entry.word for entry in clue_words.on(intended, deadline) if is_new(entry.word, taken))
    if puzzle.shape.rules.language != "en":
        # Only the bundled list rates its words, and English words do not suit this puzzle.
        words = (word for word in words if clue_words.dictionary.level(word) == UNRATED)
    return [Word(word) for word in islice(words, _MOST_WORDS)]


def _move_clues(puzzle: Puzzle, intended: Grid, deadline: Deadline) -> Iterator[Word]:
    """How the puzzle's own words start, which is what tells a grid from its mirror images."""
    words = [each for each in puzzle.conditions if isinstance(each, Word) and not each.demands]
    checker = Checker(intended, deadline)
    for word in words[:_MOST_WORDS_WITH_MOVES]:
        path = word.path(checker)
        if not path or len(path) < 2:
            continue
        first_move = intended.shape.moves[path[0]][path[1]]
        # The broad headings, such as `horizontal`, are listed last, and give away the least.
        for name, directions in reversed(HEADINGS.items()):
            if directions & first_move:
                yield replace(word, demands=(FirstMove(heading(name)),))


def _cell_clues(puzzle: Puzzle, intended: Grid) -> list[Condition]:
    """What each cell that is not given holds.

    A tile that many others must touch fixes the most, so it comes first. The secret's cells come last.
    """
    tiles = intended.tiles
    copies = Counter(tiles)
    partners = Census(puzzle).partners
    given = {clue.given for clue in puzzle.clues}
    secret_cells = {cell for entry in placed(puzzle.secret, intended) for cell in entry.path}

    def partners_per_copy(cell: int) -> float:
        return len(partners.get(tiles[cell], ())) / copies[tiles[cell]]

    cells = [cell for cell in intended.shape.cells if (cell, tiles[cell]) not in given]
    cells.sort(key=lambda cell: (cell in secret_cells, -partners_per_copy(cell)))
    return [Letter(Tiles((tiles[cell],)), place_of(intended.shape, [cell])) for cell in cells]
