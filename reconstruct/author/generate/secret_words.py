"""Picking the long word that a grid is built around, and that a solver discovers at the end.

A sheet gives only the secret's length. So a fair secret is the one everyday word of that length in its grid.
"""

from collections.abc import Collection, Iterable

from reconstruct.author.clue_words import PlacedWord
from reconstruct.author.generate.request import Request
from reconstruct.author.word_forms import gives_away
from reconstruct.board.grid import Grid
from reconstruct.text.letters import letter_count, letters_of

_SHORTEST = 6
"""A shorter word is no discovery, and a grid has too many of them for one to stand out."""
_LONG = range(8, 11)
"""The lengths that a grid is built around, where there is room. Longer words are few, and mostly dull."""
_SHARE_OF_THE_GRID = 2 / 3
"""A word that takes more of the cells leaves too few other words to be the clues."""


def long_word(request: Request, letters: Collection[str] = ()) -> str | None:
    """A random long word that repeats no letter, if the grid has room for one and the dictionary has one.

    If there are `letters`, it uses no others. Seeds that are near each other get different words.
    """
    room = int(request.cells * _SHARE_OF_THE_GRID)
    # A word that takes all the room is a last resort, for a grid that is too small for a long one.
    lengths = [length for length in _LONG if length < room] or range(_SHORTEST, room + 1)
    if not lengths:
        return None
    # The dictionary's common letters are those that the rest of the grid will be filled from.
    allowed = set(letters or request.words.letters)
    for word in request.words.sample(request.random, lengths, turn=request.seed):
        its_letters = letters_of(word)
        fits = len(set(its_letters)) == len(its_letters) and allowed.issuperset(its_letters)
        if fits and request.words.is_root(word) and not request.blocked.within(word):
            return word
    return None


def secret_on(grid: Grid, request: Request) -> str | None:
    """The longest fair secret of a grid that was built around the setter's words, or is the setter's own."""
    everyday = request.words.everyday_on(grid, request.deadline)
    fair = [
        entry.word
        for entry in everyday
        if entry.appeal > 0
        and letter_count(entry.word) >= _SHORTEST
        and not decoys(entry.word, everyday)
        and not any(gives_away(word, [entry.word]) for word in request.theme)
    ]
    return max(fair, key=letter_count, default=None)


def decoys(secret: str, everyday: Iterable[PlacedWord]) -> list[str]:
    """The other everyday words of a grid that would fill the secret's blanks."""
    length = letter_count(secret)
    return [entry.word for entry in everyday if letter_count(entry.word) == length and entry.word != secret]
