"""Attempts at a puzzle, until one is proved to be what was asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from reconstruct.author.explain import DIFFICULTIES, Difficulty, can_reason_out
from reconstruct.author.generate.choosing import ClueChooser, words_in
from reconstruct.author.generate.clue_words import ClueWords
from reconstruct.author.generate.grid_builder import GridBuilder
from reconstruct.author.generate.request import MOST_CELLS_BY_WORDS, Rejected, Request, Style, checked_request
from reconstruct.author.generate.styles import SETTERS
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Rules
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.reader import loads
from reconstruct.puzzle.writer import dumps
from reconstruct.solver.search import Strategy
from reconstruct.solver.verdict import Verdict, settle
from reconstruct.text.phrases import counted

MOST_ATTEMPTS = 150
_ATTEMPTS_PER_GRID = 5
_ATTEMPTS_PER_LEEWAY = 20


@dataclass(frozen=True)
class Generated:
    puzzle: Puzzle
    grid: Grid
    """The answer, as `solve` shows it."""
    blocked: tuple[str, ...] = ()
    """Blocked words that can be traced in it. Only a board that was handed in can have any."""


class GaveUp(OutOfTime):
    """The time or the attempts ran out. The message says what most often went wrong."""


def generate(
    *,
    style: Style,
    difficulty: Difficulty,
    seed: int,
    dictionary: Lexicon,
    blocklist: Lexicon,
    deadline: Deadline = NEVER,
    size: tuple[int, int] | None = None,
    rules: Rules | None = None,
    theme: Sequence[str] = (),
    board: Grid | None = None,
    min_length: int = SHORTEST_WORD,
) -> Generated:
    """A puzzle that the solver has proved unique (for `words`, up to symmetry) and `explain` grades as asked.

    The same arguments give the same puzzle. Raises `InputError` for a request that plainly cannot be met.
    """
    request = checked_request(style, difficulty, size, rules, theme, board, blocklist)
    clue_words = ClueWords(dictionary, blocklist, min_length)
    if not clue_words.words:
        raise InputError(f"the dictionary has no usable word of {counted(min_length, 'letter')} or more")
    setbacks: Counter[str] = Counter()
    with suppress(OutOfTime):
        for attempt in _attempts(request, clue_words, seed, deadline):
            if isinstance(attempt, Generated):
                return attempt
            setbacks[str(attempt)] += 1
            if setbacks.total() == MOST_ATTEMPTS:
                break
    raise GaveUp(_why_it_failed(request, setbacks))


def _attempts(
    request: Request, clue_words: ClueWords, seed: int, deadline: Deadline
) -> Iterator[Generated | Rejected]:
    random = Random(f"{request.style} {request.difficulty} {seed}")
    builder = GridBuilder(request, clue_words, random, deadline)
    title = f"{request.difficulty.title()} {request.style} puzzle {seed}"
    tried = 0
    while True:
        try:
            answer = request.board or builder.lay()
        except Rejected as rejection:
            yield rejection
            continue
        entries, blocked = clue_words.survey(answer, deadline)
        if request.board and not (entries or request.theme):
            raise InputError("no usable word can be traced on the board")
        chooser = ClueChooser(request, answer, entries, random, deadline)
        for _ in range(_ATTEMPTS_PER_GRID):
            try:
                clues = SETTERS[request.style](chooser, tried // _ATTEMPTS_PER_LEEWAY)
                puzzle = loads(dumps(replace(chooser.puzzle(clues), title=title)))
                yield Generated(puzzle, _proved(puzzle, chooser), tuple(blocked))
            except Rejected as rejection:
                yield rejection
            tried += 1


def _proved(puzzle: Puzzle, chooser: ClueChooser) -> Grid:
    """The answer, once the clue file as it will be read has passed every test."""
    request, deadline = chooser.request, chooser.deadline
    result = settle(puzzle, deadline, Strategy("cp-sat"))
    if result.verdict in (Verdict.FOUND, Verdict.UNDECIDED):
        raise OutOfTime
    is_unique = result.verdict.is_one_answer if request.style == "words" else result.verdict is Verdict.UNIQUE
    if not (result.grid and is_unique):
        raise RuntimeError(f"the generator made a puzzle whose verdict is {result.verdict}:\n{dumps(puzzle)}")
    _check_grade(puzzle, result.grid, request, deadline)
    if request.difficulty == "hard":
        _check_theme_is_needed(puzzle, chooser)
    return result.grid


def _check_grade(puzzle: Puzzle, answer: Grid, request: Request, deadline: Deadline) -> None:
    """A hard puzzle needs no split into cases, unless it gives counting too little to go on."""
    asked = request.difficulty
    for difficulty in DIFFICULTIES[: DIFFICULTIES.index(asked)]:
        if can_reason_out(puzzle, answer, difficulty, deadline):
            raise Rejected(f"the puzzle came out easier than {asked}")
    tiles = [answer.tiles[cell] for cell in answer.shape.cells]
    repeats = request.board is not None and len(set(tiles)) < len(tiles)
    may_split = asked == "hard" and (
        repeats or (request.style == "words" and len(tiles) > MOST_CELLS_BY_WORDS)
    )
    if not may_split and not can_reason_out(puzzle, answer, asked, deadline):
        raise Rejected("the puzzle could not be solved by reasoning alone")


def _check_theme_is_needed(puzzle: Puzzle, chooser: ClueChooser) -> None:
    """Any other clue that was spare has been dropped."""
    for clue in puzzle.clues:
        rest = [other for other in puzzle.clues if other is not clue]
        if set(words_in([clue])) & set(chooser.request.theme) and chooser.is_enough(rest):
            raise Rejected(
                f"the theme word {words_in([clue])[0]} was spare, and a hard puzzle has no spare clue"
            )


def _why_it_failed(request: Request, setbacks: Counter[str]) -> str:
    wanted = f"{request.difficulty} {request.shape} {request.style} puzzle"
    if not setbacks:
        return f"time ran out during the first attempt at this {wanted}"
    ((commonest, _),) = setbacks.most_common(1)
    limit = "" if setbacks.total() == MOST_ATTEMPTS else " before time ran out"
    return f"no {wanted} came of {counted(setbacks.total(), 'attempt')}{limit}: most often {commonest}"
