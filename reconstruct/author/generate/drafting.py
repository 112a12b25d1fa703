"""Finding the next clue of a kind: one that is true of the answer, says something new, and is of some use."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from reconstruct.author.generate import clue_kinds as kinds
from reconstruct.author.generate.choosing import ClueChooser, words_in
from reconstruct.author.generate.clue_kinds import ClueKind, Subjects
from reconstruct.author.word_forms import is_new
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.some_of import SomeOf
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import given, named

_SHORTLIST = 4
"""The best of a few is seldom idle. The best of all would be the same sort of clue every time."""
_STATEMENT_KINDS = (kinds.letters_in_lines, kinds.letters_in_zones, kinds.letters_in_lines)
"""A liar's statements are about single letters, since a solver must be able to use one that is false."""


class Draft:
    """The clues of a logic puzzle so far. Each method adds clues to them, and returns what it added."""

    def __init__(self, chooser: ClueChooser, brevity: float) -> None:
        self.clues: list[Clue] = []
        self._chooser = chooser
        self._grid = chooser.grid
        self._random = chooser.request.random
        self._checker = Checker(chooser.grid, chooser.request.deadline)
        self._best_words = chooser.best_words(brevity)
        self._copies = Counter(self._grid.tiles[cell] for cell in self._grid.shape.cells)

    def add_word(self) -> list[Clue]:
        """The next word of the theme, or else the word that tells most."""
        theme, present = self._chooser.request.theme, self._words()
        for clue in self._best_words:
            if clue.word in theme or is_new(clue.word or "", present):
                return self._add(clue)
        return []

    def add_counts(self) -> list[Clue]:
        """How often each repeated letter appears."""
        repeated = {tile: copies for tile, copies in self._copies.items() if copies > 1}
        counts = [Letter(Tiles((tile,)), count=Count.exactly(copies)) for tile, copies in repeated.items()]
        return self._add(*map(named, counts))

    def add_given(self) -> list[Clue]:
        """Repeated letters are given first, since the rules say least about them.

        The secret's letters are given last, and never more than half of them.
        """
        grid, secret = self._grid, self._chooser.secret_cells
        known = {clue.given for clue in self.clues}
        cells = [cell for cell in grid.shape.cells if (cell, grid.tiles[cell]) not in known]
        if len(cells) <= len(secret) // 2:
            return []
        self._random.shuffle(cells)
        cell = min(cells, key=lambda cell: (cell in secret, self._copies[grid.tiles[cell]] == 1))
        return self._add(given(grid.shape, cell, grid.tiles[cell]))

    def add_one_of(self, kind: ClueKind) -> list[Clue]:
        """Of a few true clues of the kind, the one that leaves fewest of the known rivals."""
        shortlist = list(islice(filter(self._checker.holds, self._candidates(kind)), _SHORTLIST))
        if not shortlist:
            return []
        rivals = self._chooser.rivals
        surviving = rivals.known(clue.condition for clue in self.clues)
        best = min(shortlist, key=lambda condition: len(rivals.known([condition], surviving)))
        return self._add(named(best))

    def add_liar(self) -> list[Clue]:
        """Some statements, of which exactly one is false."""
        truths = [clue for kind in _STATEMENT_KINDS for clue in self.add_one_of(kind)]
        candidates = self._candidates(self._random.choice(_STATEMENT_KINDS))
        lie = next((candidate for candidate in candidates if not self._checker.holds(candidate)), None)
        self.clues = [clue for clue in self.clues if clue not in truths]
        if not (truths and lie):
            return []
        statements = [lie, *(clue.condition for clue in truths)]
        self._random.shuffle(statements)
        return self._add(named(SomeOf(tuple(statements), Count.exactly(len(truths)))))

    def _add(self, *clues: Clue) -> list[Clue]:
        self.clues += clues
        return list(clues)

    def _candidates(self, kind: ClueKind) -> Iterator[Condition]:
        """In a random order, without those that were said already or that the rules of moving forbid."""
        candidates = list(kind(self._subjects()))
        self._random.shuffle(candidates)
        said = {clue.condition for clue in self.clues}
        has_compass = self._grid.shape.rules.has_compass_moves
        return (each for each in candidates if each not in said and (has_compass or not each.compass_keys()))

    def _subjects(self) -> Subjects:
        described = [clue.condition for clue in self.clues if clue.section != "words"]
        taken = {subject for condition in described for subject in condition.subjects()}
        single = [tile for tile, copies in sorted(self._copies.items()) if copies == 1]
        present = self._words()
        return Subjects(
            grid=self._grid,
            letters=[Tiles((tile,)) for tile in single if tile not in taken],
            listed_words=[word for word in words_in(self.clues) if word not in taken],
            other_words=[entry.word for entry in self._chooser.entries if is_new(entry.word, present)],
            vocabulary=self._chooser.request.words,
        )

    def _words(self) -> Sequence[str]:
        """The words that the clues trace, even those that they do not spell out."""
        return [path.word for clue in self.clues for path in clue.condition.paths(self._checker, True)]
