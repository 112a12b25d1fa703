"""Record what a release promises, with a Python that imports `reconstruct` from that release's source:

    python -m tests.release.record COMMIT

A release is recorded once, and never again from later code: a promise that a test no longer finds is a
fault in that code. Before recording a new release, add what it has gained to the lists below.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from operator import attrgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

import reconstruct
from tests.release.observing import FOLDER, json_lines, last_reply, options, outline, parameters, playing

SHIPPED = Path(reconstruct.__file__).parent.parent / "puzzles"
COMMANDS = "solve words check score pack new review explain generate print play completion"
METHODS = ["Puzzle.with_clues", "Grid.with_rules", "Packing.hunt"]
GENERATED = {
    "logic": "--difficulty hard",
    "gogen": "--style gogen --difficulty medium",
    "words": "--style words --difficulty easy",
    "personal": "--difficulty easy --theme ALICE,PARIS --secret CELLO",
    "strands": "--style strands --theme WEATHER,FROST,HAIL,MIST",
}
CATS = "grid: CA/T.\nwords: [CATS]\n"
LOOSE = "grid: CA/T.\nwords: [CAT]\n"
CLASH = "size: 2x2\nwords: [CATS, DOG]\n"
SLIP = "grid: SQUA/XERX\nwords: [SQAURE]\n"
SECRET = "grid: CA/T.\nwords: [CATS]\nsecret: [CAST, DOG]\n"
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
    ("solve -", SECRET),
    ("review -", SECRET),
    ("review -", SLIP),
    ("review - --answer CA/TO", CATS),
    ("review -", "grid: SH/TI\nwords: [HIT]\n"),
    ("explain -", "wrods: [CAT]"),
    ("generate --board CA/TS --difficulty easy --seed 1", ""),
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
    ("puzzle/amend", {"text": LOOSE, "changes": [{"action": "revisit"}]}),
    ("puzzle/generate", {"style": "gogen", "difficulty": "easy"}),
]
DATA_KEY = re.compile(r"\.(notes|texts|folds|moves\[\])\.")
"""Matches a key that is data, such as a letter in a step's notes, and so is no part of the format."""


