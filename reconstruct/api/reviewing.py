"""The library's `review`."""

from collections.abc import Callable
from threading import Event

from reconstruct.api.arguments import lexicon_for, require
from reconstruct.author.review import Review
from reconstruct.author.review import review as review_with_lists
from reconstruct.author.review.suggestions import SHORTEST_SUGGESTION
from reconstruct.board.grid import Grid
from reconstruct.board.reader import read_board
from reconstruct.deadline import Deadline
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.settling import TIME_LIMIT
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.files import FileName


def review(
    puzzle: Puzzle,
    *,
    answer: Grid | str | None = None,
    time_limit: float | None = TIME_LIMIT,
    dictionary: Lexicon | FileName | None = None,
    min_length: int = SHORTEST_SUGGESTION,
    on_update: Callable[[Review], object] | None = None,
    cancel: Event | None = None,
) -> Review:
    """Solve the puzzle and find what its author should change. `answer` is the grid that they intend.

    When `time_limit` seconds pass or `cancel` is set, the review is what had been proved by then.
    """
    require(puzzle, Puzzle, "load or loads")
    rules = puzzle.shape.rules
    if isinstance(answer, str):
        answer = read_board(answer, rules)
    elif answer is not None:
        require(answer, Grid, "read_board")
    return review_with_lists(
        puzzle,
        answer=answer,
        dictionary=lexicon_for(dictionary, rules.language),
        blocklist=load_blocklist(rules.language),
        deadline=Deadline(time_limit, cancel),
        min_length=min_length,
        on_update=on_update,
    )
