import click

from reconstruct.author.explain import Explanation, explain
from reconstruct.cli import console, options
from reconstruct.cli.commands.solve import exit_code
from reconstruct.cli.console import Exit
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.render.explanation import explanation_data, explanation_text
from reconstruct.solver.verdict import settle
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
    deadline = Deadline(time_limit)
    try:
        with console.Progress(f"{source_name(file)}: working it out"):
            result = settle(puzzle, deadline)
            explanation = explain(puzzle, result=result, deadline=deadline)
    except OutOfTime:
        if as_json:
            unexplained = Explanation(verdict=result.verdict, difficulty=None, steps=(), complete=False)
            console.show_json({"file": file, **explanation_data(unexplained)})
        raise
    if as_json:
        console.show_json({"file": file, **explanation_data(explanation)})
    else:
        console.show(explanation_text(explanation, puzzle, source_name(file), console.terminal()))
    return exit_code(explanation.verdict)
