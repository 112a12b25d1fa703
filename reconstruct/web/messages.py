"""An error as the page shows it."""

import logging

from werkzeug.exceptions import HTTPException

from reconstruct.errors import InputError, OutOfTime
from reconstruct.render.data import Data


def failure(error: Exception) -> tuple[Data, int]:
    """The reply, and its HTTP status."""
    match error:
        case InputError():
            return {"error": _sentence(error)}, 400
        case OutOfTime():
            return {"error": "Time ran out before there was an answer."}, 422
        case HTTPException():
            return {"error": error.description}, error.code or 400
    logging.getLogger(__name__).error("A request failed", exc_info=error)
    return {"error": "Something went wrong in reconstruct. Its terminal has the details."}, 500


def _sentence(error: InputError) -> str:
    """A message that starts with a file's name keeps its case. A fix brings its own full stop."""
    text = str(error)
    if not error.source:
        text = text[:1].upper() + text[1:]
    return text if error.fix else f"{text}."
