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
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import counted

_PROTOCOL = "Give the grid's rows, then a count, then that many words."
_NUMBER = re.compile("[0-9]{1,9}")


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
        grid, words = _from_standard_input(rules.over(), qu, encoding)
    elif words:
        grid = board_from(board, rules, qu=qu, encoding=encoding, time_limit=time_limit)
    else:
        raise click.UsageError("Give at least one WORD after the board.")

    if not as_json and console.is_terminal(sys.stderr):
        # The board goes to standard error, so that standard output holds nothing but the answers.
        click.echo("\n".join(box(grid, console.terminal(sys.stderr))), err=True)
    tracer = Tracer(grid, Deadline(time_limit))
    for typed in words:
        word = fold(typed.strip(), grid.shape.rules.language)
        if not all(map(is_letter, word)):
            console.note(f"{quoted(typed)} is not just letters, so no path can spell it")
        cells = tracer.trace(word)
        if as_json:
            path = grid.path(cells) if cells else None
            console.show_json({"word": word, "found": path is not None, "path": path})
        else:
            console.show("true" if cells else "false")


def _from_standard_input(rules: Rules, qu: bool, encoding: str | None) -> tuple[Grid, tuple[str, ...]]:
    if console.is_terminal(sys.stdin):
        console.note(f"{_PROTOCOL} End with Ctrl-D.")
    with located(source=source_name(STANDARD_INPUT)):
        data = read_bytes(STANDARD_INPUT, limits.WORD_LIST_BYTES, "input")
        text = decode(data, rules.language, encoding)
        tokens = text.split()
        count_at = _place_of_count(tokens)
        rows = tokens[:count_at]
        words = tokens[count_at + 1 :]
        return read_board(_board_text(text, rows, len(words)), rules, qu=qu), tuple(words)


def _place_of_count(tokens: list[str]) -> int:
    """Rows may be digits too, so the count is the first number that matches what follows it."""
    places = [place for place in range(1, len(tokens)) if _NUMBER.fullmatch(tokens[place])]
    if not places:
        raise InputError("there is no count of words after the grid", fix=_PROTOCOL)
    for place in places:
        if int(tokens[place]) == len(tokens) - place - 1:
            return place
    count, *words = tokens[places[0] :]
    cause = f"the count is {count}, but it is followed by {counted(len(words), 'word')}"
    raise InputError(cause, fix=_PROTOCOL)


def _board_text(text: str, rows: list[str], word_count: int) -> str:
    """Each token before the count is a row, unless some are single tiles. Then each line is a row."""
    tiles_are_spaced = len(rows) > 1 and any(letter_count(row) == 1 for row in rows)
    if tiles_are_spaced:
        before_count, *_ = text.rsplit(maxsplit=word_count + 1)
        return before_count
    board = "/".join(rows)
    if board.isalnum():
        console.note(f"read the grid as one row, {quoted(board)}")
        return f"{board}/"
    return board
