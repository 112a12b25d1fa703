"""A few clues that, added together, make the intended grid the only one.

Of the clues that are true of that grid, each time take the one that rules out the most known rivals.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise

from reconstruct.author.clue_words import ClueWords, placed
from reconstruct.author.review.edits import TRIAL_SECONDS
from reconstruct.author.rivals import Rivals, until_enough, without_spares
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
from reconstruct.solver.verdict import Result

SHORTEST_SUGGESTION = 4
_LEAST_NEW_PIECES = 3
_MOST_WORDS = 150
_MOST_WORDS_WITH_MOVES = 12
_MOST_RIVALS = 200
_LEAST_TRIALS = 8
"""No trial takes so long that fewer than this many more would fit in the time left."""


def suggested_clues(
    result: Result, intended: Grid, clue_words: ClueWords, deadline: Deadline
) -> Iterator[tuple[Clue, ...]]:
    """A list of clues, and then one with no spare clue. Each is proved to leave only the intended grid."""
    puzzle, rivals = result.puzzle, Rivals(result.puzzle, intended, result.puzzle.alphabet, deadline)
    secret_cells = {cell for entry in placed(puzzle.secret, intended) for cell in entry.path}

    def may_suggest(word: Word) -> bool:
        return not gives_away(word.word, puzzle.secret) and word not in puzzle.conditions

    words = list(filter(may_suggest, _new_words(puzzle, intended, clue_words, deadline)))
    moves = list(filter(may_suggest, _move_clues(puzzle, intended, deadline)))
    by_cell = _cell_clues(puzzle, intended)
    cells = [by_cell[cell] for cell in sorted(by_cell, key=secret_cells.__contains__)]

    def is_enough(added: list[Condition]) -> bool:
        trial = puzzle.edited([*puzzle.clues, *map(named, added)])
        if rivals.known(added):
            return False
        if all(cell in added for cell in cells):
            return True
        if result.verdict.is_one_answer and trial.alphabet == puzzle.alphabet:
            return True  # the only rivals are images, which are all known
        share = deadline.sooner(min(TRIAL_SECONDS, deadline.remaining / _LEAST_TRIALS))
        with suppress(OutOfTime):
            return not rivals.find(trial, Strategy(), share)
        return False

    def with_more(added: list[Condition]) -> list[Condition]:
        deadline.check()
        if not (left := sorted(rivals.known(added))):  # the trial ran out of time, and given cells ease it
            return [*added, *islice((cell for cell in cells if cell not in added), 1 + len(added) // 2)]
        sample = left[:: len(left) // _MOST_RIVALS + 1]
        candidates = [*_informative(words, [*puzzle.conditions, *added]), *moves, *cells]
        return [*added, min(candidates, key=lambda each: len(rivals.known([each], sample)))]

    chosen = until_enough(list[Condition](), is_enough, with_more)
    yield tuple(map(named, chosen))
    with suppress(OutOfTime):
        yield tuple(map(named, without_spares(chosen, is_enough, chosen)))


def _pieces(condition: Condition) -> set[str]:
    """The letters, and the pairs of neighbouring letters, that a word puts in the grid."""
    word = condition.word if isinstance(condition, Word) else ""
    return {*word, *("".join(sorted(pair)) for pair in pairwise(word))}


def _informative(words: Sequence[Condition], known: Iterable[Condition]) -> list[Condition]:
    """The words that say enough that is new, most first. The rest rule out few rivals but the known ones.

    A new letter counts double, since it takes up a cell that was free.
    """
    said = {piece for condition in known for piece in _pieces(condition)}
    news = {word: sum(2 if len(piece) == 1 else 1 for piece in _pieces(word) - said) for word in words}
    return sorted((word for word in words if news[word] >= _LEAST_NEW_PIECES), key=lambda word: -news[word])


def _new_words(puzzle: Puzzle, intended: Grid, clue_words: ClueWords, deadline: Deadline) -> list[Word]:
    """Usable words on the grid that are not built on a clue's word, longest first."""
    taken = [clue.word for clue in puzzle.clues if clue.word]
    words = (entry.word for entry in clue_words.on(intended, deadline) if is_new(entry.word, taken))
    if puzzle.shape.rules.language != "en":  # only the bundled English list has levels
        words = (word for word in words if clue_words.dictionary.level(word) == UNRATED)
    return [Word(word) for word in islice(words, _MOST_WORDS)]


def _move_clues(puzzle: Puzzle, intended: Grid, deadline: Deadline) -> Iterator[Word]:
    """How the puzzle's own words start, which is what tells a grid from its mirror images."""
    words = [each for each in puzzle.conditions if isinstance(each, Word) and not each.demands]
    checker = Checker(intended, deadline)
    for word in words[:_MOST_WORDS_WITH_MOVES]:
        for start, end in islice(pairwise(word.path(checker) or ()), 1):
            for name, directions in reversed(HEADINGS.items()):
                if directions & intended.shape.moves[start][end]:
                    yield replace(word, demands=(FirstMove(heading(name)),))


def _cell_clues(puzzle: Puzzle, intended: Grid) -> dict[int, Condition]:
    """What each cell that is not given holds, with the tiles that the most other tiles must touch first."""
    shape, tiles, partners = intended.shape, intended.tiles, Census(puzzle).partners
    given = {clue.given for clue in puzzle.clues}
    cells = [cell for cell in shape.cells if (cell, tiles[cell]) not in given]
    cells.sort(key=lambda cell: -len(partners.get(tiles[cell], ())) / tiles.count(tiles[cell]))
    return {cell: Letter(Tiles((tiles[cell],)), place_of(shape, [cell])) for cell in cells}
