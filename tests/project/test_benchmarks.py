"""The benchmarks measure what they say. Nothing here is timed."""

from benchmarks import engines, large_grids, proofs, solving, strands, textbook, whole_lists
from benchmarks.ladder import RUNGS, ladder
from reconstruct import build, dumps, load, load_dictionary
from reconstruct.puzzle.checker import is_solution
from reconstruct.solver.deduction.census import Census


def test_the_ladder_repeats_from_its_seeds():
    first, again, other = (dict(ladder([seed])) for seed in (1, 1, 2))
    assert first == again
    assert len(first) == len(RUNGS)
    assert len(first["5x5-60-1"].clues) == 60
    assert first["4x4-10-1"] != other["4x4-10-2"]


def test_a_word_search_repeats_from_its_seed_and_is_as_full_as_asked():
    first, again, other = (engines.word_search(seed, fullness=0.3) for seed in (1, 1, 2))
    assert first == again != other
    assert len("".join(first)) >= 0.3 * 144


def test_the_textbook_model_solves_what_it_says_it_can_model(chad_file):
    puzzle = build(grid="C.#/...", words=["CATS", "OAT"], distinct=True)
    assert textbook.can_model(puzzle)
    assert is_solution(puzzle, textbook.first_grid(puzzle, 60))
    assert textbook.first_grid(build(size=2, words=["CAT", "DOG"]), 60) is None
    assert not textbook.can_model(load(chad_file))


def test_the_table_counts_what_was_solved(write, monkeypatch, capsys):
    folder = write("cats.yaml", "size: 2\nwords: [CATS]").parent
    monkeypatch.setattr("sys.argv", ["solving", str(folder)])
    solving.main()
    last_row = capsys.readouterr().out.splitlines()[-1]
    assert last_row.startswith("| 2x2 | 1 |")
    assert last_row.count("1 solved") == 4


def test_a_large_puzzle_repeats_from_its_seed():
    first, again, other = (large_grids.large_puzzle(8, seed, load_dictionary()) for seed in (1, 1, 2))
    assert first == again != other
    assert first.shape.area == 64


def test_a_large_puzzle_counts_as_found_only_with_a_grid():
    puzzle = build(size=2, words=["CATS"])
    found = [large_grids.first_grid(puzzle, time_limit)[0] for time_limit in (60, 0)]
    assert found == [True, False]


def test_a_rich_puzzle_repeats_from_its_seed_and_has_few_cells_to_spare():
    first, again, other = (proofs.rich_puzzle(seed, load_dictionary(), 6) for seed in (1, 1, 2))
    assert first == again != other
    assert 0 <= Census(first).slack <= 6


def test_the_table_of_proofs_counts_only_what_was_proved(write, monkeypatch, capsys):
    easy = write("cats.yaml", "size: 2\nwords: [CATS]")
    hard = write("rich.yaml", dumps(proofs.rich_puzzle(1, load_dictionary(), 6)))
    monkeypatch.setattr(
        "sys.argv", ["proofs", str(easy), str(hard), "--engines", "glucose", "--cpu-limit", "0.2"]
    )
    proofs.main()
    assert capsys.readouterr().out.splitlines()[-1] == "| Proved |  |  | 1 of 2 |"


def test_strands_boards_are_judged_and_made_again(write, monkeypatch, capsys):
    board = '{"date": "today", "spangram": "AB", "words": ["CD"], "board": ["%s", "%s"]}\n'
    file = write("boards.jsonl", board % ("AB", "CD") + board % ("AC", "DB"))
    monkeypatch.setattr("sys.argv", ["strands", "--boards", str(file)])
    strands.main()
    out = capsys.readouterr().out
    assert "with crossings it is unique" in out
    assert "Given: 1 of 2 are fair" in out
    assert "Made: 2 of 2 are fair" in out


def test_whole_lists_are_solved(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["whole_lists", "--count", "1", "--time-limit", "60"])
    whole_lists.main()
    assert "\n1 unique-up-to-symmetry\n" in capsys.readouterr().out
