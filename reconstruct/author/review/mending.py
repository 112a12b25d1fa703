"""Single changes that give an impossible puzzle a grid.

Only a clue of the clash can be the one to change, since no grid meets those. The exception is a clash
that rests on a tile having left the alphabet with the clues that are not in it.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from math import inf

from reconstruct.author.review.corrections import corrections, slip_in
from reconstruct.author.review.edits import a_solution, solutions, without
from reconstruct.author.review.findings import Slip
from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.writer import named
from reconstruct.solver.verdict import Result


def mending_clues(result: Result, deadline: Deadline) -> Iterator[tuple[Clue, ...]]:
    """Ever longer lists of the clues without any one of which there is a grid. The last is whole."""
    mends: tuple[Clue, ...] = ()
    puzzle = result.puzzle
    has_same_tiles = puzzle.edited(result.conflict).alphabet == puzzle.alphabet
    for clue in result.conflict if has_same_tiles else puzzle.clues:
        if a_solution(without(puzzle, clue), deadline):
            yield (mends := (*mends, clue))


def revisits_would_mend(puzzle: Puzzle, deadline: Deadline) -> bool:
    rules = puzzle.shape.rules
    if rules.revisit:
        return False
    return a_solution(puzzle.with_rules(replace(rules, revisit=True)), deadline) is not None


def likely_slips(
    result: Result, answer: Grid | None, dictionary: Lexicon, deadline: Deadline
) -> Iterator[tuple[Slip, ...]]:
    """Ever longer lists of what looks mistyped in the clash: words or, failing those, given tiles.

    A clash that could not be narrowed down is too hard to search again, so then the nearest grid is asked.
    """
    if result.nearest and not result.conflict_minimal:
        slip = slip_in(result.nearest, result.puzzle, dictionary, Deadline(1))  # even if no time is left
        yield (slip,) if slip else ()
        return
    slips: tuple[Slip, ...] = ()
    for slip in _mistyped_words(result, answer, dictionary, deadline):
        yield (slips := (*slips, slip))
    if not slips:
        for slip in _mistyped_tiles(result, deadline):
            yield (slips := (*slips, slip))


def _mistyped_words(
    result: Result, answer: Grid | None, dictionary: Lexicon, deadline: Deadline
) -> Iterator[Slip]:
    """The words that a small change turns into a word that fits. Common words are suspected last."""
    if not answer and _is_mostly_made_up(result.puzzle, dictionary):
        return
    words = [(clue, clue.condition) for clue in result.conflict if isinstance(clue.condition, Word)]
    has_slip = False
    for clue, word in sorted(words, key=lambda pair: -(dictionary.level(pair[1].word) or inf)):
        is_real = word.word in dictionary
        if is_real and has_slip:
            return
        guesses = corrections(word, result.puzzle.alphabet, answer, dictionary, deadline)
        if slip := _slip(result, clue, word, guesses, is_real, deadline):
            has_slip = True
            yield slip


def _is_mostly_made_up(puzzle: Puzzle, dictionary: Lexicon) -> bool:
    """Among names or codes, a word's absence from the dictionary is no sign of a slip."""
    are_real = [each.word in dictionary for each in puzzle.conditions if isinstance(each, Word)]
    return are_real.count(False) > are_real.count(True) + 1


def _mistyped_tiles(result: Result, deadline: Deadline) -> Iterator[Slip]:
    """The given tiles without which there is exactly one grid, which shows what was meant."""
    for clue in result.conflict:
        if clue.section == "grid" and clue.given:
            with closing(solutions(without(result.puzzle, clue), deadline)) as search:
                grids = list(islice(search, 2))
            if len(grids) == 1:
                cell, typed = clue.given
                yield Slip(clue, typed, grids[0].tiles[cell], mends=True)


def _slip(
    result: Result, clue: Clue, word: Word, guesses: Sequence[Word], is_real: bool, deadline: Deadline
) -> Slip | None:
    """The first correction that mends the puzzle or, for a word that is not real, at least ends the clash."""
    for clues in (result.puzzle.clues,) if is_real else (result.puzzle.clues, result.conflict):
        for meant in guesses:
            if a_solution(result.puzzle.edited(clues).corrected(clue, named(meant, clue.section)), deadline):
                return Slip(clue, word.word, meant.word, mends=clues is result.puzzle.clues)
    return None
