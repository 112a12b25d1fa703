"""A packed grid, as text and as data."""

from reconstruct.author.pack import Packing
from reconstruct.render.data import Data, words_data
from reconstruct.render.terminal import Terminal, box, rules_text, word_lines
from reconstruct.text.phrases import counted

_MOST_MISSING_SHOWN = 300
_CLAIMS = {
    (False, True): "optimal: at this size, no {grid} scores more.",
    (False, False): "This is the best that was found; a better grid may exist.",
    (True, True): "optimal: no smaller {grid} holds every word.",
    (True, False): "This is the smallest that was found; a smaller grid may exist.",
}


def packing_data(packing: Packing) -> Data:
    return {
        "grid": packing.grid.rows,
        "words": words_data(packing.words),
        "score": packing.score,
        "missing": packing.missing,
        "optimal": packing.optimal,
        "blocked": packing.blocked,
    }


def packing_text(packing: Packing, scoring: str, smallest: bool, clean: bool, terminal: Terminal) -> str:
    """`clean` says that blocked words were kept out, which narrows what is proved."""
    claim = _CLAIMS[smallest, packing.optimal].format(grid="grid free of blocked words" if clean else "grid")
    totals = f"Score: {packing.score:,} by {scoring}, from {counted(len(packing.words), 'word')}"
    lines = [
        *box(packing.grid, terminal),
        terminal.paint(rules_text(packing.grid.shape), "dim"),
        "",
        terminal.paint(totals, "bold"),
        terminal.paint(claim, "green" if packing.optimal else "yellow"),
        *([""] if packing.words else []),
        *word_lines(packing.words, terminal),
    ]
    if missing := packing.missing:
        more = len(missing) - _MOST_MISSING_SHOWN
        text = " ".join(missing[:_MOST_MISSING_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
        lines += [
            "",
            terminal.paint(f"Did not fit: {counted(len(missing), 'word')}", "bold"),
            *terminal.wrap(text, "  "),
        ]
    return "\n".join(lines)
