"""A packed grid, as text and as data."""

from reconstruct.author.pack import Packing
from reconstruct.render.data import Data, words_data
from reconstruct.render.terminal import Terminal, box, rules_text, word_lines
from reconstruct.text.phrases import counted

_MOST_MISSING_SHOWN = 300
"""They fill a screen, and more would push the grid off it. JSON has them all."""


def packing_data(packing: Packing) -> Data:
    return {
        "grid": packing.grid.rows,
        "words": words_data(packing.words),
        "score": packing.score,
        "missing": packing.missing,
        "optimal": packing.optimal,
        "blocked": packing.blocked,
    }


def packing_text(
    packing: Packing,
    scoring: str,
    terminal: Terminal,
    *,
    smallest: bool,
    clean: bool,
    whole_list: bool = True,
) -> str:
    """`clean` says that blocked words were kept out, and `whole_list` that no entry was skipped."""
    totals = f"Score: {packing.score:,} by {scoring}, from {counted(len(packing.words), 'word')}"
    claim = _claim(packing, smallest, clean, whole_list)
    lines = [
        *box(packing.grid, terminal),
        terminal.paint(rules_text(packing.grid.shape), "dim"),
        "",
        terminal.paint(totals, "bold"),
        terminal.paint(claim, "green" if packing.optimal else "yellow"),
    ]
    if packing.words:
        lines += ["", *word_lines(packing.words, terminal)]
    if packing.missing:
        lines += ["", *_missing_lines(packing.missing, terminal)]
    return "\n".join(lines)


def _claim(packing: Packing, smallest: bool, clean: bool, whole_list: bool) -> str:
    if not packing.optimal:
        best, better = ("smallest", "smaller") if smallest else ("best", "better")
        return f"This is the {best} that was found; a {better} grid may exist."
    grid = "grid free of blocked words" if clean else "grid"
    if smallest:
        words = "every word" if whole_list else "the words below"
        return f"optimal: no smaller {grid} holds {words}."
    return f"optimal: at this size, no {grid} scores more."


def _missing_lines(missing: list[str], terminal: Terminal) -> list[str]:
    text = " ".join(missing[:_MOST_MISSING_SHOWN])
    if len(missing) > _MOST_MISSING_SHOWN:
        text += f" and {len(missing) - _MOST_MISSING_SHOWN:,} more"
    heading = terminal.paint(f"Did not fit: {counted(len(missing), 'word')}", "bold")
    return [heading, *terminal.wrap(text, "  ")]
