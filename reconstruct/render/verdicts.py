"""How each verdict is put, wherever it is shown."""

from typing import NamedTuple

from reconstruct.board.shape import Shape
from reconstruct.solver.verdict import Verdict


class VerdictWording(NamedTuple):
    colour: str
    meaning: str
    """For the author. `{turned}` stands for the ways in which the shape's images differ."""
    ending: str = ""
    """The last words of an explanation."""
    warning: str = ""
    """For whoever prints a puzzle that is not fit to hand out."""


WORDING = {
    Verdict.UNIQUE: VerdictWording("green", "No other grid meets the clues.", "That is the only grid."),
    Verdict.UNIQUE_UP_TO_SYMMETRY: VerdictWording(
        "green",
        "Every grid that meets the clues is this one, {turned}.",
        "That is the only grid, but for which way round it is drawn.",
    ),
    Verdict.MULTIPLE: VerdictWording(
        "yellow",
        "Several grids meet the clues.",
        "The puzzle has several answers, and no empty cell is forced.",
        "it has several answers. `reconstruct review` says what to add.",
    ),
    Verdict.FOUND: VerdictWording(
        "yellow",
        "A grid meets the clues; whether another does is not settled.",
        warning="time ran out before it was settled whether it has only one answer.",
    ),
    Verdict.IMPOSSIBLE: VerdictWording(
        "red",
        "No grid meets the clues.",
        ending="That is a contradiction, so no grid meets the clues.",
        warning="no grid meets its clues. `reconstruct review` says what to change.",
    ),
    Verdict.UNDECIDED: VerdictWording(
        "red",
        "Time ran out with neither a grid nor a proof.",
        warning="time ran out before a grid was found for it.",
    ),
}


def wording(verdict: Verdict, shape: Shape) -> VerdictWording:
    turned = "shifted, turned or mirrored" if shape.rules.wrap else "turned or mirrored"
    words = WORDING[verdict]
    return words._replace(meaning=words.meaning.format(turned=turned))
