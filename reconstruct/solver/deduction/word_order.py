"""Orders words by how much they constrain the grid. This only orders the work; no proof rests on it."""

from collections.abc import Sequence

from reconstruct.deadline import Deadline
from reconstruct.puzzle.primitives import HasPath


def most_informative(words: Sequence[HasPath], count: int, deadline: Deadline) -> list[HasPath]:
    """Up to `count` words, each adding the most runs of letters that those before it lack.

    A plain word inside a chosen one, forwards or backwards, adds none and is left out.
    """
    runs = {}
    for word in words:
        deadline.check()
        runs[word] = _runs(word)
    chosen: list[HasPath] = []
    while runs and len(chosen) < count:
        deadline.check()
        best = max(runs, key=lambda word: (bool(word.patterns), len(runs[word])))
        chosen.append(best)
        covered = runs.pop(best)
        runs = {word: left for word, had in runs.items() if (left := had - covered) or word.patterns}
    return chosen


def _runs(word: HasPath) -> set[str]:
    text = word.word
    pieces = (text[start : start + size] for size in (2, 3, 4) for start in range(len(text) - size + 1))
    return {min(piece, piece[::-1]) for piece in pieces} or {text}
