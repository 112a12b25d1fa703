"""Conditions and puzzles written as a clue file would have them. What is written reads back the same."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from reconstruct.board.dice import BLANK, DICE
from reconstruct.board.grid import HOLE, UNKNOWN
from reconstruct.board.places import place_of
from reconstruct.board.shape import Rules, Shape
from reconstruct.puzzle.clues import Clue, Puzzle, Section
from reconstruct.puzzle.condition import Condition, written
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.no_other_words import NoOtherWords
from reconstruct.puzzle.said import SAY
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.traced import Traced

_WIDTH = 100
"""A longer list of words is written as a block, so that it fits an editor's window."""
_NEEDS_NO_QUOTES = re.compile(
    r"""
      \w ( [\w -]* \w )?     # words
    | [0-9]+ \+              # a count such as 2+
    """,
    re.VERBOSE,
)


class _Phrase(str):
    """A word clue with spaces in it, which is read back only if it is in quotes."""


def named(condition: Condition, section: Section = "clues", line: int | None = None, say: str = "") -> Clue:
    """The condition as a clue of one section of a file, with the text that names it."""
    clue = Clue(condition, "", line, section, say)
    if word := _listed_word(clue):
        return replace(clue, text=word if section == "words" else f"absent: {word}")
    return replace(clue, text=flow(_with_sentence(condition.write(), say)))


def given(shape: Shape, cell: int, tile: str, line: int | None = None) -> Clue:
    """The clue that a known cell of `grid` is."""
    return Clue(Letter(Tiles((tile,)), place_of(shape, [cell])), f"{shape.name(cell)} = {tile}", line, "grid")


def flow(data: object) -> str:
    """Plain data as YAML on one line."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {flow(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(flow, data)) + "]"
    if isinstance(data, bool):
        return str(data).lower()
    text = str(data)
    if _NEEDS_NO_QUOTES.fullmatch(text) and not isinstance(data, _Phrase):
        return text
    return f'"{"".join(map(_escaped, text))}"'


def dumps(puzzle: Puzzle) -> str:
    """The text of a clue file for the puzzle."""
    lines = [f"{key}: {flow(value)}" for key, value in _settings(puzzle).items() if value]
    if set(puzzle.givens.tiles) != {UNKNOWN}:
        lines += ["grid: |", *(f"  {row}" for row in puzzle.givens.row_texts())]
    return "\n".join([*lines, *_clue_lines(puzzle)]) + "\n"


def _settings(puzzle: Puzzle) -> dict[str, object]:
    """The keys that are not clues. One that has its default value is false or empty."""
    rules = {key: value for key, value in vars(puzzle.shape.rules).items() if value != getattr(Rules(), key)}
    language = rules.pop("language", None)
    secret = [_spelling(puzzle, word) for word in puzzle.secret]
    return {
        "title": puzzle.title,
        "source": puzzle.source,
        "note": puzzle.note,
        "language": language,
        "size": str(puzzle.shape),
        "rules": rules,
        "alphabet": _ranges(puzzle.alphabet) if _needs_alphabet(puzzle) else None,
        "distinct": puzzle.distinct,
        "dice": _dice(puzzle),
        "secret": secret if any(isinstance(word, _Phrase) for word in secret) else written(secret),
    }


def _clue_lines(puzzle: Puzzle) -> list[str]:
    """`words`, `absent` and `clues`."""
    spell = partial(_spelling, puzzle)
    lists: dict[str, list[str]] = {"words": [], "absent": []}
    entries = []
    in_grid = set(enumerate(puzzle.givens.tiles))
    for clue in puzzle.clues:
        if word := _listed_word(clue):
            lists[clue.section].append(spell(word))
        elif clue.section != "grid" or clue.given not in in_grid:
            entry = _with_sentence(_standing_alone(clue.condition, puzzle).write(), clue.say)
            entries.append(f"  - {flow(_respelled(entry, spell))}")
    lines = [line for key, words in lists.items() for line in _word_lines(key, words)]
    return [*lines, "clues:", *entries] if entries else lines


def _spelling(puzzle: Puzzle, word: str) -> str:
    spelling = puzzle.spellings.get(word, word)
    return _Phrase(spelling) if " " in spelling else spelling


def _listed_word(clue: Clue) -> str | None:
    """The word or pattern by which it can stand in its section, if that is `words` or `absent`."""
    condition = clue.condition
    if clue.section == "absent" and isinstance(condition, Not):
        condition = condition.condition
    elif clue.section != "words":
        return None
    if isinstance(condition, Traced) and condition.write().keys() == {"word"} and not clue.say:
        return condition.word
    return None


def _with_sentence(entry: dict[str, object], sentence: str) -> dict[str, object]:
    return entry | {SAY: sentence} if sentence else entry


def _standing_alone(condition: Condition, puzzle: Puzzle) -> Condition:
    """`no-other-words` must list the exceptions that came from clues which the puzzle no longer has."""
    if not isinstance(condition, NoOtherWords):
        return condition
    orphans = sorted(condition.named.difference(puzzle.named_words, condition.excepted))
    return replace(condition, excepted=(*condition.excepted, *orphans))


def _respelled(data: object, spell: Callable[[str], str], key: str = "") -> object:
    if isinstance(data, dict):
        return {key: _respelled(value, spell, key) for key, value in data.items()}
    if isinstance(data, list):
        return [_respelled(item, spell, key) for item in data]
    return spell(data) if isinstance(data, str) and key in ("word", "cover") else data


def _needs_alphabet(puzzle: Puzzle) -> bool:
    """A stated one is written unless it would be the default whichever clues were deleted."""
    judged = [puzzle, puzzle.with_clues([])] if puzzle.states_alphabet else [puzzle]
    return any(puzzle.alphabet != each.default_alphabet() for each in judged)


def _escaped(character: str) -> str:
    short = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}
    if character in short:
        return short[character]
    return character if character.isprintable() else f"\\U{ord(character):08x}"


def _ranges(alphabet: Sequence[str]) -> str | list[str]:
    letters = "".join(alphabet)
    if len(letters) == len(alphabet) > 2 and letters in ascii_uppercase:
        return f"{letters[0]}-{letters[-1]}"
    return list(alphabet)


def _dice(puzzle: Puzzle) -> str | list[list[str]]:
    for name, dice in DICE.items():
        if dice == puzzle.dice:
            return name
    return [[BLANK if face == HOLE else face for face in die] for die in puzzle.dice]


def _word_lines(key: str, words: list[str]) -> list[str]:
    if len(line := f"{key}: {flow(words)}") <= _WIDTH:
        return [line] if words else []
    if any(isinstance(word, _Phrase) for word in words):
        return [f"{key}:", *(f"  - {flow(word)}" for word in words)]
    return [f"{key}: |", *textwrap.wrap(" ".join(words), _WIDTH, initial_indent="  ", subsequent_indent="  ")]
