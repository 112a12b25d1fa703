"""Generated puzzles, judged afresh from their clue files."""

from itertools import combinations

import pytest

from reconstruct import Rules, dumps, load, load_dictionary, loads, read_board, solve, trace
from reconstruct.author.clue_words import ClueWords
from reconstruct.author.explain import explain
from reconstruct.author.generate import GaveUp, generate
from reconstruct.author.word_forms import are_akin
from reconstruct.deadline import NEVER, Deadline
from reconstruct.lexicon.finder import search
from reconstruct.lexicon.trie import EVERYDAY, compile_words
from reconstruct.puzzle.kinds.word import Word
from reconstruct.storage.blocklist import changes_file, load_blocklist

QUICK = ("generate", "--size", 3, "--difficulty", "easy")
BOARD = "DISP/LBUC/ETOA/NRYM"


def made(style="logic", difficulty="easy", seed=0, blocklist=None, **more):
    blocklist = blocklist or load_blocklist()
    return generate(
        style=style,
        difficulty=difficulty,
        seed=seed,
        dictionary=load_dictionary(),
        blocklist=blocklist,
        **more,
    )


def words_of(puzzle):
    return [condition.word for condition in puzzle.conditions if isinstance(condition, Word)]


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("style", ["logic", "gogen", "words"])
def test_a_puzzle_is_unique_clean_and_of_the_grade_and_style_asked_for(style, difficulty):
    is_slow = difficulty == "hard" and style != "gogen"
    # The time of a hard puzzle varies thirtyfold with the seed, and these are quick ones.
    seed = {"logic": 10, "gogen": 3}.get(style, 2) if difficulty == "hard" else 2
    generated = made(style, difficulty, seed=seed, size=(3, 4) if is_slow else None)
    puzzle = loads(dumps(generated.puzzle))
    result = solve(puzzle, engine="cp-sat")
    assert result.verdict == ("unique-up-to-symmetry" if style == "words" else "unique")
    assert result.grid == generated.grid
    explanation = explain(puzzle, result=result)
    assert explanation.difficulty == difficulty
    assert all(step.technique != "cases" for step in explanation.steps)
    assert explanation.what_ifs <= 3
    assert difficulty != "hard" or explanation.longest_step <= 80

    words = words_of(puzzle)
    assert not search(result.grid, load_blocklist(), 1)
    assert all(0 < load_dictionary().level(word) <= EVERYDAY for word in words)
    assert not any(are_akin(one, other) for one, other in combinations(words, 2))

    sections = [clue.section for clue in puzzle.clues]
    if style == "logic":
        assert 3 <= len(words) <= 13
        assert 2 <= sections.count("clues") <= 8
    elif style == "gogen":
        assert "".join(sorted(result.grid.tiles)) == "ABCDEFGHIJKLMNOPQRSTUVWXY"
        assert (sections.count("grid"), sections.count("clues")) == (9, 0)
    else:
        assert set(sections) == {"words"}

    for clue in puzzle.clues if difficulty == "hard" else ():
        rest = puzzle.with_clues(other for other in puzzle.clues if other is not clue)
        assert solve(rest).verdict != result.verdict, f"{clue.text} is spare"


def test_a_seed_repeats_and_another_differs(cli):
    first, again, other = (cli(*QUICK, "--seed", seed).out for seed in (1, 1, 2))
    assert first == again
    assert words_of(loads(first)) != words_of(loads(other))


def test_a_theme_is_among_the_clues_even_with_a_double_letter():
    assert {"APPLE", "LIME"} <= set(words_of(made(theme=["apple", "Lime"], size=(3, 3)).puzzle))


def test_revisits_are_off_where_the_theme_would_spell_a_blocked_word_with_them():
    blocklist = compile_words({"ERE": "ERE"})
    assert not made(theme=["HERD"], size=(3, 3), blocklist=blocklist).puzzle.shape.rules.revisit


def test_a_blocked_word_within_the_setters_own_is_a_warning_that_does_not_quote_it(cli):
    outcome = cli(*QUICK, "--theme", "class", "--seed", 0)
    assert "CLASS" in words_of(loads(outcome.out))
    assert outcome.err == "Warning: a blocked word lies within CLASS, so it can be traced in the answer.\n"


def test_a_board_is_the_answer_and_its_blocked_words_are_a_warning(cli):
    changes_file().parent.mkdir(parents=True)
    changes_file().write_text("acorn\n")
    outcome = cli("generate", "--board", BOARD, "--seed", 0)
    result = solve(loads(outcome.out))
    assert (result.verdict, str(result.grid)) == ("unique", BOARD)
    assert "A**** (r" in outcome.err
    assert "ACORN" not in outcome.out + outcome.err


