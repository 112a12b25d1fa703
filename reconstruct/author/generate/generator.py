"""Attempts at a puzzle, until one is proved to be what was asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import DIFFICULTIES, Difficulty
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.request import Rejected, Request
from reconstruct.author.generate.styles import STYLES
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
    style: str,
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
    for kind, name, names in (("style", style, STYLES), ("difficulty", difficulty, DIFFICULTIES)):
        if name not in names:
            raise InputError(f"unknown {kind} {quoted(name)}", fix=one_of(name, tuple(names)))
    rules = rules or (board.shape.rules if board else STYLES[style].usual_rules(theme, blocklist))
    board = board and board.with_rules(rules)
    shape = board.shape if board else Shape(*size or STYLES[style].size, rules=rules)
    if size and size != (shape.rows, shape.columns):
        raise InputError(f"the board is {shape}, not {size[0]}x{size[1]}", fix="Leave the size out.")
    request = Request(
        style=STYLES[style], difficulty=difficulty, shape=shape, board=board, deadline=deadline,
        theme=tuple(dict.fromkeys(read_word(word, rules.language) for word in theme)),
        words=ClueWords(dictionary, blocklist, min_length), random=Random(f"{style} {difficulty} {seed}"),
    )  # fmt: skip
    request.check()
    if not request.words.letters:
        raise InputError(f"the dictionary has no usable word of {counted(min_length, 'letter')} or more")
    setbacks: Counter[str] = Counter()
    with suppress(OutOfTime):
        for attempt in _attempts(request, f"{difficulty.title()} {style} puzzle {seed}"):
            if isinstance(attempt, Generated):
                return attempt
            setbacks[str(attempt)] += 1
            if setbacks.total() == MOST_ATTEMPTS:
                break
    raise GaveUp(_why_it_failed(request, setbacks))


def _attempts(request: Request, title: str) -> Iterator[Generated | Rejected]:
    tried = 0
    while True:
        try:
            answer = request.board or request.style.lay(request)
        except Rejected as rejection:
            yield rejection
            continue
        entries, blocked = request.words.on(answer, request.deadline), request.words.blocked_on(answer)
        if request.board and not (entries or request.theme):
            raise InputError("no usable word can be traced on the board")
        chooser = ClueChooser(request, answer, entries)
        for _ in range(_ATTEMPTS_PER_GRID):
            try:
                clues = request.style.clues(chooser, tried // _ATTEMPTS_PER_LEEWAY)
                puzzle = read_puzzle(dumps(replace(chooser.puzzle(clues), title=title)))
                yield Generated(puzzle, _proved(puzzle, chooser), tuple(blocked))
            except Rejected as rejection:
                yield rejection
            tried += 1


def _proved(puzzle: Puzzle, chooser: ClueChooser) -> Grid:
    """The answer, once the clue file as it will be read has passed every test."""
    style = chooser.request.style
    result = settle(puzzle, chooser.request.deadline, Strategy("glucose"))
    if result.verdict in (Verdict.FOUND, Verdict.UNDECIDED):
        raise OutOfTime
    is_unique = result.verdict.is_one_answer if style.may_turn else result.verdict is Verdict.UNIQUE
    if not (result.grid and is_unique):
        raise RuntimeError(f"the generator made a puzzle whose verdict is {result.verdict}:\n{dumps(puzzle)}")
    style.check_puzzle(puzzle, result.grid, chooser)
    return result.grid


def _why_it_failed(request: Request, setbacks: Counter[str]) -> str:
    wanted = f"{request.difficulty} {request.shape} {request.style.name} puzzle"
    if not setbacks:
        return f"time ran out during the first attempt at this {wanted}"
    ((commonest, _),) = setbacks.most_common(1)
    limit = "" if setbacks.total() == MOST_ATTEMPTS else " before time ran out"
    return f"no {wanted} came of {counted(setbacks.total(), 'attempt')}{limit}: most often {commonest}"
