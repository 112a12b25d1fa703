"""Solving a puzzle as a person would, and grading it by the reasoning that takes.

*Marks* are what a person has pencilled in. A *rule* turns marks into better marks, and can say why.
A *proof* is a list of rules that, applied in order, fill the grid. An *explanation* is a proof told.
"""

from reconstruct.author.explain.explanation import Explanation, explain
from reconstruct.author.explain.measures import can_reason_out, can_reason_out_with_what_ifs, gives_foothold
from reconstruct.author.explain.rule import DIFFICULTIES, Difficulty
from reconstruct.author.explain.steps import Step
from reconstruct.author.explain.what_if import Supposition

__all__ = [
    "DIFFICULTIES", "Difficulty", "Explanation", "Step", "Supposition",
    "can_reason_out", "can_reason_out_with_what_ifs", "explain", "gives_foothold",
]  # fmt: skip
