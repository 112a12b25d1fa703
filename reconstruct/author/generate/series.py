"""Several puzzles at once: as many as were asked for and, if wanted, rising in grade and in effort."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from reconstruct.author.explain import DIFFICULTIES, Difficulty
from reconstruct.puzzle.clues import Puzzle

_MOST_FAILURES_IN_A_ROW = 5
"""When so many seeds fail with no success among them, the fault is in the request and not in the seeds."""
_MOST_EXTRA_ROUNDS = 3
"""Each extra round makes several puzzles, and mends the order of a series more often than not."""


class Order(NamedTuple):
    """One puzzle to be made."""

    number: int
    """Its place among those that were asked for together, from 1."""
    seed: int
    difficulty: Difficulty


class Made(NamedTuple):
    """An order that was filled."""

    order: Order
    puzzle: Puzzle
    warnings: Sequence[str]
    effort: int
    """As `explain` measures it, or 0 if it was not needed."""


Maker = Callable[[Sequence[Order]], Generator[Made, None, None]]
"""Gives each puzzle as soon as it is made, and leaves out the orders that fail."""


def one_of_each(
    grades: Sequence[Difficulty], seeds: Iterator[int], make: Maker
) -> Generator[Made, None, None]:
    """A puzzle of each grade, as soon as it is made. The next seed takes the place of one that fails.

    It stops short only if seed after seed fails.
    """
    unfilled = dict(enumerate(grades, 1))
    failures_in_a_row = 0
    while unfilled and failures_in_a_row < _MOST_FAILURES_IN_A_ROW:
        orders = [Order(number, next(seeds), grade) for number, grade in unfilled.items()]
        with closing(make(orders)) as successes:
            for made in successes:
                del unfilled[made.order.number]
                yield made
        if len(unfilled) == len(orders):
            failures_in_a_row += len(orders)
        else:
            failures_in_a_row = 0


def rising(length: int, seeds: Iterator[int], make: Maker) -> list[Made]:
    """A third of each grade, in order of effort.

    The grades' efforts overlap, so more are made while a puzzle would come before one of an easier grade.
    """
    grades = [DIFFICULTIES[place * len(DIFFICULTIES) // length] for place in range(length)]
    stock = list(one_of_each(grades, seeds, make))
    selection = _selected(grades, stock)
    for _ in range(_MOST_EXTRA_ROUNDS):
        if len(stock) < length or not selection.too_light:
            break
        # Either a heavier puzzle of this grade would mend it, or lighter ones of the grade below.
        grade_below = DIFFICULTIES[DIFFICULTIES.index(selection.too_light[0]) - 1]
        wanted = selection.too_light + [grade for grade in grades if grade == grade_below]
        stock += one_of_each(wanted, seeds, make)
        selection = _selected(grades, stock)
    return _by_effort(selection.series)


class _Selection(NamedTuple):
    series: list[Made]
    too_light: list[Difficulty]
    """The grade of each puzzle in the series that is no more effort than one of an easier grade."""


def _selected(grades: Sequence[Difficulty], stock: Sequence[Made]) -> _Selection:
    """For each grade in turn, the puzzle of least effort that keeps the order, or else that of most."""
    series: list[Made] = []
    too_light: list[Difficulty] = []
    for grade in grades:
        unused = [made for made in _by_effort(stock) if made.order.difficulty == grade and made not in series]
        easier_efforts = [made.effort for made in series if made.order.difficulty != grade]
        in_order = [made for made in unused if all(made.effort > effort for effort in easier_efforts)]
        if in_order:
            series.append(in_order[0])
        elif unused:
            series.append(unused[-1])
            too_light.append(grade)
    return _Selection(series, too_light)


def _by_effort(puzzles: Sequence[Made]) -> list[Made]:
    """The seed settles a tie, so that the order does not depend on which process finished first."""
    return sorted(puzzles, key=lambda made: (made.effort, made.order.seed))
