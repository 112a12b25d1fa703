"""The `print` command."""

from dataclasses import replace
from pathlib import Path

import click

from reconstruct.api.hunts import as_puzzle
from reconstruct.api.printing import to_html, to_svg
from reconstruct.board.grid import Grid
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_or_clues, refuse_board_options
from reconstruct.cli.console import Exit
from reconstruct.errors import InputError, NoGrid, OutOfTime, located
from reconstruct.lexicon.finder import LONG_WORD
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.page import PER_PAGE
from reconstruct.render.sheets import hidden_words
from reconstruct.render.terminal import plain
from reconstruct.storage.clue_files import puzzle_from
from reconstruct.storage.files import STANDARD_INPUT, source_name
from reconstruct.storage.printouts import check_destination, is_page_name, save_printout
from reconstruct.text.language import fold
from reconstruct.text.letters import letters_of


@click.command(
    "print",
    epilog="""\b
Examples:
  reconstruct print puzzles/chad.yaml -o chad.html
  reconstruct print week/*.yaml --title "Week one" --per-page 2 --answers -o week.html
  reconstruct print puzzles/chad.yaml --playable -o play.html
  reconstruct print puzzles/*.yaml --solution -o key.html
  reconstruct print puzzles/chad.yaml --solution -o chad.svg
  reconstruct print MPLR/DSDA/HNEO/SHTY --lower-case -o hunt.html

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
@click.option("--lower-case", is_flag=True, help="Write the tiles and the words in lower case.")
@click.option("--common", is_flag=True, help="List only everyday words among an answer's long words.")
@options.time_limit(help_text="Stop work on each puzzle after this long.")
@options.dictionary
@options.min_length(LONG_WORD)
@options.qu
@options.rules
@options.encoding
def command(
    files: tuple[str, ...],
    out: str,
    solution: bool,
    answers: bool,
    playable: bool,
    title: str,
    per_page: int,
    lower_case: bool,
    common: bool,
    time_limit: float,
    dictionary: str | None,
    min_length: int,
    qu: bool,
    rules: options.RuleFlags,
    encoding: str | None,
) -> Exit:
    """Make a page to hand out or send, with a sheet for each clue FILE, or a picture of one grid.

    A FILE may also be a board, typed or in a file. It is set as a hunt for its everyday words.
    """
    is_picture = _is_picture(out, len(files))
    if is_picture and (answers or playable or per_page > 1):
        raise click.UsageError("--answers, --playable and --per-page are for a page, not a picture.")
    check_destination(out)
    sources = [_read(file, rules, qu, encoding) for file in files]
    try:
        with console.noting("Working out the answers") as note:
            if is_picture:
                markup = to_svg(
                    sources[0],
                    solution=solution,
                    title=title or _title(sources[0], files[0]),
                    lower_case=lower_case,
                    time_limit=time_limit,
                    note=note,
                )
            else:
                markup = to_html(
                    [_titled_puzzle(source, file) for source, file in zip(sources, files, strict=True)],
                    solution=solution,
                    answers=answers,
                    playable=playable,
                    title=title,
                    per_page=per_page,
                    lower_case=lower_case,
                    common=common,
                    dictionary=dictionary,
                    min_length=min_length,
                    encoding=encoding,
                    lines=options.chosen_lines(),
                    time_limit=time_limit,
                    note=note,
                    names=[source_name(file) for file in files],
                )
    except (NoGrid, OutOfTime) as failure:
        console.error(f"{out} was not written, since it needs the answer.")
        return Exit.FAILED if isinstance(failure, NoGrid) else Exit.UNSETTLED

    save_printout(out, markup)
    if is_picture:
        console.show(f"Wrote {plain(out)}.")
    else:
        console.show(f"Wrote {plain(out)}. Open it in a browser to {'play' if playable else 'print'} it.")
    return Exit.OK


def _is_picture(out: str, grids: int) -> bool:
    if is_page_name(out):
        return False
    suffix = Path(out).suffix.lower()
    if suffix != ".svg":
        fix = "For a PDF, print the page from a browser." if suffix == ".pdf" else None
        raise InputError("the name must end in .html for a page, or .svg for a picture", fix=fix, source=out)
    if grids > 1:
        raise InputError("a picture holds one grid", fix="Name one clue file, or make a page.", source=out)
    return True


def _read(file: str, rules: options.RuleFlags, qu: bool, encoding: str | None) -> Puzzle | Grid:
    given = board_or_clues(file, rules, qu=qu, encoding=encoding)
    if isinstance(given, Grid):
        return given
    with located(source=source_name(file)):
        puzzle = puzzle_from(given, file, rules.language, encoding)
        refuse_board_options(puzzle, rules, qu)
    return puzzle


def _titled_puzzle(source: Puzzle | Grid, file: str) -> Puzzle:
    return replace(as_puzzle(source), title=_title(source, file))


def _title(source: Puzzle | Grid, file: str) -> str:
    """A puzzle with no title takes its file's name, unless that would give away a hidden word.

    A board has no title, since its hidden words are not chosen yet and any name might be one of them.
    """
    if isinstance(source, Grid):
        return ""
    if source.title or file == STANDARD_INPUT:
        return source.title
    name = Path(file).stem
    folded = fold(name, source.shape.rules.language)
    letters = "".join(letter for letter in letters_of(folded) if letter[0].isalnum())
    gives_away = any(word in letters for word in hidden_words(source))
    return "" if gives_away else name
