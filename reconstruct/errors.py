"""The errors that the product raises on purpose, and help with wording them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

Note = Callable[[str], object]
"""A function that is called with each warning: something that the user should know, but that is no error."""


class InputError(ValueError):
    """Input that cannot be used: the cause, the place, and the likely fix."""

    def __init__(
        self, cause: str, *, fix: str | None = None, source: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.fix = fix
        self.source = source
        self.line = line

    def __str__(self) -> str:
        place = self.source
        if self.line is not None:
            place = f"{self.source}:{self.line}" if self.source else f"line {self.line}"
        message = f"{self.cause}. {self.fix}" if self.fix else self.cause
        return f"{place}: {message}" if place else message


class RowError(InputError):
    """A fault in one row of a grid. Rows count from 1."""

    def __init__(self, cause: str, row: int = 1, *, fix: str | None = None) -> None:
        super().__init__(cause, fix=fix)
        self.row = row


class NoGrid(InputError):
    """It is proved that there is no grid, and the work asked for needs one."""


class OutOfTime(Exception):
    """The time limit passed, or the work was cancelled, before there was an answer."""


@contextmanager
def located(*, source: str | None = None, line: int | None = None) -> Iterator[None]:
    """Give this place to any input error raised inside that does not know its own."""
    try:
        yield
    except InputError as error:
        if error.source is None:
            error.source = source
            error.line = error.line or line
        raise


def did_you_mean(typed: str, choices: Iterable[str]) -> str | None:
    """A question naming the nearest choice, if one is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(typed, list(choices), n=1)
    return f"Did you mean {nearest[0]}?" if nearest else None


def one_of(typed: str, choices: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest choice, or else all of them."""
    names = list(choices)
    return did_you_mean(typed, names) or f"Use one of: {', '.join(names)}."


def quoted(text: str, limit: int = 40) -> str:
    """The user's text, made short and safe enough to stand in a message."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
