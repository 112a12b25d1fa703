"""Rebuild a word grid from clues, and prove whether it is the only one.

    >>> import reconstruct
    >>> result = reconstruct.solve(reconstruct.build(grid="CA/T.", words=["CATS"]))
    >>> print(result.verdict, result.grid)
    unique CA/TS

The names in `__all__` are the public API; the modules behind them may change. Each is imported on first
use, so listing a board's words never waits for a solver to load.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reconstruct.api.explaining import explain
    from reconstruct.api.generating import generate
    from reconstruct.api.modelling import Model, build_model
    from reconstruct.api.packing import pack
    from reconstruct.api.printing import to_html, to_svg
    from reconstruct.api.reviewing import review
    from reconstruct.api.solving import solve
    from reconstruct.api.words import find_words, trace
    from reconstruct.author.explain import Explanation, Step
    from reconstruct.author.pack import Packing
    from reconstruct.author.review import Review
    from reconstruct.board.grid import Grid
    from reconstruct.board.reader import read_board
    from reconstruct.board.shape import Rules
    from reconstruct.errors import InputError, NoGrid, OutOfTime
    from reconstruct.lexicon.finder import FoundWord
    from reconstruct.lexicon.trie import Lexicon
    from reconstruct.puzzle.clues import Clue, Puzzle
    from reconstruct.puzzle.writer import dumps
    from reconstruct.solver.verdict import Result, Verdict
    from reconstruct.storage.clue_files import build, load, loads
    from reconstruct.storage.dictionaries import load_dictionary

__version__ = "0.1.0"
__all__ = [
    "Clue",
    "Explanation",
    "FoundWord",
    "Grid",
    "InputError",
    "Lexicon",
    "Model",
    "NoGrid",
    "OutOfTime",
    "Packing",
    "Puzzle",
    "Result",
    "Review",
    "Rules",
    "Step",
    "Verdict",
    "build",
    "build_model",
    "dumps",
    "explain",
    "find_words",
    "generate",
    "load",
    "load_dictionary",
    "loads",
    "pack",
    "read_board",
    "review",
    "solve",
    "to_html",
    "to_svg",
    "trace",
]  # fmt: skip

_HOMES = {
    "api.generating": ("generate",),
    "api.modelling": ("Model", "build_model"),
    "api.reviewing": ("review",),
    "author.review": ("Review",),
    "api.printing": ("to_html", "to_svg"),
    "api.packing": ("pack",),
    "author.pack": ("Packing",),
    "api.words": ("find_words", "trace"),
    "api.explaining": ("explain",),
    "author.explain": ("Explanation", "Step"),
    "board.grid": ("Grid",),
    "board.reader": ("read_board",),
    "board.shape": ("Rules",),
    "errors": ("InputError", "NoGrid", "OutOfTime"),
    "lexicon.finder": ("FoundWord",),
    "lexicon.trie": ("Lexicon",),
    "puzzle.clues": ("Clue", "Puzzle"),
    "puzzle.writer": ("dumps",),
    "solver.verdict": ("Result", "Verdict"),
    "api.solving": ("solve",),
    "storage.dictionaries": ("load_dictionary",),
    "storage.clue_files": ("build", "load", "loads"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
