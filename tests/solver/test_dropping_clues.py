"""To drop a clue is to delete it from the file, which may take a tile out of a default alphabet."""

from random import Random
from string import ascii_uppercase

import pytest

from reconstruct import build, dumps, solve
from tests.oracle import Oracle

TILES = ["A", "B", "QU", "Ñ"]


def random_file(random):
    """Two cells, so that brute force can try all of A to Z."""

    def clue():
        word = "".join(random.choices(TILES, k=random.randint(1, 2)))
        return random.choice(
            [
                {"word": word, "from": "r1c1"},
                {"word": word},
                {"letter": random.choice(TILES), "count": random.randint(0, 1)},
                {"letter": list(ascii_uppercase[random.randint(0, 1) :]), "not-at": "r1c2"},
            ]
        )

    data = {
        "language": "es",
        "rules": {"revisit": False, "wrap": False, "moves": "king"},
        "grid": [random.choices([*TILES, "QU", ".", "."], k=2)],
        "clues": [clue() for _ in range(random.randint(1, 3))],
    }
    stated = random.choice([None, None, alphabet_of(data), [*ascii_uppercase, "QU", "Ñ"]])
    return data | ({"alphabet": stated} if stated else {})


def alphabet_of(data):
    letters = "".join("".join(clue.get("word") or clue["letter"]) for clue in data["clues"])
    return data.get("alphabet") or sorted({*ascii_uppercase, *letters, *data["grid"][0]} - {"."})


def solutions_with(data, kept):
    """Of the file from which all but these clues are deleted. Given cells are the first clues."""
    numbers = iter(range(99))
    grid = [[tile if tile == "." or next(numbers) in kept else "." for tile in data["grid"][0]]]
    edited = data | {"grid": grid, "clues": [clue for clue in data["clues"] if next(numbers) in kept]}
    return Oracle(edited | {"alphabet": alphabet_of(edited)}).solutions()


@pytest.mark.parametrize("seed", range(24))
def test_each_claim_is_true_of_the_edited_file(seed, cli):
    data = random_file(Random(seed))
    puzzle = build(**data)
    every = set(range(len(puzzle.clues)))
    solutions = solutions_with(data, every)
    without = {index: solutions_with(data, every - {index}) for index in every}
    found = cli("review", "-", "--json", stdin=dumps(puzzle)).json

    def texts(indexes):
        return [puzzle.clues[index].text for index in sorted(indexes)]

    if solutions:
        assert [clue["text"] for clue in found["redundant"]] == texts(
            i for i in every if without[i] == solutions
        )
        return
    assert [clue["text"] for clue in found["mends"]] == texts(index for index in every if without[index])
    conflict = solve(puzzle).conflict
    clash = {index for index in every if any(puzzle.clues[index] is clue for clue in conflict)}
    assert not solutions_with(data, clash)
    assert all(solutions_with(data, clash - {index}) for index in clash)


@pytest.mark.parametrize(
    ("text", "key", "clues"),
    [
        (
            "{language: es, alphabet: [A-Z, Ñ], grid: [A .], clues: [{letter: Ñ, count: 0}, "
            "{letter: [B-Z], not-at: r1c2}]}",
            "redundant",
            [],
        ),
        (
            "{alphabet: [A-Z, QU], grid: [QU .], clues: [{word: QUA, from: top-left}]}",
            "redundant",
            ["r1c1 = QU"],
        ),
        ("{grid: [QU .], clues: [{word: AQU, from: r1c1}]}", "conflict", ["{word: AQU, from: r1c1}"]),
    ],
)
def test_a_stated_alphabet_stays_and_a_default_one_follows_the_clues(text, key, clues, cli):
    assert [clue["text"] for clue in cli("review", "-", "--json", stdin=text).json[key]] == clues


def test_a_clash_is_not_made_up_by_deleting_the_clue_that_brought_a_tile():
    clues = [{"letter": "QU", "count": 1}, {"word": "CAT"}, {"not": {"word": "CAT"}}]
    result = solve(build(grid=["QU . .", ". . ."], clues=clues))
    assert [clue.text for clue in result.conflict] == ["{word: CAT}", "{not: {word: CAT}}"]
    assert result.conflict_minimal
