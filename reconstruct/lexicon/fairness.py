"""Spellings that it is unfair to set: variants, and those on which Americans and Britons differ.

The bundled dictionary holds GASOLENE, COLOR and COLOUR, and rates each as an everyday word. That suits a
player who finds one, but not a solver who is set one.
"""

from functools import cache
from pathlib import Path

from reconstruct.lexicon.trie import UNRATED, Lexicon

DISPUTED_SPELLINGS = Path(__file__).parent / "data" / "disputed-spellings.txt"
"""It is made by scripts/build_disputed_spellings.py."""


def is_disputed(word: str, lexicon: Lexicon) -> bool:
    """Whether a solver might spell this word of the lexicon in another way.

    Only the bundled English words are judged. The words of a user's own list are the user's choice.
    """
    if lexicon.language != "en" or word not in _disputed_spellings():
        return False
    return lexicon.level(word) != UNRATED


@cache
def _disputed_spellings() -> frozenset[str]:
    lines = DISPUTED_SPELLINGS.read_text("utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
