"""The `new` command."""

import shlex
from importlib.resources import files

import click

from reconstruct.cli import console, options
from reconstruct.render.terminal import plain
from reconstruct.storage.files import write_new

_DATA = files("reconstruct.puzzle") / "data"
STARTER = _DATA / "starter.yaml"
SCHEMA = _DATA / "clue-file.schema.json"


@click.command(
    "new",
    epilog="""\b
Examples:
  reconstruct new draft.yaml
  reconstruct new --schema clue-file.schema.json""",
)
@click.argument("file", type=options.FILE, metavar="FILE")
@click.option("--schema", is_flag=True, help="Write the JSON Schema that lets an editor check clue files.")
def command(file: str, schema: bool) -> None:
    """Write a commented clue FILE to start from, or print it for `-`. No file is ever overwritten."""
    text = (SCHEMA if schema else STARTER).read_text("utf-8")
    if file == "-":
        console.show(text.removesuffix("\n"))
        return
    write_new(file, text)
    next_step = "" if schema else f" Edit it, then run: reconstruct review {shlex.quote(file)}"
    console.show(plain(f"Wrote {file}.{next_step}"))
