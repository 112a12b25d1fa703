"""The `check` command."""

import re
import sys

import click

from reconstruct import limits
from reconstruct.board.grid import Grid, is_letter
from reconstruct.board.reader import read_board
from reconstruct.board.shape import Rules
from reconstruct.board.trace import Tracer
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_from
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, located, quoted
from reconstruct.render.terminal import box
from reconstruct.storage.files import STANDARD_INPUT, read_bytes, source_name
from reconstruct.text.decoding import decode
from reconstruct.text.language import fold
from reconstruct.text.phrases import counted

_PROTOCOL = "Give the grid's rows, then a count, then that many words."


@click.command(
    "check",
    epilog="""\b
Examples:
  reconstruct check MPLR/DSDA/HNEO/SHTY ardent dead
  reconstruct check OLR/HFC/GTN colt --wrap --json
  echo "CA TS 2 CATS DOG" | reconstruct check""",
)
@click.argument("board", type=options.FILE, required=False)
@click.argument("words", nargs=-1, metavar="[WORD]...")
@options.qu
@options.rules
@options.encoding
@options.time_limit()
@options.as_json
def command(
    board: str | None,
    words: tuple[str, ...],
    qu: bool,
    rules: options.RuleFlags,
    encoding: str | None,
    time_limit: float,
    as_json: bool,
) -> None:
    """Print true or false for each WORD: can it be traced on BOARD? No dictionary is used.

    With no arguments, standard input holds the grid's rows, a count N, and N words.
    """
    if board is None:
        if console.is_terminal(sys.stdin):
            console.note(f"{_PROTOCOL} End with Ctrl-D.")
        with located(source=source_name(STANDARD_INPUT)):
            data = read_bytes(STANDARD_INPUT, limits.WORD_LIST_BYTES, "input")
            grid, words = _read_protocol(decode(data, rules.over().language, encoding), rules.over(), qu)
    elif words:
        grid = board_from(board, rules, qu=qu, encoding=encoding, time_limit=time_limit)
    else:
        raise click.UsageError("Give at least one WORD after the board.")

    if not as_json and console.is_terminal(sys.stderr):  # beside the answers, not among them
        click.echo("\n".join(box(grid, console.terminal(sys.stderr))), err=True)
    tracer = Tracer(grid, Deadline(time_limit))
    for typed in words:
        word = fold(typed.strip(), grid.shape.rules.language)
        if not all(map(is_letter, word)):
            console.note(f"{quoted(typed)} is not just letters, so no path can spell it")
        cells = tracer.trace(word)
        if as_json:
            console.show_json({"word": word, "found": bool(cells), "path": cells and grid.path(cells)})
        else:
            console.show("true" if cells else "false")


def _read_protocol(text: str, rules: Rules, qu: bool) -> tuple[Grid, tuple[str, ...]]:
    """Rows may be digits too, so the count is the first number that matches what follows it."""
    tokens = text.split()
    numbers = [index for index, token in enumerate(tokens) if index and re.fullmatch("[0-9]{1,9}", token)]
    if not numbers:
        raise InputError("there is no count of words after the grid", fix=_PROTOCOL)
    count_at = next((index for index in numbers if int(tokens[index]) == len(tokens) - index - 1), None)
    if count_at is None:
        following = counted(len(tokens) - numbers[0] - 1, "word")
        raise InputError(
            f"the count is {tokens[numbers[0]]}, but it is followed by {following}", fix=_PROTOCOL
        )
    rows, words = tokens[:count_at], tokens[count_at + 1 :]
    tiles_are_spaced = len(rows) > 1 and any(len(row) == 1 for row in rows)
    board = text.rsplit(maxsplit=len(words) + 1)[0] if tiles_are_spaced else "/".join(rows)
    if board.isalnum():
        console.note(f"read the grid as one row, {quoted(board)}")
        board += "/"
    return read_board(board, rules, qu=qu), tuple(words)
