"""The `words` command."""

import click

from reconstruct.api.words import matching_words
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_from
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.lexicon.finder import ORDERS, SHORTEST_WORD, Order
from reconstruct.lexicon.query import read_query
from reconstruct.render.listing import Listing, listing_data, listing_lines
from reconstruct.render.tables import TABLES, word_table
from reconstruct.render.terminal import plain
from reconstruct.storage.everyday import has_ratings, load_ratings
from reconstruct.storage.printouts import check_destination, is_page_name, save_printout
from reconstruct.text.language import LANGUAGES
from reconstruct.text.phrases import counted


@click.command(
    "words",
    epilog="""\b
A PLACE is a cell (r2c3), a line ("row 2", "column 3"), corner, edge, centre, or a corner such as top-left.
One path must meet --from, --through and --to together.

\b
Examples:
  reconstruct words PERS/LATG/SINE/TERS
  reconstruct words PERS/LATG/SINE/TERS --pattern 'S.A*' --top 10
  reconstruct words puzzles/chad.yaml --through top-left --paths
  reconstruct words puzzles/chad.yaml -o words.html
  reconstruct words board.txt --dictionary collins.txt --min-length 6
  reconstruct words "QU I/T E" --common --format csv""",
)
@click.argument("board", type=options.FILE)
@click.option("--pattern", metavar="PATTERN", help="Words like this: . is a letter, * is any run of them.")
@options.min_length(SHORTEST_WORD)
@click.option("--max-length", type=click.IntRange(1), metavar="N", help="Leave out longer words.")
@click.option("--from", "start", metavar="PLACE", help="Words that start there.")
@click.option("--through", metavar="PLACE", help="Words that use a cell there.")
@click.option("--to", "end", metavar="PLACE", help="Words that end there.")
@click.option("--common", is_flag=True, help="Everyday words only.")
@click.option(
    "--sort",
    "order",
    type=click.Choice(ORDERS, case_sensitive=False),
    default="length",
    show_default=True,
    help="The longest first, the most points first, or from A to Z.",
)
@click.option("--top", type=click.IntRange(1), metavar="N", help="Show only the first N words.")
@click.option("--paths", is_flag=True, help="Show a path for each word.")
@click.option(
    "--format",
    "layout",
    type=click.Choice(["text", *TABLES], case_sensitive=False),
    default="text",
    show_default=True,
    help="The board and its words, or a table of word, length and points.",
)
@click.option(
    "-o", "--out", type=options.FILE, metavar="OUT", help="Write a page (.html) with pictures of paths."
)
@options.qu
@options.rules
@options.encoding
@options.dictionary
@options.time_limit()
@options.as_json
def command(
    board: str,
    pattern: str | None,
    min_length: int,
    max_length: int | None,
    start: str | None,
    through: str | None,
    end: str | None,
    common: bool,
    order: Order,
    top: int | None,
    paths: bool,
    layout: str,
    out: str | None,
    qu: bool,
    rules: options.RuleFlags,
    encoding: str | None,
    dictionary: str | None,
    time_limit: float,
    as_json: bool,
) -> None:
    """List the dictionary words on BOARD, longest first, or only those that you ask for.

    BOARD is typed rows, a file, a clue file with one answer, or - for standard input.
    """
    if as_json and layout != "text":
        raise click.UsageError("Give --format or --json, not both.")
    if out is not None:
        if as_json or layout != "text":
            raise click.UsageError("--out writes a page, so it takes neither --format nor --json.")
        _check_page_name(out)
    grid = board_from(board, rules, qu=qu, encoding=encoding, time_limit=time_limit)
    query = read_query(
        grid.shape,
        min_length=min_length,
        max_length=max_length,
        pattern=pattern,
        start=start,
        end=end,
        through=through,
    )
    language = grid.shape.rules.language
    lexicon = dictionary_from(dictionary, language, encoding) if dictionary else None
    with console.Progress("Finding words"):
        matches = matching_words(grid, lexicon, query, min_length, common, time_limit)
    if language != "en" and not dictionary:
        _note_borrowed_words(language, common)

    listing = Listing(grid, matches, query, order, top)
    if out is not None:
        _write_page(listing, out, time_limit)
    elif as_json:
        console.show_json(listing_data(listing))
    elif layout in TABLES:
        table = word_table(listing.shown, paths=paths)
        console.show(*TABLES[layout](table))
    else:
        console.show(*listing_lines(listing, console.terminal(), paths=paths))


def _check_page_name(out: str) -> None:
    if not is_page_name(out):
        fix = "For a table, use --format and send the output to a file."
        raise InputError("the name of a page must end in .html", fix=fix, source=out or None)
    check_destination(out)


def _write_page(listing: Listing, out: str, time_limit: float) -> None:
    """The templates are imported here, so that a listing in the terminal does not wait for them."""
    from reconstruct.render.word_page import word_page

    language = listing.grid.shape.rules.language
    is_everyday = load_ratings(language).is_everyday if has_ratings(language) else None
    with console.Progress("Drawing the paths"):
        page = word_page(listing, is_everyday, Deadline(time_limit))
    save_printout(out, page)
    console.show(f"Wrote {plain(out)}, with {counted(len(listing.shown), 'word')}. Open it in a browser.")


def _note_borrowed_words(language: str, common: bool) -> None:
    """No dictionary is bundled for this language, so the words have come from somewhere less fitting."""
    source = "wordfreq, which has names and foreign words too" if common else "the English dictionary"
    console.note(f"These are from {source}. Name a {LANGUAGES[language].name} list with --dictionary.")
