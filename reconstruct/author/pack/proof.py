"""Lowering the bound on what any grid can be worth, by proof. Each step may improve the grid instead."""

from contextlib import suppress

from reconstruct.author.pack.cleaning import CleanSolver
from reconstruct.author.pack.local_search import Record
from reconstruct.author.pack.objective import Objective
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.kinds.word import Word
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.strategy import Strategy

_MOST_WORDS_TIMES_CELLS = 700
"""Past this, choosing among the words is beyond the prover, and the time is better spent annealing."""
_SHARE_OF_TIME = 1 / 3


def prove(
    objective: Objective, words: list[str], record: Record, strategy: Strategy, deadline: Deadline
) -> None:
    """`words` are all the wanted words that could fit. Words that count against can only lower a value."""
    shape = record.grid.shape
    with suppress(OutOfTime):
        if grid := CleanSolver(objective, words, strategy).solution(shape, _share_of(deadline)):
            record.offer(grid, objective.value_of(grid))
            return
        record.cap(sum(map(objective.value, words)) - min(map(objective.value, words)))
        if len(words) * shape.area <= _MOST_WORDS_TIMES_CELLS:
            _choose_words(objective, words, record, strategy.seed, _share_of(deadline))


def _share_of(deadline: Deadline) -> Deadline:
    return deadline.sooner(deadline.remaining * _SHARE_OF_TIME)


def _choose_words(
    objective: Objective, words: list[str], record: Record, seed: int, deadline: Deadline
) -> None:
    """Ask for a grid whose chosen words beat the record, until there is none."""
    from reconstruct.solver.sat.encoding import Encoding
    from reconstruct.solver.sat.or_tools import CpSatFormula

    puzzle = objective.puzzle(record.grid.shape)
    model = Encoding(CpSatFormula(seed), puzzle, Census(puzzle), deadline)
    formula, values = model.formula, {}
    for word in words:
        values[chosen := formula.boolean()] = objective.value(word)
        model.post(puzzle.lower(Word(word)), when=chosen)
    beaten = None
    while beaten != record.value and not record.is_settled:
        beaten = record.value
        formula.total(values, beaten + 1, sum(values.values()))
        if assignment := formula.solve(deadline):
            grid = model.variables.grid(assignment)
            record.offer(grid, objective.value_of(grid))
        else:
            record.cap(beaten)
