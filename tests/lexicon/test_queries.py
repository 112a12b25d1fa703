"""Queries on a grid's words, held to a plain search over every path."""

import csv
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reconstruct import Grid, InputError, Rules, find_words, read_board
from reconstruct.board.masks import mask_of
from reconstruct.board.shape import MOVES
from reconstruct.board.trace import Tracer
from reconstruct.lexicon.query import SpellingPattern
from reconstruct.lexicon.trie import compile_words

LONGEST = 5
EVERY_STRING = ["".join(letters) for size in range(1, LONGEST + 1) for letters in product("ABC", repeat=size)]
LEXICON = compile_words({word: word for word in EVERY_STRING})
RICH = "PERS/LATG/SINE/TERS"


@st.composite
def boards(draw):
    rows = draw(st.integers(1, 3))
    columns = draw(st.integers(2, 3))
    tile = st.sampled_from(["A", "B", "C", "A", "B", "AB", "BCA", "#"])
    tiles = [[draw(tile) for _ in range(columns)] for _ in range(rows)]
    tiles[0][0] = "A"
    moves = draw(st.sampled_from(sorted(MOVES)))
    return Grid.from_rows(tiles, Rules(revisit=draw(st.booleans()), wrap=draw(st.booleans()), moves=moves))


@st.composite
def boards_with_queries(draw):
    grid = draw(boards())
    position = st.sampled_from(grid.path(grid.shape.cells))
    some_place = st.none() | st.lists(position, min_size=1, max_size=2)
    min_length = draw(st.integers(1, 3))
    query = {
        "min_length": min_length,
        "max_length": draw(st.none() | st.integers(min_length, LONGEST)),
        "pattern": draw(st.none() | st.text("AB.**", min_size=1, max_size=4)),
        "start": draw(some_place),
        "end": draw(some_place),
        "through": draw(some_place),
        "sort": draw(st.sampled_from(["length", "points", "alphabet"])),
        "top": draw(st.none() | st.integers(1, 8)),
    }
    return grid, query


def every_path(grid):
    """Each path that spells no more than the longest word, with what it spells."""
    shape = grid.shape
    pending = [((cell,), grid.tiles[cell]) for cell in shape.cells]
    while pending:
        cells, word = pending.pop()
        if len(word) > LONGEST:
            continue
        yield grid.path(cells), word
        for cell in shape.neighbours[cells[-1]]:
            if shape.rules.revisit or cell not in cells:
                pending.append(((*cells, cell), word + grid.tiles[cell]))


def fits(word, pattern):
    if not pattern:
        return not word
    if pattern[0] == "*":
        return any(fits(word[taken:], pattern[1:]) for taken in range(len(word) + 1))
    return bool(word) and pattern[0] in (".", word[0]) and fits(word[1:], pattern[1:])


def meets(path, word, query):
    return (
        query["min_length"] <= len(word) <= (query["max_length"] or LONGEST)
        and path[0] in (query["start"] or path)
        and path[-1] in (query["end"] or path)
        and not set(path).isdisjoint(query["through"] or path)
        and fits(word, query["pattern"] or "*")
    )


ORDERS = {
    "length": lambda word: (-len(word), word),
    "points": lambda word: (-{3: 1, 4: 1, 5: 2}.get(len(word), 0), word),
    "alphabet": lambda word: word,
}


@settings(max_examples=250)
@given(boards_with_queries())
def test_every_query_equals_a_search_over_all_paths(case):
    grid, query = case
    good_paths = {path: word for path, word in every_path(grid) if meets(path, word, query)}
    expected = sorted(set(good_paths.values()), key=ORDERS[query["sort"]])[: query["top"]]

    words = find_words(grid, LEXICON, **query)
    assert [found.word for found in words] == expected
    assert all(good_paths.get(found.path) == found.word for found in words)


def test_one_path_must_meet_all_the_places():
    grid = read_board("CAT/XXX/CAT")
    assert find_words(grid, pattern="CAT", start="row 1", end="row 3") == []
    (found,) = find_words(grid, pattern="CAT", through=(3, 2))
    assert found.path == ((3, 1), (3, 2), (3, 3))


@pytest.mark.parametrize(
    ("pattern", "word", "matches"),
    [
        ("café", "CAFE", True),
        ("qu.t", "QUIT", True),
        ("...", "किताब", True),
        (".....", "किताब", False),
        ("कि*", "किताब", True),
        ("क*", "किताब", False),
        ("*A" * 30 + "*B", "A" * 64, False),
    ],
)
def test_a_pattern_is_about_folded_letters(pattern, word, matches):
    assert SpellingPattern(pattern, "en").matches(word) == matches


def test_a_lexicon_gives_its_words_in_folded_capitals():
    assert list(compile_words({"CAFE": "café", "ACT": "act"})) == ["ACT", "CAFE"]


def test_with_top_the_totals_are_of_all_that_match(cli):
    every = cli("words", RICH, "--pattern", "s.a*", "--json").json
    best = cli("words", RICH, "--pattern", "s.a*", "--top", 3, "--json").json
    assert best == every | {"words": every["words"][:3]}
    assert every["count"] == len(every["words"]) > 3


def test_a_query_on_a_clue_files_answer_goes_with_every_format(cli, chad_file):
    arguments = ["words", chad_file, "--from", "top-left", "--to", "edge", "--sort", "alphabet", "--top", 1]
    words = [found["spelling"] for found in cli(*arguments, "--json").json["words"]]
    rows = csv.DictReader(cli(*arguments, "--format", "csv").out.splitlines())
    assert [row["word"] for row in rows] == words
    assert f"| {words[0]} |" in cli(*arguments, "--format", "markdown").out

    text = cli(*arguments).out
    assert "Words that start in the top-left corner and end on the edge." in text
    assert text.endswith("2 words, 3 points; the first 1 by alphabet\n           W: women\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--pattern", "C[AO]T"], "'[' in the pattern 'C[AO]T' is not a letter"),
        (["--pattern", ""], "the pattern is empty"),
        (["--from", "r3c1"], "r3c1 is outside the 2x2 grid"),
        (["--to", "somewhere"], "unknown place 'somewhere'"),
        (["--through", "centre"], "this 2x2 board has no tile in the centre"),
        (["--through", "each row"], "each row is not one place"),
        (["--min-length", 5, "--max-length", 4], "the lengths run backwards, from 5 to 4"),
        (["--top", 0], "--top"),
    ],
)
def test_a_bad_query_is_refused(cli, arguments, message):
    code, out, err = cli("words", "CA/TS", *arguments)
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(
    "query", [{"start": 3}, {"end": []}, {"through": (0, 1)}, {"pattern": 5}, {"sort": "size"}, {"top": -1}]
)
def test_the_library_refuses_a_bad_query(query):
    with pytest.raises(InputError):
        find_words(read_board("CA/TS"), **query)


@given(boards())
@settings(max_examples=40)
def test_the_cells_that_a_word_uses_are_those_of_all_its_paths(grid):
    used = {}
    for path, word in every_path(grid):
        used[word] = used.get(word, 0) | mask_of(grid.cells(path))
    tracer = Tracer(grid)
    assert {word: cells for word in EVERY_STRING if (cells := tracer.cells_used_by(word))} == used
