from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from reconstruct.author.explain import Explanation, explain
from reconstruct.board.drawing import picture
from reconstruct.board.grid import Grid
from reconstruct.cli import console, options
from reconstruct.cli.commands.solve import exit_code
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.lexicon.finder import LONG_WORD, search
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.page import Handout, key_pages, puzzle_pages
from reconstruct.render.terminal import plain
from reconstruct.render.verdicts import WORDING
from reconstruct.solver.verdict import Result, Verdict, settle
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.clue_files import load
from reconstruct.storage.files import STANDARD_INPUT, source_name
from reconstruct.storage.printouts import check_destination, save_printout

_SECONDS_TO_VET = 10.0
"""A page without the answer does not need the verdict, so it does not wait long for one."""
_LEAST_SECONDS_FOR_WORDS = 2.0


class _Input(NamedTuple):
    file: str
    puzzle: Puzzle

    @property
    def title(self) -> str:
        return self.puzzle.title or ("Word grid" if self.file == STANDARD_INPUT else Path(self.file).stem)

    def warn(self, text: str) -> None:
        console.note(f"{source_name(self.file)}: {text}")


class _Gridless(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


@click.command(
    "print",
    epilog="""\b
Examples:
  reconstruct print puzzles/chad.yaml -o chad.html
  reconstruct print puzzles/*.yaml --solution -o answers.html
  reconstruct print puzzles/chad.yaml --solution -o chad.svg

\b
Exit codes: 0 written, 2 bad input, 130 interrupted; with --solution, 1 impossible, 3 undecided.""",
)
@click.argument("files", nargs=-1, required=True, type=options.FILE, metavar="FILE...")
@click.option(
    "-o", "--out", required=True, type=options.FILE, metavar="OUT", help="A page (.html) or a picture (.svg)."
)
@click.option("--solution", is_flag=True, help="Make the answer key.")
@options.time_limit(help_text="Stop work on each puzzle after this long.")
@options.dictionary
@options.min_length(LONG_WORD)
@options.language
@options.encoding
def command(
    files: tuple[str, ...],
    out: str,
    solution: bool,
    time_limit: float,
    dictionary: str | None,
    min_length: int,
    language: str | None,
    encoding: str | None,
) -> Exit:
    """Make a page to hand out, with a sheet for each clue FILE, or a picture of one grid."""
    is_picture = _is_picture(out, files)
    check_destination(out)
    drafts = [_Input(file, load(file, language=language, encoding=encoding)) for file in files]
    try:
        if is_picture:
            markup = _picture(drafts[0], solution, time_limit)
        elif solution:
            markup = key_pages(
                [_key(draft, dictionary, encoding, min_length, time_limit) for draft in drafts]
            )
        else:
            markup = puzzle_pages([_vetted(draft, min(time_limit, _SECONDS_TO_VET)) for draft in drafts])
    except _Gridless as failure:
        console.error(f"{out} was not written, since an answer key needs a grid.")
        return exit_code(failure.verdict)
    save_printout(out, markup)
    console.show(f"Wrote {plain(out)}." + ("" if is_picture else " Open it in a browser to print it."))
    return Exit.OK


def _is_picture(out: str, files: Sequence[str]) -> bool:
    suffix = Path(out).suffix.lower()
    if suffix not in (".html", ".htm", ".svg"):
        fix = "For a PDF, print the page from a browser." if suffix == ".pdf" else None
        raise InputError("the name must end in .html for a page, or .svg for a picture", fix=fix, source=out)
    if suffix == ".svg" and len(files) > 1:
        raise InputError("a picture holds one grid", fix="Name one clue file, or make a page.", source=out)
    return suffix == ".svg"


def _picture(draft: _Input, solution: bool, seconds: float) -> str:
    given = draft.puzzle.givens
    grid = _grid_of(_solved(draft, Deadline(seconds))) if solution else given
    return picture(grid, plain(draft.title), given.filled)


def _vetted(draft: _Input, seconds: float) -> Handout:
    deadline = Deadline(seconds)
    result = _solved(draft, deadline)
    return Handout(draft.title, result, _explained(draft, result, deadline))


def _key(
    draft: _Input, dictionary: str | None, encoding: str | None, min_length: int, seconds: float
) -> Handout:
    language = draft.puzzle.shape.rules.language
    lexicon, blocklist = dictionary_from(dictionary, language, encoding), load_blocklist(language)
    deadline = Deadline(seconds)
    result = _solved(draft, deadline)
    grid, words = _grid_of(result), []
    try:
        words = search(grid, lexicon, min_length, Deadline(max(deadline.remaining, _LEAST_SECONDS_FOR_WORDS)))
    except OutOfTime:
        draft.warn("time ran out, so the long words are left out.")
    fit_to_print = [found for found in words if found.word not in blocklist]
    return Handout(draft.title, result, _explained(draft, result, deadline), fit_to_print)


def _solved(draft: _Input, deadline: Deadline) -> Result:
    with console.Progress(f"{source_name(draft.file)}: solving"):
        result = settle(draft.puzzle, deadline)
    if warning := WORDING[result.verdict].warning:
        draft.warn(warning)
    return result


def _explained(draft: _Input, result: Result, deadline: Deadline) -> Explanation | None:
    if not result.verdict.is_one_answer:
        return None
    try:
        with console.Progress(f"{source_name(draft.file)}: working it out"):
            return explain(draft.puzzle, result=result, deadline=deadline)
    except OutOfTime:
        draft.warn("time ran out before it was explained and graded.")
        return None


def _grid_of(result: Result) -> Grid:
    if result.grid is None:
        raise _Gridless(result.verdict)
    return result.grid
