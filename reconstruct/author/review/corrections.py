"""What a mistyped word was likely meant to be."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from reconstruct.author.review.findings import Slip
from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.solver.impossible.nearest import Nearest

_MOST_CORRECTIONS = 8


def corrections(
    word: Word, alphabet: Sequence[str], answer: Grid | None, dictionary: Lexicon, deadline: Deadline
) -> list[Word]:
    """What may have been meant, likeliest first.

    Changing a letter turns most real words into others, so unless the answer bears it out, a real word
    is suspected only of having two letters swapped, or of being one letter from a commoner word.
    """
    typed = word.word
    guesses = sorted(_swaps(typed), key=dictionary.level)
    edits = sorted(_other_edits(typed, sorted({*"".join(alphabet)})), key=dictionary.level)
    if not answer and (level := dictionary.level(typed)):
        edits = [each for each in edits if len(each) == len(typed) and dictionary.level(each) < level]
    guesses += edits
    words = [
        replace(word, word=each) for each in dict.fromkeys(guesses) if each != typed and each in dictionary
    ]
    if answer:
        checker = Checker(answer, deadline)
        words = [] if checker.holds(word) else list(filter(checker.holds, words))
    return words[:_MOST_CORRECTIONS]


def slip_in(nearest: Nearest, puzzle: Puzzle, dictionary: Lexicon, deadline: Deadline) -> Slip | None:
    """If the nearest grid lacks one word and no more, what it has in that word's place."""
    clue, *others = nearest.broken
    if others or not isinstance(word := clue.condition, Word):
        return None
    guesses = corrections(word, puzzle.alphabet, nearest.grid, dictionary, deadline)
    return Slip(clue, word.word, guesses[0].word, mends=True) if guesses else None


def _swaps(word: str) -> Iterator[str]:
    for one, other in combinations(range(len(word)), 2):
        yield word[:one] + word[other] + word[one + 1 : other] + word[one] + word[other + 1 :]


def _other_edits(word: str, letters: Sequence[str]) -> Iterator[str]:
    """The word with one letter changed, left out or put in."""
    for at in range(len(word) + 1):
        yield from (word[:at] + letter + word[at + 1 :] for letter in (*letters, ""))
        yield from (word[:at] + letter + word[at:] for letter in letters)