def test_a_board_may_have_holes_and_long_tiles():
    board = read_board("QU I T/E # S/N A R", Rules())
    assert solve(loads(dumps(made(board=board).puzzle))).grid == board


def test_a_word_that_the_user_blocks_is_kept_out_of_the_grid():
    word = min(words_of(made(size=(3, 3)).puzzle), key=len)
    assert not trace(made(size=(3, 3), blocklist=compile_words({word: word})).grid, word)


def test_a_users_dictionary_and_rules_are_followed(cli, write):
    words = ["ZORP", "KLIM", "PLIK", "MOZ", "RIZ"]
    file = write("words.txt", "\n".join(words))
    outcome = cli(
        "generate", "--size", "2x3", "--difficulty", "easy", "--dictionary", file, "--no-revisit", "--seed", 0
    )
    puzzle = loads(outcome.out)
    assert set(words_of(puzzle)) <= set(words)
    assert not puzzle.shape.rules.revisit


def test_a_dictionary_that_is_too_short_is_refused_at_once(cli):
    outcome = cli("generate", "--dictionary", "-", stdin="CAT")
    assert (outcome.code, "it has 1 usable word" in outcome.err) == (2, True)


def test_the_quick_search_finds_the_same_clue_words():
    words = ClueWords(load_dictionary(), load_blocklist(), 3)
    for rules in (Rules(), Rules(revisit=True)):
        board = read_board("PERS/LATG/SINE/TERS", rules)
        usable = [entry for entry in words.everyday_on(board, NEVER) if entry.appeal]
        assert sorted(usable) == sorted(words.on(board, NEVER)) != []


def test_count_writes_a_file_for_each_seed_and_overwrites_none(cli, tmp_path):
    arguments = (*QUICK, "--seed", 5, "--count", 2, "--out", tmp_path / "book")
    outcome = cli(*arguments)
    files = sorted((tmp_path / "book").iterdir())
    assert [file.name for file in files] == ["logic-easy-5.yaml", "logic-easy-6.yaml"]
    assert (outcome.code, outcome.out) == (0, "")
    assert "2 of 2" in outcome.err
    assert files[1].read_text() == cli(*QUICK, "--seed", 6).out
    assert solve(load(files[0])).verdict == "unique"

    files[0].write_text("mine")
    assert cli(*arguments).code == 2
    assert files[0].read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--count", 2], "--count needs --out"),
        (["--style", "gogen", "--size", 4], "a Gogen puzzle is 5x5"),
        (["--style", "gogen", "--theme", "apple"], "APPLE needs P twice"),
        (["--style", "gogen", "--board", "ABCDE/FGHIJ/KLMNO/PQRST/UVWXZ"], "has no Y"),
        (["--size", 2, "--theme", "planet"], "6 letters, 4 cells"),
        (["--style", "words", "--size", 5], "is always hard"),
        (["--size", 1], "from 4 to 144 cells"),
        (["--theme", "it's"], "is not a letter"),
        (["--board", BOARD, "--theme", "zebra"], "ZEBRA cannot be traced"),
        (["--board", BOARD, "--size", 5], "the board is 4x4, not 5x5"),
        (["--board", "AAA/AAA"], "no usable word"),
        (["--difficulty", "rising"], "it needs --count"),
        (["--theme", "birthdays", "--secret", "birthday"], "would give away the secret"),
        (["--board", BOARD, "--secret", "zebra"], "ZEBRA cannot be traced"),
        (["--min-length", 40], "no usable word of 40 letters"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_with_the_reason(cli, arguments, cause):
    outcome = cli("generate", *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


def test_attempts_run_out_with_the_commonest_setback():
    with pytest.raises(GaveUp, match="150 attempts: most often the clues to be had were not enough"):
        made("words", board=read_board("CAT/ZZZ", Rules()))


def test_time_runs_out(cli):
    with pytest.raises(GaveUp, match="time ran out"):
        made(deadline=Deadline(0))
    outcome = cli("generate", "--time-limit", 0)
    assert (outcome.code, outcome.out) == (3, "")


@pytest.mark.parametrize(
    "pair", ["BAKE BAKING", "TIE UNTIE", "SING SANG", "TRY TRIES", "HOP HOPPED", "ICE ICY"]
)
def test_words_of_one_stem_are_akin(pair):
    assert are_akin(*pair.split())


@pytest.mark.parametrize("pair", ["FAINT PINT", "PALACE PLANET", "COMET CHORAL"])
def test_other_words_are_not(pair):
    assert not are_akin(*pair.split())
