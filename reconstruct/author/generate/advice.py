"""What a setter could change when the words do not fit. Each remedy is tried before it is offered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reconstruct.author.generate.failures import Misfit
from reconstruct.author.generate.fitting import clean_grid, puzzle_of
from reconstruct.author.generate.request import Request
from reconstruct.author.generate.styles.style import Style
from reconstruct.errors import InputError, OutOfTime
from reconstruct.text.phrases import capital, listed

_TRIAL_SECONDS = 3.0
"""A remedy that takes longer than this to confirm would be slow to use as well."""
_TRIAL_SHARE = 1 / 4
"""Of the time that is left, so that one slow trial leaves time for the others."""
_LARGER_SIZES = 5
"""That goes from 4x4 to 6x7, beyond which the setter would hardly call it the same puzzle."""


def advice_for(misfit: Misfit, style: Style, request: Request) -> str:
    """A sentence that gives the changes which were seen to work."""
    remedies = [_fewer_words(misfit.words, style, request), _more_room(misfit.words, style, request)]
    last_resort = "give fewer words" if misfit.is_proved else "allow more time"
    return capital(", or ".join(filter(None, remedies)) or last_resort) + "."


def _fewer_words(words: Sequence[str], style: Style, request: Request) -> str | None:
    culprits = []
    for word in request.theme:
        others = [other for other in words if other != word]
        if _fit(others, style, request):
            culprits.append(word)
    if len(culprits) == 1:
        return f"leave out {culprits[0]}"
    if culprits:
        return f"leave out any one of {listed(culprits, 'or')}"

    kept: list[str] = []
    for word in words:
        if _fit([*kept, word], style, request):
            kept.append(word)
    dropped = [word for word in words if word not in kept]
    return f"leave out {listed(dropped)}" if kept and dropped else None


def _more_room(words: Sequence[str], style: Style, request: Request) -> str | None:
    if style.letters:
        return "use the logic style"
    for larger in _larger(style, request):
        if _fit(words, style, larger):
            return f"use size {larger.shape}"
    return None


def _fit(words: Sequence[str], style: Style, request: Request) -> bool:
    """Whether a clean grid for the words is soon found."""
    seconds = min(_TRIAL_SECONDS, request.deadline.remaining * _TRIAL_SHARE)
    # A word that is left out no longer excuses a blocked word that lies within it.
    request = replace(request, theme=tuple(words), secret=())
    try:
        grid = clean_grid(request, puzzle_of(request, words, style.letters), request.deadline.sooner(seconds))
    except OutOfTime:
        return False
    return grid is not None


def _larger(style: Style, request: Request) -> Iterator[Request]:
    """The request on ever larger and squarer shapes, as far as its style allows."""
    for _ in range(_LARGER_SIZES):
        shape = request.shape
        if shape.rows < shape.columns:
            request = replace(request, shape=replace(shape, rows=shape.rows + 1))
        else:
            request = replace(request, shape=replace(shape, columns=shape.columns + 1))
        try:
            style.check(request)
        except InputError:
            return
        yield request
