"""Grids, words, puzzles and hints as the pages draw them. A cell is its number, from 0 along the rows."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from itertools import chain

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.shape import Shape
from reconstruct.game.hints import Hint
from reconstruct.game.targets import secret_paths
from reconstruct.lexicon.finder import FoundWord
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.writer import dumps
from reconstruct.render.data import Data
from reconstruct.render.example import example
from reconstruct.render.judge_view import judge_view
from reconstruct.render.prose import rule_sentences, spelled, spelled_sentence
from reconstruct.render.sheet_text import SheetText, sheet_text
from reconstruct.render.terminal import rules_text
from reconstruct.text.language import fold
from reconstruct.text.letters import letter_count

_KEYS_THAT_MAY_FOLD = (
    range(0x00C0, 0x0700),  # Latin, Greek, Cyrillic, Hebrew and Arabic, with their marks
    range(0x1E00, 0x200E),  # More Latin and Greek, and the joiners of Persian
    range(0x3040, 0x3100),  # Kana
    range(0xFF21, 0xFFA0),  # The wide Latin letters and narrow kana of Japanese keyboards
)


def grid_view(grid: Grid) -> Data:
    """`moves` has, for each cell, its neighbours and the step of rows and columns that reaches each.

    `direction` and `language` are for HTML's `dir` and `lang`.
    """
    shape = grid.shape
    moves = [{near: _step(shape, cell, near) for near in shape.moves[cell]} for cell in range(shape.area)]
    return {
        "rows": shape.rows,
        "columns": shape.columns,
        "tiles": grid.tiles,
        "moves": moves,
        "revisit": shape.rules.revisit,
        "wrap": shape.rules.wrap,
        "direction": grid.direction,
        "language": grid.language_tag,
    }


def _step(shape: Shape, cell: int, neighbour: int) -> tuple[int, int]:
    """A narrow grid that wraps has several ways to a neighbour. One that stays inside is clearest."""
    (row, column), (to_row, to_column) = shape.position(cell), shape.position(neighbour)
    direct, steps = (to_row - row, to_column - column), {way.value for way in shape.moves[cell][neighbour]}
    return direct if direct in steps else min(steps)


def key_folds(alphabet: Iterable[str], language: str) -> dict[str, str]:
    """What a key writes on these tiles, if not its own capital: O for ó, and nothing for a lone accent."""
    tiles = "".join(alphabet)
    characters = set(tiles + unicodedata.normalize("NFD", tiles))
    folds = {}
    for key in map(chr, chain(*_KEYS_THAT_MAY_FOLD)):
        written = fold(key, language)
        if written != key.upper() and characters.issuperset(written):
            folds[key] = written
    return folds


def word_view(grid: Grid, found: FoundWord) -> Data:
    return {"word": found.word, "points": found.points, "path": grid.cells(found.path)}


def long_words_view(grid: Grid, words: Sequence[FoundWord], ratings: Lexicon | None) -> list[Data]:
    """The words to show at a finish, with the everyday ones first. Without `ratings` none is rare."""

    def is_rare(found: FoundWord) -> bool:
        return ratings is not None and not ratings.is_everyday(found.word)

    return [word_view(grid, found) | {"isRare": is_rare(found)} for found in sorted(words, key=is_rare)]


def example_view(shape: Shape, text: SheetText) -> Data:
    grid, path = example(shape.rules.moves, text)
    return {"grid": grid_view(grid), "path": path}


def listed_clues(puzzle: Puzzle) -> list[Clue]:
    """Given cells are shown in the grid instead."""
    return [clue for clue in puzzle.clues if clue.section != "grid"]


def puzzle_view(puzzle: Puzzle, text: SheetText | None = None) -> Data:
    """Its sentences are in the language of `text`, which by default is English."""
    text = text or sheet_text()
    clues = listed_clues(puzzle)
    return {
        "digest": digest_of(puzzle),
        "title": puzzle.title,
        "source": puzzle.source,
        "note": puzzle.note,
        "summary": rules_text(puzzle.shape),
        "rules": rule_sentences(puzzle, text),
        "example": example_view(puzzle.shape, text),
        "language": puzzle.shape.rules.language,
        "alphabet": puzzle.alphabet,
        "isDistinct": puzzle.distinct,
        "grid": grid_view(puzzle.givens),
        "folds": key_folds(puzzle.alphabet, puzzle.shape.rules.language),
        "secret": [letter_count(word) for word in puzzle.secret],
        "clues": [_clue_view(clue, puzzle, text.language) for clue in clues],
        "judge": judge_view(puzzle, clues),
    }


def secret_view(puzzle: Puzzle, answer: Grid) -> list[Data]:
    return [{"word": spelled(puzzle, word), "path": cells} for word, cells in secret_paths(puzzle, answer)]


def _clue_view(clue: Clue, puzzle: Puzzle, language: str) -> Data:
    if clue.section == "words" and clue.word:
        return {"kind": "word", "text": spelled(puzzle, clue.word)}
    return {"kind": "sentence", "text": spelled_sentence(clue, puzzle, language)}


def hint_view(puzzle: Puzzle, hint: Hint) -> Data:
    """`step` counts the player's letters once a step is taken, and is 0 for any other hint."""
    stages = [each._asdict() | {"clues": _indexes(puzzle, each.clues)} for each in hint.stages]
    letters = puzzle.givens.tiles.count(UNKNOWN) - hint.grid.tiles.count(UNKNOWN)
    return {
        "kind": hint.kind,
        "text": hint.text,
        "stages": stages,
        "step": letters if hint.kind == "step" else 0,
        "tiles": hint.grid.tiles,
        "turn": hint.turn and hint.turn.cells,
        "clues": _indexes(puzzle, [clue for stage in hint.stages for clue in stage.clues]),
    }


def _indexes(puzzle: Puzzle, clues: Collection[Clue]) -> list[int]:
    return [index for index, clue in enumerate(listed_clues(puzzle)) if clue in clues]


def digest_of(puzzle: Puzzle) -> str:
    """What tells one puzzle's saved game from another's."""
    return sha256(dumps(puzzle).encode(errors="replace")).hexdigest()[:16]
