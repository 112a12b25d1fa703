"""A puzzle's grade, and the easiest proof of that grade."""

from collections import Counter
from dataclasses import dataclass

from reconstruct.author.explain.composing import composed
from reconstruct.author.explain.effort import effort
from reconstruct.author.explain.narration import word_count
from reconstruct.author.explain.proof import is_broken, is_solved, outcome
from reconstruct.author.explain.reasoner import Plan, Reasoner
from reconstruct.author.explain.rule import DIFFICULTIES, Difficulty
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.rules.cases import Splitter
from reconstruct.author.explain.steps import Step, steps_of
from reconstruct.author.explain.toolkit import LADDER
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import OutOfTime
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.settling import settle
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.phrases import counted


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation:
    """The steps that solve a puzzle, and how hard they are."""

    verdict: Verdict
    difficulty: Difficulty | None = None
    """None unless the puzzle has one answer, but for its orientation."""
    effort: int | None = None
    """The work of following the steps, where placing a letter at a glance is 1. None without a grade."""
    steps: tuple[Step, ...] = ()
    complete: bool
    """False if time ran out: before any step, or before every forced cell of several answers was found."""
    letter_bank: tuple[str, ...] = ()
    """The tile of every cell, given ones too, in alphabetical order, if the steps count them all."""

    @property
    def opening(self) -> str | None:
        """The first technique that is used after the given tiles are written in."""
        used = (technique for step in self.steps for technique in step.techniques)
        return next((technique for technique in used if technique != "given"), None)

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
    splitter = Splitter(result, book.tiles, book.oriented_readings, deadline)
    goal = is_solved if result.grid else is_broken
    plan = Reasoner(book, result.grid, goal, splitter.split).easiest_plan(book.starts(), LADDER)
    proof = composed(plan, deadline)
    steps = tuple(steps_of(proof, result))
    is_graded = result.verdict.is_one_answer
    is_counted = any("count" in step.techniques for step in steps)
    return Explanation(
        verdict=result.verdict,
        difficulty=DIFFICULTIES[plan.grade] if is_graded else None,
        effort=round(effort(proof)) if is_graded else None,
        steps=steps,
        complete=not splitter.gave_up,
        letter_bank=_letter_bank(plan) if is_counted else (),
    )


def _letter_bank(plan: Plan) -> tuple[str, ...]:
    """The tile of every cell, if counting fixes them all from the clues and the given tiles alone."""
    marks = outcome(plan.start, plan.opening)
    if marks.broken or marks.least != marks.most:
        return ()
    return tuple(sorted(Counter(marks.least).elements()))
