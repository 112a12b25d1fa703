"""The `words` command."""

import click

from reconstruct.api.words import find_words
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_from
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.render.data import board_data
from reconstruct.render.tables import TABLES, word_table
from reconstruct.render.terminal import box, rules_text, word_lines
from reconstruct.text.language import LANGUAGES
from reconstruct.text.phrases import counted


@click.command(
    "words",
    epilog="""\b
Examples:
  reconstruct words PERS/LATG/SINE/TERS
  reconstruct words "QU I/T E" --paths
  reconstruct words board.txt --dictionary collins.txt --min-length 6
  reconstruct words puzzles/chad.yaml --common --format csv""",
)
@click.argument("board", type=options.FILE)
@click.option("--common", is_flag=True, help="Everyday words only.")
@click.option("--paths", is_flag=True, help="Show a path for each word.")
@click.option(
    "--format",
    "layout",
    type=click.Choice(["text", *TABLES], case_sensitive=False),
    default="text",
    show_default=True,
    help="The board and its words, or a table of word, length and points.",
)
@options.qu
@options.rules
@options.encoding
@options.dictionary
@options.min_length(SHORTEST_WORD)
@options.time_limit()
@options.as_json
def command(
    board: str,
    common: bool,
    paths: bool,
    layout: str,
    qu: bool,
    rules: options.RuleFlags,
    encoding: str | None,
    dictionary: str | None,
    min_length: int,
    time_limit: float,
    as_json: bool,
) -> None:
    """List every dictionary word on BOARD, longest first.

    BOARD is typed rows, a file, a clue file with one answer, or - for standard input.
    """
    if as_json and layout != "text":
        raise click.UsageError("Give --format or --json, not both.")
    grid = board_from(board, rules, qu=qu, encoding=encoding, time_limit=time_limit)
    language = grid.shape.rules.language
    lexicon = dictionary_from(dictionary, language, encoding) if dictionary else None
    with console.Progress("Finding words"):
        words = find_words(grid, lexicon, min_length=min_length, common=common, time_limit=time_limit)
    if language != "en" and not dictionary:
        source = "wordfreq, which has names and foreign words too" if common else "the English dictionary"
        console.note(f"These are from {source}. Name a {LANGUAGES[language].name} list with --dictionary.")
    if layout in TABLES:
        console.show(*TABLES[layout](word_table(words, paths=paths)))
        return
    if as_json:
        console.show_json(board_data(grid, words))
        return
    terminal = console.terminal()
    totals = f"{counted(len(words), 'word')}, {counted(sum(found.points for found in words), 'point')}"
    console.show(
        *box(grid, terminal),
        terminal.paint(rules_text(grid.shape), "dim"),
        "",
        terminal.paint(totals, "bold"),
        *word_lines(words, terminal, paths=paths),
    )
