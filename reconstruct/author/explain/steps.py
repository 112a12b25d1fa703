"""A proof cut into the steps that are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from reconstruct.author.explain.clue_rules import Givens
from reconstruct.author.explain.counting import OnlyPlace
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.narration import told, word_count
from reconstruct.author.explain.rule import Deduction, Proof
from reconstruct.author.explain.what_if import Supposition, WhatIf
from reconstruct.board.grid import UNKNOWN, Grid, Path
from reconstruct.board.masks import cells_of
from reconstruct.puzzle.clues import Clue
from reconstruct.solver.verdict import Result

_LONGEST_JOINED = 70
"""The words beyond which deductions that belong together are told in separate steps."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Step:
    text: str
    technique: str
    clues: tuple[Clue, ...]
    unstated: tuple[Clue, ...]
    """Those of the clues that the text does not spell out."""
    grid: Grid
    """The tiles placed by the end of the step. The other cells are `UNKNOWN`."""
    notes: dict[str, Path]
    """The cells left for each tile that must appear, where the steps so far have ruled some out."""
    up_to_symmetry: bool
    """Whether this step or an earlier one took the grid to be one way round, of several that would do."""
    supposed: Supposition | None = None
    """What a what-if step tried. No step has two."""

    def __repr__(self) -> str:
        return f"<Step: {self.technique}, {shorten(self.text, 60, placeholder='...')!r}>"


def steps_of(proof: Proof, result: Result) -> Iterator[Step]:
    has_turned = False
    for run in _runs(proof):
        text, clues, unstated = told(run)
        marks, used = _shown(run[-1], proof, result), set(map(id, clues))
        rules = [deduction.rule for deduction in run]
        has_turned |= any(rule.picks_orientation for rule in rules)
        yield Step(
            text=text,
            technique=max(rules, key=lambda rule: (rule.grade, rule.effort)).technique,
            clues=tuple(clue for clue in result.puzzle.clues if id(clue) in used),
            unstated=tuple(dict.fromkeys(unstated)),
            grid=marks.grid,
            notes=_notes(marks),
            up_to_symmetry=has_turned,
            supposed=next((rule.supposition(at) for rule, at, _ in run if isinstance(rule, WhatIf)), None),
        )


def _runs(proof: Proof) -> Iterator[Proof]:
    run: Proof = []
    for deduction in proof:
        if run and not _goes_on(run, deduction):
            yield run
            run = []
        run.append(deduction)
    if run:
        yield run


def _goes_on(run: Proof, later: Deduction) -> bool:
    """Whether it belongs in the same step: it takes a tile's last cell, or uses a note just made."""
    earlier = run[-1]
    if isinstance(earlier.rule, WhatIf | Givens) or isinstance(later.rule, WhatIf):
        return False
    is_sequel = isinstance(later.rule, OnlyPlace) or (
        not earlier.places and not {later.rule.subject, *later.bare().noted}.isdisjoint(earlier.changed)
    )
    return is_sequel and word_count(told([*run, later]).text) <= _LONGEST_JOINED


def _shown(last: Deduction, proof: Proof, result: Result) -> Marks:
    """No tile is shown that is not in the answer which the checker passed, and no full grid without one."""
    marks = last.before if last.after.broken else last.after
    if result.grid is None:
        return marks if marks.empty else next(each.before for each in proof if not each.after.empty)
    if any(
        tile not in (UNKNOWN, right) for tile, right in zip(marks.grid.tiles, result.grid.tiles, strict=True)
    ):
        raise RuntimeError(
            f"the reasoning reached {marks.grid}, which is not part of the answer {result.grid}"
        )
    return marks


def _notes(marks: Marks) -> dict[str, Path]:
    noted = (tile for tile in marks.open if marks.owed(tile) and marks.is_noted(tile))
    return {tile: tuple(map(marks.shape.position, cells_of(marks.open[tile]))) for tile in noted}
