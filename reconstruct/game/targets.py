"""The words that a player is to find: a secret, or those of a word hunt, whose grid is wholly given."""

from typing import NamedTuple

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.trace import Tracer
from reconstruct.deadline import NEVER, Deadline
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.demands import Spans
from reconstruct.puzzle.kinds.cover import Cover
from reconstruct.puzzle.kinds.word import Word


class Target(NamedTuple):
    """A word that a hunt's clues name."""

    word: str
    cells: list[int]
    """A path that meets its clue. It is empty if there is none."""
    in_cover: bool = False
    """Whether it is a theme word: one that is not listed, and has cells of its own."""
    spans: bool = False
    """Whether it is a spangram."""


def secret_paths(puzzle: Puzzle, answer: Grid) -> list[tuple[str, list[int]]]:
    """Each secret word that the answer holds, with its cells."""
    tracer = Tracer(answer)
    return [(word, cells) for word in puzzle.secret if (cells := tracer.trace(word))]


def is_hunt(puzzle: Puzzle) -> bool:
    """Whether every tile is given, so that all that is left to do is to find words."""
    return UNKNOWN not in puzzle.givens.tiles


def theme_of(puzzle: Puzzle) -> Cover | None:
    """The cover that makes a hunt a Strands board."""
    if not is_hunt(puzzle):
        return None
    return next((each for each in puzzle.conditions if isinstance(each, Cover)), None)


def is_spangram(entry: Word) -> bool:
    return Spans() in entry.demands


def targets(puzzle: Puzzle, deadline: Deadline = NEVER) -> list[Target]:
    """The theme words, and then each other word that a clue says can be traced."""
    checker = Checker(puzzle.givens, deadline)
    found = []
    if theme := theme_of(puzzle):
        layout = theme.layout(checker) or [[] for _ in theme.entries]
        for entry, cells in zip(theme.entries, layout, strict=True):
            found.append(Target(entry.word, cells, in_cover=True, spans=is_spangram(entry)))
    seen = {target.word for target in found}
    for each in puzzle.conditions:
        if isinstance(each, Word) and each.word not in seen:
            seen.add(each.word)
            found.append(Target(each.word, each.path(checker) or []))
    return found
