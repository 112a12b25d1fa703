"""Record what a release promises. Run it in the root of that release's own source:

    python -m tests.release.record

with a copy of this folder in its `tests`. The files here came from 0.1.0, and are never recorded again from
later code: a promise that a test no longer finds is a fault in that code.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

import reconstruct
from tests.release.observing import FOLDER, json_lines, last_reply, options, outline, parameters, playing

CLUE_FILES = FOLDER / "clue-files"
COMMANDS = "solve words check score pack new review explain generate print play completion"
METHODS = ["Puzzle.with_clues", "Grid.with_rules"]
GENERATED = {"logic": "hard", "gogen": "medium", "words": "easy"}
CATS = "grid: CA/T.\nwords: [CATS]\n"
LOOSE = "grid: CA/T.\nwords: [CAT]\n"
CLASH = "size: 2x2\nwords: [CATS, DOG]\n"
COMMAND_LINES = [
    ("solve - --min-length 3", CATS),
    ("solve - --all --limit 2", LOOSE),
    ("solve -", LOOSE),
    ("solve -", CLASH),
    ("solve -", "wrods: [CAT]"),
    ("words CA/TS", ""),
    ("check CA/TS cat dog", ""),
    ("score", "CA/TS\nCA/T\n"),
    ("pack - --size 2x2", "cats\ndog\n"),
    ("review -", "grid: CA/T.\nwords: [CATS, CAT]\n"),
    ("review -", LOOSE),
    ("review -", CLASH),
    ("explain -", CATS),
]
ROUND = {"board": "CA/TS", "settings": {"timed": False, "min_length": 3}, "found": ["CAT"]}
REQUESTS = [
    ("hunt/start", {}),
    ("hunt/save", {"settings": {"size": 5, "timed": False, "seconds": 90, "wrap": True, "input": "mouse"}}),
    ("hunt/roll", {"settings": {"size": 4}}),
    ("hunt/open", ROUND),
    ("hunt/trail", ROUND | {"letters": "ca"}),
    ("hunt/guess", ROUND | {"word": "cats"}),
    ("hunt/solution", ROUND),
    ("puzzle/start", {}),
    ("puzzle/read", {"text": CATS}),
    ("puzzle/check", {"text": CATS, "tiles": list("CATS")}),
    ("puzzle/hint", {"text": CATS, "tiles": list("CAT."), "step": 0}),
    ("puzzle/review", {"text": LOOSE, "tiles": list("CATS")}),
    ("puzzle/generate", {"style": "gogen", "difficulty": "easy"}),
]


def run(*arguments, stdin=""):
    command = [sys.executable, "-m", "reconstruct", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


def write(name, value):
    text = json.dumps(value, indent=1, ensure_ascii=False) + "\n"
    (FOLDER / f"{name}.json").write_text(text, encoding="utf-8")


def keys(value):
    """An outline as one line of text."""
    return ", ".join(sorted(outline(value) - {""}))


def library():
    called = {name: getattr(reconstruct, name) for name in reconstruct.__all__}
    del called["Verdict"], called["OutOfTime"]  # their constructors are Python's own
    called |= {name: getattr(called[name.split(".")[0]], name.split(".")[1]) for name in METHODS}
    signatures = {name: parameters(each) for name, each in called.items()}
    verdicts = {each.name: each.value for each in reconstruct.Verdict}
    return {"names": reconstruct.__all__, "signatures": signatures, "verdicts": verdicts}


def outputs():
    for line, stdin in COMMAND_LINES:
        done = run(*line.split(), "--json", stdin=stdin)
        yield {"line": line, "stdin": stdin, "code": done.returncode, "keys": keys(json_lines(done.stdout))}


def answers():
    for file in Path("puzzles").glob("*.yaml"):
        shutil.copy(file, CLUE_FILES)
    for style, grade in GENERATED.items():
        made = run("generate", "--style", style, "--difficulty", grade, "--seed", "1")
        (CLUE_FILES / f"generated-{style}.yaml").write_text(made.stdout, encoding="utf-8")
    run("new", str(CLUE_FILES / "starter.yaml"))
    results = {file.name: reconstruct.solve(reconstruct.load(file)) for file in sorted(CLUE_FILES.iterdir())}
    return {name: f"{result.verdict} {result.grid}" for name, result in results.items()}


def saved_games(address):
    """Play each kind of game in Chromium, and give what the browser then holds."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for board, word in [("CA/TS", "cats"), ("PERS/LATG/SINE/TERS", "plates")]:
            page.goto(f"{address}hunt?board={board}&timed=false&wrap=false&min_length=4")
            expect(page.locator(".tile")).to_have_count(len(board.replace("/", "")))
            page.keyboard.type(f"{word}\n")
            expect(page.locator("#found b")).to_have_text([word.upper()])
        page.goto(f"{address}puzzle")
        page.wait_for_selector(".tile:focus")
        for key in ["w", "ArrowRight", "Space", "m", "e", "Space"]:
            page.keyboard.press(key)
        page.click("#edit")
        page.fill("#text", page.input_value("#text") + "wrods: [")
        page.click("#open-new")
        page.get_by_label("Gogen").check()
        page.get_by_role("button", name="Make a puzzle").click()
        expect(page.locator(".tile")).to_have_count(25, timeout=60_000)
        page.wait_for_selector(".tile:focus")
        page.keyboard.press("x")
        return page.evaluate("({...localStorage})")


def main():
    write("library", library())
    write("options", {name: options(run(name, "--help").stdout) for name in COMMANDS.split()})
    write("outputs", list(outputs()))
    write("answers", answers())
    with TemporaryDirectory() as config:
        os.environ["RECONSTRUCT_CONFIG"] = config
        with playing(str(CLUE_FILES / "chad.yaml")) as address:
            write("local-storage", saved_games(address))
            replies = [keys(last_reply(f"{address}api/", *request)) for request in REQUESTS]
        shutil.copy(Path(config, "settings.json"), FOLDER)
    routes = zip(REQUESTS, replies, strict=True)
    write("routes", [{"route": route, "fields": fields, "keys": reply} for (route, fields), reply in routes])


if __name__ == "__main__":
    main()
