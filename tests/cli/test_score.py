"""The compiled finder against the plain one, and the plain one against trying every path."""

import gzip
from itertools import product
from random import Random

import pytest

from reconstruct import Grid, Rules, find_words, load_dictionary, read_board
from reconstruct.lexicon.bulk import BulkScorer
from reconstruct.lexicon.trie import compile_words
from reconstruct.storage import files
from reconstruct.storage.lines import line_batches

EVERY_RULE = [
    Rules(revisit=revisit, wrap=wrap, moves=moves)
    for revisit, wrap, moves in product([False, True], [False, True], ["king", "rook"])
]
TILES = [*"AAEEEIIOUSSTTRRNNLDCPMGB", "QU", "TH", "#"]


def random_board(random, rows, columns, tiles=TILES):
    board = [random.choices(tiles, k=columns) for _ in range(rows)]
    board[0][0] = tiles[0]
    return str(Grid.from_rows(board, Rules()))


def plain_totals(board, rules=None, lexicon=None, qu=False, **options):
    words = find_words(read_board(board, rules, qu=qu), lexicon, **options)
    return sum(found.points for found in words), len(words)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_the_plain_finder_lists_exactly_the_spelled_paths(rules):
    lexicon = compile_words(
        {word: word for size in range(1, 6) for word in map("".join, product("ABC", repeat=size))}
    )
    for size in [(1, 4), (2, 2), (2, 3), (3, 3)]:
        grid = read_board(random_board(Random(str((rules, size))), *size, ["A", "B", "C", "AB", "#"]), rules)
        paths = [(cell,) for cell in grid.shape.cells]
        for path in paths:
            if len(path) < 5:
                paths += [
                    (*path, c) for c in grid.shape.neighbours[path[-1]] if rules.revisit or c not in path
                ]
        spelled = {grid.path(path): "".join(grid.tiles[cell] for cell in path) for path in paths}
        found = find_words(grid, lexicon, min_length=1)
        expected = {word for word in spelled.values() if len(word) <= 5}
        assert [each.word for each in found] == sorted(expected, key=lambda word: (-len(word), word))
        assert all(spelled[each.path] == each.word for each in found)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_the_compiled_finder_agrees_with_the_plain_one(rules):
    random = Random(str(rules))
    sizes = [(1, 1), (1, 7), (6, 1), (2, 2), (3, 4), (4, 4), (4, 4), (4, 4), (5, 5), (2, 32), (2, 33)]
    boards = [random_board(random, *size) for size in sizes]
    scores = BulkScorer(load_dictionary(), rules, 3, False, 60).score([board.encode() for board in boards])
    assert not scores.errors
    assert list(zip(scores.points, scores.counts, strict=True)) == [plain_totals(b, rules) for b in boards]


@pytest.mark.parametrize(
    ("flags", "options"), [([], {}), (["--qu", "--min-length=5"], {"qu": True, "min_length": 5})]
)
def test_lines_of_every_style_come_out_in_order(cli, flags, options):
    styles = ["perslatgsineters", "QuI/TE", "qi/te", "STR EAE DLP", "c,a/t,s", "ÉT/AS", "A1/TS", "CA#/TSE"]
    boards = Random(1).choices(styles, k=300)
    totals = {board: plain_totals(board, **options) for board in styles}
    out = cli("score", "--workers", 3, *flags, stdin="\n".join(boards)).out
    assert out.splitlines() == ["{}\t{}\t{}".format(board, *totals[board]) for board in boards]


def test_a_board_too_repetitive_for_the_compiled_finder_is_still_scored(cli, write):
    file = write("list.txt", "a" * 40 + "\n" + "a" * 40 + "b")
    assert cli("score", "--revisit", "--dictionary", file, stdin="AAA/AAA").out == "AAA/AAA\t11\t1\n"


def test_a_bad_line_is_named_and_the_rest_are_scored(cli):
    outcome = cli("score", "--json", stdin="CA/TS\n\nCAT/S\nDO/GS\n")
    assert outcome.code == 2
    assert "standard input:3: row 2" in outcome.err
    first, bad, last = outcome.objects
    assert (first["score"], first["count"]) == plain_totals("CA/TS")
    assert (bad["line"], last["grid"]) == (3, [["D", "O"], ["G", "S"]])


@pytest.mark.parametrize("block", [4, 5, 7, 1000])
@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda t: t.encode("utf-8-sig"),
        lambda t: t.encode("utf-16"),
        lambda t: gzip.compress(t.encode()),
    ],
)
def test_lines_survive_any_block_boundary(write, monkeypatch, block, save):
    monkeypatch.setattr(files, "_BLOCK_BYTES", block)
    batches = line_batches(write("boards.txt", save("CA/TS\r\nÉT/AS\r\n\r\nDO/GS\rAB/CD")))
    assert [line.decode() for batch in batches for line in batch] == ["CA/TS", "ÉT/AS", "", "DO/GS", "AB/CD"]
