"""The timed hunt's routes. A request names its round by `board` and `settings`, and the words `found`."""

from dataclasses import asdict
from functools import lru_cache
from random import Random
from uuid import uuid4

from flask import Blueprint

from reconstruct import limits
from reconstruct.board.grid import read_word
from reconstruct.board.reader import read_board
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.game.rolling import flaws, roll
from reconstruct.game.rounds import Round, WordLists, trail
from reconstruct.game.settings import Settings
from reconstruct.render.data import Data
from reconstruct.render.round_view import guess_view, round_view, solution_view
from reconstruct.storage.settings import load_settings, save_settings
from reconstruct.text.language import fold
from reconstruct.web.fields import field, has_field, texts
from reconstruct.web.sources import SEARCH_SECONDS, Sources

_LONGEST_SIDE = 12
"""A longer side leaves no room on a tile for its count of words."""
_ROLL_SECONDS = 3
"""How long a player will wait for a new board. Only a very short word list needs it all."""
_ROUNDS_REMEMBERED = 16
"""Every key that is typed names its round again, so the rounds of a few tabs are kept ready."""


def hunt_routes(sources: Sources) -> Blueprint:
    routes = Blueprint("hunt", __name__)
    run = uuid4().hex  # A new one tells a tab that the server has restarted, perhaps with other options.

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
        view = round_view(round_, [])
        is_poor = flaws(round_, _settings()) and not round_.lacks_everyday
        return view | {"warning": warning} if is_poor else view

    @routes.post("/open")
    def opened() -> Data:
        return round_view(current_round(), texts("found"))

    @routes.post("/trail")
    def traced() -> Data:
        typed = field("letters", str).strip()[: limits.WORD_LETTERS]
        letters = fold(typed, sources.word_lists().language)
        cells, is_whole = trail(current_round().grid, letters, Deadline(SEARCH_SECONDS))
        return {"path": cells, "whole": is_whole}

    @routes.post("/guess")
    def guess() -> Data:
        word = read_word(field("word", str).strip(), sources.word_lists().language)
        round_ = current_round()
        found = texts("found")
        outcome = round_.judge(word, found, Deadline(SEARCH_SECONDS))
        return guess_view(round_, word, outcome, found)

    @routes.post("/solution")
    def solution() -> Data:
        return solution_view(current_round(), set(texts("found")))

    return routes


def _settings() -> Settings:
    return Settings().changed(field("settings", dict, {}))


def _settings_to_save() -> Settings:
    """A request gives all the `settings`, or else the `changes` to make to those that are saved."""
    if not has_field("changes"):
        return _settings()
    saved = load_settings(lambda warning: None)  # The page had the warning when it started.
    return saved.changed(field("changes", dict))


@lru_cache(maxsize=_ROUNDS_REMEMBERED)
def _round_on(board: str, settings: Settings, word_lists: WordLists) -> Round:
    grid = read_board(board, settings.rules(word_lists.language))
    if max(grid.shape.rows, grid.shape.columns) > _LONGEST_SIDE:
        raise InputError(f"the board is {grid.shape}; the game's limit is {_LONGEST_SIDE} cells a side")
    round_ = Round.on(grid, settings, word_lists, Deadline(SEARCH_SECONDS))
    if not round_.words:
        raise InputError(f"this board has no word of {settings.min_length} letters or more")
    return round_
