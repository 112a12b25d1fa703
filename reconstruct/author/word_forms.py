"""Which words are too alike to be set together, judged by their English spelling."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from reconstruct.text.letters import backwards

INFLECTIONS = ("S", "ES", "ED", "ING", "EST")
_DERIVATIONS = (
    "ER", "OR", "Y", "LY", "AL", "EN", "FUL", "ISH", "ION", "IVE", "IST", "ITY", "OUS", "ABLE", "LESS",
    "MENT", "NESS",
)  # fmt: skip
_PREFIXES = ("UN", "RE", "IN", "IM", "DIS", "MIS")
_SHORTEST_STEM = 3
"""Shorter stems are accidents of spelling, such as the TH of THING."""
_SHARED_START = 4
"""Words that start with as many of the same letters look related, whether or not they are."""
_TELLING_RUN = 4
"""A clue that shares so many letters in a row with the secret spells out half of it."""
_WORDS_REMEMBERED = 4096
"""More than the words that are met while one grid is laid."""


def is_new(word: str, others: Iterable[str]) -> bool:
    return not any(are_akin(word, other) for other in others)


def gives_away(word: str, secrets: Iterable[str]) -> bool:
    """Whether the word shares a stem or a run of letters with a secret, or one lies within the other."""
    runs = [word[start : start + _TELLING_RUN] for start in range(len(word) - _TELLING_RUN + 1)]
    for secret in secrets:
        is_reversed_part = backwards(word) in secret or backwards(secret) in word
        if is_reversed_part or any(run in secret for run in runs) or are_akin(word, secret):
            return True
    return False


def are_akin(one: str, other: str) -> bool:
    """Whether two words may share a stem, as BAKE and BAKER or SING and SANG do. It errs towards yes."""
    return (
        one in other
        or other in one
        or one[:_SHARED_START] == other[:_SHARED_START]
        or _skeleton(one) == _skeleton(other)
        or not stems(one).isdisjoint(stems(other))
    )


@lru_cache(maxsize=_WORDS_REMEMBERED)
def stems(word: str) -> frozenset[str]:
    """The word, and whatever it may have been made from. Not all of them are real words."""
    forms = {word, *bases(word, INFLECTIONS)}
    forms |= {base for form in forms for base in bases(form, _DERIVATIONS)}
    forms |= {form.removeprefix(prefix) for form in forms for prefix in _PREFIXES}
    return frozenset(form for form in forms if len(form) >= _SHORTEST_STEM or form == word)


def bases(word: str, endings: Iterable[str]) -> Iterator[str]:
    """What the word would be without one of the endings."""
    for ending in endings:
        base = word.removesuffix(ending)
        if base == word or len(base) < 2:
            continue
        yield base
        if ending.startswith(tuple("AEIOUY")):
            yield base + "E"  # BAKING is from BAKE.
        if base[-1] == base[-2]:
            yield base[:-1]  # HOPPED is from HOP.
        if base.endswith("I"):
            yield base[:-1] + "Y"  # TRIES is from TRY.


@lru_cache(maxsize=_WORDS_REMEMBERED)
def _skeleton(word: str) -> str:
    """The first letter and the later consonants, which SING, SANG and SONG have in common."""
    first, rest = word[0], word[1:]
    return first + "".join(letter for letter in rest if letter not in "AEIOU")
