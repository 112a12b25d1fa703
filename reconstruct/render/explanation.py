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


def explanation_data(explanation: Explanation) -> Data:
    steps = [
        {
            "text": step.text,
            "technique": step.technique,
            "clues": [clue_data(clue) for clue in step.clues],
            "grid": step.grid.rows,
            "notes": step.notes,
            "supposed": step.supposed and {**vars(step.supposed), "grid": step.supposed.grid.rows},
        }
        for step in explanation.steps
    ]
    return {
        "verdict": explanation.verdict,
        "difficulty": explanation.difficulty,
        "effort": explanation.effort,
        "letter_bank": explanation.letter_bank,
        "complete": explanation.complete,
        "steps": steps,
    }


def explanation_text(explanation: Explanation, puzzle: Puzzle, file: str, terminal: Terminal) -> str:
    sections = [heading_lines(puzzle, file, terminal)]
    if explanation.steps:
        sections[0].append(terminal.paint("r2c3 is row 2, column 3, counted from the top left.", "dim"))
    known: set[int] = set()
    for number, step in enumerate(explanation.steps, 1):
        placed = set(step.grid.filled) - known
        lines = [*terminal.wrap(step.text, f"{number:>2}. "), *_clue_lines(step, terminal)]
        lines += _supposed_lines(step.supposed, terminal) if step.supposed else []
        sections.append([*lines, *_grid_lines(step, placed, terminal)] if placed else lines)
        known |= placed
    sections.append(list(_closing_lines(explanation, terminal)))
    return "\n\n".join("\n".join(section) for section in sections)


def _clue_lines(step: Step, terminal: Terminal) -> list[str]:
    """The clues that the step's own text does not spell out."""
    words, texts = [], []
    for clue in step.unstated:
        if clue.word and (clue.bare_word or step.technique == "count"):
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
    frame = box(grid, terminal, marked)
    rows = zip_longest(frame, ["", *notes], fillvalue="")
    return [
        f"{_INDENT}{row:<{len(frame[0])}}  {note and terminal.paint(note, 'dim')}".rstrip()
        for row, note in rows
    ]


def _closing_lines(explanation: Explanation, terminal: Terminal) -> Iterator[str]:
    yield from terminal.wrap(WORDING[explanation.verdict].ending if explanation.complete else _CUT_SHORT)
    if difficulty := explanation.difficulty:
        steps = counted(len(explanation.steps), "step")
        yield f"Difficulty: {terminal.paint(difficulty, 'bold')}, in {steps}. Effort: {explanation.effort}."
        yield from terminal.wrap(_GRADES[difficulty])
    else:
        yield "`reconstruct review` says what to change."
