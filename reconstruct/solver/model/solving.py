"""From a compiled puzzle and what was added to it, to a result: a verdict, or the best grid."""

from contextlib import closing
from dataclasses import replace
from functools import partial

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.puzzle.checker import clue_paths, is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.model.compiling import CompiledPuzzle
from reconstruct.solver.model.engine import ModelEngine, sound_grid
from reconstruct.solver.model.open_formula import Optimum
from reconstruct.solver.sat.or_tools import ModelRefused
from reconstruct.solver.search import Search
from reconstruct.solver.settling import Advances, Goal, Knowledge, Watcher, settle, towards_verdict
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.verdict import Result, Verdict

_SECONDS_TO_CHECK = 2.0
"""CP-SAT hands over its best grid when time has run out, and the checker must still be let to pass it."""


def settle_model(
    compiled: CompiledPuzzle, deadline: Deadline, strategy: Strategy, goal: Goal, watcher: Watcher | None
) -> Result:
    """The result for the clues and the additions together."""
    if fault := compiled.formula.fault():
        raise _refused(fault)
    if not compiled.formula.has_objective:
        advances = _towards_verdict(compiled, deadline, strategy, goal)
    elif goal.most_listed:
        raise InputError("a model with an objective has a best grid, not a list", fix="Leave out all_grids.")
    else:
        advances = _towards_optimum(compiled, deadline, strategy, goal)
    knowledge = Knowledge(compiled.puzzle, watcher)
    try:
        result = knowledge.follow(advances)
    except ModelRefused as refusal:  # CP-SAT finds some faults, such as a weight of NaN, only as it solves
        raise _refused(str(refusal)) from None
    if result.verdict is not Verdict.IMPOSSIBLE:
        return result
    return knowledge.follow(_towards_cause(result, deadline, strategy))


def _refused(fault: str) -> InputError:
    return InputError(f"CP-SAT refuses the model: {fault}")


def _towards_verdict(
    compiled: CompiledPuzzle, deadline: Deadline, strategy: Strategy, goal: Goal
) -> Advances:
    engine = ModelEngine(compiled, strategy.seed)
    meets_additions = partial(engine.accepts, deadline=deadline)
    search = Search(compiled.puzzle, deadline, lambda _census: engine, meets_additions)
    with closing(towards_verdict(search, goal)) as advances:
        for result in advances:
            yield replace(result, conflict=())  # the clues alone may well have a grid


def _towards_optimum(
    compiled: CompiledPuzzle, deadline: Deadline, strategy: Strategy, goal: Goal
) -> Advances:
    """Any grid comes first, since plain search finds one far sooner than the methods that prove a best.

    Once a lazy clue has refused a candidate, it would refuse their best ones too, each after a long search.
    So plain search is then asked for any better grid, again and again, until there is none.
    """
    puzzle = compiled.puzzle
    if Census(puzzle).contradiction():  # CP-SAT may never see that there are too few tiles or cells
        yield Result(puzzle=puzzle, verdict=Verdict.IMPOSSIBLE, proved_by="counting")
        return
    best: Optimum | None = None
    goes_step_by_step = False
    while not (best and (best.is_proved or goal.stops_at_first)):
        question = compiled.formula.copy(strategy.seed)
        if best is None:
            candidate = question.first_with_objective(deadline)
        elif goes_step_by_step:
            question.require_better_than(best.assignment)
            candidate = question.first_with_objective(deadline) or best._replace(is_proved=True)
        else:
            candidate = question.optimise(deadline, best.assignment, strategy.cores)
        if candidate is None:
            yield Result(puzzle=puzzle, verdict=Verdict.IMPOSSIBLE, proved_by="cp-sat")
            return
        time_to_check = deadline if deadline.remaining > _SECONDS_TO_CHECK else Deadline(_SECONDS_TO_CHECK)
        grid = sound_grid(compiled, candidate.assignment, time_to_check)
        if grid is None:
            goes_step_by_step = question.has_whole_objective
        # A proved best may seem a hair worse than an equal one, since sums of fractions are rounded.
        elif best is None or candidate.is_proved or candidate.cost <= best.cost:
            best = candidate
            yield _with_optimum(puzzle, grid, best, time_to_check)


def _with_optimum(puzzle: Puzzle, grid: Grid, optimum: Optimum, deadline: Deadline) -> Result:
    if not is_solution(puzzle, grid, deadline):
        raise RuntimeError(f"the checker refused {grid}, from cp-sat")
    return Result(
        puzzle=puzzle,
        verdict=Verdict.FOUND,
        grid=grid,
        paths=clue_paths(puzzle, grid, deadline),
        found_by="cp-sat",
        proved_by="cp-sat" if optimum.is_proved else None,
        objective=optimum.value,
        optimal=optimum.is_proved,
    )


def _towards_cause(result: Result, deadline: Deadline, strategy: Strategy) -> Advances:
    """Say whether it is the clues or the additions that leave no grid, if there is time to find out."""
    alone = settle(result.puzzle, deadline, strategy, Goal(stops_at_first=True))
    if alone.verdict is Verdict.IMPOSSIBLE:
        yield replace(
            result, conflict=alone.conflict, conflict_minimal=alone.conflict_minimal, reason=alone.reason
        )
    elif alone.grid:
        yield replace(result, reason="the clues have a grid, but none that meets the added constraints")
