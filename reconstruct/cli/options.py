"""Options that several commands share, so that each is spelled and explained once."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

import click

from reconstruct.board.shape import MOVES, MoveSet, Rules
from reconstruct.lexicon.source import LINES, Lines
from reconstruct.text.language import language_code

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(allow_dash=True, readable=False)
"""Completes as a file name, and leaves saying what is wrong with it to the readers."""
_MOST_WORKERS = 256
"""Each may be a process, so a mistyped number must not start thousands."""


class RuleFlags(NamedTuple):
    """The rules given on the command line. None leaves a rule as it was."""

    revisit: bool | None = None
    wrap: bool | None = None
    moves: MoveSet | None = None
    language: str | None = None

    def over(self, rules: Rules | None = None) -> Rules:
        """The given rules, or else the default ones, as these flags change them."""
        changes: dict[str, Any] = {key: value for key, value in self._asdict().items() if value is not None}
        return replace(rules or Rules(), **changes)


def _language_code(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    return None if typed is None else language_code(typed)


def _known_encoding(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    try:
        "".encode(typed or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter(f"{typed!r} is not a known encoding, such as cp1250 or koi8-r.") from None
    return typed


def _a_number(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("it must be a number of seconds.")
    return seconds


as_json = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object per input, one to a line."
)
encoding = click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="Read the files in this encoding: cp1250, koi8-r...  [default: detected]",
)
language = click.option(
    "--language",
    metavar="CODE",
    callback=_language_code,
    help="Fold case and accents as in this language: de, es, tr...",
)
qu = click.option("--qu", is_flag=True, help="Read each Q as a QU tile.")
seed = click.option(
    "--seed", type=int, default=0, metavar="N", help="Start the search from this random seed."
)
workers = click.option(
    "--workers",
    type=click.IntRange(1, _MOST_WORKERS),
    metavar="N",
    help="Cores to use.  [default: all that are available]",
)


def dictionary(command: F) -> F:
    """Add --dictionary, and --lines, which the readers of word lists get from `chosen_lines`."""
    file_option = click.option(
        "--dictionary", type=FILE, metavar="FILE", help="A word list to use in place of the bundled one."
    )
    lines_option = click.option(
        "--lines",
        type=click.Choice(LINES, case_sensitive=False),
        expose_value=False,
        callback=_keep_lines,
        help="Read a plain line of a word list as one entry, or its first word, or all.  [default: judged]",
    )
    return file_option(lines_option(command))


def _keep_lines(context: click.Context, _option: click.Parameter, lines: Lines | None) -> None:
    context.meta["lines"] = lines


def chosen_lines() -> Lines | None:
    """The --lines of the command that is running."""
    return click.get_current_context().meta.get("lines")


def min_length(default: int | None, shown: str | bool = True) -> Callable[[F], F]:
    """`shown` may describe a default that is not one number."""
    return click.option(
        "--min-length",
        type=click.IntRange(1),
        default=default,
        show_default=shown,
        metavar="N",
        help="Leave out shorter words.",
    )


def time_limit(default: float = 60, help_text: str = "Stop after this long.") -> Callable[[F], F]:
    return click.option(
        "--time-limit",
        type=click.FloatRange(0),
        default=default,
        show_default=True,
        metavar="SECONDS",
        callback=_a_number,
        help=help_text,
    )


def rules(command: F) -> F:
    """Add --revisit, --wrap, --moves and --language, which reach the command as `rules: RuleFlags`."""

    @click.option("--revisit/--no-revisit", default=None, help="Whether a path may return to a cell.")
    @click.option("--wrap/--no-wrap", default=None, help="Whether a move off an edge enters on the far side.")
    @click.option("--moves", type=click.Choice(list(MOVES), case_sensitive=False), help="How a path moves.")
    @language
    @wraps(command)
    def gathered(**options: Any) -> Any:
        flags = {name: options.pop(name) for name in RuleFlags._fields}
        return command(rules=RuleFlags(**flags), **options)

    return cast(F, gathered)
