"""The `play` command."""

import os
import time
import webbrowser
from pathlib import Path
from threading import Thread
from typing import NoReturn

import click

from reconstruct import limits
from reconstruct.api.hunts import as_puzzle
from reconstruct.board.grid import Grid
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_or_clues, refuse_board_options
from reconstruct.cli.word_lists import compiling
from reconstruct.errors import InputError, located
from reconstruct.game.settings import MIN_LENGTHS
from reconstruct.puzzle.writer import dumps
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
  reconstruct play puzzles/chad.yaml
  reconstruct play PERS/LATG/SINE/TERS""",
)
@click.argument("file", type=options.FILE, required=False)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port; 0 is any that is free.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@options.dictionary
@click.option(
    "--min-length",
    type=click.IntRange(MIN_LENGTHS[0], MIN_LENGTHS[-1]),
    metavar="N",
    help="The hunt's shortest word, in place of the saved setting, or of 4 for a board.",
)
@options.qu
@options.rules
@options.encoding
def command(
    file: str | None,
    port: int | None,
    no_browser: bool,
    dictionary: str | None,
    min_length: int | None,
    qu: bool,
    rules: options.RuleFlags,
    encoding: str | None,
) -> None:
    """Play the word hunt in the browser, or the puzzle in a clue FILE. Ctrl-C stops the server.

    FILE may also be a board, typed or in a file. It is played as a hunt for its everyday words.
    """
    given = None if file is None else board_or_clues(file, rules, qu=qu, encoding=encoding)
    if isinstance(given, Grid):
        clue_file = ClueFile("board.yaml", dumps(as_puzzle(given)))
    elif file is not None and given is not None:
        clue_file = _clue_file(file, given, qu, rules, encoding)
    elif qu or rules != options.RuleFlags(language=rules.language):
        cause = "--revisit, --wrap, --moves and --qu are for a board"
        raise InputError(cause, fix="Give one, or choose the rules of rolled boards under Settings.")
    else:
        clue_file = None

    with compiling() as note:
        sources = Sources(
            clue_file=clue_file,
            dictionary=dictionary,
            language=rules.language,
            encoding=encoding,
            lines=options.chosen_lines(),
            min_length=min_length,
            note=note,
        )
        sources.word_lists()  # A bad word list is reported here, and not on the page.
    if isinstance(given, Grid):
        _require_words(sources)
    load_settings(console.note)
    _serve(sources, port, opens_browser=not no_browser)


def _clue_file(file: str, data: bytes, qu: bool, rules: options.RuleFlags, encoding: str | None) -> ClueFile:
    """`data` is what the file held at the start. A pipe can be read only that once."""

    def checked_text(contents: bytes) -> str:
        text = clue_text(contents, rules.language, encoding)
        refuse_board_options(loads(text, language=rules.language, folder=None), rules, qu)
        return text

    def read_again() -> str:
        with located(source=source_name(file)):
            return checked_text(read_bytes(file, limits.CLUE_FILE_BYTES, "clue file"))

    with located(source=source_name(file)):
        text = checked_text(data)
    if file == STANDARD_INPUT:
        return ClueFile("puzzle.yaml", text)
    path = Path(file)
    return ClueFile(path.name.removesuffix(".gz"), text, read_again if path.is_file() else None)


def _require_words(sources: Sources) -> None:
    from reconstruct.web.find import hunt_of

    def refuse(reason: str) -> NoReturn:
        raise InputError(reason.removesuffix("."), fix="Try another board, or a word list with --dictionary.")

    hunt_of(sources, note=refuse)


def _serve(sources: Sources, port: int | None, opens_browser: bool) -> NoReturn:
    from reconstruct.web.app import create_app
    from reconstruct.web.server import serving

    with serving(create_app(sources), port, on_stuck=_exit_at_once) as address:
        console.show(address)
        console.note("The game is at that address. Ctrl-C stops it.")
        if opens_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while True:
            time.sleep(3600)


def _exit_at_once() -> None:
    """Python's own exit would wait for a solver's threads, and the server has nothing to save."""
    console.note("interrupted")
    os._exit(console.Exit.INTERRUPTED)
