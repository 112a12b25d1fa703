"""What a mistyped word was likely meant to be."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from reconstruct.author.review.findings import Slip
from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.solver.impossible.nearest import Nearest

_MOST_CORRECTIONS = 8
"""Each costs a search to try, and the later ones are rare words."""


def corrections(
    word: Word, alphabet: Sequence[str], answer: Grid | None, dictionary: Lexicon, deadline: Deadline
) -> list[Word]:
    """What may have been meant, likeliest first.

    Changing a letter turns most real words into others, so unless the answer bears it out, a real word
    is suspected only of having two letters swapped, or of being one letter from a commoner word.
    """
    typed = word.word
    letters = sorted(set("".join(alphabet)))
    swaps = sorted(_swaps(typed), key=dictionary.level)
    edits = sorted(_other_edits(typed, letters), key=dictionary.level)
    if typed in dictionary and not answer:
        level = dictionary.level(typed)
        edits = [edit for edit in edits if len(edit) == len(typed) and dictionary.level(edit) < level]

    guesses = dict.fromkeys([*swaps, *edits])
    words = [replace(word, word=guess) for guess in guesses if guess != typed and guess in dictionary]
    if answer:
        checker = Checker(answer, deadline)
        if checker.holds(word):
            return []
        words = [each for each in words if checker.holds(each)]
    return words[:_MOST_CORRECTIONS]


def slip_in(nearest: Nearest, puzzle: Puzzle, dictionary: Lexicon, deadline: Deadline) -> Slip | None:
    """If the nearest grid lacks one word and no more, what it has in that word's place."""
    match nearest.broken:
        case [Clue(condition=Word() as word) as clue]:
            guesses = corrections(word, puzzle.alphabet, nearest.grid, dictionary, deadline)
            return Slip(clue, word.word, guesses[0].word, mends=True) if guesses else None
    return None


def _swaps(word: str) -> Iterator[str]:
    """The word with any two of its letters exchanged."""
    for one, other in combinations(range(len(word)), 2):
        letters = list(word)
        letters[one], letters[other] = letters[other], letters[one]
        yield "".join(letters)


def _other_edits(word: str, letters: Sequence[str]) -> Iterator[str]:
    """The word with one letter changed, left out or put in."""
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        yield from (before + letter + after[1:] for letter in letters)
        yield before + after[1:]
        yield from (before + letter + after for letter in letters)
