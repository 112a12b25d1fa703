"""The `explain` command."""

import click

from reconstruct.api.explaining import explain
from reconstruct.cli import console, options
from reconstruct.cli.commands.solve import exit_code
from reconstruct.cli.console import Exit
from reconstruct.errors import OutOfTime
from reconstruct.render.explanation import explanation_data, explanation_text
from reconstruct.storage.clue_files import load
from reconstruct.storage.files import source_name


@click.command(
    "explain",
    epilog="""\b
Examples:
  reconstruct explain puzzles/chad.yaml
  reconstruct generate | reconstruct explain -

\b
Exit codes: 0 explained, 1 impossible, 2 bad input, 3 out of time, 130 interrupted.""",
)
@click.argument("file", type=options.FILE, metavar="FILE")
@options.time_limit()
@options.language
@options.encoding
@options.as_json
def command(file: str, time_limit: float, language: str | None, encoding: str | None, as_json: bool) -> Exit:
    """Solve a clue FILE step by step, as a person would, and grade it."""
    with console.errors_as_json(file, as_json):
        puzzle = load(file, language=language, encoding=encoding)
    with console.Progress(f"{source_name(file)}: working it out"):
        explanation = explain(puzzle, time_limit=time_limit)
    if as_json:
        console.show_json({"file": file, **explanation_data(explanation)})
    if not (explanation.steps or explanation.complete):
        raise OutOfTime
    if not as_json:
        console.show(explanation_text(explanation, puzzle, source_name(file), console.terminal()))
    return exit_code(explanation.verdict)
