"""A few clues that, added together, make the intended grid the only one.

Every other solution is a *rival*. Of the clues that are true of the intended grid, take the one that
rules out the most rivals known, then look for more rivals, until there is proved to be none.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice, pairwise

from reconstruct.author.review.edits import FIRST_PATIENCE_SECONDS, nearby, solutions
from reconstruct.board.grid import Grid
from reconstruct.board.places import HEADINGS, heading, place_of
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.lexicon.finder import search
from reconstruct.lexicon.trie import UNRATED, Lexicon
from reconstruct.puzzle.checker import Checker, is_solution
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.demands import FirstMove
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import named
from reconstruct.solver.census import Census
from reconstruct.solver.verdict import Result

SHORTEST_SUGGESTION = 4
_LEAST_NEWS = 3
_MOST_WORDS = 150
_MOST_WORDS_WITH_MOVES = 12
_MOST_RIVALS = 200
_PATIENCES_IN_HAND = 8


def suggested_clues(
    result: Result,
    intended: Grid,
    dictionary: Lexicon,
    blocklist: Lexicon,
    min_length: int,
    deadline: Deadline,
) -> Iterator[tuple[Clue, ...]]:
    """Ever shorter lists of clues, each proved to leave only the intended grid."""
    puzzle, contest = result.puzzle, _Contest(result, intended, deadline)
    words = _new_words(puzzle, intended, dictionary, blocklist, min_length, deadline)
    cells = _cell_clues(puzzle, intended)
    others = [*_move_clues(puzzle, intended, deadline), *cells]
    chosen: list[Condition] = []
    while (rivals := contest.rivals(chosen)) != []:
        if rivals:
            telling = _telling(words, [*puzzle.conditions, *chosen])
            chosen.append(_most_decisive([*telling, *others], rivals, deadline))
        else:  # too hard to tell, and nothing eases a search as known cells do
            chosen += islice((cell for cell in cells if cell not in chosen), 1 + len(chosen) // 2)
    yield tuple(map(named, chosen))
    with suppress(OutOfTime):
        for condition in tuple(chosen):
            if contest.rivals(fewer := [each for each in chosen if each != condition]) == []:
                chosen = fewer
                yield tuple(map(named, chosen))


def _pieces(condition: Condition) -> set[str]:
    """The letters, and the pairs of neighbouring letters, that a word puts in the grid."""
    word = condition.word if isinstance(condition, Word) else ""
    return {*word, *("".join(sorted(pair)) for pair in pairwise(word))}


def _telling(words: Sequence[Condition], known: Iterable[Condition]) -> list[Condition]:
    """The words that say enough that is new, most first. The rest rule out few rivals but those in hand.

    A new letter counts double, since it takes up a cell that was free.
    """
    said = {piece for condition in known for piece in _pieces(condition)}
    news = {word: sum(2 if len(piece) == 1 else 1 for piece in _pieces(word) - said) for word in words}
    return sorted((word for word in words if news[word] >= _LEAST_NEWS), key=lambda word: -news[word])


def _most_decisive(candidates: Sequence[Condition], rivals: Sequence[Grid], deadline: Deadline) -> Condition:
    """The first of the candidates that leave the fewest rivals."""
    checkers = [Checker(rival, deadline) for rival in rivals[:: len(rivals) // _MOST_RIVALS + 1]]

    def survivors(candidate: Condition) -> int:
        deadline.check()
        return sum(checker.holds(candidate) for checker in checkers)

    return min(candidates, key=survivors)


class _Contest:
    """The rivals found so far, which are tried before any search for more."""

    def __init__(self, result: Result, intended: Grid, deadline: Deadline) -> None:
        self._puzzle = puzzle = result.puzzle
        self._intended = intended
        self._deadline = deadline
        self._knows_all = result.verdict.is_one_answer
        self._known: list[Grid] = []
        self._meet(images(intended) if self._knows_all else nearby(intended, puzzle.alphabet, deadline))

    def rivals(self, added: Sequence[Condition]) -> list[Grid] | None:
        """Some rivals that meet these clues too: [] is a proof that there is none, and None is no answer."""
        self._deadline.check()
        trial = self._puzzle.edited([*self._puzzle.clues, *map(named, added)])
        known = self._known_rivals(added)
        if known or (self._knows_all and trial.alphabet == self._puzzle.alphabet):
            return known
        patience = min(FIRST_PATIENCE_SECONDS, self._deadline.remaining / _PATIENCES_IN_HAND)
        with suppress(OutOfTime), closing(solutions(trial, self._deadline.sooner(patience))) as grids:
            if rival := next((grid for grid in grids if grid != self._intended), None):
                self._known.append(rival)
                self._meet(image for image in images(rival) if image != rival)
            return self._known_rivals(added)
        return None

    def _meet(self, guesses: Iterable[Grid]) -> None:
        others = (grid for grid in guesses if grid != self._intended)
        self._known += [grid for grid in others if is_solution(self._puzzle, grid, self._deadline)]

    def _known_rivals(self, added: Sequence[Condition]) -> list[Grid]:
        return [grid for grid in self._known if all(map(Checker(grid, self._deadline).holds, added))]


def _new_words(
    puzzle: Puzzle,
    intended: Grid,
    dictionary: Lexicon,
    blocklist: Lexicon,
    min_length: int,
    deadline: Deadline,
) -> list[Condition]:
    """Words on the grid that are fit to print and are not built on a clue's word, longest first."""
    taken = [each.word for each in puzzle.conditions if isinstance(each, Word)]
    is_english = puzzle.shape.rules.language == "en"

    def is_fit(word: str) -> bool:
        familiar = dictionary.is_everyday(word) and (is_english or dictionary.level(word) == UNRATED)
        return familiar and word not in blocklist and not any(word in old or old in word for old in taken)

    words = (found.word for found in search(intended, dictionary, min_length, deadline))
    return [Word(word) for word in islice(filter(is_fit, words), _MOST_WORDS)]


def _move_clues(puzzle: Puzzle, intended: Grid, deadline: Deadline) -> Iterator[Condition]:
    """How the puzzle's own words set off, which is what tells a grid from its mirror images."""
    words = [each for each in puzzle.conditions if isinstance(each, Word) and not each.demands]
    checker = Checker(intended, deadline)
    for word in words[:_MOST_WORDS_WITH_MOVES]:
        for start, end in islice(pairwise(word.path(checker) or ()), 1):
            for name, directions in reversed(HEADINGS.items()):
                if directions & intended.shape.moves[start][end]:
                    yield replace(word, demands=(FirstMove(heading(name)),))


def _cell_clues(puzzle: Puzzle, intended: Grid) -> list[Condition]:
    """What each cell holds, with the tiles that the most other tiles must touch first."""
    shape, tiles, partners = intended.shape, intended.tiles, Census(puzzle).partners
    cells = sorted(
        shape.cells, key=lambda cell: -len(partners.get(tiles[cell], ())) / tiles.count(tiles[cell])
    )
    return [Letter(Tiles((tiles[cell],)), place_of(shape, [cell])) for cell in cells]
