"""Attempts at a puzzle, until one is proved to be what was asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import Literal

from reconstruct.author.blocked import masked_with_cells
from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import DIFFICULTIES, Difficulty
from reconstruct.author.generate.advice import advice_for
from reconstruct.author.generate.failures import GaveUp, Misfit, Rejected
from reconstruct.author.generate.request import Answer, Request
from reconstruct.author.generate.styles import style_named
from reconstruct.author.generate.styles.style import Style
from reconstruct.board.grid import Grid, read_phrase
from reconstruct.board.shape import Rules, Shape
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import InputError, OutOfTime, one_of, quoted
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.reader import read_puzzle
from reconstruct.puzzle.writer import dumps
from reconstruct.solver.settling import settle
from reconstruct.solver.strategy import Strategy
from reconstruct.solver.verdict import Verdict
from reconstruct.text.language import is_lost_on_tiles
from reconstruct.text.phrases import capital, counted

MOST_ATTEMPTS = 150
"""The slowest style and grade succeeds about once in twenty, so this many failures leave no hope."""
_ATTEMPTS_PER_GRID = 5
"""Laying a grid costs more than choosing its clues, so each grid gets several tries."""
_ATTEMPTS_PER_LEEWAY = 20
"""A style's taste is relaxed only after so many failures that an ordinary request never gets there."""
_SHARE_FOR_THE_GRADE = 0.8
"""Of the time for a personal puzzle. The rest is for finding another grade to offer."""
_NEAREST_GRADES: dict[Difficulty, tuple[Difficulty, ...]] = {
    "easy": ("medium", "hard"),
    "medium": ("easy", "hard"),
    "hard": ("medium", "easy"),
}


@dataclass(frozen=True)
class Generated:
    """A new puzzle with its answer."""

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
    secret: Sequence[str] | Literal[False] = (),
    board: Grid | None = None,
    min_length: int = SHORTEST_WORD,
    word_count: Count | None = None,
    is_bundled: bool = False,
) -> Generated:
    """A puzzle that the solver has proved unique (for `words`, up to symmetry) and `explain` grades as asked.

    With no `secret` the style picks one, unless it is False. The same arguments give the same puzzle.
    `is_bundled` says that the dictionary is the one that a clue file calls `all`.
    Raises `InputError` for a request that plainly cannot be met, and `GaveUp` if no attempt succeeds.
    """
    if difficulty not in DIFFICULTIES:
        raise InputError(f"unknown difficulty {quoted(difficulty)}", fix=one_of(difficulty, DIFFICULTIES))
    chosen = style_named(style)
    typed_secret = secret or ()
    if rules is None:
        rules = board.shape.rules if board else chosen.usual_rules([*theme, *typed_secret], blocklist)
    board = board and board.with_rules(rules)
    secrets = {read_phrase(typed, rules.language): typed for typed in typed_secret}
    themes = {read_phrase(typed, rules.language): typed for typed in theme}

    shape = board.shape if board else Shape(*(size or chosen.size_for(list(themes))), rules=rules)
    if size and size != (shape.rows, shape.columns):
        rows, columns = size
        raise InputError(f"the board is {shape}, not {rows}x{columns}", fix="Leave the size out.")
    request = Request(
        difficulty=difficulty,
        shape=shape,
        theme=tuple(word for word in themes if word not in secrets),
        secret=tuple(secrets),
        picks_secret=secret is not False and not secrets,
        spellings={
            word: typed for word, typed in (themes | secrets).items() if is_lost_on_tiles(typed, word)
        },
        board=board,
        seed=seed,
        words=ClueWords(dictionary, blocklist, min_length, is_bundled=is_bundled),
        deadline=deadline,
        word_count=word_count,
    )
    try:
        return _made_as_asked(chosen, request)
    except Misfit as misfit:
        advice = advice_for(misfit, chosen, request)
        if misfit.is_proved:
            raise InputError(misfit.cause, fix=advice) from None
        raise GaveUp(misfit.cause, advice) from None


