"""Relations, ranges, patterns, word lists, knights and `say`: what each means, and how each is refused."""

import pytest
import yaml

from reconstruct import InputError, Rules, build, build_model, dumps, load, loads, solve, to_html
from reconstruct.errors import did_you_mean
from reconstruct.puzzle.checker import is_solution
from reconstruct.solver.strategy import ENGINES


def holds(clue, grid, rules="{}"):
    puzzle = loads(f"{{grid: '{grid}', rules: {rules}, clues: [{clue}]}}")
    return is_solution(puzzle, puzzle.givens)


@pytest.mark.parametrize(
    ("clue", "grid", "rules", "truth"),
    [
        ("{letter: A, above: D}", "AB/CD", "{}", True),
        ("{letter: A, above: B}", "AB/CD", "{}", False),
        ("{letter: C, above: A}", "AB/CD", "{wrap: true}", False),
        ("{letter: C, directly-above: A}", "AB/CD", "{wrap: true}", True),
        ("{letter: A, directly-above: D}", "AB/CD", "{}", False),
        ("{letter: A, directly-left-of: B}", "AB/CD", "{moves: knight}", True),
        ("{letter: A, directly-left-of: B}", "A#B/CDE", "{}", False),
        ("{letter: A, same-row-as: A}", "AB/CD", "{}", False),
        ("{letter: A, above: B, below: C}", "AC/BA", "{}", False),
        ("{letter: A, not-touches: B}", "ACA/CCB", "{}", False),
        ("{letter: A, not-touches: B}", "CC/CB", "{}", True),
        ("{letter: A, not-touches: B, count: 1}", "ACA/CCB", "{}", True),
        ("{letter: A, touches: B}", "A#C/C#B", "{moves: knight}", True),
        ("{letter: A, count: 2+}", "AA/AB", "{}", True),
        ("{letter: A, count: 1-2}", "AA/AB", "{}", False),
        ("{count: 2, of: [{word: AB}, {word: AB}, {word: AZ}]}", "AB/CD", "{}", True),
        ("{word: ABC, straight: true}", "AXXXX/XXBXX/XXXXC", "{moves: knight}", True),
        ("{word: ABC, straight: true}", "AXXXC/XXBXX", "{moves: knight}", False),
        ("{word: S.A.E, dictionary: common}", "S QU A/X E R", "{}", True),
        ("{word: S..A.E}", "S QU A/# E R", "{}", False),
        ("{word: A..}", "AB/", "{}", False),
        ("{word: A..}", "AB/", "{revisit: true}", True),
        ("{reads: row 1}", "C#AT/XXXX", "{}", True),
        ("{reads: [r1c3, r1c2, r1c1]}", "TAC/", "{}", True),
        ("{reads: row 1, dictionary: common}", "TAC/", "{}", False),
    ],
)
def test_what_a_form_means(clue, grid, rules, truth):
    assert holds(clue, grid, rules) == truth


@pytest.mark.parametrize(
    ("entry", "cause", "fix"),
    [
        ("{letter: A, count: 4-2}", "runs backwards", "as 2-4"),
        ("{letter: A, count: few}", "or a range", "2-4 or 2+"),
        ("{count: 3, of: [{word: A}, {word: B}]}", "only 2 clues", "up to 2"),
        ("{count: 3+, of: [{word: A}, {word: B}]}", "only 2 clues", "up to 2"),
        ("{of: [{word: A}]}", "needs a count", "count: 2"),
        ("{not: {word: AB, first-move: up}}", "knight moves", "Remove it"),
        ("{word: AB, straight: up}", "knight moves", "straight: true"),
        ("{cover: [AB], crossing: false}", "knight moves", "Remove it"),
        ("{reads: row 1, dictionary: missing.txt}", "missing.txt: no such file", "clue file's folder"),
        ("{word: A................., from: edge}", "too wide", "16 at most"),
        ("{word: A*}", "'*'", "write . or ?"),
        ("{word: A.B, once: true}", "pattern", "remove `once`"),
        ("{cover: [A.B]}", "pattern", "Write the word out"),
        ("{word: AB, say: Hello, world}", "unknown key", "in quotes"),
        ("{letter: A, not-above: B}", "unknown key", "inside `not:"),
        ("{count: 1, any: [{word: A}, {word: B}]}", "does not go with any", "`of` in place of `any`"),
        ("{word: AB, above: C}", "does not go with word", "Beside word, a clue may have straight"),
        ("{reads: row 1, dictionary: comon}", "no such file", "Did you mean common?"),
        ("{word: 'St. Louis'}", "a space and a blank", "punctuation"),
    ],
)
def test_a_refusal_has_its_line_and_a_remedy(entry, cause, fix):
    with pytest.raises(InputError) as refusal:
        loads(f"rules: {{moves: knight}}\nclues:\n  - {entry}")
    assert refusal.value.line == 3
    assert cause in refusal.value.cause
    assert fix in refusal.value.fix


def test_a_knights_direction_is_refused_on_its_own_line_however_deep_it_is():
    text = "rules: {moves: knight}\nclues:\n- any:\n  - word: AB\n  - word: AB\n    first-move: up"
    with pytest.raises(InputError, match="line 6: first-move does not go with knight"):
        loads(text)


