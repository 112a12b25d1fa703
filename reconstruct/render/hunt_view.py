"""A hunt for a fixed set of words, as the find page takes it: every word, and all of the page's text.

A word's `kind` says how the page treats it:

- `listed` is shown from the start.
- `riddle` is a blank under the setter's own sentence, which is its `riddle`.
- `theme` and `spangram` are not shown, and stay lit on the board once they are found.
- `hidden` is a word of a blind hunt, which is shown as a blank of its length.
- `secret` is a blank too, but the hunt can be finished without it.
"""

from collections.abc import Sequence
from dataclasses import replace

from reconstruct.board.masks import cells_of
from reconstruct.board.trace import Tracer
from reconstruct.game.targets import Target, secret_paths, targets, theme_of
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.data import Data
from reconstruct.render.prose import hunt_sentences, spelled
from reconstruct.render.sheet_text import sheet_text
from reconstruct.render.views import digest_of, example_view, grid_view, key_folds
from reconstruct.text.letters import letter_count


def hunt_view(puzzle: Puzzle, long_words: Sequence[Data], bonus: Sequence[str] = ()) -> Data:
    """`long_words` is a `long_words_view`. `bonus` has the other real words of a blind hunt's grid."""
    grid = puzzle.givens
    language = grid.shape.rules.language
    text = sheet_text(language)
    named = targets(puzzle)
    is_blind = not named
    words = _hidden_words(puzzle) if is_blind else _named_words(puzzle, named)
    rules = hunt_sentences(puzzle, text)
    if bonus:
        rules.append(text("bonus_rule"))
    if is_blind:
        rules.append(text("fading_rule"))
    untitled = text("find_blind", count=len(words)) if is_blind else text("untitled")
    # Another dictionary may choose other words for the same board, and the player's finds must outlast that.
    lasting = replace(puzzle, secret=(), spellings={}) if is_blind else puzzle
    return {
        "digest": digest_of(lasting),
        "title": puzzle.title or untitled,
        "note": puzzle.note,
        "source": puzzle.source,
        "isThemed": bool(theme_of(puzzle) and puzzle.title),
        "isBlind": is_blind,
        "rules": rules,
        "example": example_view(grid.shape, text),
        "language": language,
        "textLanguage": text.language,
        "texts": text.texts,
        "grid": grid_view(grid),
        "folds": key_folds(grid.tiles, language),
        "words": words,
        "bonus": list(bonus),
        "longWords": long_words,
    }


def _named_words(puzzle: Puzzle, named: Sequence[Target]) -> list[Data]:
    """The words that the clues name, and then any other secret. One that cannot be traced is left out."""
    riddles = _riddles(puzzle)
    views = [_target_view(puzzle, each, riddles.get(each.word)) for each in named if each.cells]
    named_words = {each.word for each in named}
    for word, path in secret_paths(puzzle, puzzle.givens):
        if word not in named_words:
            views.append(_word_view(puzzle, word, "secret", path))
    return views


def _riddles(puzzle: Puzzle) -> dict[str, str]:
    """The setter's sentence for each word that no other clue spells out."""
    spelled_out = {clue.word for clue in puzzle.clues if not clue.say}
    return {clue.word: clue.say for clue in puzzle.clues if clue.word and clue.word not in spelled_out}


def _target_view(puzzle: Puzzle, target: Target, riddle: str | None) -> Data:
    if target.in_cover:
        return _word_view(puzzle, target.word, "spangram" if target.spans else "theme", target.cells)
    if riddle:
        return _word_view(puzzle, target.word, "riddle", target.cells) | {"riddle": riddle}
    return _word_view(puzzle, target.word, "listed", target.cells)


def _hidden_words(puzzle: Puzzle) -> list[Data]:
    """Shortest first. `cells` has those on any path of the word, which stay bright until it is found."""
    tracer = Tracer(puzzle.givens)
    paths = dict(secret_paths(puzzle, puzzle.givens))
    views = []
    for word in sorted(paths, key=letter_count):
        cells = list(cells_of(tracer.cells_used_by(word)))
        views.append(_word_view(puzzle, word, "hidden", paths[word]) | {"cells": cells})
    return views


def _word_view(puzzle: Puzzle, word: str, kind: str, path: list[int]) -> Data:
    spelling = spelled(puzzle, word)
    return {"word": word, "spelling": spelling, "length": letter_count(word), "kind": kind, "path": path}
