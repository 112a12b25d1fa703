"""Playing a clue file whose grid is wholly given, or a board. The page is sent the whole hunt at once."""

from urllib.parse import urlencode

from flask import Blueprint

from reconstruct.api.hunts import bonus_words, with_words_to_find
from reconstruct.author.blind_hunt import SHORTEST_ASKED
from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, Note
from reconstruct.game.targets import is_hunt, secret_paths, targets
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.data import Data
from reconstruct.render.hunt_view import hunt_view
from reconstruct.storage.clue_files import loads
from reconstruct.text.phrases import listed
from reconstruct.web.sources import SEARCH_SECONDS, Sources


def find_routes(sources: Sources) -> Blueprint:
    routes = Blueprint("find", __name__)

    @routes.post("/start")
    def start() -> Data:
        hunt = hunt_of(sources)
        if not hunt:
            raise InputError("the server was not started with a clue file whose grid is wholly given")
        language = hunt.shape.rules.language
        longest = sources.long_words(hunt.givens)
        bonus = bonus_words(hunt, _own_dictionary(sources, language), time_limit=SEARCH_SECONDS)
        lost = [word for word, can_be_found in _words_to_find(hunt).items() if not can_be_found]
        warning = f"Left out, since they cannot be found: {listed(lost)}." if lost else ""
        return hunt_view(hunt, longest, bonus) | {"board": str(hunt.givens), "warning": warning}

    return routes


def page_for(sources: Sources) -> str:
    """Where the server's own address leads."""
    if not sources.clue_file:
        return "/hunt"
    hunt = hunt_of(sources)
    if not hunt:
        return "/puzzle"
    words = _words_to_find(hunt)
    if not words:
        return _link_to(hunt.givens)  # It has no everyday word, but the dictionary may have others.
    return "/find" if any(words.values()) else "/puzzle"


def hunt_of(sources: Sources, note: Note | None = None) -> Puzzle | None:
    """The clue file as a hunt, if its grid is wholly given.

    If it names no words they are chosen for it, or else `note` is told why none can be.
    """
    if not sources.clue_file:
        return None
    puzzle = loads(sources.clue_file.text, language=sources.language, folder=None)
    if not is_hunt(puzzle):
        return None
    return with_words_to_find(
        puzzle,
        _own_dictionary(sources, puzzle.shape.rules.language),
        min_length=sources.min_length or SHORTEST_ASKED,
        time_limit=SEARCH_SECONDS,
        note=note,
    )


def _own_dictionary(sources: Sources, language: str) -> Lexicon | None:
    return None if sources.dictionary is None else sources.word_lists(language).dictionary


def _words_to_find(hunt: Puzzle) -> dict[str, bool]:
    """The words that the clues name, or else the secret ones, each with whether it can be found."""
    if named := targets(hunt, Deadline(SEARCH_SECONDS)):
        return {target.word: bool(target.cells) for target in named}
    traced = dict(secret_paths(hunt, hunt.givens))
    return {word: word in traced for word in hunt.secret}


def _link_to(grid: Grid) -> str:
    """The address of the grid as a round with no clock."""
    rules = grid.shape.rules
    switches = {"timed": False, "wrap": rules.wrap, "revisit": rules.revisit}
    query = {"board": str(grid), "moves": rules.moves}
    query |= {name: str(is_on).lower() for name, is_on in switches.items()}
    return f"/hunt?{urlencode(query)}"
