"""The attributes that the released manuals document keep their names and their meanings."""

import pytest

import reconstruct

CATS = ((1, 1), (1, 2), (2, 1), (2, 2))


def test_puzzles_results_grids_words_and_errors_have_their_attributes():
    puzzle = reconstruct.loads("title: T\nsource: S\nnote: N\nalphabet: ACST\ngrid: CA/T.\nwords: [CATS]")
    assert (puzzle.title, puzzle.source, puzzle.note, puzzle.distinct) == ("T", "S", "N", False)
    assert sorted(puzzle.alphabet) == list("ACST")
    clue = puzzle.clues[-1]
    assert (clue.text, clue.line) == ("CATS", 6)
    assert list(puzzle.with_clues([clue]).clues) == [clue]

    result = reconstruct.solve(puzzle, all_grids=True)
    assert (result.puzzle, result.verdict, result.other_grid) == (puzzle, "unique", None)
    assert (list(result.grids), result.complete) == ([result.grid], True)
    assert [(each.clue, each.word, each.path) for each in result.paths] == [(clue, "CATS", CATS)]
    clash = reconstruct.solve(reconstruct.build(size="2x2", words=["CATS", "DOG"]))
    assert ([each.text for each in clash.conflict], clash.conflict_minimal) == (["CATS", "DOG"], True)
    assert isinstance(clash.reason, str)

    rules = reconstruct.Rules(revisit=True, wrap=False, moves="king", language="en")
    assert (rules.revisit, rules.wrap, rules.moves, rules.language) == (True, False, "king", "en")
    grid = reconstruct.read_board(str(result.grid))
    assert [list(row) for row in grid.rows] == [["C", "A"], ["T", "S"]]
    assert (reconstruct.trace(grid, "tact"), reconstruct.trace(grid, "cats")) == (None, CATS)
    assert reconstruct.trace(grid.with_rules(rules), "tact")
    lexicon = reconstruct.load_dictionary()
    assert "CAFE" in lexicon
    assert len(lexicon) > 100_000
    found = {each.word: each for each in reconstruct.find_words(grid, lexicon)}["CATS"]
    assert (found.spelling, found.points, found.path) == ("cats", 1, CATS)

    with pytest.raises(reconstruct.InputError) as caught:
        reconstruct.loads("size: 4\nwrods: [CAT]")
    error = caught.value
    assert ("wrods" in error.cause, "words" in error.fix, error.source, error.line) == (True, True, None, 2)


def test_a_result_has_its_secret_and_its_nearest_grid():
    puzzle = reconstruct.build(grid="CA/T.", words=["CATS"], secret=["CATS", "DOG"])
    assert list(puzzle.secret) == ["CATS", "DOG"]
    result = reconstruct.solve(puzzle)
    assert [(each.word, each.path) for each in result.secret] == [("CATS", CATS), ("DOG", None)]

    nearest = reconstruct.solve(reconstruct.build(grid="CA/TS", words=["CAT", "DOG"])).nearest
    assert (str(nearest.grid), [clue.text for clue in nearest.broken]) == ("CA/TS", ["DOG"])
    assert "<svg" in result._repr_html_()


def test_an_explanation_has_its_steps():
    explanation = reconstruct.explain(reconstruct.build(grid="CA/T.", words=["CATS"]))
    assert isinstance(explanation, reconstruct.Explanation)
    assert (explanation.verdict, explanation.difficulty, explanation.complete) == ("unique", "easy", True)
    assert isinstance(explanation.effort, int)
    assert list(explanation.letter_bank) in ([], list("ACST"))
    last = explanation.steps[-1]
    assert isinstance(last, reconstruct.Step)
    assert (str(last.grid), last.supposed) == ("CA/TS", None)
    assert (type(last.text), type(last.notes)) == (str, dict)
    assert isinstance(last.technique, str)
    assert "CATS" in [clue.text for step in explanation.steps for clue in step.clues]


def test_a_packing_has_its_words_and_its_hunt():
    packing = reconstruct.pack(["CATS", "DOG", "ACT"], size="2x2")
    assert isinstance(packing, reconstruct.Packing)
    assert sorted(tile for row in packing.grid.rows for tile in row) == list("ACST")
    assert sorted(each.word for each in packing.words) == ["ACT", "CATS"]
    assert (packing.score, packing.optimal, packing.missing, packing.blocked) == (2, True, ["DOG"], [])
    hunt = packing.hunt(title="Pets")
    assert (hunt.title, reconstruct.solve(hunt).grid) == ("Pets", packing.grid)


def test_a_review_has_an_attribute_for_each_json_key():
    loose = reconstruct.review(reconstruct.build(grid="CA/T.", words=["CAT"], alphabet="ACST", secret="DOG"))
    assert isinstance(loose, reconstruct.Review)
    assert (loose.verdict, loose.result.verdict, loose.intended) == ("multiple", "multiple", loose.grid)
    assert isinstance(loose.other_grid, reconstruct.Grid)
    assert [each.tiles for each in loose.open_cells] == [tuple("ACST")]
    assert isinstance(loose.suggestions[0], reconstruct.Clue)
    assert "CAT" in [clue.text for clue in loose.redundant]
    assert (list(loose.missing_secret), loose.difficulty, loose.effort) == (["DOG"], None, None)
    assert not any([loose.blocked, loose.broken, loose.unsettled])

    slipped = reconstruct.review(reconstruct.build(grid="SQUA/XERX", words=["SQAURE"]))
    (slip,) = slipped.slips
    assert (slip.clue.text, slip.typed, slip.meant, slip.mends) == ("SQAURE", "SQAURE", "SQUARE", True)
    assert slip.clue in slipped.conflict
    assert slip.clue in slipped.mends
    assert slip.clue in slipped.nearest.broken
    assert (slipped.conflict_minimal, slipped.revisits_mend) == (True, False)
    assert isinstance(slipped.reason, str)


def test_a_page_that_needs_an_answer_raises_no_grid():
    assert issubclass(reconstruct.NoGrid, reconstruct.InputError)
    with pytest.raises(reconstruct.NoGrid):
        reconstruct.to_svg(reconstruct.build(size="2x2", words=["CATS", "DOG"]), solution=True)


def test_a_blocklist_file_still_adds_and_allows_words(tmp_path, monkeypatch):
    monkeypatch.setenv("RECONSTRUCT_CONFIG", str(tmp_path))
    (tmp_path / "blocklist.txt").write_text("# A comment.\nmad dam\n-damn\n")
    blocked = reconstruct.review(reconstruct.build(grid="DA/MN")).blocked
    assert sorted(each.word for each in blocked) == ["DAM", "MAD"]
