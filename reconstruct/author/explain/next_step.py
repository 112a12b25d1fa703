"""The easiest way to one more tile, from a grid that someone has partly filled.

It starts from the tiles alone. Any note that it needs is made on the way, so it says all that it uses.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from reconstruct.author.explain.cases import Splitter
from reconstruct.author.explain.composing import easiest_stage
from reconstruct.author.explain.counting import Count
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.narration import told, word_count
from reconstruct.author.explain.orientation import Choose
from reconstruct.author.explain.pruning import deferred, pruned, reordered, trimmed
from reconstruct.author.explain.rule import Deduction, Grade, Proof, Rule, effort, exhaust, outcome, replay
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.what_if import LONG_WHAT_IF, plainest_what_if
from reconstruct.author.explain.wording import letters
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.verdict import Result

_MOST_SET_ASIDE = 3
_SHORT_PROOF = 30
"""The effort of a proof for which no tile is worth setting aside."""
_PARAGRAPH_WORDS = 60
_MOST_LISTED = 6


@dataclass(frozen=True, kw_only=True)
class NextStep:
    groundwork: tuple[str, ...]
    """What has to be seen first, in short paragraphs. It fills no cell, and there may be none."""
    conclusion: str
    technique: str
    """That of the conclusion."""
    clues: tuple[Clue, ...]
    grid: Grid
    """The draft with the tiles that the step places."""


def next_step(puzzle: Puzzle, draft: Grid, result: Result, deadline: Deadline) -> NextStep | None:
    """`result.grid` must be a solution that has every tile of the draft.

    None if several grids have those tiles, and the rules force no other.
    """
    assert result.grid is not None
    search = _Search(Rulebook(puzzle, deadline), draft, result.grid)
    proof = search.by_rules() or (search.by_cases(result) if result.verdict.is_one_answer else [])
    if not proof:
        return None
    reached = proof[-1].after.grid
    if any(
        tile not in (UNKNOWN, right) for tile, right in zip(reached.tiles, result.grid.tiles, strict=True)
    ):
        raise RuntimeError(f"the reasoning reached {reached}, which is not part of the answer {result.grid}")
    return _told(puzzle, draft, proof)


class _Search:
    """`answer` only picks among choices that are equally good, and spares trying what cannot fail."""

    def __init__(self, book: Rulebook, draft: Grid, answer: Grid) -> None:
        self._book = book
        self._deadline = book.deadline
        self._draft = draft
        self._answer = answer.tiles
        self._filled = mask_of(draft.filled)
        self._blanks = list(book.starts())

    def by_rules(self) -> Proof:
        starts, grades = list(self._starts(self._filled)), [Grade.EASY, Grade.MEDIUM]
        proof = self._easiest(starts, grades)
        if proof and effort(proof) <= _SHORT_PROOF:
            return proof
        freer = [start for kept in self._symmetric_parts() for start in self._starts(kept)]
        proof = min(filter(None, [proof, self._easiest(freer, grades)]), key=effort, default=[])
        return proof or self._easiest([*starts, *freer], [Grade.HARD])

    def by_cases(self, result: Result) -> Proof:
        start = next(marks for marks in self._starts(self._filled) if not marks.loose)
        counting = list(replay(start, self._book.opening))
        marks = outcome(start, counting)
        split = Splitter(self._book, result)(marks)
        return [*counting, *replay(marks, [split])] if split else []

    def _starts(self, kept: int) -> Iterator[Marks]:
        """The draft's tiles in these cells as marks. The grid may be turned in ways that do not move them."""
        for marks in self._blanks:
            for cell in cells_of(kept):
                marks = marks.place(self._draft.tiles[cell], 1 << cell)
            turns = tuple(turn for turn in marks.turns if turn.apply(marks.grid) == marks.grid)
            if len(turns) > 1 or (kept == self._filled and not marks.loose):
                yield replace(marks, turns=turns)

    def _symmetric_parts(self) -> list[int]:
        """The filled cells that some turn leaves in place, where that is all but a few.

        An early tile fixes which way round the grid goes, and so can make the next one far harder to find.
        """
        turns = {turn.cells for marks in self._blanks for turn in marks.turns}
        parts = {0} | {mask_of(at for at in cells_of(self._filled) if cells[at] == at) for cells in turns}
        return sorted(kept for kept in parts if 0 < (self._filled ^ kept).bit_count() <= _MOST_SET_ASIDE)

    def _easiest(self, starts: Sequence[Marks], grades: Sequence[Grade]) -> Proof:
        proofs = (self._to_a_tile(start, grade) for grade in grades for start in starts)
        return min((self._shortened(proof) for proof in proofs if proof), key=effort, default=[])

    def _has_new_tile(self, marks: Marks) -> bool:
        return marks.empty | self._filled != marks.shape.mask

    def _to_a_tile(self, start: Marks, grade: Grade) -> Proof:
        """All that the rules can show, with a decision each time that they run out, as far as a new tile."""
        rules, proof = self._book.rules(grade), list(replay(start, self._book.opening))
        while not self._has_new_tile(marks := outcome(start, proof)):
            more = (
                easiest_stage(marks, rules, iter(()), self._deadline)
                or list(exhaust(marks, rules, self._deadline))
                or list(replay(marks, self._decisions(marks, grade)))
            )
            if not more:
                return []
            proof += more
        return proof

    def _decisions(self, marks: Marks, grade: Grade) -> list[Rule]:
        decision: Rule | None = Choose.best(marks, self._book.tiles, self._answer)
        if not decision and grade is Grade.HARD:
            rules = self._book.rules(grade)
            decision = plainest_what_if(marks, rules, self._answer, LONG_WHAT_IF, self._deadline)
        return [decision] if decision else []

    def _shortened(self, proof: Proof) -> Proof:
        for polish in (pruned, reordered, trimmed, deferred):
            proof = polish(proof, self._has_new_tile, self._deadline)
        return proof


