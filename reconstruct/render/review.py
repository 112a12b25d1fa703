"""A review as advice in plain sentences, as text for a terminal, and as the data that `--json` prints."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from reconstruct.author.blocked import masked
from reconstruct.author.review import Part, Review
from reconstruct.author.review.findings import Slip
from reconstruct.board.grid import path_text
from reconstruct.game.targets import is_hunt
from reconstruct.puzzle.clues import Clue
from reconstruct.render.data import Data, clue_data, result_data, words_data
from reconstruct.render.prose import tile_ranges
from reconstruct.render.result import clue_lines, heading_lines, nearest_sentence, verdict_lines
from reconstruct.render.terminal import Terminal, box
from reconstruct.solver.verdict import Verdict
from reconstruct.text.phrases import counted, listed

_FEW_TILES = 5
"""Up to this many tiles are easy to read as a list. More read better as "anything but" a few others."""
_KEYS_OF_A_RESULT = ("verdict", "grid", "other_grid", "conflict", "conflict_minimal", "reason", "nearest")
REVISITS_MEND = "There is a grid if paths may return to a cell: set `revisit: true` under `rules`."
SEARCHES: dict[Part, str] = {
    "blocked": "looking for blocked words",
    "difficulty": "grading",
    "suggestions": "choosing clues to add",
    "open_cells": "finding what each cell could hold",
    "redundant": "trying the puzzle without each clue",
    "mends": "trying the puzzle without each clue of the clash",
    "slips": "looking for a typing slip",
    "revisits_mend": "trying the puzzle with revisits",
}
"""What a review is doing while it fills each part."""


class Advice(NamedTuple):
    """One piece of advice. All of it is plain text."""

    heading: str
    sentences: list[str]
    items: Sequence[str] = ()
    """What the sentences lead to, one to a line: clues, cells or words. Spaces in them line up columns."""
    part: Part | None = None
    """The part of the review whose clues it proposes to add or drop, for a page to offer as buttons."""
    slip: Slip | None = None


def advice(review: Review) -> list[Advice]:
    """What to do, most pressing first. It goes with the verdict, and does not repeat it."""
    writers = (
        _broken,
        _nearest,
        _secret,
        _slips,
        _clash,
        _mends,
        _suggestions,
        _open_cells,
        _blocked,
        _redundant,
        _grade,
        _unsettled,
    )
    return [section for writer in writers for section in writer(review)]


def review_text(review: Review, file: str, terminal: Terminal) -> str:
    result = review.result
    blocks = [heading_lines(result.puzzle, file, terminal), verdict_lines(result, terminal)]
    if review.intended and review.intended != result.grid:
        heading = terminal.paint("Your answer, which meets every clue", "bold")
        blocks.append([heading, *box(review.intended, terminal)])
    blocks += [_advice_lines(section, terminal) for section in advice(review)]
    return "\n\n".join("\n".join(block) for block in blocks)


def _advice_lines(section: Advice, terminal: Terminal) -> list[str]:
    lines = [terminal.paint(section.heading, "bold")]
    for sentence in section.sentences:
        lines += terminal.wrap(sentence)
    return lines + [f"  {item}" for item in section.items]


def review_data(review: Review) -> Data:
    shape = review.result.puzzle.shape
    solved = result_data(review.result)
    return {
        **{key: solved[key] for key in _KEYS_OF_A_RESULT},
        "intended": review.intended and review.intended.rows,
        "broken": [clue_data(clue) for clue in review.broken],
        "redundant": [clue_data(clue) for clue in review.redundant],
        "open_cells": [
            {"cell": list(shape.position(cell)), "tiles": list(tiles)} for cell, tiles in review.open_cells
        ],
        "suggestions": [clue.condition.write() for clue in review.suggestions],
        "difficulty": review.difficulty,
        "effort": review.effort,
        "missing_secret": list(review.missing_secret),
        "mends": [clue_data(clue) for clue in review.mends],
        "slips": [slip._asdict() | {"clue": clue_data(slip.clue)} for slip in review.slips],
        "revisits_mend": review.revisits_mend,
        "blocked": words_data(review.blocked),
        "unsettled": list(review.unsettled),
    }


def _named(clues: Iterable[Clue]) -> list[str]:
    return [line.strip() for line in clue_lines(clues)]


def _how_to_drop(review: Review) -> list[str]:
    if review.result.puzzle.has_whole_list:
        return ["To drop a word, move it to `except` in no-other-words."]
    return []


def _broken(review: Review) -> Iterator[Advice]:
    if review.broken:
        these = "this clue" if len(review.broken) == 1 else "these clues"
        sentence = f"Change the answer, or change or drop {these}, which it does not meet:"
        yield Advice("Your answer is not a solution", [sentence], _named(review.broken))


def _nearest(review: Review) -> Iterator[Advice]:
    if nearest := review.result.nearest:
        rows = [" ".join(row) for row in nearest.grid.rows]
        yield Advice("The nearest grid seen", [nearest_sentence(nearest)], rows)


def slip_sentence(slip: Slip) -> str:
    what = slip.clue.text if slip.clue.section == "grid" else slip.typed
    where = f" on line {slip.clue.line}" if slip.clue.line else ""
    outcome = "the puzzle has a grid" if slip.mends else "this clash ends, though there is another"
    return f"{what}{where} may be a slip for {slip.meant}. With {slip.meant}, {outcome}."


def _secret(review: Review) -> Iterator[Advice]:
    if review.missing_secret:
        words = listed(review.missing_secret, "or")
        if review.intended != review.grid:
            sentence = f"Your answer does not hold {words}."
        elif review.verdict.is_one_answer:
            sentence = f"The grid does not hold {words}. Change the secret or a clue."
        else:
            sentence = f"No grid was found that meets the clues and holds {words}. Drop a clue, or add cells."
        yield Advice("The secret is missing", [sentence])


def _slips(review: Review) -> Iterator[Advice]:
    return (Advice("A likely slip", [slip_sentence(slip)], slip=slip) for slip in review.slips)


def _clash(review: Review) -> Iterator[Advice]:
    result = review.result
    if result.verdict is not Verdict.IMPOSSIBLE:
        return
    sentences = [f"Reason: {result.reason}."] if result.reason else []
    if not result.conflict:
        sentences.append("No clue is at fault: the alphabet, dice and shape leave no grid by themselves.")
    elif result.clues_against_board:
        sentences.append("The board does not meet:")
    elif not result.conflict_minimal:
        sentences.append("No grid meets all of these clues, though some may play no part:")
    elif len(result.conflict) == 1:
        sentences.append("No grid meets this clue:")
    else:
        sentences.append("No grid meets all of these clues:")
    yield Advice("The clash", sentences, _named(result.clues_against_board or result.conflict))


def _mends(review: Review) -> Iterator[Advice]:
    if not review.result.conflict:
        return
    sentences = []
    if review.revisits_mend:
        sentences.append(REVISITS_MEND)
    if review.mends:
        these = "this clue" if len(review.mends) == 1 else "any one of these clues"
        also = "also " if review.revisits_mend else ""
        sentences += [*_how_to_drop(review), f"There is {also}a grid if you drop {these}:"]
    elif "mends" not in review.unsettled:
        sentences.append(
            "Dropping one clue is not enough. Change or drop one of the clash, then review again."
        )
    if sentences:
        yield Advice("How to mend it", sentences, _named(review.mends), part="mends")


def _suggestions(review: Review) -> Iterator[Advice]:
    if not review.suggestions:
        return
    sentences = []
    if review.intended == review.grid:
        grid = "the first grid" if review.other_grid else "the grid shown"
        sentences.append("If you meant another grid, give it as the answer.")
    else:
        grid = "your answer"
    if any(clue.section == "clues" for clue in review.result.puzzle.clues):
        sentences.append("Each entry of `clues` needs a line of its own, and the same indent as the others.")
    else:
        sentences.append("If the file has no line that says `clues:` and no more, add one at its end.")
    lines = [f"- {clue.text}" for clue in review.suggestions]
    these = "this line" if len(lines) == 1 else f"these {len(lines)} lines"
    sentences.append(f"To make {grid} the only one, paste {these} under `clues:`")
    yield Advice("Clues to add", sentences, lines, part="suggestions")


def _open_cells(review: Review) -> Iterator[Advice]:
    puzzle = review.result.puzzle
    count = len(review.open_cells)
    if not count:
        return
    if review.result.verdict is Verdict.UNIQUE_UP_TO_SYMMETRY:
        sentence = f"Only the orientation is open. It changes {counted(count, 'cell')}:"
    elif "open_cells" in review.unsettled:
        sentence = f"At least {counted(count, 'cell')} can change, each to at least these tiles:"
    else:
        sentence = f"The clues leave {counted(count, 'cell')} open, with these tiles to choose from:"

    cells_with: dict[tuple[str, ...], list[str]] = {}
    for cell, tiles in review.open_cells:
        cells_with.setdefault(tiles, []).append(puzzle.shape.name(cell))
    items = []
    for tiles, names in cells_with.items():
        where = "every cell" if len(names) == len(puzzle.shape.cells) else " ".join(names)
        items.append(f"{where}: {_choices(tiles, puzzle.alphabet)}")
    yield Advice("Open cells", [sentence], items)


def _choices(tiles: Sequence[str], alphabet: Sequence[str]) -> str:
    others = [tile for tile in alphabet if tile not in tiles]
    if len(tiles) <= _FEW_TILES or len(others) > _FEW_TILES:
        return tile_ranges(tiles, "or")
    return f"anything but {tile_ranges(others, 'or')}" if others else "anything"


def _blocked(review: Review) -> Iterator[Advice]:
    if not review.blocked:
        return
    is_first_of_two = review.other_grid and review.intended == review.grid
    grid = "the first grid" if is_first_of_two else "the answer"
    sentence = f"{counted(len(review.blocked), 'word')} on the blocklist can be traced in {grid}:"
    items = [f"{masked(found.word)}  {path_text(found.path)}" for found in review.blocked]
    yield Advice("Blocked words", [sentence], items)


def _redundant(review: Review) -> Iterator[Advice]:
    puzzle = review.result.puzzle
    if is_hunt(puzzle):  # No tile is left to deduce, so no clue is spare.
        return
    count = len(review.redundant)
    if count == 0:
        if review.verdict.is_one_answer and puzzle.clues and "redundant" not in review.unsettled:
            yield Advice("Redundant clues", ["None: every clue is needed."])
        return
    if count == 1:
        sentences = [*_how_to_drop(review), "The same grids remain without this clue:"]
    else:
        sentences = [
            "Drop one at a time and review again, since they may stand in for each other.",
            *_how_to_drop(review),
            f"The same grids remain without any one of these {count:,}:",
        ]
    yield Advice("Redundant clues", sentences, _named(review.redundant), part="redundant")


def _grade(review: Review) -> Iterator[Advice]:
    if review.difficulty and not is_hunt(review.result.puzzle):
        sentences = [
            f"This puzzle is {review.difficulty}, with an effort of {review.effort}.",
            "`reconstruct explain` shows the reasoning it needs.",
        ]
        yield Advice("Difficulty", sentences)


def _unsettled(review: Review) -> Iterator[Advice]:
    if review.unsettled:
        searches = listed(SEARCHES[part] for part in review.unsettled)
        sentences = [f"There was no time to finish {searches}.", "A longer time limit may settle more."]
        yield Advice("Not settled", sentences)
