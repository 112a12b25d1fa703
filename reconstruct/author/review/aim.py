"""Which of a draft's many grids the advice should aim at."""

from contextlib import suppress
from dataclasses import replace

from reconstruct.author.blocked import BlockedWords
from reconstruct.author.review.edits import a_solution
from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.checker import clue_paths, is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named
from reconstruct.solver.verdict import Result, Verdict

_SHARE_OF_TIME = 1 / 6
"""Each of the two searches may take this much of the time. The advice itself needs the rest."""


def with_best_grid_first(result: Result, blocklist: Lexicon, deadline: Deadline) -> Result:
    """The result with a first grid that holds the secret and then, if it can, no blocked word."""
    if result.verdict is not Verdict.MULTIPLE or not result.grid:
        return result
    puzzle = result.puzzle
    secret_clues = [named(Word(word), "words") for word in puzzle.secret]
    with_secret = puzzle.with_clues([*puzzle.clues, *secret_clues])
    holding_secret = _grid_for(with_secret, result.grid, deadline)
    best = holding_secret or result.grid

    own_words = [*puzzle.secret, *(clue.word for clue in puzzle.clues if clue.word)]
    blocked = BlockedWords(blocklist, own_words, puzzle.shape.rules)
    with suppress(OutOfTime):
        if blocked.on(best, deadline):
            clean = blocked.ruled_out_of(with_secret if holding_secret else puzzle)
            best = _grid_for(clean, best, deadline) or best

    # The two grids that show the verdict must not be images of each other.
    other = result.other_grid if best in images(result.grid) else result.grid
    return replace(result, grid=best, other_grid=other, paths=clue_paths(puzzle, best))


def _grid_for(puzzle: Puzzle, at_hand: Grid, deadline: Deadline) -> Grid | None:
    """The grid at hand if it solves the puzzle, or else any that is found in a share of the time."""
    try:
        if is_solution(puzzle, at_hand, deadline):
            return at_hand
        return a_solution(puzzle, deadline.sooner(deadline.remaining * _SHARE_OF_TIME))
    except OutOfTime:
        return None
