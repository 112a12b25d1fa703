"""The word hunt's routes. A request names its round by `board` and `settings`, and the words `found`."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from itertools import groupby
from random import Random
from uuid import uuid4

from flask import Blueprint

from reconstruct import limits
from reconstruct.board.grid import read_word
from reconstruct.board.reader import read_board
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.game.rolling import flaws, roll
from reconstruct.game.rounds import Outcome, Round, WordLists, trail
from reconstruct.game.settings import Settings
from reconstruct.render.data import Data
from reconstruct.render.views import grid_view, word_view
from reconstruct.storage.settings import load_settings, save_settings
from reconstruct.text.language import fold
from reconstruct.text.phrases import counted
from reconstruct.web.fields import field, has_field, texts
from reconstruct.web.sources import Sources

_LONGEST_SIDE = 12
_ROLL_SECONDS = 3
_SEARCH_SECONDS = 10
_REMARKS = {
    Outcome.ACCEPTED: "{word} scores {points}.",
    Outcome.BONUS: "{word} is a bonus word, and scores {points}.",
    Outcome.TOO_SHORT: "{word} is too short: a word needs {min_length} letters.",
    Outcome.NOT_ON_THE_BOARD: "{word} is not on the board.",
    Outcome.NOT_IN_THE_DICTIONARY: "{word} is not in the dictionary.",
    Outcome.ALREADY_FOUND: "{word} is already found.",
}


def hunt_routes(sources: Sources) -> Blueprint:
    routes = Blueprint("hunt", __name__)
    run = uuid4().hex  # tells a tab that the server has been started again, perhaps with other options

    def current_round() -> Round:
        return _round_on(field("board", str), _settings(), sources.word_lists())

    @routes.post("/start")
    def start() -> Data:
        warnings: list[str] = []
        overrides = {"min_length": sources.min_length} if sources.min_length else {}
        settings = asdict(load_settings(warnings.append).changed(overrides))
        return {"settings": settings, "warning": " ".join(warnings), "overrides": overrides, "run": run}

    @routes.post("/save")
    def save() -> Data:
        kept = save_settings(_settings_to_save())
        return {"message": "Settings saved." + (f" The old file is kept as {kept}." if kept else "")}

    @routes.post("/roll")
    def rolled() -> Data:
        round_ = roll(_settings(), sources.word_lists(), Random(), Deadline(_ROLL_SECONDS))
        warning = "This dictionary gave no board with plenty of words and a use for every tile."
        is_poor = flaws(round_, _settings()) and not round_.lacks_everyday
        return _round_view(round_, []) | ({"warning": warning} if is_poor else {})

    @routes.post("/open")
    def opened() -> Data:
        return _round_view(current_round(), texts("found"))

    @routes.post("/trail")
    def traced() -> Data:
        letters = fold(field("letters", str).strip()[: limits.WORD_LETTERS], sources.word_lists().language)
        cells, is_whole = trail(current_round().grid, letters, Deadline(_SEARCH_SECONDS))
        return {"path": cells, "whole": is_whole}

    @routes.post("/guess")
    def guess() -> Data:
        word = read_word(field("word", str).strip(), sources.word_lists().language)
        return _guess_view(current_round(), word, texts("found"))

    @routes.post("/solution")
    def solution() -> Data:
        return _solution_view(current_round(), set(texts("found")))

    return routes


def _settings() -> Settings:
    return Settings().changed(field("settings", dict, {}))


def _settings_to_save() -> Settings:
    """A request gives all the `settings`, or else the `changes` to make to those that are saved."""
    if not has_field("changes"):
        return _settings()
    saved = load_settings(lambda warning: None)  # The page had the warning when it started.
    return saved.changed(field("changes", dict))


@lru_cache(maxsize=16)
def _round_on(board: str, settings: Settings, word_lists: WordLists) -> Round:
    grid = read_board(board, settings.rules(word_lists.language))
    if max(grid.shape.rows, grid.shape.columns) > _LONGEST_SIDE:
        raise InputError(f"the board is {grid.shape}; the game's limit is {_LONGEST_SIDE} cells a side")
    round_ = Round.on(grid, settings, word_lists, Deadline(_SEARCH_SECONDS))
    if not round_.words:
        raise InputError(f"this board has no word of {settings.min_length} letters or more")
    return round_


def _round_view(round_: Round, found: Sequence[str]) -> Data:
    warning = "This board has no everyday word, so all of its words are required."
    return {
        "board": str(round_.grid),
        "grid": grid_view(round_.grid),
        "progress": _progress(round_, found),
        "warning": warning if round_.lacks_everyday else "",
    }


def _progress(round_: Round, claimed: Sequence[str]) -> Data:
    """Where the round stands. A word that it does not hold, as after a change of dictionary, is left out."""
    found = dict.fromkeys(word for word in claimed if word in round_.words)
    starts = round_.unfound_starts(found)
    by_length = ((length, set(words)) for length, words in groupby(sorted(round_.required, key=len), len))
    return {
        "words": [_word_view(round_, word) for word in found],
        "found": len(round_.required.intersection(found)),
        "required": len(round_.required),
        "bonus": len(round_.words) - len(round_.required),
        "score": round_.score(found),
        "complete": round_.required.issubset(found),
        "starts": [starts[cell] for cell in range(round_.grid.shape.area)],
        "busiest": max(round_.unfound_starts(()).values()),
        "lengths": [
            {"length": length, "found": len(words.intersection(found)), "required": len(words)}
            for length, words in by_length
        ],
    }


def _word_view(round_: Round, word: str) -> Data:
    return word_view(round_.grid, round_.words[word]) | {"bonus": word not in round_.required}


def _guess_view(round_: Round, word: str, found: Sequence[str]) -> Data:
    outcome = round_.judge(word, found, Deadline(_SEARCH_SECONDS))
    scores = outcome in (Outcome.ACCEPTED, Outcome.BONUS)
    points = counted(round_.score([word]), "point")
    return {
        "accepted": scores,
        "message": _REMARKS[outcome].format(word=word, points=points, min_length=round_.min_length),
        "progress": _progress(round_, [*found, word] if scores else found),
    }


def _solution_view(round_: Round, found: set[str]) -> Data:
    count, required = len(round_.required & found), len(round_.required)
    words = [
        _word_view(round_, word) | {"found": word in found, "length": len(word)} for word in round_.words
    ]
    return {
        "share": f"{count:,} of {required:,}, {count / required:.1%}",
        "score": f"{round_.score(found):,} of {counted(round_.score(round_.words), 'point')}",
        "words": words,
    }