def _told(puzzle: Puzzle, draft: Grid, proof: Proof) -> NextStep:
    count = _count_in_brief(puzzle, draft, proof[0])
    *notes, last = proof[1:] if count else proof
    runs = _paragraphs(notes)
    reasons = [*map(told, runs), told([last], [tile for run in runs[-1:] for tile in _changed(run)])]
    first, *rest = [reason.text for reason in reasons[:-1]] or [""]
    aside = _setting_aside(draft, proof[0].before)
    opening = " ".join(filter(None, [aside, count, first]))
    conclusion = reasons[-1].text
    if (aside or proof[0].before.loose) and any(each.rule.picks_orientation for each in proof):
        conclusion += " This choice saves turning your letters later."
    used = {clue for reason in reasons for clue in reason.clues}
    if count and not used:  # the count alone places the tile, so point to a clue that needs it
        needing = (clue for clue in puzzle.clues if any(tile in (clue.word or "") for tile in last.changed))
        used = set(islice(needing, 1))
    pairs = zip(draft.tiles, last.after.grid.tiles, strict=True)
    return NextStep(
        groundwork=tuple(filter(None, [opening, *rest])),
        conclusion=conclusion,
        technique=last.rule.technique,
        clues=tuple(clue for clue in puzzle.clues if clue in used),
        grid=Grid(draft.shape, tuple(new if old == UNKNOWN else old for old, new in pairs)),
    )


def _changed(run: Proof) -> Iterable[str]:
    return (tile for deduction in run for tile in deduction.changed)


def _paragraphs(notes: Proof) -> list[Proof]:
    runs: list[Proof] = []
    for note in notes:
        if runs and word_count(told([*runs[-1], note]).text) <= _PARAGRAPH_WORDS:
            runs[-1].append(note)
        else:
            runs.append([note])
    return runs


def _setting_aside(draft: Grid, start: Marks) -> str:
    tiles = letters(draft.tiles[cell] for cell in cells_of(mask_of(draft.filled) & start.empty))
    return tiles and f"Leave {tiles} aside for a moment, so that the grid may be built any way round."


def _count_in_brief(puzzle: Puzzle, draft: Grid, first: Deduction) -> str:
    """Nearly every step of a tight puzzle rests on its count, so that is said in few words."""
    after = first.after
    if not isinstance(first.rule, Count) or after.least != after.most or max(after.most.values()) > 1:
        return ""
    cause = (
        "No letter appears twice" if puzzle.distinct else "The clues need a different letter in every cell"
    )
    left = [tile for tile in puzzle.alphabet if after.least[tile] and tile not in draft.tiles]
    return f"{cause}, which leaves {letters(left)} to place." if len(left) <= _MOST_LISTED else f"{cause}."