def _made_as_asked(style: Style, request: Request) -> Generated:
    """If the setter's own words or board miss the grade, the failure names a grade that works."""
    if not (style.is_graded and request.is_personal):
        return _first_success(style, request)
    deadline = request.deadline.sooner(request.deadline.remaining * _SHARE_FOR_THE_GRADE)
    try:
        return _first_success(style, replace(request, deadline=deadline))
    except GaveUp as failure:
        for grade in _NEAREST_GRADES[request.difficulty]:
            if _succeeds(style, replace(request, difficulty=grade)):
                fix = f"The nearest grade that works is {grade}: ask for that, with seed {request.seed}."
                raise GaveUp(failure.cause, fix) from None
        raise


def _succeeds(style: Style, request: Request) -> bool:
    try:
        _first_success(style, request)
    except (GaveUp, InputError, Misfit):
        return False
    return True


def _first_success(style: Style, request: Request) -> Generated:
    style.check(request)
    setbacks: Counter[str] = Counter()
    try:
        for attempt in islice(_attempts(style, request), MOST_ATTEMPTS):
            if isinstance(attempt, Generated):
                return attempt
            setbacks[str(attempt)] += 1
    except GaveUp:
        raise  # The style has said why itself.
    except OutOfTime:
        pass
    wanted = f"{request.shape} {style.name} puzzle"
    if style.is_graded:
        wanted = f"{request.difficulty} {wanted}"
    fix = "Try another seed, a longer time limit, or asking for less."
    raise GaveUp(_why_it_failed(wanted, setbacks), fix)


def _attempts(style: Style, request: Request) -> Iterator[Generated | Rejected]:
    """The outcome of each attempt, without end."""
    attempt_numbers = count()
    while True:
        try:
            answer = style.lay(request)
        except Rejected as rejection:
            yield rejection
            continue
        for number in islice(attempt_numbers, _ATTEMPTS_PER_GRID):
            try:
                yield _attempt(style, request, answer, leeway=number // _ATTEMPTS_PER_LEEWAY)
            except Rejected as rejection:
                yield rejection


def _attempt(style: Style, request: Request, answer: Answer, leeway: int) -> Generated:
    title = f"{style.name} puzzle {request.seed}"
    if style.is_graded:
        title = f"{request.difficulty} {title}"
    draft = style.puzzle(request, answer, leeway)
    draft = replace(draft, title=capital(title), spellings={**draft.spellings, **request.spellings})
    # What is proved is the clue file as it will be read, so that a fault in writing it cannot pass.
    puzzle = read_puzzle(dumps(draft), dictionaries=lambda _name, _language: request.words.dictionary)
    result = settle(puzzle, request.deadline, Strategy("glucose"))
    if result.verdict in (Verdict.FOUND, Verdict.UNDECIDED):
        raise OutOfTime
    is_unique = result.verdict.is_one_answer if style.may_turn else result.verdict is Verdict.UNIQUE
    if not (result.grid and is_unique):
        raise RuntimeError(f"the generator made a puzzle whose verdict is {result.verdict}:\n{dumps(puzzle)}")
    style.check_puzzle(result, request)
    return Generated(puzzle, result.grid, tuple(_warnings(request, answer.grid)))


def _warnings(request: Request, grid: Grid) -> Iterator[str]:
    for word in request.own_words:
        if request.blocked.within(word):
            yield f"a blocked word lies within {word}, so it can be traced in the answer."
    if blocked := request.blocked.found_on(grid):
        yield f"your board spells {masked_with_cells(blocked)}, which the blocklist holds."


def _why_it_failed(wanted: str, setbacks: Counter[str]) -> str:
    if not setbacks:
        return f"time ran out during the first attempt at this {wanted}"
    commonest = max(setbacks, key=setbacks.__getitem__)
    attempts = counted(setbacks.total(), "attempt")
    if setbacks.total() < MOST_ATTEMPTS:
        attempts += " before time ran out"
    return f"no {wanted} came of {attempts}: most often {commonest}"