def run(*arguments, stdin=""):
    command = [sys.executable, "-m", "reconstruct", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


def write(name, value):
    text = json.dumps(value, indent=1, ensure_ascii=False) + "\n"
    Path(f"{name}.json").write_text(text, encoding="utf-8")


def keys(value):
    """An outline as one line of text."""
    return ", ".join(key for key in sorted(outline(value)) if key and not DATA_KEY.search(key))


def library():
    names = [*reconstruct.__all__, *METHODS]
    with_pythons_own_constructor = ("Verdict", "OutOfTime")
    signatures = {
        name: parameters(attrgetter(name)(reconstruct))
        for name in names
        if name not in with_pythons_own_constructor
    }
    verdicts = {each.name: each.value for each in reconstruct.Verdict}
    return {"names": reconstruct.__all__, "signatures": signatures, "verdicts": verdicts}


def write_clue_files():
    """The shipped clue files, and one from each command that writes them."""
    shutil.copytree(SHIPPED, "clue-files")
    for name, arguments in GENERATED.items():
        made = run("generate", *arguments.split(), "--seed", 1)
        Path(f"clue-files/generated-{name}.yaml").write_text(made.stdout, encoding="utf-8")
    run("new", "clue-files/starter.yaml")
    run("pack", "-", "--size", "smallest", "--out", "clue-files/packed.yaml", stdin="cat\ndog\nbird\n")


def answers():
    files = sorted(Path("clue-files").iterdir())
    results = {file.name: reconstruct.solve(reconstruct.load(file)) for file in files}
    return {name: f"{result.verdict} {result.grid}" for name, result in results.items()}


def outputs():
    needs_what_ifs = Path("clue-files/generated-logic.yaml").read_text(encoding="utf-8")
    for line, stdin in [*COMMAND_LINES, ("explain -", needs_what_ifs)]:
        done = run(*line.split(), "--json", stdin=stdin)
        yield {"line": line, "stdin": stdin, "code": done.returncode, "keys": keys(json_lines(done.stdout))}


def reply(address, route, fields):
    return {"route": route, "fields": fields, "keys": keys(last_reply(f"{address}api/", route, fields))}


def press(page, *names):
    page.wait_for_selector(".tile:focus")
    for name in names:
        page.keyboard.press(name)


def enter_word(page, word):
    page.wait_for_selector(".tile")
    page.fill("#word", word)
    page.press("#word", "Enter")
    page.wait_for_function(
        'word => Object.values(localStorage).some(game => game.includes(`"found":["${word}"]`))',
        arg=word.upper(),
    )


def stored(page):
    return page.evaluate("({...localStorage})")


def play_rounds(page, address):
    """A timed round that is over, and then two that are not."""
    page.goto(f"{address}hunt?board=DO/GS&timed=true&seconds=600&wrap=true&min_length=3")
    enter_word(page, "dog")
    page.get_by_role("button", name="Show solution").click()
    page.wait_for_selector("#solution .true")
    for board, word in [("CA/TS", "cats"), ("PERS/LATG/SINE/TERS", "plates")]:
        page.goto(f"{address}hunt?board={board}&timed=false&wrap=false&min_length=4")
        enter_word(page, word)


def play_puzzles(page, address):
    """The clue file with a letter, pencil marks and a broken edit; a draft; and a generated puzzle."""
    page.goto(f"{address}puzzle")
    press(page, "w", "ArrowRight", "Space", "m", "e", "Space")
    page.click("#edit")
    page.fill("#text", page.input_value("#text") + "wrods: [")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Write a puzzle from blank").click()
    expect(page.locator("#title")).to_have_text("My puzzle")
    page.fill("#text", f"title: My draft\n{LOOSE}")
    expect(page.locator("#title")).to_have_text("My draft")
    page.click("#open-new")
    page.get_by_label("Gogen").check()
    page.get_by_role("button", name="Make a puzzle").click()
    expect(page.locator(".tile")).to_have_count(25)
    page.locator(".tile").nth(1).click()
    press(page, "x")


def play_sent_pages(page, folder):
    def send(name):
        file = folder / f"{name}.html"
        run("print", f"clue-files/{name}.yaml", "--playable", "-o", file)
        page.goto(file.as_uri())

    send("chad")
    press(page, "ArrowRight", "m", "ArrowRight", "Space", "e", "t")
    send("packed")
    enter_word(page, "bird")
    send("weather")
    enter_word(page, "frost")


def record_games(browser, scratch):
    """Play each kind of game, and keep what the browser then holds, and what each route replies."""
    page = browser.new_page()
    with playing("clue-files/chad.yaml") as address:
        play_rounds(page, address)
        play_puzzles(page, address)
        write("local-storage", stored(page))
        write("routes", [reply(address, route, fields) for route, fields in REQUESTS])
    with playing("clue-files/weather.yaml") as address:
        page.goto(address)
        enter_word(page, "frost")
        write("find-storage", stored(page))
        write("find-routes", [reply(address, "find/start", {})])
    play_sent_pages(page, scratch)
    write("sent-storage", stored(page))


def main(release):
    folder = FOLDER / release
    folder.mkdir()
    os.chdir(folder)
    expect.set_options(timeout=60_000)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.environ["RECONSTRUCT_CONFIG"] = scratch
        write("library", library())
        write("options", {name: options(run(name, "--help").stdout) for name in COMMANDS.split()})
        write_clue_files()
        write("answers", answers())
        write("outputs", list(outputs()))
        run("print", "clue-files/chad.yaml", "-o", "printout.svg")
        record_games(playwright.chromium.launch(executable_path=shutil.which("chromium")), Path(scratch))
        shutil.copy(Path(scratch, "settings.json"), folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
