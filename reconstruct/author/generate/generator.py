"""Attempts at a puzzle, until one is proved to be what was asked for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import DIFFICULTIES, Difficulty
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.fitting import FitUnsettled
from reconstruct.author.generate.request import GaveUp, Rejected, Request
from reconstruct.author.generate.styles import style_named
from reconstruct.board.grid import Grid, read_word
from reconstruct.board.shape import Rules, Shape
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import InputError, OutOfTime, one_of, quoted
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.reader import read_puzzle
from reconstruct.puzzle.writer import dumps
from reconstruct.solver.search import Strategy
from reconstruct.solver.verdict import Verdict, settle
from reconstruct.text.phrases import counted, listed

MOST_ATTEMPTS = 150
_NEAREST: dict[Difficulty, tuple[Difficulty, ...]] = {
    "easy": ("medium", "hard"),
    "medium": ("easy", "hard"),
    "hard": ("medium", "easy"),
}
_ATTEMPTS_PER_GRID = 5
_ATTEMPTS_PER_LEEWAY = 20
_SHARE_FOR_THE_GRADE = 0.8
"""Of the time for a personal puzzle. The rest is for finding another grade to offer."""


@dataclass(frozen=True)
class Generated:
    puzzle: Puzzle
    grid: Grid
    """The answer, as `solve` shows it."""
    warnings: tuple[str, ...] = ()
    """Of blocked words in the setter's own words or board."""


def generate(
    *,
    style: str,
    difficulty: Difficulty,
    seed: int,
    dictionary: Lexicon,
    blocklist: Lexicon,
    deadline: Deadline = NEVER,
    size: tuple[int, int] | None = None,
    rules: Rules | None = None,
    theme: Sequence[str] = (),
    secret: Sequence[str] = (),
    board: Grid | None = None,
    min_length: int = SHORTEST_WORD,
) -> Generated:
    """A puzzle that the solver has proved unique (for `words`, up to symmetry) and `explain` grades as asked.

    The same arguments give the same puzzle. Raises `InputError` for a request that plainly cannot be met.
    """
    if difficulty not in DIFFICULTIES:
        raise InputError(f"unknown difficulty {quoted(difficulty)}", fix=one_of(difficulty, DIFFICULTIES))
    chosen = style_named(style)
    rules = rules or (board.shape.rules if board else chosen.usual_rules([*theme, *secret], blocklist))
    board = board and board.with_rules(rules)
    secrets, themes = ({read_word(word, rules.language): word for word in typed} for typed in (secret, theme))
    shape = board.shape if board else Shape(*size or chosen.size_for(list(themes)), rules=rules)
    if size and size != (shape.rows, shape.columns):
        raise InputError(f"the board is {shape}, not {size[0]}x{size[1]}", fix="Leave the size out.")
    spellings = {word: typed for word, typed in (themes | secrets).items() if not typed.isascii()}
    words = ClueWords(dictionary, blocklist, min_length)

    def request_for(grade: Difficulty, share: float = 1) -> Request:
        request = Request(
            style=chosen, difficulty=grade, shape=shape, board=board, words=words, seed=seed,
            theme=tuple(word for word in themes if word not in secrets), secret=tuple(secrets),
            random=Random(f"{style} {grade} {seed}"), deadline=deadline.sooner(deadline.remaining * share),
        )  # fmt: skip
        request.check()
        return request

    is_personal = chosen.is_graded and bool(themes or secrets or board)
    try:
        return _first_success(request_for(difficulty, _SHARE_FOR_THE_GRADE if is_personal else 1), spellings)
    except GaveUp as failure:
        for other in _NEAREST[difficulty] if is_personal and not isinstance(failure, FitUnsettled) else ():
            try:
                _first_success(request_for(other), spellings)
            except (GaveUp, InputError):
                continue
            fix = f"The nearest grade that works is {other}: ask for that, with seed {seed}."
            raise GaveUp(failure.cause, fix) from None
        raise


def _first_success(request: Request, spellings: Mapping[str, str]) -> Generated:
    setbacks: Counter[str] = Counter()
    try:
        for attempt in islice(_attempts(request, spellings), MOST_ATTEMPTS):
            if isinstance(attempt, Generated):
                return attempt
            setbacks[str(attempt)] += 1
    except OutOfTime as stop:
        if isinstance(stop, GaveUp) and not setbacks:
            raise
    raise GaveUp(
        _why_it_failed(request, setbacks), "Try another seed, a longer time limit, or asking for less."
    )


def _attempts(request: Request, spellings: Mapping[str, str]) -> Iterator[Generated | Rejected]:
    title = f"{request.grade} {request.style.name} puzzle {request.seed}".strip().capitalize()
    tried = 0
    while True:
        try:
            answer = request.board or request.style.lay(request)
        except Rejected as rejection:
            yield rejection
            continue
        entries = request.words.on(answer, request.deadline)
        if request.board and not (entries or request.theme):
            raise InputError("no usable word can be traced on the board")
        chooser = ClueChooser(request, answer, entries)
        for _ in range(_ATTEMPTS_PER_GRID):
            try:
                clues = request.style.clues(chooser, tried // _ATTEMPTS_PER_LEEWAY)
                puzzle = read_puzzle(dumps(replace(chooser.puzzle(clues), title=title, spellings=spellings)))
                yield Generated(puzzle, _proved(puzzle, request), tuple(_warnings(request, answer)))
            except Rejected as rejection:
                yield rejection
            tried += 1


def _warnings(request: Request, answer: Grid) -> Iterator[str]:
    for word in filter(request.blocked.within, request.own_words):
        yield f"a blocked word lies within {word}, so it can be traced in the answer."
    if blocked := request.blocked.on(answer):
        yield f"your board spells {listed(blocked)}, which the blocklist holds."


def _proved(puzzle: Puzzle, request: Request) -> Grid:
    """The answer, once the clue file as it will be read has passed every test."""
    style = request.style
    result = settle(puzzle, request.deadline, Strategy("glucose"))
    if result.verdict in (Verdict.FOUND, Verdict.UNDECIDED):
        raise OutOfTime
    is_unique = result.verdict.is_one_answer if style.may_turn else result.verdict is Verdict.UNIQUE
    if not (result.grid and is_unique):
        raise RuntimeError(f"the generator made a puzzle whose verdict is {result.verdict}:\n{dumps(puzzle)}")
    if style.is_graded:
        style.check_puzzle(result, request)
    return result.grid


def _why_it_failed(request: Request, setbacks: Counter[str]) -> str:
    wanted = f"{request.grade} {request.shape} {request.style.name} puzzle".strip()
    if not setbacks:
        return f"time ran out during the first attempt at this {wanted}"
    ((commonest, _),) = setbacks.most_common(1)
    limit = "" if setbacks.total() == MOST_ATTEMPTS else " before time ran out"
    return f"no {wanted} came of {counted(setbacks.total(), 'attempt')}{limit}: most often {commonest}"
