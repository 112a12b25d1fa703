"""Solving a puzzle as a person would, and grading it by the reasoning that takes.

*Marks* are what a person has pencilled in. A *rule* turns marks into better marks, and can say why. One use
of a rule is a *deduction*, and a *proof* is a list of them.

The work has four parts. `rulebook` lists the rules that bear on the puzzle. `reasoner` finds a rough *plan*
with the easiest *toolkit* that will do, which gives the grade. `composing` makes a short proof of the plan,
and `steps` tells it. A hint is made in the same way, from the player's grid as far as one more tile.
"""

from reconstruct.author.explain.explanation import Explanation, explain
from reconstruct.author.explain.measures import FEW_WHAT_IFS, can_reason_out, can_reason_out_with_what_ifs
from reconstruct.author.explain.narration import LONGEST_STEP, SHORT_STEP
from reconstruct.author.explain.rule import DIFFICULTIES, Difficulty, Technique
from reconstruct.author.explain.rules.what_if import Supposition
from reconstruct.author.explain.steps import Step
from reconstruct.author.explain.toolkit import NOT_FOR_BEGINNERS

__all__ = [
    "DIFFICULTIES",
    "FEW_WHAT_IFS",
    "LONGEST_STEP",
    "NOT_FOR_BEGINNERS",
    "SHORT_STEP",
    "Difficulty",
    "Explanation",
    "Step",
    "Supposition",
    "Technique",
    "can_reason_out",
    "can_reason_out_with_what_ifs",
    "explain",
]
