"""A puzzle or a word hunt as one file to solve on screen. All that needs Python is worked out beforehand."""

from collections.abc import Mapping, Sequence

from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import symmetries
from reconstruct.game.hints import Hint
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.checker import clue_paths
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.bundle import bundled
from reconstruct.render.data import Data
from reconstruct.render.hunt_view import hunt_view
from reconstruct.render.sheets import Sheet, with_letters_in_grid
from reconstruct.render.views import digest_of, hint_view, listed_clues, puzzle_view, secret_view

_MOST_LONG_WORDS = 40


def playable_hunt(
    puzzle: Puzzle, long_words: Sequence[FoundWord], bonus: Sequence[str], *, lower_case: bool = False
) -> str:
    view = hunt_view(puzzle, long_words[:_MOST_LONG_WORDS], bonus)
    return bundled("find", str(view["title"]), view, lower_case=lower_case)


def playable_puzzle(
    sheet: Sheet,
    hints: Mapping[Grid, Sequence[Hint]],
    long_words: Sequence[FoundWord],
    *,
    lower_case: bool = False,
) -> str:
    """`hints` has every answer, each with the steps that lead to it."""
    puzzle, text = with_letters_in_grid(sheet.puzzle), sheet.text
    summary = " · ".join([text("rebuild"), *([text(sheet.difficulty)] if sheet.difficulty else [])])
    contents: Data = {
        "digest": digest_of(sheet.puzzle),
        "puzzle": puzzle_view(puzzle) | {"title": sheet.title, "summary": summary, "rules": sheet.rules},
        "texts": text.texts,
        "bank": sheet.bank,
        "longWords": [found.word for found in long_words[:_MOST_LONG_WORDS]],
        "isDistinct": puzzle.distinct,
        "tests": [{"present": clue.bare_word, "absent": clue.absent_word} for clue in listed_clues(puzzle)],
        "turns": [turn.cells for turn in symmetries(puzzle.shape)[1:]],
        "answers": [_answer_view(puzzle, answer, steps) for answer, steps in hints.items()],
    }
    return bundled("puzzle", sheet.title, contents, lower_case=lower_case)


def _answer_view(puzzle: Puzzle, answer: Grid, steps: Sequence[Hint]) -> Data:
    paths = {each.clue: answer.cells(each.path) for each in clue_paths(puzzle, answer)}
    return {
        "tiles": answer.tiles,
        "paths": [paths.get(clue, []) for clue in listed_clues(puzzle)],
        "secret": secret_view(puzzle, answer),
        "steps": [hint_view(puzzle, step) for step in steps],
    }
