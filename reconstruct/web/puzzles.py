"""The routes for playing a clue puzzle. A request has the clue file's `text`, and the player's `tiles`."""

from functools import lru_cache
from hashlib import sha256

from flask import Blueprint, Response

from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.game.clue_status import draft_grid, repeated_cells, ticks
from reconstruct.game.hints import Hinter
from reconstruct.puzzle.checker import clue_paths, fits, is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.data import Data
from reconstruct.render.views import hint_view, listed_clues, puzzle_view, secret_view
from reconstruct.storage.clue_files import loads
from reconstruct.web.fields import field, texts
from reconstruct.web.sources import ClueFile, Sources
from reconstruct.web.streaming import Streams

_CHECK_SECONDS = 10

_loads = lru_cache(maxsize=8)(loads)
_hinter = lru_cache(maxsize=8)(Hinter)


def puzzle_routes(sources: Sources, streams: Streams) -> Blueprint:
    routes = Blueprint("puzzle", __name__)

    @routes.post("/start")
    def start() -> Data:
        return _file_view(sources.clue_file) if sources.clue_file else {"file": None, "warning": ""}

    @routes.post("/read")
    def read() -> Data:
        return puzzle_view(requested_puzzle(sources))

    @routes.post("/check")
    def check() -> Data:
        puzzle, deadline = requested_puzzle(sources), Deadline(_CHECK_SECONDS)
        grid = draft_grid(puzzle, texts("tiles"))
        solved = is_solution(puzzle, grid, deadline)
        words = sources.long_words(grid) if solved else []
        secret = secret_view(puzzle, grid) if solved else []
        return _draft_view(puzzle, grid, deadline) | {"solved": solved, "words": words, "secret": secret}

    @routes.post("/hint")
    def hint() -> Response:
        puzzle = requested_puzzle(sources)
        grid = draft_grid(puzzle, texts("tiles"))
        return streams.reply(lambda cancel, _: hint_view(puzzle, _hinter(puzzle).hint(grid, cancel)))

    return routes


def requested_puzzle(sources: Sources) -> Puzzle:
    return _loads(field("text", str), language=sources.language, folder=None)


def _file_view(file: ClueFile) -> Data:
    """The digest tells one file's saved game from another's."""
    text, warning = file.text, ""
    try:
        text = file.read_again() if file.read_again else text
    except InputError as error:
        warning = f"This is the file as it was when the server started, since it cannot be used now. {error}"
    digest = sha256(text.encode()).hexdigest()[:16]
    return {"file": {"name": file.name, "text": text, "digest": digest}, "warning": warning}


def _draft_view(puzzle: Puzzle, grid: Grid, deadline: Deadline) -> Data:
    """The page ticks clues by itself, and reads none of this. It is for other callers of the route."""
    shown = listed_clues(puzzle)
    paths = {each.clue: grid.cells(each.path) for each in clue_paths(puzzle, grid, deadline)}
    clues = [
        {"truth": truth, "path": paths.get(each, [])}
        for each, truth in zip(shown, ticks(puzzle, grid, shown, deadline), strict=True)
    ]
    repeated, problem = repeated_cells(puzzle, grid), ""
    if repeated:
        problem = "No tile may appear twice."
    elif UNKNOWN not in grid.tiles and not fits(puzzle, grid):
        problem = "This grid cannot be made from the puzzle's tiles and dice."
    return {"clues": clues, "repeated": repeated, "problem": problem}
