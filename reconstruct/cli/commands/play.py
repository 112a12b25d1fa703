"""The `play` command."""

import os
import time
import webbrowser
from pathlib import Path
from threading import Thread

import click

from reconstruct import limits
from reconstruct.cli import console, options
from reconstruct.cli.word_lists import compiling
from reconstruct.errors import located
from reconstruct.game.settings import MIN_LENGTHS
from reconstruct.storage.clue_files import clue_text, loads
from reconstruct.storage.files import STANDARD_INPUT, read_bytes, source_name
from reconstruct.storage.settings import load_settings
from reconstruct.web.sources import ClueFile, Sources


@click.command(
    "play",
    epilog="""\b
Examples:
  reconstruct play
  reconstruct play --dictionary collins.txt
  reconstruct play puzzles/chad.yaml""",
)
@click.argument("file", type=options.FILE, required=False)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port; 0 is any that is free.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@options.dictionary
@click.option(
    "--min-length",
    type=click.IntRange(MIN_LENGTHS[0], MIN_LENGTHS[-1]),
    metavar="N",
    help="The hunt's shortest word, in place of the saved setting.",
)
@options.language
@options.encoding
def command(
    file: str | None,
    port: int | None,
    no_browser: bool,
    dictionary: str | None,
    min_length: int | None,
    language: str | None,
    encoding: str | None,
) -> None:
    """Play the word hunt in the browser, or the puzzle in a clue FILE. Ctrl-C stops the server."""
    from reconstruct.web.app import create_app
    from reconstruct.web.server import serving

    clue_file = None if file is None else _clue_file(file, language, encoding)
    with compiling() as note:
        sources = Sources(
            clue_file=clue_file,
            dictionary=dictionary,
            language=language,
            encoding=encoding,
            lines=options.chosen_lines(),
            min_length=min_length,
            note=note,
        )
        sources.word_lists()  # a bad word list is reported here, and not on the page
    load_settings(console.note)
    with serving(create_app(sources), port, on_stuck=_exit_at_once) as address:
        console.show(address)
        console.note("The game is at that address. Ctrl-C stops it.")
        if not no_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while True:
            time.sleep(3600)


def _exit_at_once() -> None:
    """Python's own exit would wait for a solver's threads, and the server has nothing to save."""
    console.note("interrupted")
    os._exit(console.Exit.INTERRUPTED)


def _clue_file(file: str, language: str | None, encoding: str | None) -> ClueFile:
    def read() -> str:
        with located(source=source_name(file)):
            text = clue_text(read_bytes(file, limits.CLUE_FILE_BYTES, "clue file"), language, encoding)
            loads(text, language=language, folder=None)
        return text

    if file == STANDARD_INPUT:
        return ClueFile("puzzle.yaml", read())
    path = Path(file)
    return ClueFile(path.name.removesuffix(".gz"), read(), read if path.is_file() else None)
