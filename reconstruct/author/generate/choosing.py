"""Clues for one answer: whether they are enough, and adding and dropping them until they just are."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from string import ascii_uppercase

from reconstruct.author.clue_words import PlacedWord, are_akin, gives_away, is_new, placed
from reconstruct.author.explain import can_reason_out, can_reason_out_with_what_ifs, gives_foothold
from reconstruct.author.explain.reasoner import FEW_WHAT_IFS
from reconstruct.author.generate.request import Rejected, Request
from reconstruct.author.rivals import Rivals, until_enough, without_spares
from reconstruct.board.grid import HOLE, Grid
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.writer import given
from reconstruct.solver.search import Strategy

_NEW_CELL_WORTH = 1.5
_SHORT_WORD = 5
_RANDOM_SPREAD = 0.35
"""How far chance may move a word's worth either way, so that two tries on one grid differ."""


def words_in(clues: Iterable[Clue]) -> list[str]:
    return [clue.word for clue in clues if clue.word]


class ClueChooser:
    def __init__(self, request: Request, answer: Grid, entries: Sequence[PlacedWord]) -> None:
        self.request = request
        self.answer = answer
        self.theme = placed(request.theme, answer)
        self.secret_cells = {cell for entry in placed(request.secret, answer) for cell in entry.path}
        self.entries = [
            entry
            for entry in entries
            if is_new(entry.word, request.theme) and not gives_away(entry.word, request.secret)
        ]
        """The words that may be added to the theme."""
        bare = self.puzzle([])
        unused = [tile for tile in bare.alphabet if tile not in answer.tiles]
        self.rivals = Rivals(bare, answer, unused[-1:], request.deadline, may_turn=request.style.may_turn)

    def puzzle(self, clues: Sequence[Clue]) -> Puzzle:
        """The clues as they are published. A word that has a clue of its own is not listed as well."""
        entries = [clue for clue in clues if clue.section != "words"]
        if any(clue.section == "grid" for clue in entries):  # a sheet shows them all in the grid
            entries = [given(self.answer.shape, *clue.given) if clue.given else clue for clue in entries]
        listed = (clue for clue in clues if clue.section == "words" and clue.word not in words_in(entries))
        published = sorted([*listed, *entries], key=lambda c: (c.section != "words", not c.word, c.text))
        letters = self.request.style.letters
        alphabet = letters or tuple(sorted({*ascii_uppercase, *self.answer.tiles} - {HOLE}))
        return Puzzle(
            self.answer.shape, alphabet, tuple(published), distinct=bool(letters), secret=self.request.secret
        )

    def best_words(self, brevity: float = 0) -> Iterator[PlacedWord]:
        """The theme, and then each time the word that adds most to those before it, while any adds.

        With a `brevity` of 1, that is the most for each of its letters.
        """
        cells: set[int] = set()
        moves: set[frozenset[int]] = set()
        weights: dict[PlacedWord, float] = {
            entry: entry.appeal
            * self.request.random.uniform(1 - _RANDOM_SPREAD, 1 + _RANDOM_SPREAD)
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
        """Whether the rules of the grade lead to the answer. A hard puzzle starts as a medium one."""
        request, puzzle = self.request, self.puzzle(clues)
        if self.rivals.known(puzzle.conditions):
            return False
        if request.difficulty == "hard" and request.style.may_split(request):
            return self._is_fair(clues)
        is_easy = request.difficulty == "easy"
        if not can_reason_out(puzzle, self.answer, "easy" if is_easy else "medium", request.deadline):
            return False
        return not is_easy or request.style.may_turn or gives_foothold(puzzle, request.deadline)

    def grown(self, clues: list[Clue], choose: Callable[[Sequence[Clue]], Clue | None]) -> list[Clue]:
        """The clues, with as many more as it takes. `choose` gives the next, seeing those so far."""

        def with_another(clues: list[Clue]) -> list[Clue]:
            if clue := choose(clues):
                return [*clues, clue]
            raise Rejected("the clues to be had were not enough to fix the grid")

        return until_enough(clues, self.is_enough, with_another)

    def thinned(self, clues: list[Clue], droppable: Iterable[Clue]) -> list[Clue]:
        """The clues without the droppable ones that are spare. The theme always stays.

        A hard puzzle first loses those that medium rules can do without, and only then the others. That
        leaves it just beyond those rules, where a few what-ifs will do.
        """
        droppable = [clue for clue in droppable if clue.bare_word not in self.request.theme]
        clues = without_spares(clues, self.is_enough, droppable)
        if self.request.difficulty == "hard":
            clues = without_spares(clues, self._is_fair, [clue for clue in droppable if clue in clues])
        return clues

    def _is_fair(self, clues: Sequence[Clue]) -> bool:
        """Whether there is one answer and, on the setter's own grid, a few what-ifs find it."""
        request, puzzle = self.request, self.puzzle(clues)
        if self.rivals.known(puzzle.conditions):
            return False
        if request.is_personal and not request.style.may_split(request):
            return can_reason_out_with_what_ifs(puzzle, self.answer, FEW_WHAT_IFS, request.deadline)
        return not self.rivals.find(puzzle, Strategy("glucose"), request.deadline)

    def just_enough_words(self, givens: Sequence[Clue]) -> list[Clue]:
        supply = (entry.clue for entry in self.best_words())
        first = islice(supply, max(len(self.theme), self.request.cells // 3))
        clues = self.grown([*givens, *first], lambda _: next(supply, None))
        return self.thinned(clues, reversed(clues[len(givens) :]))
