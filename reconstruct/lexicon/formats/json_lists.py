"""Word lists in JSON: a list of words or of records, or an object that holds one."""

import json
import re
from collections.abc import Iterator

from reconstruct.errors import InputError, quoted
from reconstruct.lexicon.formats.item import Item
from reconstruct.lexicon.formats.tables import WORD_COLUMNS, record

_BEFORE_JSON = re.compile(
    r"""
    ( \s* (```|//) .* \n )*  # Any Markdown fence and comments,
    \s* (?= [\[{] )          # up to the opening bracket.
    """,
    re.VERBOSE,
)
_OPENS_AN_OBJECT = re.compile(r"[\s\[]*\{")
_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")
"""JSON forbids it, but a list that was copied from a program often has one."""
_KEYS_OF_WORDS = ("words", "wordlist")
_KEYS_ABOUT_THE_LIST = ("name", "title", "description", "source", "language", "version", "count")
_LONGEST_WEIGHT = 40
"""The value of a key may be a whole definition, which need not be kept."""


def items(text: str, suffix: str) -> list[Item] | None:
    """None if it is not JSON. Plain text may also open with a bracket, as `[Animals]` does."""
    opening = _BEFORE_JSON.match(text)
    if not opening:
        return None
    body = _TRAILING_COMMA.sub("", text[opening.end() :].rstrip("`\n"))
    try:
        return list(_items_in(json.loads(body, parse_int=float)))
    except (json.JSONDecodeError, RecursionError) as error:
        if suffix == ".json" or _OPENS_AN_OBJECT.match(body):
            raise InputError("this is not valid JSON", line=getattr(error, "lineno", None)) from None
        return None


def _items_in(value: object, remark: str = "") -> Iterator[Item]:
    match value:
        case str():
            yield Item(None, value.strip(), remark=remark)
        case list():
            for element in value:
                yield from _items_in_element(element, remark)
        case dict():
            yield from _items_in_object(value)
        case _:
            yield Item(None, str(value), skipped_as="not text")


def _items_in_element(element: object, remark: str) -> Iterator[Item]:
    """Inside a list, a pair is a word with its weight, and an object is a record."""
    match element:
        case [str(word), float(weight)]:
            yield Item(None, word, str(weight), remark=remark)
        case dict() if not _keys_of_words(element):
            yield _item_of_record(element)
        case _:
            yield from _items_in(element, remark)


def _item_of_record(fields: dict[str, object]) -> Item:
    cells = {key.lower(): str(value) for key, value in fields.items() if isinstance(value, str | float)}
    for name in WORD_COLUMNS:
        if name in cells:
            item = record(None, list(cells.values()), names=list(cells))
            return item._replace(remark=f"read the field {name!r} ({{}})")
    raise _unclear(fields)


def _items_in_object(fields: dict[str, object]) -> Iterator[Item]:
    keys = _keys_of_words(fields) or [key for key, value in fields.items() if isinstance(value, list)]
    if not keys:
        for word, value in fields.items():
            yield Item(None, word, str(value)[:_LONGEST_WEIGHT], remark="read the keys ({})")
        return
    if _may_be_keyed_by_words(fields):
        raise _unclear(fields)
    for key in keys:
        yield from _items_in(fields[key], f"read what is under {quoted(', '.join(keys))} ({{}})")


def _keys_of_words(fields: dict[str, object]) -> list[str]:
    holders = (key for key, value in fields.items() if isinstance(value, list | dict))
    return [key for key in holders if key.lower() in _KEYS_OF_WORDS]


def _may_be_keyed_by_words(fields: dict[str, object]) -> bool:
    """In `{"cat": ["feline"], "dog": ["canine"]}`, either the keys or the lists could be meant."""
    has_several_types = len({type(value) for value in fields.values()}) > 1
    if _keys_of_words(fields) and has_several_types:
        return False
    keys = [
        key
        for key, value in fields.items()
        if isinstance(value, list) or key.lower() not in _KEYS_ABOUT_THE_LIST
    ]
    # A single letter or a number only labels a group of words.
    return len(keys) > 1 and any(key[1:].isalpha() for key in keys)


def _unclear(fields: dict[str, object]) -> InputError:
    cause = f"it is unclear where the words are among {quoted(', '.join(fields))}"
    return InputError(cause, fix='Give a list of words, or of records with a "word" field.')
