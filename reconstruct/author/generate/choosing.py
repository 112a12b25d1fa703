"""Clues for one answer: whether they are enough, and adding and dropping them until they just are."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random
from string import ascii_uppercase

from reconstruct.author.explain import can_reason_out
from reconstruct.author.generate.clue_words import PlacedWord, are_akin
from reconstruct.author.generate.request import GOGEN_LETTERS, Rejected, Request
from reconstruct.author.generate.rivals import Rivals
from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named

_NEW_CELL_WORTH = 1.5
_SHORT_WORD = 5
_RANDOM_SPREAD = 0.35
"""How far chance may move a word's worth either way, so that two tries on one grid differ."""


def word_clue(entry: PlacedWord) -> Clue:
    return named(Word(entry.word), "words")


def words_in(clues: Iterable[Clue]) -> list[str]:
    return [clue.word for clue in clues if clue.word]


class ClueChooser:
    def __init__(
        self,
        request: Request,
        answer: Grid,
        entries: Sequence[PlacedWord],
        random: Random,
        deadline: Deadline,
    ) -> None:
        self.request = request
        self.answer = answer
        self.random = random
        self.deadline = deadline
        tracer = Tracer(answer, deadline)
        self.theme = [PlacedWord(word, tuple(tracer.trace(word) or ())) for word in request.theme]
        self.entries = [entry for entry in entries if is_new(entry, request.theme)]
        """The words that may be added to the theme."""
        self._rivals = Rivals(self.puzzle([]), answer, deadline, may_turn=request.style == "words")

    def puzzle(self, clues: Sequence[Clue]) -> Puzzle:
        """The clues as they are published. A word that has a clue of its own is not listed as well."""
        entries = [clue for clue in clues if clue.section != "words"]
        listed = (clue for clue in clues if clue.section == "words" and clue.word not in words_in(entries))
        published = (*sorted(listed, key=lambda clue: clue.text), *sorted(entries, key=_kind_then_text))
        if self.request.style == "gogen":
            return Puzzle(self.answer.shape, GOGEN_LETTERS, published, distinct=True)
        alphabet = {*ascii_uppercase, *self.answer.tiles} - {HOLE}
        return Puzzle(self.answer.shape, tuple(sorted(alphabet)), published)

    def best_words(self, brevity: float = 0) -> Iterator[PlacedWord]:
        """The theme, and then each time the word that adds most to those before it, while any adds.

        With a `brevity` of 1, that is the most for each of its letters.
        """
        cells: set[int] = set()
        moves: set[frozenset[int]] = set()
        weights: dict[PlacedWord, float] = {
            entry: entry.appeal
            * self.random.uniform(1 - _RANDOM_SPREAD, 1 + _RANDOM_SPREAD)
            / max(len(entry.word), _SHORT_WORD) ** brevity
            for entry in self.entries
        }

        def worth(entry: PlacedWord) -> float:
            new_moves = set(map(frozenset, pairwise(entry.path))) - moves
            return weights[entry] * (len(new_moves) + _NEW_CELL_WORTH * len(set(entry.path) - cells))

        theme = iter(self.theme)
        while entry := next(theme, None) or max(filter(worth, weights), key=worth, default=None):
            yield entry
            cells.update(entry.path)
            moves.update(map(frozenset, pairwise(entry.path)))
            weights = {
                other: weight for other, weight in weights.items() if not are_akin(other.word, entry.word)
            }

    def is_enough(self, clues: Sequence[Clue]) -> bool:
        """Whether the clues lead to the answer: by the rules of the grade or, for a hard puzzle, at all."""
        puzzle, difficulty = self.puzzle(clues), self.request.difficulty
        if self._rivals.known_to_fit(puzzle):
            return False
        if difficulty == "hard":
            return not self._rivals.found_to_fit(puzzle)
        return can_reason_out(puzzle, self.answer, difficulty, self.deadline)

    def is_telling(self, clue: Clue, clues: Sequence[Clue]) -> bool:
        """Whether the clue rules out a wrong grid that the others allow, if any such grid is known."""
        rival = self._rivals.known_to_fit(self.puzzle(clues))
        return rival is None or not rival(clue.condition)

    def grown(self, clues: Sequence[Clue], choose: Callable[[Sequence[Clue]], Clue | None]) -> list[Clue]:
        """The clues, with as many more as it takes. `choose` gives the next, seeing those so far."""
        grown, difficulty = list(clues), self.request.difficulty
        while not self.is_enough(grown):
            if not (clue := choose(grown)):
                how = "" if difficulty == "hard" else f" by {difficulty} reasoning"
                raise Rejected(f"the clues to be had were not enough to fix the grid{how}")
            grown.append(clue)
        return grown

    def thinned(self, clues: Sequence[Clue], droppable: Iterable[Clue]) -> list[Clue]:
        """The clues without each droppable one that proves spare in its turn. The theme always stays."""
        kept = list(clues)
        for clue in droppable:
            rest = [other for other in kept if other != clue]
            if clue.bare_word not in self.request.theme and self.is_enough(rest):
                kept = rest
        return kept


def is_new(entry: PlacedWord, words: Iterable[str]) -> bool:
    return not any(are_akin(entry.word, word) for word in words)


def _kind_then_text(clue: Clue) -> tuple[bool, str]:
    return not isinstance(clue.condition, Word), clue.text
