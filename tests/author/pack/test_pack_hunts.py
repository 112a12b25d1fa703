"""Packed grids that are fit to hand out, and `pack` in the library."""

import threading
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from random import Random

import pytest

import reconstruct
from reconstruct import Grid, InputError, load, pack, read_board, solve, trace
from reconstruct.author.pack import Objective, best, best_grid, proof, smallest_grid
from reconstruct.author.pack.padding import padded
from reconstruct.author.pack.record import cleared
from reconstruct.board.shape import Rules, Shape
from reconstruct.deadline import Deadline
from reconstruct.lexicon.trie import compile_words
from reconstruct.storage.blocklist import changes_file

SPELLINGS = "because friend people school enough beautiful different believe library island answer special"


def lexicon(words):
    return compile_words({word: word for word in words.split()})


def strict(words, blocked):
    return Objective(lexicon(words), blocklist=lexicon(blocked), forbids_blocked=True)


def block(words):
    changes_file().parent.mkdir(parents=True)
    changes_file().write_text(words)


def test_out_writes_a_hunt_with_its_accents_and_no_blocked_word(cli, write, tmp_path):
    file, out = write("list.txt", f"{SPELLINGS} café".replace(" ", "\n")), tmp_path / "hunt.yaml"
    outcome = cli("pack", file, "--size", 12, "--out", out, "--json")
    assert (outcome.json["missing"], outcome.json["blocked"]) == ([], [])
    hunt = load(out)
    assert solve(hunt).grid.rows == outcome.json["grid"]
    assert sorted(filter(None, (clue.word for clue in hunt.clues))) == sorted(
        [*SPELLINGS.upper().split(), "CAFE"]
    )
    assert hunt.spellings == {"CAFE": "café"}
    assert max(Counter(hunt.givens.tiles).values()) < 30

    before = out.read_text("utf-8")
    assert cli("pack", file, "--out", out)[:2] == (2, "")
    assert out.read_text("utf-8") == before


@pytest.mark.parametrize(
    ("flags", "blocked", "warns"),
    [
        ("--size smallest", [], False),
        ("--size 2 --out hunt.yaml", [], False),
        ("--size smallest --allow-blocked", ["ACT"], False),
        ("--size 2", ["ACT"], True),
    ],
)
def test_when_the_blocklist_applies(cli, flags, blocked, warns, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    block("act")
    outcome = cli("pack", "-", *flags.split(), "--workers", 1, "--json", stdin="ac\nct\n")
    assert (outcome.code, outcome.json["blocked"]) == (0, blocked)
    assert ("Blocked words can be traced in this grid: A** (r" in outcome.err) == warns
    assert "ACT" not in outcome.err


def test_a_blocked_word_along_ones_own_is_a_warning(cli):
    outcome = cli("pack", "-", "--size", "smallest", "--json", stdin="class\nparc\npal\n")
    assert (outcome.code, outcome.json["blocked"]) == (0, ["CRAP", "ASS"])
    assert "To be rid of them, leave out CLASS and PARC." in outcome.err


@pytest.mark.parametrize("by_enumeration", [True, False])
@pytest.mark.parametrize("seed", range(2))
def test_optimal_is_the_best_of_the_grids_that_are_allowed(seed, by_enumeration, monkeypatch):
    random, shape = Random(seed), Shape(1, 5, rules=Rules(moves="rook"))
    words = ["".join(random.choices("AB", k=2)) + random.choice("AC") for _ in range(4)]
    goal = strict(" ".join(words), "ABAC CAB BBB CC")
    if not by_enumeration:
        monkeypatch.setattr(proof, "_MOST_GRIDS_TO_TRY", 0)
    grids = (Grid(shape, tiles) for tiles in product("ABCZ", repeat=shape.area))
    top = max(goal.value_of(grid) for grid in grids if not goal.forbidden_on(grid))
    packing = best_grid(goal, shape, Deadline(0.3), workers=1)
    assert not goal.forbidden_on(packing.grid)
    assert packing.score == top if packing.optimal else packing.score <= top


def test_the_smallest_grid_grows_to_keep_a_blocked_word_out():
    goal = strict("AB BC", "ABC")
    assert smallest_grid(replace(goal, forbids_blocked=False), Rules(), Deadline(60)).grid.shape.area == 3
    packing = smallest_grid(goal, Rules(), Deadline(60))
    assert (packing.missing, packing.blocked, packing.optimal) == ([], [], True)
    assert packing.grid.shape.area == 4


def test_a_blocked_word_is_broken_where_that_costs_least():
    goal = strict("CAT", "TAX")
    assert str(cleared(goal, read_board("CA/TX"))) == f"CA/T{goal.blank}"


@pytest.mark.parametrize("seed", range(5))
def test_padding_is_varied_and_spells_nothing_unwanted(seed):
    goal = Objective(lexicon("STONE NOTES TEE"), "weight", weights={"TEE": -1}, blocklist=lexicon("NET SOT"))
    grid = padded(goal, read_board("STONE/EEEEE/EEEEE/EEEEE"), Random(seed))
    assert trace(grid, "STONE")
    assert not any(trace(grid, word) for word in ("TEE", "NET", "SOT"))
    assert max(Counter(grid.tiles).values()) < 10


def places_of(word, grid):
    """The sets of cells that spell the word, by trying every path."""
    paths = [(cell,) for cell in grid.shape.cells if grid.tiles[cell] == word[0]]
    for letter in word[1:]:
        steps = ((path, cell) for path in paths for cell in grid.shape.neighbours[path[-1]])
        paths = [(*path, cell) for path, cell in steps if grid.tiles[cell] == letter and cell not in path]
    return set(map(frozenset, paths))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("words", "size"), [("cat dog hen pig", "5x5"), (SPELLINGS, "10x10"), ("кот пёс лиса", "5x5")]
)
def test_with_room_to_spare_each_word_has_one_place(words, size, seed):
    packing = pack(words, size=size, seed=seed, allow_blocked=False)
    assert [len(places_of(found.word, packing.grid)) for found in packing.words] == [1] * len(words.split())
    assert {tile.isascii() for tile in packing.grid.tiles} == {words.isascii()}


