"""The one definition of a letter: what a reader of the script sees as one, and so what one tile shows.

That is a grapheme cluster of Unicode. In English it is a single character, but the Hindi किताब has five
characters and three letters: कि, ता and ब. So `len(word)`, `set(word)` and `word[::-1]` are not about
letters, and neither is `tile in word`. Use the functions here instead.

A path spells a word when its tiles, joined, are that word. Code that only matches tiles against a word,
as the trie and the tracer do, may therefore go character by character.
"""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern


def letters_of(text: str) -> list[str]:
    """The letters of `text`, in order."""
    if text.isascii():
        return list(text)
    return unicode_pattern(r"\X").findall(text)


def pieces_of(text: str, kept_whole: str) -> list[str]:
    """The letters of `text`, except that whatever matches the pattern `kept_whole` stays in one piece."""
    if text.isascii():
        return re.findall(f"{kept_whole}|.", text)
    return unicode_pattern(rf"{kept_whole}|\X").findall(text)


def letter_count(text: str) -> int:
    """The length of a word or a tile, as its readers would count it."""
    return len(text) if text.isascii() else len(letters_of(text))


def has_joining_characters(text: str) -> bool:
    """Whether any of these characters joins the one before it to make a letter, as a vowel sign does."""
    return not text.isascii() and any(letter_count(f"A{character}") == 1 for character in set(text))


def backwards(word: str) -> str:
    """The word with its letters in the opposite order. Each letter keeps its marks."""
    return "".join(reversed(letters_of(word)))


def is_alphabetic(text: str) -> bool:
    """Like `str.isalpha`, but a letter may carry marks, such as the vowel signs of Hindi and Thai."""
    if text.isalpha():
        return True
    return not text.isascii() and unicode_pattern(r"\p{L}[\p{L}\p{M}]*").fullmatch(text) is not None


@cache
def unicode_pattern(pattern: str) -> "Pattern[str]":
    """A pattern of the `regex` package. Importing that takes 20 ms, which ASCII text never has to pay."""
    import regex

    return regex.compile(pattern)
