"""Reading the examples in a page of the manual, and running them as a reader would.

| Block                 | What is done with it |
| ```console            | Each `$ command` is run, and must print the lines under it |
| ```sh                 | Each command is run, and must exit 0 |
| ```yaml file=NAME     | It is saved under that name, for later commands. Any language may name a file |
| ```python             | It is run. A ```text block right after it is what it must print |

In an output, `...` stands for any text, and white space at the ends of lines does not count.
"""

import io
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from glob import glob
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from reconstruct.cli.app import run
from reconstruct.cli.console import Exit

_BLOCK = re.compile(
    r"""
    ^```(?P<language>\w*) (?:[ ]file=(?P<file>\S+))? \n
    (?P<text>.*?)
    ^```\n
    """,
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)
_COMMAND = re.compile(r"^(\$ |reconstruct )", re.MULTILINE)
_SHELL_SYNTAX = re.compile(r"[|<>&;$`]")
_INSTALLS = re.compile(r"\bpip install\b")
"""Such a line needs a package index. `.ci/run` runs the README's own."""


class Block(NamedTuple):
    language: str
    file: str | None
    text: str
    text_after: str | None
    """The text block that follows this one with no prose between them."""


class Ending(NamedTuple):
    code: int
    shown: str
    """Standard output and standard error together, as a terminal shows them."""


def blocks(page):

    for match in _BLOCK.finditer(page):
        rest = page[match.end() :].lstrip("\n")
        following = _BLOCK.match(rest)
        text_after = following["text"] if following and following["language"] == "text" else None
        yield Block(match["language"], match["file"], match["text"], text_after)


def follow(page):
    """Do what the page shows, from top to bottom, in the current folder."""
    variables = {"__name__": "__main__"}
    for block in blocks(page):
        if block.file:
            Path(block.file).write_text(block.text, encoding="utf-8")
        elif block.language == "console":
            for command, shown in _commands_with_output(block.text):
                _assert_shows(shown, run_line(command).shown, command)
        elif block.language == "sh":
            for command in filter(None, block.text.replace("\\\n", "").splitlines()):
                ending = run_line(command)
                assert ending.code == 0, f"{command}\nexited {ending.code}:\n{ending.shown}"
        elif block.language == "python":
            with redirect_stdout(io.StringIO()) as printed:
                exec(block.text, variables)
            if block.text_after is not None:
                _assert_shows(block.text_after, printed.getvalue(), block.text)
        else:
            assert not _COMMAND.search(block.text), f"this block is not marked to be run:\n{block.text}"


def _commands_with_output(text):
    before, *sessions = re.split(r"(?m)^\$ ", text.replace("\\\n", ""))
    assert not before, f"a console block must begin with a command:\n{text}"
    return [session.split("\n", 1) for session in sessions]


def _assert_shows(expected, actual, example):
    def trimmed(text):
        return "\n".join(line.rstrip() for line in text.strip().splitlines())

    pattern = ".*".join(re.escape(part.strip()) for part in trimmed(expected).split("..."))
    assert re.fullmatch(pattern, trimmed(actual), re.DOTALL), f"{example}\nprinted:\n{actual}"


def run_line(line):
    """A plain call of `reconstruct`, perhaps into a file, runs in this process, which saves its start-up."""
    if _INSTALLS.search(line):
        return Ending(0, "")
    words = shlex.split(line, comments=True)
    output_file = None
    if words[-2:-1] == [">"]:
        *words, _, output_file = words
    if words[:1] != ["reconstruct"] or _SHELL_SYNTAX.search("".join(words)):
        return _run_in_shell(line)
    arguments = [name for word in words[1:] for name in sorted(glob(word)) or [word]]  # noqa: PTH207
    return _run_here(arguments, output_file)


def _run_here(arguments, output_file):
    terminal = _stream()
    output = _stream() if output_file else terminal
    is_server = arguments[:1] == ["play"]
    with redirect_stdout(output), redirect_stderr(terminal), patch("sys.stdin", _stream()):
        code = _start_and_stop(arguments) if is_server else run(arguments)
    if output_file:
        Path(output_file).write_bytes(output.buffer.getvalue())
    return Ending(code, terminal.buffer.getvalue().decode())


def _start_and_stop(arguments):
    """Press Ctrl-C when the server would open a browser, which is once it is serving."""

    def press_ctrl_c(_address):
        os.kill(os.getpid(), signal.SIGINT)

    opening_a_browser = [argument for argument in arguments if argument != "--no-browser"]
    with patch("webbrowser.open", press_ctrl_c):
        code = run(opening_a_browser)
    return 0 if code == Exit.INTERRUPTED else code


def _run_in_shell(line):
    programs = f'reconstruct() {{ python -m reconstruct "$@"; }}; python() {{ "{sys.executable}" "$@"; }}'
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", f"{programs}; {line}"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return Ending(done.returncode, done.stdout)


def _stream():
    return io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
