"""Looking at an installed reconstruct from outside. The recorder and the tests look in the same way."""

import inspect
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.request import Request, urlopen

FOLDER = Path(__file__).parent
RELEASES = sorted(file.parent.name for file in FOLDER.glob("*/library.json"))
ANY_DEFAULT = "..."
"""Stands for a default that has no value to compare, such as a function that does nothing."""


def recorded(release, name):
    return json.loads((FOLDER / release / f"{name}.json").read_text(encoding="utf-8"))


def having(file):
    """The releases that have this recording. An early one lacks those of features that came later."""
    return [release for release in RELEASES if (FOLDER / release / file).exists()]


def clue_file(release, name):
    return FOLDER / release / "clue-files" / name


def parameters(function):
    """For each parameter: its name, how it may be passed, and its default if it has one."""
    return [_described(parameter) for parameter in inspect.signature(function).parameters.values()]


def _described(parameter):
    description = f"{parameter.name} {parameter.kind.name}"
    if parameter.default is parameter.empty:
        return description
    default = repr(parameter.default)
    return f"{description} {ANY_DEFAULT if default.startswith('<') else default}"


def options(help_text):
    """Each option in a command's help, with its choices, or else whether it takes a value."""
    found = {}
    for names, value in re.findall(r"^  (-[\w-]+(?:(?:,| /) -[\w-]+)*)(?: (\S+))?", help_text, re.MULTILINE):
        takes = value.strip("[]").split("|") if re.fullmatch(r"\[[a-z|-]+\]", value) else bool(value)
        found |= dict.fromkeys(re.findall(r"-[\w-]+", names), takes)
    return found


def outline(value, path=""):
    """The keys in JSON at every depth, with the types of their values, as in `.words[].points int`."""
    if isinstance(value, dict):
        return {path}.union(*(outline(each, f"{path}.{key}") for key, each in value.items()))
    if isinstance(value, list):
        return {path}.union(*(outline(each, f"{path}[]") for each in value))
    return {path} if value is None else {path, f"{path} {type(value).__name__}"}


def json_lines(text):
    return [json.loads(line) for line in text.splitlines() if line]


@contextmanager
def playing(*arguments):
    """Run `reconstruct play`, and give its address."""
    command = [sys.executable, "-m", "reconstruct", "play", "--no-browser", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def last_reply(address, route, fields):
    request = Request(address + route, json.dumps(fields).encode(), {"Content-Type": "application/json"})
    with urlopen(request, timeout=120) as response:
        return json_lines(response.read().decode())[-1]
