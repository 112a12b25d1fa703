"""The fields of a request's JSON object, each checked for its type."""

from typing import TypeVar

from flask import request
from werkzeug.exceptions import BadRequest

from reconstruct.errors import InputError

T = TypeVar("T")

_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def field(name: str, kind: type[T], default: T | None = None) -> T:
    value = _body().get(name, default)
    if not isinstance(value, kind):
        raise InputError(f"the request's {name} must be {_KINDS[kind]}")
    return value


def has_field(name: str) -> bool:
    return name in _body()


def texts(name: str) -> list[str]:
    """A list of text, which is empty if it was left out."""
    values: list[str] = field(name, list, [])
    if not all(isinstance(value, str) for value in values):
        raise InputError(f"the request's {name} must be a list of text")
    return values


def _body() -> dict[str, object]:
    try:
        body = request.get_json()
    except (BadRequest, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise InputError("the request is not a JSON object")
    return body
