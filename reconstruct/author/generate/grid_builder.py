"""Laying a grid that is rich in usable words, holds the theme, and spells nothing blocked.

Tiles repeat only where they must, since counting the different letters is a solver's way in.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise
from random import Random

from reconstruct.author.generate.clue_words import ClueWords, Survey
from reconstruct.author.generate.request import GOGEN_GIVENS, GOGEN_LETTERS, Rejected, Request, as_row
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.symmetry import images
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import named
from reconstruct.solver.census import Census
from reconstruct.solver.search import Strategy, any_solution
from reconstruct.text.phrases import listed

_NUDGES_PER_CELL = 16
_OVERTIME = 4
"""A grid that is still unfit is given up to this many times the usual nudges."""
_NEW_LETTER_CHANCE = 0.25
_CENTREPIECE_LETTERS = range(6, 10)
_LONG_ENOUGH = 6
_FAULT_COST = 30


class GridBuilder:
    def __init__(self, request: Request, clue_words: ClueWords, random: Random, deadline: Deadline) -> None:
        self._request = request
        self._shape = request.shape
        self._clue_words = clue_words
        self._random = random
        self._deadline = deadline
        self._is_gogen = request.style == "gogen"
        self._letters = Counter(GOGEN_LETTERS) if self._is_gogen else clue_words.letters
        """The letters to draw from, and how common each is."""
        self._unrewarded = frozenset(GOGEN_GIVENS if self._is_gogen and request.difficulty == "hard" else ())
        """Cells that earn nothing by being in words: a given that many words hold in place is spare."""

    def lay(self) -> Grid:
        """Start from the theme, or else from one long word, which keeps grids from all turning out alike."""
        words = self._request.theme or self._centrepiece()
        grid = self._filled(self._holding(words))
        survey = self._clue_words.survey(grid, self._deadline)
        worth = self._worth(survey)
        usual = _NUDGES_PER_CELL * self._shape.area
        for nudges in range(usual * _OVERTIME):
            if nudges >= usual and not self._fault(survey):
                break
            nudged = self._nudged(grid)
            if all(map(Tracer(nudged, self._deadline).trace, words)):
                its_survey = self._clue_words.survey(nudged, self._deadline)
                if (its_worth := self._worth(its_survey)) >= worth:
                    grid, survey, worth = nudged, its_survey, its_worth
        if fault := self._fault(survey):
            raise Rejected(fault)
        return grid

    def _worth(self, survey: Survey) -> float:
        """How well words tie the grid together: each move counts by the best word that makes it."""
        best = _best_by_move(survey)
        ties = sum(worth for move, worth in best.items() if self._unrewarded.isdisjoint(move))
        return ties - _FAULT_COST * (len(survey.blocked) + self._loose_ends(best))

    def _loose_ends(self, moves: Iterable[frozenset[int]]) -> int:
        """The tiles that no word holds in place: those in none, and pairs that could change places."""
        partners: dict[int, set[int]] = {cell: set() for cell in self._shape.cells}
        for one, other in moves:
            partners[one].add(other)
            partners[other].add(one)

        def could_go(cell: int, to: int) -> bool:
            return partners[cell] - {to} <= self._shape.moves[to].keys()

        ungiven = [cell for cell in partners if not (self._is_gogen and cell in GOGEN_GIVENS)]
        stranded = 0 if self._is_gogen else sum(not others for others in partners.values())
        return stranded + sum(could_go(a, b) and could_go(b, a) for a, b in combinations(ungiven, 2))

    def _fault(self, survey: Survey) -> str | None:
        """Only the logic style has other clues with which to tie up loose ends."""
        if survey.blocked:
            return f"the grid spelled the blocked word {survey.blocked[-1]}"
        if self._request.style != "logic" and self._loose_ends(_best_by_move(survey)):
            return "the grid had too few words to hold every letter in place"
        return None

    def _centrepiece(self) -> list[str]:
        words = [
            word
            for word, is_household in self._clue_words.words.items()
            if is_household and len(word) in _CENTREPIECE_LETTERS and len(word) < self._shape.area
            if len(set(word)) == len(word) and set(word) <= self._letters.keys()
        ]
        self._random.shuffle(words)
        return list(islice(filter(self._is_clean, words), 1))

    def _is_clean(self, word: str) -> bool:
        return not self._clue_words.survey(as_row(word, self._shape.rules), self._deadline).blocked

    def _holding(self, words: Sequence[str]) -> Grid:
        """A draft of the words and nothing else, if possible with as few repeats as counting allows."""
        alphabet = GOGEN_LETTERS if self._is_gogen else tuple(sorted({*self._letters, *"".join(words)}))
        loose = Puzzle(
            self._shape, alphabet, tuple(named(Word(word), "words") for word in words), self._is_gogen
        )
        census = Census(loose)
        counts = (named(Letter(Tiles((tile,)), count=least)) for tile, least in census.least.items())
        tight = replace(loose, clues=(*loose.clues, *counts))
        strategy = Strategy("cp-sat", self._random.randrange(1 << 30))
        grid = any_solution(tight, strategy, self._deadline) or any_solution(loose, strategy, self._deadline)
        if grid is None:
            reason = f": {reason}" if (reason := census.contradiction()) else ""
            fix = "Use the logic style." if self._is_gogen else "Give fewer words, or a larger size."
            raise InputError(f"no {self._shape} grid holds {listed(words)}{reason}", fix=fix)
        tracer = Tracer(grid := self._random.choice(images(grid)), self._deadline)
        used = {cell for word in words for cell in tracer.trace(word) or ()}
        return Grid(
            self._shape, tuple(tile if cell in used else UNKNOWN for cell, tile in enumerate(grid.tiles))
        )

    def _filled(self, grid: Grid) -> Grid:
        for cell in self._random.sample(self._shape.cells, self._shape.area):
            if grid.tiles[cell] == UNKNOWN:
                grid = grid.with_tile(cell, self._new_letter(grid))
        return grid

    def _nudged(self, grid: Grid) -> Grid:
        one, other = self._random.sample(self._shape.cells, 2)
        if not self._is_gogen and self._random.random() < _NEW_LETTER_CHANCE:
            return grid.with_tile(one, self._new_letter(grid.with_tile(one, UNKNOWN)))
        return grid.with_tile(one, grid.tiles[other]).with_tile(other, grid.tiles[one])

    def _new_letter(self, grid: Grid) -> str:
        letters = [letter for letter in self._letters if letter not in grid.tiles] or list(self._letters)
        return self._random.choices(letters, [self._letters[letter] for letter in letters])[0]


def _best_by_move(survey: Survey) -> dict[frozenset[int], float]:
    best: dict[frozenset[int], float] = {}
    for entry in survey.entries:
        worth = min(len(entry.word), _LONG_ENOUGH) * entry.appeal
        for move in map(frozenset, pairwise(entry.path)):
            best[move] = max(best.get(move, 0), worth)
    return best
