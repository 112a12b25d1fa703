"""The small values of a clue file, read from its nodes: text, truth, numbers, lists and keys."""

import re
from collections.abc import Collection

from reconstruct import limits
from reconstruct.errors import InputError, did_you_mean, one_of, quoted
from reconstruct.puzzle.document import Node

_QUOTES = "\"'“”‘’"
GAPS = re.compile(r"[\s,;]+")
"""What people put between the words or tiles of a list that they type as text."""
TRUTH = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


def text(node: Node, name: str) -> str:
    if not isinstance(node.value, str):
        node.refuse(f"{name} takes one value, not a list or a mapping", "If it is text, put it in quotes.")
    return node.value.strip()


def unquoted(typed: str) -> str:
    """Without the quotation marks that YAML does not know, such as a word processor's."""
    return typed[1:-1] if len(typed) > 2 and typed[0] in _QUOTES and typed[-1] in _QUOTES else typed


def name_of(node: Node, name: str) -> str:
    """Text that may not be empty."""
    if not (typed := unquoted(text(node, name))):
        node.refuse(f"{name} has no value", f"Write it after `{name}: `.")
    return typed


def word_or_phrase(node: Node, name: str) -> str:
    """A phrase must be in quotes, so that a forgotten comma does not join two words."""
    typed = name_of(node, name)
    is_quoted = node.is_quoted or typed != text(node, name)
    if GAPS.search(typed.replace(" ", "") if is_quoted else typed):
        fix = "Give each word its own entry, or put a phrase in quotes."
        node.refuse(f"{quoted(typed)} is more than one word", fix)
    return typed


def names(node: Node, name: str) -> list[str]:
    """One name, or a list of them."""
    if not isinstance(node.value, list):
        return [name_of(node, name)]
    if not node.value:
        node.refuse(f"{name} is an empty list", "Name at least one.")
    return [name_of(item, name) for item in node.value]


def truth(node: Node, name: str) -> bool:
    typed = name_of(node, name)
    if typed.lower() not in TRUTH:
        node.refuse(f"{name} must be true or false, not {quoted(typed)}", did_you_mean(typed.lower(), TRUTH))
    return TRUTH[typed.lower()]


def number(node: Node, name: str, least: int) -> int:
    typed = name_of(node, name)
    if not re.fullmatch("[0-9]{1,9}", typed) or int(typed) < least:
        node.refuse(f"{name} must be a whole number from {least} up, not {quoted(typed)}")
    return int(typed)


def items(node: Node, name: str, example: str) -> list[Node]:
    if node.value == "":
        return []
    if not isinstance(node.value, list):
        node.refuse(f"{name} must be a list", f"Begin each entry with a dash, as in `- {example}`.")
    return node.value


def mapping(node: Node, name: str, example: str) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        squeezed = isinstance(node.value, str) and re.search(r"\w:\S", node.value)
        fix = "Put a space after each colon." if squeezed else f"Write it like `{example}`."
        node.refuse(f"{name} must be made of `key: value` pairs", fix)
    return node.value


def fields(node: Node, name: str, known: Collection[str], example: str) -> dict[str, Node]:
    """A mapping, all of whose keys are known."""
    pairs = mapping(node, name, example)
    for key, value in pairs.items():
        if key not in known:
            fix = fix_for_key(key, value, known)
            raise InputError(f"unknown key {quoted(key)} in {name}", fix=fix, line=value.key_line)
    return pairs


def fix_for_key(key: str, value: Node, known: Collection[str]) -> str:
    """What to do about a key that is not known. Some slips in YAML turn a value into a key."""
    if ":" in key:
        return "Put a space after the colon."
    name, _, rest = key.rpartition("-")
    if value.value == "" and name in known:
        return f"Write `{name}: {rest}`."
    if value.value == "" and not did_you_mean(key, known):
        return "A list of values needs brackets, as in [A, B]."
    return one_of(key, known)


def refuse_too_many_words(count: int, line: int | None) -> None:
    if count > limits.CLUE_WORDS:
        raise InputError(f"there are more words than the limit of {limits.CLUE_WORDS:,}", line=line)
