"""The `review` command."""

import click

from reconstruct.api.reviewing import review
from reconstruct.author.review import Review
from reconstruct.author.review.suggestions import SHORTEST_SUGGESTION
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_from
from reconstruct.cli.commands.solve import exit_code
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.render.review import SEARCHES, review_data, review_text
from reconstruct.storage.clue_files import load
from reconstruct.storage.files import source_name


@click.command(
    "review",
    epilog="""\b
Examples:
  reconstruct review draft.yaml
  reconstruct review draft.yaml --answer WMET/OCGN/HRAI/YLFP

\b
Exit codes: 0 a grid, 1 impossible or the answer breaks a clue, 2 bad input, 3 undecided, 130 interrupted.""",
)
@click.argument("file", type=options.FILE)
@click.option("--answer", type=options.FILE, metavar="BOARD", help="The grid that you intend.")
@options.qu
@options.time_limit()
@options.dictionary
@options.min_length(SHORTEST_SUGGESTION)
@options.rules
@options.encoding
@options.as_json
def command(
    file: str,
    answer: str | None,
    qu: bool,
    time_limit: float,
    dictionary: str | None,
    min_length: int,
    rules: options.RuleFlags,
    encoding: str | None,
    as_json: bool,
) -> Exit:
    """Say what to change in the clue FILE: clues to drop or add, or the slip that makes it impossible."""
    with console.errors_as_json(file, as_json):
        puzzle = load(file, language=rules.language, encoding=encoding)
    puzzle = puzzle.with_rules(rules.over(puzzle.shape.rules))
    language = puzzle.shape.rules.language
    lexicon = dictionary_from(dictionary, language, encoding)
    grid = None
    if answer is not None:
        board_rules = options.RuleFlags(language=language)
        grid = board_from(answer, board_rules, qu=qu, encoding=encoding, time_limit=time_limit)
    progress = console.Progress(f"{source_name(file)}: solving")
    latest: Review | None = None

    def on_update(found: Review) -> None:
        nonlocal latest
        latest = found
        if found.unsettled:
            doing = SEARCHES[found.unsettled[0]]
            progress.update(f"Verdict: {found.verdict}. {doing.capitalize()}")

    try:
        with progress:
            latest = review(
                puzzle,
                answer=grid,
                time_limit=time_limit,
                dictionary=lexicon,
                min_length=min_length,
                on_update=on_update,
            )
    finally:  # What was known at Ctrl-C is still shown.
        if latest and as_json:
            console.show_json({"file": file, **review_data(latest)})
        elif latest:
            console.show(review_text(latest, source_name(file), console.terminal()))
    return Exit.FAILED if latest.broken else exit_code(latest.result.verdict)
