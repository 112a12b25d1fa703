"""Clues for one answer: whether they are enough, and adding and dropping them until they just are."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise
from string import ascii_uppercase

from reconstruct.author.clue_words import PlacedWord, placed
from reconstruct.author.generate.failures import Rejected
from reconstruct.author.generate.grading import Standard
from reconstruct.author.generate.request import Answer, Request
from reconstruct.author.rivals import Rivals
from reconstruct.author.word_forms import are_akin, gives_away, is_new
from reconstruct.board.grid import HOLE, Grid
from reconstruct.errors import InputError
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.writer import given
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.thinning import without_spares

NOT_ENOUGH = "the clues to be had were not enough to fix the grid"

_NEW_CELL_WORTH = 1.5
"""Against 1 for a new pair of neighbours: a letter that is in no word needs a clue to itself."""
_SHORT_WORD = 5
"""Brevity earns nothing below this length, or every clue would be a word of three letters."""
_RANDOM_SPREAD = 0.35
"""How far chance may move a word's worth either way, so that two tries on one grid differ."""


def words_in(clues: Iterable[Clue]) -> list[str]:
    return [clue.word for clue in clues if clue.word]


def repeats_a_tile(grid: Grid) -> bool:
    cells = grid.shape.cells
    return len({grid.tiles[cell] for cell in cells}) < len(cells)


