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
from reconstruct.author.review.edits import GRACE_SECONDS, a_solution, solutions, without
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
    puzzle = result.puzzle
    has_same_tiles = puzzle.edited(result.conflict).alphabet == puzzle.alphabet
    suspects = result.conflict if has_same_tiles else puzzle.clues
    mends = []
    for clue in suspects:
        if a_solution(without(puzzle, clue), deadline):
            mends.append(clue)
            yield tuple(mends)


def revisits_would_mend(puzzle: Puzzle, deadline: Deadline) -> bool:
    """Whether there is a grid once paths may return to a cell."""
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
        slip = slip_in(result.nearest, result.puzzle, dictionary, Deadline(GRACE_SECONDS))
        yield (slip,) if slip else ()
        return
    slips = []
    for slip in _mistyped_words(result, answer, dictionary, deadline):
        slips.append(slip)
        yield tuple(slips)
    if not slips:
        for slip in _mistyped_tiles(result, deadline):
            slips.append(slip)
            yield tuple(slips)


def _mistyped_words(
    result: Result, answer: Grid | None, dictionary: Lexicon, deadline: Deadline
) -> Iterator[Slip]:
    """The words that a small change turns into a word that fits. Common words are suspected last."""
    if not answer and _is_mostly_made_up(result.puzzle, dictionary):
        return

    def rarity(clue: Clue) -> float:
        return dictionary.level(clue.word or "") or inf  # A word that is not in the list has no level.

    has_slip = False
    for clue in sorted(result.conflict, key=rarity, reverse=True):
        word = clue.condition
        if not isinstance(word, Word):
            continue
        is_real = word.word in dictionary
        if is_real and has_slip:
            return
        guesses = corrections(word, result.puzzle.alphabet, answer, dictionary, deadline)
        meant = _first_with_a_grid(guesses, clue, result.puzzle.edited(result.puzzle.clues), deadline)
        mends = meant is not None
        if not mends and not is_real:
            # The puzzle may have a second fault, so a made-up word's correction need only end this clash.
            meant = _first_with_a_grid(guesses, clue, result.puzzle.edited(result.conflict), deadline)
        if meant:
            has_slip = True
            yield Slip(clue, word.word, meant.word, mends)


def _first_with_a_grid(
    guesses: Sequence[Word], clue: Clue, puzzle: Puzzle, deadline: Deadline
) -> Word | None:
    """The first guess that gives the puzzle a grid when it stands in the clue's place."""
    for guess in guesses:
        if a_solution(puzzle.corrected(clue, named(guess, clue.section, say=clue.say)), deadline):
            return guess
    return None


def _is_mostly_made_up(puzzle: Puzzle, dictionary: Lexicon) -> bool:
    """Among names or codes, a word's absence from the dictionary is no sign of a slip."""
    words = [clue.word for clue in puzzle.clues if clue.word]
    real = sum(word in dictionary for word in words)
    made_up = len(words) - real
    return made_up - 1 > real  # One of them may be the slip itself.


def _mistyped_tiles(result: Result, deadline: Deadline) -> Iterator[Slip]:
    """The given tiles without which there is exactly one grid, which shows what was meant."""
    for clue in result.conflict:
        if clue.section == "grid" and clue.given:
            with closing(solutions(without(result.puzzle, clue), deadline)) as search:
                grids = list(islice(search, 2))
            if len(grids) == 1:
                cell, typed = clue.given
                yield Slip(clue, typed, grids[0].tiles[cell], mends=True)
