"""The words of a blind hunt: those to ask for if its setter has named none, and those that are a bonus."""

from reconstruct import limits
from reconstruct.api.arguments import lexicon_for
from reconstruct.api.words import find_words
from reconstruct.author.blind_hunt import SHORTEST_ASKED, asking_for, given_board, is_blind_hunt
from reconstruct.board.grid import Grid
from reconstruct.errors import InputError, Note
from reconstruct.lexicon.finder import FoundWord
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.everyday import has_ratings
from reconstruct.storage.files import FileName
from reconstruct.text.language import LANGUAGES

_SHORTEST_BONUS = 2
"""A dictionary may list each letter of the alphabet, but one tile is no find."""


def as_puzzle(source: Puzzle | Grid) -> Puzzle:
    """A board becomes the puzzle that gives all of its tiles."""
    if not isinstance(source, Grid):
        return source
    if source.shape.area > limits.PUZZLE_CELLS:
        cause = f"the board has {source.shape.area:,} cells, and a hunt may have {limits.PUZZLE_CELLS}"
        raise InputError(cause, fix="`reconstruct words` lists the words of a larger board.")
    return given_board(source)


def with_words_to_find(
    source: Puzzle | Grid,
    dictionary: Lexicon | FileName | None = None,
    *,
    min_length: int = SHORTEST_ASKED,
    time_limit: float | None = None,
    note: Note | None = None,
) -> Puzzle:
    """A board, or a wholly given grid with no word at all, as a blind hunt. Other puzzles are unchanged.

    Its `secret` is the grid's everyday words of `min_length` letters or more, longest first, less any blocked
    word. If there are none, the secret stays empty and `note` is told why.
    """
    puzzle = as_puzzle(source)
    if puzzle.secret or not is_blind_hunt(puzzle):
        return puzzle
    language = puzzle.shape.rules.language
    if dictionary is None and not has_ratings(language):
        if note:
            note(f"choosing the words to find needs a {LANGUAGES[language].name} dictionary.")
        return puzzle
    blocklist = load_blocklist(language)
    everyday = _everyday_words(puzzle.givens, dictionary, min_length, time_limit)
    asked = [found for found in everyday if found.word not in blocklist]
    if note and not asked:
        note(f"the grid holds no everyday word of {min_length} letters or more.")
    return asking_for(puzzle, asked)


def bonus_words(puzzle: Puzzle, dictionary: Lexicon | None, *, time_limit: float | None = None) -> list[str]:
    """The real words on a blind hunt's grid that it does not ask for, however short or rare they are."""
    has_dictionary = dictionary is not None or puzzle.shape.rules.language == "en"
    if not (is_blind_hunt(puzzle) and has_dictionary):
        return []
    asked = set(puzzle.secret)
    words = find_words(puzzle.givens, dictionary, min_length=_SHORTEST_BONUS, time_limit=time_limit)
    return [found.word for found in words if found.word not in asked]


def _everyday_words(
    grid: Grid, dictionary: Lexicon | FileName | None, min_length: int, time_limit: float | None
) -> list[FoundWord]:
    """Where none of a user's words is rated as everyday, as with names or Hindi, they all count."""
    language = grid.shape.rules.language
    lexicon = None if dictionary is None else lexicon_for(dictionary, language)
    if has_ratings(language):
        rated = find_words(grid, lexicon, min_length=min_length, common=True, time_limit=time_limit)
        if rated or lexicon is None:
            return rated
    return find_words(grid, lexicon, min_length=min_length, time_limit=time_limit)
