"""The errors that the product raises on purpose, and help with wording them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

Note = Callable[[str], object]
"""A function that is called with each warning: something that the user should know, but that is no error."""

_LONG_WORD = 7
"""With so many letters, a word can lose two and still be told from every other name."""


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
    """A question naming the choice that this is likely to be a misspelling of, if there is one."""
    from difflib import get_close_matches

    likely = [choice for choice in choices if _is_misspelling(typed, choice)]
    nearest = get_close_matches(typed, likely, n=1, cutoff=0)
    return f"Did you mean {nearest[0]}?" if nearest else None


def _is_misspelling(typed: str, name: str) -> bool:
    """Each word is judged by itself, since `max-length` is close to `min-length` only as a whole."""
    typed_words, words = typed.split("-"), name.split("-")
    if len(typed_words) == len(words):
        return all(map(_is_near, typed_words, words))
    is_cut_short = len(typed_words) > 1 and typed_words == words[:-1]
    return is_cut_short or _is_near("".join(typed_words), "".join(words))


def _is_near(typed: str, word: str) -> bool:
    """One letter is wrong, extra, missing or moved. A long word may lack two, but `un` makes another word."""

    def with_one_dropped(text: str) -> set[str]:
        return {text, *(text[:at] + text[at + 1 :] for at in range(len(text)))}

    shortened = with_one_dropped(word)
    if len(word) >= _LONG_WORD:
        shortened = shortened.union(*map(with_one_dropped, shortened))
    return abs(len(typed) - len(word)) <= 2 and not shortened.isdisjoint(with_one_dropped(typed))


def one_of(typed: str, choices: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest choice, or else all of them."""
    names = list(choices)
    return did_you_mean(typed, names) or f"Use one of: {', '.join(names)}."


def quoted(text: str, limit: int = 40) -> str:
    """The user's text, made short and safe enough to stand in a message."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
