"""A blind hunt: a board that hides one long word, and whose everyday words are all to be found."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from reconstruct import limits
from reconstruct.author.blind_hunt import SHORTEST_ASKED, asking_for, given_board
from reconstruct.author.generate.failures import GaveUp, Misfit
from reconstruct.author.generate.fitting import draft_holding
from reconstruct.author.generate.request import Answer, Request
from reconstruct.author.generate.styles.style import Style
from reconstruct.board.grid import Grid
from reconstruct.errors import InputError, OutOfTime
from reconstruct.lexicon.finder import FoundWord, search
from reconstruct.lexicon.trie import compile_words
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.count import Count
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import counted

_MOST_CELLS = 64
"""The search keeps the cells that the words use as one machine word."""
_LONGEST_SECRET = 12
"""Longer everyday words are few, and would leave a 4x4 board too few cells to choose."""
_SECRET_LENGTHS = 3
"""A picked word may be up to two letters shorter than the longest, so that there are plenty to pick from."""
_FEWEST_WORDS_PER_CELL = 2
_MOST_WORDS_PER_CELL = 3
"""These give the usual count, which on 4x4 is 32 to 48 words: about what a rolled board has."""
_FEWEST_CELLS_FOR_USUAL_COUNT = 9
"""A smaller board has too few paths for that, and takes as many words as it gets."""
_CHOOSY_RUNS = 20
"""An ordinary request is met in far fewer runs. After these, an unwelcome word is better than no puzzle."""


class _Try(NamedTuple):
    """How near a board came. Those that compare as less are nearer."""

    has_other_fault: bool
    """Whether a cell is unused, or a blocked word can be traced."""
    missed_by: int
    words: int


class Hunt(Style):
    """The whole board is given, and its `secret` lists the words to find."""

    name = "hunt"
    summary = "a board whose everyday words are all to be found, a long one among them"
    revisit = False
    counts_words = True

    def check_request(self, request: Request) -> None:
        if request.board:
            return
        if request.cells > _MOST_CELLS:
            raise InputError(f"a new hunt has at most {_MOST_CELLS} cells, and {request.shape} has more")
        for word in request.own_words:
            if letter_count(word) > request.cells and not request.shape.rules.revisit:
                letters = counted(letter_count(word), "letter")
                cause = f"{word} has {letters}, and {request.shape} has only {request.cells} cells"
                raise InputError(cause, fix="Use a larger size, or a shorter word.")

    def lay(self, request: Request) -> Answer:
        if request.board is None:
            return _new_board(request)
        words = len(_asked(request.board, request.own_words, request))
        if not words:
            raise InputError(f"the board holds no everyday word of {_shortest(request)} letters or more")
        if request.word_count and not request.word_count.allows(words):
            cause = f"the board has {counted(words, 'word')} to find, not {request.word_count.write()}"
            raise InputError(cause, fix="Leave the word count out.")
        return Answer(request.board, request.own_words)

    def puzzle(self, request: Request, answer: Answer, leeway: int) -> Puzzle:
        return asking_for(given_board(answer.grid), _asked(answer.grid, answer.secret, request))


def _new_board(request: Request) -> Answer:
    """Run after run, each with the hidden words laid afresh, until a board is as asked or time runs out."""
    from reconstruct.author.generate.hunt_search import HuntSearch  # It loads Numba, which others need not.

    usual = _usual_count(request.cells)
    wanted = request.word_count or usual
    searcher = HuntSearch(request, wanted)
    nearest: _Try | None = None
    runs = 0
    with suppress(OutOfTime):
        while not request.deadline.expired:
            hidden = _words_to_hide(request)
            if not searcher.can_hide(hidden):
                continue
            draft = _draft(request, hidden, has_fitted=nearest is not None)
            if draft is None:
                continue
            in_reach = min(wanted.least, nearest.words if nearest else usual.least)
            grid = searcher.run(draft, hidden, in_reach, is_choosy=runs < _CHOOSY_RUNS)
            runs += 1
            this_try = _judged(grid, hidden, wanted, request)
            if not this_try.has_other_fault and not this_try.missed_by:
                return Answer(grid, hidden)
            nearest = min(nearest or this_try, this_try)
    if nearest is None:
        raise OutOfTime
    raise _gave_up(nearest, wanted, request)


def _usual_count(cells: int) -> Count:
    if cells < _FEWEST_CELLS_FOR_USUAL_COUNT:
        return Count(least=1)
    return Count(_FEWEST_WORDS_PER_CELL * cells, _MOST_WORDS_PER_CELL * cells)


def _words_to_hide(request: Request) -> tuple[str, ...]:
    """The setter's words, after a new long word if the style is to pick one."""
    picked = _long_word(request) if request.picks_secret else None
    if picked is None or picked in request.own_words:
        return request.own_words
    return (picked, *request.own_words)


def _long_word(request: Request) -> str | None:
    """A random word that is as long as suits the board, or else as long as the dictionary can give."""
    # The theme's words can share about half of their cells with it.
    room = request.cells - sum(map(letter_count, request.theme)) // 2
    for longest in range(min(_LONGEST_SECRET, room), SHORTEST_ASKED - 1, -_SECRET_LENGTHS):
        lengths = range(max(longest - _SECRET_LENGTHS + 1, SHORTEST_ASKED), longest + 1)
        for word in request.words.sample(request.random, lengths, turn=request.seed):
            if request.words.is_root(word) and not request.blocked.within(word):
                return word
    return None


def _draft(request: Request, hidden: Sequence[str], *, has_fitted: bool) -> Grid | None:
    """A grid with nothing but these words in it. None if another try may do better."""
    try:
        return draft_holding(request, hidden)
    except Misfit:
        if has_fitted:
            return None
        if len(hidden) == len(request.own_words):
            raise
    # The picked word is to blame only if the setter's words fit without it. If they do not, this raises.
    draft_holding(request, request.own_words)
    return None


def _asked(grid: Grid, hidden: Sequence[str], request: Request) -> list[FoundWord]:
    """The hidden words, and then the board's other everyday words but for blocked ones, longest first."""
    dictionary = request.words.dictionary
    hidden_lexicon = compile_words({word: dictionary.spelling(word) for word in hidden})
    asked = search(grid, hidden_lexicon, min_length=1)
    for found in search(grid, dictionary, _shortest(request)):
        is_fair = dictionary.is_everyday(found.word) and found.word not in request.words.blocklist
        if is_fair and found.word not in hidden:
            asked.append(found)
    return asked


def _judged(grid: Grid, hidden: Sequence[str], wanted: Count, request: Request) -> _Try:
    """The plain word finder has the last word, since it shares nothing with the search."""
    asked = _asked(grid, hidden, request)
    used = {position for found in asked for position in found.path}
    has_other_fault = len(used) < request.cells or bool(request.blocked.on(grid))
    most = min(wanted.most_of(limits.CLUE_WORDS), limits.CLUE_WORDS)
    missed_by = max(wanted.least - len(asked), len(asked) - most, 0)
    return _Try(has_other_fault, missed_by, len(asked))


def _shortest(request: Request) -> int:
    return max(request.words.min_length, SHORTEST_ASKED)


def _gave_up(nearest: _Try, wanted: Count, request: Request) -> GaveUp:
    cause = (
        f"time ran out before a {request.shape} hunt with {wanted.write()} words was found: "
        f"the nearest had {nearest.words}"
    )
    if nearest.has_other_fault:
        cause += ", and an unused cell or a blocked word"
    return GaveUp(cause, "Try another word count, size or secret, or a longer time limit.")
