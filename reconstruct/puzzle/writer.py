"""Conditions and puzzles written as a clue file would have them. What is written reads back the same."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_uppercase

from reconstruct.board.dice import BLANK, DICE
from reconstruct.board.grid import HOLE, UNKNOWN
from reconstruct.board.places import place_of
from reconstruct.board.shape import Rules, Shape
from reconstruct.puzzle.clues import Clue, Puzzle, Section
from reconstruct.puzzle.condition import Condition, written
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.no_other_words import NoOtherWords
from reconstruct.puzzle.tiles import Tiles

_WIDTH = 100


def named(condition: Condition, section: Section = "clues", line: int | None = None) -> Clue:
    """The condition as a clue of one section of a file, with the text that names it."""
    clue = Clue(condition, "", line, section)
    if section == "absent":
        return replace(clue, text=f"absent: {clue.absent_word}")
    return replace(clue, text=(section == "words" and clue.word) or flow(condition.write()))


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
    if re.fullmatch(r"\w([\w -]*\w)?", text):
        return text
    escaped = (c if c.isprintable() and c not in '"\\' else _escape(c) for c in text)
    return f'"{"".join(escaped)}"'


def dumps(puzzle: Puzzle) -> str:
    """The text of a clue file for the puzzle."""
    shape, rules = puzzle.shape, puzzle.shape.rules

    def spell(word: str) -> str:
        return puzzle.spellings.get(word, word)

    changed = {key: value for key, value in vars(rules).items() if value != getattr(Rules(), key)}
    settings = {
        "title": puzzle.title,
        "source": puzzle.source,
        "note": puzzle.note,
        "language": changed.pop("language", None),
        "size": str(shape),
        "rules": changed,
        "alphabet": _needs_alphabet(puzzle) and _ranges(puzzle.alphabet),
        "distinct": puzzle.distinct,
        "dice": _dice(puzzle),
        "secret": puzzle.secret and written([spell(word) for word in puzzle.secret]),
    }
    lines = [f"{key}: {flow(value)}" for key, value in settings.items() if value]
    if set(puzzle.givens.tiles) != {UNKNOWN}:
        lines += ["grid: |", *(f"  {row}" for row in puzzle.givens.row_texts())]
    words, absent, entries = [], [], []
    in_grid = set(enumerate(puzzle.givens.tiles))
    for clue in puzzle.clues:
        if clue.section == "words" and clue.bare_word:
            words.append(spell(clue.bare_word))
        elif clue.section == "absent" and clue.absent_word:
            absent.append(spell(clue.absent_word))
        elif clue.section != "grid" or clue.given not in in_grid:
            entries.append(f"  - {flow(_respelled(_standing_alone(clue.condition, puzzle).write(), spell))}")
    lines += [*_word_lines("words", words), *_word_lines("absent", absent)]
    return "\n".join([*lines, "clues:", *entries] if entries else lines) + "\n"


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


def _escape(character: str) -> str:
    short = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}
    return short.get(character, f"\\U{ord(character):08x}")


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
    return [f"{key}: |", *textwrap.wrap(" ".join(words), _WIDTH, initial_indent="  ", subsequent_indent="  ")]
