"""The library's `generate`."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from threading import Event
from typing import Any, Literal

from reconstruct import limits
from reconstruct.api.arguments import lexicon_for, typed_words
from reconstruct.author import generate as generator
from reconstruct.author.explain import Difficulty
from reconstruct.board.grid import Grid
from reconstruct.board.reader import read_board
from reconstruct.board.shape import MoveSet, Rules, read_size
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, Note
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.document import Node
from reconstruct.solver.settling import TIME_LIMIT
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.storage.files import FileName
from reconstruct.text.language import LANGUAGES

_RANDOM_SEEDS = 1_000_000
"""Six digits are short enough to stand in a title, and to be typed again."""


def generate(
    *,
    style: str = "logic",
    difficulty: Difficulty = "medium",
    theme: Iterable[str] = (),
    secret: Iterable[str] | Literal[False] = (),
    seed: int | None = None,
    title: str | None = None,
    size: str | None = None,
    board: Grid | str | None = None,
    revisit: bool | None = None,
    wrap: bool | None = None,
    moves: MoveSet | None = None,
    language: str | None = None,
    dictionary: Lexicon | FileName | None = None,
    min_length: int = SHORTEST_WORD,
    word_count: str | int | tuple[int, int] | None = None,
    time_limit: float | None = TIME_LIMIT,
    note: Note = lambda warning: None,
    cancel: Event | None = None,
) -> Puzzle:
    """A new puzzle, proved to have one answer and the grade asked for.

    The `theme` words are among its clues. The `secret` ones are in its answer, and in no clue: by default a
    long word is picked, and `secret=False` leaves it out. `note` is told of blocked words that could not be
    kept out. Raises `InputError` if the words cannot fit, and `OutOfTime` if no attempt succeeds; each says
    what to change. For the `hunt` style, `word_count` is how many words to ask for, such as "30-50".
    """
    chosen_style = generator.style_named(style)
    theme_words, secret_words = _words(theme), _words(secret or ())
    flags = {"revisit": revisit, "wrap": wrap, "moves": moves, "language": language}
    changes: dict[str, Any] = {name: value for name, value in flags.items() if value is not None}
    grid = read_board(board, Rules(**changes)) if isinstance(board, str) else board
    rules = replace(grid.shape.rules if grid else Rules(), **changes)
    blocklist = load_blocklist(rules.language)
    if not grid:
        rules = replace(chosen_style.usual_rules([*theme_words, *secret_words], blocklist), **changes)
    lexicon = lexicon_for(dictionary, rules.language)
    is_bundled = lexicon is load_dictionary(None, rules.language)
    if is_bundled and chosen_style.uses_dictionary:
        _require_english(rules.language)

    made = generator.generate(
        style=style,
        difficulty=difficulty,
        theme=theme_words,
        secret=False if secret is False else secret_words,
        board=grid,
        rules=rules,
        seed=random_seed() if seed is None else seed,
        size=None if size is None else read_size(str(size), limits.PUZZLE_CELLS),
        dictionary=lexicon,
        is_bundled=is_bundled,
        blocklist=blocklist,
        min_length=min_length,
        word_count=None if word_count is None else _read_word_count(word_count),
        deadline=Deadline(time_limit, cancel),
    )
    for warning in made.warnings:
        note(warning)
    return made.puzzle if title is None else replace(made.puzzle, title=title)


def random_seed() -> int:
    return secrets.randbelow(_RANDOM_SEEDS)


def _read_word_count(given: str | int | tuple[int, int]) -> Count:
    typed = "-".join(map(str, given)) if isinstance(given, tuple | list) else str(given)
    return Count.read(Node(typed, line=None), "the word count")


def _require_english(language: str) -> None:
    """The bundled dictionary is English, whichever language it is folded for."""
    if language != "en":
        name = LANGUAGES[language].name
        raise InputError(
            f"a puzzle in {name} needs words in {name}, and the bundled dictionary is English",
            fix=f"Give a list of everyday {name} words with --dictionary.",
        )


def _words(typed: Iterable[str]) -> list[str]:
    """An entry may itself be several, as on the command line. Where commas part them, a phrase is one."""
    entries = [typed] if isinstance(typed, str) else map(str, typed or ())
    return typed_words(",".join(entries))
