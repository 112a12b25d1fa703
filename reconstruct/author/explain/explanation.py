"""A puzzle's grade, and the easiest proof of that grade."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

from reconstruct.author.explain.cases import Splitter
from reconstruct.author.explain.clue_rules import Givens
from reconstruct.author.explain.composing import composed
from reconstruct.author.explain.counting import Count
from reconstruct.author.explain.narration import excess_words, word_count
from reconstruct.author.explain.pruning import pruned
from reconstruct.author.explain.reasoner import FEW_WHAT_IFS, Plan, Reasoner
from reconstruct.author.explain.rule import DIFFICULTIES, Difficulty, Grade, Proof, effort
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.steps import Step, steps_of
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.settling import settle
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.phrases import counted

_EFFORT_OF_AN_EXCESS_WORD = 4


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation:
    verdict: Verdict
    difficulty: Difficulty | None = None
    """None unless the puzzle has one answer, but for its orientation."""
    effort: int | None = None
    """The work of following the steps, where placing a letter at a glance is 1. None without a grade."""
    steps: tuple[Step, ...] = ()
    complete: bool
    """False if time ran out: before any step, or before every forced cell of several answers was found."""
    letter_bank: tuple[str, ...] = ()
    """The tile of every cell, given ones too, in alphabetical order, if the steps start by counting them."""

    @property
    def what_ifs(self) -> int:
        return sum(step.supposed is not None for step in self.steps)

    @property
    def longest_step(self) -> int:
        """In words."""
        return max((word_count(step.text) for step in self.steps), default=0)

    def __repr__(self) -> str:
        grade = f", {self.difficulty}, effort {self.effort}" if self.difficulty else ""
        return f"<Explanation: {self.verdict}{grade}, {counted(len(self.steps), 'step')}>"


def explain(puzzle: Puzzle, *, result: Result | None = None, deadline: Deadline = NEVER) -> Explanation:
    """Solve step by step with the easiest rules that will do. `result` saves solving the puzzle again.

    A puzzle with several answers is taken as far as it is forced, and one with none to a contradiction.
    Raises `OutOfTime` rather than explain a puzzle whose verdict is not settled.
    """
    result = result or settle(puzzle, deadline)
    if result.verdict in (Verdict.FOUND, Verdict.UNDECIDED):
        raise OutOfTime
    book = Rulebook(puzzle, deadline)
    splitter = Splitter(book, result)
    plan = _easiest_plan(book, result, splitter)
    proof, is_graded = composed(plan, deadline), result.verdict.is_one_answer
    return Explanation(
        verdict=result.verdict,
        difficulty=DIFFICULTIES[plan.grade] if is_graded else None,
        effort=round(effort(proof)) if is_graded else None,
        steps=tuple(steps_of(proof, result)),
        complete=not splitter.gave_up,
        letter_bank=_letter_bank(proof),
    )


def _letter_bank(proof: Proof) -> tuple[str, ...]:
    """The letters, if counting fixes them all before any cell but the givens is filled."""
    opening = takewhile(lambda each: not each.places or isinstance(each.rule, Givens), proof)
    for rule, _, after in opening:
        if isinstance(rule, Count) and not after.broken and after.least == after.most:
            return tuple(sorted(Counter(after.least).elements()))
    return ()


def _easiest_plan(book: Rulebook, result: Result, splitter: Splitter) -> Plan:
    reasoner = Reasoner(book, result.grid)
    for grade in (Grade.EASY, Grade.MEDIUM):
        if plan := next((plan for plan in reasoner.plans(grade) if plan.is_finished), None):
            return reasoner.with_plainest_rules(plan)
    # Neither way of choosing what-ifs is always the better, so both are tried.
    foreseen = Reasoner(book, result.grid, FEW_WHAT_IFS, looks_ahead=True).plans(Grade.HARD)
    finished = [plan for plan in foreseen if plan.is_finished] if result.verdict.is_one_answer else []
    fewest = min((plan.what_ifs for plan in finished), default=None)
    reasoner = Reasoner(book, result.grid, fewest)
    plans = list(reasoner.plans(Grade.HARD))
    finished = [plan for plan in finished if plan.what_ifs == fewest]
    if finished := finished + [plan for plan in plans if plan.is_finished]:
        return min(finished, key=lambda plan: _cost(plan, book))
    plans = [reasoner.continued(plan, splitter) for plan in plans]
    settled = [plan for plan in plans if plan.is_finished or not plan.end.loose]
    return min(settled, key=lambda plan: (not plan.is_finished, plan.end.empty.bit_count(), plan.guesswork))


def _cost(plan: Plan, book: Rulebook) -> float:
    """The effort of the plan without its detours, and more for each step that is too long to hold in mind."""
    proof = pruned(plan.working, plan.is_reached, book.deadline)
    return effort(proof) + _EFFORT_OF_AN_EXCESS_WORD * sum(excess_words([each]) for each in proof)
