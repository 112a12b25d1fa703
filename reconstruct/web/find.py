"""The route for playing a clue file whose grid is wholly given. The page is sent the whole hunt at once."""

from urllib.parse import urlencode

from flask import Blueprint

from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.game.clue_status import long_words
from reconstruct.game.targets import is_hunt, targets
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.data import Data
from reconstruct.render.views import hunt_view
from reconstruct.storage.clue_files import loads
from reconstruct.text.phrases import listed
from reconstruct.web.sources import Sources

_SECONDS = 10


def find_routes(sources: Sources) -> Blueprint:
    routes = Blueprint("find", __name__)

    @routes.post("/start")
    def start() -> Data:
        if not (puzzle := _hunt(sources)):
            raise InputError("the server was not started with a clue file whose grid is wholly given")
        language, deadline = puzzle.shape.rules.language, Deadline(_SECONDS)
        has_words = sources.has_words_in(language)
        words = long_words(puzzle.givens, sources.word_lists(language), deadline) if has_words else []
        lost = [target.word for target in targets(puzzle, deadline) if not target.cells]
        warning = f"Left out, since they cannot be found: {listed(lost)}." if lost else ""
        return hunt_view(puzzle, words) | {"warning": warning}

    return routes


def page_for(sources: Sources) -> str:
    """Where the server's own address leads. A given grid that names no word is a board like any other."""
    if not (puzzle := _hunt(sources)):
        return "/puzzle" if sources.clue_file else "/hunt"
    if wanted := targets(puzzle, Deadline(_SECONDS)):
        return "/find" if any(target.cells for target in wanted) else "/puzzle"
    rules = puzzle.shape.rules
    switches = {"timed": False, "wrap": rules.wrap, "revisit": rules.revisit}
    query = {"board": str(puzzle.givens), "moves": rules.moves}
    return f"/hunt?{urlencode(query | {name: str(on).lower() for name, on in switches.items()})}"


def _hunt(sources: Sources) -> Puzzle | None:
    if not sources.clue_file:
        return None
    puzzle = loads(sources.clue_file.text, language=sources.language, folder=None)
    return puzzle if is_hunt(puzzle) else None
