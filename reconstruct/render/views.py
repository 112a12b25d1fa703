"""Grids, words, puzzles and hints as the pages draw them. A cell is its number, from 0 along the rows."""

from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.board.shape import Shape
from reconstruct.game.hints import Hint
from reconstruct.game.targets import secret_paths, targets, theme_of
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.writer import dumps
from reconstruct.render.data import Data
from reconstruct.render.prose import hunt_sentences, rule_sentences, spelled, spelled_sentence
from reconstruct.render.sheet_text import sheet_text
from reconstruct.render.terminal import rules_text
from reconstruct.text.language import fold
from reconstruct.text.letters import letter_count
from reconstruct.text.scripts import language_tag, writing_direction

_LETTERS_WITH_ACCENTS = [*range(0xC0, 0x600), *range(0x1E00, 0x2000)]
"""The code points of Latin, Greek, Cyrillic and Hebrew letters beyond ASCII."""


def grid_view(grid: Grid, alphabet: Sequence[str] = ()) -> Data:
    """`moves` has, for each cell, its neighbours and the step of rows and columns that reaches each.

    `direction` and `language` are for HTML's `dir` and `lang`. A grid that is still to be filled takes them
    from its puzzle's `alphabet`.
    """
    shape = grid.shape
    letters = alphabet or grid.tiles
    moves = [{near: _step(shape, cell, near) for near in shape.moves[cell]} for cell in range(shape.area)]
    return {
        "rows": shape.rows,
        "columns": shape.columns,
        "tiles": grid.tiles,
        "moves": moves,
        "revisit": shape.rules.revisit,
        "wrap": shape.rules.wrap,
        "direction": writing_direction(letters),
        "language": language_tag(letters, shape.rules.language),
    }


def _step(shape: Shape, cell: int, neighbour: int) -> tuple[int, int]:
    """A narrow grid that wraps has several ways to a neighbour. One that stays inside is clearest."""
    (row, column), (to_row, to_column) = shape.position(cell), shape.position(neighbour)
    direct, steps = (to_row - row, to_column - column), {way.value for way in shape.moves[cell][neighbour]}
    return direct if direct in steps else min(steps)


def key_folds(alphabet: Iterable[str], language: str) -> dict[str, str]:
    """The keys that stand for some of these tiles' letters, other than by being their lower case: ó for O."""
    letters = set("".join(alphabet))
    folds = {key: fold(key, language) for key in map(chr, _LETTERS_WITH_ACCENTS)}
    return {key: to for key, to in folds.items() if to and to != key.upper() and letters.issuperset(to)}


def word_view(grid: Grid, found: FoundWord) -> Data:
    return {"word": found.word, "points": found.points, "path": grid.cells(found.path)}


def listed_clues(puzzle: Puzzle) -> list[Clue]:
    """Given cells are shown in the grid instead."""
    return [clue for clue in puzzle.clues if clue.section != "grid"]


def puzzle_view(puzzle: Puzzle) -> Data:
    return {
        "title": puzzle.title,
        "source": puzzle.source,
        "note": puzzle.note,
        "summary": rules_text(puzzle.shape),
        "rules": rule_sentences(puzzle),
        "language": puzzle.shape.rules.language,
        "alphabet": puzzle.alphabet,
        "grid": grid_view(puzzle.givens, puzzle.alphabet),
        "folds": key_folds(puzzle.alphabet, puzzle.shape.rules.language),
        "secret": [letter_count(word) for word in puzzle.secret],
        "clues": [_clue_view(clue, puzzle) for clue in listed_clues(puzzle)],
    }


def secret_view(puzzle: Puzzle, answer: Grid) -> list[Data]:
    return [{"word": spelled(puzzle, word), "path": cells} for word, cells in secret_paths(puzzle, answer)]


def _clue_view(clue: Clue, puzzle: Puzzle) -> Data:
    if clue.section == "words" and clue.word:
        return {"kind": "word", "text": spelled(puzzle, clue.word)}
    return {"kind": "sentence", "text": spelled_sentence(clue, puzzle)}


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


def hunt_view(puzzle: Puzzle, long_words: Sequence[FoundWord]) -> Data:
    """A word hunt, with every word that can be found and all the text of its page."""
    grid, language = puzzle.givens, puzzle.shape.rules.language
    kinds = {
        target.word: ("spangram" if target.spans else "theme" if target.in_cover else "listed", target.cells)
        for target in targets(puzzle)
    }
    kinds = {word: ("secret", cells) for word, cells in secret_paths(puzzle, grid)} | kinds
    text = sheet_text(language)
    return {
        "digest": digest_of(puzzle),
        "title": puzzle.title or text("untitled"),
        "note": puzzle.note,
        "source": puzzle.source,
        "isThemed": bool(theme_of(puzzle) and puzzle.title),
        "rules": hunt_sentences(puzzle, text),
        "language": language,
        "textLanguage": text.language,
        "texts": text.texts,
        "grid": grid_view(grid),
        "folds": key_folds(grid.tiles, language),
        "words": [
            {"word": word, "spelling": spelled(puzzle, word), "kind": kind, "path": cells}
            for word, (kind, cells) in kinds.items()
            if cells
        ],
        "longWords": [word_view(grid, found) for found in long_words],
    }


def digest_of(puzzle: Puzzle) -> str:
    """What tells one puzzle's saved game from another's."""
    return sha256(dumps(puzzle).encode(errors="replace")).hexdigest()[:16]
