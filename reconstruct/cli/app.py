"""Choosing the command, and turning every way that it can end into an exit code."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from reconstruct import __version__
from reconstruct.cli import console
from reconstruct.cli.console import Exit
from reconstruct.errors import InputError, OutOfTime, did_you_mean

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

COMMANDS = {
    "solve": "Rebuild the grid of each clue file, and prove its verdict.",
    "model": "Say what each clue becomes in the CP-SAT model, or export it.",
    "words": "List every dictionary word on a board.",
    "check": "Say whether words can be traced on a board.",
    "score": "Score boards in bulk, one to a line.",
    "pack": "Find the grid that holds the most of a word list.",
    "new": "Write a commented clue file to start from.",
    "review": "Say what to change in a draft puzzle.",
    "explain": "Solve step by step, as a person would.",
    "generate": "Make a new puzzle, proved unique and graded.",
    "print": "Make a page to hand out, or a picture.",
    "play": "Play the word hunt or a clue puzzle in the browser.",
    "completion": "Print the script that completes commands in a shell.",
}
"""Each is the `command` of the module of its name, which is imported only to run it."""


class _Commands(click.Group):
    """The commands, each imported only when it is run. Without a command, the arguments go to `solve`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"reconstruct.cli.commands.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] in (*COMMANDS, *ctx.help_option_names, "--version"):
            return super().parse_args(ctx, args)
        first, *rest = args
        if first == "help":
            return super().parse_args(ctx, [*rest[:1], "--help"])
        is_completing = ctx.resilient_parsing
        if first.isalpha() and not os.path.lexists(first) and not is_completing:
            ctx.fail(_neither_command_nor_file(first))
        return super().parse_args(ctx, ["solve", *args])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        from click.shell_completion import CompletionItem

        if incomplete.startswith("-"):
            return click.Command.shell_complete(self, ctx, incomplete)
        commands = [
            CompletionItem(name, help=text) for name, text in COMMANDS.items() if name.startswith(incomplete)
        ]
        return commands or [CompletionItem(incomplete, type="file")]

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            # The reader has gone. Point the stream elsewhere, or Python's last flush would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return Exit.CLOSED_PIPE


def _neither_command_nor_file(word: str) -> str:
    clue_files = [str(file) for file in Path().glob("*.y*ml")]
    hint = did_you_mean(word.lower(), COMMANDS) or did_you_mean(word, clue_files)
    message = f"{word!r} is neither a command nor a file."
    return f"{message} {hint}" if hint else message


@click.group(
    "reconstruct",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    subcommand_metavar="FILE... | COMMAND [ARGS]...",
    epilog="""\b
Examples:
  reconstruct puzzles/chad.yaml
  reconstruct words PERS/LATG/SINE/TERS
  reconstruct generate --difficulty easy > new.yaml
  reconstruct play""",
)
@click.version_option(__version__, message="%(prog)s %(version)s")
def app() -> None:
    """Rebuild a word grid from clues, and prove whether it is the only one."""


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one command line and give its exit code. Bad input is a message, never a traceback.

    With no `arguments`, click reads this process's own, and on Windows expands their wildcards.
    """
    console.prepare_streams()
    try:
        return int(app.main(arguments, "reconstruct", standalone_mode=False) or Exit.OK)
    except click.ClickException as error:
        error.show()
    except (InputError, OSError) as error:
        console.error(str(error))
    except MemoryError:
        console.error("out of memory")
    except OutOfTime:
        console.error("time ran out before there was an answer. Try a longer --time-limit.")
        return Exit.UNSETTLED
    except click.Abort:
        console.note("interrupted")
        return Exit.INTERRUPTED
    return Exit.BAD_INPUT
