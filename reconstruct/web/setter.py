"""The routes for setting a clue puzzle: reviewing a clue file's text, and generating a new one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from threading import Event
from typing import TypeVar, get_args

from flask import Blueprint, Response

from reconstruct.api.generating import generate, random_seed
from reconstruct.author.explain import DIFFICULTIES, Difficulty
from reconstruct.author.generate import STYLES
from reconstruct.author.review import Review, review
from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime, one_of, quoted
from reconstruct.game.clue_status import draft_grid
from reconstruct.game.rounds import WordLists
from reconstruct.puzzle.checker import fits
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.writer import dumps
from reconstruct.render.data import Data
from reconstruct.render.review import Advice, advice
from reconstruct.render.verdicts import wording
from reconstruct.solver.settling import TIME_LIMIT
from reconstruct.web.fields import field, texts
from reconstruct.web.puzzles import requested_puzzle
from reconstruct.web.sources import Sources
from reconstruct.web.streaming import Streams
from reconstruct.web.text_edits import Action, Change, amended

Choice = TypeVar("Choice", bound=str)


def setter_routes(sources: Sources, streams: Streams) -> Blueprint:
    routes = Blueprint("setter", __name__)

    @routes.post("/review")
    def reviewed() -> Response:
        puzzle = requested_puzzle(sources)
        words = sources.word_lists(puzzle.shape.rules.language)
        answer = _intended(puzzle, texts("tiles"))
        # While the setter adds suggested clues one by one, the advice keeps to the grid that they were for.
        aim = None if answer else _intended(puzzle, texts("aim"))

        def view(latest: Review, *, is_final: bool) -> Data:
            return _review_view(_with_first_grid(latest, aim), is_final=is_final)

        def work(cancel: Event, send: Callable[[Data], object]) -> Data:
            last = review(
                puzzle,
                answer=answer or aim,
                dictionary=words.dictionary,
                blocklist=words.blocklist,
                deadline=Deadline(TIME_LIMIT, cancel),
                on_update=lambda latest: send(view(latest, is_final=False)),
            )
            return view(last, is_final=True)

        return streams.reply(work)

    @routes.post("/amend")
    def amend() -> Data:
        text = field("text", str)
        for change in field("changes", list):
            text = amended(text, _requested_change(change), sources.language)
        return {"text": text}

    @routes.post("/generate")
    def generated() -> Response:
        style, difficulty = _choice("style", tuple(STYLES)), _choice("difficulty", DIFFICULTIES)
        return streams.reply(lambda cancel, _: _new_file(style, difficulty, sources.word_lists(), cancel))

    return routes


def _new_file(style: str, difficulty: Difficulty, words: WordLists, cancel: Event) -> Data:
    seed = random_seed()
    try:
        puzzle = generate(
            style=style,
            difficulty=difficulty,
            seed=seed,
            language=words.language,
            dictionary=words.dictionary,
            time_limit=TIME_LIMIT,
            cancel=cancel,
        )
    except OutOfTime:
        fix = "Try again, or choose another grade or style."
        raise InputError(f"no {difficulty} puzzle turned up", fix=fix) from None
    return {"name": f"{style}-{difficulty}-{seed}.yaml", "text": dumps(puzzle)}


def _intended(puzzle: Puzzle, tiles: list[str]) -> Grid | None:
    """The setter's own answer, if the grid on the page is full and made of the right pieces."""
    grid = draft_grid(puzzle, tiles) if tiles else None
    return grid if grid and fits(puzzle, grid) else None


def _with_first_grid(latest: Review, aim: Grid | None) -> Review:
    """The review with this grid as the first that it shows, if the grid meets the clues."""
    result = latest.result
    if not aim or not result.grid or latest.intended != aim:
        return latest
    # The two grids that show a verdict must not be images of each other.
    other = result.other_grid if aim in images(result.grid) else result.grid
    return replace(latest, result=replace(result, grid=aim, other_grid=other))


def _choice(name: str, choices: tuple[Choice, ...]) -> Choice:
    typed = field(name, str)
    for choice in choices:
        if choice == typed:
            return choice
    raise InputError(f"unknown {name} {quoted(typed)}", fix=one_of(typed, choices))


def _requested_change(fields: object) -> Change:
    if isinstance(fields, dict) and fields.get("action") in get_args(Action):
        details = [fields.get(name, "") for name in Change._fields[1:]]
        if all(isinstance(detail, str) for detail in details):
            return Change(fields["action"], *details)
    raise InputError("the request's changes must be those that a review gave")


def _review_view(latest: Review, *, is_final: bool) -> Data:
    result, sections = latest.result, advice(latest)
    if latest.unsettled and not is_final:
        sections.pop()  # it says that time ran out, which it has not
    return {
        "verdict": result.verdict,
        "meaning": wording(result.verdict, result.puzzle.shape).meaning,
        "grids": [grid.rows for grid in (result.grid, result.other_grid) if grid],
        "advice": [_advice_view(section, latest) for section in sections],
        "final": is_final,
    }


def _advice_view(section: Advice, latest: Review) -> Data:
    """Only the section of clues to add has an `aim`, which is the grid that they would leave."""
    changes = [change._asdict() | {"label": label} for label, change in _changes(section, latest)]
    view: Data = {
        "heading": section.heading,
        "sentences": section.sentences,
        "items": section.items,
        "changes": changes,
    }
    if section.part != "suggestions" or not latest.intended:
        return view
    # On the page, a button takes the place of the instructions for pasting a clue.
    if latest.intended == latest.result.grid:
        sentences = [
            "To make the first grid the only one, add what is below.",
            "To aim at another answer, fill it into the grid.",
        ]
    else:
        sentences = ["To make your answer the only one, add what is below."]
    return view | {"sentences": sentences, "aim": latest.intended.tiles}


def _changes(section: Advice, latest: Review) -> Iterator[tuple[str, Change]]:
    """What a piece of advice proposes, each with a label."""
    part = section.part
    if part == "suggestions":
        yield from ((clue.text, Change("add", clue.text)) for clue in latest.suggestions)
    if slip := section.slip:
        yield f"{slip.typed} → {slip.meant}", Change("correct", slip.clue.text, slip.typed, slip.meant)
    if part == "mends" and latest.revisits_mend:
        yield "revisit: true", Change("revisit")
    if part in ("mends", "redundant"):
        clues = latest.mends if part == "mends" else latest.redundant
        yield from ((clue.text, Change("drop", clue.text)) for clue in clues)
