"""Lowering the bound on what any grid can be worth, by proof. A step may improve the grid instead.

The prover needs a clue for each word, so it serves short lists. Trying every grid serves any list, but only
on a few cells. It stays because it settles the dictionary on 2x2 in a tenth of a second, where the prover
has no answer in a minute for a list a hundredth as long.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from reconstruct.author.pack.objective import Objective
from reconstruct.author.pack.record import Record
from reconstruct.board.shape import Shape
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.kinds.word import Word
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.search import any_solution
from reconstruct.solver.strategy import Strategy

if TYPE_CHECKING:
    from reconstruct.author.pack.by_trie import TrieSearch

_MOST_GRIDS_TO_TRY = 3_000_000
"""They take about a second."""
_GRIDS_BETWEEN_CLOCK_CHECKS = 5000
_MOST_WORDS_TIMES_CELLS = 700
"""Past this, choosing among the words is beyond the prover, and the time is better spent annealing."""
_SHARE_OF_TIME = 1 / 4
"""Of the time left, for each of the prover's two questions. Its core anneals for the rest."""


def has_few_grids(objective: Objective, shape: Shape) -> bool:
    return _number_of_grids(objective, shape) <= _MOST_GRIDS_TO_TRY


def try_every_grid(objective: Objective, search: "TrieSearch", record: Record, deadline: Deadline) -> None:
    """If it gets through them all, the best of them is a bound."""
    numbers = range(_number_of_grids(objective, record.grid.shape))
    search.start(record.grid)
    for first in numbers[::_GRIDS_BETWEEN_CLOCK_CHECKS]:
        batch = numbers[first : first + _GRIDS_BETWEEN_CLOCK_CHECKS]
        if deadline.expired or not search.visit_numbered(batch):
            return
        grid, value = search.best()
        record.offer(grid, value)
    record.cap(value)


def ask_the_prover(
    objective: Objective, words: list[str], record: Record, seed: int, deadline: Deadline
) -> None:
    """`words` are all the wanted words that could fit. Words that count against can only lower a value."""
    shape = record.grid.shape
    values = [objective.value(word) for word in words]
    strategy = Strategy(seed=seed, workers=1)
    with suppress(OutOfTime):
        if grid := any_solution(objective.clean_puzzle(shape, words), strategy, _share_of(deadline)):
            record.offer(grid, objective.value_of(grid))
            return
        record.cap(sum(values) - min(values))
        if len(words) * shape.area <= _MOST_WORDS_TIMES_CELLS:
            _choose_words(objective, words, record, seed, _share_of(deadline))


def _number_of_grids(objective: Objective, shape: Shape) -> int:
    return int(len(objective.letters) ** shape.area)


def _share_of(deadline: Deadline) -> Deadline:
    return deadline.sooner(deadline.remaining * _SHARE_OF_TIME)


def _choose_words(
    objective: Objective, words: list[str], record: Record, seed: int, deadline: Deadline
) -> None:
    """Ask CP-SAT for a grid whose chosen words beat the record, until there is none."""
    from reconstruct.solver.sat.encoding import Encoding
    from reconstruct.solver.sat.or_tools import CpSatFormula

    puzzle = objective.puzzle(record.grid.shape)
    formula = CpSatFormula(seed)
    encoding = Encoding(formula, puzzle, Census(puzzle), deadline)
    value_of_choice = {}
    for word in words:
        is_chosen = formula.boolean()
        encoding.post(puzzle.lower(Word(word)), when=is_chosen)
        value_of_choice[is_chosen] = objective.value(word)

    while not record.is_settled:
        to_beat = record.value
        formula.total(value_of_choice, least=to_beat + 1, most=sum(value_of_choice.values()))
        assignment = formula.solve(deadline)
        if assignment is None:
            record.cap(to_beat)
            return
        grid = encoding.variables.grid(assignment)
        record.offer(grid, objective.value_of(grid))
        if record.value == to_beat:
            return  # The grid was spoiled by words that the model leaves out, and would be found again.
