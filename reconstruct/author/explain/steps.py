"""A proof cut into the steps that are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.narration import paragraphs, told
from reconstruct.author.explain.proof import Deduction, Proof, rules_of
from reconstruct.author.explain.rules.claims import TallyClaims
from reconstruct.author.explain.rules.what_if import Supposition, WhatIf
from reconstruct.author.explain.rules.word_lists import only_words
from reconstruct.board.grid import UNKNOWN, Grid, Path
from reconstruct.board.masks import cells_of
from reconstruct.puzzle.clues import Clue
from reconstruct.solver.verdict import Result


@dataclass(frozen=True, kw_only=True, repr=False)
class Step:
    """One paragraph of an explanation, and how the grid stands after it."""

    text: str
    technique: str
    """The hardest of `techniques`."""
    techniques: tuple[str, ...] = ()
    """Every technique that the step uses, in order."""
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
    has_turned = False  # It is true once a step has chosen which way round the grid lies.
    already_said: set[str] = set()
    for run in paragraphs(proof, _is_sequel):
        reason = told(run)
        # A pattern that only one word fits is named in a step of its own, before its first use.
        for sentence, clue in only_words(result.puzzle, reason.clues).items():
            if sentence not in already_said:
                already_said.add(sentence)
                yield _naming_a_word(
                    sentence, clue, _marks_to_show(run[0].before, proof, result.grid), has_turned
                )
        rules = rules_of(run)
        hardest = max(rules, key=lambda rule: (rule.grade, rule.effort))
        has_turned |= any(rule.picks_orientation for rule in rules)
        last = run[-1]
        marks = _marks_to_show(last.before if last.after.broken else last.after, proof, result.grid)
        yield Step(
            text=reason.text,
            technique=hardest.technique,
            techniques=tuple(dict.fromkeys(rule.technique for rule in rules)),
            clues=tuple(clue for clue in result.puzzle.clues if clue in reason.clues),
            unstated=tuple(dict.fromkeys(reason.unstated)),
            grid=marks.grid,
            notes=_notes(marks),
            up_to_symmetry=has_turned,
            supposed=last.rule.supposition(last.before) if isinstance(last.rule, WhatIf) else None,
        )


def _naming_a_word(sentence: str, clue: Clue, marks: Marks, has_turned: bool) -> Step:
    """A step that says which word a pattern stands for, and leaves the marks as they are."""
    return Step(
        text=sentence,
        technique="word-list",
        techniques=("word-list",),
        clues=(clue,),
        unstated=(clue,),
        grid=marks.grid,
        notes=_notes(marks),
        up_to_symmetry=has_turned,
    )


def require_part_of(answer: Grid, reached: Grid) -> None:
    """A last guard against an unsound rule: no tile is shown that is not in the checked answer."""
    for tile, right in zip(reached.tiles, answer.tiles, strict=True):
        if tile not in (UNKNOWN, right):
            raise RuntimeError(f"the reasoning reached {reached}, which is not part of the answer {answer}")


def _is_sequel(earlier: Deduction, later: Deduction) -> bool:
    """Whether the later deduction takes a tile's last cell, or uses a note that the earlier one made."""
    if earlier.rule.technique in ("given", "what-if") or later.rule.technique == "what-if":
        return False
    if later.rule.technique == "only-place":
        return True
    if earlier.after.rulings != earlier.before.rulings:
        # The earlier one found a statement true or false. What that says of the others belongs with it.
        return isinstance(later.rule, TallyClaims)
    # A bare deduction has only the notes that it cannot do without.
    used = {later.rule.subject, *later.bare().noted}
    return earlier.is_note and not used.isdisjoint(earlier.changed)


def _marks_to_show(marks: Marks, proof: Proof, answer: Grid | None) -> Marks:
    if answer is not None:
        require_part_of(answer, marks.grid)
    elif not marks.empty:  # There is no empty cell.
        # A full grid would look like an answer, so the last grid that has an empty cell stands in for it.
        return next(deduction.before for deduction in proof if not deduction.after.empty)
    return marks


def _notes(marks: Marks) -> dict[str, Path]:
    return {
        tile: tuple(marks.shape.position(cell) for cell in cells_of(cells))
        for tile, cells in marks.open.items()
        if marks.owed(tile) and marks.is_noted(tile)
    }
