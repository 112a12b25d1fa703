"""An explanation as text, and as the data that `--json` prints."""

from collections.abc import Iterator
from itertools import zip_longest

from reconstruct.author.explain import Explanation, Step, Supposition
from reconstruct.board.grid import Grid, path_text
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.voice import Voice
from reconstruct.render.data import Data, clue_data
from reconstruct.render.prose import clue_sentence
from reconstruct.render.result import heading_lines
from reconstruct.render.terminal import Terminal, box
from reconstruct.render.verdicts import WORDING
from reconstruct.text.phrases import counted

_GRADES = {
    "easy": "Each step looks at one letter or one short clue.",
    "medium": "Letters that are not yet placed must be weighed together, but nothing need be guessed.",
    "hard": "It needs a what-if or a split into cases.",
}
_CUT_SHORT = "The puzzle has several answers. Time ran out before it was settled whether more is forced."
_INDENT = " " * 4
_LONGEST_NOTE = 8
"""A note of more cells than this would not fit on one line beside the grid."""


def explanation_data(explanation: Explanation) -> Data:
    return {
        "verdict": explanation.verdict,
        "difficulty": explanation.difficulty,
        "effort": explanation.effort,
        "letter_bank": explanation.letter_bank,
        "complete": explanation.complete,
        "steps": [_step_data(step) for step in explanation.steps],
    }


def _step_data(step: Step) -> Data:
    supposed = step.supposed
    return {
        "text": step.text,
        "technique": step.technique,
        "techniques": step.techniques,
        "clues": [clue_data(clue) for clue in step.clues],
        "grid": step.grid.rows,
        "notes": step.notes,
        "supposed": vars(supposed) | {"grid": supposed.grid.rows} if supposed else None,
    }


def explanation_text(explanation: Explanation, puzzle: Puzzle, file: str, terminal: Terminal) -> str:
    heading = heading_lines(puzzle, file, terminal)
    if explanation.steps:
        heading.append(terminal.paint("r2c3 is row 2, column 3, counted from the top left.", "dim"))
    sections = [heading]
    known: set[int] = set()
    for number, step in enumerate(explanation.steps, 1):
        lines = [*terminal.wrap(step.text, f"{number:>2}. "), *_clue_lines(step, terminal)]
        if step.supposed:
            lines += _supposed_lines(step.supposed, terminal)
        if placed := set(step.grid.filled) - known:
            lines += _grid_lines(step, placed, terminal)
            known |= placed
        sections.append(lines)
    sections.append(list(_closing_lines(explanation, terminal)))
    return "\n\n".join("\n".join(section) for section in sections)


def _clue_lines(step: Step, terminal: Terminal) -> list[str]:
    """The clues that the step's own text does not spell out."""
    words, texts = [], []
    for clue in step.unstated:
        if clue.word and not clue.say and (clue.bare_word or "count" in step.techniques):
            words.append(clue.word)
        else:
            texts.append(f"Clue: {clue_sentence(clue, Voice(step.grid.shape))}")
    if words:
        texts.insert(0, f"Words: {', '.join(words)}")
    return [terminal.paint(line, "dim") for text in texts for line in terminal.wrap(text, _INDENT)]


def _grid_lines(step: Step, placed: set[int], terminal: Terminal) -> list[str]:
    """The grid with its new tiles in brackets, and beside it the notes that are short enough to keep."""
    notes = [
        f"{tile}: {path_text(cells)}" for tile, cells in step.notes.items() if len(cells) <= _LONGEST_NOTE
    ]
    return _annotated(step.grid, placed, notes, terminal)


def _supposed_lines(supposed: Supposition, terminal: Terminal) -> list[str]:
    """The grid that a what-if leads to, with the tiles that must be rubbed out again in brackets."""
    cells = set(supposed.grid.cells((supposed.position, *supposed.followed)))
    notes = ["Only supposed. It fails at", path_text(supposed.breaks_at)]
    return _annotated(supposed.grid, cells, notes, terminal)


def _annotated(grid: Grid, marked: set[int], notes: list[str], terminal: Terminal) -> list[str]:
    """The grid in a box, with the notes down its right side, from its first row on."""
    frame = box(grid, terminal, marked)
    width = len(frame[0])
    lines = []
    for row, note in zip_longest(frame, ["", *notes], fillvalue=""):
        beside = terminal.paint(note, "dim") if note else ""
        lines.append(f"{_INDENT}{row:<{width}}  {beside}".rstrip())
    return lines


def _closing_lines(explanation: Explanation, terminal: Terminal) -> Iterator[str]:
    yield from terminal.wrap(WORDING[explanation.verdict].ending if explanation.complete else _CUT_SHORT)
    if difficulty := explanation.difficulty:
        steps = counted(len(explanation.steps), "step")
        yield f"Difficulty: {terminal.paint(difficulty, 'bold')}, in {steps}. Effort: {explanation.effort}."
        yield from terminal.wrap(_GRADES[difficulty])
    else:
        yield "`reconstruct review` says what to change."