def test_a_second_place_that_cannot_be_helped_is_a_warning(cli, tmp_path):
    outcome = cli("pack", "-", "--size", 3, "--out", tmp_path / "hunt.yaml", stdin="eye\nye\n")
    assert "Warning: YE can be found in more than one place." in outcome.err


@pytest.mark.parametrize("size", ["smallest", "2x2", "1x2", "4x4"])
def test_a_letter_of_several_characters_takes_one_cell(size):
    packing = pack(["किताब", "बता", "कि"], size=size, score="length", time_limit=5)
    assert (packing.score, packing.optimal) == (2 if size == "1x2" else 6, True)
    assert set(packing.grid.tiles) <= {"कि", "ता", "ब"}


def test_a_list_may_have_more_letters_than_the_compiled_finder_has_codes():
    letters = [chr(0x4E00 + index) for index in range(70)]
    packing = pack(map("".join, pairwise(letters)), size="1x2", time_limit=0.3, workers=1)
    assert packing.score == 1


def test_one_worker_is_one_thread_for_the_search_and_the_prover(monkeypatch):
    threads = []

    def prove(*arguments):
        threads.append(threading.get_ident())
        proof.ask_the_prover(*arguments)

    monkeypatch.setattr(best, "run_search", lambda *_: threads.append(threading.get_ident()))
    monkeypatch.setattr(best, "ask_the_prover", prove)
    assert pack("mercury venus earth", size="2x4", workers=1).optimal
    assert threads == threads[:1] * 3


def test_the_library_packs_words_and_weights():
    packing = pack({"cat": 1, "Dög": 5, "god": -1}, size="1x3", score="weight")
    assert (packing.score, packing.missing, packing.optimal) == (4, ["cat"], True)
    assert [clue.word for clue in packing.hunt().clues if clue.word] == ["DOG"]
    assert pack(["cat", "at"], size="smallest").grid.shape.area == 3


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        (["ice+cream"], {}, "is not a letter"),
        (["cat"], {"min_length": 4}, "no word of 4 or more letters"),
        (["cat"], {"score": "weight"}, "needs weights"),
        ({"cat": "a lot"}, {"score": "weight"}, "not a number"),
        (["cat"], {"score": "points"}, "unknown score"),
        (lexicon("CAT"), {"language": "de"}, "loaded for 'en'"),
    ],
)
def test_the_library_refuses(words, options, cause):
    with pytest.raises(InputError, match=cause):
        pack(words, **options)


def test_values_have_short_reprs_and_draw_themselves():
    result = solve(reconstruct.build(grid="CA/T.", words=["CATS"]))
    clash = solve(reconstruct.build(size="2x2", words=["CATS", "DOG"]))
    packing = pack(["a"], size="1")
    assert [repr(each) for each in (result.grid, result, clash, packing)] == [
        "<Grid CA/TS>",
        "<Result unique CA/TS>",
        "<Result impossible: CATS, DOG>",
        "<Packing A/: score 1, 1 word, optimal>",
    ]
    assert result.grid._repr_svg_() in result._repr_html_()
    assert packing.grid._repr_svg_() in packing._repr_html_()
    assert "impossible: CATS, DOG" in clash._repr_html_()
