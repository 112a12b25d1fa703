"""The easiest way to one more tile, from a grid that someone has partly filled.

It starts from the tiles alone. Any note that it needs is made on the way, so it says all that it uses.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from reconstruct.author.explain.composing import composed
from reconstruct.author.explain.effort import effort
from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.narration import paragraphs, told
from reconstruct.author.explain.proof import Deduction, Proof, rules_of
from reconstruct.author.explain.reasoner import Reasoner
from reconstruct.author.explain.rule import Grade, Rule
from reconstruct.author.explain.rulebook import Rulebook
from reconstruct.author.explain.rules.cases import Splitter
from reconstruct.author.explain.rules.counting import CountTiles
from reconstruct.author.explain.rules.word_lists import only_words
from reconstruct.author.explain.steps import require_part_of
from reconstruct.author.explain.toolkit import EVERYTHING, WITHOUT_GUESSING, Toolkit
from reconstruct.author.explain.wording import letters
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.verdict import Result

_MOST_SET_ASIDE = 3
"""A player can be asked to overlook a few of their letters, but not to start again."""
_SHORT_PROOF = 30
"""The effort of about four deductions with their notes. No letter is worth setting aside to save on that."""


@dataclass(frozen=True, kw_only=True)
class NextStep:
    """The reasoning for a hint, in the parts that are shown one after another."""

    groundwork: tuple[str, ...]
    """What has to be seen first, in short paragraphs. It fills no cell, and there may be none."""
    nudge: str
    """How to go on from there, without naming the tile."""
    conclusion: str
    needs_guessing: bool
    """Whether it takes a what-if or a split into cases."""
    clues: tuple[Clue, ...]
    grid: Grid
    """The draft with the tiles that the step places."""


def next_step(puzzle: Puzzle, draft: Grid, result: Result, deadline: Deadline) -> NextStep | None:
    """`result.grid` must be a solution that has every tile of the draft.

    None if several grids have those tiles, and the rules force no other.
    """
    assert result.grid is not None
    proof = _easiest_proof(Rulebook(puzzle, deadline), draft, result)
    if not proof:
        return None
    require_part_of(result.grid, proof[-1].after.grid)
    return _told(puzzle, draft, proof)


def _easiest_proof(book: Rulebook, draft: Grid, result: Result) -> Proof:
    filled = mask_of(draft.filled)

    def has_new_tile(marks: Marks) -> bool:
        return marks.empty | filled != marks.shape.mask

    splitter = Splitter(result, book.tiles, book.oriented_readings, book.deadline)

    def last_resort(marks: Marks) -> Rule | None:
        return splitter.split(marks) if result.verdict.is_one_answer and not marks.loose else None

    reasoner = Reasoner(book, result.grid, has_new_tile, last_resort)

    def proof_from(starts: Sequence[Marks], toolkits: Sequence[Toolkit]) -> Proof:
        # The player's letters are known to be the right way round, so that never has to be settled.
        plan = reasoner.easiest_plan(starts, [toolkit.without({"orientation"}) for toolkit in toolkits])
        return composed(plan, book.deadline) if plan.is_finished else []

    as_drawn, *freer = _starts(book, draft)
    proof = proof_from([as_drawn], WITHOUT_GUESSING)
    if not proof or effort(proof) > _SHORT_PROOF:
        proofs = [proof, *(proof_from([start], WITHOUT_GUESSING) for start in freer)]
        proof = min(filter(None, proofs), key=effort, default=[])
    return proof or proof_from([as_drawn, *freer], [EVERYTHING])


def _starts(book: Rulebook, draft: Grid) -> Iterator[Marks]:
    """The draft as marks, and then the forms of it that leave the grid free to turn.

    An early tile fixes which way round the grid goes, and so can make the next one far harder to find. It
    helps to set such tiles aside, and keep only those that some turn leaves in place.
    """
    filled = mask_of(draft.filled)
    blanks = book.starts()
    as_drawn = next(blank for blank in blanks if not blank.loose)
    yield _with_tiles(as_drawn, draft, filled)
    for blank in blanks:
        unmoved = {mask_of(cell for cell in draft.filled if turn.cells[cell] == cell) for turn in blank.turns}
        for kept in sorted({0, *unmoved}):
            is_new = blank.loose or kept != filled
            if is_new and (filled & ~kept).bit_count() <= _MOST_SET_ASIDE:
                marks = _with_tiles(blank, draft, kept)
                if len(marks.turns) > 1:
                    yield marks


def _with_tiles(marks: Marks, draft: Grid, cells: int) -> Marks:
    """The marks with the draft's tiles in these cells, and only the turns that leave those as they are."""
    for cell in cells_of(cells):
        marks = marks.place(draft.tiles[cell], 1 << cell)
    grid = marks.grid
    return replace(marks, turns=tuple(turn for turn in marks.turns if turn.apply(grid) == grid))


def _told(puzzle: Puzzle, draft: Grid, proof: Proof) -> NextStep:
    *notes, last = proof
    start, rules = proof[0].before, rules_of(proof)
    set_aside = [draft.tiles[cell] for cell in cells_of(mask_of(draft.filled) & start.empty)]
    preface = []
    if set_aside:
        aside = letters(set_aside)
        preface.append(f"Leave {aside} aside for a moment, so that the grid may be built any way round.")
    for note in notes:
        if isinstance(note.rule, CountTiles) and (count := note.rule.in_brief(note.after, draft)):
            preface.append(count)
            notes.remove(note)
            break

    runs = paragraphs(notes, belong_together=lambda earlier, later: True)
    reasons = [told(run) for run in runs]
    just_noted = [tile for note in runs[-1] for tile in note.changed] if runs else []
    ending = told([last], just_noted)
    conclusion = ending.text
    if (set_aside or start.loose) and any(rule.picks_orientation for rule in rules):
        conclusion += " This choice saves turning your letters later."

    used = {clue for reason in [*reasons, ending] for clue in reason.clues}
    clues = tuple(clue for clue in puzzle.clues if clue in used)
    bare = last.bare()
    groundwork = [reason.text for reason in reasons]
    preface += only_words(puzzle, clues)
    if preface:
        groundwork[:1] = [" ".join(preface + groundwork[:1])]
    reached = zip(draft.tiles, last.after.grid.tiles, strict=True)
    return NextStep(
        groundwork=tuple(groundwork),
        nudge=bare.rule.nudge(bare.before, bare.after),
        conclusion=conclusion,
        needs_guessing=any(rule.grade is Grade.HARD for rule in rules),
        clues=clues or _a_word_needing(last, puzzle),
        grid=Grid(draft.shape, tuple(new if old == UNKNOWN else old for old, new in reached)),
    )


def _a_word_needing(placement: Deduction, puzzle: Puzzle) -> tuple[Clue, ...]:
    """A clue to point to when counting alone places a tile."""
    for clue in puzzle.clues:
        if clue.word and any(tile in clue.word for tile in placement.changed):
            return (clue,)
    return ()