class ClueChooser:
    """Weighs sets of clues for one answer against a standard. A style says which clues to try.

    With `lists_letters` the puzzle's rules name the grid's letters, which must all be different.
    With `may_turn` the answer need only be unique up to symmetry.
    """

    def __init__(
        self, request: Request, answer: Answer, standard: Standard, *, lists_letters: bool, may_turn: bool
    ) -> None:
        self.request = request
        self.grid = answer.grid
        self.secret = answer.secret
        self.secret_cells = {cell for entry in placed(answer.secret, self.grid) for cell in entry.path}
        self.lists_letters = lists_letters
        self._standard = standard

        usable = request.words.on(self.grid, request.deadline)
        if request.board and not usable and not request.theme:
            raise InputError("no usable word can be traced on the board")
        self.entries = [
            entry
            for entry in usable
            if is_new(entry.word, request.theme) and not gives_away(entry.word, answer.secret)
        ]
        """The words that may be added to the theme."""

        bare = self.puzzle([])
        # No word holds a letter that the grid lacks, so one such letter stands for them all in the rivals.
        foreign_tile = [tile for tile in bare.alphabet if tile not in self.grid.tiles][-1:]
        self.rivals = Rivals(bare, self.grid, foreign_tile, request.deadline, may_turn=may_turn)

    def puzzle(self, clues: Sequence[Clue]) -> Puzzle:
        """The clues as they are published. A word that has a clue of its own is not listed as well."""
        shape = self.grid.shape
        others = [clue for clue in clues if clue.section != "words"]
        others = [given(shape, *clue.given) if clue.given else clue for clue in others]
        described = set(words_in(others))
        words = [clue for clue in clues if clue.section == "words" and clue.word not in described]
        published = (*sorted(words, key=_reading_order), *sorted(others, key=_reading_order))

        alphabet = set(self.grid.tiles) - {HOLE}
        if not self.lists_letters:
            alphabet.update(ascii_uppercase)
        return Puzzle(
            shape, tuple(sorted(alphabet)), published, distinct=self.lists_letters, secret=self.secret
        )

    def best_words(self, brevity: float = 0) -> Iterator[Clue]:
        """The theme, and then each time the word that adds most to those before it, while any adds.

        With a `brevity` of 1, that is the most for each of its letters.
        """
        known_cells: set[int] = set()
        known_pairs: set[frozenset[int]] = set()
        weights = {entry: self._weight(entry, brevity) for entry in self.entries}

        def worth(entry: PlacedWord) -> float:
            new_pairs = _pairs_of(entry) - known_pairs
            new_cells = set(entry.path) - known_cells
            return weights[entry] * (len(new_pairs) + _NEW_CELL_WORTH * len(new_cells))

        theme = placed(self.request.theme, self.grid)
        while theme or any(map(worth, weights)):
            entry = theme.pop(0) if theme else max(weights, key=worth)
            yield entry.clue
            known_cells.update(entry.path)
            known_pairs.update(_pairs_of(entry))
            for akin in [other for other in weights if are_akin(other.word, entry.word)]:
                del weights[akin]

    def just_enough_words(self, givens: Sequence[Clue] = ()) -> list[Clue]:
        """The givens, and words that fix the rest of the grid with none to spare."""
        supply = self.best_words()
        words = list(islice(supply, max(len(self.request.theme), self.request.fewest_words)))
        while not self.is_enough([*givens, *words]):
            word = next(supply, None)
            if word is None:
                raise Rejected(NOT_ENOUGH)
            words.append(word)
        return self.thinned([*givens, *words], reversed(words))

    def is_enough(self, clues: Sequence[Clue]) -> bool:
        """Whether a draft needs no more clues. `thinned` then brings it to the grade."""
        return self._meets(self._standard.for_drafting, clues)

    def thinned(self, clues: list[Clue], droppable: Iterable[Clue]) -> list[Clue]:
        """Clues that are enough, without the droppable ones that are spare. The theme always stays.

        They are tried in order, first by the standard for drafting, and only then by that of the grade.
        """
        droppable = [clue for clue in droppable if clue.bare_word not in self.request.theme]
        clues = without_spares(clues, self.is_enough, droppable)
        droppable = [clue for clue in droppable if clue in clues]
        standard = self._standard
        if standard.for_drafting is standard:
            return clues
        candidates: Iterator[list[Clue]]
        if standard.is_gentle:
            candidates = (_without(clue, clues) for clue in droppable)
        elif self.request.is_personal:
            # The setter's own grid seldom leaves a choice, so a clue may stay only to save what-ifs.
            return without_spares(clues, partial(self._meets, standard), droppable)
        else:
            candidates = self._with_none_spare(clues, droppable)
        for candidate in candidates:
            if self._meets(standard, candidate):
                return candidate
        raise Rejected(f"no clue could be dropped to make the puzzle {standard.difficulty}")

    def _with_none_spare(self, clues: list[Clue], droppable: Sequence[Clue]) -> Iterator[list[Clue]]:
        """Each way to drop one clue and be left with one answer, but with no other clue that could go."""
        spares = [clue for clue in droppable if self._is_unique(_without(clue, clues))]
        for spare in spares:
            fewer = _without(spare, clues)
            if not any(self._is_unique(_without(other, fewer)) for other in _without(spare, spares)):
                yield fewer

    def _meets(self, standard: Standard, clues: Sequence[Clue]) -> bool:
        """Rivals are looked for first, since reasoning is slow to fail, above all with what-ifs."""
        puzzle = self.puzzle(clues)
        if self.rivals.known(puzzle.conditions):
            return False
        if standard.difficulty == "hard" and not self._is_unique(clues):
            return False
        return standard.can_reach(puzzle, self.grid)

    def _is_unique(self, clues: Sequence[Clue]) -> bool:
        puzzle = self.puzzle(clues)
        if self.rivals.known(puzzle.conditions):
            return False
        return not self.rivals.find(puzzle, Strategy("glucose"), self.request.deadline)

    def _weight(self, entry: PlacedWord, brevity: float) -> float:
        luck = self.request.random.uniform(1 - _RANDOM_SPREAD, 1 + _RANDOM_SPREAD)
        length_cost: float = max(len(entry.path), _SHORT_WORD) ** brevity
        return entry.appeal * luck / length_cost


def _without(clue: Clue, clues: Sequence[Clue]) -> list[Clue]:
    return [other for other in clues if other != clue]


def _pairs_of(entry: PlacedWord) -> set[frozenset[int]]:
    return {frozenset(pair) for pair in pairwise(entry.path)}


def _reading_order(clue: Clue) -> tuple[bool, str]:
    """Clues on words come first. Within each group the alphabet decides, which gives nothing away."""
    return not clue.word, clue.text
