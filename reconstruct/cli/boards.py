"""The BOARD argument: typed text, a file with a board in it, or a clue file to be solved first.

The reader of clue files and the solver are imported only when they are needed, so that a board is quick.
"""

import json
import os
import re
from typing import TYPE_CHECKING

from reconstruct import limits
from reconstruct.board.grid import Grid
from reconstruct.board.reader import board_in_json, read_board, with_qu
from reconstruct.cli import console
from reconstruct.cli.options import RuleFlags
from reconstruct.errors import InputError, OutOfTime, located
from reconstruct.storage.files import STANDARD_INPUT, read_bytes, source_name
from reconstruct.text.decoding import decode

if TYPE_CHECKING:
    from reconstruct.puzzle.clues import Puzzle

_LIKE_A_FILE = re.compile(
    r"""
    ^[~/]                           # It starts at the home folder or at the root,
    | ^\.+/                         # or at this folder or its parent;
    | \\                            # or it has a backslash, as on Windows;
    | \w\.[A-Za-z][A-Za-z0-9]{1,4}$ # or it ends in an extension.
    """,
    re.VERBOSE,
)
_LIKE_CLUES = re.compile(
    r"""
    \A\s*\{                                       # The text is one mapping in braces,
    | ^(size|rules|words|absent|clues|grid)[ ]*:  # or a line starts with a clue file's key,
      (
        [ ]+[^\s\#]                               # whose value is on that line,
        | ([ \t]*+(\#.*)?\n)++ [ -]               # or is under it, after any comments.
      )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


def board_from(
    argument: str, flags: RuleFlags, *, qu: bool = False, encoding: str | None = None, time_limit: float = 60
) -> Grid:
    """The board that the argument stands for. For a clue file, that is its only answer."""
    given = board_or_clues(argument, flags, qu=qu, encoding=encoding)
    if isinstance(given, Grid):
        return given
    with located(source=source_name(argument)):
        grid = _only_answer(given, argument, flags.language, encoding, time_limit)
    grid = grid.with_rules(flags.over(grid.shape.rules))
    return with_qu(grid) if qu else grid


def board_or_clues(
    argument: str, flags: RuleFlags, *, qu: bool = False, encoding: str | None = None
) -> Grid | bytes:
    """The board that is typed or is in the file named; or else the contents of a clue file, still unread."""
    rules = flags.over()
    if not _names_a_file(argument):
        return read_board(argument, rules, qu=qu, note=console.note)
    with located(source=source_name(argument)):
        if argument.lower().removesuffix(".gz").endswith((".yaml", ".yml")):
            return read_bytes(argument, limits.CLUE_FILE_BYTES, "clue file")
        data = read_bytes(argument, limits.BOARD_BYTES, "board")
        try:
            text = decode(data, rules.language, encoding)
            if _LIKE_CLUES.search(text) and not _is_json_board(text):
                return data
            return read_board(text, rules, qu=qu, note=console.note)
        except InputError:
            if _reads_as_clues(data, argument, flags.language, encoding):
                return data
            raise


def refuse_board_options(puzzle: "Puzzle", flags: RuleFlags, qu: bool) -> None:
    """A clue file that is printed or played has its own rules, which the command line may not change."""
    own = puzzle.shape.rules
    if qu or flags._replace(language=None).over(own) != own:
        cause = "--revisit, --wrap, --moves and --qu are for a board, and this is a clue file"
        raise InputError(cause, fix="Change the file's own `rules` or `grid`.")


def _reads_as_clues(data: bytes, file: str, language: str | None, encoding: str | None) -> bool:
    """A clue file need not look like one: its keys may be quoted or indented."""
    from reconstruct.storage.clue_files import puzzle_from

    try:
        puzzle_from(data, file, language, encoding)
    except InputError:
        return False
    return True


def _names_a_file(argument: str) -> bool:
    """Whether it is one or was meant to be, so that a mistyped name is not read as letters."""
    if argument == STANDARD_INPUT or os.path.lexists(argument):
        return True
    folder, slash, _ = argument.partition("/")
    if slash and os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return True
    return _LIKE_A_FILE.search(argument) is not None


def _is_json_board(text: str) -> bool:
    """A clue file may be JSON with a `grid` too, but has no keys other than its own."""
    from reconstruct.puzzle.reader import KEYS

    if board_in_json(text) is None:
        return False
    return not set(json.loads(text)).issubset(KEYS)


def _only_answer(
    data: bytes, file: str, language: str | None, encoding: str | None, time_limit: float
) -> Grid:
    from reconstruct.api.solving import solve
    from reconstruct.solver.verdict import Verdict
    from reconstruct.storage.clue_files import puzzle_from

    puzzle = puzzle_from(data, file, language, encoding)
    with console.Progress("Solving the clue file"):
        result = solve(puzzle, time_limit=time_limit)
    if result.grid and result.verdict.is_one_answer:
        return result.grid
    if result.verdict in (Verdict.FOUND, Verdict.UNDECIDED):
        raise OutOfTime
    cause = f"a clue file used as a board must have one answer, and this one's verdict is {result.verdict}"
    raise InputError(cause, fix="`reconstruct review` says what to change.")
