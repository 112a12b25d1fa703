"""Puzzles made around a setter's own words, and reviews that keep their secret."""

import re

import pytest

import reconstruct
from reconstruct import InputError, OutOfTime, build, dumps, explain, generate, loads, review, solve, trace
from reconstruct.author.generate import generator
from reconstruct.author.review import suggestions
from reconstruct.lexicon.finder import search
from reconstruct.storage.blocklist import changes_file, load_blocklist

NAMES = ["DORIS", "OSCAR", "RUTH", "TOBY", "YORK"]


def words_of(puzzle):
    return [clue.word for clue in puzzle.clues if clue.word]


def block(words):
    changes_file().parent.mkdir(parents=True)
    changes_file().write_text(words)


def test_the_theme_is_in_the_clues_and_the_secret_only_in_the_answer(cli):
    arguments = ("--theme", ",".join(NAMES), "--secret", "birthday", "--title", "For: <Doris>")
    made = cli("generate", "--size", 5, "--difficulty", "easy", "--seed", 1, "--json", *arguments).json
    puzzle = loads(made["text"])
    result = solve(puzzle)
    assert (result.verdict, result.grid.rows) == ("unique", made["grid"])
    assert (puzzle.title, puzzle.secret, made["seed"]) == ("For: <Doris>", ("BIRTHDAY",), 1)
    assert explain(puzzle).difficulty == made["difficulty"] == "easy"
    assert trace(result.grid, "BIRTHDAY")
    assert set(NAMES) <= set(words_of(puzzle))
    assert not any(word in "BIRTHDAY" or "BIRTH" in word for word in words_of(puzzle))
    assert any(clue.section == "grid" for clue in puzzle.clues)
    assert not search(result.grid, load_blocklist(), 1)


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_a_board_whose_letters_repeat_gets_its_grade(difficulty):
    puzzle = generate(board="PERS/LATG/SINE/TERS", secret="plaster", difficulty=difficulty, seed=0)
    assert str(solve(puzzle).grid) == "PERS/LATG/SINE/TERS"
    assert explain(puzzle).difficulty == difficulty


def test_accents_are_kept_and_a_word_given_as_both_is_secret():
    puzzle = generate(size="3x3", difficulty="easy", theme="Zoë, cake", secret=["Cake"], seed=0)
    assert "Zoë" in dumps(puzzle)
    assert (puzzle.secret, "CAKE" in words_of(puzzle)) == (("CAKE",), False)


@pytest.mark.parametrize("theme", [["RUTH", "OSCAR", "JIM"], ["RUTH", "OSCAR", "JIM", "BEN", "VICKY"]])
def test_the_advice_for_words_that_do_not_fit_works(theme):
    with pytest.raises(InputError, match="no 3x3 grid holds") as refusal:
        generate(size="3x3", theme=theme, seed=0)
    advice, size = refusal.value.fix.removesuffix(".").split(", or use size ")
    dropped = re.findall("[A-Z]{2,}", advice)
    for words in [[word] for word in dropped] if "any one" in advice else [dropped]:
        assert solve(build(size="3x3", words=[each for each in theme if each not in words]), first=True).grid
    assert solve(build(size=size, words=theme), first=True).grid


def test_words_that_together_spell_a_blocked_one_are_refused_without_quoting_it():
    block("bac")
    with pytest.raises(InputError, match="without also spelling a blocked word") as refusal:
        generate(size="2x2", theme=["AB", "CD"], seed=0)
    assert "BAC" not in str(refusal.value)


def test_a_grade_that_cannot_be_had_brings_the_offer_of_one_that_can(monkeypatch):
    monkeypatch.setattr(generator, "MOST_ATTEMPTS", 5)
    with pytest.raises(OutOfTime, match="The nearest grade that works is easy") as failure:
        generate(board="CA/TS", difficulty="hard", seed=3)
    assert "easier than hard" in str(failure.value)
    assert explain(generate(board="CA/TS", difficulty="easy", seed=3)).difficulty == "easy"


def test_review_aims_at_a_clean_grid_with_the_secret_and_never_suggests_it():
    block("tar art")
    draft = build(size="3x3", words=["RAIN", "VEST"], secret="HARVEST")
    found = review(draft)
    assert found.intended == found.grid != found.other_grid
    assert trace(found.intended, "HARVEST")
    assert (found.blocked, found.missing_secret) == ((), ())
    assert not any(
        clue.word in "HARVEST" or "HARVEST" in clue.word for clue in found.suggestions if clue.word
    )
    assert solve(draft.with_clues([*draft.clues, *found.suggestions])).grid == found.intended


def test_review_says_when_the_secret_is_missing(cli):
    assert "does not hold DOGS" in cli("review", "-", stdin="{grid: CA/T., words: [CATS], secret: DOGS}").out


def test_review_short_of_time_suggests_only_new_clues(monkeypatch):
    monkeypatch.setattr(suggestions, "TRIAL_SECONDS", 0)
    draft = build(grid="HR./.../...", words=["HARVEST"], clues=[{"letter": "A", "at": "r2c2"}])
    added = {clue.given for clue in review(draft, answer="HRV/IAE/NTS").suggestions} - {None}
    assert added
    assert added.isdisjoint(clue.given for clue in draft.clues)


@pytest.mark.parametrize(("meant", "typed"), [("CHORAL", "CHAROL"), ("FAINT", "FEINT")])
def test_review_finds_a_far_swap_and_a_slip_that_makes_a_real_word(chad_file, meant, typed):
    (slip,) = review(loads(chad_file.read_text().replace(meant, typed))).slips
    assert slip[1:] == (typed, meant, True)


def test_a_review_has_an_attribute_for_each_json_key_and_a_short_repr(cli):
    draft = "{grid: CA/T., words: [CATS]}"
    found, data = review(loads(draft)), cli("review", "-", "--json", stdin=draft).json
    assert isinstance(found, reconstruct.Review)
    assert [key for key in data if not hasattr(found, key)] == ["file"]
    assert data["effort"] == found.effort == explain(loads(draft)).effort
    assert repr(found) == "<Review: unique, easy>"
