"""The `print` command."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from reconstruct.api.printing import to_html, to_svg
from reconstruct.cli import console, options
from reconstruct.cli.console import Exit
from reconstruct.errors import InputError, NoGrid, OutOfTime
from reconstruct.lexicon.finder import LONG_WORD
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.page import PER_PAGE
from reconstruct.render.sheets import hidden_words
from reconstruct.render.terminal import plain
from reconstruct.storage.clue_files import load
from reconstruct.storage.files import STANDARD_INPUT, source_name
from reconstruct.storage.printouts import check_destination, save_printout
from reconstruct.text.language import fold


@click.command(
    "print",
    epilog="""\b
Examples:
  reconstruct print puzzles/chad.yaml -o chad.html
  reconstruct print week/*.yaml --title "Week one" --per-page 2 --answers -o week.html
  reconstruct print puzzles/chad.yaml --playable -o play.html
  reconstruct print puzzles/*.yaml --solution -o key.html
  reconstruct print puzzles/chad.yaml --solution -o chad.svg

\b
Exit codes: 0 written, 2 bad input, 130 interrupted; with an answer to show, 1 impossible, 3 undecided.""",
)
@click.argument("files", nargs=-1, required=True, type=options.FILE, metavar="FILE...")
@click.option(
    "-o", "--out", required=True, type=options.FILE, metavar="OUT", help="A page (.html) or a picture (.svg)."
)
@click.option("--solution", is_flag=True, help="Make the answer key.")
@click.option("--answers", is_flag=True, help="Add small answers at the back.")
@click.option("--playable", is_flag=True, help="Make a page to solve on screen, which works offline.")
@click.option("--title", default="", metavar="TEXT", help="The title of the booklet, or of its one puzzle.")
@click.option(
    "--per-page", type=click.Choice(PER_PAGE), default=1, show_default=True, help="Puzzles to a page."
)
@click.option("--common", is_flag=True, help="List only everyday words among an answer's long words.")
@options.time_limit(help_text="Stop work on each puzzle after this long.")
@options.dictionary
@options.min_length(LONG_WORD)
@options.language
@options.encoding
def command(
    files: tuple[str, ...],
    out: str,
    solution: bool,
    answers: bool,
    playable: bool,
    title: str,
    per_page: int,
    common: bool,
    time_limit: float,
    dictionary: str | None,
    min_length: int,
    language: str | None,
    encoding: str | None,
) -> Exit:
    """Make a page to hand out or send, with a sheet for each clue FILE, or a picture of one grid."""
    is_picture = _is_picture(out, files)
    if is_picture and (answers or playable or per_page > 1):
        raise click.UsageError("--answers, --playable and --per-page are for a page, not a picture.")
    check_destination(out)
    puzzles = [_titled(load(file, language=language, encoding=encoding), file) for file in files]
    try:
        with console.noting("Working out the answers") as note:
            if is_picture:
                drawn = replace(puzzles[0], title=title) if title else puzzles[0]
                markup = to_svg(drawn, solution=solution, time_limit=time_limit, note=note)
            else:
                markup = to_html(
                    puzzles, solution=solution, answers=answers, playable=playable, title=title,
                    per_page=per_page, common=common, dictionary=dictionary, min_length=min_length,
                    encoding=encoding, time_limit=time_limit, note=note, names=list(map(source_name, files)),
                )  # fmt: skip
    except (NoGrid, OutOfTime) as failure:
        console.error(f"{out} was not written, since it needs the answer.")
        return Exit.FAILED if isinstance(failure, NoGrid) else Exit.UNSETTLED
    save_printout(out, markup)
    next_step = "" if is_picture else f" Open it in a browser to {'play' if playable else 'print'} it."
    console.show(f"Wrote {plain(out)}.{next_step}")
    return Exit.OK


def _is_picture(out: str, files: Sequence[str]) -> bool:
    suffix = Path(out).suffix.lower()
    if suffix not in (".html", ".htm", ".svg"):
        fix = "For a PDF, print the page from a browser." if suffix == ".pdf" else None
        raise InputError("the name must end in .html for a page, or .svg for a picture", fix=fix, source=out)
    if suffix == ".svg" and len(files) > 1:
        raise InputError("a picture holds one grid", fix="Name one clue file, or make a page.", source=out)
    return suffix == ".svg"


def _titled(puzzle: Puzzle, file: str) -> Puzzle:
    """A puzzle with no title takes its file's name, unless that would give away a hidden word."""
    if puzzle.title or file == STANDARD_INPUT:
        return puzzle
    name = Path(file).stem
    letters = "".join(filter(str.isalnum, fold(name, puzzle.shape.rules.language)))
    return puzzle if any(word in letters for word in hidden_words(puzzle)) else replace(puzzle, title=name)
