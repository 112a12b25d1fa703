"""The `model` command."""

import click

from reconstruct.cli import console, options
from reconstruct.errors import InputError, located, quoted
from reconstruct.render.model import model_data, model_text
from reconstruct.solver.model.compiling import CompiledPuzzle, compile_puzzle
from reconstruct.storage.clue_files import load
from reconstruct.storage.files import source_name
from reconstruct.storage.model_files import check_model_destination, save_model


@click.command(
    "model",
    epilog="""\b
Examples:
  reconstruct model puzzles/chad.yaml
  reconstruct model puzzles/chad.yaml -o chad.pbtxt""",
)
@click.argument("file", type=options.FILE)
@click.option(
    "-o",
    "--out",
    type=options.FILE,
    metavar="FILE",
    help="Write the model for OR-Tools: as text to a .pbtxt file, or in binary to a .pb file.",
)
@options.rules
@options.encoding
@options.as_json
def command(
    file: str, out: str | None, rules: options.RuleFlags, encoding: str | None, as_json: bool
) -> None:
    """Say what each clue of FILE becomes in the CP-SAT model, or write that model to a file."""
    with console.errors_as_json(file, as_json):
        if out is not None:
            check_model_destination(out)
        puzzle = load(file, language=rules.language, encoding=encoding)
        puzzle = puzzle.with_rules(rules.over(puzzle.shape.rules))
        with console.Progress(f"{source_name(file)}: building the model"):
            compiled = compile_puzzle(puzzle)
        if out is not None:
            with located(source=source_name(file)):
                _require_every_clue(compiled)
            save_model(out, compiled.formula.proto)

    if as_json:
        console.show_json({"file": file, **model_data(compiled)})
    elif out is None:
        console.show(model_text(compiled, source_name(file), console.terminal()))
    else:
        size = compiled.formula.size
        console.note(f"wrote {out}: {size.variables:,} variables, {size.constraints:,} constraints")


def _require_every_clue(compiled: CompiledPuzzle) -> None:
    """A model without one of its clues would have solutions that the puzzle has not."""
    for clue in compiled.lazy_clues:
        raise InputError(
            f"the clue {quoted(clue.text, limit=80)} is too large to spell out, so no model was written",
            fix="Take it out of the file, or use `solve`, which tests each candidate against it.",
            line=clue.line,
        )
