"""Choosing what to look into for each verdict, and sharing the time between those searches."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import explain
from reconstruct.author.review.aim import with_best_grid_first
from reconstruct.author.review.edits import GRACE_SECONDS
from reconstruct.author.review.findings import Part, Review
from reconstruct.author.review.mending import likely_slips, mending_clues, revisits_would_mend
from reconstruct.author.review.open_cells import open_cells
from reconstruct.author.review.redundancy import redundant_clues
from reconstruct.author.review.suggestions import SHORTEST_SUGGESTION, suggested_clues
from reconstruct.board.grid import HOLE, Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.lexicon.finder import FoundWord, search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.checker import Checker, fits
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.settling import settle
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.phrases import listed

Searches = dict[Part, Callable[[Deadline], Iterable[Any]]]
"""For each part of a review, a search that gives ever better values for it."""


def review(
    puzzle: Puzzle,
    *,
    answer: Grid | None = None,
    dictionary: Lexicon,
    blocklist: Lexicon,
    deadline: Deadline,
    min_length: int = SHORTEST_SUGGESTION,
    on_update: Callable[[Review], object] | None = None,
) -> Review:
    """Solve the puzzle and find what its author should change. `answer` is the grid that they intend.

    `on_update` is shown each advance. When the deadline passes, the review is what had been proved by then.
    """
    if answer:
        answer = _as_filling(puzzle, answer)
    found = Review(result=Result(puzzle=puzzle, verdict=Verdict.UNDECIDED))

    def record(**changes: Any) -> None:
        nonlocal found
        found = replace(found, **changes)
        if on_update:
            on_update(found)

    with suppress(OutOfTime):
        broken = _broken_by(answer, puzzle, deadline) if answer else ()
        result = settle(puzzle, deadline, with_nearest=True)
        if not answer:
            result = with_best_grid_first(result, blocklist, deadline)
        intended = None if broken else (answer or result.grid)
        searches = _searches(result, answer, intended, ClueWords(dictionary, blocklist, min_length))
        record(result=result, intended=intended, broken=broken, unsettled=tuple(searches))

        for number, (part, find) in enumerate(searches.items(), 1):
            # Each search leaves half of the time that remains to those after it.
            is_last = number == len(searches)
            share = deadline if is_last else deadline.sooner(deadline.remaining / 2)
            attribute = "explanation" if part == "difficulty" else part
            with suppress(OutOfTime):
                for value in find(share):
                    record(**{attribute: value})
                record(unsettled=tuple(each for each in found.unsettled if each != part))
    return found


def _broken_by(answer: Grid, puzzle: Puzzle, deadline: Deadline) -> tuple[Clue, ...]:
    checker = Checker(answer, deadline)
    return tuple(clue for clue in puzzle.clues if not checker.holds(clue.condition))


def _searches(result: Result, answer: Grid | None, intended: Grid | None, words: ClueWords) -> Searches:
    """The searches that the verdict calls for, with the one that matters most to the author first."""
    puzzle = result.puzzle
    searches: Searches = {}
    if result.conflict or result.nearest:
        searches["slips"] = lambda deadline: likely_slips(result, answer, words.dictionary, deadline)
    if result.verdict is Verdict.IMPOSSIBLE:
        searches["revisits_mend"] = lambda deadline: [revisits_would_mend(puzzle, deadline)]
        searches["mends"] = lambda deadline: mending_clues(result, deadline)
    if intended:
        searches["blocked"] = lambda deadline: [_blocked_words(intended, words.blocklist, deadline)]
    if result.verdict.is_one_answer:
        searches["difficulty"] = lambda deadline: [explain(puzzle, result=result, deadline=deadline)]
    if result.grid and result.verdict is not Verdict.UNIQUE:
        if intended:
            searches["suggestions"] = lambda deadline: suggested_clues(result, intended, words, deadline)
        searches["open_cells"] = lambda deadline: open_cells(result, deadline)
    if result.grid:
        searches["redundant"] = lambda deadline: redundant_clues(result, deadline)
    return searches


def _blocked_words(grid: Grid, blocklist: Lexicon, deadline: Deadline) -> tuple[FoundWord, ...]:
    if deadline.expired:
        deadline = Deadline(GRACE_SECONDS)
    return tuple(search(grid, blocklist, 1, deadline))


def _as_filling(puzzle: Puzzle, answer: Grid) -> Grid:
    """The answer under the puzzle's rules. Whatever its clues say, it must be made of the right pieces."""
    grid = answer.with_rules(puzzle.shape.rules)
    if str(grid.shape) != str(puzzle.shape):
        raise InputError(f"the answer is {grid.shape}, but the puzzle is {puzzle.shape}")
    if odd_cells := sorted(grid.shape.holes ^ puzzle.shape.holes):
        cause = f"the answer and the puzzle disagree on whether {grid.shape.name(odd_cells[0])} is a hole"
        raise InputError(cause, fix=f"Write {HOLE} for each hole in both.")
    if strangers := sorted(set(grid.tiles) - {*puzzle.alphabet, HOLE}):
        cause = f"the answer has {listed(strangers)}, which the puzzle's alphabet lacks"
        raise InputError(cause, fix="Check the answer, or set `alphabet` in the clue file.")
    if not fits(replace(puzzle, dice=()), grid):
        raise InputError("the answer has a tile twice, but the puzzle says `distinct: true`")
    if not fits(puzzle, grid):
        raise InputError("the answer cannot be rolled with the puzzle's dice")
    return grid