def test_a_word_that_long_tiles_spell_in_one_way_is_forbidden_everywhere_at_once():
    """Forbidding each place of each word by itself took 160,000 variables, and a search of minutes."""
    clue = {"not": {"word": ".....", "dictionary": "common", "from": "r1c3"}}
    puzzle = build(size=3, rules={"wrap": True}, alphabet=["QU", *"AEITSRN"], clues=[clue])
    assert len(build_model(puzzle).cp_model.proto.variables) < 40_000


@pytest.mark.parametrize("engine", ENGINES)
def test_a_word_that_long_tiles_spell_in_two_ways_is_forbidden_only_as_it_fits(engine, write):
    write("list.txt", "qua")
    clue = "{not: {word: ..., dictionary: list.txt}}"
    text = f"{{size: 1x3, alphabet: [QU, Q, U, A], words: [QUA], clues: [{clue}]}}"
    result = solve(load(write("qu.yaml", text)), engine=engine, all_grids=True)
    assert result.grids
    assert all("QU" in grid.tiles for grid in result.grids)


def test_a_denied_sentence_is_quoted():
    puzzle = build(clues=[{"not": {"letter": "A", "above": "B", "say": "Ann lives over Bob."}}])
    assert puzzle.say(puzzle.clues[0]) == "this is false: “Ann lives over Bob”"


def test_a_pattern_that_too_many_words_fit_is_refused(write, monkeypatch):
    monkeypatch.setattr("reconstruct.limits.PATTERN_WORDS", 2)
    write("list.txt", "cat\ncot\ncut")
    with pytest.raises(InputError, match=r"wide.yaml:2: C.T is too wide"):
        load(write("wide.yaml", "clues:\n  - {word: C.T, dictionary: list.txt}"))


def test_a_pattern_longer_than_the_grid_is_impossible_at_once():
    assert solve(build(size=4, words=["A" + "." * 15 + "Z"]), time_limit=20).verdict == "impossible"


def test_knights_cannot_be_forced_on_a_puzzle_with_directions():
    with pytest.raises(InputError, match="line 1: first-move does not go with knight"):
        loads("clues: [{word: AB, first-move: up}]").with_rules(Rules(moves="knight"))


@pytest.mark.parametrize("entry", ["{reads: row 1, dictionary: %s}", "{not: {word: C.T, dictionary: %s}}"])
def test_a_strangers_text_cannot_name_a_file(entry, write):
    with pytest.raises(InputError, match="cannot name one"):
        loads(f"clues: [{entry % write('list.txt', 'cat')}]", folder=None)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_word_square_and_its_transpose_are_one_answer(engine, write):
    write("list.txt", "ab\ncd\nac\nbd")
    clue = "{reads: [each row, each column], dictionary: list.txt}"
    puzzle = load(write("square.yaml", f"{{size: 2, distinct: true, clues: [{clue}]}}"))
    result = solve(puzzle, engine=engine, all_grids=True)
    assert result.verdict == "unique-up-to-symmetry"
    assert set(map(str, result.grids)) == {"AB/CD", "AC/BD"}


def test_a_sentence_changes_no_meaning_and_stays_text():
    text = "{grid: 'CA/T.', no-other-words: true, clues: [{word: [CAT, ACT], say: '<b>Two</b> {words}'}]}"
    puzzle = loads(text)
    assert puzzle.named_words == {"CAT", "ACT"}
    assert [clue.say for clue in loads(dumps(puzzle)).clues][-2:] == ["<b>Two</b> {words}"] * 2
    page = to_html(puzzle)
    assert page.count("&lt;b&gt;Two&lt;/b&gt; {words}") == 1
    assert "ACT" not in page


def test_a_choice_gives_each_path_once_and_only_from_parts_that_hold():
    parts = [{"word": "CAT"}, {"all": [{"word": "SAT"}, {"word": "DOG"}]}, {"word": "CAT", "from": "r1c1"}]
    for clue in ({"any": parts}, {"count": 2, "of": parts}):
        assert [each.word for each in solve(build(grid="CA/TS", clues=[clue])).paths] == ["CAT"]


def test_holes_in_quotes_that_run_over_several_lines_are_no_comments():
    assert str(loads(yaml.safe_dump({"grid": "#A.\n#..\n...\n"})).givens) == "#A./#../..."


def test_with_clues_refuses_what_is_not_a_clue():
    with pytest.raises(InputError, match="takes Clue objects"):
        build().with_clues([{"word": "CAT"}])


@pytest.mark.parametrize(
    ("typed", "name", "is_suggested"),
    [
        ("wrod", "word", True),
        ("strait", "straight", True),
        ("leftof", "left-of", True),
        ("same-row", "same-row-as", True),
        ("not-touches", "touches", False),
        ("above", "moves", False),
        ("max-length", "min-length", False),
        ("indistinct", "distinct", False),
    ],
)
def test_only_a_likely_misspelling_is_suggested(typed, name, is_suggested):
    assert bool(did_you_mean(typed, [name])) == is_suggested
