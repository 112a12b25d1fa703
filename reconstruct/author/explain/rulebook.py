"""The rules that bear on one puzzle, and the marks that they start from."""

from collections.abc import Iterator
from itertools import permutations

from reconstruct.author.explain.clue_rules import Gap, Givens, Line, OneMove, Read, Trace
from reconstruct.author.explain.counting import Count, OnlyLetter, OnlyPlace, Reserved
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.narrowing import Narrower
from reconstruct.author.explain.neighbours import Ring, Room, Seating, Shared, Touch, partners_of
from reconstruct.author.explain.orientation import is_oriented, loosened
from reconstruct.author.explain.rule import Grade, Rule
from reconstruct.board.symmetry import symmetries
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Condition, Letter, Puzzle, Tiles, Word
from reconstruct.puzzle.symmetry import clue_symmetries
from reconstruct.solver.census import Census
from reconstruct.solver.word_order import most_informative

_MOST_WORDS_TRACED = 40


class Rulebook:
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.puzzle = puzzle
        self.deadline = deadline
        self._census = Census(puzzle)
        self._narrower = Narrower(puzzle, deadline)
        self._partners = partners_of(puzzle, deadline)
        self._in_long_tiles = {letter for tile in puzzle.alphabet if len(tile) > 1 for letter in tile}
        self.tiles = sorted(puzzle.alphabet, key=lambda tile: -len(self._partners[tile]))
        """Those with the most partners first, which is where a person starts."""

        oriented = (clue for clue in puzzle.clues if is_oriented(puzzle, clue.condition))
        self.oriented_readings = [
            Read(clue, clue.condition, self._narrower, oriented=True) for clue in oriented
        ]
        """The clues that tell which way round the grid goes."""
        self._may_turn = bool(self.oriented_readings) and all(
            each.clue.section != "grid" for each in self.oriented_readings
        )
        givens = [clue for clue in puzzle.clues if clue.section == "grid"]
        self.opening: list[Rule] = [Givens(givens, self._narrower), Count(puzzle, self._census)]
        rules = [*self.opening[1:], *self._by_neighbours(), *self._by_clues(), *self._by_counting()]
        self._rules = sorted(rules, key=lambda rule: rule.effort)

    def rules(self, grade: Grade) -> list[Rule]:
        return [rule for rule in self._rules if rule.grade <= grade]

    def starts(self) -> Iterator[Marks]:
        """Blank marks for the grid any way round, if that is of use, and as the clues have it."""
        if self._may_turn:
            yield Marks.blank(self.puzzle, symmetries(self.puzzle.shape), loose=True)
        yield Marks.blank(self.puzzle, clue_symmetries(self.puzzle), loose=False)

    def _by_neighbours(self) -> Iterator[Rule]:
        partners = self._partners
        tiles = [tile for tile in self.tiles if partners[tile]]
        for grade in (Grade.EASY, Grade.MEDIUM):
            yield from (Touch(tile, partners[tile], grade) for tile in tiles)
        yield from (Ring(tile, partners[tile]) for tile in tiles)
        tiles = [tile for tile in tiles if self._census.least[tile] == 1]
        yield from (Room(tile, partners[tile]) for tile in tiles)
        for tile, other in permutations(tiles, 2):
            if len(partners[tile].keys() & partners[other].keys()) > 1:
                yield from (Shared(tile, other, partners, grade) for grade in (Grade.EASY, Grade.MEDIUM))
        yield from (Seating(tile, partners[tile]) for tile in tiles)

    def _by_clues(self) -> Iterator[Rule]:
        plain: dict[Word, Clue] = {}
        for clue in self.puzzle.clues:
            if isinstance(clue.condition, Word) and clue.condition.is_plain:
                plain.setdefault(clue.condition, clue)
            else:
                yield from self._readings(clue)
        tangled = [word for word in plain if not all(map(self._is_simple, word.word))]
        for word in most_informative(tangled, _MOST_WORDS_TRACED, self.deadline):
            yield from self._readings(plain[word])

    def _is_simple(self, letter: str) -> bool:
        """Whether its partners say all that a plain word can about it."""
        return self._census.is_single(letter) and letter not in self._in_long_tiles

    def _readings(self, clue: Clue) -> Iterator[Rule]:
        whole = clue.condition
        pieces = (
            _pieces(whole) if isinstance(whole, Word) and self._in_long_tiles.isdisjoint(whole.word) else ()
        )
        for condition in (whole, *pieces):
            oriented = is_oriented(self.puzzle, condition)
            yield from self._reading(clue, condition, condition is not whole, oriented=oriented)
            if oriented and self._may_turn and (loose := loosened(condition, symmetries(self.puzzle.shape))):
                yield from self._reading(clue, loose, condition is not whole, oriented=False, loosened=True)

    def _reading(self, clue: Clue, condition: Condition, is_piece: bool, **when: bool) -> list[Rule]:
        if not isinstance(condition, Word):
            return [Read(clue, condition, self._narrower, **when)]
        kinds = [OneMove] if is_piece else [Line] if condition.straight else [Gap, Trace]
        return [kind(clue, condition, self._narrower, **when) for kind in kinds]

    def _by_counting(self) -> Iterator[Rule]:
        yield from map(OnlyPlace, self.tiles)
        yield from map(OnlyLetter, self.puzzle.shape.cells)
        yield from map(Reserved, self.tiles)


def _pieces(word: Word) -> Iterator[Condition]:
    """What a word clue says of one letter or one move, when each letter has a tile to itself."""
    text = word.word
    for letter, place in ((text[0], word.start), (text[-1], word.end)):
        if place:
            yield Letter(Tiles((letter,)), place)
    for number, heading in ((1, word.first_move), *word.moves, (len(text) - 1, word.last_move)):
        if heading and 0 < number < len(text):
            yield Word(text[number - 1 : number + 1], first_move=heading)
