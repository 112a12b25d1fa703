import click

from reconstruct.cli import console, options
from reconstruct.cli.boards import board_from
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.render.data import board_data
from reconstruct.render.terminal import box, rules_text, word_lines
from reconstruct.text.phrases import counted
from reconstruct.words import find_words


@click.command(
    "words",
    epilog="""\b
Examples:
  reconstruct words PERS/LATG/SINE/TERS
  reconstruct words "QU I/T E" --paths
  reconstruct words board.txt --dictionary collins.txt --min-length 6
  reconstruct words puzzles/chad.yaml --common""",
)
@click.argument("board", type=options.FILE)
@click.option("--common", is_flag=True, help="Everyday words only.")
@click.option("--paths", is_flag=True, help="Show a path for each word.")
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
    grid = board_from(board, rules, qu=qu, encoding=encoding, time_limit=time_limit)
    lexicon = dictionary_from(dictionary, grid.shape.rules.language, encoding)
    with console.Progress("Finding words"):
        words = find_words(grid, lexicon, min_length=min_length, common=common, time_limit=time_limit)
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
