"""A series of puzzles that rises in grade and in effort."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from reconstruct.author.explain import DIFFICULTIES, Difficulty
from reconstruct.puzzle.clues import Puzzle

_MOST_ROUNDS = 4


class Order(NamedTuple):
    seed: int
    difficulty: Difficulty


class Made(NamedTuple):
    order: Order
    puzzle: Puzzle
    warnings: Sequence[str]
    effort: int


def rising(length: int, first_seed: int, make: Callable[[Sequence[Order]], Iterable[Made]]) -> list[Made]:
    """A third of each grade, by effort. It is shorter if `make` leaves some orders unfilled.

    The grades' efforts overlap, so more are made while a puzzle would come before one of an easier grade.
    """
    seeds, grades = count(first_seed), [DIFFICULTIES[n * len(DIFFICULTIES) // length] for n in range(length)]
    wanted, stock = grades, list[Made]()
    for _ in range(_MOST_ROUNDS):
        new = list(make([Order(next(seeds), grade) for grade in wanted]))
        stock = sorted([*stock, *new], key=lambda made: (made.effort, made.order))
        series, short = _chosen(grades, stock)
        if not short or len(new) < len(wanted):
            break
        easier = DIFFICULTIES[DIFFICULTIES.index(short[0]) - 1]
        wanted = [*short, *[easier] * grades.count(easier)]
    return [made for made in stock if made in series]


def _chosen(grades: Sequence[Difficulty], stock: Sequence[Made]) -> tuple[list[Made], list[Difficulty]]:
    """For each grade in turn the least effort that keeps the order; and the grades for which none does."""
    series: list[Made] = []
    short: list[Difficulty] = []
    for grade in grades:
        left = [made for made in stock if made.order.difficulty == grade and made not in series]
        easier = max((made.effort for made in series if made.order.difficulty != grade), default=-1)
        above = [made for made in left if made.effort > easier]
        series += above[:1] or left[-1:]
        short += [] if above else [grade]
    return series, short
