"""Orders words by how much they constrain the grid. This only orders the work; no proof rests on it."""

from collections.abc import Sequence

from reconstruct.deadline import Deadline
from reconstruct.puzzle.primitives import HasPath

_RUN_LENGTHS = (2, 3, 4)
"""Longer runs are nearly all different, so counting them would only favour long words."""


def most_informative(words: Sequence[HasPath], count: int, deadline: Deadline) -> list[HasPath]:
    """Up to `count` words, each adding the most runs of letters that those before it lack.

    Words with demands on their paths come first. A plain word that lies inside a chosen one, forwards or
    backwards, adds nothing and is left out.
    """
    new_runs = {}
    for word in words:
        deadline.check()
        new_runs[word] = _runs(word.word)

    def worth(word: HasPath) -> tuple[bool, int]:
        return bool(word.patterns), len(new_runs[word])

    chosen: list[HasPath] = []
    while new_runs and len(chosen) < count:
        deadline.check()
        best = max(new_runs, key=worth)
        chosen.append(best)
        covered = new_runs.pop(best)
        for word in list(new_runs):
            new_runs[word] -= covered
            if not new_runs[word] and not word.patterns:
                del new_runs[word]
    return chosen


def _runs(word: str) -> set[str]:
    """A run and its reverse count as one, since a path can be read either way."""
    runs = set()
    for length in _RUN_LENGTHS:
        for start in range(len(word) - length + 1):
            run = word[start : start + length]
            runs.add(min(run, run[::-1]))
    return runs or {word}
