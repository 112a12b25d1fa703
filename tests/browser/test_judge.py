"""A page that is sent judges and hints as `play` does. The rules are run without a page for each case."""

import json
import re
import zlib
from base64 import b64decode
from itertools import product
from random import Random

from reconstruct import build, load, loads, solve, to_html
from reconstruct.board.symmetry import images
from reconstruct.game.clue_status import draft_grid, ticks
from reconstruct.game.hints import Hinter
from reconstruct.render.playable import playable_puzzle
from reconstruct.render.sheets import Sheet, with_letters_in_grid
from reconstruct.render.views import listed_clues, puzzle_view
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.web.sources import ClueFile
from tests.browser.playing import EASY, start, visit, write_grid
from tests.oracle import Oracle, random_puzzle, split
from tests.puzzle.test_kinds import FORMS, names_in

TICKS = """async (text) => {
    const { Judge } = await import("/static/puzzle/judge.js");
    const truths = (view, tiles) => new Judge(view).ticks(tiles).map(({ truth }) => truth);
    const [views, grids] = JSON.parse(text);
    return JSON.stringify(views.map((view) => grids.map((tiles) => truths(view, tiles))));
}"""
HINTS = """async (text) => {
    const { Helper } = await import("/static/playable/helper.js");
    const [contents, grids] = JSON.parse(text);
    const helper = new Helper(contents);
    return JSON.stringify(await Promise.all(grids.map((tiles) => helper.hint(tiles))));
}"""
SEEDS = 170
"""This many random puzzles settle every form of clue before the grid is full."""
FEW_FILLINGS = 30


def run(page, script, argument):
    """Playwright is slow to pass large values, so they go as text."""
    return json.loads(page.evaluate(script, json.dumps(argument)))


def contents_of(sent_page):
    (packed,) = re.findall(r'data-contents="([^"]*)"', sent_page)
    return json.loads(zlib.decompress(b64decode(packed)))


def part_filled(puzzle, random):
    """Grids from empty to full."""
    for share in (0, 0.4, 0.7, 0.9, 1):
        tiles = [
            random.choice(puzzle.alphabet) if random.random() < share else "." for _ in puzzle.givens.tiles
        ]
        yield draft_grid(puzzle, tiles)


def test_both_pages_give_the_same_true_ticks_for_every_kind_of_clue(page, hunt):
    page.goto(f"{hunt}static/icon.svg")
    settled_early = set()
    for seed in range(SEEDS):
        random = Random(seed)
        data = random_puzzle(random)
        entries = split(data["clues"])
        # A clue that only gives a letter has no tick in a sent page, which writes the letter in the grid.
        puzzle = with_letters_in_grid(build(**data | {"clues": entries}))
        grids = list(part_filled(puzzle, random))
        sent = playable_puzzle(Sheet(Result(puzzle=puzzle, verdict=Verdict.UNDECIDED)), [], None, {})
        views = [puzzle_view(puzzle), contents_of(sent)["puzzle"]]
        in_play, in_sent = run(page, TICKS, [views, [grid.tiles for grid in grids]])
        assert in_sent == in_play

        clues, oracle = listed_clues(puzzle), Oracle(data)
        for grid, truths in zip(grids, in_sent, strict=True):
            spare = [tile for tile in puzzle.alphabet if not (puzzle.distinct and tile in grid.tiles)]
            fillings = list(product(*(spare if tile == "." else [tile] for tile in grid.tiles)))
            fillings = random.sample(fillings, min(len(fillings), FEW_FILLINGS))
            filled = [dict(zip(oracle.given, tiles, strict=True)) for tiles in fillings]
            for clue, truth, for_hints in zip(clues, truths, ticks(puzzle, grid, clues), strict=True):
                where = (seed, str(grid), clue.text)
                if truth is None:
                    assert "." in grid.tiles, where
                    continue
                assert for_hints in (truth, None), where
                if clue.section == "clues":
                    entry = entries[puzzle.clues.index(clue) - len(puzzle.clues) + len(entries)]
                    assert {oracle.holds(entry, each) for each in filled} == {truth}, where
                    if "." in grid.tiles:
                        settled_early |= names_in(entry)
    assert FORMS - settled_early == set()

    # Under `distinct` the only A is in row 1, which settles both clues.
    clues = "clues: [{word: AT, from: row 2}, {letter: A, not-at: row 2}]"
    for distinct, expected in (("true", [False, True]), ("false", [None, None])):
        puzzle = loads(f"size: 2x2\ndistinct: {distinct}\n{clues}")
        grid = draft_grid(puzzle, "A...")
        assert run(page, TICKS, [[puzzle_view(puzzle)], [grid.tiles]]) == [[expected]]
        assert ticks(puzzle, grid, puzzle.clues) == expected


def test_a_sent_page_hints_from_the_nearest_image_as_play_does(page, hunt, chad_file, monkeypatch):
    monkeypatch.setattr(Hinter, "_step", lambda *_: None)  # A sent page has its steps worked out beforehand.
    page.goto(f"{hunt}static/icon.svg")
    random = Random(1)
    kinds = set()
    for puzzle in (load(chad_file), loads(EASY)):
        contents = contents_of(to_html(puzzle, playable=True))
        puzzle = with_letters_in_grid(puzzle)
        hinter = Hinter(puzzle)
        grids = []
        for image in images(solve(puzzle).grid) * 5:
            tiles = [tile if random.random() < 0.6 else "." for tile in image.tiles]
            for cell in random.sample(range(16), random.choice([0, 1, 2])):
                tiles[cell] = random.choice(puzzle.alphabet)
            grids.append(draft_grid(puzzle, tiles))

        for grid, sent in zip(
            grids, run(page, HINTS, [contents, [grid.tiles for grid in grids]]), strict=True
        ):
            hint = hinter.hint(grid)
            kinds.add(sent["kind"])
            assert sent["kind"] == (hint.kind if hint else "step")
            if hint:
                assert tuple(sent["tiles"]) == hint.grid.tiles
            if sent["kind"] == "wrong":
                where, _, which = (stage["text"] for stage in sent["stages"])
                assert (where, which) == (hint.stages[0].text, hint.text)
    assert kinds == {"step", "wrong", "turned"}


def test_a_grid_that_is_right_but_for_one_cell_has_the_same_ticks_in_both_pages(page, serve, write, expect):
    def shown():
        return page.locator("#word-clues button, #other-clues button").evaluate_all(
            "buttons => buttons.map((button) => button.ariaLabel)"
        )

    tiles = solve(loads(EASY)).grid.tiles
    write_grid(visit(page, serve(clue_file=ClueFile("easy.yaml", EASY))), tiles[:-1])
    in_play = shown()
    write_grid(start(page, write("easy.html", to_html(loads(EASY), playable=True))), tiles[:-1])
    assert shown() == in_play
    expect(page.locator("#other-clues .true", has_text="ROLE")).to_be_visible()

    write_grid(page, [*"." * 15, tiles[-1]])
    expect(page.locator("#finish")).to_be_visible()
    expect(page.locator("#long-words").get_by_text("ARIDISOLS")).to_be_hidden()
    page.get_by_text("rarer words").click()
    expect(page.locator("#long-words").get_by_text("ARIDISOLS")).to_be_visible()
