"""Which of a draft's many grids the advice should aim at."""

from contextlib import suppress
from dataclasses import replace

from reconstruct.author.blocked import BlockedWords
from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.checker import clue_paths, is_solution
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named
from reconstruct.solver.search import any_solution
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.verdict import Result, Verdict

_SHARE_OF_TIME = 1 / 6
"""For each search. The advice itself needs the rest."""


def with_best_grid_first(result: Result, blocklist: Lexicon, deadline: Deadline) -> Result:
    """The result with a first grid that holds the secret and then, if it can, no blocked word."""
    if result.verdict is not Verdict.MULTIPLE or not result.grid:
        return result
    puzzle, best = result.puzzle, result.grid
    own_words = [*puzzle.secret, *(clue.word for clue in puzzle.clues if clue.word)]
    blocked = BlockedWords(blocklist, own_words, puzzle.shape.rules)
    wanted = puzzle.with_clues([*puzzle.clues, *(named(Word(word), "words") for word in puzzle.secret)])

    def share() -> Deadline:
        return deadline.sooner(deadline.remaining * _SHARE_OF_TIME)

    holder: Grid | None = None
    with suppress(OutOfTime):
        holder = best if is_solution(wanted, best, deadline) else any_solution(wanted, Strategy(), share())
    with suppress(OutOfTime):
        if blocked.on(best := holder or best, deadline):
            clean = blocked.ruled_out_of(wanted if holder else puzzle)
            best = any_solution(clean, Strategy(), share()) or best
    other = result.other_grid if best in images(result.grid) else result.grid
    return replace(result, grid=best, other_grid=other, paths=clue_paths(puzzle, best))
