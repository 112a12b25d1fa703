"""A puzzle or a word hunt as one file to solve on screen. All that needs Python is worked out beforehand."""

from collections.abc import Mapping, Sequence

from reconstruct.author.explain.wording import manner_of
from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import symmetries
from reconstruct.game.hints import Hint
from reconstruct.lexicon.finder import FoundWord
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.bundle import bundled
from reconstruct.render.data import Data
from reconstruct.render.hunt_view import hunt_view
from reconstruct.render.sheets import Sheet, with_letters_in_grid
from reconstruct.render.views import digest_of, hint_view, long_words_view, puzzle_view, secret_view

_MOST_LONG_WORDS = 40
"""More would only lengthen a list that few read to its end."""


def playable_hunt(
    sheet: Sheet, long_words: Sequence[FoundWord], ratings: Lexicon | None, bonus: Sequence[str]
) -> str:
    """`ratings` says which of the long words are everyday ones."""
    shown = long_words_view(sheet.puzzle.givens, long_words, ratings)[:_MOST_LONG_WORDS]
    return bundled("find", sheet, hunt_view(sheet.puzzle, shown, bonus))


def playable_puzzle(
    sheet: Sheet,
    long_words: Sequence[FoundWord],
    ratings: Lexicon | None,
    hints: Mapping[Grid, Sequence[Hint]],
) -> str:
    """`hints` has every way round that the answer may be, each with the steps that lead to it."""
    puzzle = with_letters_in_grid(sheet.puzzle)
    text = sheet.text
    summary = [text("rebuild"), *([text(sheet.difficulty)] if sheet.difficulty else [])]
    as_on_the_sheet: Data = {"title": sheet.title, "summary": " · ".join(summary), "rules": sheet.rules}
    shown = long_words_view(puzzle.givens, long_words, ratings)[:_MOST_LONG_WORDS]
    contents: Data = {
        "digest": digest_of(sheet.puzzle),
        "puzzle": puzzle_view(puzzle, text) | as_on_the_sheet,
        "textLanguage": text.language,
        "texts": text.texts,
        "bank": sheet.bank,
        "longWords": shown,
        "turns": [{"cells": turn.cells, "manner": manner_of(turn)} for turn in symmetries(puzzle.shape)],
        "answers": [_answer_view(puzzle, answer, steps) for answer, steps in hints.items()],
    }
    return bundled("puzzle", sheet, contents)


def _answer_view(puzzle: Puzzle, answer: Grid, steps: Sequence[Hint]) -> Data:
    return {
        "tiles": answer.tiles,
        "secret": secret_view(puzzle, answer),
        "steps": [hint_view(puzzle, step) for step in steps],
    }
